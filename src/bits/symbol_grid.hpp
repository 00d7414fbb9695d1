// A rectangle of characters, stored as bit planes. symbols.hpp explains palettes, codes and planes.
#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/word.hpp"
#include "bits/bit_matrix.hpp"
#include "bits/symbols.hpp"

namespace settle::bits {

/// It has as few planes as its palette needs, so a grid of two symbols takes one bit a cell.
class SymbolGrid {
 public:
  /// Makes a grid with no rows and an empty palette.
  explicit SymbolGrid(std::size_t columns) : planes_(1, BitMatrix(0, columns)) {}

  std::size_t rows() const { return planes_[0].rows(); }
  std::size_t columns() const { return planes_[0].columns(); }
  const std::string& palette() const { return palette_; }
  /// Whoever writes to the planes must leave a code of the palette in every cell.
  std::vector<BitMatrix>& planes() { return planes_; }

  /// Appends a symbol to the palette, and returns its code.
  std::size_t add_symbol(char symbol);
  /// Changes the symbol of every cell that has this code.
  void rename(std::size_t code, char symbol) {
    assert(code < palette_.size());
    palette_[code] = symbol;
  }

  void reserve_rows(std::size_t rows);
  /// These add a row, whose text must have `columns()` symbols. They return false, and add nothing,
  /// if one of those is not in the palette.
  bool append_row(std::string_view text) { return insert_row(rows(), text); }
  bool insert_row(std::size_t index, std::string_view text);

  std::size_t code_at(std::size_t row, std::size_t column) const;
  /// Writes a row to `text`, with `symbols[code]` for each cell.
  void spell_row(std::size_t row, std::string_view symbols, char* text) const;
  /// A row in the palette's own symbols.
  std::string row_text(std::size_t row) const;

  /// These mark the cells that have one of the `codes`, in one row or in the whole grid.
  void select_row(std::size_t row, std::span<const std::size_t> codes, Word* selected) const;
  BitMatrix select(std::span<const std::size_t> codes) const;
  /// Whether some cell has one of the `codes`.
  bool holds_any(std::span<const std::size_t> codes) const;
  bool holds(std::size_t code) const { return holds_any({&code, 1}); }

 private:
  std::array<const Word*, kMaxPlanes> row_of_each_plane(std::size_t row) const;

  std::string palette_;
  std::vector<BitMatrix> planes_;
  /// A plane that is added later reserves this many rows too.
  std::size_t reserved_rows_ = 0;
};

}  // namespace settle::bits
