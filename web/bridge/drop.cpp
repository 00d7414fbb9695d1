#include <algorithm>
#include <cctype>

#include "bridge.hpp"

namespace settle::web {
namespace {

constexpr std::size_t kMaxPageBlocks = 2000;
constexpr std::size_t kMaxPageCeiling = 200;

drop::Setup setup_in(const Json& request) {
  const Json& chosen = request.at("setup");
  drop::Setup setup;
  const std::string set = chosen.at("set");
  if (set == "skku" || set == "tetromino") {
    setup.base = set == "skku" ? drop::Rules::skku() : drop::Rules::tetromino();
  }
  if (!setup.base && !set.empty()) throw InputError("the page has the sets skku and tetromino");
  for (const Json& piece : chosen.at("pieces")) {
    setup.pieces.push_back(drop::parse_piece(piece.get<std::string>(), "shape"));
  }
  if (const std::string size = chosen.at("size"); !size.empty()) setup.size = parse_size(size);
  if (setup.size && setup.size->rows > kMaxPageCeiling) {
    throw InputError("the page shows wells of up to 200 rows");
  }
  return setup;
}

/// From the floor up.
Json rows_of(const drop::Well& well) {
  Json rows = Json::array();
  for (std::size_t row = 0; row < well.height(); ++row) rows.push_back(well.row_text(row));
  return rows;
}

Json json_of(const drop::Rules& rules, drop::Move move) {
  return {{"piece", rules.pieces[move.piece].name}, {"column", move.column}};
}

Json rules(const Json& request) {
  const drop::Rules resolved = setup_in(request).resolve();
  Json pieces = Json::array();
  for (const drop::Piece& piece : resolved.pieces) {
    pieces.push_back(
        {{"name", piece.name}, {"shape", piece.shape.to_string()}, {"standIn", piece.stand_in}});
  }
  return {{"pieces", pieces},
          {"columns", resolved.columns},
          {"ceiling", resolved.ceiling ? Json(*resolved.ceiling) : Json()}};
}

/// Of several list games, the first is kept.
Json read_game(const Json& request) {
  Json notes = Json::array();
  Json moves = Json::array();
  std::size_t games = 0;
  std::string set;
  drop::RunOptions options{setup_in(request)};
  options.setup.plays_stand_ins = request.at("standIns");
  options.on_step = [&](const drop::Step& step) {
    if (step.number > kMaxPageBlocks) {
      throw InputError("the page plays games of up to 2,000 blocks",
                       "the command line takes longer ones");
    }
    if (games == 0) moves.push_back(json_of(step.rules, step.move));
    set = std::isdigit(step.rules.pieces[0].name[0]) != 0 ? "skku" : "tetromino";
  };
  drop::run(
      source_of(request, notes), [&](const drop::GameResult& /*game*/) { ++games; }, options);
  if (games > 1) notes.push_back("this is the first of " + std::to_string(games) + " games");
  return {{"moves", moves}, {"set", set}, {"notes", notes}};
}

drop::Well played(const Json& request) {
  // The game has been accepted, whatever it plays.
  drop::Setup setup = setup_in(request);
  setup.plays_stand_ins = true;
  drop::Well well(setup.resolve());
  drop::run(Source::from_text(request.at("game"), "game"),
            [&](const drop::GameResult& game) { well = *game.well; }, {setup});
  return well;
}

/// The stack after a game, and where a piece would land in each column; null where it cannot go.
Json position(const Json& request) {
  const drop::Rules resolved = setup_in(request).resolve();
  const drop::Well well = played(request);
  const drop::Shape& shape =
      resolved.pieces.at(resolved.find(request.at("piece").get<std::string>()).value_or(0)).shape;
  Json landings = Json::array();
  for (std::size_t column = 0; column + shape.width() <= well.columns(); ++column) {
    const std::optional<drop::Landing> landing = drop::Well(well).drop(shape, column);
    Json cleared = Json::array();
    for (std::size_t row = 0; landing && row < shape.height(); ++row) {
      if ((landing->cleared >> row & 1) != 0) cleared.push_back(landing->row + row);
    }
    landings.push_back(landing ? Json{{"row", landing->row}, {"cleared", cleared}} : Json());
  }
  return {{"rows", rows_of(well)}, {"lines", well.lines()}, {"landings", landings}};
}

Json read_stack(const Json& request) {
  Json notes = Json::array();
  return {{"rows", rows_of(drop::Well(setup_in(request).resolve(),
                                      drop::read_stack(source_of(request, notes))))}};
}

drop::Problem problem_in(const Json& request) {
  drop::Problem problem =
      drop::read_queue(Source::from_text(request.at("queue"), "queue"), setup_in(request));
  if (problem.queue.size() > kMaxPageBlocks) {
    throw InputError("the page plays games of up to 2,000 blocks");
  }
  problem.target = drop::read_stack(Source::from_text(request.at("target"), "target"));
  return problem;
}

Json count_games(const Json& request) {
  return json_of_count(drop::count_games(problem_in(request), {.budget = page_budget()}));
}

Json solve_queue(const Json& request) {
  const drop::Problem problem = problem_in(request);
  const std::optional<std::vector<drop::Move>> found = drop::solve(problem, page_budget());
  if (!found) return {{"solved", false}};
  Json moves = Json::array();
  for (const drop::Move move : *found) moves.push_back(json_of(problem.rules, move));
  return {{"solved", true}, {"moves", moves}};
}

Json infer_shapes(const Json& request) {
  constexpr std::size_t kMostShown = 12;
  std::vector<drop::Sample> samples;
  for (const Json& sample : request.at("samples")) {
    const std::string name = "sample " + std::to_string(samples.size() + 1);
    samples.push_back({Source::from_text(sample.at("input"), name + "'s input"),
                       Source::from_text(sample.at("output"), name + "'s output")});
  }
  const drop::Inference inference = drop::infer(
      std::move(samples), {setup_in(request), request.at("unknown"), {4, 4}, page_budget()});
  Json choices = Json::array();
  for (std::size_t index = 0; index < std::min(inference.choices.size(), kMostShown); ++index) {
    Json choice = Json::array();
    const drop::Rules chosen = inference.rules_with(inference.choices[index]);
    for (const std::size_t piece : inference.pieces) {
      choice.push_back({{"name", chosen.pieces[piece].name},
                        {"shape", chosen.pieces[piece].shape.to_string()},
                        {"standIn", false}});
    }
    choices.push_back(choice);
  }
  Json games = Json::array();
  for (const std::vector<drop::Move>& game : inference.telling_games) {
    games.push_back(drop::counted_game(inference.rules, game));
  }
  return {{"count", inference.choices.size()},
          {"choices", choices},
          {"unplayed", inference.unplayed},
          {"tellingGames", games}};
}

}  // namespace

Handlers drop_handlers() {
  return {{"dropRules", rules},          {"dropRead", read_game},    {"dropPosition", position},
          {"dropReadStack", read_stack}, {"dropCount", count_games}, {"dropSolve", solve_queue},
          {"dropInfer", infer_shapes}};
}

}  // namespace settle::web
