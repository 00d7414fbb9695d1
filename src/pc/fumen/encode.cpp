#include "pc/fumen/board.hpp"
#include "pc/fumen/format.hpp"

namespace settle::fumen {
namespace {

class PageWriter {
 public:
  void write(const Page& page) {
    const Board shown(page);
    write_differences(shown);
    if (page.piece && !is_inside(*page.piece)) {
      throw InputError("a page's piece must be one of TILJSZO, inside the field");
    }
    const bool has_comment = page.comment != comment_;
    std::size_t flags = 0;
    for (const auto& [is_set, flag] : {std::pair{page.rise, kRise},
                                       {page.mirror, kMirror},
                                       {is_first_, kColours},
                                       {has_comment, kHasComment},
                                       {!page.lock, kNoLock}}) {
      if (is_set) flags |= flag;
    }
    put(32 * Board::kCells * flags + (page.piece ? number_of(*page.piece) : 0), 3);
    if (has_comment) write_comment(page.comment);
    is_first_ = false;
    board_ = shown;
    board_.advance(page);
  }

  std::string text() const {
    constexpr std::size_t kLine = 47;
    std::string text = "v115@" + digits_;
    for (std::size_t at = kLine; at < text.size(); at += kLine + 1) text.insert(at, 1, '?');
    return text;
  }

 private:
  void put(std::size_t number, std::size_t digits) {
    for (; digits != 0; --digits, number /= 64) digits_ += kDigits[number % 64];
  }

  static std::size_t number_of(const Piece& piece) {
    const std::size_t cell = (kRows - 1 - (piece.y + stored_offset(piece).y)) * kColumns + piece.x +
                             stored_offset(piece).x;
    return kCellSymbols.find(piece.name) + 8 * (swap_turns(piece.turns) + 4 * cell);
  }

  void write_differences(const Board& shown) {
    const bool is_unchanged = shown.cells == board_.cells;
    if (is_unchanged && repeat_digit_ != 0 && digits_[repeat_digit_] != kDigits.back()) {
      digits_[repeat_digit_] = kDigits[kDigits.find(digits_[repeat_digit_]) + 1];
      return;
    }
    const auto change_at = [&](std::size_t cell) {
      return 8 + kCellSymbols.find(shown.cells[cell]) - kCellSymbols.find(board_.cells[cell]);
    };
    for (std::size_t first = 0, end = 0; first < Board::kCells; first = end) {
      while (end < Board::kCells && change_at(end) == change_at(first)) ++end;
      put(change_at(first) * Board::kCells + end - first - 1, 2);
    }
    repeat_digit_ = is_unchanged ? digits_.size() : 0;
    if (is_unchanged) put(0, 1);
  }

  void write_comment(const std::string& comment) {
    std::string text = escaped(comment);
    if (text.size() > 4095) {
      throw InputError("a fumen's comment is at most 4,095 characters, once escaped");
    }
    put(text.size(), 2);
    text.append((4 - text.size() % 4) % 4, ' ');
    for (std::size_t at = 0; at < text.size(); at += 4) {
      std::size_t four = 0;
      for (std::size_t i = 4; i-- > 0;) {
        four = four * kCommentBase + static_cast<std::size_t>(text[at + i] - ' ');
      }
      put(four, 5);
    }
    comment_ = comment;
  }

  std::string digits_;
  Board board_;
  std::string comment_;
  bool is_first_ = true;
  /// Where the number of further unchanged pages stands, or 0 if the last page changed the field.
  std::size_t repeat_digit_ = 0;
};

}  // namespace

std::string encode(const std::vector<Page>& pages) {
  if (pages.empty()) throw InputError("a fumen needs a page");
  PageWriter writer;
  for (const Page& page : pages) writer.write(page);
  return writer.text();
}

}  // namespace settle::fumen
