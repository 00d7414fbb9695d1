// `cover`: which queues can build a setup.
#include <gmock/gmock.h>

#include <set>

#include "search_samples.hpp"

namespace settle::pc::samples {
namespace {

struct RandomSetup {
  Rows rows{};
  /// Its pieces, in an order that builds it.
  std::string order{};
};

/// Plays a few random pieces over random garbage. The well is narrow, so that rows often clear.
RandomSetup random_setup(Random& random, twin::Player& player, const PieceSet& set) {
  const Size size{random.between(4, 6), random.between(3, 5)};
  RandomSetup setup{.rows = random_grid(random, size, "#.......")};
  twin::Well well = twin::well_of(setup.rows);

  for (const char piece : random_queue(random, set, random.between(1, 4))) {
    if (well.empty()) break;
    std::vector<twin::Cells> places;
    for (const auto& lock : player.locks(well, piece)) places.push_back(lock.first);
    if (places.empty()) break;

    const twin::Cells& cells = random.pick(places);
    for (const auto& [x, y] : twin::in_original_field(well, cells)) {
      setup.rows[size.rows - 1 - y][x] = piece;
    }
    setup.order += piece;
    well = twin::after_move(well, cells);
  }
  return setup.order.empty() ? random_setup(random, player, set) : setup;
}

/// Queues that have the setup's pieces among others, some of them shuffled.
void add_likely_queues(Random& random, const PieceSet& set, const RandomSetup& setup,
                       std::size_t length, std::set<std::string>& queues) {
  for (int count = 0; count < 8; ++count) {
    std::string queue = setup.order;
    if (random.one_in(2)) queue += random_queue(random, set, 1);
    if (count != 0) random.shuffle(queue);
    queue += random_queue(random, set, length);
    queues.insert(queue.substr(0, length));
  }
}

std::set<std::string> twin_builders(twin::Player& player, const Rows& setup,
                                    const std::set<std::string>& queues, const std::string& keep) {
  std::set<std::string> builders;
  for (const std::string& queue : queues) {
    for (const auto& [solution, save] : player.play(twin::well_of_setup(setup), queue)) {
      if (keep.empty() || keep.find(save) != std::string::npos) builders.insert(queue);
    }
  }
  return builders;
}

/// Asks about two random setups. Returns whether some queues build one, and some none.
bool expect_cover_as_in_twin(Random& random) {
  const twin::Rules rules = random_twin_rules(random);
  const PieceSet set(rules.options);
  twin::Player player(rules);
  const std::size_t length = random.between(3, 6);

  std::vector<Field> setups;
  std::set<std::string> queues;
  while (setups.size() < 2) {
    const RandomSetup setup = random_setup(random, player, set);
    setups.push_back(field_from(setup.rows));
    add_likely_queues(random, set, setup, length, queues);
  }

  Question question{.rules = rules.options, .budget = {.threads = random.between(1, 3)}};
  for (const std::string& queue : queues) question.pattern += queue + ';';
  if (random.one_in(5)) question.keep = random_queue(random, set, 2);
  const Coverage coverage = cover(setups, question);

  std::set<std::string> any;
  for (std::size_t index = 0; index < setups.size(); ++index) {
    const std::set<std::string> builders =
        twin_builders(player, setups[index].rows, queues, question.keep);
    EXPECT_EQ(coverage.setups.at(index).solved, builders.size());
    EXPECT_EQ(coverage.setups.at(index).total, queues.size());
    any.insert(builders.begin(), builders.end());
  }
  EXPECT_EQ(coverage.any.solved, any.size());
  EXPECT_EQ(coverage.any.total, queues.size());
  return !any.empty() && any != queues;
}

TEST(SetupCover, AgreesWithTheTwinOnAnyThreads) {
  Random random(5);
  int mixed_rounds = 0;
  for (int round = 0; round < 100; ++round) {
    SCOPED_TRACE(round);
    if (expect_cover_as_in_twin(random)) ++mixed_rounds;
  }
  EXPECT_GT(mixed_rounds, 50);
}

std::uint64_t count_builders(const Field& setup, const std::string& pattern,
                             const Rules& rules = {}) {
  return cover({setup}, {.pattern = pattern, .rules = rules}).any.solved;
}

TEST(SetupCover, NeedsSupportAndARouteForEachPiece) {
  const Field stacked = field_from({"OO...", "OO...", "IIII."});
  EXPECT_EQ(count_builders(stacked, "[IO]!"), 2);
  EXPECT_EQ(count_builders(stacked, "[IO]!", {.hold = false}), 1);
  EXPECT_EQ(count_builders(stacked, "I"), 0) << "the queue is too short";

  const Field tucked = field_from({"##..", "OO..", "OO.."});
  EXPECT_EQ(count_builders(tucked, "O"), 1);
  EXPECT_EQ(count_builders(tucked, "O", {.soft_drop = false}), 0);
}

TEST(SetupCover, TakesAnyCutUnlessTheSetupHasItsOwn) {
  // Cut into upright Is, the left one would float over the hole.
  Field square = field_from({"IIII.", "IIII.", "IIII.", "IIII.", ".###."});
  EXPECT_EQ(count_builders(square, "IIII"), 1);

  for (int x = 0; x < 4; ++x) {
    square.cut.push_back({.piece = "I", .cells = {{x, 1}, {x, 2}, {x, 3}, {x, 4}}});
  }
  EXPECT_EQ(count_builders(square, "IIII"), 0);
}

TEST(SetupCover, RefusesLettersThatMakeNoPieces) {
  using testing::HasSubstr;
  const auto refusal = [](const Rows& rows) {
    return error_of([&] { count_builders(field_from(rows), "*p3"); });
  };
  EXPECT_THAT(refusal({"##.."}), HasSubstr("no piece to place"));
  EXPECT_THAT(refusal({"TTT."}), HasSubstr("3 cells of 'T'"));
  EXPECT_THAT(refusal({"TTTT."}), HasSubstr("cannot be cut"));
  EXPECT_THAT(error_of([] { cover({}, {.pattern = "T"}); }), HasSubstr("there is no setup"));

  const Rules alike{.pieces = {drop::parse_piece("A1=#"), drop::parse_piece("A2=##")}};
  EXPECT_THAT(error_of([&] { count_builders(field_from({"A."}), "A1", alike); }),
              HasSubstr("names that start with 'A'"));
}

}  // namespace
}  // namespace settle::pc::samples
