// `minimals`: the fewest solutions that cover every solvable queue, which is a minimum set cover.
#include <memory>
#include <utility>

#include "pc/answers/listing.hpp"
#include "pc/set_cover/set_cover.hpp"

namespace settle::pc {

Minimals minimals(const Question& question) {
  search::BudgetTracker tracker(question.budget);
  const Listing listing = list_solutions(clear_job(question, tracker));

  tracker.set_known("the cover is not proved smallest");
  SetCover cover = minimum_cover(listing.covered, tracker);

  Solutions::Data chosen{.drawing = listing.data.drawing};
  for (const std::uint32_t row : cover.rows) {
    chosen.solutions.push_back(listing.data.solutions[row]);
  }
  return {.solutions = Solutions(std::make_shared<const Solutions::Data>(std::move(chosen))),
          .lower_bound = cover.lower_bound,
          .chance = listing.chance,
          .stopped = std::move(cover.stopped)};
}

}  // namespace settle::pc
