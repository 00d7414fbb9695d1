#include <gmock/gmock.h>
#include <numeric>

#include "bits/cpu.hpp"
#include "naive/pc.hpp"
#include "pc/model/movement.hpp"
#include "pc/set_cover/set_cover.hpp"
#include "support/samples.hpp"

namespace settle::pc {
namespace {

namespace twin = naive::clears;

twin::Rules random_pc_rules(Random& random) {
  twin::Rules rules;
  rules.options = {
      {},
      Kicks::named(random.pick(std::vector{"srs", "jstris", "tetrio", "nullpomino", "none"}))
          .value_or(Kicks{}),
      !random.one_in(4),
      !random.one_in(5),
      !random.one_in(8)};
  if (!random.one_in(3)) return rules;
  rules.pieces.clear();
  for (const char name : {'A', 'B', 'C'}) {
    const drop::Shape shape =
        name == 'A' && random.one_in(2) ? drop::Shape({1}) : random_shape(random, {2, 3});
    rules.options.pieces.push_back({{name}, shape});
    for (int cell = 0; cell < 6; ++cell) {
      if ((shape.row(cell / 3) >> cell % 3 & 1) != 0) {
        rules.pieces[name].emplace_back(cell % 3, cell / 3);
      }
    }
  }
  return rules;
}

twin::Well well_of(const std::vector<std::string>& rows) {
  twin::Well well;
  while (well.size() < rows.size()) {
    well.emplace_back(rows[rows.size() - 1 - well.size()], static_cast<int>(well.size()));
  }
  return twin::without_full_rows(well);
}

twin::Cells cell_set(const std::vector<Offset>& cells) {
  twin::Cells set;
  for (const Offset cell : cells) set.insert({cell.x, cell.y});
  return set;
}

TEST(Movement, LocksWhereTheTwinDoes) {
  Random random(1);
  for (int round = 0; round < 400; ++round) {
    const twin::Rules rules = random_pc_rules(random);
    const Size size = round % 40 == 0 ? Size{random.between(1, 14), random.between(50, 64)}
                                      : Size{random.between(1, 9), random.between(2, 20)};
    const twin::Well well = well_of(random_grid(random, size, "#...."));
    if (well.empty()) continue;
    Stack stack{well.size()};
    for (std::size_t cell = 0; cell < well.size() * size.columns; ++cell) {
      stack.rows[cell / size.columns] |=
          static_cast<Row>(well[cell / size.columns].first[cell % size.columns] == '#')
          << cell % size.columns;
    }
    const PieceSet set(rules.options);
    const std::size_t piece = random.below(set.pieces.size());
    std::array<Locks, 4> locks;
    std::set<twin::Cells> found;
    for (const Locks& own :
         std::span(locks).first(Movement::make(set, rules.options, size.columns, size.rows)
                                    ->find_locks(stack, piece, locks))) {
      bits::for_each_one(own.corners.rows.data(), own.corners.height, [&](std::size_t corner) {
        const Tile tile{static_cast<std::uint32_t>(own.figure),
                        static_cast<std::uint32_t>(corner % 64),
                        bits::low_bits(set.figures[own.figure].shape.height()) << corner / 64};
        found.insert(cell_set(placement_of(set, tile).cells));
      });
    }
    ASSERT_EQ(found, twin::locks(rules, well, set.letter(piece))) << round;
  }
}

/// A pit that a few pieces might fill.
std::vector<std::string> random_pit(Random& random, std::size_t cells) {
  const Size size{random.one_in(3) ? random.between(7, 8) : random.between(2, 5),
                  random.between(4, 7)};
  std::vector<std::string> rows(size.rows, std::string(size.columns, '#'));
  const std::size_t lanes = std::max<std::size_t>(size.rows > 6 ? 2 : 4, cells / size.rows + 1);
  for (cells = std::min(cells, size.rows * size.columns / 4 * 4); cells != 0;) {
    const std::size_t column = random.below(std::min(lanes, size.columns));
    std::size_t row = 0;
    while (row < size.rows && (rows[row][column] == '.' || random.one_in(12))) ++row;
    if (row == size.rows) continue;
    rows[row][column] = '.';
    --cells;
  }
  return rows;
}

struct Expected {
  std::map<twin::Solution, std::set<std::string>> covers;
  std::set<std::string> fails;
  std::map<std::string, std::uint64_t> saves;
};

Expected expected_of(const twin::Rules& rules, const Question& question,
                     const std::set<std::string>& queues) {
  Expected expected{{}, queues, {}};
  twin::Player player(rules);
  for (const std::string& queue : queues) {
    std::set<char> saves;
    for (const auto& [solution, save] : player.play(well_of(question.field.rows), queue)) {
      if (!question.keep.empty() && question.keep[0] != save) continue;
      expected.covers[solution].insert(queue);
      expected.fails.erase(queue);
      if (save != ' ' && saves.insert(save).second) ++expected.saves[{save}];
    }
  }
  return expected;
}

void expect_percent(const Question& question, const Expected& expected, std::size_t total) {
  std::set<std::string> fails;
  const Chance chance = percent(
      question, {false, [&](const std::string& queue) { return fails.insert(queue).second; }});
  EXPECT_EQ(chance.total, total);
  EXPECT_EQ(chance.solved, total - expected.fails.size());
  EXPECT_EQ(fails, expected.fails);
  for (const auto& [piece, count] : percent(question, {true}).saves) {
    EXPECT_EQ(count, expected.saves.contains(piece) ? expected.saves.at(piece) : 0) << piece;
  }
}

void expect_paths(const Question& question, const Expected& expected) {
  const Paths paths = path(question);
  std::set<std::set<std::string>> maximal;
  ASSERT_EQ(paths.solutions.size(), expected.covers.size());
  for (std::size_t index = 0; index < paths.solutions.size(); ++index) {
    const Solution solution = paths.solutions.at(index);
    twin::Solution placed;
    for (const Placement& placement : solution.placements) {
      placed.insert({placement.piece[0], cell_set(placement.cells)});
    }
    const std::set<std::string>& own = expected.covers.at(placed);
    EXPECT_EQ(solution.covers, own.size());
    EXPECT_TRUE(play(question, solution));
    const auto holds_it = [&](const auto& other) {
      return other.second != own &&
             std::includes(other.second.begin(), other.second.end(), own.begin(), own.end());
    };
    if (std::none_of(expected.covers.begin(), expected.covers.end(), holds_it)) maximal.insert(own);
  }
  EXPECT_EQ(paths.minimal, maximal.size());
}

/// Replays the game with a real hold slot.
void expect_game(const twin::Rules& rules, Question question, std::string queue,
                 bool can_be_solved) {
  question.pattern = queue;
  const std::optional<Game> game = solve(question);
  ASSERT_EQ(game.has_value(), can_be_solved) << queue;
  if (!game) return;
  twin::Well well = well_of(question.field.rows);
  char held = 0;
  queue += '?';
  for (const Move& move : game->moves) {
    if (move.hold) std::swap(held, queue[0]);
    if (queue[0] == 0) queue.erase(0, 1);
    ASSERT_EQ(move.piece[0], queue[0]);
    ASSERT_TRUE(twin::locks(rules, well, queue[0]).contains(cell_set(move.cells)));
    for (const Offset cell : move.cells) well[cell.y].first[cell.x] = '#';
    well = twin::without_full_rows(well);
    queue.erase(0, 1);
  }
  EXPECT_TRUE(well.empty());
}

std::string random_queue(Random& random, const PieceSet& set, std::size_t length) {
  std::string queue;
  while (queue.size() < length) queue += set.letter(random.below(set.pieces.size()));
  return queue;
}

TEST(PerfectClears, AgreeWithTheTwinOnAnyThreads) {
  // The twin is slow, so each kind of processor takes rounds of its own.
  Random random(2 + static_cast<std::uint64_t>(bits::chosen_cpu()));
  std::size_t solvable_rounds = 0;
  for (int round = 0; round < 70; ++round) {
    SCOPED_TRACE(round);
    const twin::Rules rules = random_pc_rules(random);
    const PieceSet set(rules.options);
    const std::size_t pieces = random.between(2, set.is_usual ? 4 : 3);
    Question question{.rules = rules.options, .budget = {.threads = random.between(1, 3)}};
    question.field.rows = random_pit(random, pieces * (set.common_size != 0 ? set.common_size : 3));
    question.field.columns = question.field.rows[0].size();
    question.lines = question.field.rows.size();
    const std::string all =
        std::accumulate(question.field.rows.begin(), question.field.rows.end(), std::string());
    const auto cells = static_cast<std::size_t>(std::count(all.begin(), all.end(), '.'));
    if (set.common_size != 0 && cells % set.common_size != 0) continue;
    if (random.one_in(5)) question.keep = {set.letter(random.below(set.pieces.size()))};

    const std::size_t length = pieces + random.below(3);
    std::set<std::string> queues;
    for (int branch = 0; branch < 25; ++branch) {
      const std::string queue = random_queue(random, set, length);
      question.pattern += queue + ';';
      queues.insert(queue.substr(0, set.common_size == 0
                                        ? length
                                        : cells / set.common_size + (rules.options.hold ? 1 : 0)));
    }
    const Expected expected = expected_of(rules, question, queues);
    expect_percent(question, expected, queues.size());
    expect_paths(question, expected);
    for (const std::string& queue : queues) {
      expect_game(rules, question, queue, !expected.fails.contains(queue));
    }
    solvable_rounds += expected.covers.empty() ? 0 : 1;
  }
  EXPECT_GT(solvable_rounds, 17);
}

TEST(PerfectClears, GiveTheFiguresThatPlayersQuote) {
  Question opener{read_field(Source::from_text("XXXX____XX\nXXXX___XXX\nXXXX__XXXX\nXXXX___XXX\n")),
                  "*p4"};
  EXPECT_EQ(percent(opener).solved, 514);
  EXPECT_EQ(minimals(opener).solutions.size(), 16);
  const Paths box =
      path({read_field(Source::from_text("####....../####....../####....../####......")), "*p7"});
  EXPECT_EQ(box.solutions.size(), 245);
  EXPECT_EQ(box.minimal, 157);
}

TEST(SetCover, IsAsSmallAsTryingEverySubsetFinds) {
  Random random(3);
  for (int round = 0; round < 300; ++round) {
    search::BudgetTracker tracker({});
    BitTable table(random.between(1, 14), 60, tracker);
    for (std::size_t element = 0; element < 3 * table.columns(); ++element) {
      bits::set_bit(table.row(random.below(table.rows())), element / 3);
    }
    std::vector<Word> unions(std::size_t{1} << table.rows());
    for (std::size_t subset = 1; subset < unions.size(); ++subset) {
      unions[subset] = unions[subset & (subset - 1)] | *table.row(bits::lowest_one(subset));
    }
    std::size_t fewest = SIZE_MAX;
    for (std::size_t subset = 0; subset < unions.size(); ++subset) {
      fewest =
          unions[subset] == unions.back() ? std::min(fewest, bits::count_ones(subset)) : fewest;
    }
    const SetCover cover = minimum_cover(table, tracker);
    std::size_t chosen = 0;
    for (const std::uint32_t row : cover.rows) chosen |= std::size_t{1} << row;
    ASSERT_EQ(unions[chosen], unions.back());
    ASSERT_EQ(cover.rows.size(), fewest);
    ASSERT_EQ(cover.lower_bound, fewest);
  }
}

}  // namespace
}  // namespace settle::pc
