#include <algorithm>
#include <array>
#include <span>

#include "base/ascii.hpp"
#include "base/quote.hpp"
#include "settle/pc.hpp"
#include "settle/picture.hpp"

namespace settle {
namespace {

constexpr std::size_t kSpacing = 3;

std::size_t characters_across(const Frame& frame) {
  std::size_t width = frame.size.columns;
  for (const std::string& line : frame.caption) {
    width = std::max(width, character_count(escape(line)));
  }
  return width;
}

std::string_view colour_code(Mark mark) {
  constexpr std::array<std::string_view, 5> kByInk{"2", "36", "1;33", "90", "35"};
  constexpr std::array<std::string_view, 7> kByTetromino{"97;45", "30;46", "30;48;5;208", "97;44",
                                                         "30;42", "97;41", "30;103"};
  if (mark.ink == Ink::kTetromino) {
    return kByTetromino[pc::kTetrominoes.find(mark.symbol) % kByTetromino.size()];
  }
  if (mark.ink != Ink::kBox || !is_letter(mark.symbol)) {
    return kByInk[static_cast<std::size_t>(mark.ink)];
  }
  // The letters that name a colour get it.
  constexpr std::array<std::string_view, 6> kByLetter{"1;31", "1;32", "1;33",
                                                      "1;34", "1;35", "1;36"};
  const std::size_t named = std::string_view("RGYBMC").find(to_upper(mark.symbol));
  return kByLetter[named != std::string_view::npos
                       ? named
                       : static_cast<std::size_t>(mark.symbol) % kByLetter.size()];
}

void append_cells(std::string& text, std::span<const Mark> cells, bool colour) {
  std::string_view current;
  for (const Mark mark : cells) {
    if (colour && colour_code(mark) != current) {
      current = colour_code(mark);
      text.append("\x1b[0;").append(current) += 'm';
    }
    text += mark.symbol;
  }
  if (colour) text += "\x1b[0m";
}

/// `append` adds one frame's part of the line, and returns its width.
template <class Append>
void append_line(std::string& text, std::span<const Frame> band, const Append& append) {
  for (const Frame& frame : band) {
    const std::size_t used = append(frame);
    text.append(characters_across(frame) + kSpacing - used, ' ');
  }
  text.erase(text.find_last_not_of(' ') + 1) += '\n';
}

void append_band(std::string& text, std::span<const Frame> band, bool colour) {
  std::size_t captions = 0;
  std::size_t rows = 0;
  for (const Frame& frame : band) {
    captions = std::max(captions, frame.caption.size());
    rows = std::max(rows, frame.size.rows);
  }
  for (std::size_t line = 0; line < captions; ++line) {
    append_line(text, band, [&](const Frame& frame) {
      const std::string words = line < frame.caption.size() ? escape(frame.caption[line]) : "";
      text += words;
      return character_count(words);
    });
  }
  for (std::size_t height = rows; height > 0; --height) {
    append_line(text, band, [&](const Frame& frame) -> std::size_t {
      if (height > frame.size.rows) return 0;
      const std::size_t columns = frame.size.columns;
      append_cells(text,
                   std::span(frame.cells).subspan((frame.size.rows - height) * columns, columns),
                   colour);
      return columns;
    });
  }
  text += '\n';
}

}  // namespace

std::string draw_text(const std::vector<Frame>& frames, const TextStyle& style) {
  std::string text;
  for (std::span<const Frame> rest(frames); !rest.empty();) {
    std::size_t count = 1;
    for (std::size_t width = characters_across(rest[0]); count < rest.size(); ++count) {
      width += kSpacing + characters_across(rest[count]);
      if (width > style.width) break;
    }
    append_band(text, rest.first(count), style.colour);
    rest = rest.subspan(count);
  }
  return text;
}

}  // namespace settle
