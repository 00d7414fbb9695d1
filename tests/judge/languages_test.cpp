// The table of languages: telling a submission's language, and the recipe that builds it. Nothing
// here starts a compiler.
#include <gmock/gmock.h>

#include "judge/programs/lexer.hpp"
#include "judge/programs/recipe.hpp"
#include "judge/programs/submission.hpp"
#include "support/samples.hpp"
#include "support/shell.hpp"

namespace settle::judge {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;
using testing::Pair;

Recipe recipe_of(const SourceFiles& files, SolutionForm form = SolutionForm::kProgram) {
  const Toolchain tools{.compiler = "compiler", .interpreter = "interpreter"};
  const Build build{.files = files, .tools = tools, .folder = "/p", .memory_limit = 64 << 20};
  return recipe_for(submission_of(files).language.value(), build, form);
}

TEST(Languages, GoByTheEndingOfAName) {
  for (const LanguageRow& row : language_table()) {
    EXPECT_EQ(&row_of(row.language), &row);
    for (const std::string_view ending : row.endings) {
      EXPECT_EQ(language_of("a.b" + std::string(ending)), row.language);
    }
  }
  EXPECT_EQ(language_of("A.PY"), Language::kPython);
  EXPECT_EQ(language_of("a.C"), Language::kCpp);
  EXPECT_EQ(language_of("a.h"), std::nullopt);
  EXPECT_EQ(language_of("py"), std::nullopt);
}

TEST(Submissions, HaveOneLanguage) {
  EXPECT_EQ(submission_of({{"a.c", ""}, {"a.h", ""}}).language, Language::kC);
  EXPECT_EQ(submission_of({{"a.c", ""}, {"b.cc", ""}}).language, Language::kCpp);
  EXPECT_EQ(submission_of({{"a.c", ""}, {"b.py", ""}}).fault,
            "there are files in several languages");
  EXPECT_EQ(submission_of({{"a.h", ""}}).fault,
            "there is no file that ends in .c, .cpp, .java or .py");
}

TEST(Submissions, LeaveOutWhatTheAuthorDidNotWrite) {
  const Shell shell;
  shell.run(R"(
    mkdir -p s/lib s/.git s/__MACOSX s/build/CMakeFiles
    touch s/main.c s/lib/well.H s/notes.txt s/.git/a.c s/__MACOSX/a.c s/build/CMakeFiles/a.c
    ln -s main.c s/link.c)");
  EXPECT_THAT(read_submission(shell.path("s")).files,
              ElementsAre(Key("lib/well.H"), Key("main.c")));
  EXPECT_THAT(source_paths(shell.path("s/main.c")), ElementsAre(shell.path("s/main.c")));

  EXPECT_TRUE(has_source(shell.path("s")));
  EXPECT_FALSE(has_source(shell.path("s/notes.txt")));
  EXPECT_THROW(has_source(shell.path("missing.c")), InputError);
}

TEST(Submissions, PastALimitAreAFaultOnlyForMarks) {
  const Shell shell;
  shell.run("mkdir many; touch many/{1..201}.c");
  EXPECT_THAT(error_of([&] { read_submission(shell.path("many")); }),
              HasSubstr("limit of 200 source files"));
  EXPECT_THAT(read_submission_for_marks(shell.path("many")).fault, HasSubstr("200 source files"));
  EXPECT_THROW(read_submission_for_marks(shell.path("missing.c")), InputError);
}

TEST(Lexer, BlanksCommentsAndLiterals) {
  EXPECT_EQ(code_only("a//b\nc/*d\n*/e"), "a   \nc      e");
  EXPECT_EQ(code_only(R"(a"b\"//"c'"'d)"), "a       c   d");
  EXPECT_EQ(code_only("1'000'000 x"), "1'000'000 x");
  EXPECT_EQ(code_only("a\"b\nc/*d"), "a   c   ");
  EXPECT_EQ(code_only("\"\\"), "  ");
}

TEST(Lexer, FindsWordsOutsideBraces) {
  EXPECT_THAT(top_level_words_after("class A { class B {} } subclass C class d.E;", "class"),
              ElementsAre(Pair(6, "A"), Pair(40, "d.E")));
}

TEST(Lexer, CutsWholeLinesAndKeepsTheirNumbers) {
  const auto visible = [](const std::string& text) {
    std::string kept = without_cut_parts(text);
    std::erase(kept, ' ');
    return kept;
  };
  EXPECT_EQ(visible("a\n// BEGIN CUT HERE\nb\n// END CUT HERE x\nc"), "a\n\n\n\nc");
  EXPECT_EQ(visible("BEGIN CUT HERE END CUT HERE\na\nBEGIN CUT HERE\nEND CUT HERE"), "\na\n\n");
  EXPECT_EQ(visible("BEGIN CUT HERE\na"), "BEGINCUTHERE\na");
}

TEST(Recipes, ForCppTryTheOlderStandardFirst) {
  const Recipe recipe = recipe_of({{"-a.cpp", ""}, {"b.h", ""}});
  ASSERT_EQ(recipe.compilers.size(), 2);
  EXPECT_THAT(recipe.compilers[0], Contains("-std=gnu++17"));
  EXPECT_THAT(recipe.compilers[1], Contains("-std=gnu++20"));
  EXPECT_THAT(recipe.compilers[0], Contains("./-a.cpp"));
  EXPECT_THAT(recipe.compilers[0], testing::Not(Contains("./b.h")));
  EXPECT_THAT(recipe.command, ElementsAre("/p/settle-program.exe"));
}

TEST(Recipes, ForJavaNameEachFileForItsPublicType) {
  const Recipe recipe = recipe_of(
      {{"kim_1.java", "class Draft { static void main() {} } public enum Kind {}"},
       {"kim_2.java", "package hw; class Other {} class Main { static void main() {} }"}});
  EXPECT_THAT(recipe.files, ElementsAre(Key("0/Kind.java"), Key("1/Source.java")));
  EXPECT_THAT(recipe.command, Contains("-Xmx64m"));
  EXPECT_EQ(recipe.command.back(), "hw.Main");

  EXPECT_EQ(recipe_of({{"a.java", "class A { /* void main */ }"}}).fault,
            "no class has a main method");
}

TEST(Recipes, ForPythonRunTheScriptThatIsPlainlyMeant) {
  const auto script = [](const SourceFiles& files) {
    const Recipe recipe = recipe_of(files);
    return recipe.fault.empty() ? recipe.command.back() : recipe.fault;
  };
  EXPECT_EQ(script({{"a.py", ""}}), "/p/a.py");
  EXPECT_EQ(script({{"a.py", "__main__"}, {"src/main.py", ""}}), "/p/src/main.py");
  EXPECT_EQ(script({{"a.py", "input()"}, {"b.py", "__main__"}}), "/p/b.py");
  EXPECT_EQ(script({{"a.py", ""}, {"b.py", "input()"}}), "/p/b.py");
  EXPECT_THAT(script({{"a.py", ""}, {"domain.py", ""}}), HasSubstr("call it main.py"));
}

TEST(Recipes, DriveAClassOnlyWhereTheProblemTakesOne) {
  const SourceFiles files{{"src/a.py", "class GravityPuzzle: pass"}};
  EXPECT_THAT(recipe_of(files).command, ElementsAre("interpreter", "-B", "/p/src/a.py"));
  EXPECT_THAT(recipe_of(files, SolutionForm::kProgramOrClass).command,
              ElementsAre("interpreter", "-B", "/p/src/settle_driver.py", "{output}"));

  const SourceFiles program{{"a.java", "class GravityPuzzle { static void main() {} }"}};
  EXPECT_EQ(recipe_of(program, SolutionForm::kProgramOrClass).command.back(), "GravityPuzzle");
}

}  // namespace
}  // namespace settle::judge
