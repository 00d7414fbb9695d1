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
bool fill_in(Command& command, const std::string& blank, const std::string& value) {
  bool found = false;
  for (std::string& word : command) {
    for (std::size_t at = 0; (at = word.find(blank, at)) != std::string::npos; found = true)
      word.replace(at, blank.size(), value);
  }
  return found;
}

os::ProcessResult unless_cancelled(os::ProcessResult result) {
  if (result.ending == os::Ending::kCancelled) throw SearchStopped(StopReason::kCancelled, "the check was cancelled");
  return result;
}

void require_program(const std::string& name, bool sandboxed) {
  if (os::has_program(name, sandboxed)) return;
  throw InputError("cannot start " + quote(name) + ": it is not installed" +
                   (sandboxed ? " under /usr, which is all that the sandbox sees" : ""));
}

}  // namespace

void check_sandbox(const CheckOptions& options) {
  if (!options.sandbox) return;
  static const std::string kFault = os::sandbox_fault();
  if (!kFault.empty())
    throw InputError("there is no sandbox: " + kFault, "use Linux with bubblewrap installed", {}, {Fault::kNoSandbox});
}

Program::Program(Problem problem, const CheckOptions& options) : options_(options), command_(options.command) {
  if (options.command.empty() && options.source.empty())
    throw InputError("there is no command to check", {}, {}, {Fault::kNoCommand});
  check_sandbox(options);
  if (!options.source.empty())
    compile(problem);
  else if (options.sandbox)
    gather_for_sandbox();
  else
    survey_callers_folder();
}

std::optional<os::Sandbox> Program::sandbox(bool is_compiler) const {
  return options_.sandbox ? std::optional(os::Sandbox{folder_.path(), is_compiler, {}, options_.hidden}) : std::nullopt;
}

void Program::compile(Problem problem) {
  constexpr double kCompilerSeconds = 30;
  constexpr std::uint64_t kCompilerBytes = std::uint64_t{2} << 30;
  const Recipe recipe = recipe_for(read_sources(options_.source), problem,
                                   options_.sandbox ? os::Sandbox::kProgramFolder : folder_.path(), options_);
  if (!recipe.fault.empty()) {
    compile_error_ = {Verdict::kCompileError, recipe.fault};
    return;
  }
  for (const auto& [name, text] : recipe.files) folder_.write(name, text);
  command_ = recipe.command;
  for (const Command& compiler : recipe.compilers) {
    require_program(compiler[0], options_.sandbox);
    const os::ProcessResult result = unless_cancelled(os::run_process(
        {compiler, folder_.path(), {}, kCompilerSeconds, kCompilerBytes, {}, sandbox(true), options_.cancel}));
    if (result.ending == os::Ending::kSuccess) return compile_error_.reset();
    const bool gave_up = result.ending != os::Ending::kFailure;
    if (!compile_error_)
      compile_error_ = {
          Verdict::kCompileError, gave_up ? "the compiler ran out of time or memory" : "", {}, result.first_errors};
    if (gave_up) return;
  }
}

/// The caller's folder may hold answers, so the sandbox gets only the files that the command names, and Java's classes.
void Program::gather_for_sandbox() {
  const auto copy = [&](const std::string& path, const std::string& name) {
    folder_.write(name, read_all(Source::from_file(path)), true);
  };
  std::string class_folder = ".";
  for (std::size_t index = 0; index < command_.size(); ++index) {
    std::string& word = command_[index];
    const bool is_path = index != 0 || contains(word, '/');
    if (!is_path) require_program(word, true);
    if (!is_path || word.starts_with("/usr/") || word.starts_with("/bin/") || (index != 0 && !os::exists(word)))
      continue;
    if (os::is_folder(word)) {
      if (command_[0] == "java") class_folder = std::exchange(word, os::Sandbox::kProgramFolder);
      continue;
    }
    const std::string name = word.substr(word.rfind('/') + 1);
    copy(word, name);
    word = "./" + name;
  }
  if (command_[0] != "java") return;
  for (const std::string& name : os::list_files(class_folder, os::Links::kSkip)) {
    if (name.ends_with(".class") && (class_folder != "." || !contains(name, '/')))
      copy(formatted("{}/{}", class_folder, name), name);
  }
}

/// A scratch file that is left from a trial by hand must not be shared through a link, so small files are copied.
void Program::survey_callers_folder() {
  constexpr std::uint64_t kMostCopiedBytes = 2 << 20;
  constexpr std::size_t kMostCopies = 200;
  const std::string here = os::absolute_path(".");
  for (std::string& word : command_) {
    const bool is_in_folder = !os::kLinksFolders && (os::name_start(word) != 0 || os::is_folder(word));
    if ((word.starts_with("..") || is_in_folder) && os::exists(word))
      word = word.starts_with("..") ? formatted("{}/{}", here, word) : os::absolute_path(word);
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
        (bytes += entry.size) > kMostCopiedBytes)
      continue;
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
      command_,    work.path(),    input,          options_.time_limit_seconds, options_.memory_limit,
      most_output, sandbox(false), options_.cancel};
  const auto share = [&](const char* name, std::string_view text) {
    work.write(name, text);
    if (request.sandbox) request.sandbox->shared_files.emplace_back(name);
  };
  if (fill_in(request.command, "{input}", kInputFile)) share(kInputFile, input);
  if (!fill_in(request.command, "{output}", kOutputFile)) return unless_cancelled(os::run_process(request));

  share(kOutputFile, "");
  request.output_bytes.reset();
  os::ProcessResult result = unless_cancelled(os::run_process(request));
  result.output = work.read(kOutputFile, most_output + 1);
  if (result.ending == os::Ending::kSuccess && result.output.size() > most_output)
    result.ending = os::Ending::kOverOutput;
  return result;
}

}  // namespace settle::judge
