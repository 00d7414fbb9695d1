// Python. Its sources are compiled to byte code only so that a syntax error is a compile error.
#include "judge/programs/python.hpp"

#include <vector>

#include "judge/programs/installation.hpp"
#include "judge/strings.hpp"

namespace settle::judge {
namespace {

// The class is imported, so that code under `if __name__ == "__main__"` does not run.
constexpr const char* kPythonDriver = R"(import sys
board = tuple(sys.stdin.read().split()[1:])
from settle_class import GravityPuzzle
count = GravityPuzzle().count(board)
with open(sys.argv[1], "w") as answer:
    print(count, file=answer)
)";

constexpr const char* kPrintPythonPaths =
    "import site, sys; print('program=' + sys.executable, 'base=' + sys.base_prefix, "
    "'user=' + site.getuserbase(), 'packages=' + site.getusersitepackages(), sep='\\n')";

bool defines_python_class(const std::string& text) {
  return has_substring('\n' + text, "\nclass GravityPuzzle");
}

std::string add_python_main(SourceFiles& files, const std::string& name) {
  // The class is copied, since its file may have a name that cannot be imported. Both new files go
  // beside it, so that its own imports still work.
  const std::size_t slash = name.rfind('/');
  const std::string folder = slash == std::string::npos ? "" : name.substr(0, slash + 1);
  std::string driver = folder + "settle_driver.py";

  files[folder + "settle_class.py"] = files.at(name);
  files[driver] = kPythonDriver;
  return driver;
}

std::vector<std::string> scripts_containing(const SourceFiles& files, std::string_view word) {
  std::vector<std::string> names;
  for (const auto& [name, text] : files) {
    if (language_of(name) && has_substring(text, word)) names.push_back(name);
  }
  return names;
}

/// The script to run: a main.py, or else the only script, the only one that tests `__main__`, or
/// the only one that reads input.
std::optional<std::string> main_script_of(const SourceFiles& files) {
  std::optional<std::string> last_main;
  for (const auto& [name, text] : files) {
    if (name == "main.py" || name.ends_with("/main.py")) last_main = name;
  }
  if (last_main) return last_main;

  for (const std::string_view word : {"", "__main__", "input"}) {
    const std::vector<std::string> scripts = scripts_containing(files, word);
    if (scripts.size() == 1) return scripts[0];
  }
  return std::nullopt;
}

}  // namespace

const ClassDriver kPythonClassDriver{.defines_class = defines_python_class,
                                     .add_main = add_python_main};

void locate_python(Toolchain& tools) {
  const std::string paths = ask_tool({tools.interpreter, "-I", "-c", kPrintPythonPaths});
  tools.interpreter = path_after(paths, "program=").value_or(tools.interpreter);
  tools.compiler = tools.interpreter;
  show_installation(tools, path_after(paths, "base=").value_or(""));

  // Python finds the user's own packages through the home folder, and the sandbox has another.
  const std::optional<std::string> packages = path_after(paths, "packages=");
  const std::optional<std::string> user_base = path_after(paths, "user=");
  if (!packages || !user_base) return;
  tools.paths.push_back(*packages);
  tools.settings.push_back("PYTHONUSERBASE=" + *user_base);
}

Recipe python_recipe(const Build& build) {
  const std::optional<std::string> script = build.entry ? build.entry : main_script_of(build.files);
  if (!script) {
    return {.fault = "of these Python files, none is plainly the one to run; call it main.py"};
  }

  // With -I no submitted file can stand in for py_compile, and with -B a run writes no byte code.
  const Command compiler{build.tools.compiler, "-I", "-m", "py_compile"};
  return {.files = build.files,
          .compilers = {with_sources(compiler, build.files)},
          .command = {build.tools.interpreter, "-B", build.folder + '/' + *script}};
}

}  // namespace settle::judge
