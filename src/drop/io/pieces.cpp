// Reading and writing pieces and piece files. A piece is a name and the rows of its shape from the
// top. Two kinds of comment carry the rest of what a Piece holds.
//
//     # 2 is a stand-in: its real shape is not known.
//     2 = .#/.#/##
//     Q = ##/##
//     # O is another name for Q.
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
constexpr std::string_view kStandInMark = " is a stand-in";
constexpr std::string_view kAliasMark = " is another name for ";

bool is_shape_cell(int code) { return code == '#' || code == '.' || code == '1' || code == '0'; }

Row shape_row(std::string_view cells) {
  Row row = 0;
  for (std::size_t column = 0; column < cells.size(); ++column) {
    if (contains("#1", cells[column])) row |= Row{1} << column;
  }
  return row;
}

bool has_empty_row_or_column(const std::vector<Row>& rows, std::size_t width) {
  Row used_columns = 0;
  for (const Row row : rows) {
    if (row == 0) return true;
    used_columns |= row;
  }
  return used_columns != full_row(width);
}

/// Checks all that Shape's constructor does, so that an error can point into the text.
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
    rows.insert(rows.begin(), shape_row(cells.text));
    scanner.skip_while(text::is_blank);
  } while (scanner.accept('/'));

  if (has_empty_row_or_column(rows, width)) {
    scanner.fail(start, context + "a shape cannot have an empty row or column", "remove it");
  }
  return Shape(std::move(rows));
}

/// A spreadsheet saves a separator where the '=' would be, so that will do if a shape follows.
void skip_equals_sign(text::Scanner& scanner) {
  const std::uint64_t name_end = scanner.spot().offset;
  scanner.skip_while(text::is_separator);
  const bool has_separator = scanner.spot().offset != name_end;
  if (has_separator && is_shape_cell(scanner.peek())) return;

  if (!scanner.accept('=')) scanner.fail_expecting("'=' after the name", kExample);
  scanner.skip_while(text::is_separator);
}

/// Reads up to the end of the line.
Piece read_piece(text::Scanner& scanner) {
  scanner.skip_while(text::is_separator);
  std::string name = scanner.take_while(is_letter_or_digit).text;
  if (name.empty()) scanner.fail_expecting("a name of letters and digits", kExample);

  skip_equals_sign(scanner);
  Shape shape = read_shape(scanner, name);

  scanner.skip_while(text::is_separator);
  if (!text::ends_line(scanner.peek())) {
    scanner.fail_expecting("nothing after the shape of piece " + quote(name), kExample);
  }
  return {std::move(name), std::move(shape)};
}

/// A line such as "#./##" is no comment: it is more likely a piece that has lost its name.
bool is_comment(std::string_view line) {
  const bool is_shape = all_are(line, [](char symbol) { return contains("#./ ", symbol); });
  return line.starts_with("//") || (line.starts_with('#') && !is_shape);
}

/// A blank line, a Markdown fence, or the line in which a spreadsheet names its separator.
bool is_filler(std::string_view line) {
  return line.empty() || line.starts_with("```") || line.starts_with("sep=;") || line == "sep=,";
}

/// A title that cannot be a mistyped piece, since nothing in it looks like a shape.
bool is_piece_file_title(std::string_view line) {
  return line.find_first_of("=#/") == std::string_view::npos && text::is_title(line) &&
         !all_are(text::split_fields(line).back(), is_shape_cell);
}

bool starts_with_mark(std::string_view words, std::string_view mark) {
  return same_ignoring_case(words.substr(0, mark.size()), mark);
}

/// What the comments of a piece file say about its pieces. A comment may come before its piece, so
/// they are collected first and applied at the end.
class Marks {
 public:
  /// Ignores a comment of any other kind.
  void read(std::string_view comment) {
    comment.remove_prefix(std::min(comment.find_first_not_of("#/ "), comment.size()));
    const std::string subject(comment.substr(0, comment.find(' ')));
    std::string_view rest = comment.substr(subject.size());

    if (starts_with_mark(rest, kStandInMark)) stand_ins_.push_back(subject);
    if (starts_with_mark(rest, kAliasMark) && all_are(subject, is_letter_or_digit)) {
      rest.remove_prefix(kAliasMark.size());
      const std::string name(rest.substr(0, rest.find_first_of(". ,;\"")));
      aliases_.push_back({.alias = subject, .name = name});
    }
  }

  void apply(Rules& rules) const {
    // Someone who puts in the real shape may well leave the comment, so a mark holds only while
    // the shape is still the guess.
    const Rules guesses = Rules::skku();
    for (const std::string& name : stand_ins_) {
      const std::optional<std::size_t> own = rules.find(name);
      const std::optional<std::size_t> guess = guesses.find(name);
      if (own && guess && guesses.pieces[*guess].shape == rules.pieces[*own].shape) {
        rules.pieces[*own].stand_in = guesses.pieces[*guess].stand_in;
      }
    }

    for (const auto& [alias, name] : aliases_) {
      const std::optional<std::size_t> piece = rules.find(name);
      if (piece && !rules.find(alias)) rules.pieces[*piece].alias = alias;
    }
  }

 private:
  struct Alias {
    std::string alias;
    std::string name;
  };

  std::vector<std::string> stand_ins_;
  std::vector<Alias> aliases_;
};

/// A piece as the program prints it in JSON, where members say what the comments would.
Piece piece_from_json(const text::JsonObject& object, Marks& marks) {
  const std::string& name = object.text("name");
  if (object.members.contains("stand_in") && object.text("stand_in") == "true") {
    marks.read(formatted("{}{}", name, kStandInMark));
  }
  if (object.members.contains("alias")) {
    marks.read(formatted("{}{}{}", object.text("alias"), kAliasMark, name));
  }
  return parse_piece(name + '=' + object.text("shape"), object.place.source);
}

class PieceFileReader {
 public:
  explicit PieceFileReader(text::Scanner& scanner) : scanner_(scanner), skipped_(scanner) {}

  Rules read() {
    while (true) {
      scanner_.skip_while(text::is_separator);
      if (scanner_.peek() == text::kEnd) break;
      read_line();
      scanner_.skip_rest_of_line();
    }
    if (rules_.pieces.empty()) scanner_.fail(scanner_.spot(), "there are no pieces here", kExample);

    skipped_.report();
    marks_.apply(rules_);
    return std::move(rules_);
  }

 private:
  void read_line() {
    const text::Spot start = scanner_.spot();
    const std::string line = scanner_.line_ahead();
    if (is_filler(line)) return;

    if (is_comment(line)) {
      marks_.read(line);
    } else if (const std::optional<text::JsonObject> object = text::read_json_object(scanner_)) {
      add(piece_from_json(*object, marks_), start);
    } else if (rules_.pieces.empty() && is_piece_file_title(line)) {
      skipped_.add(line, start.line);
    } else {
      add(read_piece(scanner_), start);
    }
  }

  void add(Piece piece, text::Spot start) {
    const bool is_new = names_.add(piece.name, rules_.pieces.size());
    if (!is_new) {
      scanner_.fail(start, "there is already a piece " + quote(piece.name),
                    "names are the same in either letter case");
    }
    if (rules_.pieces.size() == kMaxPieces) {
      scanner_.fail(start, "the file is past the limit of " + counted(kMaxPieces, "piece"));
    }
    rules_.pieces.push_back(std::move(piece));
  }

  text::Scanner& scanner_;
  text::SkippedLines skipped_;
  Rules rules_;
  Marks marks_;
  PieceIndex names_;
};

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
  return PieceFileReader(scanner).read();
}

std::string piece_file(const Rules& rules) {
  std::string text;
  for (const Piece& piece : rules.pieces) {
    if (piece.stand_in) {
      text += formatted("# {}{}: its real shape is not known.\n", piece.name, kStandInMark);
    }
    text += formatted("{} = {}\n", piece.name, piece.shape.to_string());
    if (!piece.alias.empty()) text += formatted("# {}{}{}.\n", piece.alias, kAliasMark, piece.name);
  }
  return text;
}

}  // namespace settle::drop
