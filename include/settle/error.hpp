#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>

namespace settle {

/// A spot in some text. Lines and columns count from 1; 0 means that there is none to name.
struct Place {
  std::string source{};
  std::uint64_t line = 0;
  std::uint64_t column = 0;
  /// The text around the spot, with control bytes escaped.
  std::string excerpt{};
  /// How many characters of the excerpt come before the spot.
  std::size_t caret = 0;
};

/// Input or arguments that are malformed, contradictory or past a limit. `what()` reads like a compiler's error.
class InputError : public std::runtime_error {
 public:
  explicit InputError(std::string cause, std::string mend = {}, Place place = {});

  const std::string& cause() const { return cause_; }
  /// What to do about it; may be empty.
  const std::string& mend() const { return mend_; }
  const Place& place() const { return place_; }

 private:
  std::string cause_;
  std::string mend_;
  Place place_;
};

/// kExhausted: a request was shown to be impossible before any budget ran out.
enum class StopReason { kMemory, kTime, kCancelled, kExhausted };

/// A search that ended before its answer. `what()` gives the reason and what is known so far.
class SearchStopped : public std::runtime_error {
 public:
  SearchStopped(StopReason reason, const std::string& message) : std::runtime_error(message), reason_(reason) {}

  StopReason reason() const { return reason_; }

 private:
  StopReason reason_;
};

}  // namespace settle
