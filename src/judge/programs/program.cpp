#include "judge/programs/program.hpp"

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "os/files.hpp"

namespace settle::judge {
namespace {

constexpr const char* kInputFile = "settle-input.txt";
constexpr const char* kOutputFile = "settle-output.txt";

/// Returns whether there was any.
bool replace_all(std::string& text, const std::string& old, const std::string& value) {
  bool found = false;
  for (std::size_t at = text.find(old); at != std::string::npos;
       at = text.find(old, at + value.size())) {
    text.replace(at, old.size(), value);
    found = true;
  }
  return found;
}

bool fill_in(Command& command, const std::string& blank, const std::string& value) {
  bool found = false;
  for (std::string& word : command) {
    if (replace_all(word, blank, value)) found = true;
  }
  return found;
}

/// GCC says these by itself when the machine takes its memory or time away. What it says of a
/// source starts with a place in that source, and settle's own limits end it without a word.
void refuse_starved_compiler(const std::string& errors) {
  const std::size_t begin = std::min(errors.find_first_not_of("\r\n"), errors.size());
  const std::string line = errors.substr(begin, errors.find_first_of("\r\n", begin) - begin);
  if (line.find(": error: ") != std::string::npos || line.starts_with("./")) return;
  for (const char* sign :
       {"virtual memory exhausted", ": out of memory allocating", ": Killed signal terminated",
        ": CPU time limit exceeded signal terminated"}) {
    if (line.find(sign) == std::string::npos) continue;
    throw InputError("the machine stopped the compiler: " + escape(line),
                     "lift its limits, or use fewer threads; nothing was marked", {},
                     {Fault::kBrokenToolchain});
  }
}

void require_system_program(const std::string& name) {
  for (const char* folder : {"/usr/local/bin/", "/usr/bin/", "/bin/"}) {
    if (os::exists(folder + name)) return;
  }
  throw InputError("cannot start " + quote(name) +
                   ": it is not installed under /usr, which is all that a confined command sees");
}

}  // namespace

bool choose_sandbox(const CheckOptions& options, bool is_source, Purpose purpose) {
  if (!options.sandbox.value_or(is_source)) return false;
  const std::string fault = os::sandbox_fault();
  if (fault.empty()) return true;
  if (options.sandbox.has_value() || purpose == Purpose::kMarks) {
    throw InputError("there is no sandbox: " + fault,
                     "use Linux 5.13 or later with Landlock, or bubblewrap 0.7 or later", {},
                     {Fault::kNoSandbox});
  }
  if (options.on_note) {
    options.on_note({"the program has all your rights, since there is no sandbox: " + fault});
  }
  return false;
}

Program::Program(Problem problem, const std::optional<Submission>& submission,
                 Toolchains& toolchains, const CheckOptions& options)
    : options_(options), is_source_(submission.has_value()) {
  if (!submission) command_ = std::get<Command>(options.solution);
  if (submission) {
    compile(problem, *submission, toolchains);
  } else if (command_.empty()) {
    throw InputError("there is no command to check", {}, {}, {Fault::kNoCommand});
  } else if (toolchains.is_confined()) {
    confine({});
    gather_for_sandbox();
  } else {
    survey_callers_folder();
  }
}

void Program::confine(const Toolchain& tools) {
  os::Sandbox& sandbox = sandbox_.emplace();
  sandbox.program_folder = folder_.path();
  sandbox.tool_paths = tools.paths;
  sandbox.tool_settings = tools.settings;
  sandbox.hidden = options_.hidden;
  sandbox.confinement = os::best_confinement(sandbox);
}

void Program::compile(Problem problem, const Submission& submission, Toolchains& toolchains) {
  constexpr double kCompilerSeconds = 30;
  constexpr std::uint64_t kCompilerBytes = std::uint64_t{2} << 30;
  if (!submission.language) {
    compile_error_ = {Verdict::kCompileError, submission.fault};
    return;
  }
  const Toolchain& tools = toolchains.of(*submission.language);
  if (toolchains.is_confined()) confine(tools);
  const std::string visible_folder = sandbox_ ? sandbox_->visible_program_folder() : folder_.path();
  const Recipe recipe =
      recipe_for(submission.files, *submission.language, tools, problem, visible_folder, options_);
  if (!recipe.fault.empty()) {
    compile_error_ = {Verdict::kCompileError, recipe.fault};
    return;
  }
  for (const auto& [name, text] : recipe.files) folder_.write(name, text);
  command_ = recipe.command;
  os::ProcessRequest request{{},       folder_.path(), {}, kCompilerSeconds, kCompilerBytes, {},
                             sandbox_, options_.cancel};
  if (request.sandbox) request.sandbox->is_compiler = true;
  for (const Command& compiler : recipe.compilers) {
    request.command = compiler;
    const os::ProcessResult result = run_process(request);
    if (result.ending == os::Ending::kSuccess) {
      // A sandbox may keep the linker from changing a file's mode.
      folder_.make_executable(kNativeProgram);
      return compile_error_.reset();
    }
    const bool gave_up = result.ending != os::Ending::kFailure;
    if (!gave_up) refuse_starved_compiler(result.first_errors);
    if (!compile_error_) {
      compile_error_ = {Verdict::kCompileError,
                        gave_up ? "the compiler ran out of time or memory" : "",
                        {},
                        result.first_errors};
    }
    if (gave_up) return;
  }
}

os::ProcessResult Program::run_process(const os::ProcessRequest& request) const {
  os::ProcessResult result;
  try {
    result = os::run_process(request);
  } catch (const InputError& error) {
    // A source can compile to a file that will not load, and one such must not stop a whole class.
    // If the toolchain is to blame, its proof will say so.
    if (!is_source_ || error.diagnosis().fault != Fault::kCannotStart) throw;
    return {os::Ending::kFailure, "the system could not start it"};
  }
  if (result.ending == os::Ending::kCancelled) {
    throw SearchStopped(StopReason::kCancelled, "the check was cancelled");
  }
  // The folder has a random name, and feedback should read the same each time.
  replace_all(result.errors, folder_.path(), os::Sandbox::kMountedProgramFolder);
  return result;
}

/// The caller's folder may hold answers, so the sandbox gets only the files that the command names,
/// and Java's classes.
void Program::gather_for_sandbox() {
  const auto copy = [&](const std::string& path, const std::string& name) {
    folder_.write(name, read_all(Source::from_file(path)), true);
  };
  const std::string visible_folder = sandbox_.value().visible_program_folder();
  std::string class_folder = ".";
  for (std::size_t index = 0; index < command_.size(); ++index) {
    std::string& word = command_[index];
    const bool is_path = index != 0 || contains(word, '/');
    if (!is_path) require_system_program(word);
    if (!is_path || word.starts_with("/usr/") || word.starts_with("/bin/") ||
        (index != 0 && !os::exists(word))) {
      continue;
    }
    if (os::is_folder(word)) {
      if (command_[0] == "java") class_folder = std::exchange(word, visible_folder);
      continue;
    }
    const std::string name = word.substr(word.rfind('/') + 1);
    copy(word, name);
    word = "./" + name;
  }
  if (command_[0] != "java") return;
  for (const std::string& name : os::list_files(class_folder, os::Links::kSkip)) {
    if (name.ends_with(".class") && (class_folder != "." || !contains(name, '/'))) {
      copy(formatted("{}/{}", class_folder, name), name);
    }
  }
}

/// A scratch file that is left from a trial by hand must not be shared through a link, so small
/// files are copied.
void Program::survey_callers_folder() {
  constexpr std::uint64_t kMostCopiedBytes = 2 << 20;
  constexpr std::size_t kMostCopies = 200;
  const std::string here = os::absolute_path(".");
  for (std::string& word : command_) {
    const bool is_in_folder =
        !os::kLinksFolders && (os::name_start(word) != 0 || os::is_folder(word));
    if ((word.starts_with("..") || is_in_folder) && os::exists(word)) {
      word = word.starts_with("..") ? formatted("{}/{}", here, word) : os::absolute_path(word);
    }
  }
  std::vector<os::FolderEntry> entries = os::list_folder(here);
  std::stable_sort(entries.begin(), entries.end(),
                   [](const auto& left, const auto& right) { return left.size < right.size; });
  std::uint64_t bytes = 0;
  for (const os::FolderEntry& entry : entries) {
    const std::string path = here + '/' + entry.name;
    if (entry.name == kInputFile || entry.name == kOutputFile) continue;
    links_[entry.name] = path;
    if (!entry.is_file || entry.is_executable || copies_.size() == kMostCopies ||
        (bytes += entry.size) > kMostCopiedBytes) {
      continue;
    }
    try {
      copies_[entry.name] = read_all(Source::from_file(path));
      links_.erase(entry.name);
    } catch (const InputError&) {
      continue;  // The program could not read it either.
    }
  }
}

os::ProcessResult Program::run(std::string_view input, std::size_t most_output) const {
  const os::ScratchFolder work;
  for (const auto& [name, text] : copies_) work.write(name, text);
  for (const auto& [name, target] : links_) work.link(name, target);
  os::ProcessRequest request{
      command_,    work.path(), input,          options_.time_limit_seconds, options_.memory_limit,
      most_output, sandbox_,    options_.cancel};
  const auto share = [&](const char* name, std::string_view text) {
    work.write(name, text);
    if (request.sandbox) request.sandbox->shared_files.emplace_back(name);
  };
  if (fill_in(request.command, "{input}", kInputFile)) share(kInputFile, input);
  if (!fill_in(request.command, "{output}", kOutputFile)) return run_process(request);

  share(kOutputFile, "");
  request.output_bytes.reset();
  os::ProcessResult result = run_process(request);
  result.output = work.read(kOutputFile, most_output + 1);
  if (result.ending == os::Ending::kSuccess && result.output.size() > most_output) {
    result.ending = os::Ending::kOverOutput;
  }
  return result;
}

}  // namespace settle::judge
