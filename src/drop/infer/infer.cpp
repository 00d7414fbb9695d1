// Inferring shapes from samples: settling which pieces are unknown, reading the games, searching,
// and making up games that would tell the remaining choices apart.
#include "settle/infer.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/format.hpp"
#include "drop/infer/evidence.hpp"
#include "drop/infer/shape_search.hpp"

namespace settle::drop {
namespace {

void check_box(Size within) {
  // A box of n cells holds nearly 2^n shapes.
  constexpr std::size_t kMostCells = 25;
  if (std::min(within.rows, within.columns) == 0 ||
      std::max(within.rows, within.columns) > kMaxShapeSide ||
      within.rows * within.columns > kMostCells) {
    throw InputError(formatted("shapes are looked for within at most {} cells, not {}x{}",
                               kMostCells, within.rows, within.columns));
  }
}

std::vector<std::size_t> stand_ins_of(const Rules& rules) {
  std::vector<std::size_t> stand_ins;
  for (std::size_t piece = 0; piece < rules.pieces.size(); ++piece) {
    if (rules.pieces[piece].stand_in) stand_ins.push_back(piece);
  }
  if (stand_ins.empty()) {
    throw InputError("no piece of this set is a stand-in", "name the pieces that are unknown");
  }
  return stand_ins;
}

/// The indexes of the named pieces, each once. A new name joins the set as a stand-in of one cell.
std::vector<std::size_t> find_or_add_pieces(Rules& rules, const std::vector<std::string>& names) {
  std::vector<std::size_t> pieces;
  for (const std::string& name : names) {
    const std::size_t piece = rules.find(name).value_or(rules.pieces.size());
    if (piece == rules.pieces.size()) {
      rules.pieces.push_back(parse_piece(name + "=#", "<unknown>"));
      rules.pieces.back().stand_in = true;
    }
    if (std::find(pieces.begin(), pieces.end(), piece) == pieces.end()) pieces.push_back(piece);
  }
  return pieces;
}

std::vector<bool> pieces_played(const Rules& rules, const std::vector<Evidence>& games) {
  std::vector<bool> played(rules.pieces.size());
  for (const Evidence& game : games) {
    for (const Move& move : game.moves) played[move.piece] = true;
  }
  return played;
}

/// Side by side on the floor, blocks show their whole shapes. Each game leaves its last column
/// free, so that no row is cleared.
std::vector<std::vector<Move>> telling_games(const Inference& inference) {
  std::vector<std::vector<Move>> games;
  std::size_t column = 0;
  for (std::size_t index = 0; index < inference.pieces.size(); ++index) {
    std::size_t widest = 0;
    bool differs = false;
    for (const std::vector<Shape>& choice : inference.choices) {
      widest = std::max(widest, choice[index].width());
      if (choice[index] != inference.choices[0][index]) differs = true;
    }
    if (!differs) continue;

    if (games.empty() || column + widest >= inference.rules.columns) {
      games.emplace_back();
      column = 0;
    }
    games.back().push_back({inference.pieces[index], column});
    column += widest;
  }
  return games;
}

}  // namespace

Rules Inference::rules_with(const std::vector<Shape>& choice) const {
  Rules chosen = rules;
  for (std::size_t index = 0; index < pieces.size(); ++index) {
    Piece& piece = chosen.pieces[pieces[index]];
    piece.shape = choice.at(index);
    piece.stand_in = false;
  }
  return chosen;
}

Inference infer(std::vector<Sample> samples, const InferOptions& options) {
  check_box(options.within);
  const bool is_named = !options.unknown.empty();
  Inference inference{.rules = options.setup.resolve(is_named ? options.unknown[0] : "")};
  Rules& rules = inference.rules;
  const std::vector<std::size_t> unknown =
      is_named ? find_or_add_pieces(rules, options.unknown) : stand_ins_of(rules);

  std::vector<Evidence> games;
  for (Sample& sample : samples) {
    std::vector<Evidence> own = read_evidence(std::move(sample), rules, unknown);
    std::move(own.begin(), own.end(), std::back_inserter(games));
  }

  // Every shape would do for a piece that is never played, so it is left out of the search.
  const std::vector<bool> played = pieces_played(rules, games);
  for (const std::size_t piece : unknown) {
    if (played[piece]) {
      inference.pieces.push_back(piece);
    } else {
      inference.unplayed.push_back(rules.pieces[piece].name);
    }
  }

  inference.choices = search_shapes(rules, inference.pieces, games, options.within, options.budget);
  inference.telling_games = telling_games(inference);
  return inference;
}

}  // namespace settle::drop
