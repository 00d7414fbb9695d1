// `percent`, `path`, `minimals`, `play` and `solve` against the naive twin, on random questions.
#include <gmock/gmock.h>

#include <map>
#include <set>

#include "bits/cpu.hpp"
#include "search_samples.hpp"

namespace settle::pc::samples {
namespace {

using QueueSet = std::set<std::string>;

/// A pit of about so many `cells`, with a few overhangs. One in three is so tall that it is played
/// forward and not tiled.
Rows random_pit(Random& random, std::size_t cells) {
  const bool is_tall = random.one_in(3);
  const std::size_t height = is_tall ? random.between(7, 8) : random.between(2, 5);
  const std::size_t width = random.between(4, 7);
  const std::size_t wanted_lanes = std::max<std::size_t>(is_tall ? 2 : 4, cells / height + 1);
  const std::size_t lanes = std::min(wanted_lanes, width);

  Rows rows(height, std::string(width, '#'));
  std::size_t left = std::min(cells, height * width / 4 * 4);
  while (left != 0) {
    const std::size_t column = random.below(lanes);
    std::size_t row = 0;
    while (row < height && (rows[row][column] == '.' || random.one_in(12))) ++row;
    if (row == height) continue;
    rows[row][column] = '.';
    --left;
  }
  return rows;
}

struct RandomClear {
  twin::Rules rules{};
  Question question{};
  /// Cut to the pieces that can come into play.
  QueueSet queues{};
};

RandomClear random_clear(Random& random) {
  RandomClear clear{.rules = random_twin_rules(random)};
  const PieceSet set(clear.rules.options);
  const bool has_one_size = set.common_size != 0;
  const std::size_t pieces = random.between(2, set.is_usual ? 4 : 3);
  const Rows rows = random_pit(random, pieces * (has_one_size ? set.common_size : 3));

  std::size_t cells = 0;
  for (const std::string& row : rows) cells += std::count(row.begin(), row.end(), '.');
  if (has_one_size && cells % set.common_size != 0) return random_clear(random);

  clear.question = question_for(rows, "", clear.rules.options);
  clear.question.budget.threads = random.between(1, 3);
  if (random.one_in(5)) clear.question.keep = random_queue(random, set, random.between(1, 2));

  const std::size_t length = pieces + random.below(3);
  const std::size_t slots = clear.rules.options.hold ? 1 : 0;
  const std::size_t in_reach = has_one_size ? cells / set.common_size + slots : length;
  for (int branch = 0; branch < 12; ++branch) {
    const std::string queue = random_queue(random, set, length);
    clear.question.pattern += queue + ';';
    clear.queues.insert(queue.substr(0, in_reach));
  }
  return clear;
}

struct TwinAnswer {
  std::map<twin::Solution, QueueSet> covers{};
  QueueSet fails{};
  /// For every piece, the queues that can leave it over.
  std::map<char, QueueSet> saves{};
};

TwinAnswer twin_answer(twin::Player& player, const RandomClear& clear) {
  TwinAnswer answer{.fails = clear.queues};
  const std::string& keep = clear.question.keep;
  for (const std::string& queue : clear.queues) {
    for (const auto& [solution, save] :
         player.play(twin::well_of(clear.question.field.rows), queue)) {
      if (!keep.empty() && keep.find(save) == std::string::npos) continue;
      answer.covers[solution].insert(queue);
      answer.fails.erase(queue);
      if (save != twin::kNoSave) answer.saves[save].insert(queue);
    }
  }
  return answer;
}

void expect_percent(const RandomClear& clear, const TwinAnswer& expected) {
  std::vector<std::string> fails;
  const auto note_fail = [&](const std::string& queue) {
    fails.push_back(queue);
    return true;
  };
  const Chance chance = percent(clear.question, {.on_fail = note_fail});
  EXPECT_EQ(chance.total, clear.queues.size());
  EXPECT_EQ(chance.solved, clear.queues.size() - expected.fails.size());
  EXPECT_THAT(fails, testing::UnorderedElementsAreArray(expected.fails));
  EXPECT_TRUE(chance.saves.empty());

  std::vector<std::pair<std::string, std::uint64_t>> saves;
  for (const PieceKind& piece : PieceSet(clear.question.rules).pieces) {
    const auto queues = expected.saves.find(piece.name[0]);
    saves.emplace_back(piece.name, queues == expected.saves.end() ? 0 : queues->second.size());
  }
  const Chance with_saves = percent(clear.question, {.saves = true});
  EXPECT_EQ(with_saves.solved, chance.solved);
  EXPECT_EQ(with_saves.saves, saves);
}

twin::Solution as_twin_solution(const Solution& solution) {
  twin::Solution placed;
  for (const Placement& placement : solution.placements) {
    placed.emplace(placement.piece[0], cell_set(placement.cells));
  }
  return placed;
}

/// The number of different sets of covered queues that lie inside no other.
std::size_t count_maximal_covers(const TwinAnswer& answer) {
  std::set<QueueSet> sets;
  for (const auto& solution : answer.covers) sets.insert(solution.second);

  std::size_t maximal = 0;
  for (const QueueSet& own : sets) {
    const auto holds_it = [&](const QueueSet& other) {
      return other != own && std::includes(other.begin(), other.end(), own.begin(), own.end());
    };
    if (std::none_of(sets.begin(), sets.end(), holds_it)) ++maximal;
  }
  return maximal;
}

/// Replays a game with a real hold slot, which starts empty.
void expect_legal_game(twin::Player& player, const RandomClear& clear, const Game& game) {
  constexpr char kEmptySlot = '-';
  twin::Well well = twin::well_of(clear.question.field.rows);
  twin::Solution placed;
  char held = kEmptySlot;
  // The held piece may be swapped for whatever follows the queue.
  std::string queue = game.queue + '?';
  for (const Move& move : game.moves) {
    ASSERT_TRUE(clear.rules.options.hold || !move.hold);
    if (move.hold) std::swap(held, queue[0]);
    if (queue[0] == kEmptySlot) queue.erase(0, 1);
    const char piece = queue[0];
    queue.erase(0, 1);

    const twin::Cells cells = cell_set(move.cells);
    ASSERT_EQ(move.piece[0], piece);
    ASSERT_TRUE(player.locks(well, piece).contains(cells));
    placed.emplace(piece, twin::in_original_field(well, cells));
    well = twin::after_move(well, cells);
  }

  EXPECT_TRUE(well.empty());
  EXPECT_EQ(placed, as_twin_solution(game.solution));
  const char save = held == kEmptySlot ? queue[0] : held;
  const std::string& keep = clear.question.keep;
  EXPECT_TRUE(keep.empty() || keep.find(save) != std::string::npos) << save;
}

void expect_paths(twin::Player& player, const RandomClear& clear, const TwinAnswer& expected) {
  const Paths paths = path(clear.question);
  EXPECT_EQ(paths.minimal, count_maximal_covers(expected));
  EXPECT_EQ(paths.chance.solved, clear.queues.size() - expected.fails.size());

  std::map<twin::Solution, std::uint64_t> covers;
  for (std::size_t index = 0; index < paths.solutions.size(); ++index) {
    const Solution solution = paths.solutions.at(index);
    covers[as_twin_solution(solution)] = solution.covers;

    constexpr std::size_t kMostReplayed = 5;
    if (index >= kMostReplayed) continue;
    expect_legal_game(player, clear, play(clear.question, solution).value_or(Game{}));
  }

  std::map<twin::Solution, std::uint64_t> expected_covers;
  for (const auto& [solution, queues] : expected.covers) expected_covers[solution] = queues.size();
  EXPECT_EQ(covers, expected_covers);
  EXPECT_EQ(paths.solutions.size(), expected.covers.size());
}

void expect_minimals(const RandomClear& clear, const TwinAnswer& expected) {
  const Minimals chosen = minimals(clear.question);
  EXPECT_EQ(chosen.lower_bound, chosen.solutions.size());

  QueueSet uncovered = clear.queues;
  for (std::size_t index = 0; index < chosen.solutions.size(); ++index) {
    const twin::Solution solution = as_twin_solution(chosen.solutions.at(index));
    for (const std::string& queue : expected.covers.at(solution)) uncovered.erase(queue);
  }
  EXPECT_EQ(uncovered, expected.fails);
}

void expect_games(twin::Player& player, const RandomClear& clear, const TwinAnswer& expected) {
  Question question = clear.question;
  for (const std::string& queue : clear.queues) {
    SCOPED_TRACE(queue);
    question.pattern = queue;
    const std::optional<Game> game = solve(question);
    EXPECT_EQ(game.has_value(), !expected.fails.contains(queue));
    if (!game) continue;
    EXPECT_EQ(game->queue, queue);
    expect_legal_game(player, clear, *game);
  }
}

TEST(PerfectClears, AgreeWithTheTwinOnAnyThreads) {
  // The twin is slow, so each kind of processor takes rounds of its own.
  Random random(2 + static_cast<std::uint64_t>(bits::chosen_cpu()));
  int solvable_rounds = 0;
  int rounds_with_saves = 0;
  for (int round = 0; round < 36; ++round) {
    SCOPED_TRACE(round);
    const RandomClear clear = random_clear(random);
    twin::Player player(clear.rules);
    const TwinAnswer expected = twin_answer(player, clear);

    expect_percent(clear, expected);
    expect_paths(player, clear, expected);
    expect_minimals(clear, expected);
    expect_games(player, clear, expected);
    if (!expected.covers.empty()) ++solvable_rounds;
    if (!expected.saves.empty()) ++rounds_with_saves;
  }
  EXPECT_GT(solvable_rounds, 8);
  EXPECT_GT(rounds_with_saves, 3);
}

}  // namespace
}  // namespace settle::pc::samples
