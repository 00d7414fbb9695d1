#include <gmock/gmock.h>

#include "base/quote.hpp"
#include "support/samples.hpp"
#include "support/savings.hpp"

namespace settle {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string read_games(const std::string& text, const drop::Setup& setup = {}) {
  std::string boards;
  drop::run(Source::from_text(text, "f"),
            [&](const drop::GameResult& game) { boards += game.well->to_string() + '\n'; },
            {setup});
  return boards;
}

TEST(GameText, AnySavingGivesTheCleanAnswer) {
  for (const std::string clean : {"3\n1 0\n4 2\n7 1\n", "Q0,I2,I6\nT1,Z3\n"}) {
    std::vector<std::string> texts = savings(clean);
    for (const std::string_view gap : {"\t", ";", ", ", "\",\""}) {
      texts.push_back(replaced(replaced(clean, ",", " "), " ", gap));
    }
    texts.push_back(replaced(replaced(clean, "Q", "o"), "I", "i"));
    for (const std::string& text : texts) {
      EXPECT_EQ(read_games(text), read_games(clean)) << escape(text);
    }
  }
  for (const std::string& text : savings("a = #./##\nDOT = #\n")) {
    EXPECT_EQ(drop::piece_file(drop::read_pieces(Source::from_text(text))), "a = #./##\nDOT = #\n")
        << escape(text);
  }
  for (const std::string& text : savings("000\n010\n110\n")) {
    EXPECT_THAT(drop::read_stack(Source::from_text(text)).rows, testing::ElementsAre(3, 2));
  }
}

TEST(GameText, ErrorsQuoteTheMoveAndGiveItsPlace) {
  for (const auto& [text, error] :
       Pairs{{"2\n1 0\n4 8", "f:3:3: error: move 2 ('4 8'): the block is over the side"},
             {"1\n4 -1", "f:2:3: error: move 1 ('4 -1'): '-1' is not a column"},
             {"1\n9 0", "f:2:1: error: move 1 ('9 0'): there is no piece '9'"},
             {"1\n4", "f:2:2: error: move 1 ('4 '): the column is missing"},
             {"7 1 0 1 0 1 0 1 0 1 0 1 0 1 0 ",
              "f:1:27: error: move 7 ('1 0'): the stack ends above the ceiling"},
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
      read_games("1 4 0", {.pieces = {drop::parse_piece("4=#"), drop::parse_piece("BIG=#####")},
                           .size = Size{1, 2}}),
      "10\n\n");
}

TEST(GameText, BadPiecesStacksAndQueuesAreRefused) {
  for (const std::string text : {"A = ##/#", "A = #./#.", "A = #/./#", "A = #\na = #", "A = #x",
                                 "#./##", "A = #################", ""}) {
    EXPECT_THAT(error_of([&] { drop::read_pieces(Source::from_text(text, "f")); }),
                StartsWith("f:"))
        << text;
  }
  EXPECT_THAT(error_of([] { drop::read_stack(Source::from_text("10\n10\n11\n", "f")); }),
              StartsWith("f:3:3: error: this row is full"));
  EXPECT_THAT(error_of([] { drop::Well(drop::Rules::skku(), stack_of({"#."})); }),
              HasSubstr("2 columns wide, but the well is 10"));
  const auto queue_of = [](const std::string& text) {
    return drop::read_queue(Source::from_text(text, "f"), {.pieces = {drop::parse_piece("IQ=#")}})
        .queue;
  };
  EXPECT_EQ(queue_of("lOj"), queue_of("L, Q;J,"));
  EXPECT_EQ(queue_of("IQ,").size(), 1);
  EXPECT_THAT(error_of([&] { queue_of("IQ"); }), HasSubstr("one piece or several"));
  EXPECT_THAT(error_of([&] { queue_of("I,X"); }),
              StartsWith("f:1:3: error: there is no piece 'X'"));
}

}  // namespace
}  // namespace settle
