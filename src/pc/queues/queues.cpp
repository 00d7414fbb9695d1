#include "pc/queues/queues.hpp"

#include <map>
#include <set>
#include <tuple>
#include <unordered_map>

namespace settle::pc {

/// The subset construction: a node is the set of places in the pattern's branches that one start
/// can have led to.
class Queues::Builder {
 public:
  Builder(Queues& queues, const Pattern& pattern, search::BudgetTracker& tracker)
      : queues_(queues), pattern_(pattern), tracker_(tracker) {}

  void build() {
    Cursors start;
    for (std::size_t branch = 0; branch < pattern_.branches.size(); ++branch) {
      start.emplace_back(branch, 0, 0);
    }
    queues_.size_ = node_of(start, 0).count;
  }

 private:
  /// A branch, one of its elements, and the pieces that this has given so far.
  using Cursor = std::tuple<std::size_t, std::size_t, Word>;
  using Cursors = std::vector<Cursor>;

  struct Node {
    std::uint32_t id;
    std::uint64_t count;
  };

  Cursors after(const Cursors& cursors, Word piece) const {
    Cursors next;
    for (const auto& [branch, place, given] : cursors) {
      const Element& element = pattern_.branches[branch][place];
      if ((element.pieces & ~given & piece) == 0) continue;
      const bool is_last = bits::count_ones(given) + 1 == element.count;
      next.push_back(is_last ? Cursor{branch, place + 1, 0} : Cursor{branch, place, given | piece});
    }
    return next;
  }

  Node node_of(Cursors cursors, std::size_t depth) {
    if (depth == queues_.length_) cursors.clear();
    if (const auto known = nodes_.find(cursors); known != nodes_.end()) return known->second;
    tracker_.tick(64);
    std::vector<Branch> branches;
    std::uint64_t count = cursors.empty() ? 1 : 0;
    bits::for_each_one(&pattern_.pieces, 1, [&](std::size_t piece) {
      Cursors next = after(cursors, Word{1} << piece);
      if (next.empty()) return;
      const Node child = node_of(std::move(next), depth + 1);
      branches.push_back({static_cast<std::uint32_t>(piece), child.id, count, child.count});
      count += child.count;
      if (count > kMaxQueues) {
        throw InputError("the pattern is past the limit of 4,294,967,296 queues");
      }
    });
    tracker_.charge(128 + sizeof(Cursor) * cursors.size() + 2 * sizeof(Branch) * branches.size());
    queues_.branches_.insert(queues_.branches_.end(), branches.begin(), branches.end());
    queues_.ends_.push_back(queues_.branches_.size());
    return nodes_[std::move(cursors)] = {queues_.root(), count};
  }

  Queues& queues_;
  const Pattern& pattern_;
  search::BudgetTracker& tracker_;
  std::map<Cursors, Node> nodes_;
};

Queues::Queues(const Pattern& pattern, std::size_t length, search::BudgetTracker& tracker)
    : length_(std::min(length, pattern.length)) {
  Builder(*this, pattern, tracker).build();
}

Queue Queues::at(std::uint64_t number) const {
  Queue queue;
  for (std::uint32_t node = root(); queue.size() < length_;) {
    const Branch* branch = branches(node).data();
    while (number >= branch->offset + branch->count) ++branch;
    number -= branch->offset;
    queue.push_back(static_cast<std::uint8_t>(branch->piece));
    node = branch->node;
  }
  return queue;
}

Supplies::Supplies(const Queues& queues, std::size_t length, std::size_t pieces,
                   search::BudgetTracker& tracker)
    : pieces_(pieces) {
  // A collection is a count for each piece.
  const std::string nothing(pieces, '\0');
  std::set<std::pair<std::uint32_t, std::string>> layer{{queues.root(), nothing}};
  for (std::size_t depth = 0; depth < length; ++depth) {
    decltype(layer) next;
    const search::Charge room(tracker, layer.size() * pieces * 32);
    for (const auto& [node, counts] : layer) {
      tracker.tick(64);
      for (const Queues::Branch& branch : queues.branches(node)) {
        std::string more = counts;
        ++more[branch.piece];
        next.emplace(branch.node, std::move(more));
      }
    }
    layer = std::move(next);
  }

  std::unordered_map<std::string, std::uint32_t> ids;
  std::vector<std::string> collections;
  const auto id_of = [&](const std::string& counts) {
    const auto [entry, is_new] =
        ids.emplace(counts, static_cast<std::uint32_t>(collections.size()));
    if (is_new) {
      tracker.charge(128 + 10 * pieces);
      collections.push_back(counts);
      next_.resize(next_.size() + pieces, kNone);
    }
    return entry->second;
  };
  id_of(nothing);
  for (const auto& whole : layer) id_of(whole.second);
  for (std::uint32_t state = 0; state < collections.size(); ++state) {
    tracker.tick(64);
    for (std::size_t piece = 0; piece < pieces; ++piece) {
      std::string fewer = collections[state];
      if (fewer[piece]-- == 0) continue;
      const std::uint32_t before = id_of(fewer);
      next_[before * pieces + piece] = state;
    }
  }
}

}  // namespace settle::pc
