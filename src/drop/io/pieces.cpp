// Reading and writing pieces and piece files.

#include <algorithm>
#include <utility>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "drop/io/piece_names.hpp"
#include "drop/model/rules.hpp"
#include "text/heading.hpp"
#include "text/json_object.hpp"

namespace settle::drop {
namespace {

constexpr std::size_t kMaxPieces = 1000;
constexpr const char* kExample = "write NAME = SHAPE with the top row first, such as L = #./#./##";

bool is_shape_cell(int code) { return code == '#' || code == '.' || code == '1' || code == '0'; }

Shape read_shape(text::Scanner& scanner, const std::string& name) {
  const std::string context = "piece " + quote(name) + ": ";
  const text::Spot start = scanner.spot();
  std::vector<Row> rows;
  std::size_t width = 0;
  do {
    scanner.skip_while(text::is_blank);
    const text::Field cells = scanner.take_while(is_shape_cell, kMaxShapeSide);
    if (cells.text.empty()) {
      scanner.fail_expecting("a row of # and . for piece " + quote(name), kExample);
    }
    if (rows.size() == kMaxShapeSide) {
      scanner.fail(cells.spot, context + "a shape is at most 16x16");
    }
    if (!rows.empty() && cells.text.size() != width) {
      scanner.fail(cells.spot,
                   context + formatted("this row has {}, but the first has {}",
                                       counted(cells.text.size(), "cell"), width),
                   "fill short rows out with '.'");
    }
    width = cells.text.size();
    Row row = 0;
    for (std::size_t column = 0; column < width; ++column) {
      row |= static_cast<Row>(contains("#1", cells.text[column])) << column;
    }
    rows.insert(rows.begin(), row);
    scanner.skip_while(text::is_blank);
  } while (scanner.accept('/'));

  Row columns = 0;
  for (const Row row : rows) columns |= row;
  if (columns != full_row(width) || std::count(rows.begin(), rows.end(), 0) != 0) {
    scanner.fail(start, context + "a shape cannot have an empty row or column", "remove it");
  }
  return Shape(std::move(rows));
}

Piece read_piece(text::Scanner& scanner) {
  scanner.skip_while(text::is_separator);
  std::string name = scanner.take_while(is_letter_or_digit).text;
  if (name.empty()) scanner.fail_expecting("a name of letters and digits", kExample);
  // A spreadsheet puts a separator where the '=' would be.
  const std::uint64_t name_end = scanner.spot().offset;
  scanner.skip_while(text::is_separator);
  if (!scanner.accept('=') &&
      (scanner.spot().offset == name_end || !is_shape_cell(scanner.peek()))) {
    scanner.fail_expecting("'=' after the name", kExample);
  }
  scanner.skip_while(text::is_separator);
  Shape shape = read_shape(scanner, name);
  scanner.skip_while(text::is_separator);
  if (!text::ends_line(scanner.peek())) {
    scanner.fail_expecting("nothing after the shape of piece " + quote(name), kExample);
  }
  return {std::move(name), std::move(shape)};
}

/// A line that starts like a row of a shape is more likely a piece that has lost its name.
bool is_comment(std::string_view line) {
  return line.starts_with("//") || (line.starts_with('#') && !all_are(line, [](char symbol) {
                                      return contains("#./ ", symbol);
                                    }));
}

constexpr std::string_view kStandInMark = " is a stand-in";
constexpr std::string_view kAliasMark = " is another name for ";

/// The comments of a piece file that say something about its pieces.
class Marks {
 public:
  void read(std::string_view comment) {
    comment.remove_prefix(std::min(comment.find_first_not_of("#/ "), comment.size()));
    const std::string name(comment.substr(0, comment.find(' ')));
    comment.remove_prefix(name.size());
    if (same_ignoring_case(comment.substr(0, kStandInMark.size()), kStandInMark)) {
      stand_ins_.push_back(name);
    }
    if (!same_ignoring_case(comment.substr(0, kAliasMark.size()), kAliasMark) ||
        !all_are(name, is_letter_or_digit)) {
      return;
    }
    comment.remove_prefix(kAliasMark.size());
    aliases_.emplace_back(name, comment.substr(0, comment.find_first_of(". ,;\"")));
  }

  /// A piece is a stand-in while it is so marked and its shape is still the guess.
  void apply(Rules& rules) const {
    const Rules guesses = Rules::skku();
    for (const std::string& name : stand_ins_) {
      const std::optional<std::size_t> own = rules.find(name);
      const std::optional<std::size_t> guess = guesses.find(name);
      if (own && guess && guesses.pieces[*guess].shape == rules.pieces[*own].shape) {
        rules.pieces[*own].stand_in = guesses.pieces[*guess].stand_in;
      }
    }
    for (const auto& [alias, name] : aliases_) {
      if (const auto piece = rules.find(name); piece && !rules.find(alias)) {
        rules.pieces[*piece].alias = alias;
      }
    }
  }

 private:
  std::vector<std::string> stand_ins_;
  std::vector<std::pair<std::string, std::string>> aliases_;
};

Piece piece_from(const text::JsonObject& object, Marks& marks) {
  const std::string& name = object.text("name");
  if (object.members.contains("stand_in") && object.text("stand_in") == "true") {
    marks.read(formatted("{}{}", name, kStandInMark));
  }
  if (object.members.contains("alias")) {
    marks.read(formatted("{}{}{}", object.text("alias"), kAliasMark, name));
  }
  return parse_piece(name + '=' + object.text("shape"), object.place.source);
}

}  // namespace

Piece parse_piece(std::string_view text, std::string name) {
  text::Scanner scanner = text::scan(text, std::move(name));
  Piece piece = read_piece(scanner);
  scanner.skip_while([](int code) { return text::is_blank(code) || code == '\n'; });
  if (scanner.peek() != text::kEnd) scanner.fail_expecting("one piece", kExample);
  return piece;
}

Rules read_pieces(Source source) {
  text::Scanner scanner(std::move(source));
  text::SkippedLines skipped(scanner);
  Rules rules;
  Marks marks;
  PieceIndex names;
  for (; scanner.skip_while(text::is_separator), scanner.peek() != text::kEnd;
       scanner.skip_rest_of_line()) {
    const text::Spot start = scanner.spot();
    const std::string line = scanner.line_ahead();
    if (is_comment(line)) marks.read(line);
    if (line.empty() || is_comment(line) || line.starts_with("```") || line.starts_with("sep=;") ||
        line == "sep=,") {
      continue;
    }
    const std::optional<text::JsonObject> object = text::read_json_object(scanner);
    if (!object && rules.pieces.empty() && line.find_first_of("=#/") == std::string::npos &&
        text::is_title(line) && !all_are(text::split_fields(line).back(), is_shape_cell)) {
      skipped.add(line, start.line);
      continue;
    }
    Piece piece = object ? piece_from(*object, marks) : read_piece(scanner);
    if (!names.add(piece.name, rules.pieces.size())) {
      scanner.fail(start, "there is already a piece " + quote(piece.name),
                   "names are the same in either letter case");
    }
    if (rules.pieces.size() == kMaxPieces) {
      scanner.fail(start, "the file is past the limit of " + counted(kMaxPieces, "piece"));
    }
    rules.pieces.push_back(std::move(piece));
  }
  if (rules.pieces.empty()) scanner.fail(scanner.spot(), "there are no pieces here", kExample);
  skipped.report();
  marks.apply(rules);
  return rules;
}

std::string piece_file(const Rules& rules) {
  std::string text;
  for (const Piece& piece : rules.pieces) {
    if (piece.stand_in) {
      text += "# " + piece.name + " is a stand-in: its real shape is not known.\n";
    }
    text += piece.name + " = " + piece.shape.to_string() + '\n';
    if (!piece.alias.empty()) text += formatted("# {}{}{}.\n", piece.alias, kAliasMark, piece.name);
  }
  return text;
}

}  // namespace settle::drop
