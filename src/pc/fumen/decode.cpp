#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "pc/fumen/board.hpp"
#include "pc/fumen/format.hpp"
#include "text/decoder.hpp"

namespace settle::fumen {
namespace {

/// A letter for the kind of view, and the three digits of the version.
constexpr std::size_t kMarkSize = 4;
/// What ends a link, or closes the brackets or quotes around one.
constexpr std::string_view kDataEnds = "&#)>]\"'`";

/// Where the next "v115@" or the like starts.
std::size_t find_mark(std::string_view text, std::size_t from = 0) {
  for (std::size_t at = from; at + kMarkSize < text.size(); ++at) {
    if (text[at + 1] != '1' || !contains("vmdVMD", text[at]) ||
        !all_are(text.substr(at + 2, 2), is_digit)) {
      continue;
    }
    const std::string_view rest = text.substr(at + kMarkSize);
    if (rest.starts_with('@') || rest.starts_with("%40")) return at;
  }
  return std::string_view::npos;
}

/// Without the punctuation of a list or a sentence that it stood in.
std::string_view without_punctuation(std::string_view text) {
  return text.substr(0, text.find_last_not_of(",;.! \t\r\n") + 1);
}

/// The pages that "#FIRST:LAST" after the fumen names, as the first index and one past the last.
/// They count from 1, and either may be left out. Any other text after a '#' belongs to a viewer's
/// address.
std::pair<std::size_t, std::size_t> range_in(std::string_view text, std::size_t pages,
                                             const std::string& name) {
  const std::size_t end = text.find_first_of(kDataEnds, find_mark(text));
  if (end == std::string_view::npos || text[end] != '#') return {0, pages};
  const std::string_view tail = text.substr(end + 1);
  const std::string_view range =
      without_punctuation(tail.substr(0, tail.find_first_of(" \t\r\n)>]\"'`")));
  if (range.find_first_not_of("0123456789:") != std::string_view::npos) return {0, pages};
  const std::size_t colon = std::min(range.find(':'), range.size());
  const std::string_view after = range.substr(std::min(colon + 1, range.size()));
  const std::uint64_t first = parse_natural(range.substr(0, colon)).value_or(1);
  const std::uint64_t last = after.empty() ? pages : parse_natural(after).value_or(0);
  if (first == 0 || first > last || last > pages) {
    throw InputError(formatted("{} is no range of this fumen's {}", quote(formatted("#{}", range)),
                               counted(pages, "page")),
                     "write #FIRST:LAST, counted from 1", {name});
  }
  return {static_cast<std::size_t>(first - 1), static_cast<std::size_t>(last)};
}

class PageReader {
 public:
  PageReader(std::string_view text, const std::string& name) : name_(name) {
    const std::size_t mark = find_mark(text);
    if (mark == std::string_view::npos) {
      throw InputError("this is no fumen", "a fumen starts with v115@", {name});
    }
    if (find_mark(text, mark + 1) != std::string_view::npos) {
      throw InputError("there is more than one fumen here", "give one", {name});
    }
    const std::string_view version = text.substr(mark + 1, kMarkSize - 1);
    if (version != "115" && version != "110") {
      throw InputError(
          formatted("this fumen is of version {}, and only 115 and 110 can be read", version),
          "open it in a fumen editor, and copy its data again", {name});
    }
    if (version == "110") rows_ = kRows - 2;
    const std::string_view after_mark = text.substr(mark + kMarkSize);
    const std::string_view written =
        without_punctuation(after_mark.substr(0, after_mark.find_first_of(kDataEnds)));
    const std::string data = unescaped(written).substr(1);
    for (std::string_view rest = data; !rest.empty(); rest.remove_prefix(1)) {
      if (contains(kDigits, rest[0])) {
        digits_ += rest[0];
      } else if (!contains("? \t\r\n", rest[0])) {
        fail(quote(rest.substr(0, decode_utf8(rest).length)) + " cannot be in a fumen");
      }
    }
  }

  std::vector<Page> read() {
    constexpr std::size_t kMostPages = 20'000;
    do {
      if (pages_.size() == kMostPages) {
        fail("this fumen is past the limit of " + counted(kMostPages, "page"));
      }
      pages_.push_back(read_page());
      board_.advance(pages_.back());
    } while (next_ < digits_.size());
    return std::move(pages_);
  }

 private:
  [[noreturn]] void fail(const std::string& cause) const {
    throw InputError(cause, "copy the whole fumen again", {name_});
  }
  [[noreturn]] void fail_in_page(const char* cause) const {
    fail(formatted("page {} of the fumen {}, at character {} of its data", pages_.size() + 1, cause,
                   next_));
  }

  std::size_t take(std::size_t digits) {
    if (digits_.size() - next_ < digits) fail_in_page("is cut short");
    std::size_t number = 0;
    for (std::size_t digit = 0; digit < digits; ++digit) {
      number |= kDigits.find(digits_[next_++]) << 6 * digit;
    }
    return number;
  }

  std::size_t cells() const { return (rows_ + 1) * kColumns; }

  void read_differences() {
    for (std::size_t cell = Board::kCells - cells(); cell < Board::kCells;) {
      const std::size_t run = take(2);
      if (run == 9 * cells() - 1) unchanged_pages_ = take(1);
      if (cell + run % cells() >= Board::kCells) fail_in_page("has too many cells");
      for (const std::size_t end = cell + run % cells() + 1; cell < end; ++cell) {
        const std::size_t value = kCellSymbols.find(board_.cells[cell]) + run / cells() - 8;
        if (value >= kCellSymbols.size()) fail_in_page("has a cell of no colour");
        board_.cells[cell] = kCellSymbols[value];
      }
    }
  }

  std::string read_comment() {
    const std::size_t length = take(2);
    std::string text;
    while (text.size() < length) {
      for (std::size_t four = take(5), left = 4; left != 0; --left, four /= kCommentBase) {
        text += static_cast<char>(' ' + four % kCommentBase);
      }
    }
    return unescaped(text.substr(0, length));
  }

  Page read_page() {
    unchanged_pages_ == 0 ? read_differences() : static_cast<void>(--unchanged_pages_);
    Page page{board_.rows(), board_.cells.substr(kRows * kColumns)};
    const std::size_t action = take(3);
    const std::size_t cell = action / 32 % cells();
    const std::size_t flags = action / 32 / cells();
    if (action % 8 != 0) {
      Piece piece{kCellSymbols[action % 8], swap_turns(static_cast<int>(action / 8 % 4))};
      piece.x = static_cast<int>(cell % kColumns) - stored_offset(piece).x;
      piece.y =
          static_cast<int>(rows_) - 1 - static_cast<int>(cell / kColumns) - stored_offset(piece).y;
      if (!is_inside(piece)) fail_in_page("has a piece outside the field");
      page.piece = piece;
    }
    if ((flags & kHasComment) != 0) comment_ = read_comment();
    page.comment = comment_;
    page.lock = (flags & kNoLock) == 0;
    page.rise = (flags & kRise) != 0;
    page.mirror = (flags & kMirror) != 0;
    return page;
  }

  const std::string& name_;
  std::size_t rows_ = kRows;
  std::string digits_;
  std::size_t next_ = 0;
  Board board_;
  std::size_t unchanged_pages_ = 0;
  std::string comment_;
  std::vector<Page> pages_;
};

}  // namespace

bool is_fumen(std::string_view text) { return find_mark(text) != std::string_view::npos; }

std::vector<std::string_view> split_fumens(std::string_view text) {
  std::vector<std::string_view> parts;
  for (std::size_t mark = find_mark(text); mark != std::string_view::npos;) {
    const std::size_t next = find_mark(text, mark + 1);
    const std::size_t line =
        next == std::string_view::npos ? next : text.find_last_of(" \t\r\n,;", next);
    parts.push_back(
        text.substr(mark, (line == std::string_view::npos || line < mark ? next : line) - mark));
    mark = next;
  }
  return parts;
}

Excerpt decode_excerpt(std::string_view text, const std::string& name) {
  std::vector<Page> pages = PageReader(text, name).read();
  const auto [first, end] = range_in(text, pages.size(), name);
  pages.resize(end);
  return {std::move(pages), first};
}

std::vector<Page> decode(std::string_view text, const std::string& name) {
  const Excerpt excerpt = decode_excerpt(text, name);
  return {excerpt.chosen().begin(), excerpt.chosen().end()};
}

std::string_view lines_above_fumen(std::string_view text) {
  return text.substr(0, text.find_last_of("\r\n", find_mark(text)) + 1);
}

std::vector<Page> read(const Source& source) {
  return decode(text::read_as_utf8(source, 4 << 20), source.name);
}

}  // namespace settle::fumen
