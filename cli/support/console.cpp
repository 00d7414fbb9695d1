#include "support/console.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstdlib>
#include <system_error>
#include <utility>

#include "base/format.hpp"

namespace settle::cli {
namespace {

constexpr std::size_t kBufferBytes = 1 << 16;

std::atomic<bool> interrupted = false;

bool is_terminal(int descriptor) {
  const char* terminal = std::getenv("TERM");
  return isatty(descriptor) != 0 && (terminal == nullptr || std::string_view(terminal) != "dumb");
}

std::string rounded(double number) {
  if (number >= 1e9) return formatted("{:.1f}G", number / 1e9);
  if (number >= 1e6) return formatted("{:.1f}M", number / 1e6);
  return number >= 1e4 ? formatted("{:.0f}k", number / 1e3) : formatted("{:.0f}", number);
}

void write_answer(std::string_view text) {
  if (!write_all(STDOUT_FILENO, text))
    throw std::system_error(errno, std::generic_category(), "cannot write the answer");
}

}  // namespace

bool write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t count = ::write(descriptor, text.data(), text.size());
    if (count >= 0) {
      text.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno == EAGAIN) {
      pollfd writable{descriptor, POLLOUT, 0};
      poll(&writable, 1, -1);
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

void Console::write(std::string_view text) {
  if (pending_.size() + text.size() > kBufferBytes) flush();
  if (text.size() > kBufferBytes) return write_answer(text);
  pending_ += text;
}

void Console::write_line(std::string_view text) {
  write(text);
  pending_ += '\n';
}

void Console::write_line(std::uint64_t number) {
  std::array<char, 20> digits{};
  write_line({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr});
}

void Console::flush() {
  clear_progress();
  write_answer(std::exchange(pending_, {}));
}

/// The answer so far goes first, so that on a terminal the two read in order.
void Console::tell(const std::string& line) {
  flush();
  write_all(STDERR_FILENO, line + '\n');
}

void Console::note(std::string_view remark) { tell("settle: note: " + std::string(remark)); }
void Console::error(std::string_view message) { tell(std::string(message)); }

void Console::report_stop(const SearchStopped& stopped) {
  std::string message = "settle: " + std::string(stopped.what());
  if (stopped.reason() == StopReason::kTime) message += "\n  help: allow more with --timeout SECONDS";
  if (stopped.reason() == StopReason::kMemory)
    message += "\n  help: --max-memory sets how much it may take, up to what is free";
  tell(message);
}

void Console::progress(std::string_view line) {
  if (!is_terminal(STDERR_FILENO)) return;
  write_all(STDERR_FILENO, formatted("\r{}\x1b[K", line));
  progress_shown_ = true;
}

void Console::progress(const Progress& state) {
  const auto states = static_cast<double>(state.states);
  progress(formatted("depth {}, {} states, {} a second, {} MB", state.depth, rounded(states),
                     rounded(states / state.seconds), state.bytes >> 20));
}

void Console::clear_progress() {
  if (std::exchange(progress_shown_, false)) write_all(STDERR_FILENO, "\r\x1b[K");
}

TextStyle Console::style() {
  TextStyle style;
  if (!is_terminal(STDOUT_FILENO)) return style;
  const char* no_colour = std::getenv("NO_COLOR");
  style.colour = no_colour == nullptr || *no_colour == '\0';
  winsize window{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col != 0) style.width = window.ws_col;
  return style;
}

const std::atomic<bool>& interrupt_flag() {
  struct sigaction action {};
  action.sa_handler = [](int /*signal*/) { interrupted = true; };
  action.sa_flags = static_cast<int>(SA_RESETHAND);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction before {};
    sigaction(signal, &action, &before);
    // Under nohup, a hang-up must stay ignored.
    if (signal == SIGHUP && before.sa_handler == SIG_IGN) sigaction(signal, &before, nullptr);
  }
  return interrupted;
}

}  // namespace settle::cli
