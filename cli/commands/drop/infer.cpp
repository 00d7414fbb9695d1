// settle drop infer: the shapes of blocks, from games whose results are known.
#include <algorithm>

#include "base/format.hpp"
#include "base/quote.hpp"
#include "support/answers.hpp"
#include "support/flags.hpp"
#include "support/inputs.hpp"
#include "support/limits.hpp"

namespace settle::cli {
namespace {

constexpr Option kSamples{
    .name = "SAMPLE",
    .kind = Option::Kind::kText,
    .help = "A folder of inputs with their outputs, or an input file with its output beside it",
    .is_repeatable = true};

/// The file is read at once, since a folder may hold more files than can be open together.
Source sample_source(const std::string& path, Console& console) {
  Source source = Source::from_text(read_all(Source::from_file(path)), path);
  source.on_note = notes_to(console);
  return source;
}

std::vector<drop::Sample> samples_of(const Arguments& arguments, Console& console) {
  if (!arguments.has(kSamples)) {
    throw InputError("there is no sample",
                     "name a folder of inputs with their outputs, or an input file");
  }
  std::vector<drop::Sample> samples;
  for (const std::string& path : arguments.all(kSamples)) {
    for (const SampleFiles& files : find_samples(path)) {
      if (!files.output) {
        throw InputError("this input has no output beside it",
                         "a.in needs a.ans or a.out, and input1.txt needs output1.txt",
                         {files.input});
      }
      samples.push_back({.input = sample_source(files.input, console),
                         .output = sample_source(*files.output, console)});
    }
  }
  return samples;
}

/// The name of the piece whose shape stands at `index` in each choice.
const std::string& name_at(const drop::Inference& inference, std::size_t index) {
  return inference.rules.pieces[inference.pieces[index]].name;
}

void print_json_choices(const drop::Inference& inference, Console& console) {
  for (const std::vector<drop::Shape>& choice : inference.choices) {
    JsonLine line(console);
    line.begin_object("pieces");
    for (std::size_t index = 0; index < choice.size(); ++index) {
      line.text(name_at(inference, index), choice[index].to_string());
    }
    line.end_object().end();
  }
}

/// Each line is in the form that SETTLE_PIECES takes.
void print_choices(const drop::Inference& inference, Console& console) {
  for (const std::vector<drop::Shape>& choice : inference.choices) {
    std::string line;
    for (std::size_t index = 0; index < choice.size(); ++index) {
      if (index != 0) line += ',';
      line += name_at(inference, index) + '=' + choice[index].to_string();
    }
    console.write_line(line);
  }
}

/// For the only choice that fits. A piece that no sample plays is still unknown, and is left out.
std::string inferred_piece_file(const drop::Inference& inference) {
  const std::vector<std::string>& unplayed = inference.unplayed;
  drop::Rules rules = inference.rules_with(inference.choices.front());
  std::erase_if(rules.pieces, [&](const drop::Piece& piece) {
    return std::find(unplayed.begin(), unplayed.end(), piece.name) != unplayed.end();
  });
  return drop::piece_file(rules);
}

void note_how_to_decide(const drop::Inference& inference, Console& console) {
  std::string games;
  for (const std::vector<drop::Move>& game : inference.telling_games) {
    // A counted game also reads as one line, which fits in a note.
    std::string line = drop::counted_game(inference.rules, game);
    line.pop_back();
    std::replace(line.begin(), line.end(), '\n', ' ');
    if (!games.empty()) games += " and ";
    games += quote(line);
  }
  console.note(formatted("{} choices fit; the board after the game {} would tell them apart",
                         inference.choices.size(), games));
}

Status run_drop_infer(const Arguments& arguments, Console& console) {
  drop::InferOptions options{.setup = setup_of(arguments, console)};
  read_options(drop::infer_options(), given_in(arguments, console), options);
  // By default it looks for the stand-ins, and shapes from the environment would hide them.
  if (options.unknown.empty()) options.setup.real_shapes.clear();
  std::vector<drop::Sample> samples = samples_of(arguments, console);
  options.budget = budget_of(arguments, console);
  const drop::Inference inference = drop::infer(std::move(samples), options);

  for (const std::string& unplayed : inference.unplayed) {
    console.note("no sample plays block " + escape(unplayed) + ", so it is left out");
  }
  if (inference.choices.empty()) {
    console.error(
        formatted("settle: no shapes within {}x{} make every sample right\n"
                  "  help: try a larger --within, or name more pieces in --unknown",
                  options.within.rows, options.within.columns));
    return Status::kNo;
  }

  const bool is_decided = inference.choices.size() == 1;
  if (arguments.has(kJson)) {
    print_json_choices(inference, console);
  } else if (is_decided) {
    console.write(inferred_piece_file(inference));
  } else {
    print_choices(inference, console);
  }
  if (!is_decided) note_how_to_decide(inference, console);
  return Status::kAnswer;
}

std::vector<Option> drop_infer_flags() {
  return flag_list({kSamples, drop::infer_options(), drop::setup_options(), limit_flags()});
}

}  // namespace

Command drop_infer() {
  return {.game = "drop",
          .name = "infer",
          .summary = "Find unknown blocks from sample inputs and outputs",
          .example = "settle drop infer samples >pieces.txt",
          .own_flags = drop_infer_flags,
          .run = run_drop_infer};
}

}  // namespace settle::cli
