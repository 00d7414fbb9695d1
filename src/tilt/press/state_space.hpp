// The states of one puzzle as short keys, and presses on many keys at once.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "base/word.hpp"
#include "search/budget_tracker.hpp"
#include "tilt/press/segments.hpp"

namespace settle::tilt {

using bits::Word;

/// For each cell of the board: 0, or the kind of its box, from 1. Boxes of one kind are not told
/// apart.
using Kinds = std::vector<std::uint8_t>;

/// In the kinds of a goal: any box, or none.
inline constexpr std::uint8_t kAnyKind = 255;

struct Layout {
  SegmentsByAxis segments;
  /// The most boxes that a state has.
  std::size_t boxes = 0;
  /// Enough bits for the highest kind.
  std::size_t kind_bits = 0;
  /// Sinking a box whose kind has one of these bits loses the puzzle.
  std::size_t protected_bits = 0;
};

enum class Fate : std::uint8_t { kNoneSank, kSomeSank, kLost };

/// The empty board's key is all zeros. A space keeps scratch memory, so each thread needs its own.
class StateSpace {
 public:
  StateSpace(const StateSpace&) = delete;
  StateSpace& operator=(const StateSpace&) = delete;
  virtual ~StateSpace() = default;

  std::size_t key_words() const { return key_words_; }
  virtual std::vector<Word> encode(const Kinds& kinds) const = 0;
  virtual Kinds decode(const Word* key) const = 0;
  /// Whether a box of an odd kind is left.
  virtual bool has_odd_kind(const Word* key) const = 0;

  /// A test of whether a key has these kinds, of which some may be kAnyKind. The space must outlive
  /// it; it suits any thread.
  virtual std::function<bool(const Word*)> matcher(const Kinds& pattern) const = 0;

  /// Calls `visit(index, to_first, key, fate)` for both presses along `axis` on each of `keys`, in
  /// order.
  template <class Visit>
  void press_both_ways(Axis axis, std::span<const Word* const> keys, const Visit& visit) {
    for (std::size_t first = 0; first < keys.size(); first += batch_size_) {
      const std::size_t count = std::min(batch_size_, keys.size() - first);
      press_batch(axis, keys.subspan(first, count), results_.data(), fates_.data());
      for (std::size_t i = 0; i < 2 * count; ++i) {
        visit(first + i / 2, i % 2 == 0, &results_[i * key_words_], fates_[i]);
      }
    }
  }

 protected:
  StateSpace(std::size_t key_words, std::size_t batch_size, search::BudgetTracker& tracker)
      : key_words_(key_words),
        batch_size_(batch_size),
        results_(2 * batch_size * key_words, tracker),
        fates_(2 * batch_size) {}

  /// Writes two results for each key: toward the first row or column, then away from it.
  virtual void press_batch(Axis axis, std::span<const Word* const> keys, Word* results,
                           Fate* fates) = 0;

 private:
  std::size_t key_words_;
  std::size_t batch_size_;
  search::TrackedVector<Word> results_;
  std::vector<Fate> fates_;
};

/// A key has a few bits for each open cell, and hundreds of states are pressed at once.
std::unique_ptr<StateSpace> make_dense_space(const Layout& layout, search::BudgetTracker& tracker);
/// A key lists the boxes, and the cost does not depend on the size of the board.
std::unique_ptr<StateSpace> make_sparse_space(const Layout& layout, search::BudgetTracker& tracker);
/// Whichever suits the layout, which must outlive it. The choice is the same on every processor.
std::unique_ptr<StateSpace> make_space(const Layout& layout, search::BudgetTracker& tracker);

}  // namespace settle::tilt
