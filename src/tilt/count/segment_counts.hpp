// Segment counts: how many boxes each segment along one axis holds. They are all that a press along
// that axis remembers of a board, so the counting searches work on them instead of on boards.
//
//   .#+#.#   has the counts 1, 2 along its row
//   #.+##.   is what L makes of any board with those counts
#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/word.hpp"
#include "bits/bit_matrix.hpp"
#include "tilt/press/segments.hpp"

namespace settle::tilt {

/// One count for each segment, in the order of Segments::list.
using SegmentCounts = std::vector<std::size_t>;

/// The counts of a board whose boxes are the set bits. `segments` are those along `axis`.
inline SegmentCounts segment_counts_of(const bits::BitMatrix& boxes, const Segments& segments,
                                       Axis axis) {
  SegmentCounts counts;
  for (const Segment& segment : segments.list) {
    const std::size_t row = segment.first / boxes.columns();
    const std::size_t column = segment.first % boxes.columns();
    std::size_t count = 0;
    for (std::size_t i = 0; i < segment.length; ++i) {
      const bool has_box =
          axis == kHorizontal ? boxes.test(row, column + i) : boxes.test(row + i, column);
      count += has_box ? 1 : 0;
    }
    counts.push_back(count);
  }
  return counts;
}

/// Packs segment counts into a key. Each segment has a bit field wide enough for its length, and no
/// field is split between words. So adding two keys word by word adds their counts, as long as no
/// segment is overfilled.
class SegmentCountsCodec {
 public:
  explicit SegmentCountsCodec(const Segments& segments) {
    std::size_t bit = 0;
    for (const Segment& segment : segments.list) {
      const std::size_t width = bits::width_of(segment.length);
      const std::size_t left_in_word = 64 - bit % 64;
      if (width > left_in_word) bit += left_in_word;
      fields_.push_back({.word = static_cast<std::uint32_t>(bit / 64),
                         .shift = static_cast<std::uint8_t>(bit % 64),
                         .width = static_cast<std::uint8_t>(width)});
      bit += width;
    }
    key_words_ = std::max<std::size_t>(bits::words_for(bit), 1);
  }

  std::size_t key_words() const { return key_words_; }

  /// The count of one segment.
  std::size_t get(const bits::Word* key, std::size_t segment) const {
    const Field field = fields_[segment];
    return static_cast<std::size_t>(key[field.word] >> field.shift & field.mask());
  }
  void add_box(bits::Word* key, std::size_t segment) const {
    assert(get(key, segment) < fields_[segment].mask());
    key[fields_[segment].word] += bits::Word{1} << fields_[segment].shift;
  }
  void remove_box(bits::Word* key, std::size_t segment) const {
    assert(get(key, segment) > 0);
    key[fields_[segment].word] -= bits::Word{1} << fields_[segment].shift;
  }

  std::vector<bits::Word> encode(const SegmentCounts& counts) const {
    assert(counts.size() == fields_.size());
    std::vector<bits::Word> key(key_words_);
    for (std::size_t i = 0; i < fields_.size(); ++i) {
      assert(counts[i] <= fields_[i].mask());
      key[fields_[i].word] |= bits::Word{counts[i]} << fields_[i].shift;
    }
    return key;
  }

  SegmentCounts decode(const bits::Word* key) const {
    SegmentCounts counts(fields_.size());
    for (std::size_t i = 0; i < fields_.size(); ++i) counts[i] = get(key, i);
    return counts;
  }

 private:
  struct Field {
    std::uint32_t word;
    std::uint8_t shift;
    std::uint8_t width;

    bits::Word mask() const { return (bits::Word{1} << width) - 1; }
  };

  std::vector<Field> fields_;
  std::size_t key_words_;
};

}  // namespace settle::tilt
