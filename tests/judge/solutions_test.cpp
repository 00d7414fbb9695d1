// The right solutions pass the generated cases, and each of them with one plausible slip is caught
// and shrunk.
//
// A compiler run for each slip and a process for each case would take a minute. So all versions of
// a solution are compiled into one shared library, each in a namespace of its own, and called in
// this process. check_test.cpp covers the running of real programs.
#include <dlfcn.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <array>

#include "base/format.hpp"
#include "judge/problems/problem.hpp"
#include "judge/strings.hpp"
#include "support/shell.hpp"

namespace settle::judge {
namespace {

using enum Problem;

/// One edit that makes a right solution wrong.
struct Slip {
  const char* name;
  Problem problem;
  std::string_view right;
  std::string_view wrong;
  /// The size that the shrunk input may have: in blocks, or for a picture in cells.
  std::size_t largest = 12;
};

constexpr std::array<Slip, 29> kSlips{{
    {"Block3Mirrored", kSkkuTris, R"({"##.", ".##"})", R"({".##", "##."})"},
    {"Block7Solid", kSkkuTris, R"({"#.#", ".#.", "#.#"})", R"({"###", ".#.", "###"})"},
    {"RisesFromTheFloor", kSkkuTris, "while (base > 0 && fits(well, cells, base - 1)) --base;",
     "for (base = 0; !fits(well, cells, base);) ++base;"},
    {"StartsInsideTheWell", kSkkuTris, "int base = kRows;", "int base = kRows - 3;", 30},
    {"NoSpareRows", kSkkuTris, "kAllRows = kRows + 4", "kAllRows = kRows + 1", 30},
    {"CutsOffWhatSticksOut", kSkkuTris, "clear_full_rows(well);\n  }",
     "well[kRows] = well[kRows + 1] = well.back();\nclear_full_rows(well);\n}", 30},
    {"ClearsOneRowAMove", kSkkuTris, "if (row != std::string(kColumns, '1'))",
     "if (row != std::string(kColumns, '1') || &row != &well[kept.size()])"},
    {"ClearsOnlyAtTheFloor", kSkkuTris, "if (row != std::string(kColumns, '1'))",
     "if (row != std::string(kColumns, '1') || !kept.empty())"},
    {"IgnoresTheLastColumn", kSkkuTris, "if (row != std::string(kColumns, '1'))",
     "if (row.substr(0, 9) != std::string(9, '1'))"},
    {"ClearsOnlyAtTheEnd", kSkkuTris, "    clear_full_rows(well);\n  }",
     "}\nclear_full_rows(well);"},
    {"StopsAt49Blocks", kSkkuTris, "i < blocks;", "i < blocks && i < 49;", 50},
    {"HeightsFallByOne", kStackHeight,
     "while (height > 0 && (rows[height - 1] >> column & 1) == 0) --height;", ""},
    {"HeightsFallByTwoAtMost", kStackHeight, "while (height > 0 &&", "if (height > 0 &&"},
    {"LooksForTheTopOnlyNearTheClear", kStackHeight, "while (height > 0 &&",
     "while (height > 0 && height >= row - 1 &&"},
    {"SkipsARowAfterAClear", kStackHeight, "for (int row = base + tall - 1; row >= base; --row)",
     "for (int row = base; row < base + tall; ++row)"},
    {"ChecksOnlyTheBottomRow", kStackHeight, "int row = base + tall - 1;", "int row = base;"},
    {"KeepsTheWellBetweenGames", kStackHeight, "well = Well();", ""},
    {"LandsOnItsBoundingBox", kStackHeight, " - cell / 4);", ");"},
    {"TooFewRows", kStackHeight, "kRows = 104", "kRows = 64", 40},
    {"NegativeRemainder", kGravityPuzzle, "(total + kMod) % kMod", "total % kMod", 100},
    {"CountsTheOverlapTwice", kGravityPuzzle, " - p * q % kMod", ""},
    {"SubtractsOnlyTheTarget", kGravityPuzzle, " - p * q % kMod", " - 1"},
    {"RestsOnlyLeftAndUp", kGravityPuzzle, "return at_start || at_end;", "return at_start;"},
    {"EachLineRestsItsOwnWay", kGravityPuzzle, "at_start && line.find(\".#\") == string::npos",
     R"x(at_start && (line.find(".#") == string::npos || line.find("#.") == string::npos))x"},
    {"EqualSumsTakenAsDistinct", kGravityPuzzle, "++lines_with_sum[boxes_in(line)];",
     "++lines_with_sum[lines_with_sum.size()];"},
    {"ZeroWhenNotAtRest", kGravityPuzzle, "rests_in_columns) return 1;",
     "rests_in_columns) return 0;"},
    {"SwapsRowsAndColumns", kGravityPuzzle, "p * h % kMod + q * v % kMod",
     "q * h % kMod + p * v % kMod"},
    {"MultipliesInAnInt", kGravityPuzzle,
     "ways = ways * choose(line.size(), boxes_in(line)) % kMod",
     "ways = int(ways * choose(line.size(), boxes_in(line))) % kMod", 100},
    {"BinomialsNotReduced", kGravityPuzzle, "(row[j] + row[j - 1]) % kMod", "row[j] + row[j - 1]",
     200},
}};

constexpr const char* kLibraryEntry = R"(
// Returns what a version prints, or null if it throws.
extern "C" const char* run_version(int version, const char* input) {
  static std::string printed;
  std::stringbuf in(input), out;
  std::streambuf* const old_in = std::cin.rdbuf(&in);
  std::streambuf* const old_out = std::cout.rdbuf(&out);
  bool has_thrown = false;
  try {
    kVersions[version]();
  } catch (const std::exception&) {
    has_thrown = true;
  }
  std::cin.rdbuf(old_in);
  std::cout.rdbuf(old_out);
  printed = out.str();
  return has_thrown ? nullptr : printed.c_str();
}
)";

std::string library_source(const std::vector<std::string>& versions) {
  std::string includes = "#include <sstream>\n";
  std::string namespaces;
  std::string entries;
  for (std::size_t index = 0; index < versions.size(); ++index) {
    // A header that has been included at the top adds nothing inside a namespace.
    for (const std::string_view line : split_lines(versions[index])) {
      if (line.starts_with("#include")) includes += formatted("{}\n", line);
    }
    const std::string code = replaced(versions[index], "int main()", "void run()");
    namespaces += formatted("namespace version{} {{\n{}}}\n", index, code);
    entries += formatted("version{}::run, ", index);
  }
  return formatted("{}{}void (*const kVersions[])() = {{{}}};\n{}", includes, namespaces, entries,
                   kLibraryEntry);
}

/// Versions of a C++ program that reads std::cin and writes std::cout.
class Versions {
 public:
  explicit Versions(const std::vector<std::string>& sources) {
    // With these flags no slip is undefined behaviour in the test's own process.
    const Shell shell;
    const std::string path = shell.compile("versions", library_source(sources),
                                           "-shared -fPIC -fwrapv -D_GLIBCXX_ASSERTIONS");

    // The library stays loaded until the process ends.
    void* const library = dlopen(path.c_str(), RTLD_NOW);
    if (library == nullptr) throw std::runtime_error(dlerror());
    run_ = reinterpret_cast<Entry>(dlsym(library, "run_version"));
  }

  Verdict verdict(std::size_t version, const Case& one) const {
    const char* const printed = run_(static_cast<int>(version), one.input.c_str());
    if (printed == nullptr) return Verdict::kRuntimeError;
    return printed == one.answer ? Verdict::kAccepted : Verdict::kWrongAnswer;
  }

  std::optional<Case> first_failure(std::size_t version, const std::vector<Case>& cases) const {
    for (const Case& one : cases) {
      if (verdict(version, one) != Verdict::kAccepted) return one;
    }
    return std::nullopt;
  }

 private:
  using Entry = const char* (*)(int version, const char* input);
  Entry run_ = nullptr;
};

/// Shrinks a case while the version keeps its verdict, as `check` does.
std::string shrunk_failure(const Assignment& assignment, const Versions& versions,
                           std::size_t version, const Case& failure) {
  const Verdict verdict = versions.verdict(version, failure);
  std::string smallest = failure.input;
  family_of(assignment.problem).shrink(assignment, failure.input, [&](const std::string& input) {
    const Case smaller{.input = input, .answer = answer(assignment, Source::from_text(input))};
    if (versions.verdict(version, smaller) != verdict) return false;
    smallest = input;
    return true;
  });
  return smallest;
}

/// An input has either blocks or cells, so their sum is its size.
std::size_t size_of_input(const Assignment& assignment, const std::string& input) {
  const auto is_cell = [](char symbol) { return symbol == '#' || symbol == '.'; };
  const auto cells = static_cast<std::size_t>(std::count_if(input.begin(), input.end(), is_cell));
  return cells + frames_of(assignment, input).size();
}

/// The right solution must also pass `more_cases`.
void expect_slips_caught(Problem problem, const std::string& right,
                         const std::vector<Case>& more_cases) {
  std::vector<Slip> slips;
  std::vector<std::string> sources;
  for (const Slip& slip : kSlips) {
    if (slip.problem != problem) continue;
    const std::size_t at = right.find(slip.right);
    ASSERT_NE(at, std::string::npos) << slip.name;
    slips.push_back(slip);
    sources.push_back(right);
    sources.back().replace(at, slip.right.size(), slip.wrong);
  }
  const std::size_t right_version = sources.size();
  sources.push_back(right);

  const Assignment assignment{problem};
  const std::vector<Case> cases = make_cases(assignment);
  const Versions versions(sources);
  EXPECT_EQ(versions.first_failure(right_version, cases).value_or(Case{}).input, "");
  EXPECT_EQ(versions.first_failure(right_version, more_cases).value_or(Case{}).input, "");

  for (std::size_t version = 0; version < slips.size(); ++version) {
    SCOPED_TRACE(slips[version].name);
    const std::optional<Case> failure = versions.first_failure(version, cases);
    EXPECT_TRUE(failure);
    if (!failure) continue;

    const std::string small = shrunk_failure(assignment, versions, version, *failure);
    EXPECT_LE(size_of_input(assignment, small), slips[version].largest) << small;
  }
}

TEST(Solutions, OfSkkuTrisPassAndEachSlipIsCaughtAndShrunk) {
  const Assignment with_stand_ins{kSkkuTris, {.plays_stand_ins = true}};
  expect_slips_caught(kSkkuTris, read_text(SETTLE_SOURCE_FOLDER "/contest/skku_tris.cpp"),
                      make_cases(with_stand_ins, 2));
}

TEST(Solutions, OfStackHeightPassAndEachSlipIsCaughtAndShrunk) {
  expect_slips_caught(kStackHeight,
                      read_text(SETTLE_SOURCE_FOLDER "/tests/solutions/stack_height.cpp"),
                      make_cases({kStackHeight}, 2));
}

TEST(Solutions, OfGravityPuzzlePassAndEachSlipIsCaughtAndShrunk) {
  // The driver never deletes its object, which in this process would count as a leak.
  const std::string driver =
      replaced(std::string(gravity_puzzle_driver()), "(new GravityPuzzle())->", "GravityPuzzle().");
  expect_slips_caught(kGravityPuzzle,
                      read_text(SETTLE_SOURCE_FOLDER "/contest/GravityPuzzle.cpp") + driver,
                      make_cases({kGravityPuzzle}, 2));
}

}  // namespace
}  // namespace settle::judge
