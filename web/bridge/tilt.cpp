#include <algorithm>
#include <cctype>

#include "bridge.hpp"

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
      const bool is_colour = cell.role == tilt::Role::kBox &&
                             (std::isalpha(cell.symbol) != 0 || cell.symbol == '?') &&
                             cell.symbol != 'O';
      text += is_colour ? cell.symbol : ".#+@"[static_cast<std::size_t>(cell.role)];
    }
    rows.push_back(text);
  }
  return rows;
}

tilt::Board board_in(const Json& rows) { return tilt::parse_board(rows.dump()); }

/// In a link, a symbol that could have two roles has always had the conventional one.
tilt::Board read_new_board(const Json& request, Json& notes) {
  std::string legend;
  while (true) {
    try {
      return tilt::read_board(source_of(request, notes), tilt::parse_legend(legend));
    } catch (const InputError& error) {
      if (!is_stored(request) || error.diagnosis().fault != Fault::kSymbolInDoubt) throw;
      legend += error.diagnosis().subjects.at(0) + ',';
    }
  }
}

Json read(const Json& request) {
  Json notes = Json::array();
  const Source source = source_of(request, notes);
  const tilt::Board board = request.contains("start")
                                ? tilt::read_target(source, board_in(request["start"]))
                                : read_new_board(request, notes);
  if (std::max(board.size().rows, board.size().columns) > kMaxPageSide) {
    throw InputError("the page shows boards of up to 64x64", "the command line takes larger ones",
                     {source.name});
  }
  return {{"board", rows_of(board)}, {"notes", notes}};
}

Json press(const Json& request) {
  const tilt::Moves moves = tilt::parse_moves(request.at("press").get<std::string>());
  const tilt::Pressed pressed =
      tilt::press_with_slides(board_in(request.at("board")), moves.groups.at(0).presses.at(0));
  const auto index_of = [&](tilt::Position cell) {
    return cell.row * pressed.board.size().columns + cell.column;
  };
  Json slides = Json::array();
  for (const tilt::Slide& slide : pressed.slides) {
    slides.push_back(
        {{"from", index_of(slide.from)}, {"to", index_of(slide.to)}, {"sinks", slide.sinks}});
  }
  return {{"board", rows_of(pressed.board)}, {"slides", slides}};
}

Json run(const Json& request) {
  return {{"board", rows_of(tilt::run(board_in(request.at("board")),
                                      tilt::parse_moves(request.at("moves").get<std::string>(),
                                                        "link's moves")))}};
}

Json has_sunk(const Json& request) {
  return {
      {"won", tilt::standing_of(board_in(request.at("start")), board_in(request.at("board")),
                                request.at("sink").get<std::string>()) == tilt::Standing::kWon}};
}

Json count(const Json& request) {
  return json_of_count(
      tilt::count_starts(board_in(request.at("board")), {.budget = page_budget()}));
}

/// The target is a start too, but a dull one to be dealt.
Json deal(const Json& request) {
  constexpr std::uint64_t kTries = 40;
  const Json& target = request.at("board");
  Json start;
  const auto take = [&](const tilt::Board& board) { return (start = rows_of(board)) == target; };
  tilt::sample_starts(board_in(target), take,
                      {kTries, request.at("seed").get<std::uint64_t>(), page_budget()});
  return {{"board", start}};
}

/// Sinking is judged against the puzzle's `start`, since a box that had to stay may be gone by now.
std::optional<tilt::Solution> solution_for(const Json& request) {
  const tilt::Board board = board_in(request.at("board"));
  const tilt::SolveOptions options{.budget = page_budget()};
  if (request.contains("target")) {
    return tilt::solve_target(
        board, tilt::read_target(Source::from_text(request["target"].dump()), board), options);
  }
  std::string sink = request.at("sink");
  const tilt::Standing standing = tilt::standing_of(board_in(request.at("start")), board, sink);
  if (standing == tilt::Standing::kLost) return std::nullopt;
  if (standing == tilt::Standing::kWon) return tilt::Solution{};
  std::erase_if(sink, [text = board.to_string()](char colour) {
    return text.find(colour) == std::string::npos;
  });
  return tilt::solve_sink(board, sink, options);
}

Json solve(const Json& request) {
  const std::optional<tilt::Solution> solution = solution_for(request);
  if (!solution) return {{"solved", false}};
  constexpr std::size_t kMostPlayed = 2000;
  std::string presses;
  for (const tilt::Group& group : solution->moves.groups) {
    for (std::size_t loop = 0; group.repeat > loop && presses.size() < kMostPlayed; ++loop) {
      presses += tilt::Moves{{{group.presses}}}.to_string();
    }
  }
  return {{"solved", true}, {"length", solution->moves.length().to_string()}, {"presses", presses}};
}

Json generate(const Json& request) {
  const tilt::GenerateOptions options{
      .layout = tilt::RandomLayout{.size = parse_size(request.at("size").get<std::string>()),
                                   .walls = request.at("walls").get<std::size_t>()},
      .boxes = tilt::parse_boxes(request.at("boxes").get<std::string>()),
      .sink = request.at("sink").get<std::string>(),
      .min_presses = request.at("presses").get<std::size_t>(),
      .seed = request.at("seed").get<std::uint64_t>(),
      .budget = page_budget()};
  return {{"board", rows_of(tilt::generate(options).board)}};
}

}  // namespace

Handlers tilt_handlers() {
  return {{"tiltRead", read},        {"tiltPress", press},      {"tiltRun", run},
          {"tiltHasSunk", has_sunk}, {"tiltCount", count},      {"tiltDeal", deal},
          {"tiltSolve", solve},      {"tiltGenerate", generate}};
}

}  // namespace settle::web
