#include "os/process/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <system_error>
#include <utility>

#include "base/quote.hpp"
#include "os/descriptor.hpp"
#include "os/process/process_facts.hpp"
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

pid_t spawn(std::vector<std::string> command, int input, int output, int errors) {
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& argument : command) arguments.push_back(argument.data());
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);
  sigset_t all_signals;
  sigfillset(&all_signals);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &all_signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  pid_t leader = 0;
  const int error = posix_spawnp(&leader, arguments[0], &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    fail("start " + quote(command[0]), error,
         "name a compiled program by its path, as in ./a.out, or put its interpreter first; no shell is used");
  }
  return leader;
}

/// The leader is not reaped until the group has been killed, so its number cannot pass to another process meanwhile.
class Group {
 public:
  explicit Group(pid_t leader) : leader_(leader) {}
  Group(const Group&) = delete;
  Group& operator=(const Group&) = delete;
  ~Group() { end(); }

  pid_t id() const { return leader_; }
  int status() const { return status_; }
  std::uint64_t peak_bytes() const { return static_cast<std::uint64_t>(usage_.ru_maxrss) * 1024; }

  bool leader_has_exited() const {
    siginfo_t info{};
    return waitid(P_PID, static_cast<id_t>(leader_), &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
  }

  void end() {
    if (std::exchange(ended_, true)) return;
    kill(-leader_, SIGKILL);
    kill(leader_, SIGKILL);  // It may have moved to another group.
    while (wait4(leader_, &status_, 0, &usage_) < 0 && errno == EINTR) continue;
  }

 private:
  pid_t leader_;
  bool ended_ = false;
  int status_ = 0;
  rusage usage_{};
};

class Run {
 public:
  Run(const ProcessRequest& request, int input)
      : request_(request),

        group_(spawn(request.command, input, output_.theirs.get(), errors_.theirs.get())) {
    output_.theirs.reset();
    errors_.theirs.reset();
  }

  ProcessResult finish() {
    std::optional<ProcessResult> outcome;
    while (!outcome && !group_.leader_has_exited()) {
      wait_for_output();
      outcome = broken_limit();
    }
    group_.end();
    // A process that has left the group could keep writing for ever, so only what a pipe can hold is taken.
    constexpr int kMostBlocksInPipe = 16;
    for (int blocks = 0; blocks < kMostBlocksInPipe && read_both(); ++blocks) continue;
    if (!outcome) outcome = result_at_exit();
    outcome->output = std::move(output_.text);
    outcome->errors = std::move(errors_.text);
    return *outcome;
  }

 private:
  bool read_both() {
    constexpr std::size_t kErrorTail = 2000;
    const bool got_output = output_.read_some();
    const bool got_errors = errors_.read_some();
    errors_.text.erase(0, errors_.text.size() - std::min(errors_.text.size(), kErrorTail));
    return got_output || got_errors;
  }

  void wait_for_output() {
    std::array<pollfd, 2> streams{{{output_.ours.get(), POLLIN, 0}, {errors_.ours.get(), POLLIN, 0}}};
    // Closed outputs usually mean that the exit is microseconds away.
    const bool closed = streams[0].fd < 0 && streams[1].fd < 0;
    const timespec pause{0, closed && ++pauses_ < 20 ? 100'000 : 4'000'000};
    ppoll(streams.data(), streams.size(), &pause, nullptr);
    read_both();
  }

  std::optional<ProcessResult> broken_limit() {
    if (request_.cancel != nullptr && request_.cancel->load()) return ProcessResult{Ending::kCancelled};
    if (output_.text.size() > request_.output_bytes) return ProcessResult{Ending::kOverOutput};
    const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - begun_).count();
    if (seconds >= next_memory_check_) {
      next_memory_check_ = seconds + kMemoryCheckPeriod;
      if (resident_bytes_of_group(group_.id()) > request_.resident_bytes) return ProcessResult{Ending::kOverMemory};
    }
    if (seconds <= request_.seconds) return std::nullopt;
    return ProcessResult{Ending::kOverTime};
  }

  ProcessResult result_at_exit() const {
    // The kernel starts a child's peak at its parent's, so a peak no higher than ours says nothing.
    if (group_.peak_bytes() > request_.resident_bytes && group_.peak_bytes() > own_peak_bytes())
      return ProcessResult{Ending::kOverMemory};
    const int status = group_.status();
    if (WIFSIGNALED(status)) return {Ending::kFailure, "killed by " + describe_signal(WTERMSIG(status))};
    if (WEXITSTATUS(status) != 0) return {Ending::kFailure, "exit status " + std::to_string(WEXITSTATUS(status))};
    return {};
  }

  static constexpr double kMemoryCheckPeriod = 0.02;

  const ProcessRequest& request_;
  Pipe output_;
  Pipe errors_;
  Group group_;
  std::chrono::steady_clock::time_point begun_ = std::chrono::steady_clock::now();
  double next_memory_check_ = kMemoryCheckPeriod;
  int pauses_ = 0;
};

}  // namespace

ProcessResult run_process(const ProcessRequest& request) {
  Descriptor file;
  open_input(file, request.input);
  return Run(request, file.get()).finish();
}

}  // namespace settle::os
