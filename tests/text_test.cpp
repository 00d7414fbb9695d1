#include <gmock/gmock.h>

#include <algorithm>

#include "core/quote.hpp"
#include "fuzz/properties.hpp"
#include "support/samples.hpp"
#include "support/shell.hpp"

namespace settle {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using Pairs = std::initializer_list<std::pair<std::string, std::string>>;

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

/// `text` must be ASCII.
std::string widened(std::string_view text, std::size_t unit, bool big_endian) {
  std::string bytes;
  for (const char symbol : text)
    bytes += big_endian ? std::string(unit - 1, '\0') + symbol : symbol + std::string(unit - 1, '\0');
  return bytes;
}

/// The ways that any file may have been saved.
std::vector<std::string> savings(const std::string& text) {
  return {replaced(text, "\n", "\r\n"),
          replaced(text, "\n", "\r"),
          replaced(text, "\n", "\u2028"),
          replaced(text, "\n", "\n\n"),
          replaced(text, "\n", "  \n"),
          replaced(text, "\n", "\u00A0\n"),
          replaced(text, "\n", "\xA0\n"),
          replaced(text, "\n", ",\n"),
          "\t " + replaced(text, "\n", "\n\t "),
          "\n\n" + text,
          text.substr(0, text.size() - 1),
          "\uFEFF" + text,
          text + "\x1A",
          "\xFF\xFE" + widened(text, 2, false),
          "\xFE\xFF" + widened(text, 2, true),
          widened(text, 2, false),
          std::string("\xFF\xFE\0\0", 4) + widened(text, 4, false),
          "Sample input 1:\n" + text,
          "Input\n" + text,
          "입력 예시\n\n" + text};
}

std::string read_board(const std::string& text, std::string* notes = nullptr) {
  Source source = Source::from_text(text, "f");
  if (notes != nullptr) source.on_note = [notes](const std::string& note) { *notes += note; };
  return tilt::read_board(source).to_string('/');
}

std::string read_games(const std::string& text, const drop::Setup& setup = {}) {
  std::string boards;
  drop::run(Source::from_text(text, "f"),
            [&](const drop::GameResult& game) { boards += game.well->to_string() + '\n'; }, {setup});
  return boards;
}

TEST(BoardText, AnySavingGivesTheCleanBoard) {
  for (const std::string& text : savings("#...\n#+..\n##.#\n"))
    EXPECT_EQ(read_board(text), "#.../#+../##.#") << escape(text);
}

TEST(BoardText, EverySpellingGivesTheCleanBoard) {
  for (const std::string text : {"#.../##..",
                                 "2\n#...\n##..",
                                 "2 4\n#...\n##..",
                                 "2x4\n#...\n##..",
                                 "# . . .\n# # . .",
                                 "#\t.\t.\t.\n#\t#\t.\t.",
                                 "#;.;.;.\n#;#;.;.\n;;;",
                                 ",#, ., ., .\n,#, #, ., .",
                                 R"("#",".",".","." / "#","#",".",".")",
                                 R"({"#...", "##.."})",
                                 "{\u201C#...\u201D,\n \u2018##..\u2019,\n};",
                                 R"(["#...","##.."])",
                                 R"([["#",".",".","."], ["#","#",".","."]])",
                                 R"(board = {"#...", "##.."})",
                                 "#\u2026\n##..",
                                 "\uFF03...\n##..",
                                 "```text\n#...\n##..\n```\n",
                                 "Board\n2 4\n#...\n##..",
                                 "Test\n#...\n##..",
                                 "0)\n\t\n{\"#...\",\n \"##..\"}\nReturns: 12\nBecause.\n"}) {
    EXPECT_EQ(read_board(text), "#.../##..") << text;
  }
}

TEST(BoardText, AFirstLineThatCouldBeARowIsOne) {
  for (const auto& [text, board] : Pairs{{"10\n01", "10/01"},
                                         {"1\n1", "1/1"},
                                         {"1 1\n1 0", "11/10"},
                                         {"1 1\n1", "1"},
                                         {"1\n#", "#"},
                                         {"1\n10", "10"},
                                         {"GB\n..", "GB/.."},
                                         {"Test\n....", "Test/...."},
                                         {"Test\nG..#", "Test/G..#"},
                                         {"abcd\n#...", "abcd/#..."}}) {
    EXPECT_EQ(read_board(text), board) << text;
  }
}

TEST(BoardText, NotesSayWhatWasAssumed) {
  for (const auto& [text, note] : Pairs{{"3)\n{\"#\"}\nReturns: 1", "skipped '3)' on line 1, 'Returns: 1' on line 3"},
                                        {"O.#", "# as a wall"},
                                        {"G.O", "O as a hole"},
                                        {"Test\n#...", "--legend 'wall=#'"}}) {
    std::string notes;
    read_board(text, &notes);
    EXPECT_THAT(notes, HasSubstr(note));
  }
}

TEST(BoardText, AMistypedRowIsNeverSkipped) {
  for (const std::string text :
       {"#.x\n#...", "#.%.\n#...", "GBB\n....", "abc.\n#....", "#... oops\n#...", "1O0\n100", "102\n100",
        "My puzzle\nG..O", "# . x oops\n# . . .", "#. #\n#.#", "#,,#\n#,.,#", ",#\n#,", "#0\n#.", R"({"#.", "##")",
        "{\"#\"}\n#", "{\"#\"}\nReturns: 1\n1)\n{\"#\"}"}) {
    EXPECT_THAT(error_of([&] { read_board(text); }), StartsWith("f:")) << text;
  }
}

TEST(BoardText, BareRowsObeyTheSameRulesAsOthers) {
  const auto outcome = [](const std::string& text) -> std::string {
    try {
      return read_board(text);
    } catch (const InputError& error) {
      return error.cause();
    }
  };
  EXPECT_THAT(outcome(",#,.\n#.\n"), HasSubstr("starts in another field"));
  std::vector<std::string> texts{""};
  for (std::size_t next = 0; std::count(texts[next].begin(), texts[next].end(), '\n') < 4; ++next) {
    for (const char* line : {"10\n", "1 0\n", ",1,0\n", ",10\n", "1\n", "1 1\n", "3\n"})
      texts.push_back(texts[next] + line);
  }
  // A trailing space keeps a row off the fast path.
  for (const std::string& text : texts) ASSERT_EQ(outcome(text), outcome(replaced(text, "\n", " \n"))) << text;
}

TEST(BoardText, ErrorsReadLikeACompilers) {
  EXPECT_THAT(error_of([] { read_board("#.\n#\x1b[2J\n"); }),
              StartsWith("f:2:2: error: '\\x1b' is not a cell\n    #\\x1b[2J\n     ^\n  help: use . for empty"));
  for (const auto& [text, error] :
       Pairs{{"##.\r\n#.\r\n", "f:2:3: error: this row has 2 cells, but the first has 3"},
             {"3 2\n#.\n##", "f:1:1: error: the size line says 3 rows of 2 cells"},
             {"..\n.*", "f:2:2: error: '*' means nothing"},
             {"\n", "f:2:1: error: there is no board"},
             {"999999999999 2\n#.", "f:1:1: error: read as the board's size, this line is past the limit"},
             {std::string(32'001, '#'), "f:1:32001: error: this row is past the limit"}}) {
    EXPECT_THAT(error_of([&, &text = text] { read_board(text); }), StartsWith(error));
  }
}

TEST(BoardText, LegendsAndTargetsSetRoles) {
  const tilt::Board start = tilt::parse_board("#G.O");
  EXPECT_EQ(tilt::read_target(Source::from_text("#..O"), start).at(0, 3).role, tilt::Role::kHole);
  EXPECT_EQ(tilt::parse_board("#X", tilt::parse_legend("wall=X")).at(0, 0).role, tilt::Role::kBox);
  EXPECT_EQ(tilt::parse_board("#O", tilt::parse_legend("box=O")).at(0, 0).role, tilt::Role::kWall);
  for (const std::string legend : {"box", "rock=O", "box=#,wall=#", "wall=/", "wall=."})
    EXPECT_THROW(tilt::parse_legend(legend), InputError) << legend;
  EXPECT_THROW(start.at(1, 0), std::out_of_range);
}

TEST(BoardText, MovesAreReadLooselyAndRefusedPrecisely) {
  EXPECT_EQ(tilt::parse_moves(" u,L\u00A0(dr) ^ 1,000 ()^2 (U)").to_string(), "UL(DR)^1000()^2U");
  for (const auto& [text, error] : Pairs{{"LK", "m:1:2: error: 'K'"},
                                         {"((L))", "m:1:2: error: groups do not nest"},
                                         {"(L", "m:1:3: error: expected"},
                                         {"(L)^-1", "m:1:5: error: expected a number"},
                                         {"L^2", "m:1:2: error: '^'"}}) {
    EXPECT_THAT(error_of([&, &text = text] { tilt::parse_moves(text, "m"); }), StartsWith(error));
  }
}

TEST(GameText, AnySavingGivesTheCleanAnswer) {
  for (const std::string clean : {"3\n1 0\n4 2\n7 1\n", "Q0,I2,I6\nT1,Z3\n"}) {
    std::vector<std::string> texts = savings(clean);
    for (const std::string_view gap : {"\t", ";", ", ", "\",\""})
      texts.push_back(replaced(replaced(clean, ",", " "), " ", gap));
    texts.push_back(replaced(replaced(clean, "Q", "o"), "I", "i"));
    for (const std::string& text : texts) EXPECT_EQ(read_games(text), read_games(clean)) << escape(text);
  }
  for (const std::string& text : savings("a = #./##\nDOT = #\n")) {
    EXPECT_EQ(drop::piece_file(drop::read_pieces(Source::from_text(text))), "a = #./##\nDOT = #\n") << escape(text);
  }
  for (const std::string& text : savings("000\n010\n110\n"))
    EXPECT_THAT(drop::read_stack(Source::from_text(text)).rows, testing::ElementsAre(3, 2));
}

TEST(GameText, ErrorsQuoteTheMoveAndGiveItsPlace) {
  for (const auto& [text, error] :
       Pairs{{"2\n1 0\n4 8", "f:3:3: error: move 2 ('4 8'): the block is over the side"},
             {"1\n4 -1", "f:2:3: error: move 1 ('4 -1'): '-1' is not a column"},
             {"1\n9 0", "f:2:1: error: move 1 ('9 0'): there is no piece '9'"},
             {"1\n4", "f:2:2: error: move 1 ('4 '): the column is missing"},
             {"7 1 0 1 0 1 0 1 0 1 0 1 0 1 0 ", "f:1:27: error: move 7 ('1 0'): the stack ends above the ceiling"},
             {"3\n1 0", "f:1:1: error: the game says 3 blocks, but has only 1"},
             {"1\n1 0\n5 4", "f:3:1: error: the game says 1 block, but more follows"},
             {"Q0\nQ0,Q1x", "f:2:4: error: move 2 ('Q1x')"},
             {"QO,I2\nQ0", "f:1:1: error: move 1 ('QO')"},
             {"Q0 oops\nQ0", "f:1:4: error: move 2"},
             {"IQL\nQ0", "f:1:1: error: move 1"},
             {"Just a title", "f:1:13: error: there is no game"}}) {
    EXPECT_THAT(error_of([&, &text = text] { read_games(text); }), StartsWith(error));
  }
}

TEST(GameText, TheFirstPiecePicksTheSet) {
  EXPECT_EQ(read_games("1 I 0"), "1111000000\n\n");
  EXPECT_EQ(read_games("0").size(), 20 * 11 + 1);
  EXPECT_EQ(
      read_games("1 4 0", {.pieces = {drop::parse_piece("4=#"), drop::parse_piece("BIG=#####")}, .size = Size{1, 2}}),
      "10\n\n");
}

TEST(GameText, BadPiecesStacksAndQueuesAreRefused) {
  for (const std::string text :
       {"A = ##/#", "A = #./#.", "A = #/./#", "A = #\na = #", "A = #x", "#./##", "A = #################", ""}) {
    EXPECT_THAT(error_of([&] { drop::read_pieces(Source::from_text(text, "f")); }), StartsWith("f:")) << text;
  }
  EXPECT_THAT(error_of([] { drop::read_stack(Source::from_text("10\n10\n11\n", "f")); }),
              StartsWith("f:3:3: error: this row is full"));
  EXPECT_THAT(error_of([] { drop::Well(drop::Rules::skku(), stack_of({"#."})); }), HasSubstr("--size"));
  const auto queue_of = [](const std::string& text) {
    return drop::read_queue(Source::from_text(text, "f"), {.pieces = {drop::parse_piece("IQ=#")}}).queue;
  };
  EXPECT_EQ(queue_of("lOj"), queue_of("L, Q;J,"));
  EXPECT_EQ(queue_of("IQ,").size(), 1);
  EXPECT_THAT(error_of([&] { queue_of("IQ"); }), HasSubstr("one piece or several"));
  EXPECT_THAT(error_of([&] { queue_of("I,X"); }), StartsWith("f:1:3: error: there is no piece 'X'"));
}

TEST(SavedInputs, KeepTheFuzzedProperties) {
  for (const auto& [reader, property] : fuzz::properties()) {
    for (const auto& file : std::filesystem::directory_iterator(SETTLE_SOURCE_FOLDER "/tests/fuzz/inputs/" + reader)) {
      EXPECT_NO_THROW(property(read_text(file))) << file;
    }
  }
}

}  // namespace
}  // namespace settle
