// Reading games, pieces, stacks and queues: what is accepted, and what each error says.
#include <gmock/gmock.h>

#include "base/quote.hpp"
#include "problems.hpp"
#include "support/savings.hpp"

namespace settle::drop {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

/// The final boards, each followed by a blank line.
std::string boards_of(const std::string& text, const Setup& setup = {}) {
  std::string boards;
  run(Source::from_text(text, "f"),
      [&](const GameResult& game) { boards += game.well->to_string() + '\n'; }, {.setup = setup});
  return boards;
}

Rules pieces_in(const std::string& text) { return read_pieces(Source::from_text(text, "f")); }
Stack stack_in(const std::string& text) { return read_stack(Source::from_text(text, "f")); }

/// The names of the queue's pieces, with a space after each. The set also has a piece named IQ.
std::string queue_in(const std::string& text) {
  const Problem problem =
      read_queue(Source::from_text(text, "f"), {.pieces = {parse_piece("IQ=#")}});
  std::string names;
  for (const std::size_t piece : problem.queue) names += problem.rules.pieces[piece].name + ' ';
  return names;
}

/// Each pair is a text, and how the error from reading it starts.
template <class Read>
void expect_errors(const Read& read, Pairs cases) {
  for (const auto& pair : cases) {
    EXPECT_THAT(error_of([&] { read(pair.first); }), StartsWith(pair.second)) << escape(pair.first);
  }
}

TEST(GameText, AnySavingGivesTheCleanAnswer) {
  for (const std::string clean : {"3\n1 0\n4 2\n7 1\n", "Q0,I2,I6\nT1,Z3\n"}) {
    std::vector<std::string> texts = savings(clean);
    for (const std::string_view gap : {"\t", ";", ", ", "\",\""}) {
      texts.push_back(replaced(replaced(clean, ",", " "), " ", gap));
    }
    texts.push_back(replaced(replaced(clean, "Q", "o"), "I", "i"));
    texts.push_back("```\n" + clean + "```\n");

    for (const std::string& text : texts) {
      EXPECT_EQ(boards_of(text), boards_of(clean)) << escape(text);
    }
  }
}

TEST(GameText, ErrorsQuoteTheMoveAndGiveItsPlace) {
  expect_errors([](const std::string& text) { boards_of(text); },
                {{"2\n1 0\n4 8", "f:3:3: error: move 2 ('4 8'): the block is over the side"},
                 {"1\n4 -1", "f:2:3: error: move 1 ('4 -1'): '-1' is not a column"},
                 {"1\n4 100", "f:2:3: error: move 1 ('4 100'): the block is over the side"},
                 {"1\n9 0", "f:2:1: error: move 1 ('9 0'): there is no piece '9'"},
                 {"1\n4", "f:2:2: error: move 1 ('4 '): the column is missing"},
                 {"2\n1 0\n2 0", "f:3:1: error: " + stand_in_error("2").cause()},
                 {"7 1 0 1 0 1 0 1 0 1 0 1 0 1 0 ",
                  "f:1:27: error: move 7 ('1 0'): the stack ends above the ceiling"},
                 {"Q0\nQ0,Q1x", "f:2:4: error: move 2 ('Q1x')"},
                 {"QO,I2\nQ0", "f:1:1: error: move 1 ('QO')"},
                 {"Q0 oops\nQ0", "f:1:4: error: move 2"},
                 {"IQL\nQ0", "f:1:1: error: move 1"}});
}

TEST(GameText, ErrorsExplainAMistakenForm) {
  expect_errors([](const std::string& text) { boards_of(text); },
                {{"3\n1 0", "f:1:1: error: the game says 3 blocks, but has only 1"},
                 {"1\n1 0\n5 4", "f:3:1: error: the game says 1 block, but more follows"},
                 {"2x\n1 0", "f:1:1: error: '2x' is not a number of blocks"},
                 {"1 0\n5 4", "f:1:1: error: the first line is a move"},
                 {"3\n1,0\n4,\n5,4\n1", "f:3:1: error: this line has a blank field"},
                 {"Q0\nQ 0", "f:2:1: error: 'Q' stands apart from its column"},
                 {"Q0\n1 0", "f:2:1: error: '1' is not a move"},
                 {"Just a title", "f:1:13: error: there is no game"}});
  EXPECT_THAT(error_of([] { boards_of("1 0 5 4"); }),
              HasSubstr("a counted game starts with the number of blocks"));
}

TEST(GameText, TheFirstPiecePicksTheSet) {
  EXPECT_EQ(boards_of("1 I 0"), "1111000000\n\n");
  EXPECT_EQ(boards_of("0"), Well(Rules::skku()).to_string() + '\n');
  const drop::Setup own{.pieces = {parse_piece("4=#"), parse_piece("BIG=#####")},
                        .size = Size{1, 2}};
  EXPECT_EQ(boards_of("1 4 0", own), "10\n\n");
}

TEST(GameText, WrittenGamesReadBack) {
  const std::string game = counted_game(Rules::tetromino(), {{4, 0}, {0, 8}});
  EXPECT_EQ(game, "2\nI 0\nQ 8\n");
  EXPECT_EQ(boards_of(game), "0000000011\n1111000011\n\n");
  EXPECT_EQ(boards_of(R"({"moves": "2\nI 0\nQ 8\n"})"), boards_of(game));
  EXPECT_THAT(error_of([] { boards_of(R"({"moves": "0"} 1)"); }), HasSubstr("one JSON object"));
}

TEST(PieceText, AnySavingGivesTheCleanPieces) {
  const std::string clean = "a = #./##\nDOT = #\n";
  std::vector<std::string> texts = savings(clean);
  texts.emplace_back("sep=,\na,10/11\nDOT,1\n");
  texts.emplace_back("```\n// Two pieces\na=#. / ##\n# The last\nDOT =#\n```\n");
  for (const std::string& text : texts) {
    EXPECT_EQ(piece_file(pieces_in(text)), clean) << escape(text);
  }
}

TEST(PieceText, CommentsKeepStandInsAndAliases) {
  for (const Rules& rules : {Rules::skku(), Rules::tetromino()}) {
    EXPECT_EQ(piece_file(pieces_in(piece_file(rules))), piece_file(rules));
  }
  EXPECT_TRUE(pieces_in("# 6 is a stand-in\n6 = #/#/#").pieces[0].stand_in);
  EXPECT_FALSE(pieces_in("# 6 is a stand-in\n6 = #/#").pieces[0].stand_in) << "it was edited";
  EXPECT_EQ(pieces_in("# B is another name for A.\nA = #").pieces[0].alias, "B");
  EXPECT_EQ(pieces_in("# B is another name for A.\nA = #\nB = #").pieces[0].alias, "");

  const Piece from_json =
      pieces_in(R"({"name": "6", "shape": "#/#/#", "stand_in": true, "alias": "V"})").pieces[0];
  EXPECT_TRUE(from_json.stand_in);
  EXPECT_EQ(from_json.alias, "V");
}

TEST(PieceText, ErrorsGiveTheirPlace) {
  expect_errors(pieces_in,
                {{"A = ##/#", "f:1:8: error: piece 'A': this row has 1 cell, but the first has 2"},
                 {"A = #./#.", "f:1:5: error: piece 'A': a shape cannot have an empty row"},
                 {"A = #/./#", "f:1:5: error: piece 'A': a shape cannot have an empty row"},
                 {"A = #/#/#/#/#/#/#/#/#/#/#/#/#/#/#/#/#", "f:1:37: error: piece 'A': a shape is"},
                 {"A = #################", "f:1:5: error:"},
                 {"A = #\na = #", "f:2:1: error: there is already a piece 'a'"},
                 {"A = #x", "f:1:6: error:"},
                 {"A#", "f:1:2: error:"},
                 {"#./##", "f:1:1: error:"},
                 {"", "f:1:1: error: there are no pieces here"}});
  EXPECT_THAT(error_of([] { parse_piece("A=#\nB=#"); }), HasSubstr("one piece"));
}

TEST(PieceText, AFileHasAtMostAThousandPieces) {
  std::string text;
  for (int piece = 0; piece < 1000; ++piece) text += std::to_string(piece) + " = #\n";
  EXPECT_EQ(pieces_in(text).pieces.size(), 1000);
  EXPECT_THAT(error_of([&] { pieces_in(text + "A = #"); }),
              StartsWith("f:1001:1: error: the file"));
}

TEST(StackText, AnySavingOrSpellingGivesTheCleanStack) {
  std::vector<std::string> texts = savings("000\n010\n110\n");
  texts.insert(texts.end(), {".#.\n##.\n", "_X_\nLL_\n", "4\n_X_\nXX_\n"});
  for (const std::string& text : texts) {
    const Stack stack = stack_in(text);
    EXPECT_EQ(stack.columns, 3) << escape(text);
    EXPECT_THAT(stack.rows, ElementsAre(0b011, 0b010)) << escape(text);
  }
  EXPECT_EQ(stack_in("").columns, 0);
}

TEST(StackText, AFullRowOrAWrongHeightIsRefused) {
  expect_errors(stack_in, {{"10\n10\n11\n", "f:3:3: error: this row is full"}});
  EXPECT_THAT(error_of([] { stack_in("4\n.#.\n##.\n"); }),
              HasSubstr("the size line says 4 rows, but the board has 2"));
}

TEST(QueueText, TakesCommasLinesOrNamesRunTogether) {
  for (const std::string text : {"lOj", "L, Q;J,", "L Q J", "L\nQ\nJ\n", "L,Q,\nJ"}) {
    EXPECT_EQ(queue_in(text), "L Q J ") << escape(text);
  }
  EXPECT_EQ(queue_in("IQ,"), "IQ ");
  EXPECT_EQ(queue_in(""), "");
}

TEST(QueueText, RefusesWhatCouldMeanTwoThings) {
  expect_errors(queue_in,
                {{"IQ", "f:1:1: error: 'IQ' could be one piece or several"},
                 {"I,X", "f:1:3: error: there is no piece 'X'"},
                 {"IXL", "f:1:1: error: there is no piece 'IXL'"},
                 {"I,L\nQ,J", "f:2:1: error: this line could go on with the queue"},
                 {"3\n1\n4\n5", "f:2:1: error: the number above this line could be a block"},
                 {"1,2", "f:1:3: error: " + stand_in_error("2").cause()}});
  EXPECT_THAT(error_of([] { problem_of("IXL"); }), HasSubstr(":1:2: error: there is no piece 'X'"));
}

}  // namespace
}  // namespace settle::drop
