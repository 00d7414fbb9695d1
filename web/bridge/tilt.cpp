#include <algorithm>

#include "base/ascii.hpp"
#include "bridge.hpp"
#include "tilt/press/segments.hpp"

namespace settle::web {
namespace {

constexpr std::size_t kMaxPageSide = 64;

/// The page knows one spelling: + and @, and # unless the boxes have colours.
Json rows_of(const tilt::Board& board) {
  Json rows = Json::array();
  for (std::size_t row = 0; row < board.size().rows; ++row) {
    std::string text;
    for (std::size_t column = 0; column < board.size().columns; ++column) {
      const tilt::Cell cell = board.at(row, column);
      const bool is_colour = cell.role == tilt::Role::kBox && is_letter(cell.symbol) && cell.symbol != 'O';
      text += is_colour ? cell.symbol : ".#+@"[static_cast<std::size_t>(cell.role)];
    }
    rows.push_back(text);
  }
  return rows;
}

tilt::Board board_in(const Json& rows) { return tilt::parse_board(rows.dump()); }

Json read(const Json& request) {
  Json notes = Json::array();
  const Source source = source_of(request, notes);
  const tilt::Board board =
      request.contains("start") ? tilt::read_target(source, board_in(request["start"])) : tilt::read_board(source);
  if (std::max(board.size().rows, board.size().columns) > kMaxPageSide) {
    throw InputError("the page shows boards of up to 64x64", "the command line takes larger ones", {source.name});
  }
  return {{"board", rows_of(board)}, {"notes", notes}};
}

/// Gives each box a label, to tell the page where it goes.
Json slides_of(const tilt::Board& board, tilt::Press press) {
  const tilt::ColourTiles tiles = tilt::tiles_of(board);
  tilt::Tiles<std::uint32_t> labels{tiles.size, {tiles.cells.begin(), tiles.cells.end()}};
  search::BudgetTracker tracker({});
  const tilt::SegmentsByAxis by_axis = tilt::segments_of(tiles, tracker);
  const tilt::Segments& segments = by_axis[tilt::axis_of(press)];
  Json slides = Json::array();
  for (const tilt::Segment& segment : segments.list) {
    for (std::size_t offset = 0; offset < segment.length; ++offset) {
      const std::size_t cell = segments.cell(segment, offset);
      if (tiles.cells[cell] < tilt::kFirstBoxTile) continue;
      labels.cells[cell] = static_cast<std::uint32_t>(tilt::kFirstBoxTile + slides.size());
      // Until it is found on the board again, a box has gone down the hole at the end of its segment.
      const std::size_t past_end =
          tilt::toward_first(press) ? segment.first - segments.step : segments.cell(segment, segment.length);
      slides.push_back({{"from", cell}, {"to", past_end}, {"sinks", true}});
    }
  }
  labels.press(press);
  for (std::size_t cell = 0; cell < labels.cells.size(); ++cell) {
    if (labels.cells[cell] >= tilt::kFirstBoxTile)
      slides[labels.cells[cell] - tilt::kFirstBoxTile].update({{"to", cell}, {"sinks", false}});
  }
  return slides;
}

Json press(const Json& request) {
  const tilt::Board board = board_in(request.at("board"));
  const tilt::Moves moves = tilt::parse_moves(request.at("press").get<std::string>());
  return {{"board", rows_of(tilt::run(board, moves))}, {"slides", slides_of(board, moves.groups.at(0).presses.at(0))}};
}

Json count(const Json& request) {
  return json_of_count(tilt::count_starts(board_in(request.at("board")), {.budget = page_budget()}));
}

/// The target is a start too, but a dull one to be dealt.
Json deal(const Json& request) {
  constexpr std::uint64_t kTries = 40;
  const Json& target = request.at("board");
  Json start;
  const auto take = [&](const tilt::Board& board) { return (start = rows_of(board)) == target; };
  tilt::sample_starts(board_in(target), take, {kTries, request.at("seed").get<std::uint64_t>(), page_budget()});
  return {{"board", start}};
}

std::size_t boxes_outside(const tilt::Board& board, std::string_view colours) {
  const std::string text = board.to_string('.');
  return static_cast<std::size_t>(std::count_if(
      text.begin(), text.end(), [&](char cell) { return !contains(".+@", cell) && !contains(colours, cell); }));
}

/// Sinking is judged against the puzzle's `start`, since a box that had to stay may be gone by now.
std::optional<tilt::Solution> solution_for(const Json& request) {
  const tilt::Board board = board_in(request.at("board"));
  const tilt::SolveOptions options{.budget = page_budget()};
  if (request.contains("target")) return tilt::solve_target(board, board_in(request["target"]), options);
  std::string sink = request.at("sink");
  if (boxes_outside(board, sink) != boxes_outside(board_in(request.at("start")), sink)) return std::nullopt;
  std::erase_if(sink, [text = board.to_string()](char colour) { return !contains(text, colour); });
  return sink.empty() ? tilt::Solution{} : tilt::solve_sink(board, sink, options);
}

Json solve(const Json& request) {
  const std::optional<tilt::Solution> solution = solution_for(request);
  if (!solution) return {{"solved", false}};
  constexpr std::size_t kMostPlayed = 2000;
  std::string presses;
  for (const tilt::Group& group : solution->moves.groups) {
    for (std::size_t loop = 0; group.repeat > loop && presses.size() < kMostPlayed; ++loop)
      presses += tilt::Moves{{{group.presses}}}.to_string();
  }
  return {{"solved", true}, {"length", solution->moves.length().to_string()}, {"presses", presses}};
}

Json generate(const Json& request) {
  const tilt::GenerateOptions options{.size = parse_size(request.at("size").get<std::string>()),
                                      .walls = request.at("walls").get<std::size_t>(),
                                      .boxes = tilt::parse_boxes(request.at("boxes").get<std::string>()),
                                      .sink = request.at("sink").get<std::string>(),
                                      .min_presses = request.at("presses").get<std::size_t>(),
                                      .seed = request.at("seed").get<std::uint64_t>(),
                                      .budget = page_budget()};
  return {{"board", rows_of(tilt::generate(options).board)}};
}

}  // namespace

Handlers tilt_handlers() {
  return {{"tiltRead", read}, {"tiltPress", press}, {"tiltCount", count},
          {"tiltDeal", deal}, {"tiltSolve", solve}, {"tiltGenerate", generate}};
}

}  // namespace settle::web
