#include "support/console.hpp"

#include <array>
#include <charconv>
#include <system_error>
#include <utility>

#include "base/format.hpp"
#include "os/streams.hpp"

namespace settle::cli {
namespace {

constexpr std::size_t kBufferBytes = 1 << 16;

std::string rounded(double number) {
  if (number >= 1e9) return formatted("{:.1f}G", number / 1e9);
  if (number >= 1e6) return formatted("{:.1f}M", number / 1e6);
  return number >= 1e4 ? formatted("{:.0f}k", number / 1e3) : formatted("{:.0f}", number);
}

void write_answer(std::string_view text) {
  if (const std::error_code error = os::write_all(os::Stream::kOutput, text)) {
    throw std::system_error(error, "cannot write the answer");
  }
}

}  // namespace

void Console::write(std::string_view text) {
  if (muted_) return;
  if (pending_.size() + text.size() > kBufferBytes) flush();
  if (text.size() > kBufferBytes) return write_answer(text);
  pending_ += text;
}

void Console::write_line(std::string_view text) {
  write(text);
  if (!muted_) pending_ += '\n';
}

void Console::write_line(std::uint64_t number) {
  std::array<char, 20> digits{};
  write_line(
      {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr});
}

void Console::flush() {
  clear_progress();
  write_answer(std::exchange(pending_, {}));
}

/// The answer so far goes first, so that on a terminal the two read in order.
void Console::tell(const std::string& line) {
  flush();
  os::write_all(os::Stream::kErrors, line + '\n');
}

void Console::note(std::string_view remark) {
  if (std::exchange(last_note_, remark) != remark) tell("settle: note: " + std::string(remark));
}
void Console::error(std::string_view message) { tell(std::string(message)); }

void Console::fail(std::string_view message) {
  has_failed_ = true;
  error(message);
}

void Console::progress(std::string_view line) {
  if (!os::is_terminal(os::Stream::kErrors)) return;
  os::write_all(os::Stream::kErrors, formatted("\r{}\x1b[K", line));
  progress_shown_ = true;
}

void Console::progress(const Progress& state) {
  const auto states = static_cast<double>(state.states);
  if (state.fraction > 0) {
    const auto left =
        static_cast<std::uint64_t>(state.seconds * (1 - state.fraction) / state.fraction);
    return progress(formatted("{:.1f}%, about {}:{:02}:{:02} left, {} MB", 100 * state.fraction,
                              left / 3600, left / 60 % 60, left % 60, state.bytes >> 20));
  }
  progress(formatted("depth {}, {} states, {} a second, {} MB", state.depth, rounded(states),
                     rounded(states / state.seconds), state.bytes >> 20));
}

void Console::clear_progress() {
  if (std::exchange(progress_shown_, false)) os::write_all(os::Stream::kErrors, "\r\x1b[K");
}

TextStyle Console::style() {
  TextStyle style;
  if (!os::is_terminal(os::Stream::kOutput)) return style;
  style.colour = os::environment("NO_COLOR").empty();
  style.width = os::terminal_width(os::Stream::kOutput).value_or(style.width);
  return style;
}

}  // namespace settle::cli
