// `path`: every solution, and how many of them solution-finder would call minimal.
#include <memory>
#include <utility>

#include "base/format.hpp"
#include "base/quote.hpp"
#include "pc/answers/listing.hpp"

namespace settle::pc {

Paths path(const Question& question) {
  search::BudgetTracker tracker(question.budget);
  Listing listing = list_solutions(clear_job(question, tracker));

  tracker.set_known(formatted("there are {}, but they were not compared",
                              counted(listing.covered.rows(), "solution")));
  const std::size_t minimal = listing.covered.maximal_rows().size();

  return {.solutions = Solutions(std::make_shared<const Solutions::Data>(std::move(listing.data))),
          .minimal = minimal,
          .chance = listing.chance};
}

}  // namespace settle::pc
