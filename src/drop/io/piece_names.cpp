#include "drop/io/piece_names.hpp"

#include <algorithm>

#include "base/format.hpp"
#include "base/quote.hpp"

namespace settle::drop {

PieceIndex::PieceIndex(const Rules& rules) {
  // A sparse table, since every collision is a mispredicted branch.
  pieces_.reserve(16 * rules.pieces.size());
  for (std::size_t piece = 0; piece < rules.pieces.size(); ++piece) {
    add(rules.pieces[piece].name, piece);
    add(rules.pieces[piece].alias, piece);
  }
}

void StandInNotice::add(const Piece& piece) {
  if (std::find(pieces_.begin(), pieces_.end(), &piece) == pieces_.end()) pieces_.push_back(&piece);
}

void StandInNotice::report(const text::Scanner& scanner) const {
  if (pieces_.empty()) return;
  std::string names;
  Diagnosis diagnosis{Fault::kStandIns};
  for (const Piece* piece : pieces_) {
    names += formatted("{}{} ({})", names.empty() ? "" : " and ", escape(piece->name), piece->shape.to_string());
    diagnosis.subjects.push_back(piece->name);
  }
  scanner.note(pieces_.size() == 1 ? "block " + names + " is a stand-in, since its real shape is not known"
                                   : "blocks " + names + " are stand-ins, since their real shapes are not known",
               diagnosis);
}

std::size_t find_piece(const text::Scanner& scanner, const Rules& rules, const text::Field& name,
                       const std::string& context) {
  if (const std::optional<std::size_t> piece = rules.find(name.text)) return *piece;
  constexpr std::size_t kMostNamed = 20;
  std::string mend = "the set has";
  for (std::size_t index = 0; index < std::min(rules.pieces.size(), kMostNamed); ++index) {
    mend.append(" ").append(escape(rules.pieces[index].name));
  }
  if (rules.pieces.size() > kMostNamed) mend += " and more";
  scanner.fail(name.spot, context + "there is no piece " + quote(name.text), mend, {Fault::kUnknownPiece, {name.text}});
}

}  // namespace settle::drop
