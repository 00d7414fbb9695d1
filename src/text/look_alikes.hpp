// The characters that editors and word processors put in place of plain ones.
#pragma once

namespace settle::text {

inline constexpr char32_t kEllipsis = 0x2026;
inline constexpr char32_t kTimesSign = 0xD7;

/// The plain character that `code` stands for, or else `code` itself. Every line end becomes '\n',
/// every quote '"', every dash '-', and every kind of space but the tab ' '. Full-width forms
/// become ASCII. The stray bytes that are such characters in Windows-1252 are read likewise.
char32_t plain_form_of(char32_t code);

}  // namespace settle::text
