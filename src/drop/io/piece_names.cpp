// Building the index of names, and the error for a name that is not in it.
#include "drop/io/piece_names.hpp"

#include <algorithm>

#include "base/quote.hpp"

namespace settle::drop {

PieceIndex::PieceIndex(const Rules& rules) {
  // The table is kept sparse, since every collision is a mispredicted branch.
  constexpr std::size_t kBucketsPerPiece = 16;
  pieces_.reserve(kBucketsPerPiece * rules.pieces.size());

  for (std::size_t piece = 0; piece < rules.pieces.size(); ++piece) {
    add(rules.pieces[piece].name, piece);
    add(rules.pieces[piece].alias, piece);
  }
}

void fail_unknown_piece(const text::Scanner& scanner, const Rules& rules, const text::Field& name,
                        const std::string& context) {
  constexpr std::size_t kMostNamed = 20;
  std::string mend = "the set has";
  for (std::size_t index = 0; index < std::min(rules.pieces.size(), kMostNamed); ++index) {
    mend += ' ';
    mend += escape(rules.pieces[index].name);
  }
  if (rules.pieces.size() > kMostNamed) mend += " and more";

  scanner.fail(name.spot, context + "there is no piece " + quote(name.text), mend,
               {Fault::kUnknownPiece, {name.text}});
}

}  // namespace settle::drop
