#include "os/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <sys/stat.h>
#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <cmath>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <system_error>
#include <utility>

#include "base/quote.hpp"
#include "os/linux/bubblewrap.hpp"
#include "os/linux/process_facts.hpp"
#include "os/linux/supervisor.hpp"
#include "os/posix/descriptor.hpp"
#include "os/streams.hpp"
#include "settle/error.hpp"

namespace settle::os {
namespace {

[[noreturn]] void fail(const std::string& action, int error, std::string mend = {}) {
  throw InputError("cannot " + action + ": " + std::generic_category().message(error), std::move(mend));
}

/// A nameless file rather than a pipe, so that a command which never reads cannot block anyone.
void open_input(Descriptor& file, std::string_view text) {
  file.reset(memfd_create("input", MFD_CLOEXEC));
  if (file.get() < 0) fail("make a file for the command's input", errno);
  for (off_t offset = 0; !text.empty();) {
    const ssize_t count = pwrite(file.get(), text.data(), text.size(), offset);
    if (count < 0) fail("write the command's input", errno);
    text.remove_prefix(static_cast<std::size_t>(count));
    offset += count;
  }
}

/// One of the command's outputs.
struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) fail("make a pipe for the command", errno);
    ours.reset(ends[0]);
    theirs.reset(ends[1]);
    fcntl(ours.get(), F_SETFL, O_NONBLOCK);
  }

  /// Returns whether there was anything.
  bool read_some() {
    std::array<char, 1 << 16> block;  // NOLINT(cppcoreguidelines-pro-type-member-init): output only.
    const ssize_t count = ours.get() < 0 ? -1 : read(ours.get(), block.data(), block.size());
    if (count == 0) ours.reset();
    if (count > 0) text.append(block.data(), static_cast<std::size_t>(count));
    return count > 0;
  }

  Descriptor ours;
  Descriptor theirs;
  std::string text;
};

Launch launch_of(const ProcessRequest& request, std::array<int, 3> streams) {
  // Judges let a program spend all its memory on the stack. The limit on processor time is a backstop for the watching.
  Launch launch{request.command,
                request.folder,
                streams,
                {{RLIMIT_STACK, request.resident_bytes},
                 {RLIMIT_CORE, 0},
                 {RLIMIT_CPU, static_cast<rlim_t>(std::ceil(std::min(request.seconds, 1e9))) + 2}}};
  if (!request.sandbox) return launch;
  launch.command = confined_command(request, *request.sandbox);
  launch.folder = "/";
  launch.limits.emplace_back(RLIMIT_FSIZE, kMostSandboxFileBytes);
  // The kernel never holds root to a number of processes.
  launch.as_nobody = true;
  return launch;
}

class Run {
 public:
  Run(const ProcessRequest& request, int input)
      : request_(request), supervisor_(launch_of(request, {input, output_.theirs.get(), errors_.theirs.get()})) {
    output_.theirs.reset();
    errors_.theirs.reset();
  }

  ProcessResult finish() {
    std::optional<Ending> broken;
    while (!broken && !wait_for_output()) broken = broken_limit();
    const std::optional<Exit> exit = supervisor_.finish();
    constexpr int kMostBlocksInPipe = 16;
    for (int blocks = 0; blocks < kMostBlocksInPipe && read_both(); ++blocks) continue;
    ProcessResult result = broken ? ProcessResult{*broken} : result_of(exit);
    result.output = std::move(output_.text);
    result.errors = std::move(errors_.text);
    result.first_errors = std::move(first_errors_);
    return result;
  }

 private:
  bool read_both() {
    constexpr std::size_t kErrorBytes = 2000;
    const bool got_output = output_.read_some();
    const std::size_t had = errors_.text.size();
    const bool got_errors = errors_.read_some();
    if (!request_.output_bytes) output_.text.clear();
    first_errors_.append(errors_.text, had, kErrorBytes - first_errors_.size());
    errors_.text.erase(0, errors_.text.size() - std::min(errors_.text.size(), kErrorBytes));
    return got_output || got_errors;
  }

  /// Returns whether the command has ended.
  bool wait_for_output() {
    std::array<pollfd, 3> streams{
        {{output_.ours.get(), POLLIN, 0}, {errors_.ours.get(), POLLIN, 0}, {supervisor_.descriptor(), POLLIN, 0}}};
    poll(streams.data(), streams.size(), 10);
    read_both();
    return streams[2].revents != 0;
  }

  std::optional<Ending> broken_limit() {
    if (request_.cancel != nullptr && request_.cancel->load()) return Ending::kCancelled;
    if (output_.text.size() > request_.output_bytes.value_or(0)) return Ending::kOverOutput;
    const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - begun_).count();
    if (seconds < next_look_) return std::nullopt;
    next_look_ = seconds + kLookPeriod;
    const TreeFacts tree = measure_tree(supervisor_.id(), request_.resident_bytes);
    if (tree.is_over_memory) return Ending::kOverMemory;
    if (tree.seconds > request_.seconds) return Ending::kOverTime;
    kept_waiting_ = std::max(kept_waiting_, tree.seconds_kept_waiting);
    if (seconds - kept_waiting_ > wall_seconds_for(request_.seconds)) return Ending::kOverWallTime;
    return std::nullopt;
  }

  ProcessResult result_of(const std::optional<Exit>& exit) const {
    if (!exit) return {Ending::kFailure, "it killed the process that watched it"};
    if (exit->start_error != 0) {
      fail("start " + quote(request_.sandbox ? "bwrap" : request_.command[0]), exit->start_error,
           "name a compiled program by its path, as in ./a.out, or put its interpreter first; no shell is used");
    }
    const auto seconds_in = [](const timeval& time) {
      return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    };
    if (seconds_in(exit->usage.ru_utime) + seconds_in(exit->usage.ru_stime) > request_.seconds)
      return {Ending::kOverTime};
    // The kernel starts a child's peak at its parent's, so a peak no higher than ours says nothing.
    const std::uint64_t peak = static_cast<std::uint64_t>(exit->usage.ru_maxrss) * 1024;
    if (peak > request_.resident_bytes && peak > own_peak_bytes()) return {Ending::kOverMemory};
    if (output_.text.size() > request_.output_bytes.value_or(0)) return {Ending::kOverOutput};
    if (WIFSIGNALED(exit->status)) return {Ending::kFailure, "killed by " + describe_signal(WTERMSIG(exit->status))};
    const int status = WEXITSTATUS(exit->status);
    // Bubblewrap passes a signal on as a shell does.
    if (request_.sandbox && status > 128 && status < 128 + 32)
      return {Ending::kFailure, "killed by " + describe_signal(status - 128)};
    return status == 0 ? ProcessResult{} : ProcessResult{Ending::kFailure, "exit status " + std::to_string(status)};
  }

  static constexpr double kLookPeriod = 0.03;

  const ProcessRequest& request_;
  Pipe output_;
  Pipe errors_;
  std::string first_errors_;
  Supervisor supervisor_;
  std::chrono::steady_clock::time_point begun_ = std::chrono::steady_clock::now();
  double next_look_ = kLookPeriod;
  double kept_waiting_ = 0;
};

}  // namespace

ProcessResult run_process(const ProcessRequest& request) {
  Descriptor file;
  open_input(file, request.input);
  try {
    return Run(request, file.get()).finish();
  } catch (const std::system_error& error) {
    fail("start a process", error.code().value());
  }
}

bool has_program(const std::string& name, bool sandboxed) {
  const std::string path = (sandboxed ? kSandboxPath : environment("PATH")) + ':';
  for (std::size_t begin = 0, end = 0; (end = path.find(':', begin)) != std::string::npos; begin = end + 1) {
    if (access((path.substr(begin, end - begin) + '/' + name).c_str(), X_OK) == 0) return true;
  }
  return false;
}

std::string sandbox_fault() {
  if (!has_program("bwrap", false)) return "bubblewrap (bwrap) is not installed";
  const ProcessResult trial =
      run_process({.command = {"true"}, .seconds = 30, .resident_bytes = 256 << 20, .sandbox = Sandbox{}});
  if (trial.ending == Ending::kSuccess) return {};
  return "bubblewrap does not work here: " +
         escape(trial.errors.empty() ? trial.detail : trial.errors.substr(0, trial.errors.find('\n')));
}

}  // namespace settle::os
