// Most of this file runs after fork() in a program that may have threads. Only async-signal-safe
// calls are allowed there, so nothing in the unnamed namespace allocates, except `null_ended`.
#include "os/linux/supervisor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <cassert>
#include <cerrno>
#include <csignal>
#include <ctime>
#include <system_error>
#include <tuple>

#include "os/linux/process_facts.hpp"

namespace settle::os {
namespace {

/// The number that the supervisor gives its end of the socket.
constexpr int kSocket = kExtraDescriptor + 1;

/// The launch's texts as the arrays that exec takes. They are built before the fork.
struct Image {
  std::vector<char*> arguments;
  /// This is empty if the command keeps the caller's environment.
  std::vector<char*> environment;
};

std::vector<char*> null_ended(std::vector<std::string>& texts) {
  std::vector<char*> pointers;
  pointers.reserve(texts.size() + 1);
  for (std::string& text : texts) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

/// Runs in the command's process. If the command cannot start, writes why to the pipe `errors`.
[[noreturn]] void become_command(const Launch& launch, Image& image, int errors) {
  // With a process group of its own, the command and most of its children can be killed at once.
  setpgid(0, 0);
  for (const ResourceLimit& limit : launch.limits) lower_limit(limit.resource, limit.most);

  bool is_ready = true;
  if (!launch.folder.empty()) is_ready = chdir(launch.folder.c_str()) == 0;
  if (is_ready && launch.prepare) is_ready = launch.prepare();
  if (!image.environment.empty()) environ = image.environment.data();

  // The command must die with the supervisor. A change of user clears this setting, so it has to
  // come after `prepare`.
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  if (is_ready) execvp(image.arguments[0], image.arguments.data());

  // EAGAIN means that the user has too many processes, which is not the command's fault.
  const StartFailure failure{.error = errno, .is_of_command = is_ready && errno != EAGAIN};
  std::ignore = write(errors, &failure, sizeof failure);
  constexpr int kCannotRun = 127;
  _exit(kCannotRun);
}

/// Returns when the command has exited, or when settle closes the socket. Orphans that end
/// meanwhile are collected. The command is not, so that its number cannot be reused before it is
/// killed.
void wait_for_end(pid_t command) {
  sigset_t children;
  sigemptyset(&children);
  sigaddset(&children, SIGCHLD);
  const int child_signals = signalfd(-1, &children, 0);

  std::array events{watch_for(kSocket, POLLIN), watch_for(child_signals, POLLIN)};
  const pollfd& socket_event = events[0];
  const pollfd& child_event = events[1];
  while (socket_event.revents == 0) {
    // WNOWAIT only looks at a child that has ended, and si_pid stays 0 if there is none.
    siginfo_t ended{};
    const bool has_children = waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) == 0;
    if (!has_children || ended.si_pid == command) return;
    if (ended.si_pid != 0) {
      waitpid(ended.si_pid, nullptr, 0);
      continue;
    }

    const int ready = poll(events.data(), events.size(), kWaitForEver);
    if (ready > 0 && child_event.revents != 0) {
      signalfd_siginfo signal{};
      std::ignore = read(child_signals, &signal, sizeof signal);
    }
  }
}

void kill_if_child(const ProcessFacts& process, void* /*context*/) {
  if (process.parent == getpid()) kill(process.id, SIGKILL);
}

/// Kills this process's children until it has none. Each death hands that process's own children to
/// this one, so the loop ends only when no descendant is left.
void end_orphans() {
  constexpr timespec kPause{.tv_sec = 0, .tv_nsec = 100'000};
  while (true) {
    const pid_t collected = waitpid(-1, nullptr, WNOHANG);
    const bool has_children = collected >= 0;
    if (!has_children) return;

    if (collected == 0) {
      for_each_process(kill_if_child, nullptr);
      nanosleep(&kPause, nullptr);
    }
  }
}

/// Gives the launch's descriptors and the socket the numbers 0 to kSocket, and closes all others.
void arrange_descriptors(const Launch& launch, int socket) {
  std::array<int, kSocket + 1> kept{launch.streams[0], launch.streams[1], launch.streams[2],
                                    launch.extra_descriptor, socket};
  // Each is first moved out of the way, since it may have the number that another is to get.
  for (int& descriptor : kept) descriptor = fcntl(descriptor, F_DUPFD, kSocket + 1);
  for (int place = 0; place <= kSocket; ++place) {
    const bool is_placed = dup2(kept[place], place) >= 0;
    if (!is_placed) close(place);
  }

  closefrom(kSocket + 1);
  fcntl(kSocket, F_SETFD, FD_CLOEXEC);
}

/// Runs the command, and ends everything that it started.
Exit run_command(const Launch& launch, Image& image) {
  // A successful exec closes this pipe with nothing in it. Otherwise it carries a StartFailure.
  std::array<int, 2> pipe_ends{};
  if (pipe2(pipe_ends.data(), O_CLOEXEC) != 0) return {.start = {.error = errno}};
  const auto [reading_end, writing_end] = pipe_ends;

  const pid_t command = _Fork();
  if (command < 0) return {.start = {.error = errno}};
  if (command == 0) become_command(launch, image, writing_end);

  Exit exit;
  close(writing_end);
  std::ignore = read(reading_end, &exit.start, sizeof exit.start);
  wait_for_end(command);

  // A negative number names the process group. The command itself may have left that.
  kill(-command, SIGKILL);
  kill(command, SIGKILL);
  waitpid(command, &exit.status, 0);
  end_orphans();
  getrusage(RUSAGE_CHILDREN, &exit.usage);
  return exit;
}

/// The whole life of the supervisor's process.
[[noreturn]] void supervise(const Launch& launch, Image& image, int socket) {
  setsid();
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
  arrange_descriptors(launch, socket);

  const Exit exit = run_command(launch, image);
  send(kSocket, &exit, sizeof exit, MSG_NOSIGNAL);
  _exit(0);
}

}  // namespace

void lower_limit(int resource, rlim_t most) {
  rlimit limit{};
  getrlimit(static_cast<__rlimit_resource_t>(resource), &limit);
  limit.rlim_max = std::min(most, limit.rlim_max);
  limit.rlim_cur = limit.rlim_max;
  setrlimit(static_cast<__rlimit_resource_t>(resource), &limit);
}

Supervisor::Supervisor(Launch launch) {
  assert(!launch.command.empty());
  Image image{.arguments = null_ended(launch.command), .environment = {}};
  if (launch.environment) image.environment = null_ended(*launch.environment);

  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw std::system_error(last_error());
  }
  socket_.reset(ends[0]);
  const Descriptor theirs(ends[1]);

  // The supervisor keeps every signal blocked, so that one aimed at settle's group cannot end it
  // before its work is done.
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  id_ = fork();
  if (id_ == 0) supervise(launch, image, theirs.get());
  const std::error_code error = last_error();
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  if (id_ < 0) throw std::system_error(error);
}

std::optional<Exit> Supervisor::finish() {
  if (socket_.get() < 0) return exit_;

  // Closing this direction of the socket tells the supervisor to end the command. The command may
  // have stopped the supervisor with a signal, so it is woken too.
  shutdown(socket_.get(), SHUT_WR);
  kill(id_, SIGCONT);

  Exit exit;
  ssize_t count = 0;
  do {
    count = recv(socket_.get(), &exit, sizeof exit, MSG_WAITALL);
  } while (count < 0 && errno == EINTR);
  if (count == sizeof exit) exit_ = exit;
  socket_.reset();

  pid_t collected = 0;
  do {
    collected = waitpid(id_, nullptr, 0);
  } while (collected < 0 && errno == EINTR);
  return exit_;
}

}  // namespace settle::os
