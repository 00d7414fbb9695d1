#include "base/format.hpp"
#include "base/quote.hpp"
#include "support/advice.hpp"
#include "support/answers.hpp"
#include "support/flags.hpp"

namespace settle::cli {
namespace {

/// Read at once, since a folder may hold more files than can be open together.
Source sample_source(const std::string& path, Console& console) {
  Source source = Source::from_text(read_all(Source::from_file(path)), path);
  source.on_note = notes_to(console);
  return source;
}

std::vector<drop::Sample> samples_of(const Arguments& arguments, Console& console) {
  if (!arguments.has("SAMPLE")) {
    throw InputError("there is no sample",
                     "name a folder of inputs with their outputs, or an input file");
  }
  std::vector<drop::Sample> samples;
  for (const std::string& path : arguments.all("SAMPLE")) {
    for (const SampleFiles& files : find_samples(path)) {
      if (!files.output) {
        throw InputError("this input has no output beside it",
                         "a.in needs a.ans or a.out, and input1.txt needs output1.txt",
                         {files.input});
      }
      samples.push_back(
          {sample_source(files.input, console), sample_source(*files.output, console)});
    }
  }
  return samples;
}

void print_choices(const drop::Inference& inference, const Arguments& arguments, Console& console) {
  for (const std::vector<drop::Shape>& choice : inference.choices) {
    Json pieces;
    std::string line;
    for (std::size_t index = 0; index < choice.size(); ++index) {
      const std::string& name = inference.rules.pieces[inference.pieces[index]].name;
      pieces.text(name, choice[index].to_string());
      line += (index == 0 ? "" : ",") + name + '=' + choice[index].to_string();
    }
    console.write_line(wants_json(arguments) ? Json().object("pieces", pieces).to_string() : line);
  }
}

void note_how_to_decide(const drop::Inference& inference, Console& console) {
  std::string games;
  for (const std::vector<drop::Move>& game : inference.telling_games) {
    std::string text = drop::counted_game(inference.rules, game);
    text.pop_back();
    std::replace(text.begin(), text.end(), '\n', ' ');
    games += (games.empty() ? "" : " and ") + quote(text);
  }
  console.note(formatted("{} choices fit; the board after the game {} would tell them apart",
                         inference.choices.size(), games));
}

Status run_drop_infer(const Arguments& arguments, Console& console) {
  drop::InferOptions options{setup_of(arguments, console)};
  // By default it looks for the stand-ins, and shapes from the environment would hide them.
  if (!arguments.has("--unknown")) options.setup.real_shapes.clear();
  std::string name;
  for (const char symbol : arguments.get("--unknown") + ',') {
    if (symbol != ',' && symbol != ' ') {
      name += symbol;
    } else if (!name.empty()) {
      options.unknown.push_back(std::exchange(name, {}));
    }
  }
  if (arguments.has("--within")) options.within = parse_size(arguments.get("--within"));
  std::vector<drop::Sample> samples = samples_of(arguments, console);
  options.budget = budget_of(arguments, console);
  const drop::Inference inference = drop::infer(std::move(samples), options);

  for (const std::string& unplayed : inference.unplayed) {
    console.note("no sample plays block " + escape(unplayed) + ", so it is left out");
  }
  if (inference.choices.empty()) {
    console.error(
        formatted("settle: no shapes within {}x{} make every sample right\n  help: try a larger "
                  "--within, or name more "
                  "pieces in --unknown",
                  options.within.rows, options.within.columns));
    return Status::kNo;
  }
  if (inference.choices.size() > 1 || wants_json(arguments)) {
    print_choices(inference, arguments, console);
  } else {
    drop::Rules rules = inference.rules_with(inference.choices[0]);
    std::erase_if(rules.pieces, [&](const drop::Piece& piece) {
      return std::count(inference.unplayed.begin(), inference.unplayed.end(), piece.name) != 0;
    });
    console.write(drop::piece_file(rules));
  }
  if (inference.choices.size() > 1) note_how_to_decide(inference, console);
  return Status::kAnswer;
}

}  // namespace

Command drop_infer() {
  return {"drop",
          "infer",
          "Find unknown blocks from sample inputs and outputs",
          "settle drop infer samples >pieces.txt",
          {{"SAMPLE", "",
            "A folder of inputs with their outputs, or an input file with its output beside it",
            Flag::Use::kRepeated},
           {"--unknown", "NAMES", "The pieces to find, as in 2,6 (default: the stand-ins)"},
           {"--within", "ROWSxCOLS", "The box that each fits in (default: 4x4)"},
           kPieces,
           kPiece,
           kStandIns,
           kWellSize,
           kMaxMemory,
           kTimeout},
          run_drop_infer};
}

}  // namespace settle::cli
