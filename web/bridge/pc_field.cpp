// Reads a field from pasted text or from a link, and works out how many rows are to be cleared and
// which rules its comment sets.
#include "pc_field.hpp"

#include <algorithm>
#include <optional>
#include <string_view>

#include "options.hpp"

namespace settle::web {
namespace {

/// The number of rows from the floor up to the highest filled cell.
std::size_t filled_height(const pc::Field& field) {
  const auto has_cells = [](const std::string& row) {
    return row.find_first_not_of('.') != std::string::npos;
  };
  const auto top = std::find_if(field.rows.begin(), field.rows.end(), has_cells);
  return static_cast<std::size_t>(field.rows.end() - top);
}

std::string overflow_cause(const pc::Field& field, std::size_t lines) {
  return "this field is " + std::to_string(filled_height(field)) +
         " rows tall, so it has cells above the " + std::to_string(lines) + " to clear";
}

/// Throws InputError unless the text is a number of rows that the library can clear.
std::size_t parse_lines(const std::string& text, const std::string& spelling) {
  pc::Question question;
  read_text(pc::kLinesOption, text, spelling, question);
  return question.lines.value();
}

/// The rows that the library clears if it is not told. Throws InputError if it would refuse.
std::size_t lines_by_default(pc::Field field) {
  field.comment = {};
  const std::size_t resolved = pc::resolved({.field = field}).lines.value();
  const std::size_t lines = parse_lines(std::to_string(resolved), "the field's height");
  if (filled_height(field) > lines) throw InputError(overflow_cause(field, lines));
  return lines;
}

/// The library decides if it can. Where it would have to be told, the page's Rows control tells it.
std::size_t lines_for_paste(const pc::Field& field, std::size_t control, Json& notes) {
  try {
    return lines_by_default(field);
  } catch (const InputError& refusal) {
    const std::size_t height = filled_height(field);
    if (height > pc::kMaxLines) {
      throw InputError(overflow_cause(field, pc::kMaxLines), "no more can be cleared",
                       {field.name});
    }
    if (height > control) {
      throw InputError(refusal.cause(),
                       "in the Perfect clear tab, set Rows to " + std::to_string(height) +
                           " or more, and then paste the field again",
                       {field.name});
    }
    notes.push_back("The rows to clear are the " + std::to_string(control) +
                    " set in Rows, since " + refusal.cause() + '.');
    return control;
  }
}

/// A link without `lines` has always cleared as many rows as its field says, or else all the rows
/// of a tall field. If every row is empty, they all count.
std::size_t lines_implied_by_link(const pc::Field& field) {
  if (field.lines) return *field.lines;
  if (field.doubtful_lines) return *field.doubtful_lines;

  const std::size_t filled = filled_height(field);
  const std::size_t height = filled == 0 ? field.rows.size() : filled;
  return std::max(height, usual_lines());
}

/// Compares the rules that a comment can set.
bool have_same_rules(const pc::Question& one, const pc::Question& other) {
  return one.rules.hold == other.rules.hold && one.rules.soft_drop == other.rules.soft_drop &&
         one.rules.kicks == other.rules.kicks;
}

/// Finds the text that an option has in a question: it is the one whose reading changes nothing.
std::string text_in(const pc::Question& question, const OptionOf<pc::Question>& option) {
  const std::string name(option.name);
  for (const std::string_view text : texts_of(option)) {
    pc::Question changed = question;
    read_text(option, std::string(text), name, changed);
    if (have_same_rules(changed, question)) return std::string(text);
  }
  throw InputError("the fumen's comment asks for " + name + " that the page does not have", {},
                   {question.field.name}, {.fault = Fault::kBadComment});
}

/// The pattern and the rules that the field's comment sets. It leaves out the others.
Json describe_comment(const pc::Field& field) {
  // Any height is given, so that a doubt about the field's own does not stop this.
  const pc::Question asked = pc::resolved({.field = field, .lines = pc::kMaxLines});

  Json rules = Json::object();
  const auto add_rule = [&](const OptionOf<pc::Question>& option) {
    rules[std::string(option.name)] = text_in(asked, option);
  };
  if (field.comment.hold) add_rule(pc::kHoldOption);
  if (field.comment.drop) add_rule(pc::kDropOption);
  if (field.comment.kicks) add_rule(pc::kKicksOption);

  return {{"rules", rules}, {"patterns", value_or_null(field.comment.pattern)}};
}

}  // namespace

std::size_t usual_lines() { return pc::resolved({}).lines.value(); }

std::vector<std::string> rows_to_clear(const pc::Field& field, std::size_t lines) {
  const std::size_t height = filled_height(field);
  if (height > lines) {
    throw InputError(overflow_cause(field, lines), "clear more rows, or remove those cells",
                     {field.name});
  }

  std::vector<std::string> rows(lines, std::string(field.columns, '.'));
  std::copy_n(field.rows.rbegin(), height, rows.rbegin());
  return rows;
}

pc::Field field_in(const Json& request) {
  const auto rows = request.at("rows").get<std::vector<std::string>>();
  return {.columns = rows.at(0).size(), .rows = rows, .name = "field"};
}

Json read_pasted_field(const Json& request) {
  Json notes = Json::array();
  const pc::Field field = pc::read_field(source_of(request, notes));
  const Json comment = describe_comment(field);
  const std::size_t lines = lines_for_paste(field, request.at("rowsControl"), notes);
  return {{"rows", rows_to_clear(field, lines)}, {"comment", comment}, {"notes", notes}};
}

/// A link names all its rules itself, so a comment's are ignored. A fumen opens at its first page.
Json read_linked_field(const Json& request) {
  constexpr std::size_t kFirstPage = 1;
  const pc::Field field = pc::read_field(source_of(request), {}, kFirstPage);

  std::string lines = request.at("lines");
  if (lines.empty()) lines = std::to_string(lines_implied_by_link(field));
  return {{"rows", rows_to_clear(field, parse_lines(lines, "the link's lines"))}};
}

Json resize_field(const Json& request) {
  const std::size_t lines = parse_lines(request.at("lines"), "Rows");
  return {{"rows", rows_to_clear(field_in(request), lines)}};
}

}  // namespace settle::web
