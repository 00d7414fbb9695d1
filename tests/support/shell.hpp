// A scratch folder, and shell commands run in it with `settle` on the path.
#pragma once

#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>

namespace settle {

inline std::string read_text(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

/// What a command did.
struct Ran {
  int status;
  std::string out;
  std::string err;
};

/// The folder is made with the object, and removed with it.
class Shell {
 public:
  Shell() {
    std::string pattern = std::filesystem::temp_directory_path() / "settle-test-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) {
      throw std::runtime_error("cannot make a scratch folder");
    }
    folder_ = pattern;
  }
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;
  ~Shell() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }

  std::string path(const std::string& name) const { return folder_ / name; }
  void write(const std::string& name, const std::string& text) const {
    std::ofstream(path(name), std::ios::binary) << text;
  }
  std::string read(const std::string& name) const { return read_text(path(name)); }

  /// Runs a bash script in the folder, with nothing on its standard input.
  Ran run(const std::string& command) const {
    write(".script", "PATH='" SETTLE_PROGRAM_FOLDER "':$PATH\n" + command);
    const int status =
        std::system(("cd '" + path("") + "' && bash .script </dev/null >.out 2>.err").c_str());
    return {.status = WEXITSTATUS(status), .out = read(".out"), .err = read(".err")};
  }

  /// Compiles a C++ source, and returns the program's path.
  std::string compile(const std::string& name, const std::string& source,
                      const std::string& flags = "") const {
    write(name + ".cpp", source);
    const Ran ran =
        run("'" SETTLE_COMPILER "' -std=c++17 " + flags + " " + name + ".cpp -o " + name);
    if (ran.status != 0) throw std::runtime_error(ran.err);
    return path(name);
  }

 private:
  std::filesystem::path folder_;
};

}  // namespace settle
