// The two exceptions that the library throws: InputError for bad input, and SearchStopped for a
// search that ended before it had an answer.
#pragma once

#include <any>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "settle/budget.hpp"
#include "settle/diagnosis.hpp"

namespace settle {

/// A position in some text. Lines and columns count from 1, and are 0 where there is none to name.
struct Place {
  /// The name of the file or argument.
  std::string source{};
  std::uint64_t line = 0;
  std::uint64_t column = 0;
  /// The text around the position, with control bytes escaped.
  std::string excerpt{};
  /// How many characters of the excerpt come before the position.
  std::size_t caret = 0;
};

/// Input or arguments that are malformed, contradictory or past a limit. `what()` reads like a
/// compiler's error.
class InputError : public std::runtime_error {
 public:
  explicit InputError(std::string cause, std::string mend = {}, Place place = {},
                      Diagnosis diagnosis = {});

  /// What is wrong, without the place.
  const std::string& cause() const { return cause_; }
  /// What to change in the input. It may be empty.
  const std::string& mend() const { return mend_; }
  const Place& place() const { return place_; }
  const Diagnosis& diagnosis() const { return diagnosis_; }

 private:
  std::string cause_;
  std::string mend_;
  Place place_;
  Diagnosis diagnosis_;
};

/// The error for playing a stand-in, which is a piece whose real shape is not known.
InputError stand_in_error(const std::string& piece, Place place = {});

enum class StopReason {
  kMemory,
  kTime,
  kCancelled,
  /// The request was shown to be impossible before any budget ran out.
  kExhausted,
};

/// What a search had found when it stopped.
struct PartialResult {
  Progress progress{};
  /// How many steps the search had finished. What a step is depends on the search:
  /// - solving a tilt puzzle: no solution has this many presses or fewer;
  /// - counting starts: they were traced back through this many presses;
  /// - repeating a group of presses: this many loops gave no board twice;
  /// - counting drop games: this many blocks were placed.
  std::optional<std::uint64_t> completed{};
  /// The best answer so far, if the search has such a thing: for tilt::generate, a tilt::Puzzle.
  std::any best{};
};

/// A search that ended before its answer. `what()` gives the reason and what is known so far.
class SearchStopped : public std::runtime_error {
 public:
  SearchStopped(StopReason reason, const std::string& message, PartialResult partial = {})
      : std::runtime_error(message), reason_(reason), partial_(std::move(partial)) {}

  StopReason reason() const { return reason_; }
  const PartialResult& partial() const { return partial_; }
  /// Null unless the best answer so far is an `Answer`.
  template <class Answer>
  const Answer* best() const {
    return std::any_cast<Answer>(&partial_.best);
  }

 private:
  StopReason reason_;
  PartialResult partial_;
};

}  // namespace settle
