#include "tilt/model/sink.hpp"

#include "base/ascii.hpp"
#include "base/quote.hpp"
#include "settle/error.hpp"
#include "tilt/model/board_data.hpp"

namespace settle::tilt {
namespace {

struct BoxesLeft {
  std::size_t to_sink = 0;
  std::size_t to_keep = 0;
};

BoxesLeft boxes_left(const Board& board, std::string_view colours) {
  const BoardData& data = board.data();
  BoxesLeft left;
  for (const char cell : cell_codes(board)) {
    const auto code = static_cast<unsigned char>(cell);
    if (data.roles[code] == Role::kBox) {
      ++(contains(colours, data.grid.palette()[code]) ? left.to_sink : left.to_keep);
    }
  }
  return left;
}

}  // namespace

std::string sink_colours(std::string_view text, std::string_view available) {
  const std::string mend =
      available.empty() ? "there are no boxes"
                        : "the colours are " + escape(available) + ", and their case matters";
  std::string colours;
  for (const char colour : text) {
    if (contains(",; \t", colour)) continue;
    if (!contains(available, colour)) {
      throw InputError("there is no box of colour " + quote(colour) + " to sink", mend,
                       {argument_names::kSink});
    }
    colours += colour;
  }
  if (colours.empty()) throw InputError("no colour is named", mend, {argument_names::kSink});
  return colours;
}

Standing standing_of(const Board& start, const Board& board, std::string_view colours) {
  const BoxesLeft left = boxes_left(board, colours);
  if (left.to_keep < boxes_left(start, colours).to_keep) return Standing::kLost;
  return left.to_sink == 0 ? Standing::kWon : Standing::kPlaying;
}

void check_new_colour(char colour, std::string_view earlier) {
  if (!is_letter(colour) || colour == 'O') {
    throw InputError(quote(colour) + " cannot be a colour",
                     "use any letter but O, which reads as a hole", {argument_names::kBoxes});
  }
  if (contains(earlier, colour)) {
    throw InputError(quote(colour) + " is given twice", {}, {argument_names::kBoxes});
  }
}

}  // namespace settle::tilt
