// Tests of turning bytes into text.
#include "text/decoder.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>

#include "support/samples.hpp"
#include "support/savings.hpp"

namespace settle {
namespace {

/// Decodes bytes that arrive `at_a_time`, as they might from a pipe.
std::string decoded(const std::string& bytes, std::size_t at_a_time) {
  Source source = Source::from_text(bytes);
  source.read = text::as_utf8([whole = source.read, at_a_time](char* buffer, std::size_t capacity) {
    return whole(buffer, std::min(capacity, at_a_time));
  });
  return read_all(source);
}

TEST(Decoder, ReadsEveryUnicodeFormHoweverItArrives) {
  for (const std::size_t at_a_time : {1, 3, 4096}) {
    for (const std::string& text : {std::string("\n#.\n##\n"), std::string(5000, '#')}) {
      for (const std::size_t unit : {1, 2, 4}) {
        EXPECT_EQ(decoded(widened(text, unit, /*big_endian=*/false), at_a_time), text);
        EXPECT_EQ(decoded(widened(text, unit, /*big_endian=*/true), at_a_time), text);
      }
    }
  }
}

TEST(Decoder, ReadsShortAndBrokenTexts) {
  using namespace std::string_literals;
  for (const auto& [bytes, text] : Pairs{{"", ""},
                                         {"#", "#"},
                                         {"\uFEFF", ""},
                                         {"\uFEFF#", "#"},
                                         {"\xFF\xFE", ""},
                                         {"\xFF\xFE#\0"s, "#"},
                                         {"\xFF\xFE\x3D\xD8\x00\xDE"s, "\U0001F600"},
                                         {"\xFF\xFE\x00\xDE#\0"s, "\uFFFD#"},
                                         {"\xFF\xFE#\0#"s, "#\uFFFD"},
                                         {"\xFE\xFF\0#\0"s, "#\uFFFD"},
                                         {"caf\xE9", "caf\xE9"}}) {
    EXPECT_EQ(decoded(bytes, 1), text);
    EXPECT_EQ(decoded(bytes, 4096), text);
  }
}

TEST(Decoder, DoesNotWaitForMoreThanALineThatWasTyped) {
  int reads = 0;
  const text::Read read = text::as_utf8([&](char* buffer, std::size_t capacity) {
    ++reads;
    return std::string_view("Q0\n").copy(buffer, capacity);
  });
  std::array<char, 16> buffer{};
  EXPECT_EQ(read(buffer.data(), buffer.size()), 3U);
  EXPECT_EQ(reads, 1);
}

TEST(Decoder, RefusesAWholeTextPastItsLimit) {
  constexpr std::size_t kLimit = 1 << 20;
  const auto read = [](std::size_t bytes) {
    return text::read_as_utf8(Source::from_text(std::string(bytes, '#'), "f"), kLimit);
  };
  EXPECT_EQ(read(kLimit).size(), kLimit);
  EXPECT_EQ(error_of([&] { read(kLimit + 1); }), "f: error: this text is past the limit of 1 MiB");
}

TEST(Decoder, OtherBytesMatterOnlyWhereTheyAreRead) {
  EXPECT_EQ(tilt::parse_board("\xB9\xAE\xC1\xA6\n{\x93#.\x94,\xA0\x93##\x94}").to_string('/'),
            "#./##");
  EXPECT_THAT(error_of([] { tilt::parse_board("#.\n#\xE9"); }),
              testing::HasSubstr("save the file as UTF-8"));
}

}  // namespace
}  // namespace settle
