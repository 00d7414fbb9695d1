// The questions that need every solution.
#include "base/format.hpp"
#include "base/quote.hpp"
#include "pc/answers/drawing.hpp"
#include "pc/search/orders.hpp"
#include "pc/search/tilings.hpp"
#include "pc/set_cover/set_cover.hpp"

namespace settle::pc {
namespace {

/// The solutions, most covering first, each with a row of the queues that it covers.
struct Listing {
  Solutions::Data data;
  BitTable covers;
  Chance chance;
};

struct Found {
  std::vector<Tile> tiles;
  std::uint64_t covers;
  std::vector<Word> queues;
};

std::uint64_t count_queues(const std::vector<Word>& queues) {
  std::uint64_t count = 0;
  for (const Word word : queues) count += bits::count_ones(word);
  return count;
}

std::vector<Found> find_all(const Job& job, std::size_t bytes_each) {
  struct Worker {
    OrderFinder finder;
    std::vector<Word> queues{};
    std::vector<Found> found{};
  };
  std::vector<Worker> workers(job.tracker.pool().size(), {OrderFinder(job)});
  Tilings(job).for_each([&](std::span<const Tile> tiles, std::size_t index) {
    Worker& worker = workers[index];
    worker.finder.cover(
        tiles, nullptr, [&](std::uint64_t first, std::uint64_t count, std::size_t /*save*/) {
          if (worker.queues.empty()) {
            job.tracker.charge(bytes_each),
                worker.queues.resize(static_cast<std::size_t>((job.queues.size() + 63) / 64));
          }
          for (std::uint64_t number = first; number < first + count; ++number) {
            bits::set_bit(worker.queues.data(), static_cast<std::size_t>(number));
          }
        });
    if (!worker.queues.empty()) {
      worker.found.push_back({{tiles.begin(), tiles.end()},
                              count_queues(worker.queues),
                              std::exchange(worker.queues, {})});
    }
    return true;
  });
  std::vector<Found> all;
  for (Worker& worker : workers) {
    std::move(worker.found.begin(), worker.found.end(), std::back_inserter(all));
  }
  std::sort(all.begin(), all.end(), [](const Found& left, const Found& right) {
    return left.covers != right.covers
               ? left.covers > right.covers
               : std::lexicographical_compare(left.tiles.begin(), left.tiles.end(),
                                              right.tiles.begin(), right.tiles.end());
  });
  return all;
}

Listing list_solutions(const Job& job) {
  job.tracker.set_known("not every solution was found");
  const auto total = static_cast<std::size_t>(job.queues.size());
  std::vector<Found> all = find_all(job, total / 8 + 128 + job.queues.length() * sizeof(Tile));
  Listing listing{{Drawing(job)}, BitTable(all.size(), total, job.tracker), {}};
  std::vector<Word> solved(listing.covers.words());
  for (std::size_t index = 0; index < all.size(); ++index) {
    for (std::size_t word = 0; word < solved.size(); ++word) {
      solved[word] |= listing.covers.row(index)[word] = all[index].queues[word];
    }
    listing.data.tiles_and_covers.emplace_back(std::move(all[index].tiles), all[index].covers);
  }
  job.tracker.refund(all.size() * (total / 8));
  listing.chance = {count_queues(solved), total};
  return listing;
}

}  // namespace

Paths path(const Question& question) {
  search::BudgetTracker tracker(question.budget);
  Listing listing = list_solutions(Job(resolved(question), tracker));
  tracker.set_known(formatted("there are {}, but they were not compared",
                              counted(listing.covers.rows(), "solution")));
  const std::size_t minimal = listing.covers.maximal_rows().size();
  return {Solutions(std::make_shared<const Solutions::Data>(std::move(listing.data))), minimal,
          listing.chance};
}

Minimals minimals(const Question& question) {
  search::BudgetTracker tracker(question.budget);
  Listing listing = list_solutions(Job(resolved(question), tracker));
  tracker.set_known("the cover is not proved smallest");
  SetCover cover = minimum_cover(listing.covers, tracker);
  Solutions::Data chosen{listing.data.drawing};
  for (const std::uint32_t row : cover.rows) {
    chosen.tiles_and_covers.push_back(listing.data.tiles_and_covers[row]);
  }
  return {Solutions(std::make_shared<const Solutions::Data>(std::move(chosen))), cover.lower_bound,
          listing.chance, std::move(cover.stopped)};
}

}  // namespace settle::pc
