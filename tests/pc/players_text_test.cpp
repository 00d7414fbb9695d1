// Fields, fumens and patterns as players pass them round. The numbers are solution-finder's.
#include <gmock/gmock.h>

#include "base/format.hpp"
#include "settle/fumen.hpp"
#include "settle/pc.hpp"

namespace settle::pc {
namespace {

using testing::HasSubstr;

const std::vector<std::string> kOpenerRows{"####....##", "####...###", "####..####", "####...###"};
const std::vector<std::string> kTwoRows{"######....", "######...."};
/// Five pieces, one a page.
const std::string kGlued = "v115@vhERQJUGJKJJvMJTNJ";

Field field_in(const std::string& text) { return read_field(Source::from_text(text)); }
Field with_comment(const std::vector<std::string>& rows, const std::string& comment) {
  return field_in(fumen::encode({{.board = rows, .comment = comment}}));
}

std::string as_share(const Chance& chance) {
  return formatted("{}/{}", chance.solved, chance.total);
}

/// The share, or else the cause of the refusal.
std::string chance_of(const Question& question) {
  try {
    return as_share(percent(question));
  } catch (const InputError& error) {
    return error.cause();
  }
}

std::string cover_of(const std::string& setups, const std::string& pattern) {
  return as_share(cover(read_setups(Source::from_text(setups)), {.pattern = pattern}).any);
}

TEST(Comments, SetTheRulesAsSolutionFindersFlagsWould) {
  const auto under = [](const Rules& rules) {
    return chance_of({{.rows = kOpenerRows}, "*p4", rules});
  };
  const auto asked = [](const std::string& comment) {
    return chance_of({with_comment(kOpenerRows, comment), "*p4"});
  };
  for (const char* comment :
       {"-H avoid", "4 -H no", "--hold=avoid", "-Havoid", "PCO -f csv -H AVOID -H use"}) {
    EXPECT_EQ(asked(comment), under({.hold = false})) << comment;
  }
  EXPECT_EQ(asked("-d harddrop"), under({.soft_drop = false}));
  EXPECT_EQ(asked("-K @nokicks"), under({.kicks = *Kicks::named("none")}));
  EXPECT_EQ(asked("-K @jstris180 -d 180"), under({.kicks = *Kicks::named("jstris")}));
  EXPECT_EQ(asked("-K @jstris180"), "514/840");
  EXPECT_EQ(asked("a well-known opener -pc -cover"), "514/840");
  EXPECT_THAT(asked("-H maybe"), HasSubstr("'maybe'"));
  EXPECT_THAT(asked("-d tsoft"), HasSubstr("'tsoft'"));
  EXPECT_THAT(asked("-d 180"), HasSubstr("half turns"));
}

TEST(Comments, GiveTheHeightAndThePatternUnlessTheQuestionDoes) {
  for (const char* comment : {"-c 2 -p *p4", "2 -p *p4", "-c2 --patterns *p4", "2 -p *p4, T, I"}) {
    EXPECT_EQ(chance_of({with_comment(kTwoRows, comment)}),
              chance_of({{.rows = kTwoRows}, "*p4", {}, 2}))
        << comment;
  }
  EXPECT_EQ(chance_of({with_comment(kOpenerRows, "-c 6 -p *p7"), "TIOL", {}, 4}), "1/1");
  EXPECT_EQ(chance_of({with_comment(kOpenerRows, "#Q=[T](I)OL")}), "1/1");
  EXPECT_EQ(chance_of({with_comment(kOpenerRows, "-d tsoft"), "*p4", {.soft_drop = false}}),
            "222/840");
  EXPECT_THAT(chance_of({with_comment(kOpenerRows, "")}), HasSubstr("no pattern"));
}

TEST(Comments, OfAQuizHaveThePiecesThatAreLeft) {
  const std::string quiz = "#Q=[](T)OIL";
  const std::string text =
      fumen::encode({{.piece = {{'O', 0, 0, 0}}, .comment = quiz},
                     {.board = {"OO........", "OO........"}, .comment = quiz}});
  EXPECT_EQ(read_field(Source::from_text(text), {}, 1).comment.pattern, "TOIL");
  EXPECT_EQ(read_field(Source::from_text(text), {}, 2).comment.pattern, "TIL");
  EXPECT_EQ(field_in(text + "#2:2").comment.pattern, "TIL");
}

TEST(Heights, ThatAreOnlyHintedAtMustBeConfirmed) {
  const std::string rows = "\nXXXXXX____\nXXXXXX____\n";
  for (const std::string title : {"2 lines", "Two-line PC", "height: 2", "clear 2", "# 2 rows",
                                  "my 2L setup", "2ライン パフェ"}) {
    EXPECT_THAT(chance_of({field_in(title + rows), "*p7"}), HasSubstr("could mean that 2 rows"))
        << title;
    EXPECT_EQ(chance_of({field_in(title + rows), "OO", {}, 2}), "1/1") << title;
  }
  const std::string two_rows = fumen::encode({{.board = kTwoRows}});
  EXPECT_EQ(chance_of({field_in("2\n" + two_rows), "OO"}), "1/1");
  EXPECT_THAT(chance_of({field_in("2 lines\n" + two_rows), "*p7"}),
              HasSubstr("could mean that 2 rows"));
  EXPECT_THAT(chance_of({with_comment(kOpenerRows, "6 - PCO"), "*p4"}),
              HasSubstr("could mean that 6 rows"));
  EXPECT_EQ(chance_of({field_in("Field 2" + rows), "SSSSSSS"}), "0/1");
  EXPECT_EQ(chance_of({with_comment(kOpenerRows, "120 : TIOL"), "*p4"}), "514/840");
  EXPECT_THAT(chance_of({with_comment(kOpenerRows, "6 setups"), "*p4"}),
              HasSubstr("the comment '6 setups'"));
  EXPECT_THAT(chance_of({with_comment(kOpenerRows, "3"), "*p4"}),
              HasSubstr("from the comment '3'"));
}

TEST(Fields, AreNeitherMergedNorCutDownToTheirFirstPage) {
  EXPECT_THROW(field_in("4\nXXXXXX____\nXXXXXX____\n\nXXXX____XX\nXXXX____XX\n"), InputError);
  EXPECT_EQ(field_in("XXXXXX____\nXXXXXX____\n\n# the end\n").rows, kTwoRows);
  EXPECT_THROW(field_in(kGlued), InputError);
  EXPECT_EQ(field_in(kGlued + "#5:5").rows, read_field(Source::from_text(kGlued), {}, 5).rows);
}

TEST(Fumens, ComeInLinksListsAndRanges) {
  const std::string data = "115@9gD8DeF8CeG8BeH8CeC8JeAgH";
  for (const std::string& text :
       {"https://fumen.zui.jp/?D" + data, "v" + data + ',', "v" + data + "#english.js"})
    EXPECT_EQ(field_in(text).rows, kOpenerRows) << text;
  for (const auto& [range, pages] :
       std::map<std::string, std::size_t>{{"#1:3", 3}, {"#:2", 2}, {"#4:", 2}, {"#2", 4}}) {
    EXPECT_EQ(fumen::decode(kGlued + range).size(), pages) << range;
  }
  for (const char* range : {"#0:2", "#3:2", "#1:6", "#1:2:3"}) {
    EXPECT_THROW(fumen::decode(kGlued + range), InputError);
  }
  EXPECT_THAT([] { fumen::decode("v105@7eAAAAAA"); },
              testing::ThrowsMessage<InputError>(HasSubstr("version 105")));
  const std::vector<fumen::Page> above_the_top = fumen::decode("v115@vhAViH");
  EXPECT_EQ(fumen::decode(fumen::encode(above_the_top)), above_the_top);
}

TEST(Covers, CountWholeQueues) {
  EXPECT_EQ(cover_of("v115@vhATJJ", "O,I,*;T,S,Z"), "7/8");
  EXPECT_EQ(cover_of(kGlued + "#1:3", "*p7"), "384/5040");
  EXPECT_EQ(cover_of(kGlued, "*p3"), "0/210");
  EXPECT_EQ(cover_of("v115@vhATJJ,v115@vhATJJ", "*p2"), "12/42");
  EXPECT_EQ(cover_of("v115@vhCTJJRwfVwB", "[OT]!"), "2/2") << "one page's piece does not lock";
  EXPECT_EQ(cover_of("v115@bhJ8JeTEJ", "O"), "1/1") << "the first page has a full row";
}

TEST(Patterns, AreNoListsOfQueues) {
  const auto asked = [](const std::string& pattern) {
    return chance_of({{.rows = kOpenerRows}, pattern});
  };
  for (const char* list : {"TIOL,OIZS,OJZS", "TIOL OIZS", "TIO, OIZ"}) {
    EXPECT_THAT(asked(list), HasSubstr("list of queues"));
  }
  EXPECT_EQ(asked("TIOL;OIZS;OJZS"), "2/3");
  for (const char* one : {"T,I,O,L", "TI,OL", "TIOL,S"}) EXPECT_EQ(asked(one), "1/1") << one;
  EXPECT_EQ(asked("[J, L, T, O]\n[T, I, O, L]\n[S, Z, O, I]\n"), "1/3");
  EXPECT_THROW(cover_of("v115@vhATJJ", "[S, Z, O]"), InputError);
}

TEST(Unsolved, NamesANearMiss) {
  const Note lower = why_unsolved({{.rows = kTwoRows}, "OOSZSZS"});
  EXPECT_EQ(lower.text, "this queue has no perfect clear of 4 rows, but it has one of 2 rows");
  EXPECT_EQ(lower.diagnosis.fault, Fault::kLinesToClear);
  EXPECT_THAT(why_unsolved({{.rows = kOpenerRows}, "TIO", {}, {}, "T"}).text,
              HasSubstr("has a perfect clear, but none"));
  EXPECT_EQ(why_unsolved({{.rows = kOpenerRows}, "SSSS"}).text,
            "this queue has no perfect clear of 4 rows");
}

}  // namespace
}  // namespace settle::pc
