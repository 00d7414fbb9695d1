// Lists the solutions of a job: the tilings that cover at least one queue.
#include "pc/answers/listing.hpp"

#include <algorithm>
#include <climits>
#include <iterator>
#include <stdexcept>
#include <utility>

#include "pc/search/covered_queues.hpp"
#include "pc/search/tilings.hpp"

namespace settle::pc {
namespace {

struct FoundSolution {
  CompactSolution solution;
  /// A bit for each queue, set if the solution covers it.
  std::vector<Word> queues;
};

std::uint64_t count_queues(const std::vector<Word>& queues) {
  std::uint64_t count = 0;
  for (const Word word : queues) count += bits::count_ones(word);
  return count;
}

std::size_t bytes_for_queues(const Job& job) {
  return static_cast<std::size_t>(job.queues.trie.size()) / CHAR_BIT;
}

bool is_listed_before(const FoundSolution& first, const FoundSolution& second) {
  const CompactSolution& one = first.solution;
  const CompactSolution& other = second.solution;
  if (one.covers != other.covers) return one.covers > other.covers;
  return std::lexicographical_compare(one.tiles.begin(), one.tiles.end(), other.tiles.begin(),
                                      other.tiles.end());
}

/// Keeps the solutions among the tilings that one thread visits.
class SolutionCollector {
 public:
  explicit SolutionCollector(const Job& job) : finder_(job), job_(job) {}

  void add_if_solution(std::span<const Tile> tiles) {
    finder_.find(tiles, nullptr, [this](QueueRange range, std::size_t /*save*/) { mark(range); });
    if (queues_.empty()) return;

    CompactSolution solution{.tiles = {tiles.begin(), tiles.end()},
                             .covers = count_queues(queues_)};
    found_.push_back({.solution = std::move(solution), .queues = std::move(queues_)});
    queues_.clear();
  }

  std::vector<FoundSolution>& found() { return found_; }

 private:
  void mark(QueueRange range) {
    // Most tilings cover nothing, so the bits are allocated only for the first queue.
    if (queues_.empty()) {
      constexpr std::size_t kOverheadBytes = 128;
      const Queues& trie = job_.queues.trie;
      job_.tracker.charge(bytes_for_queues(job_) + kOverheadBytes + trie.length() * sizeof(Tile));
      queues_.resize(static_cast<std::size_t>((trie.size() + kBitsInWord - 1) / kBitsInWord));
    }
    for (std::uint64_t number = range.first; number < range.first + range.count; ++number) {
      bits::set_bit(queues_.data(), static_cast<std::size_t>(number));
    }
  }

  CoveredQueueFinder finder_;
  const Job& job_;
  /// The queues that the present tiling covers, or empty if there are none so far.
  std::vector<Word> queues_;
  std::vector<FoundSolution> found_;
};

std::vector<FoundSolution> find_solutions(const Job& job) {
  std::vector<SolutionCollector> collectors(job.tracker.pool().size(), SolutionCollector(job));
  Tilings(job).for_each([&](std::span<const Tile> tiles, std::size_t worker) {
    collectors[worker].add_if_solution(tiles);
    return true;
  });

  std::vector<FoundSolution> all;
  for (SolutionCollector& collector : collectors) {
    std::move(collector.found().begin(), collector.found().end(), std::back_inserter(all));
  }
  std::sort(all.begin(), all.end(), is_listed_before);
  return all;
}

}  // namespace

Listing list_solutions(const Job& job) {
  job.tracker.set_known("not every solution was found");
  std::vector<FoundSolution> all = find_solutions(job);

  const auto total = static_cast<std::size_t>(job.queues.trie.size());
  Listing listing{.data = {.drawing = Drawing(job)},
                  .covered = BitTable(all.size(), total, job.tracker)};
  std::vector<Word> solved(listing.covered.words());
  for (std::size_t index = 0; index < all.size(); ++index) {
    const std::vector<Word>& queues = all[index].queues;
    std::copy(queues.begin(), queues.end(), listing.covered.row(index));
    for (std::size_t word = 0; word < solved.size(); ++word) solved[word] |= queues[word];
    listing.data.solutions.push_back(std::move(all[index].solution));
  }
  // The table has been charged for its copy of the bits, and the originals go with `all`.
  job.tracker.refund(all.size() * bytes_for_queues(job));

  listing.chance = {.solved = count_queues(solved), .total = total};
  return listing;
}

std::size_t Solutions::size() const { return data_ ? data_->solutions.size() : 0; }

Solution Solutions::at(std::size_t index) const {
  if (index >= size()) throw std::out_of_range("no such solution");
  const CompactSolution& solution = data_->solutions[index];
  return data_->drawing.solution_of(solution.tiles, solution.covers);
}

}  // namespace settle::pc
