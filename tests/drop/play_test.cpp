#include <gmock/gmock.h>

#include "drop/model/row_tree.hpp"
#include "support/samples.hpp"

namespace settle::drop {
namespace {

using Scores = std::vector<std::pair<std::size_t, std::uint64_t>>;

/// Plays one move on both, and returns whether it was legal.
bool step(Well& well, naive::Well& twin, const Shape& shape, std::size_t column) {
  const std::optional<naive::Well> next = twin.after(rows_of(shape), column);
  EXPECT_EQ(well.drop(shape, column).has_value(), next.has_value());
  twin = next.value_or(twin);
  EXPECT_EQ(rows_of(well), twin.rows);
  EXPECT_EQ(well.lines(), twin.lines);
  return next.has_value();
}

/// `moves` are shapes and columns. Returns the stack top first.
std::string played(Size size, const std::string& start,
                   const std::vector<std::pair<std::string, std::size_t>>& moves) {
  naive::Well twin{size.columns, size.rows, naive::rows_of(start)};
  Well well({{}, size.columns, size.rows}, stack_of(twin.rows));
  for (const auto& [shape, column] : moves) {
    if (!step(well, twin, parse_piece("A=" + shape).shape, column)) return "illegal";
  }
  return naive::text_of({twin.rows.rbegin(), twin.rows.rend()});
}

TEST(DropRun, PlaysTheAssignmentsExample) {
  std::string board;
  run(Source::from_text("6  1 0  3 1  4 5  5 8  8 3  7 0"),
      [&](const GameResult& game) { board = game.well->to_string(); });
  std::string expected;
  for (int row = 0; row < 15; ++row) expected += "0000000000\n";
  EXPECT_EQ(board, expected + "1010000000\n0100000000\n1010000000\n1000100000\n1111110011\n");
}

TEST(DropRun, GetsRightWhatOthersGetWrong) {
  EXPECT_EQ(played({4, 3}, "##./#../##.", {{"#/#/#", 2}}), "#.#") << "rows apart clear together";
  EXPECT_EQ(played({9, 3}, "##./#../#..", {{"#/#", 2}, {"#", 2}, {"#", 1}}), "#.#")
      << "a clear uncovers a hole";
  EXPECT_EQ(played({9, 4}, ".#..", {{"#.#/.#./#.#", 0}}), "#.#./.#../###.")
      << "block 7 straddles a bump";
  EXPECT_EQ(played({2, 2}, ".#", {{"#/#/#", 0}}), "#./#.")
      << "a clear brings a block back under the ceiling";
  EXPECT_EQ(played({2, 2}, "", {{"#/#/#", 0}}), "illegal");
  EXPECT_EQ(played({9, 3}, "#.#/.../...", {{"###/.#.", 0}}), "")
      << "the rows under a floating one are empty";
  EXPECT_EQ(played({1, 1}, "", {{"#/#/#/#", 0}}), "");
  EXPECT_EQ(played({5, 3}, "", {{"##", 2}}), "illegal");
}

TEST(DropRun, MatchesTheTwinOnEveryTinyBoard) {
  for (unsigned cells = 0; cells < 512; ++cells) {
    std::string start;
    for (unsigned cell = 0; cell < 9; ++cell) {
      start += std::string(cell % 3 == 0 && cell != 0 ? "/" : "") + ".#"[cells >> cell & 1];
    }
    if (start.starts_with("...") || start.find("###") != std::string::npos) continue;
    for (const Piece& piece : Rules::skku().pieces) {
      for (std::size_t column = 0; column < 3; ++column) {
        played({4, 3}, start, {{piece.shape.to_string(), column}});
      }
    }
  }
}

TEST(DropRun, MatchesTheTwinOnRandomShapesAndWidths) {
  Random random(1);
  std::uint64_t lines = 0;
  for (const std::size_t columns : {1, 2, 3, 4, 5, 10, 15, 16, 17, 31, 32, 33, 63, 64}) {
    for (int round = 0; round < 8 && !HasFailure(); ++round) {
      const Rules rules = random_rules(random, columns, random.between(4, 30),
                                       round == 0 ? Size{16, 16} : Size{3, 3});
      naive::Well twin{columns, rules.ceiling.value(), random_rows(random, {4, columns})};
      Well well(rules, stack_of(twin.rows));
      for (int move = 0; move < 150; ++move) {
        step(well, twin, rules.pieces[random.one_in(2) ? 0 : random.below(4)].shape,
             random.below(columns));
      }
      lines += well.lines();
    }
  }
  EXPECT_GT(lines, 1000);
}

TEST(DropRun, MatchesTheTwinDeepInTallStacks) {
  Random random(2);
  const Rules rules = random_rules(random, 4, std::nullopt, {3, 2});
  naive::Well twin{4, SIZE_MAX};
  Well well(rules);
  // Towers go up beside a shaft, and are then cleared from their foot, under an overhang now and
  // then.
  for (int move = 0; move < 2400 && !HasFailure(); ++move) {
    const bool building = move % 800 < 350;
    const char* const shape = building ? random.pick(std::array{"###", "###/###", "#.#/###"})
                                       : random.pick(std::array{"#", "#/#/#"});
    step(well, twin, parse_piece(std::string("A=") + shape).shape, building ? 0 : 3);
    if (random.one_in(300)) step(well, twin, parse_piece("A=####").shape, 0);
  }
  EXPECT_GT(well.lines(), 600);
}

TEST(DropRun, TheRowTreeIsAVector) {
  Random random(3);
  RowTree tree;
  std::vector<Row> rows;
  for (int step = 0; step < 20'000; ++step) {
    if (rows.empty() || random.one_in(step < 10'000 ? 30 : 90)) {
      for (std::size_t i = 0; i < RowTree::kLeafRows; ++i) {
        rows.push_back(random.one_in(50) ? random.below(256) : 0);
      }
      tree.append(std::span(rows).last<RowTree::kLeafRows>());
    }
    const std::size_t index = random.below(rows.size());
    ASSERT_EQ(tree.get(index), rows[index]);
    tree.set(index, rows[index] ^= 1);
    const std::size_t erased = random.below(rows.size());
    tree.erase(erased);
    rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(erased));
    const std::size_t column = random.below(9);
    std::size_t height = rows.size();
    while (height > 0 && (rows[height - 1] >> column & 1) == 0) --height;
    ASSERT_EQ(tree.height_of(column), height);
  }
}

TEST(DropRun, ListGamesScoreLikeTheTwinOnTheFastPath) {
  Random random(4);
  for (const std::size_t columns : {1, 2, 3, 4, 5, 7, 10, 15, 16, 17, 33, 64}) {
    const std::size_t ceiling = random.pick(std::array<std::size_t, 3>{8, 250, 2000});
    const Rules rules = random_rules(random, columns, ceiling, {columns % 2 == 0 ? 3U : 5U, 3});
    std::string text;
    Scores expected;
    for (int game = 0; game < 60; ++game, text += '\n') {
      naive::Well twin{columns, ceiling};
      for (std::size_t moves = game == 7 ? 700 : random.between(1, 60); moves > 0; --moves) {
        const Piece& piece = random.pick(rules.pieces);
        const std::size_t column =
            random.below(game % 2 == 0 ? std::min<std::size_t>(columns, 10) : columns);
        if (const auto next = twin.after(rows_of(piece.shape), column)) {
          twin = *next;
          text += piece.name + std::to_string(column) + ',';
        }
      }
      if (text.ends_with(',')) expected.emplace_back(twin.rows.size(), twin.lines);
    }
    Scores scores;
    run(Source::from_text(text),
        [&](const GameResult& game) { scores.emplace_back(game.height, game.lines); },
        {.setup = {rules}, .wells = false});
    EXPECT_EQ(scores, expected) << columns;
  }
}

TEST(DropRun, LongGamesEndLikeTheTwinInEitherForm) {
  Random random(7);
  for (int round = 0; round < 60; ++round) {
    const std::size_t columns =
        random.pick(std::array<std::size_t, 8>{2, 3, 4, 10, 16, 17, 40, 64});
    const std::size_t ceiling = random.pick(std::array<std::size_t, 3>{12, 260, 2000});
    Rules rules = random_rules(random, columns, ceiling, {random.between(2, 8), 3});
    rules.pieces[1].alias = "Long1";
    rules.pieces[2].stand_in = true;
    rules.plays_stand_ins = true;
    naive::Well twin{columns, ceiling,
                     random_rows(random, {ceiling > 200 && round % 2 == 0 ? 150U : 4U, columns})};
    const Stack start = stack_of(twin.rows);
    const std::string gap = random.pick(std::array{"\n", "\r\n", " "});
    std::string listed;
    std::string counted;
    std::size_t moves = 0;
    for (int tries = 0; tries < 500; ++tries) {
      const Piece& piece = rules.pieces[random.one_in(2) ? 0 : random.below(4)];
      const std::size_t column = random.below(tries < 300 ? (columns + 1) / 2 : columns);
      const auto next = twin.after(rows_of(piece.shape), column);
      if (!next) continue;
      twin = *next;
      ++moves;
      listed += piece.name + std::to_string(column) + ',';
      counted += gap + (piece.alias.empty() ? piece.name : "lONG1") + ' ' + std::to_string(column);
    }
    for (const std::string& text : {listed + '\n', std::to_string(moves) + counted}) {
      for (const bool wells : {true, false}) {
        Scores scores;
        const auto keep = [&](const GameResult& game) {
          scores.emplace_back(game.height, game.lines);
          EXPECT_TRUE(!wells || rows_of(*game.well) == twin.rows) << round;
        };
        run(Source::from_text(text), keep, {.setup = {rules}, .start = start, .wells = wells});
        EXPECT_EQ(scores, (Scores{{twin.rows.size(), twin.lines}})) << round;
      }
    }
  }
}

TEST(DropRun, TallGamesScoreAlikeOnBothPaths) {
  Random random(6);
  Rules rules{{parse_piece("A=###/###"), parse_piece("B=#/#/#"), parse_piece("C=#.#/###"),
               parse_piece("D=####")},
              4,
              {}};
  // A tower goes up beside a shaft, perhaps on a lid, and the shaft is then filled, which clears
  // the tower from its foot.
  std::string text;
  for (int game = 0; game < 300; ++game, text += '\n') {
    for (std::size_t phases = random.between(1, 6); phases != 0; --phases) {
      if (random.one_in(2)) text += "A1,";
      for (std::size_t blocks = random.below(130); blocks != 0; --blocks) {
        text += random.one_in(30) ? "C0," : "A0,";
      }
      for (std::size_t blocks = random.below(60); blocks != 0; --blocks) {
        text += random.one_in(40) ? "D0," : "B3,";
      }
    }
  }
  for (const std::size_t ceiling : {238, 241, 359, 362, 480, 700, 5000}) {
    rules.ceiling = ceiling;
    const auto outcome = [&](bool wells, bool watched) {
      RunOptions options{.setup = {rules}, .wells = wells};
      if (watched) options.on_step = [](const Step& /*step*/) {};
      Scores scores;
      const auto keep = [&](const GameResult& game) {
        scores.emplace_back(game.height, game.lines);
      };
      const std::string error = error_of([&] { run(Source::from_text(text), keep, options); });
      return std::pair(scores, error);
    };
    const auto slowly = outcome(true, true);
    EXPECT_EQ(outcome(false, false), slowly) << ceiling;
    EXPECT_EQ(outcome(true, false), slowly) << ceiling;
  }
}

TEST(DropRun, ThreadsKeepTheOrderOfAnswersAndThePlaceOfAnError) {
  const std::array<std::string, 4> games{"Q0,Q0,I0", "i0, i4; q8", "", "L0,L0,L0,L0"};
  const std::array<std::size_t, 4> heights{5, 1, 0, 12};
  for (const std::string line_end : {"\n", "\r\n", "\r"}) {
    Random random(5);
    std::string text;
    std::vector<std::size_t> expected;
    for (int line = 1; line <= 120'000; ++line) {
      const std::size_t game = random.below(games.size());
      // One line is longer than the reader's buffer.
      for (int i = 0; line == 70'000 && i < 20'000; ++i) text += "Q0,Q2,Q4,Q6,Q8,";
      text += (line == 70'000 ? games[0] : games[game]) + line_end;
      if (line == 70'000 || game != 2) expected.push_back(heights[line == 70'000 ? 0 : game]);
    }
    text = std::string(text).append("Q0,X0").append(line_end).append(text);
    for (const std::size_t threads : {1, 2, 5}) {
      std::vector<std::size_t> found;
      const auto play = [&] {
        run(Source::from_text(text, "g"),
            [&](const GameResult& game) { found.push_back(game.height); },
            {.wells = false, .budget = {.threads = threads}});
      };
      EXPECT_THAT(error_of(play), testing::StartsWith("g:120001:4: error: move 2"));
      EXPECT_TRUE(found == expected) << threads;
    }
  }
}

}  // namespace
}  // namespace settle::drop
