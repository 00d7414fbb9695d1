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

#include "base/format.hpp"
#include "base/quote.hpp"
#include "os/linux/bubblewrap.hpp"
#include "os/linux/landlock.hpp"
#include "os/linux/process_facts.hpp"
#include "os/linux/supervisor.hpp"
#include "os/posix/descriptor.hpp"
#include "os/streams.hpp"
#include "settle/error.hpp"

namespace settle::os {
namespace {

[[noreturn]] void fail(const std::string& action, int error) {
  throw InputError("cannot " + action + ": " + std::generic_category().message(error));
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
    // A command that runs as another user may open it again, as /dev/stdout.
    fchmod(theirs.get(), 0666);
  }

  /// Returns whether there was anything.
  bool read_some() {
    std::array<char, 1 << 16>
        block;  // NOLINT(cppcoreguidelines-pro-type-member-init): output only.
    const ssize_t count = ours.get() < 0 ? -1 : read(ours.get(), block.data(), block.size());
    if (count == 0) ours.reset();
    if (count > 0) text.append(block.data(), static_cast<std::size_t>(count));
    return count > 0;
  }

  Descriptor ours;
  Descriptor theirs;
  std::string text;
};

bool is_confined_by(const ProcessRequest& request, Confinement confinement) {
  return request.sandbox && request.sandbox->confinement == confinement;
}

/// `extra` receives the descriptor that the confinement needs: bubblewrap's report, or Landlock's
/// rules.
Launch launch_of(const ProcessRequest& request, std::array<int, 3> streams, Descriptor& extra) {
  // Judges let a program spend all its memory on the stack. The limit on processor time is a
  // backstop for the watching.
  Launch launch{request.command,
                request.folder,
                streams,
                {{RLIMIT_STACK, request.resident_bytes},
                 {RLIMIT_CORE, 0},
                 {RLIMIT_CPU, static_cast<rlim_t>(std::ceil(std::min(request.seconds, 1e9))) + 2}}};
  if (!request.sandbox) return launch;
  launch.limits.emplace_back(RLIMIT_FSIZE, kMostSandboxFileBytes);
  if (is_confined_by(request, Confinement::kBubblewrap)) {
    open_input(extra, "");
    confine_with_bubblewrap(launch, request, *request.sandbox);
  } else {
    confine_with_landlock(launch, extra, request, *request.sandbox);
  }
  launch.extra_descriptor = extra.get();
  return launch;
}

class Run {
 public:
  Run(const ProcessRequest& request, int input)
      : request_(request),
        supervisor_(
            launch_of(request, {input, output_.theirs.get(), errors_.theirs.get()}, extra_)) {
    output_.theirs.reset();
    errors_.theirs.reset();
  }

  ProcessResult finish() {
    std::optional<ProcessResult> broken;
    while (!broken && !wait_for_output()) broken = broken_limit();
    const std::optional<Exit> exit = supervisor_.finish();
    constexpr int kMostBlocksInPipe = 16;
    for (int blocks = 0; blocks < kMostBlocksInPipe && read_both(); ++blocks) continue;
    ProcessResult result = broken ? *broken : result_of(exit);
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
    std::array<pollfd, 3> streams{{{output_.ours.get(), POLLIN, 0},
                                   {errors_.ours.get(), POLLIN, 0},
                                   {supervisor_.descriptor(), POLLIN, 0}}};
    poll(streams.data(), streams.size(), 10);
    read_both();
    return streams[2].revents != 0;
  }

  std::optional<ProcessResult> broken_limit() {
    if (request_.cancel != nullptr && request_.cancel->load()) return {{Ending::kCancelled}};
    if (output_.text.size() > request_.output_bytes.value_or(0)) return {{Ending::kOverOutput}};
    const double seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - begun_).count();
    if (seconds < next_look_) return std::nullopt;
    next_look_ = seconds + kLookPeriod;
    const TreeFacts tree = measure_tree(supervisor_.id(), request_.resident_bytes);
    if (is_confined_by(request_, Confinement::kLandlock) && tree.tasks > kMostSandboxTasks) {
      return {{Ending::kFailure,
               formatted("started more than {} processes and threads", kMostSandboxTasks)}};
    }
    if (tree.is_over_memory) return {{Ending::kOverMemory}};
    if (tree.seconds > request_.seconds) return {{Ending::kOverTime}};
    kept_waiting_ = std::max(kept_waiting_, tree.seconds_kept_waiting);
    if (seconds - kept_waiting_ > wall_seconds_for(request_.seconds)) {
      return {{Ending::kOverWallTime}};
    }
    return broken_quota();
  }

  std::optional<ProcessResult> broken_quota() const {
    const bool is_watched =
        is_confined_by(request_, Confinement::kLandlock) && !request_.sandbox->is_compiler;
    if (!is_watched || !is_overfull(request_.folder)) return std::nullopt;
    return {{Ending::kFailure,
             formatted("wrote more than {} MB of files", kMostSandboxFileBytes >> 20)}};
  }

  /// A sandbox that fails is the machine's fault, and must not pass for a failure of the command.
  void check_start(const Exit& exit) const {
    const bool has_bubblewrap = is_confined_by(request_, Confinement::kBubblewrap);
    if (exit.start.is_of_command && !has_bubblewrap) {
      throw InputError("cannot start " + quote(request_.command[0]) + ": " +
                           std::generic_category().message(exit.start.error),
                       "name a compiled program by its path, as in ./a.out, or put its interpreter "
                       "first; no shell is used",
                       {}, {Fault::kCannotStart});
    }
    if (exit.start.error != 0) {
      fail(request_.sandbox ? "set up the sandbox" : "start a process", exit.start.error);
    }
    if (!has_bubblewrap || !WIFEXITED(exit.status)) return;
    std::string report(1024, '\0');
    if (pread(extra_.get(), report.data(), report.size(), 0) >= 0 &&
        bubblewrap_ran_command(report)) {
      return;
    }
    throw InputError("cannot set up the sandbox: " +
                     escape(first_errors_.substr(0, first_errors_.find('\n'))));
  }

  ProcessResult result_of(const std::optional<Exit>& exit) const {
    if (!exit) return {Ending::kFailure, "it killed the process that watched it"};
    check_start(*exit);
    if (std::optional<ProcessResult> broken = broken_quota()) return *broken;
    const auto seconds_in = [](const timeval& time) {
      return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    };
    if (seconds_in(exit->usage.ru_utime) + seconds_in(exit->usage.ru_stime) > request_.seconds) {
      return {Ending::kOverTime};
    }
    // The kernel starts a child's peak at its parent's, so a peak no higher than ours says nothing.
    const std::uint64_t peak = static_cast<std::uint64_t>(exit->usage.ru_maxrss) * 1024;
    if (peak > request_.resident_bytes && peak > own_peak_bytes()) return {Ending::kOverMemory};
    if (output_.text.size() > request_.output_bytes.value_or(0)) return {Ending::kOverOutput};
    if (WIFSIGNALED(exit->status)) {
      return {Ending::kFailure, "killed by " + describe_signal(WTERMSIG(exit->status))};
    }
    const int status = WEXITSTATUS(exit->status);
    // Bubblewrap passes a signal on as a shell does.
    if (is_confined_by(request_, Confinement::kBubblewrap) && status > 128 && status < 128 + 32) {
      return {Ending::kFailure, "killed by " + describe_signal(status - 128)};
    }
    return status == 0 ? ProcessResult{}
                       : ProcessResult{Ending::kFailure, "exit status " + std::to_string(status)};
  }

  static constexpr double kLookPeriod = 0.03;

  const ProcessRequest& request_;
  Pipe output_;
  Pipe errors_;
  std::string first_errors_;
  Descriptor extra_;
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
    fail(request.sandbox ? "set up the sandbox" : "start a process", error.code().value());
  }
}

std::optional<std::string> find_program(const std::string& name) {
  const std::string path = environment("PATH") + ':';
  for (std::size_t begin = 0; begin < path.size(); begin = path.find(':', begin) + 1) {
    const std::filesystem::path folder = path.substr(begin, path.find(':', begin) - begin);
    std::error_code error;
    const std::filesystem::path program =
        std::filesystem::absolute(folder / name, error).lexically_normal();
    if (std::filesystem::is_regular_file(program, error) && access(program.c_str(), X_OK) == 0) {
      return program;
    }
  }
  return std::nullopt;
}

}  // namespace settle::os
