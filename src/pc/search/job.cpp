#include "pc/search/job.hpp"

#include "base/format.hpp"
#include "base/quote.hpp"

namespace settle::pc {
namespace {

/// The end of a message about the rows to clear, for a number that the user may never have seen.
std::string source_of_lines(const Field& field, std::size_t lines) {
  return field.lines == lines && !field.lines_source.empty()
             ? "; that height is from " + field.lines_source
             : "";
}

template <class Predicate>
Stack cells_where(const Field& field, std::size_t lines, const Predicate& is_wanted) {
  if (field.columns == 0 || field.columns > drop::kMaxColumns) {
    throw InputError(formatted("a well is 1 to 64 columns wide, not {}", field.columns), {},
                     {field.name});
  }
  if (lines == 0 || lines > kMaxLines) {
    throw InputError(formatted("the number of rows is 1 to {}, not {}", kMaxLines, lines), {},
                     {field.name});
  }
  Stack stack{lines};
  for (std::size_t y = 0; y < std::max(lines, field.rows.size()); ++y) {
    const std::string row = y < field.rows.size() ? field.rows[field.rows.size() - 1 - y]
                                                  : std::string(field.columns, '.');
    if (row.size() != field.columns) {
      throw InputError("the rows of this field differ in length", {}, {field.name});
    }
    if (y >= lines && row.find_first_not_of('.') != std::string::npos) {
      throw InputError(formatted("this field has cells above the {} to clear{}",
                                 counted(lines, "row"), source_of_lines(field, lines)),
                       "clear more rows, or remove those cells", {field.name},
                       {Fault::kLinesToClear});
    }
    for (std::size_t x = 0; x < row.size() && y < lines; ++x) {
      stack.rows[y] |= static_cast<Row>(is_wanted(row[x])) << x;
    }
  }
  return stack;
}

std::size_t lines_of(const Question& question) { return question.lines.value(); }

std::size_t height_of(const Field& setup) {
  const auto top = std::find_if(setup.rows.begin(), setup.rows.end(), [](const std::string& row) {
    return row.find_first_not_of('.') != std::string::npos;
  });
  return std::max<std::size_t>(static_cast<std::size_t>(setup.rows.end() - top), 1);
}

std::size_t count_cells(const Stack& stack) {
  std::size_t cells = 0;
  for (const Row row : stack.rows) cells += bits::count_ones(row);
  return cells;
}

/// Hold brings one more piece within reach than are placed.
std::size_t reach_for(std::size_t pieces, const Pattern& pattern, const Question& question) {
  if (pieces > kMaxPieces) {
    throw InputError(
        formatted("this takes {} pieces, which is past the limit of {}", pieces, kMaxPieces));
  }
  if (pattern.listed_run_length >= std::max<std::size_t>(pieces, 2)) {
    throw InputError("this pattern could be a list of queues, or one long queue",
                     "put ';' between queues, and write one queue without commas or spaces",
                     {question.pattern_name});
  }
  if (pattern.has_bracketed_queue && pieces <= 1) {
    throw InputError("with commas in its brackets, this pattern could be a queue or a set",
                     "write a set like [SZ], and a queue like SZ", {question.pattern_name});
  }
  return std::min(pieces + (question.rules.hold ? 1 : 0), pattern.length);
}

std::size_t reach_to_fill(std::size_t cells, const PieceSet& set, const Pattern& pattern,
                          const Question& question) {
  if (set.common_size == 0) return reach_for(pattern.length, pattern, question);
  const std::string rows = counted(lines_of(question), "row");
  if (cells % set.common_size != 0) {
    throw InputError(formatted("{} of this field have {}, which pieces of {} cannot fill{}", rows,
                               counted(cells, "empty cell"), set.common_size,
                               source_of_lines(question.field, lines_of(question))),
                     "clear another number of rows", {question.field.name}, {Fault::kLinesToClear});
  }
  const std::size_t pieces = cells / set.common_size;
  if (pattern.length < pieces && pieces <= kMaxPieces) {
    throw InputError(formatted("the pattern has {}, but {} are to be placed to clear {}{}",
                               counted(pattern.length, "piece"), pieces, rows,
                               source_of_lines(question.field, lines_of(question))),
                     "give more pieces, or clear fewer rows", {question.pattern_name},
                     {Fault::kLinesToClear});
  }
  return reach_for(pieces, pattern, question);
}

Pattern pattern_of(const Question& question, const PieceSet& set) {
  if (question.pattern.empty()) {
    throw InputError("there is no pattern", "give the queues, such as *p7", {},
                     {Fault::kNoPattern});
  }
  Pattern pattern = parse_pattern(question.pattern, question.pattern_name, set);
  bits::for_each_one(&pattern.pieces, 1, [&](std::size_t index) {
    const PieceKind& piece = set.pieces[index];
    if (piece.stand_in && !question.rules.plays_stand_ins) {
      throw stand_in_error(piece.name, {question.pattern_name});
    }
  });
  return pattern;
}

}  // namespace

Job::Job(const Question& question, search::BudgetTracker& budget_tracker)
    : tracker(budget_tracker),
      set(question.rules),
      pattern(pattern_of(question, set)),
      columns(question.field.columns),
      hold(question.rules.hold),
      soft_drop(question.rules.soft_drop),
      keep(parse_piece_list(question.keep, argument_names::kKeep, set)),
      given(cells_where(question.field, lines_of(question), [](char cell) { return cell != '.'; })),
      open(cells_where(question.field, given.height, [](char cell) { return cell == '.'; })),
      open_cells(count_cells(open)),
      pieces_in_reach(reach_to_fill(open_cells, set, pattern, question)),
      queues(pattern, pieces_in_reach, tracker),
      movement(Movement::make(set, question.rules, columns, given.height)) {}

Job::Job(const Question& question, const Field& setup, std::size_t pieces,
         search::BudgetTracker& budget_tracker)
    : tracker(budget_tracker),
      set(question.rules),
      pattern(pattern_of(question, set)),
      columns(setup.columns),
      hold(question.rules.hold),
      soft_drop(question.rules.soft_drop),
      keep(parse_piece_list(question.keep, argument_names::kKeep, set)),
      given(cells_where(setup, height_of(setup), [](char cell) { return cell == '#'; })),
      open(cells_where(setup, given.height, [](char cell) { return cell != '.' && cell != '#'; })),
      open_cells(count_cells(open)),
      pieces_in_reach(reach_for(pieces, pattern, question)),
      queues(pattern, pattern.length, tracker),
      movement(Movement::make(set, question.rules, columns, given.height)) {}

std::string Job::text_of(const Queue& queue) const {
  const bool has_long_names =
      std::any_of(set.pieces.begin(), set.pieces.end(),
                  [](const PieceKind& piece) { return piece.name.size() > 1; });
  std::string text;
  for (const std::uint8_t piece : queue) {
    text.append(text.empty() || !has_long_names ? "" : ",").append(set.pieces[piece].name);
  }
  return text;
}

}  // namespace settle::pc
