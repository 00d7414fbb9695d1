// A SymbolGrid applies the row kernels of symbols.hpp to its planes.
#include "bits/symbol_grid.hpp"

#include <algorithm>
#include <cassert>

namespace settle::bits {

std::size_t SymbolGrid::add_symbol(char symbol) {
  // The codes so far have a 0 in the new plane, so it starts as zeros.
  const std::size_t capacity = std::size_t{1} << planes_.size();
  if (palette_.size() == capacity) {
    assert(planes_.size() < kMaxPlanes);
    planes_.emplace_back(rows(), columns());
    planes_.back().reserve_rows(reserved_rows_);
  }

  palette_ += symbol;
  return palette_.size() - 1;
}

void SymbolGrid::reserve_rows(std::size_t rows) {
  reserved_rows_ = rows;
  for (BitMatrix& plane : planes_) plane.reserve_rows(rows);
}

bool SymbolGrid::insert_row(std::size_t index, std::string_view text) {
  assert(text.size() == columns());

  std::array<Word*, kMaxPlanes> new_rows{};
  for (std::size_t plane = 0; plane < planes_.size(); ++plane) {
    planes_[plane].insert_row(index);
    new_rows[plane] = planes_[plane].row(index);
  }

  const bool is_encoded = encode_symbols(text, palette_, {new_rows.data(), planes_.size()});
  if (!is_encoded) {
    for (BitMatrix& plane : planes_) plane.erase_row(index);
  }
  return is_encoded;
}

std::size_t SymbolGrid::code_at(std::size_t row, std::size_t column) const {
  std::size_t code = 0;
  for (std::size_t plane = 0; plane < planes_.size(); ++plane) {
    code |= static_cast<std::size_t>(planes_[plane].test(row, column)) << plane;
  }
  return code;
}

std::array<const Word*, kMaxPlanes> SymbolGrid::row_of_each_plane(std::size_t row) const {
  assert(row < rows());
  std::array<const Word*, kMaxPlanes> plane_rows{};
  for (std::size_t plane = 0; plane < planes_.size(); ++plane) {
    plane_rows[plane] = planes_[plane].row(row);
  }
  return plane_rows;
}

void SymbolGrid::spell_row(std::size_t row, std::string_view symbols, char* text) const {
  const auto plane_rows = row_of_each_plane(row);
  decode_symbols({plane_rows.data(), planes_.size()}, symbols, columns(), text);
}

std::string SymbolGrid::row_text(std::size_t row) const {
  std::string text(columns(), ' ');
  spell_row(row, palette_, text.data());
  return text;
}

void SymbolGrid::select_row(std::size_t row, std::span<const std::size_t> codes,
                            Word* selected) const {
  const auto plane_rows = row_of_each_plane(row);
  select_codes({plane_rows.data(), planes_.size()}, codes, columns(), selected);
}

BitMatrix SymbolGrid::select(std::span<const std::size_t> codes) const {
  BitMatrix selected(rows(), columns());
  if (codes.empty()) return selected;

  for (std::size_t row = 0; row < rows(); ++row) select_row(row, codes, selected.row(row));
  return selected;
}

bool SymbolGrid::holds_any(std::span<const std::size_t> codes) const {
  if (codes.empty()) return false;

  const auto is_nonzero = [](Word word) { return word != 0; };
  std::vector<Word> selected(words_for(columns()));
  for (std::size_t row = 0; row < rows(); ++row) {
    select_row(row, codes, selected.data());
    if (std::any_of(selected.begin(), selected.end(), is_nonzero)) return true;
  }
  return false;
}

}  // namespace settle::bits
