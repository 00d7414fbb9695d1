// Joining what a field's text asks for to what the question itself sets. The words are
// solution-finder's.
#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "settle/pc.hpp"

namespace settle::pc {
namespace {

constexpr std::size_t kUsualLines = 4;
constexpr int kTurns = 4;

bool is_among(const std::string& value, std::initializer_list<std::string_view> words) {
  return std::any_of(words.begin(), words.end(),
                     [&](std::string_view word) { return same_ignoring_case(word, value); });
}

[[noreturn]] void refuse_comment(const Field& field, const std::string& rule,
                                 const std::string& wish) {
  throw InputError("the fumen's comment asks for " + wish, "choose that rule yourself",
                   {field.name}, {Fault::kBadComment, {rule}});
}

bool asks_for_hold(const Field& field) {
  const std::string& value = *field.comment.hold;
  if (is_among(value, {"use", "allow", "enable", "visible", "true", "t", "yes", "y", "ok", "on"})) {
    return true;
  }
  if (is_among(value, {"avoid", "disable", "hidden", "false", "f", "no", "n", "ng", "off"})) {
    return false;
  }
  refuse_comment(field, "hold",
                 "the hold " + quote(value) + ", which is neither 'use' nor 'avoid'");
}

bool asks_for_half_turns(const Field& field) {
  return is_among(field.comment.drop.value_or(""), {"180", "softdrop180"});
}

bool asks_for_soft_drop(const Field& field) {
  const std::string& value = *field.comment.drop;
  if (is_among(value, {"soft", "softdrop"}) || asks_for_half_turns(field)) return true;
  if (is_among(value, {"hard", "harddrop"})) return false;
  refuse_comment(field, "drop", "the drop " + quote(value) + ", which settle does not have");
}

/// In solution-finder a table's half turns are used only if the drop asks for them too.
Kicks kicks_asked_for(const Field& field) {
  std::string name = *field.comment.kicks;
  if (name.starts_with('@') || name.starts_with('+')) name.erase(0, 1);
  if (name.ends_with("180")) name.resize(name.size() - 3);
  std::optional<Kicks> kicks = Kicks::named(name == "nokicks" ? "none" : name);
  if (!kicks) {
    refuse_comment(field, "kicks",
                   "the kicks " + quote(*field.comment.kicks) + ", which are not built in");
  }
  if (asks_for_half_turns(field)) return *kicks;
  for (auto& of_piece : kicks->offsets) {
    for (int from = 0; from < kTurns; ++from) of_piece[from][(from + 2) % kTurns].clear();
  }
  return *kicks;
}

void obey_comment(const Field& field, Rules& rules) {
  if (field.comment.hold && rules.hold) rules.hold = asks_for_hold(field);
  if (field.comment.drop && rules.soft_drop) rules.soft_drop = asks_for_soft_drop(field);
  if (field.comment.kicks && rules.kicks == Kicks::srs()) rules.kicks = kicks_asked_for(field);
  const bool has_half_turns = !rules.kicks.offsets[0][0][2].empty();
  if (rules.soft_drop && asks_for_half_turns(field) && !has_half_turns) {
    refuse_comment(field, "kicks", "half turns, but for no kick table that has them");
  }
}

std::size_t lines_asked_for(const Field& field) {
  if (field.doubtful_lines.value_or(kUsualLines) != kUsualLines && !field.lines) {
    throw InputError(
        formatted("{} could mean that {} are to be cleared, and not the usual {}",
                  field.lines_source, counted(*field.doubtful_lines, "row"), kUsualLines),
        "say how many rows to clear", {field.name}, {Fault::kLinesToClear});
  }
  const std::size_t lines = field.lines.value_or(kUsualLines);
  if ((lines == 0 || lines > kMaxLines) && !field.lines_source.empty()) {
    throw InputError(formatted("{} gives the rows to clear, but not as a number from 1 to {}",
                               field.lines_source, kMaxLines),
                     "say how many rows to clear", {field.name}, {Fault::kLinesToClear});
  }
  return lines;
}

}  // namespace

Question resolved(Question question) {
  Field& field = question.field;
  obey_comment(field, question.rules);
  if (question.pattern.empty() && field.comment.pattern) {
    question.pattern = *field.comment.pattern;
    question.pattern_name = "<the fumen's comment>";
  }
  if (!question.lines) question.lines = lines_asked_for(field);
  // The rules now say it all, and must not be changed by a second call.
  field.comment = {};
  return question;
}

}  // namespace settle::pc
