// After fork() in a program with threads, only async-signal-safe calls are allowed: nothing here
// allocates.
#include "os/linux/supervisor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <csignal>

#include "os/linux/process_facts.hpp"

namespace settle::os {
namespace {

constexpr int kLine = kExtraDescriptor + 1;

/// The launch's texts as the arrays that exec takes.
struct Image {
  std::vector<char*> arguments;
  /// Empty to keep the caller's.
  std::vector<char*> environment;
};

std::vector<char*> null_ended(std::vector<std::string>& texts) {
  std::vector<char*> pointers;
  pointers.reserve(texts.size() + 1);
  for (std::string& text : texts) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

[[noreturn]] void become_command(const Launch& launch, Image& image, int errors) {
  setpgid(0, 0);
  for (const auto& [resource, most] : launch.limits) lower_limit(resource, most);
  bool ready = launch.folder.empty() || chdir(launch.folder.c_str()) == 0;
  if (ready && launch.prepare) ready = launch.prepare();
  if (!image.environment.empty()) environ = image.environment.data();
  // A change of user clears this, so it comes after.
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  if (ready) execvp(image.arguments[0], image.arguments.data());
  // EAGAIN says that the user has too many processes.
  const StartFailure failure{errno, ready && errno != EAGAIN};
  std::ignore = write(errors, &failure, sizeof failure);
  _exit(127);
}

/// Returns when the command has exited, which is left for the caller to collect, or when the line
/// has a word or closes.
void wait_for_end(pid_t command) {
  sigset_t children;
  sigemptyset(&children);
  sigaddset(&children, SIGCHLD);
  std::array<pollfd, 2> events{{{kLine, POLLIN, 0}, {signalfd(-1, &children, 0), POLLIN, 0}}};
  while (events[0].revents == 0) {
    siginfo_t info{};
    if (waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == command) return;
    if (info.si_pid != 0) {
      waitpid(info.si_pid, nullptr, 0);
      continue;
    }
    signalfd_siginfo signal{};
    if (poll(events.data(), events.size(), -1) > 0 && events[1].revents != 0) {
      std::ignore = read(events[1].fd, &signal, sizeof signal);
    }
  }
}

/// Each death hands that process's children to this one, so the loop ends only when no descendant
/// is left.
void end_orphans() {
  for (pid_t ended = 0; ended >= 0; ended = waitpid(-1, nullptr, WNOHANG)) {
    if (ended != 0 || waitpid(-1, nullptr, WNOHANG) != 0) continue;
    for_each_process(
        [](const ProcessFacts& process, void* /*context*/) {
          if (process.parent == getpid()) kill(process.id, SIGKILL);
        },
        nullptr);
    const timespec pause{0, 100'000};
    nanosleep(&pause, nullptr);
  }
}

[[noreturn]] void supervise(const Launch& launch, Image& image, int line) {
  setsid();
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
  // Each is first moved out of the way, since it may have the number that another is to get.
  std::array<int, kLine + 1> kept{launch.streams[0], launch.streams[1], launch.streams[2],
                                  launch.extra_descriptor, line};
  for (int& descriptor : kept) descriptor = fcntl(descriptor, F_DUPFD, kLine + 1);
  for (int place = 0; place <= kLine; ++place) {
    if (dup2(kept[place], place) < 0) close(place);
  }
  closefrom(kLine + 1);
  fcntl(kLine, F_SETFD, FD_CLOEXEC);

  Exit exit;
  std::array<int, 2> errors{};
  const pid_t command = pipe2(errors.data(), O_CLOEXEC) == 0 ? _Fork() : -1;
  if (command == 0) become_command(launch, image, errors[1]);
  if (command < 0) {
    exit.start.error = errno;
  } else {
    close(errors[1]);
    std::ignore = read(errors[0], &exit.start, sizeof exit.start);
    wait_for_end(command);
    kill(-command, SIGKILL);
    kill(command, SIGKILL);
    waitpid(command, &exit.status, 0);
    end_orphans();
    getrusage(RUSAGE_CHILDREN, &exit.usage);
  }
  send(kLine, &exit, sizeof exit, MSG_NOSIGNAL);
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
  Image image{null_ended(launch.command), {}};
  if (launch.environment) image.environment = null_ended(*launch.environment);
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw std::system_error(last_error());
  }
  line_.reset(ends[0]);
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
  if (line_.get() < 0) return exit_;
  shutdown(line_.get(), SHUT_WR);
  kill(id_, SIGCONT);
  Exit exit;
  ssize_t count = 0;
  do count = recv(line_.get(), &exit, sizeof exit, MSG_WAITALL);
  while (count < 0 && errno == EINTR);
  if (count == sizeof exit) exit_ = exit;
  line_.reset();
  while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) continue;
  return exit_;
}

}  // namespace settle::os
