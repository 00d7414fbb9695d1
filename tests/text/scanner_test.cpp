// Tests of the scanner, and of the small readers that sit directly on it.
#include "text/scanner.hpp"

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "base/utf8.hpp"
#include "settle/size.hpp"
#include "support/samples.hpp"
#include "support/savings.hpp"
#include "text/json_object.hpp"

namespace settle {
namespace {

/// What a reader sees of `bytes`, character by character.
std::string scanned(const std::string& bytes) {
  text::Scanner scanner = text::scan(bytes, "f");
  std::string seen;
  for (int code = scanner.peek(); code != text::kEnd; code = scanner.peek()) {
    append_utf8(seen, static_cast<char32_t>(code));
    scanner.advance();
  }
  return seen;
}

TEST(Scanner, MakesLookAlikesPlain) {
  for (const auto& [bytes, seen] : Pairs{{"a\r\nb\rc\u2028d\n\r", "a\nb\nc\nd\n\n"},
                                         {"\t\u00A0\u3000\xA0", "\t   "},
                                         {"'\u201C\u00BB\x93", R"("""")"},
                                         {"\u2013\u2212\x96", "---"},
                                         {"\uFF03\uFF21\uFF11", "#A1"},
                                         {"#\u2026\x85#", "#......#"},
                                         {"\u00E9\xE9", "\u00E9\xE9"}}) {
    EXPECT_EQ(scanned(bytes), seen);
  }
}

TEST(Scanner, LooksAheadWithoutMoving) {
  text::Scanner scanner = text::scan("\u2026ab\ncd", "f");
  scanner.accept('.');
  EXPECT_EQ(scanner.line_ahead(), "..ab");
  EXPECT_EQ(scanner.next_field().text, "..ab");
  EXPECT_EQ(text::scan(std::string(300, 'a'), "f").line_ahead().size(), 200U);
}

TEST(Scanner, KeepsItsPlaceAcrossBuffers) {
  // Each line has an odd number of bytes, so some buffer ends inside a character or a line end.
  constexpr std::size_t kLines = 40'000;
  std::string bytes;
  for (std::size_t line = 0; line < kLines; ++line) bytes += "\u3000\r\n";
  text::Scanner scanner = text::scan(bytes + "\u3000?", "f");

  scanner.skip_while([](int code) { return code == ' ' || code == '\n'; });
  EXPECT_EQ(scanner.peek(), '?');
  EXPECT_EQ(scanner.spot().line, kLines + 1);
  EXPECT_EQ(scanner.spot().column, 2U);
}

TEST(Scanner, CutsALongExcerptOnBothSides) {
  text::Scanner scanner = text::scan(std::string(50, 'a') + std::string(50, 'b'), "f");
  scanner.skip_while([](int code) { return code == 'a'; });
  const Place place = scanner.place(scanner.spot());
  EXPECT_EQ(place.excerpt, "[...] " + std::string(30, 'a') + std::string(30, 'b') + " [...]");
  EXPECT_EQ(place.caret, 36U);
}

TEST(Scanner, HandsOverOnlyWholeLines) {
  text::Scanner scanner = text::scan("one\ntwo\r\nthree\r", "f");
  text::Scanner::Buffer spare;
  EXPECT_EQ(scanner.take_lines(spare), "one\ntwo\r\n");
  EXPECT_EQ(scanner.buffered(), "three\r");
}

TEST(Scanner, MakesEachNoteOnce) {
  std::vector<std::string> notes;
  Source source = Source::from_text("");
  source.on_note = [&](const Note& note) { notes.push_back(note.text); };
  const text::Scanner scanner(source);
  for (const char* remark : {"a", "b", "a"}) scanner.note(remark);
  EXPECT_THAT(notes, testing::ElementsAre("a", "b"));
}

TEST(Sizes, AreRowsAndThenColumns) {
  for (const char* text : {"20x10", " 20 X 10 ", "20\u00D710"}) {
    EXPECT_EQ(parse_size(text), (Size{.rows = 20, .columns = 10})) << text;
  }
  for (const char* text : {"", "20", "20x", "20*10", "20x10x1", "0x10", "20x0", "-1x2"}) {
    EXPECT_THROW(parse_size(text), InputError) << text;
  }
}

TEST(JsonObjects, KeepTheirOutermostMembersAsText) {
  text::Scanner scanner = text::scan(
      R"({"list": ["a", 12], "flag": true, "none": null, "inner": {"flag": false}}rest)", "f");
  const std::optional<text::JsonObject> object = text::read_json_object(scanner);
  ASSERT_TRUE(object);
  EXPECT_THAT(object->list("list"), testing::ElementsAre("a", "12"));
  EXPECT_EQ(object->text("flag"), "true");
  EXPECT_THROW(object->text("list"), InputError);
  EXPECT_THROW(object->list("none"), InputError);
  EXPECT_EQ(scanner.line_ahead(), "rest");
}

TEST(JsonObjects, AreToldFromContestLiterals) {
  text::Scanner literal = text::scan(R"({"#.", "##"})", "f");
  EXPECT_FALSE(text::read_json_object(literal));
  EXPECT_EQ(literal.spot().offset, 0U);

  text::Scanner broken = text::scan("{\"a\": [1,\n 2}", "f");
  EXPECT_THAT(error_of([&] { text::read_json_object(broken); }),
              testing::StartsWith("f:2:3: error: this is not valid JSON"));
}

}  // namespace
}  // namespace settle
