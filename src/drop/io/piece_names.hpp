// What the readers of games and queues say about the pieces that they name.
#pragma once

#include <string>
#include <vector>

#include "settle/drop.hpp"
#include "text/scanner.hpp"

namespace settle::drop {

/// Says once which stand-in shapes an answer rests on.
class StandInNotice {
 public:
  void add(const Piece& piece);
  void report(const text::Scanner& scanner) const;

 private:
  std::vector<const Piece*> pieces_;
};

/// The index of the piece that a field names. Fails if there is none.
std::size_t find_piece(const text::Scanner& scanner, const Rules& rules, const text::Field& name,
                       const std::string& context);

}  // namespace settle::drop
