// The options of the drop game.
#include <algorithm>
#include <array>
#include <iterator>
#include <sstream>

#include "settle/options.hpp"

namespace settle::drop {
namespace {

struct NamedSet {
  std::string_view name;
  Rules (*make)();
};

constexpr std::array kNamedSets{NamedSet{"skku", Rules::skku},
                                NamedSet{"tetromino", Rules::tetromino}};

Choices set_names() {
  Choices names;
  for (const NamedSet& set : kNamedSets) names.push_back(set.name);
  return names;
}

Rules set_in(const OptionValue& value) {
  for (const NamedSet& set : kNamedSets) {
    if (set.name == value.text) return set.make();
  }
  return read_pieces(value.as_file("piece file", set_names()));
}

/// The names in a list that has commas or spaces between them.
std::vector<std::string> names_in(std::string list) {
  std::replace(list.begin(), list.end(), ',', ' ');
  std::istringstream words(list);
  return {std::istream_iterator<std::string>(words), std::istream_iterator<std::string>()};
}

constexpr OptionOf<InferOptions> kUnknownOption{
    {.name = "unknown",
     .kind = Option::Kind::kText,
     .placeholder = "NAMES",
     .help = "The pieces to find, as in 2,6 (default: the stand-ins)"},
    [](const OptionValue& value, InferOptions& options) {
      options.unknown = names_in(value.text);
    }};

constexpr OptionOf<InferOptions> kWithinOption{{.name = "within",
                                                .kind = Option::Kind::kText,
                                                .placeholder = "ROWSxCOLS",
                                                .help = "The box that each fits in (default: 4x4)"},
                                               [](const OptionValue& value, InferOptions& options) {
                                                 options.within = parse_size(value.text);
                                               }};

}  // namespace

constexpr OptionOf<Setup> kPiecesOption{
    {.name = "pieces",
     .kind = Option::Kind::kChoiceOrFile,
     .help = "A built-in set of pieces, or a piece file",
     .choices = set_names},
    [](const OptionValue& value, Setup& setup) { setup.base = set_in(value); }};

constexpr OptionOf<Setup> kPieceOption{
    {.name = "piece",
     .kind = Option::Kind::kText,
     .placeholder = "NAME=SHAPE",
     .help = "Add or replace a piece, as in 2=.#/.#/##; repeatable",
     .is_repeatable = true},
    [](const OptionValue& value, Setup& setup) {
      setup.pieces.push_back(parse_piece(value.text, value.spelling));
    }};

constexpr OptionOf<Setup> kStandInsOption{
    {.name = "stand-ins",
     .help = "Play guesses for SKKU-tris blocks 2 and 6, whose shapes are not known"},
    [](const OptionValue& value, Setup& setup) { setup.plays_stand_ins = value.is_on(); }};

constexpr OptionOf<Setup> kWellSizeOption{
    {.name = "size",
     .kind = Option::Kind::kText,
     .placeholder = "ROWSxCOLS",
     .help = "The size of the well"},
    [](const OptionValue& value, Setup& setup) { setup.size = parse_size(value.text); }};

OptionTable<Setup> setup_options() {
  static constexpr std::array kTable{kPiecesOption, kPieceOption, kStandInsOption, kWellSizeOption};
  return kTable;
}

OptionTable<InferOptions> infer_options() {
  static constexpr std::array kTable{kUnknownOption, kWithinOption};
  return kTable;
}

}  // namespace settle::drop
