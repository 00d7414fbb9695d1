#include "native.hpp"

namespace settle::python {
namespace {

using NamedMoves = std::vector<std::pair<std::string, std::size_t>>;

NamedMoves named(const drop::Rules& rules, const std::vector<drop::Move>& moves) {
  NamedMoves result;
  for (const drop::Move& move : moves) {
    result.emplace_back(rules.pieces[move.piece].name, move.column);
  }
  return result;
}

drop::Setup make_setup(nb::handle set, const std::vector<std::string>& pieces,
                       std::optional<std::pair<std::size_t, std::size_t>> size, bool stand_ins) {
  drop::Setup setup{.plays_stand_ins = stand_ins};
  if (set.equal(nb::str("skku"))) {
    setup.base = drop::Rules::skku();
  } else if (set.equal(nb::str("tetromino"))) {
    setup.base = drop::Rules::tetromino();
  } else if (!set.is_none()) {
    setup.base = drop::read_pieces(source_of(set, "<pieces>"));
  }
  for (const std::string& piece : pieces) setup.pieces.push_back(drop::parse_piece(piece));
  if (size) setup.size = {size->first, size->second};
  return setup;
}

drop::Problem make_problem(const drop::Setup& setup, const std::string& queue, nb::handle start,
                           nb::handle target) {
  drop::Problem problem =
      drop::read_queue(source_of(nb::str(queue.data(), queue.size()), "<queue>"), setup);
  problem.start = drop::read_stack(grid_source_of(start, "<start>"));
  problem.target = drop::read_stack(grid_source_of(target, "<target>"));
  return problem;
}

auto described(const drop::Well& well) {
  return std::tuple(well.to_string(), well.height(), well.lines());
}

void play_games(const drop::Setup& setup, nb::handle games, nb::handle start,
                const nb::callable& give, const nb::dict& limits) {
  const drop::RunOptions options{.setup = setup,
                                 .start = drop::read_stack(grid_source_of(start, "<start>")),
                                 .budget = budget_of(limits)};
  drop::run(
      source_of(games, "<game>"),
      [&](const drop::GameResult& game) { give(described(*game.well)); }, options);
}

nb::object solve_queue(const drop::Problem& problem, bool lowest, const nb::dict& limits) {
  const Budget budget = budget_of(limits);
  const std::optional<drop::LowestGame> game =
      without_lock([&]() -> std::optional<drop::LowestGame> {
        if (lowest) return drop::solve_lowest(problem, budget);
        const auto moves = drop::solve(problem, budget);
        return moves ? std::optional(drop::LowestGame{*moves}) : std::nullopt;
      });
  if (!game) return nb::none();
  std::vector<std::string> boards;
  constexpr std::size_t kMostDrawn = 60;
  const drop::Well end =
      drop::play(problem.rules, game->moves, problem.start, [&](const drop::Step& step) {
        if (step.number <= kMostDrawn) boards.push_back(step.well.to_string());
      });
  return nb::make_tuple(named(problem.rules, game->moves), described(end), boards,
                        stop_of(game->stopped));
}

nb::list infer_shapes(const drop::Setup& setup,
                      const std::vector<std::pair<nb::object, nb::object>>& texts,
                      const std::vector<std::string>& unknown,
                      std::pair<std::size_t, std::size_t> within, const nb::dict& limits) {
  std::vector<drop::Sample> samples;
  const auto whole = [](nb::handle text, const char* name) {
    Source source = source_of(text, name);
    source.read = Source::from_text(read_all(source)).read;
    return source;
  };
  samples.reserve(texts.size());
  for (const auto& [input, output] : texts) {
    samples.push_back({whole(input, "<input>"), whole(output, "<output>")});
  }
  const drop::InferOptions options{
      setup, unknown, {within.first, within.second}, budget_of(limits)};
  const drop::Inference inference =
      without_lock([&] { return drop::infer(std::move(samples), options); });
  for (const std::string& name : inference.unplayed) {
    warn({"no sample plays block " + name + ", so it is left out"});
  }
  nb::list choices;
  for (const std::vector<drop::Shape>& choice : inference.choices) {
    nb::dict shapes;
    for (std::size_t index = 0; index < choice.size(); ++index) {
      shapes[inference.rules.pieces[inference.pieces[index]].name.c_str()] =
          choice[index].to_string();
    }
    choices.append(shapes);
  }
  return choices;
}

}  // namespace

void add_drop(nb::module_& module) {
  nb::class_<drop::Setup>(module, "Setup").def("shapes", [](const drop::Setup& setup) {
    std::vector<std::pair<std::string, std::string>> shapes;
    for (const drop::Piece& piece :
         setup.resolve(setup.pieces.empty() ? "" : setup.pieces[0].name).pieces) {
      shapes.emplace_back(piece.name, piece.shape.to_string());
    }
    return shapes;
  });
  nb::class_<drop::Problem>(module, "Problem")
      .def("count",
           [](const drop::Problem& problem, const nb::dict& limits) {
             return integer_of(without_lock([&, options = CountOptions{{}, budget_of(limits)}] {
                                 return drop::count_games(problem, options);
                               }).value);
           })
      .def("solve", solve_queue);
  module.def("make_setup", make_setup, nb::arg("set").none(), nb::arg("pieces"),
             nb::arg("size").none(), nb::arg("stand_ins"));
  module.def("make_problem", make_problem);
  module.def("play_games", play_games);
  module.def("infer_shapes", infer_shapes);
  module.def("find_samples", [](const std::string& path) {
    std::vector<std::pair<std::string, std::string>> pairs;
    for (const SampleFiles& files : find_samples(path)) {
      if (!files.output) throw InputError("this input has no output beside it", {}, {files.input});
      pairs.emplace_back(files.input, *files.output);
    }
    return pairs;
  });
}

}  // namespace settle::python
