#include "bits/symbol_grid.hpp"

#include <algorithm>

namespace settle::bits {

std::size_t SymbolGrid::add_symbol(char symbol) {
  if (palette_.size() == std::size_t{1} << planes_.size()) {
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
  std::array<Word*, kMaxPlanes> rows{};
  for (std::size_t plane = 0; plane < planes_.size(); ++plane) {
    planes_[plane].insert_row(index);
    rows[plane] = planes_[plane].row(index);
  }
  if (encode_symbols(text, palette_, {rows.data(), planes_.size()})) return true;
  for (BitMatrix& plane : planes_) plane.erase_row(index);
  return false;
}

std::size_t SymbolGrid::code_at(std::size_t row, std::size_t column) const {
  std::size_t code = 0;
  for (std::size_t plane = 0; plane < planes_.size(); ++plane) {
    code |= static_cast<std::size_t>(planes_[plane].test(row, column)) << plane;
  }
  return code;
}

std::array<const Word*, kMaxPlanes> SymbolGrid::row_of_each_plane(std::size_t row) const {
  std::array<const Word*, kMaxPlanes> rows{};
  for (std::size_t plane = 0; plane < planes_.size(); ++plane) {
    rows[plane] = planes_[plane].row(row);
  }
  return rows;
}

void SymbolGrid::spell_row(std::size_t row, std::string_view symbols, char* text) const {
  decode_symbols({row_of_each_plane(row).data(), planes_.size()}, symbols, columns(), text);
}

void SymbolGrid::select_row(std::size_t row, std::span<const std::size_t> codes,
                            Word* selected) const {
  select_codes({row_of_each_plane(row).data(), planes_.size()}, codes, columns(), selected);
}

BitMatrix SymbolGrid::select(std::span<const std::size_t> codes) const {
  BitMatrix selected(rows(), columns());
  for (std::size_t row = 0; row < rows() && !codes.empty(); ++row) {
    select_row(row, codes, selected.row(row));
  }
  return selected;
}

bool SymbolGrid::holds_any(std::span<const std::size_t> codes) const {
  std::vector<Word> selected(words_for(columns()));
  for (std::size_t row = 0; row < rows() && !codes.empty(); ++row) {
    select_row(row, codes, selected.data());
    if (std::any_of(selected.begin(), selected.end(), [](Word word) { return word != 0; })) {
      return true;
    }
  }
  return false;
}

}  // namespace settle::bits
