#pragma once

#include "pc/search/job.hpp"

namespace settle::pc {

/// Turns tiles into what users see.
struct Drawing {
  explicit Drawing(const Job& job) : set(job.set), columns(job.columns), given(job.given) {}

  bool has_fumens() const;
  std::vector<std::string> board_of(const Stack& stack, std::span<const Tile> tiles) const;
  Solution solution_of(std::span<const Tile> tiles, std::uint64_t covers) const;

  PieceSet set;
  std::size_t columns;
  Stack given;
};

struct Solutions::Data {
  Drawing drawing;
  std::vector<std::pair<std::vector<Tile>, std::uint64_t>> tiles_and_covers{};
};

/// Nothing if the queue cannot place the tiles.
std::optional<Game> game_of(const Job& job, std::span<const Tile> tiles, const Queue& queue);

}  // namespace settle::pc
