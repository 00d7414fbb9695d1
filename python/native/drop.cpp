// The drop game.
#include "errors.hpp"
#include "keywords.hpp"
#include "native.hpp"
#include "sources.hpp"

namespace settle::python {
namespace {

drop::Setup make_setup(const nb::dict& keywords) {
  drop::Setup setup;
  read_keywords(drop::setup_options(), keywords, setup);
  return setup;
}

/// Gives each piece's name and shape.
nb::list shapes_of(const drop::Setup& setup) {
  // As in a game, the first piece's name picks the set that the pieces are added to.
  const std::string first_name = setup.pieces.empty() ? "" : setup.pieces.front().name;
  const drop::Rules rules = setup.resolve(first_name);
  nb::list shapes;
  for (const drop::Piece& piece : rules.pieces) {
    shapes.append(nb::make_tuple(piece.name, piece.shape.to_string()));
  }
  return shapes;
}

drop::Problem make_problem(const drop::Setup& setup, const nb::str& queue, nb::handle start,
                           nb::handle target) {
  drop::Problem problem = drop::read_queue(source_of(queue, "<queue>"), setup);
  problem.start = drop::read_stack(grid_source_of(start, "<start>"));
  problem.target = drop::read_stack(grid_source_of(target, "<target>"));
  return problem;
}

auto plain_well(const drop::Well& well) {
  return std::tuple(well.to_string(), well.height(), well.lines());
}

void play_games(const drop::Setup& setup, nb::handle games, nb::handle start,
                const nb::callable& give, const nb::dict& limits) {
  const drop::RunOptions options{.setup = setup,
                                 .start = drop::read_stack(grid_source_of(start, "<start>")),
                                 .budget = budget_of(limits)};
  const auto give_well = [&](const drop::GameResult& game) { give(plain_well(*game.well)); };
  drop::run(source_of(games, "<game>"), give_well, options);
}

nb::object count_games(const drop::Problem& problem, const nb::dict& limits) {
  const CountOptions options{.budget = budget_of(limits)};
  const Count count = without_gil([&] { return drop::count_games(problem, options); });
  return integer_of(count.value);
}

/// Gives the moves by name, the last well, the first few boards for a picture, and the stop.
nb::object plain_game(const drop::Problem& problem, const std::vector<drop::Move>& moves,
                      const std::optional<SearchStopped>& stopped) {
  constexpr std::size_t kMostDrawn = 60;
  nb::list named_moves;
  nb::list first_boards;
  const auto record = [&](const drop::Step& step) {
    named_moves.append(nb::make_tuple(step.rules.pieces[step.move.piece].name, step.move.column));
    if (step.number <= kMostDrawn) first_boards.append(step.well.to_string());
  };
  const drop::Well end = drop::play(problem.rules, moves, problem.start, record);
  return nb::make_tuple(named_moves, plain_well(end), first_boards, stop_of(stopped));
}

nb::object solve_to_target(const drop::Problem& problem, const nb::dict& limits) {
  const Budget budget = budget_of(limits);
  const auto moves = without_gil([&] { return drop::solve(problem, budget); });
  if (!moves) return nb::none();
  return plain_game(problem, *moves, std::nullopt);
}

nb::object solve_to_lowest(const drop::Problem& problem, const nb::dict& limits) {
  const Budget budget = budget_of(limits);
  const auto lowest = without_gil([&] { return drop::solve_lowest(problem, budget); });
  if (!lowest) return nb::none();
  return plain_game(problem, lowest->moves, lowest->stopped);
}

/// The text is read at once, since a folder may hold more files than can be open together.
Source whole_source_of(nb::handle text, const char* name) {
  Source source = source_of(text, name);
  source.read = Source::from_text(read_all(source)).read;
  return source;
}

nb::list infer_shapes(const drop::Setup& setup,
                      const std::vector<std::pair<nb::object, nb::object>>& texts,
                      const nb::dict& keywords, const nb::dict& limits) {
  std::vector<drop::Sample> samples;
  samples.reserve(texts.size());
  for (const auto& [input, output] : texts) {
    samples.push_back({whole_source_of(input, "<input>"), whole_source_of(output, "<output>")});
  }
  drop::InferOptions options{.setup = setup, .budget = budget_of(limits)};
  read_keywords(drop::infer_options(), keywords, options);
  const drop::Inference inference =
      without_gil([&] { return drop::infer(std::move(samples), options); });

  for (const std::string& name : inference.unplayed) {
    warn({"no sample plays block " + name + ", so it is left out"});
  }
  nb::list choices;
  for (const std::vector<drop::Shape>& choice : inference.choices) {
    nb::dict shapes;
    for (std::size_t index = 0; index < choice.size(); ++index) {
      const std::string& name = inference.rules.pieces[inference.pieces[index]].name;
      shapes[name.c_str()] = choice[index].to_string();
    }
    choices.append(shapes);
  }
  return choices;
}

/// Gives the paths of each input and its output.
nb::list sample_paths(const std::string& folder) {
  nb::list pairs;
  for (const SampleFiles& files : find_samples(folder)) {
    if (!files.output) throw InputError("this input has no output beside it", {}, {files.input});
    pairs.append(nb::make_tuple(files.input, *files.output));
  }
  return pairs;
}

}  // namespace

void add_drop(nb::module_& module) {
  nb::class_<drop::Setup>(module, "Setup").def("shapes", shapes_of);
  nb::class_<drop::Problem>(module, "Problem")
      .def("count", count_games)
      .def("solve", solve_to_target)
      .def("solve_lowest", solve_to_lowest);
  module.def("make_setup", make_setup);
  module.def("make_problem", make_problem);
  module.def("play_games", play_games);
  module.def("infer_shapes", infer_shapes);
  module.def("find_samples", sample_paths);
}

}  // namespace settle::python
