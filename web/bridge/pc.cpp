// The handlers of the perfect-clear tab.
#include <cstddef>
#include <string>

#include "bridge.hpp"
#include "options.hpp"
#include "pc_field.hpp"

namespace settle::web {
namespace {

Json describe_clears(const Json& /*request*/) {
  Json rules = Json::array();
  for (const Option& option : pc::rule_options()) rules.push_back(describe_option(option));
  return {{"rules", rules}, {"usualLines", usual_lines()}, {"maxLines", pc::kMaxLines}};
}

pc::Question question_in(const Json& request) {
  pc::Question question;
  question.field = field_in(request);
  question.lines = question.field.rows.size();
  question.pattern = request.at("patterns");
  question.pattern_name = "pattern";
  question.budget = page_budget();
  read_options(pc::rule_options(), given_in(request.at("rules")), question);
  return question;
}

Json find_chance(const Json& request) {
  constexpr std::size_t kMostFailsShown = 500;
  Json fails = Json::array();
  const auto keep_fail = [&](const std::string& queue) {
    fails.push_back(queue);
    return fails.size() < kMostFailsShown;
  };
  const pc::Chance chance = pc::percent(question_in(request), {.on_fail = keep_fail});

  return {{"solved", chance.solved},
          {"total", chance.total},
          {"share", pc::share_text(chance.solved, chance.total)},
          {"fails", fails}};
}

Json find_saves(const Json& request) {
  const pc::Chance chance = pc::percent(question_in(request), {.saves = true});

  Json saves = Json::array();
  for (const auto& [piece, queues] : chance.saves) {
    saves.push_back(
        {{"piece", piece}, {"queues", queues}, {"share", pc::share_text(queues, chance.total)}});
  }
  return {{"saves", saves}};
}

/// The page does not look inside a placement. It only hands it back to have the solution played.
Json json_of_placement(const pc::Placement& placement) {
  Json cells = Json::array();
  for (const pc::Offset cell : placement.cells) cells.push_back({{"x", cell.x}, {"y", cell.y}});
  return {{"piece", placement.piece}, {"cells", cells}};
}

pc::Placement placement_of(const Json& described) {
  pc::Placement placement;
  placement.piece = described.at("piece");
  for (const Json& cell : described.at("cells")) {
    placement.cells.push_back({.x = cell.at("x"), .y = cell.at("y")});
  }
  return placement;
}

Json json_of_solution(const pc::Solution& solution) {
  Json placements = Json::array();
  for (const pc::Placement& placement : solution.placements) {
    placements.push_back(json_of_placement(placement));
  }
  return {{"board", solution.board},
          {"covers", solution.covers},
          {"fumen", solution.fumen},
          {"placements", placements}};
}

Json find_minimals(const Json& request) {
  // Proving that a cover is smallest can take hours, so the best one by then is shown.
  constexpr double kSecondsToProve = 20;
  pc::Question question = question_in(request);
  question.budget.timeout_seconds = kSecondsToProve;
  const pc::Minimals minimals = pc::minimals(question);

  Json solutions = Json::array();
  for (std::size_t index = 0; index < minimals.solutions.size(); ++index) {
    solutions.push_back(json_of_solution(minimals.solutions.at(index)));
  }
  return {{"solutions", solutions},
          {"isProved", minimals.is_proved()},
          {"lowerBound", minimals.lower_bound}};
}

Json play_solution(const Json& request) {
  pc::Solution solution;
  for (const Json& placement : request.at("placements")) {
    solution.placements.push_back(placement_of(placement));
  }
  const pc::Question question = question_in(request);
  const pc::Game game = pc::play(question, solution).value_or(pc::Game{});

  Json moves = Json::array();
  for (const pc::Move& move : game.moves) {
    // The well gets lower as rows clear, but the page draws it at one height throughout.
    const pc::Field well{.columns = question.field.columns, .rows = move.board};
    moves.push_back({{"piece", move.piece},
                     {"hold", move.hold},
                     {"board", rows_to_clear(well, question.field.rows.size())}});
  }
  return {{"queue", game.queue}, {"moves", moves}};
}

}  // namespace

Handlers pc_handlers() {
  return {{"pcDescribe", describe_clears},   {"pcReadPaste", read_pasted_field},
          {"pcReadLink", read_linked_field}, {"pcResize", resize_field},
          {"pcChance", find_chance},         {"pcSaves", find_saves},
          {"pcMinimals", find_minimals},     {"pcPlay", play_solution}};
}

}  // namespace settle::web
