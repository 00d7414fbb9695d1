#include "tilt/count/press_map.hpp"

#include <algorithm>

#include "search/expander.hpp"

namespace settle::tilt {

using bits::Word;

CountDiagram reduced(const Layers& layers, search::TrackedVector<Node> ends,
                     const Segments& segments, std::span<const std::size_t> order) {
  search::BudgetTracker& tracker = ends.get_allocator().tracker();
  CountDiagram diagram{{order.begin(), order.end()}, {}};
  for (const std::size_t segment : order) {
    diagram.levels.emplace_back(segments.list[segment].length + 1, tracker);
  }
  for (std::size_t level = order.size(); level-- > 0;) {
    tracker.check();
    NodeTable& table = diagram.levels[level];
    search::TrackedVector<Node> merged(1, 0, tracker);
    for (std::size_t first = 0; first < layers[level].size(); first += table.arity()) {
      merged.push_back(
          table.add([&](std::size_t count) { return ends[layers[level][first + count]]; }));
    }
    ends = std::move(merged);
  }
  diagram.root = ends.back();
  return diagram;
}

PressMap::PressMap(const SegmentsByAxis& segments, Press press, std::span<const std::size_t> order,
                   std::size_t boxes, search::BudgetTracker& tracker)
    : segments_(segments[axis_of(press)]),
      codec_(segments_),
      order_(order),
      words_(SegmentCountsCodec(segments[across(axis_of(press))]).key_words()),
      sums_(tracker, {words_, 1}, 1) {
  const Segments& others = segments[across(axis_of(press))];
  const SegmentCountsCodec cross_codec(others);
  const auto other_by_cell = others.index_by_cell();
  for (const Segment& segment : segments_.list) {
    std::vector<Word> sum(words_);
    std::vector<Word>& shares = shares_.emplace_back(sum);
    for (std::size_t box = 0; box < segment.length; ++box) {
      cross_codec.add_box(sum.data(),
                          other_by_cell[segments_.cell(
                              segment, toward_first(press) ? box : segment.length - 1 - box)]);
      shares.insert(shares.end(), sum.begin(), sum.end());
    }
    cells_left_ += segment.length;
  }
  sums_.insert(share(0, 0)).record[words_] = boxes;
}

bool PressMap::grow(std::size_t most_edges) {
  while (layers_.size() < order_.size()) {
    const std::size_t edges = sums_.size() * (segments_.list[order_[layers_.size()]].length + 1);
    if (edges_ + edges > most_edges) return false;
    edges_ += edges;
    add_layer();
  }
  return true;
}

void PressMap::add_layer() {
  constexpr std::size_t kBatch = 256;
  search::BudgetTracker& tracker = sums_.tracker();
  const std::size_t segment = order_[layers_.size()];
  const std::size_t length = segments_.list[segment].length;
  cells_left_ -= length;
  const search::StateTable& sums = sums_.shard(0);
  search::StateSet next(tracker, sums_.shape(), 1);
  search::TrackedVector<Node>& children =
      layers_.emplace_back(sums.size() * (length + 1), 0, tracker);
  // An entry is a hash, a record, and the place of its edge.
  std::vector<Word> entries(kBatch * (length + 1) * (words_ + 3));
  for (std::size_t first = 0; first < sums.size(); first += kBatch) {
    tracker.check();
    Word* entry = entries.data();
    for (std::size_t node = first; node < std::min(first + kBatch, sums.size()); ++node) {
      const Word* const sum = sums.record(node);
      const auto boxes = static_cast<std::size_t>(sum[words_]);
      for (std::size_t count = boxes - std::min(boxes, cells_left_);
           count <= std::min(boxes, length); ++count, entry += words_ + 3) {
        for (std::size_t i = 0; i < words_; ++i) entry[1 + i] = sum[i] + share(segment, count)[i];
        entry[0] = search::hash_words(entry + 1, words_);
        entry[1 + words_] = boxes - count;
        entry[2 + words_] = node * (length + 1) + count;
      }
    }
    search::visit_with_prefetch(
        {entries.data(), entry}, words_ + 3, next.shard(0), [&](Word hash, const Word* record) {
          const search::StateTable::Entry child = next.shard(0).insert(record, hash);
          child.record[words_] = record[words_];
          children[static_cast<std::size_t>(record[words_ + 1])] =
              static_cast<Node>(child.index + 1);
        });
  }
  tracker.add_states(next.size());
  sums_ = std::move(next);
}

std::size_t PressMap::image_of(const Word* counts, Word* scratch) const {
  for (std::size_t i = 0; i < words_; ++i) {
    Word sum = 0;
    for (std::size_t segment = 0; segment < shares_.size(); ++segment) {
      sum += share(segment, codec_.get(counts, segment))[i];
    }
    scratch[i] = sum;
  }
  return images().find(scratch, search::hash_words(scratch, words_)).value();
}

}  // namespace settle::tilt
