#pragma once

#include <optional>

#include "pc/set_cover/bit_table.hpp"

namespace settle::pc {

struct SetCover {
  /// Ascending.
  BitTable::Indexes rows;
  std::size_t lower_bound = 0;
  std::optional<SearchStopped> stopped{};
};

/// The fewest rows that together hold every column that any row does.
SetCover minimum_cover(const BitTable& table, search::BudgetTracker& tracker);

}  // namespace settle::pc
