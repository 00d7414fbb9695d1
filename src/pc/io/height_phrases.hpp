// Finding a number of rows in prose, such as "2 lines", "Two-line PC" or "height: 6". Such a phrase
// is never obeyed. It only makes settle ask, where it would otherwise clear the usual four rows and
// answer another question than the one that was meant.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace settle::pc {

/// A number from 1 to kMaxLines in digits, or from "ONE" to "EIGHT" in capitals.
std::optional<std::size_t> as_height(const std::string& word);

/// Whether a word in capitals can follow a number of rows, as "LINES" and "HIGH" can.
bool is_unit_of_rows(const std::string& word);

/// The first height in a text that has a unit after it, or a label such as "height" before it.
std::optional<std::size_t> height_spoken_of(std::string_view text);

}  // namespace settle::pc
