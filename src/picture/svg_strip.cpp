
#include <algorithm>
#include <array>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/markup.hpp"
#include "base/quote.hpp"
#include "settle/pc.hpp"
#include "settle/picture.hpp"

namespace settle {
namespace {

// In pixels.
constexpr std::size_t kCell = 20;
constexpr std::size_t kGap = 18;
constexpr std::size_t kLine = 16;
constexpr std::size_t kCharacter = 8;
constexpr std::size_t kPageWidth = 1400;

std::string_view fill_of(Mark mark) {
  if (mark.ink == Ink::kFreshBox) return "#e8890c";
  constexpr std::array<std::string_view, 7> kTetrominoFills{
      "#9b3fb5", "#0b8fa8", "#d0690a", "#2f55c8", "#2f9134", "#cc3333", "#a98a00"};
  if (mark.ink == Ink::kTetromino) {
    return kTetrominoFills[pc::kTetrominoes.find(mark.symbol) % kTetrominoFills.size()];
  }
  if (!is_letter(mark.symbol) && (mark.symbol < '2' || mark.symbol > '9')) return "#3b6fd4";
  constexpr std::array<std::string_view, 8> kFills{"#c8372d", "#23864a", "#9a7400", "#3b6fd4",
                                                   "#b03a9c", "#0f8291", "#b85c00", "#7049c9"};
  const std::size_t named = std::string_view("RGYBMCOP").find(to_upper(mark.symbol));
  return kFills[named != std::string_view::npos
                    ? named
                    : static_cast<std::size_t>(mark.symbol) % kFills.size()];
}

/// A colour also shows its letter, and a fresh box a dot, so that both survive a black-and-white
/// printer.
std::string draw_cell(Mark mark, std::size_t x, std::size_t y) {
  constexpr std::size_t kHalf = kCell / 2;
  if (mark.ink == Ink::kEmpty) return {};
  if (mark.ink == Ink::kWall) {
    return formatted(R"(<rect x="{}" y="{}" width="20" height="20" fill="#4a4f5a"/>)", x, y);
  }
  if (mark.ink == Ink::kHole) {
    return formatted(R"(<circle cx="{}" cy="{}" r="8" fill="#111"/>)", x + kHalf, y + kHalf);
  }
  std::string box = formatted(R"(<rect x="{}" y="{}" width="18" height="18" rx="3" fill="{}"/>)",
                              x + 1, y + 1, fill_of(mark));
  if (mark.ink == Ink::kFreshBox) {
    box += formatted(R"(<circle cx="{}" cy="{}" r="2.5" fill="#fff"/>)", x + kHalf, y + kHalf);
  }
  if (is_letter(mark.symbol)) {
    box += formatted(R"(<text x="{}" y="{}" fill="#fff" text-anchor="middle">{}</text>)", x + kHalf,
                     y + 15, mark.symbol);
  }
  return box;
}

std::size_t width_of(const Frame& frame) {
  std::size_t width = frame.size.columns * kCell;
  for (const std::string& line : frame.caption) {
    width = std::max(width, character_count(escape(line)) * kCharacter);
  }
  return width;
}

/// Drawn with its floor at `floor`, and its caption at 0.
std::string draw_frame(const Frame& frame, std::size_t floor) {
  std::string svg;
  for (std::size_t line = 0; line < frame.caption.size(); ++line) {
    svg += formatted(R"(<text y="{}">{}</text>)", line * kLine + 12,
                     as_markup(escape(frame.caption[line])));
  }
  const std::size_t height = frame.size.rows * kCell;
  svg += formatted(
      R"svg(<g transform="translate(0 {})"><rect width="{}" height="{}" fill="url(#grid)" stroke="#8a909c"/>)svg",
      floor - height, frame.size.columns * kCell, height);
  for (std::size_t cell = 0; cell < frame.cells.size(); ++cell) {
    svg += draw_cell(frame.cells[cell], cell % frame.size.columns * kCell,
                     cell / frame.size.columns * kCell);
  }
  return svg + "</g>";
}

}  // namespace

std::string draw_svg(const std::vector<Frame>& frames) {
  std::size_t captions = 0;
  std::size_t rows = 0;
  for (const Frame& frame : frames) {
    captions = std::max(captions, frame.caption.size());
    rows = std::max(rows, frame.size.rows);
  }
  const std::size_t floor = captions * kLine + 4 + rows * kCell;
  std::string body;
  std::size_t width = kGap;
  std::size_t x = kGap;
  std::size_t y = kGap;
  for (const Frame& frame : frames) {
    if (x != kGap && x + width_of(frame) + kGap > kPageWidth) {
      x = kGap;
      y += floor + kGap;
    }
    body += formatted("<g class=\"frame\" transform=\"translate({} {})\">{}</g>\n", x, y,
                      draw_frame(frame, floor));
    x += width_of(frame) + kGap;
    width = std::max(width, x);
  }
  return formatted(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" font-family="monospace" font-size="13" fill="#1c2028">
<defs><pattern id="grid" width="20" height="20" patternUnits="userSpaceOnUse"><rect width="20" height="20" fill="#f7f8fa" stroke="#dde0e6"/></pattern></defs>
<rect width="{0}" height="{1}" fill="#fff"/>
{2}</svg>
)",
      width, y + floor + kGap, body);
}

}  // namespace settle
