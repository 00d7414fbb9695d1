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

/// Input or arguments that are malformed, contradictory or past a limit. `what()` reads like a
/// compiler's error.
class InputError : public std::runtime_error {
 public:
  explicit InputError(std::string cause, std::string mend = {}, Place place = {},
                      Diagnosis diagnosis = {});

  const std::string& cause() const { return cause_; }
  /// What to change in the input; may be empty.
  const std::string& mend() const { return mend_; }
  const Place& place() const { return place_; }
  const Diagnosis& diagnosis() const { return diagnosis_; }

 private:
  std::string cause_;
  std::string mend_;
  Place place_;
  Diagnosis diagnosis_;
};

/// The refusal to play a piece whose shape is only a guess.
InputError stand_in_error(const std::string& piece, Place place = {});

/// kExhausted: a request was shown to be impossible before any budget ran out.
enum class StopReason { kMemory, kTime, kCancelled, kExhausted };

/// What a search had found when it stopped.
struct PartialResult {
  Progress progress{};
  /// How far it was complete: the presses within which a tilt puzzle has no solution, or to which
  /// starts were traced back; the loops of a group without a repeat; the blocks that a drop count
  /// had placed.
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
