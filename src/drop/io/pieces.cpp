// Reading and writing pieces and piece files.

#include <algorithm>
#include <utility>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "drop/model/rules.hpp"
#include "text/heading.hpp"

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
    if (cells.text.empty()) scanner.fail_expecting("a row of # and . for piece " + quote(name), kExample);
    if (rows.size() == kMaxShapeSide) scanner.fail(cells.spot, context + "a shape is at most 16x16");
    if (!rows.empty() && cells.text.size() != width) {
      scanner.fail(
          cells.spot,
          context + formatted("this row has {}, but the first has {}", counted(cells.text.size(), "cell"), width),
          "fill short rows out with '.'");
    }
    width = cells.text.size();
    Row row = 0;
    for (std::size_t column = 0; column < width; ++column)
      row |= static_cast<Row>(contains("#1", cells.text[column])) << column;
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
  if (!scanner.accept('=') && (scanner.spot().offset == name_end || !is_shape_cell(scanner.peek()))) {
    scanner.fail_expecting("'=' after the name", kExample);
  }
  scanner.skip_while(text::is_separator);
  Shape shape = read_shape(scanner, name);
  scanner.skip_while(text::is_separator);
  if (!text::ends_line(scanner.peek()))
    scanner.fail_expecting("nothing after the shape of piece " + quote(name), kExample);
  return {std::move(name), std::move(shape)};
}

/// A line that starts like a row of a shape is more likely a piece that has lost its name.
bool is_comment(std::string_view line) {
  return line.starts_with("//") ||
         (line.starts_with('#') && !all_are(line, [](char symbol) { return contains("#./ ", symbol); }));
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
  for (; scanner.skip_while(text::is_separator), scanner.peek() != text::kEnd; scanner.skip_rest_of_line()) {
    const text::Spot start = scanner.spot();
    const std::string line = scanner.line_ahead();
    if (line.empty() || is_comment(line) || line.starts_with("```") || line.starts_with("sep=;") || line == "sep=,")
      continue;
    if (rules.pieces.empty() && line.find_first_of("=#/") == std::string::npos && text::is_title(line) &&
        !all_are(text::split_fields(line).back(), is_shape_cell)) {
      skipped.add(line, start.line);
      continue;
    }
    Piece piece = read_piece(scanner);
    if (rules.find(piece.name)) {
      scanner.fail(start, "there is already a piece " + quote(piece.name), "names are the same in either letter case");
    }
    if (rules.pieces.size() == kMaxPieces)
      scanner.fail(start, "the file is past the limit of " + counted(kMaxPieces, "piece"));
    rules.pieces.push_back(std::move(piece));
  }
  if (rules.pieces.empty()) scanner.fail(scanner.spot(), "there are no pieces here", kExample);
  skipped.report();
  return rules;
}

std::string piece_file(const Rules& rules) {
  std::string text;
  for (const Piece& piece : rules.pieces) {
    if (piece.stand_in) text += "# " + piece.name + " is a stand-in: its real shape is not known.\n";
    text += piece.name + " = " + piece.shape.to_string() + '\n';
    if (!piece.alias.empty()) text += piece.alias + " = " + piece.shape.to_string() + '\n';
  }
  return text;
}

}  // namespace settle::drop
