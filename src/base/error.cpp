// Lays out an InputError's message as a compiler would:
//
//   board.txt:2:2: error: '?' is not a cell
//       #?.
//        ^
//     help: use . for empty
#include "settle/error.hpp"

#include <utility>

#include "base/quote.hpp"

namespace settle {
namespace {

std::string describe(const std::string& cause, const std::string& mend, const Place& place) {
  std::string text = escape(place.source);
  if (place.line != 0) text += ':' + std::to_string(place.line);
  if (place.column != 0) text += ':' + std::to_string(place.column);
  if (!text.empty()) text += ": ";
  text += "error: " + cause;

  if (!place.excerpt.empty()) {
    text += "\n    " + place.excerpt + "\n    " + std::string(place.caret, ' ') + '^';
  }
  if (!mend.empty()) text += "\n  help: " + mend;
  return text;
}

}  // namespace

InputError::InputError(std::string cause, std::string mend, Place place, Diagnosis diagnosis)
    : std::runtime_error(describe(cause, mend, place)),
      cause_(std::move(cause)),
      mend_(std::move(mend)),
      place_(std::move(place)),
      diagnosis_(std::move(diagnosis)) {}

InputError stand_in_error(const std::string& piece, Place place) {
  return InputError(
      "the shape of block " + escape(piece) + " is not known: settle has only a stand-in for it",
      "give its real shape, infer it from samples, or ask for the stand-in", std::move(place),
      {.fault = Fault::kStandIns, .subjects = {piece}});
}

}  // namespace settle
