// Inferring shapes, against trying every pair of them.
#include <gmock/gmock.h>

#include <set>

#include "problems.hpp"
#include "settle/infer.hpp"

namespace settle::drop {
namespace {

/// Every shape of at most two rows and three columns.
std::vector<Shape> shapes_within_2x3() {
  std::vector<Shape> shapes;
  for (Row upper = 0; upper < 8; ++upper) {
    for (Row lower = 1; lower < 8; ++lower) {
      const Row columns = upper | lower;
      if (columns != 0b1 && columns != 0b11 && columns != 0b111) continue;
      shapes.emplace_back(upper == 0 ? std::vector{lower} : std::vector{lower, upper});
    }
  }
  return shapes;
}

/// What a sample's output would be, or nothing if the game is not legal.
std::optional<std::string> output_of(const Rules& rules, const std::vector<Move>& game,
                                     GameForm form) {
  Well well(rules);
  for (const Move& move : game) {
    const std::optional<Landing> landing = well.drop(rules.pieces[move.piece].shape, move.column);
    if (!landing) return std::nullopt;
  }
  return form == GameForm::kList ? std::to_string(well.height()) : well.to_string();
}

std::string input_of(const Rules& rules, const std::vector<Move>& game, GameForm form) {
  if (form == GameForm::kCounted) return counted_game(rules, game);
  std::string line;
  for (const Move& move : game) {
    line += rules.pieces[move.piece].name + std::to_string(move.column) + ',';
  }
  return line;
}

/// The shapes of the first two pieces under which the game has the same output.
std::multiset<std::string> pairs_that_fit(Rules rules, const std::vector<Move>& game,
                                          GameForm form) {
  const std::vector<Shape> shapes = shapes_within_2x3();
  const std::optional<std::string> output = output_of(rules, game, form);
  std::multiset<std::string> pairs;
  for (const Shape& first : shapes) {
    for (const Shape& second : shapes) {
      rules.pieces[0].shape = first;
      rules.pieces[1].shape = second;
      if (output_of(rules, game, form) == output) {
        pairs.insert(first.to_string() + ' ' + second.to_string());
      }
    }
  }
  return pairs;
}

std::string boards_of_telling_games(const Inference& inference, const std::vector<Shape>& choice) {
  const Rules rules = inference.rules_with(choice);
  std::string boards;
  for (const std::vector<Move>& game : inference.telling_games) {
    boards += output_of(rules, game, GameForm::kCounted).value();
  }
  return boards;
}

Inference infer_from(const std::string& input, const std::string& output,
                     const InferOptions& options = {}) {
  return infer({{Source::from_text(input, "in"), Source::from_text(output, "out")}}, options);
}

TEST(Infer, FindsWhatTryingEveryPairOfShapesFindsOnAnyThreads) {
  const std::vector<Shape> shapes = shapes_within_2x3();
  Random random(1);
  for (int round = 0; round < 45; ++round) {
    const GameForm form = round % 3 == 0 ? GameForm::kList : GameForm::kCounted;
    const Rules rules{
        .pieces = {{"A", random.pick(shapes)}, {"B", random.pick(shapes)}, {"C", shape_of("##")}},
        .columns = 4,
        .ceiling = 6};
    std::vector<Move> game{{0, 0}, {1, 1}};
    for (std::size_t extra = random.below(5); extra != 0; --extra) {
      game.push_back({.piece = random.below(3), .column = random.below(2)});
    }
    const std::optional<std::string> output = output_of(rules, game, form);
    if (!output) continue;

    const std::string input = input_of(rules, game, form);
    const Inference inference = infer_from(input, *output,
                                           {.setup = {.base = rules},
                                            .unknown = {"A", "B"},
                                            .within = {2, 3},
                                            .budget = {.threads = random.between(1, 3)}});
    std::multiset<std::string> found;
    std::set<std::string> boards;
    for (const std::vector<Shape>& choice : inference.choices) {
      found.insert(choice[0].to_string() + ' ' + choice[1].to_string());
      boards.insert(boards_of_telling_games(inference, choice));
    }
    EXPECT_EQ(found, pairs_that_fit(rules, game, form)) << input;
    EXPECT_EQ(boards.size(), found.size()) << "the telling games must tell all apart: " << input;
  }
}

TEST(Infer, LooksForTheStandInsAndNamesThoseNotPlayed) {
  const Inference inference = infer_from("1  2 1", "0110000000\n0010000000\n");
  EXPECT_THAT(inference.pieces, testing::ElementsAre(1));
  EXPECT_THAT(inference.unplayed, testing::ElementsAre("6"));
  ASSERT_EQ(inference.choices.size(), 1);
  EXPECT_EQ(inference.choices[0][0].to_string(), "##/.#");
  EXPECT_THAT(inference.telling_games, testing::IsEmpty());

  const Rules found = inference.rules_with(inference.choices[0]);
  EXPECT_FALSE(found.pieces[1].stand_in);
  EXPECT_TRUE(found.pieces[5].stand_in);
}

TEST(Infer, AddsANewNameToTheSetOnce) {
  const Inference inference = infer_from("1  X 0", "1110000000\n", {.unknown = {"X", "x"}});
  EXPECT_EQ(inference.rules.pieces.size(), Rules::tetromino().pieces.size() + 1);
  ASSERT_EQ(inference.choices.size(), 1);
  EXPECT_THAT(inference.choices[0], testing::ElementsAre(shape_of("###")));
}

TEST(Infer, StillChecksSamplesThatPlayNoUnknownPiece) {
  EXPECT_THAT(infer_from("1  4 0", "1110000000\n").choices,
              testing::ElementsAre(testing::IsEmpty()));
  EXPECT_THAT(infer_from("1  4 0", "0111000000\n").choices, testing::IsEmpty());
}

TEST(Infer, RefusesWhatItCannotUse) {
  const auto error_for = [](const std::string& input, const std::string& output,
                            const InferOptions& options) {
    return error_of([&] { infer_from(input, output, options); });
  };
  using testing::HasSubstr;
  EXPECT_THAT(error_for("1  2 0", "", {}), HasSubstr("there is no board here"));
  EXPECT_THAT(error_for("0", "", {.within = {5, 6}}), HasSubstr("at most 25 cells, not 5x6"));
  EXPECT_THAT(error_for("0", "", {.within = {1, 17}}), HasSubstr("not 1x17"));
  EXPECT_THAT(error_for("Q0", "2", {.setup = {.base = Rules::tetromino()}}),
              HasSubstr("no piece of this set is a stand-in"));
  for (const std::string heights : {"2", "2 2 2"}) {
    EXPECT_THAT(error_for("Q0\nQ0", heights, {.unknown = {"Q"}}),
                HasSubstr("one height for each of the input's 2 games"));
  }
}

}  // namespace
}  // namespace settle::drop
