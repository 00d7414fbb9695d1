#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bits/bit_matrix.hpp"
#include "bits/symbols.hpp"

namespace settle::bits {

/// A rectangle of characters in as few bit planes as its palette needs: one bit a cell for two
/// symbols.
class SymbolGrid {
 public:
  explicit SymbolGrid(std::size_t columns) : planes_(1, BitMatrix(0, columns)) {}

  std::size_t rows() const { return planes_[0].rows(); }
  std::size_t columns() const { return planes_[0].columns(); }
  const std::string& palette() const { return palette_; }
  std::vector<BitMatrix>& planes() { return planes_; }

  /// Returns the new symbol's code.
  std::size_t add_symbol(char symbol);
  void rename(std::size_t code, char symbol) { palette_[code] = symbol; }
  void reserve_rows(std::size_t rows);
  /// Adds a row of the right length. Returns false, and adds nothing, if it holds a symbol outside
  /// the palette.
  bool append_row(std::string_view text) { return insert_row(rows(), text); }
  bool insert_row(std::size_t index, std::string_view text);

  std::size_t code_at(std::size_t row, std::size_t column) const;
  /// Writes a row with `symbols` in place of the palette.
  void spell_row(std::size_t row, std::string_view symbols, char* text) const;
  /// Marks the cells of a row that have one of the `codes`.
  void select_row(std::size_t row, std::span<const std::size_t> codes, Word* selected) const;
  BitMatrix select(std::span<const std::size_t> codes) const;
  bool holds_any(std::span<const std::size_t> codes) const;

 private:
  std::array<const Word*, kMaxPlanes> row_of_each_plane(std::size_t row) const;

  std::string palette_;
  std::vector<BitMatrix> planes_;
  std::size_t reserved_rows_ = 0;
};

}  // namespace settle::bits
