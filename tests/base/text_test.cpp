// Tests of the small text helpers: whole numbers, UTF-8, quoting and markup.
#include <gtest/gtest.h>

#include <cstdint>
#include <optional>
#include <string>

#include "base/ascii.hpp"
#include "base/markup.hpp"
#include "base/quote.hpp"
#include "base/utf8.hpp"
#include "settle/error.hpp"

namespace settle {
namespace {

TEST(WholeNumbers, AreDigitsAndNothingElse) {
  EXPECT_EQ(parse_natural("0"), 0U);
  EXPECT_EQ(parse_natural("007"), 7U);
  for (const char* text : {"", "-1", "+1", " 1", "1 ", "1.0", "0x1", "99999999999999999999x"}) {
    EXPECT_EQ(parse_natural(text), std::nullopt) << text;
  }
}

TEST(WholeNumbers, StopGrowingAtSixtyFourBits) {
  EXPECT_EQ(parse_natural("18446744073709551614"), UINT64_MAX - 1);
  EXPECT_EQ(parse_natural("18446744073709551616"), UINT64_MAX);
  EXPECT_EQ(parse_natural(std::string(100, '9')), UINT64_MAX);
}

TEST(Utf8, EncodesAndDecodesCharactersOfEachLength) {
  struct Character {
    char32_t code;
    std::string bytes;
  };
  for (const Character& character :
       {Character{0x7F, "\x7F"}, Character{0x80, "\xC2\x80"}, Character{0x20AC, "\xE2\x82\xAC"},
        Character{0x10FFFF, "\xF4\x8F\xBF\xBF"}}) {
    std::string encoded;
    append_utf8(encoded, character.code);
    EXPECT_EQ(encoded, character.bytes);

    const Decoded decoded = decode_utf8(character.bytes + "\xFF");
    EXPECT_EQ(decoded.code, character.code);
    EXPECT_EQ(decoded.length, character.bytes.size());
  }
  EXPECT_EQ(character_count("a\u00E9\u20AC\U0001F600"), 4U);
}

TEST(Utf8, RefusesAndRepairsWhatIsNotUtf8) {
  // A lone continuation, a cut character, an overlong '/', a surrogate and a code past U+10FFFF.
  for (const std::string bytes :
       {"\x80", "\xE2\x82", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
    EXPECT_EQ(decode_utf8(bytes).length, 0U);
    EXPECT_EQ(as_valid_utf8("<" + bytes + ">"), "<\uFFFD>");
    EXPECT_EQ(as_valid_utf8(bytes), "\uFFFD");
  }
}

TEST(Utf8, WritesAStrayByteBackAsItWas) {
  std::string text;
  append_utf8(text, stray_byte(0xE9));
  EXPECT_EQ(text, "\xE9");
}

TEST(Quoting, EscapesWhatCouldSteerATerminal) {
  EXPECT_EQ(escape("a\tb\n\x1B[m\x7F"), R"(a\tb\x0a\x1b[m\x7f)");
  EXPECT_EQ(escape("caf\u00E9 caf\xE9"), "caf\u00E9 caf\\xe9");
  EXPECT_EQ(escape("\u200B\u009B\uFEFF"), R"(\u200b\u009b\ufeff)");
}

TEST(Quoting, CutsLongTextBetweenCharacters) {
  const std::string start(59, 'a');
  EXPECT_EQ(quote(start + 'b'), "'" + start + "b'");
  EXPECT_EQ(quote(start + "bc"), "'" + start + "b...'");
  EXPECT_EQ(quote(start + "\u20AC"), "'" + start + "...'");
}

TEST(Quoting, CountsNouns) {
  EXPECT_EQ(counted(0, "row"), "0 rows");
  EXPECT_EQ(counted(1, "press"), "1 press");
  EXPECT_EQ(counted(2, "press"), "2 presses");
  EXPECT_EQ(counted(2, "box"), "2 boxes");
}

TEST(Markup, HasNoTagsOrQuotes) {
  EXPECT_EQ(as_markup("<a b=\"c\">&'"), "&#60;a b=&#34;c&#34;&#62;&#38;&#39;");
}

TEST(InputErrors, ReadLikeACompilersError) {
  EXPECT_STREQ(InputError("bad").what(), "error: bad");
  EXPECT_STREQ(InputError("bad", {}, {.source = "a\n", .line = 2}).what(), "a\\x0a:2: error: bad");

  const Place place{.source = "f", .line = 2, .column = 3, .excerpt = "#.?", .caret = 2};
  EXPECT_STREQ(InputError("bad", "mend", place).what(),
               "f:2:3: error: bad\n    #.?\n      ^\n  help: mend");
}

}  // namespace
}  // namespace settle
