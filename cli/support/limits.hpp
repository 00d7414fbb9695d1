// --max-memory, --timeout, --threads and Ctrl-C.
#pragma once

#include <settle/budget.hpp>
#include <vector>

#include "output/console.hpp"
#include "support/arguments.hpp"

namespace settle::cli {

/// --max-memory and --timeout, which every search takes.
std::vector<Option> limit_flags();

/// The budget that is left now, so call it just before the search. What no flag sets is as `usual`.
Budget budget_of(const Arguments& arguments, Console& console, Budget usual = {});

/// A search keeps to its own budget. This binds the rest of the process too, such as the reading of
/// the input and the printing of the answer.
void hold_process_to_budget(const Arguments& arguments, Console& console);

}  // namespace settle::cli
