#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "bits/bit_matrix.hpp"
#include "tilt/press/segments.hpp"

namespace settle::tilt {

/// How many boxes each segment along one axis holds. A press along that axis forgets everything
/// else:
///   .#+#.#   has the counts 1, 2 along its row
///   #.+##.   is what L makes of any board with those counts
using SegmentCounts = std::vector<std::size_t>;

inline SegmentCounts segment_counts_of(const bits::BitMatrix& boxes, const Segments& segments,
                                       Axis axis) {
  SegmentCounts counts;
  for (const Segment& segment : segments.list) {
    const std::size_t row = segment.first / boxes.columns();
    const std::size_t column = segment.first % boxes.columns();
    std::size_t count = 0;
    for (std::size_t i = 0; i < segment.length; ++i) {
      count +=
          (axis == kHorizontal ? boxes.test(row, column + i) : boxes.test(row + i, column)) ? 1 : 0;
    }
    counts.push_back(count);
  }
  return counts;
}

/// Packs segment counts into a key: a field for each segment, and no field split between words.
class SegmentCountsCodec {
 public:
  explicit SegmentCountsCodec(const Segments& segments) {
    std::size_t bit = 0;
    for (const Segment& segment : segments.list) {
      const std::size_t width = bits::width_of(segment.length);
      if (bit % 64 + width > 64) bit += 64 - bit % 64;
      fields_.push_back({static_cast<std::uint32_t>(bit / 64), static_cast<std::uint8_t>(bit % 64),
                         static_cast<std::uint8_t>(width)});
      bit += width;
    }
    key_words_ = std::max<std::size_t>(bits::words_for(bit), 1);
  }

  std::size_t key_words() const { return key_words_; }
  std::size_t get(const bits::Word* key, std::size_t segment) const {
    const Field field = fields_[segment];
    return static_cast<std::size_t>(key[field.word] >> field.shift &
                                    ((bits::Word{1} << field.width) - 1));
  }
  void add_box(bits::Word* key, std::size_t segment) const {
    key[fields_[segment].word] += bits::Word{1} << fields_[segment].shift;
  }
  void remove_box(bits::Word* key, std::size_t segment) const {
    key[fields_[segment].word] -= bits::Word{1} << fields_[segment].shift;
  }

  std::vector<bits::Word> encode(const SegmentCounts& counts) const {
    std::vector<bits::Word> key(key_words_);
    for (std::size_t i = 0; i < fields_.size(); ++i) {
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
  };
  std::vector<Field> fields_;
  std::size_t key_words_;
};

}  // namespace settle::tilt
