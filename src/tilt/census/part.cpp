// Solves the layouts of one part, and adds up their weighted counts.
#include "tilt/census/part.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <vector>

namespace settle::tilt {
namespace {

/// Counts positions by their numbers of boxes and their presses. The ways to colour the boxes are
/// multiplied in only at the end, so that until then the counts fit in machine words.
class PartTallies {
 public:
  void add(const LayoutSolver::Tally& tally, std::size_t weight) {
    std::vector<std::uint64_t>& histogram = histograms_[tally.sinking * kBoxCounts + tally.kept];
    const std::size_t bin = bin_of(tally.presses);
    if (bin >= histogram.size()) histogram.resize(bin + 1);
    histogram[bin] += tally.positions * weight;
  }

  void add_to(PartCounts& counts, const CensusFamily& family) const {
    for (std::size_t index = 0; index < histograms_.size(); ++index) {
      const std::vector<std::uint64_t>& histogram = histograms_[index];
      if (histogram.empty()) continue;

      const BigInt ways = family.ways_to_colour(index / kBoxCounts, index % kBoxCounts);
      for (std::size_t bin = 0; bin < histogram.size(); ++bin) {
        if (histogram[bin] == 0) continue;
        BigInt& count = counts[presses_of(bin)].count;
        count = count + ways * histogram[bin];
      }
    }
  }

 private:
  static constexpr std::size_t kBoxCounts = CensusFamily::kMostBoxes + 1;

  /// kNever takes the first bin, so that a histogram is only as long as its longest game.
  static std::size_t bin_of(LayoutSolver::Presses presses) {
    return presses == LayoutSolver::kNever ? 0 : presses + 1U;
  }
  static std::size_t presses_of(std::size_t bin) {
    return bin == 0 ? LayoutSolver::kNever : bin - 1;
  }

  /// By the number of boxes to sink, and then by the number to keep.
  std::array<std::vector<std::uint64_t>, kBoxCounts * kBoxCounts> histograms_;
};

}  // namespace

std::size_t number_of_parts(const CensusFamily& family) {
  // The numbers are prime, so that no pattern in the layouts' numbers makes the parts unequal.
  constexpr double kMostWorkInPart = 2e8;
  std::uint64_t parts = 65521;
  for (const std::uint64_t fewer : {8191, 1021, 127}) {
    if (family.extent().work <= kMostWorkInPart * static_cast<double>(fewer)) parts = fewer;
  }
  return static_cast<std::size_t>(std::clamp<std::uint64_t>(family.layouts(), 1, parts));
}

PartCounts solve_part(const CensusFamily& family, std::size_t part, std::size_t parts,
                      LayoutSolver& solver, const std::function<void()>& before_layout) {
  assert(part < parts);
  PartCounts counts;
  PartTallies tallies;
  std::vector<bool> has_example(LayoutSolver::kNever + 1);

  for (std::uint64_t number = part; number < family.layouts(); number += parts) {
    before_layout();
    const WeightedLayout weighted = family.layout(number);
    if (weighted.weight == 0) continue;

    solver.solve(weighted.layout);
    std::vector<LayoutSolver::Presses> first_seen;
    solver.count([&](const LayoutSolver::Tally& tally) {
      tallies.add(tally, weighted.weight);
      if (has_example[tally.presses]) return;
      has_example[tally.presses] = true;
      first_seen.push_back(tally.presses);
    });
    if (first_seen.empty()) continue;

    solver.find_examples(first_seen, [&](LayoutSolver::Presses presses, BoxBits boxes) {
      counts[presses] = {.layout = number, .board = family.spell(weighted.layout, boxes)};
    });
  }

  tallies.add_to(counts, family);
  return counts;
}

void add_part(PartCounts& total, const PartCounts& part) {
  for (const auto& [presses, row] : part) {
    PartRow& sum = total[presses];
    sum.count = sum.count + row.count;
    if (row.layout < sum.layout) {
      sum.layout = row.layout;
      sum.board = row.board;
    }
  }
}

}  // namespace settle::tilt
