#include <gtest/gtest.h>

#include <set>

#include "base/random.hpp"
#include "settle/infer.hpp"

namespace settle::drop {
namespace {

std::vector<Shape> shapes_within_2x3() {
  std::vector<Shape> shapes;
  for (Row cells = 1; cells < 64; ++cells) {
    try {
      shapes.emplace_back(cells < 8 ? std::vector{cells} : std::vector{cells & 7, cells >> 3});
    } catch (const InputError&) {
      continue;
    }
  }
  return shapes;
}

std::optional<std::string> result_of(const Rules& rules, const std::vector<Move>& game,
                                     bool as_height) {
  try {
    const Well well = play(rules, game);
    return as_height ? std::to_string(well.height()) : well.to_string();
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::multiset<std::string> pairs_that_fit(Rules rules, const std::vector<Move>& game,
                                          bool as_height) {
  const std::vector<Shape> shapes = shapes_within_2x3();
  const std::optional<std::string> output = result_of(rules, game, as_height);
  std::multiset<std::string> expected;
  for (const Shape& first : shapes) {
    for (const Shape& second : shapes) {
      rules.pieces[0].shape = first;
      rules.pieces[1].shape = second;
      if (result_of(rules, game, as_height) == output) {
        expected.insert(first.to_string() + ' ' + second.to_string());
      }
    }
  }
  return expected;
}

TEST(Infer, FindsWhatTryingEveryPairOfShapesFindsOnAnyThreads) {
  const std::vector<Shape> shapes = shapes_within_2x3();
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    const bool as_height = round % 3 == 0;
    Rules rules{{{"A", random.pick(shapes)}, {"B", random.pick(shapes)}, {"C", Shape({3})}}, 4, 6};
    std::vector<Move> game{{0, 0}, {1, 1}};
    for (std::size_t extra = random.below(5); extra != 0; --extra) {
      game.push_back({random.below(3), random.below(2)});
    }
    const std::optional<std::string> output = result_of(rules, game, as_height);
    if (!output) continue;
    std::string input = as_height ? "" : counted_game(rules, game);
    for (const Move& move : as_height ? game : std::vector<Move>{}) {
      input += rules.pieces[move.piece].name + std::to_string(move.column) + ',';
    }

    const Inference inference =
        infer({{Source::from_text(input), Source::from_text(*output)}},
              {{rules}, {"A", "B"}, {2, 3}, {.threads = 1 + random.below(3)}});
    std::multiset<std::string> found;
    std::set<std::optional<std::string>> told;
    for (const auto& choice : inference.choices) {
      found.insert(choice[0].to_string() + ' ' + choice[1].to_string());
      std::string boards;
      for (const auto& telling : inference.telling_games) {
        boards += result_of(inference.rules_with(choice), telling, false).value_or("");
      }
      told.insert(boards);
    }
    EXPECT_EQ(told.size(), found.size()) << input;
    EXPECT_EQ(found, pairs_that_fit(rules, game, as_height)) << input;
  }
}

}  // namespace
}  // namespace settle::drop
