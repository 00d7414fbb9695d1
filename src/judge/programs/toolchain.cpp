// A toolchain outside /usr is reached through links, wrappers and the shims of version managers. So
// each tool is asked where it really lives, and the sandbox shows the parts of every installation
// on the way there. It never shows a whole installation folder, which for a tool in ~/bin would be
// the teacher's home.
#include "judge/programs/toolchain.hpp"

#include "base/quote.hpp"
#include "os/files.hpp"
#include "os/folders.hpp"
#include "os/process.hpp"
#include "os/streams.hpp"
#include "settle/error.hpp"

namespace settle::judge {
namespace {

using Paths = std::vector<std::string>;

std::string folder_of(const std::string& path) { return path.substr(0, path.rfind('/')); }

bool is_systems(const std::string& path) {
  return os::lies_inside(path, "/usr") || os::lies_inside(path, "/bin");
}

std::string required_program(const std::string& name) {
  if (const std::optional<std::string> path = os::find_program(name)) return *path;
  throw InputError("cannot start " + quote(name) + ": it is not installed",
                   "install it, or put its folder on the PATH", {}, {Fault::kBrokenToolchain});
}

/// Adds the folders that hold programs, libraries and headers under an installation prefix, such as
/// /opt/gcc.
void add_installation(Paths& paths, const std::string& prefix) {
  if (prefix.empty() || is_systems(prefix + '/') || !os::is_folder(prefix)) return;
  // The packages of these stores refer to each other.
  for (const char* store : {"/nix/store", "/gnu/store", "/home/linuxbrew/.linuxbrew"}) {
    if (os::lies_inside(prefix, store)) paths.emplace_back(store);
  }
  for (const char* part : {"bin", "lib", "lib64", "libexec", "include", "pyvenv.cfg",
                           "x86_64-conda-linux-gnu", "aarch64-conda-linux-gnu",
                           "x86_64-pc-linux-gnu", "x86_64-linux-gnu", "aarch64-linux-gnu"}) {
    const std::string path = prefix + '/' + part;
    if (os::exists(path)) paths.push_back(path);
  }
}

/// Adds a program, and what each link on the way to it leads to.
void add_program(Paths& paths, const std::string& program) {
  constexpr int kMostLinks = 40;
  std::optional<std::string> path = program;
  for (int links = 0; path && links < kMostLinks; ++links) {
    if (folder_of(*path).ends_with("/bin")) {
      add_installation(paths, folder_of(folder_of(*path)));
    } else if (!is_systems(*path) && !os::lies_inside(*path, "/etc/alternatives")) {
      paths.push_back(*path);
    }
    path = os::link_target(*path);
  }
}

/// All that one of the caller's own tools prints. Nothing if it fails, which the proof of the
/// toolchain will report.
std::string ask(const std::vector<std::string>& command) {
  const os::ScratchFolder folder;
  try {
    const os::ProcessResult result = os::run_process({.command = command,
                                                      .folder = folder.path(),
                                                      .seconds = 30,
                                                      .resident_bytes = std::uint64_t{2} << 30,
                                                      .output_bytes = 1 << 20});
    return result.ending == os::Ending::kSuccess ? result.output + result.first_errors : "";
  } catch (const InputError&) {
    return {};
  }
}

/// The rest of the line after `label`, if that is a path that exists.
std::optional<std::string> path_after(const std::string& text, const std::string& label) {
  const std::size_t at = text.find(label + '/');
  if (at == std::string::npos) return std::nullopt;
  const std::size_t begin = at + label.size();
  const std::string path = text.substr(begin, text.find('\n', begin) - begin);
  return os::exists(path) ? std::optional(path) : std::nullopt;
}

void locate_gcc(Toolchain& tools) {
  // GCC finds its parts from its own path, and a sandbox would show a stray link as the program
  // itself.
  const std::string real = os::absolute_path(tools.compiler);
  if (!folder_of(tools.compiler).ends_with("/bin") && !is_systems(tools.compiler) &&
      !real.ends_with("cache")) {
    tools.compiler = real;
  }
  const std::optional<std::string> own_folder =
      path_after(ask({tools.compiler, "-print-search-dirs"}), "install: ");
  if (!own_folder) return;
  const std::string path = os::absolute_path(*own_folder);
  add_installation(tools.paths, path.substr(0, path.rfind("/lib")));
}

void locate_java(Toolchain& tools) {
  const std::optional<std::string> home =
      path_after(ask({tools.interpreter, "-XshowSettings:properties", "-version"}), "java.home = ");
  if (!home || !os::exists(*home + "/bin/javac")) return;
  tools.compiler = *home + "/bin/javac";
  tools.interpreter = *home + "/bin/java";
  if (!is_systems(*home) && os::exists(*home + "/conf")) tools.paths.push_back(*home + "/conf");
}

void locate_python(Toolchain& tools) {
  const std::string said =
      ask({tools.interpreter, "-I", "-c",
           "import site, sys; print('program=' + sys.executable, 'base=' + sys.base_prefix, "
           "'user=' + site.getuserbase(), 'packages=' + site.getusersitepackages(), sep='\\n')"});
  tools.interpreter = path_after(said, "program=").value_or(tools.interpreter);
  tools.compiler = tools.interpreter;
  add_installation(tools.paths, path_after(said, "base=").value_or(""));
  // The user's own packages are found through the home folder, and the sandbox has another.
  const std::optional<std::string> packages = path_after(said, "packages=");
  const std::optional<std::string> user = path_after(said, "user=");
  if (!packages || !user) return;
  tools.paths.push_back(*packages);
  tools.settings.push_back("PYTHONUSERBASE=" + *user);
}

Toolchain on_the_path(Language language) {
  if (language == Language::kJava) return {required_program("javac"), required_program("java")};
  if (language == Language::kPython) {
    return {required_program(os::kPython), required_program(os::kPython)};
  }
  return {required_program(language == Language::kC ? "gcc" : "g++")};
}

void prepare_for_sandbox(Toolchain& tools, Language language) {
  if (language == Language::kJava) {
    locate_java(tools);
  } else if (language == Language::kPython) {
    locate_python(tools);
  } else {
    locate_gcc(tools);
  }
  add_program(tools.paths, tools.compiler);
  if (!tools.interpreter.empty()) add_program(tools.paths, tools.interpreter);
  tools.paths = os::outermost(tools.paths);
  // Toolchains that are loaded as modules find their libraries by this.
  const std::string libraries = os::environment("LD_LIBRARY_PATH");
  if (!libraries.empty()) tools.settings.push_back("LD_LIBRARY_PATH=" + libraries);
}

}  // namespace

const Toolchain& Toolchains::of(Language language) {
  const std::lock_guard lock(mutex_);
  if (!found_.contains(language)) {
    Toolchain tools = on_the_path(language);
    if (is_confined_) prepare_for_sandbox(tools, language);
    found_.emplace(language, std::move(tools));
  }
  return found_.at(language);
}

}  // namespace settle::judge
