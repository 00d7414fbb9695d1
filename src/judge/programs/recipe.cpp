#include "judge/programs/recipe.hpp"

#include "base/format.hpp"
#include "judge/programs/class_driver.hpp"
#include "os/process.hpp"

namespace settle::judge {
namespace {

/// With "./" before each name, so that none can pass for an option.
Command with_sources(Command command, const SourceFiles& files) {
  for (const auto& [name, text] : files) {
    if (language_of(name)) command.push_back("./" + name);
  }
  return command;
}

void plan_native(Recipe& recipe, Language language, const Toolchain& tools,
                 const std::string& folder, const CheckOptions& options) {
  const bool is_c = language == Language::kC;
  // Newer standards take words that older programs use as names, so the most widely used one is
  // tried first.
  for (const char* standard :
       is_c ? std::vector{"-std=gnu17"} : std::vector{"-std=gnu++17", "-std=gnu++20"}) {
    Command compiler{tools.compiler, "-O2",          "-w", "-DONLINE_JUDGE",  standard,
                     "-o",           kNativeProgram, "-x", is_c ? "c" : "c++"};
    if (os::kLinkerSetsStack) compiler.push_back(formatted("-Wl,--stack,{}", options.memory_limit));
    if (!is_c) compiler.emplace_back("-fpermissive");
    recipe.compilers.push_back(with_sources(compiler, recipe.files));
    recipe.compilers.back().emplace_back("-lm");
  }
  recipe.command = {folder + '/' + kNativeProgram};
}

/// A course site renames files, but javac wants each named for its public class.
void plan_java(Recipe& recipe, const Toolchain& tools, const std::optional<std::string>& driver,
               const std::string& folder, const CheckOptions& options) {
  SourceFiles renamed;
  std::string main_class;
  for (const auto& [name, text] : recipe.files) {
    if (!language_of(name)) continue;
    const std::string code = code_only(text);
    const auto classes = outer_names_after(code, "class");
    const auto packages = outer_names_after(code, "package");
    const auto publics = outer_names_after(code, "public");
    auto types = classes;
    for (const char* kind : {"interface", "enum", "record"}) {
      types.merge(outer_names_after(code, kind));
    }
    const auto named = publics.empty() ? types.end() : types.upper_bound(publics.begin()->first);
    // No file could have a longer name, and the compiler is the one to say so.
    constexpr std::size_t kLongestName = 200;
    const bool has_name = named != types.end() && named->second.size() <= kLongestName;
    renamed[formatted("{}/{}.java", renamed.size(), has_name ? named->second : "Source")] = text;
    const std::size_t main = code.find("void main");
    if (main == std::string::npos || classes.upper_bound(main) == classes.begin() ||
        (driver && name != *driver)) {
      continue;
    }
    const std::string& owner = std::prev(classes.upper_bound(main))->second;
    if (main_class.empty() || owner == "Main") {
      main_class = (packages.empty() ? "" : packages.begin()->second + '.') + owner;
    }
  }
  if (main_class.empty()) recipe.fault = "no class has a main method";
  recipe.files = std::move(renamed);
  recipe.compilers = {with_sources({tools.compiler, "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData",
                                    "-encoding", "UTF-8", "-nowarn", "-proc:none", "-d", "."},
                                   recipe.files)};
  recipe.command = {tools.interpreter,
                    "-XX:+UseSerialGC",
                    "-XX:-UsePerfData",
                    "-Xss64m",
                    formatted("-Xmx{}m", std::max<std::uint64_t>(options.memory_limit >> 20, 16)),
                    "-cp",
                    folder,
                    main_class};
}

void plan_python(Recipe& recipe, const Toolchain& tools, const std::optional<std::string>& driver,
                 const std::string& folder) {
  std::vector<std::string> starts;
  for (const std::string_view sign : {"", "__main__", "input"}) {
    if (starts.size() == 1) break;
    starts.clear();
    for (const auto& [name, text] : recipe.files) {
      if (language_of(name) && text.find(sign) != std::string::npos) starts.push_back(name);
    }
  }
  for (const auto& [name, text] : recipe.files) {
    if (('/' + name).ends_with("/main.py")) starts = {name};
  }
  if (driver) starts = {*driver};
  if (starts.size() != 1) {
    recipe.fault = "of these Python files, none is plainly the one to run; call it main.py";
  }
  recipe.compilers = {with_sources({tools.compiler, "-I", "-m", "py_compile"}, recipe.files)};
  recipe.command = {tools.interpreter, "-B", folder + '/' + (starts.empty() ? "" : starts[0])};
}

}  // namespace

Recipe recipe_for(SourceFiles files, Language language, const Toolchain& tools, Problem problem,
                  const std::string& folder, const CheckOptions& options) {
  const std::optional<std::string> driver =
      problem == Problem::kGravityPuzzle ? add_class_driver(files, language) : std::nullopt;
  Recipe recipe{std::move(files)};
  if (language == Language::kJava) {
    plan_java(recipe, tools, driver, folder, options);
  } else if (language == Language::kPython) {
    plan_python(recipe, tools, driver, folder);
  } else {
    plan_native(recipe, language, tools, folder, options);
  }
  if (driver) recipe.command.emplace_back("{output}");
  return recipe;
}

}  // namespace settle::judge
