// When the sinking game is won or lost, and the checks on the colours that a caller names.
#include "tilt/model/sink.hpp"

#include "base/ascii.hpp"
#include "base/quote.hpp"
#include "settle/error.hpp"
#include "settle/tilt.hpp"
#include "tilt/model/board_data.hpp"

namespace settle::tilt {
namespace {

struct BoxesLeft {
  std::size_t to_sink = 0;
  std::size_t to_keep = 0;
};

BoxesLeft boxes_left(const Board& board, std::string_view colours_to_sink) {
  const BoardData& data = board.data();
  BoxesLeft left;
  for (const char cell : cell_codes(board)) {
    const auto code = static_cast<unsigned char>(cell);
    if (data.roles[code] != Role::kBox) continue;

    if (contains(colours_to_sink, data.grid.palette()[code])) {
      ++left.to_sink;
    } else {
      ++left.to_keep;
    }
  }
  return left;
}

}  // namespace

// A loss comes first: sinking the last wanted box does not win if another sinks in the same press.
Standing standing_of(const Board& start, const Board& board, std::string_view colours) {
  const BoxesLeft at_start = boxes_left(start, colours);
  const BoxesLeft now = boxes_left(board, colours);
  if (now.to_keep < at_start.to_keep) return Standing::kLost;
  return now.to_sink == 0 ? Standing::kWon : Standing::kPlaying;
}

std::string sink_colours(std::string_view text, std::string_view available) {
  constexpr std::string_view kSeparators = ",; \t";
  const Place place{.source = argument_names::kSink};
  const std::string mend =
      available.empty() ? "there are no boxes"
                        : "the colours are " + escape(available) + ", and their case matters";

  std::string colours;
  for (const char colour : text) {
    if (contains(kSeparators, colour)) continue;
    if (!contains(available, colour)) {
      throw InputError("there is no box of colour " + quote(colour) + " to sink", mend, place);
    }
    colours += colour;
  }

  if (colours.empty()) throw InputError("no colour is named", mend, place);
  return colours;
}

void check_new_colour(char colour, std::string_view earlier) {
  const Place place{.source = argument_names::kBoxes};
  if (!is_letter(colour) || colour == 'O') {
    throw InputError(quote(colour) + " cannot be a colour",
                     "use any letter but O, which reads as a hole", place);
  }
  if (contains(earlier, colour)) throw InputError(quote(colour) + " is given twice", {}, place);
}

}  // namespace settle::tilt
