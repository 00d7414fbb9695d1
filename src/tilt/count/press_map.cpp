// Builds a PressMap from the top, a segment at a time.
#include "tilt/count/press_map.hpp"

#include <algorithm>
#include <utility>

#include "search/expander.hpp"

namespace settle::tilt {

using bits::Word;

PressMap::PressMap(const SegmentsByAxis& segments, Press press, std::span<const std::size_t> order,
                   std::size_t boxes, search::BudgetTracker& tracker)
    : segments_(segments[axis_of(press)]),
      codec_(segments_),
      order_(order),
      image_words_(SegmentCountsCodec(segments[across(axis_of(press))]).key_words()),
      sums_(tracker, {.key_words = image_words_, .value_words = 1}, /*expected=*/1) {
  assert(order.size() == segments_.list.size());
  const Segments& others = segments[across(axis_of(press))];
  const SegmentCountsCodec cross_codec(others);
  const auto other_by_cell = others.index_by_cell();

  // Each further box of a segment settles one cell further from the end that the press moves it to.
  const std::vector<Word> no_boxes(image_words_);
  for (const Segment& segment : segments_.list) {
    std::vector<Word> sum = no_boxes;
    std::vector<Word>& terms = terms_.emplace_back(no_boxes);
    for (std::size_t box = 0; box < segment.length; ++box) {
      const std::size_t offset = toward_first(press) ? box : segment.length - 1 - box;
      cross_codec.add_box(sum.data(), other_by_cell[segments_.cell(segment, offset)]);
      terms.insert(terms.end(), sum.begin(), sum.end());
    }
    cells_left_ += segment.length;
  }

  Word* const root = sums_.insert(no_boxes.data()).record;
  root[image_words_] = boxes;
}

bool PressMap::grow(std::size_t most_edges) {
  while (!is_complete()) {
    const Segment& segment = segments_.list[order_[layers_.size()]];
    const std::size_t new_edges = sums_.size() * (segment.length + 1);
    if (edges_ + new_edges > most_edges) return false;

    edges_ += new_edges;
    add_layer();
  }
  return true;
}

void PressMap::add_layer() {
  search::BudgetTracker& tracker = sums_.tracker();
  const std::size_t segment = order_[layers_.size()];
  const std::size_t length = segments_.list[segment].length;
  const std::size_t arity = length + 1;
  cells_left_ -= length;

  const search::StateTable& sums = sums_.shard(0);
  search::StateSet next(tracker, sums_.shape(), /*expected=*/1);
  search::StateTable& next_sums = next.shard(0);
  search::TrackedVector<Node>& children =
      layers_.emplace_back(sums.size() * arity, kNoWin, tracker);

  // The edges of a batch of nodes are listed before they are looked up, so that the table can be
  // prefetched. An entry is a hash and then this record:
  //
  //   [ the new sum | the boxes still to place | the edge's index in `children` ]
  constexpr std::size_t kBatch = 256;
  const std::size_t words = image_words_;
  const std::size_t boxes_at = words;
  const std::size_t edge_at = words + 1;
  const std::size_t entry_words = words + 3;
  std::vector<Word> entries(kBatch * arity * entry_words);
  const auto link = [&](Word hash, const Word* record) {
    const search::StateTable::Entry child = next_sums.insert(record, hash);
    child.record[boxes_at] = record[boxes_at];
    children[static_cast<std::size_t>(record[edge_at])] = static_cast<Node>(child.index + 1);
  };

  for (std::size_t first = 0; first < sums.size(); first += kBatch) {
    tracker.check();
    Word* entry = entries.data();
    for (std::size_t node = first; node < std::min(first + kBatch, sums.size()); ++node) {
      const Word* const sum = sums.record(node);
      const auto boxes = static_cast<std::size_t>(sum[boxes_at]);
      // This segment must take the boxes that the later ones have no room for.
      const std::size_t least = boxes - std::min(boxes, cells_left_);
      const std::size_t most = std::min(boxes, length);
      for (std::size_t count = least; count <= most; ++count) {
        Word* const record = entry + 1;
        const Word* const added = term(segment, count);
        for (std::size_t i = 0; i < words; ++i) record[i] = sum[i] + added[i];
        entry[0] = search::hash_words(record, words);
        record[boxes_at] = boxes - count;
        record[edge_at] = node * arity + count;
        entry += entry_words;
      }
    }
    search::visit_with_prefetch({entries.data(), entry}, entry_words, next_sums, link);
  }

  tracker.add_states(next.size());
  sums_ = std::move(next);
}

std::size_t PressMap::image_of(const Word* counts, Word* scratch) const {
  for (std::size_t i = 0; i < image_words_; ++i) {
    Word sum = 0;
    for (std::size_t segment = 0; segment < terms_.size(); ++segment) {
      sum += term(segment, codec_.get(counts, segment))[i];
    }
    scratch[i] = sum;
  }
  return images().find(scratch, search::hash_words(scratch, image_words_)).value();
}

}  // namespace settle::tilt
