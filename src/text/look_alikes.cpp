// The table of look-alike characters.
#include "text/look_alikes.hpp"

#include <array>

#include "base/utf8.hpp"

namespace settle::text {
namespace {

/// The characters from `first` to `last` all stand for `plain`.
struct LookAlike {
  char32_t first;
  char32_t last;
  char32_t plain;
};

constexpr std::array<LookAlike, 24> kLookAlikes{{
    {'\v', '\r', '\n'},      // Vertical tab, form feed and carriage return.
    {0x85, 0x85, '\n'},      // Next line.
    {0x2028, 0x2029, '\n'},  // Line and paragraph separators.
    {0x1A, 0x1A, ' '},       // The end-of-file mark of DOS.
    {0xA0, 0xA0, ' '},       // No-break space.
    {0x2000, 0x200F, ' '},   // Spaces of fixed or no width, and direction marks.
    {0x202F, 0x202F, ' '},   // Narrow no-break space.
    {0x205F, 0x2060, ' '},   // Mathematical space and word joiner.
    {0x3000, 0x3000, ' '},   // Ideographic space.
    {0xFEFF, 0xFEFF, ' '},   // A byte order mark where two files were joined.
    {'\'', '\'', '"'},       // Apostrophe.
    {0xAB, 0xAB, '"'},       // Left angle quote.
    {0xBB, 0xBB, '"'},       // Right angle quote.
    {0x2018, 0x201F, '"'},   // Curly quotes.
    {0xFF07, 0xFF07, '"'},   // Full-width apostrophe.
    {0x2010, 0x2015, '-'},   // Hyphens and dashes.
    {0x2212, 0x2212, '-'},   // Minus sign.

    // The rest are the same characters as Windows-1252 saves them.
    {stray_byte(0xA0), stray_byte(0xA0), ' '},
    {stray_byte(0x91), stray_byte(0x94), '"'},
    {stray_byte(0xAB), stray_byte(0xAB), '"'},
    {stray_byte(0xBB), stray_byte(0xBB), '"'},
    {stray_byte(0x96), stray_byte(0x97), '-'},
    {stray_byte(0x85), stray_byte(0x85), kEllipsis},
    {stray_byte(0xD7), stray_byte(0xD7), kTimesSign},
}};

}  // namespace

char32_t plain_form_of(char32_t code) {
  // These two are by far the commonest arguments, so they skip the table.
  if (code == '\n' || code == '\t') return code;

  for (const LookAlike& row : kLookAlikes) {
    if (code >= row.first && code <= row.last) return row.plain;
  }

  // The full-width forms are in the same order as ASCII from '!' to '~'.
  constexpr char32_t kFirstFullWidth = 0xFF01;
  constexpr char32_t kLastFullWidth = 0xFF5E;
  if (code >= kFirstFullWidth && code <= kLastFullWidth) return code - kFirstFullWidth + '!';
  return code;
}

}  // namespace settle::text
