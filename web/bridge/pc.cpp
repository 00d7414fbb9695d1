#include "bridge.hpp"

namespace settle::web {
namespace {

pc::Question question_in(const Json& request) {
  pc::Question question;
  question.field.rows = request.at("rows").get<std::vector<std::string>>();
  question.field.columns = question.field.rows.at(0).size();
  question.field.name = "field";
  question.lines = question.field.rows.size();
  question.pattern = request.at("patterns");
  question.pattern_name = "pattern";
  question.keep = request.at("keep");
  question.rules.hold = request.at("hold");
  question.rules.soft_drop = request.at("softDrop");
  const std::optional<pc::Kicks> kicks = pc::Kicks::named(request.at("kicks").get<std::string>());
  if (!kicks) throw InputError("the kick tables are srs, jstris, tetrio, nullpomino and none");
  question.rules.kicks = *kicks;
  question.budget = page_budget();
  return question;
}

/// The rules that the field's comment sets, as members of the page's question.
Json wishes_of(const pc::Field& field) {
  const pc::Question asked = pc::resolved({.field = field, .lines = pc::kMaxLines});
  Json wishes = Json::object();
  if (field.comment.hold) wishes["hold"] = asked.rules.hold;
  if (field.comment.drop) wishes["softDrop"] = asked.rules.soft_drop;
  if (field.comment.pattern) wishes["patterns"] = asked.pattern;
  if (!field.comment.kicks) return wishes;
  for (const char* name : {"srs", "jstris", "tetrio", "nullpomino", "none"}) {
    if (pc::Kicks::named(name) != asked.rules.kicks) continue;
    wishes["kicks"] = name;
    return wishes;
  }
  throw InputError("the fumen's comment asks for kicks that the page does not have", {},
                   {field.name}, {Fault::kBadComment});
}

/// A link names all its rules itself, and opens a fumen at its first page.
Json read_field(const Json& request) {
  Json notes = Json::array();
  const std::optional<std::size_t> page =
      is_stored(request) ? std::optional<std::size_t>(1) : std::nullopt;
  const pc::Field field = pc::read_field(source_of(request, notes), {}, page);
  // The page draws the rows to clear, so a height from a title is plain to see and to change.
  const std::optional<std::size_t> lines = field.lines ? field.lines : field.doubtful_lines;
  if (field.doubtful_lines) {
    notes.push_back("The rows to clear are taken from " + field.lines_source + '.');
  }
  return {{"rows", field.rows},
          {"columns", field.columns},
          {"lines", lines ? Json(*lines) : Json()},
          {"wishes", is_stored(request) ? Json::object() : wishes_of(field)},
          {"notes", notes}};
}

Json chance(const Json& request) {
  constexpr std::size_t kMostFails = 500;
  Json fails = Json::array();
  const auto keep_fail = [&](const std::string& queue) {
    return fails.push_back(queue), fails.size() < kMostFails;
  };
  const pc::Chance found = pc::percent(question_in(request), {request.at("saves"), keep_fail});
  return {
      {"solved", found.solved}, {"total", found.total}, {"saves", found.saves}, {"fails", fails}};
}

Json minimals(const Json& request) {
  constexpr double kSecondsToProve = 20;
  pc::Question question = question_in(request);
  question.budget.timeout_seconds = kSecondsToProve;
  const pc::Minimals cover = pc::minimals(question);
  Json solutions = Json::array();
  for (std::size_t index = 0; index < cover.solutions.size(); ++index) {
    const pc::Solution solution = cover.solutions.at(index);
    Json placements = Json::array();
    for (const pc::Placement& placement : solution.placements) {
      Json cells = Json::array();
      for (const pc::Offset cell : placement.cells) cells.push_back({cell.x, cell.y});
      placements.push_back({{"piece", placement.piece}, {"cells", cells}});
    }
    solutions.push_back({{"board", solution.board},
                         {"covers", solution.covers},
                         {"fumen", solution.fumen},
                         {"placements", placements}});
  }
  return {{"solutions", solutions}, {"lowerBound", cover.lower_bound}};
}

Json play_solution(const Json& request) {
  pc::Solution solution;
  for (const Json& placement : request.at("placements")) {
    solution.placements.push_back({placement.at("piece")});
    for (const Json& cell : placement.at("cells")) {
      solution.placements.back().cells.push_back({cell.at(0), cell.at(1)});
    }
  }
  const pc::Game game = pc::play(question_in(request), solution).value_or(pc::Game{});
  Json moves = Json::array();
  for (const pc::Move& move : game.moves) {
    moves.push_back({{"piece", move.piece}, {"hold", move.hold}, {"board", move.board}});
  }
  return {{"queue", game.queue}, {"moves", moves}};
}

}  // namespace

Handlers pc_handlers() {
  return {{"pcRead", read_field},
          {"pcChance", chance},
          {"pcMinimals", minimals},
          {"pcPlay", play_solution}};
}

}  // namespace settle::web
