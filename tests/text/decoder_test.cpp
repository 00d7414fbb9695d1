#include "text/decoder.hpp"

#include <gmock/gmock.h>

#include "support/samples.hpp"
#include "support/savings.hpp"

namespace settle {
namespace {

std::string decoded(const std::string& bytes, std::size_t at_a_time) {
  const text::Read read = text::as_utf8(
      [whole = Source::from_text(bytes).read, at_a_time](char* buffer, std::size_t capacity) {
        return whole(buffer, std::min(capacity, at_a_time));
      });
  std::string text;
  std::array<char, 7> block{};
  while (const std::size_t count = read(block.data(), block.size())) {
    text.append(block.data(), count);
  }
  return text;
}

TEST(Decoder, ReadsEveryUnicodeFormHoweverItArrives) {
  using namespace std::string_literals;
  for (const std::size_t at_a_time : {1, 3, 4096}) {
    for (const std::string& text : {"#.\n##\n"s, std::string(9000, '#')}) {
      for (const std::size_t unit : {1, 2, 4}) {
        EXPECT_EQ(decoded(widened(text, unit, false), at_a_time), text);
        EXPECT_EQ(decoded(widened(text, unit, true), at_a_time), text);
      }
    }
    for (const auto& [bytes, text] : Pairs{{"", ""},
                                           {"#", "#"},
                                           {"\uFEFF", ""},
                                           {"\xFF\xFE\x3D\xD8\x00\xDE"s, "\U0001F600"},
                                           {"\xFF\xFE#\0#"s, "#\uFFFD"},
                                           {"caf\xE9", "caf\xE9"}}) {
      EXPECT_EQ(decoded(bytes, at_a_time), text);
    }
  }
}

TEST(Decoder, OtherBytesMatterOnlyWhereTheyAreRead) {
  EXPECT_EQ(tilt::parse_board("\xB9\xAE\xC1\xA6\n{\x93#.\x94,\xA0\x93##\x94}").to_string('/'),
            "#./##");
  EXPECT_THAT(error_of([] { tilt::parse_board("#.\n#\xE9"); }),
              testing::HasSubstr("save the file as UTF-8"));
}

}  // namespace
}  // namespace settle
