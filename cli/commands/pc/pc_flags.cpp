#include "commands/pc/pc_flags.hpp"

#include "base/format.hpp"
#include "base/quote.hpp"
#include "os/files.hpp"
#include "os/streams.hpp"
#include "support/advice.hpp"
#include "support/frame_recorder.hpp"

namespace settle::cli {
namespace {

pc::Rules rules_of(const Arguments& arguments, Console& console) {
  pc::Rules rules;
  check_one_of(arguments, "--hold", "--no-hold");
  rules.hold = !arguments.has("--no-hold");
  rules.turns = !arguments.has("--no-turns");
  rules.soft_drop = arguments.get("--drop") != "hard";
  rules.plays_stand_ins = arguments.has(kStandIns.name);
  if (arguments.has(kPieces.name) || arguments.has(kPiece.name)) {
    const drop::Setup setup = setup_of(arguments, console);
    rules.pieces = setup.resolve(setup.pieces.empty() ? "" : setup.pieces[0].name).pieces;
    if (arguments.has("--kicks")) {
      throw InputError(
          "pieces from --pieces or --piece cannot turn once they have started, so they take no "
          "--kicks",
          "leave out one or the other; the usual seven pieces need neither flag");
    }
  }
  const std::string kicks = arguments.get("--kicks", "srs");
  if (const std::optional<pc::Kicks> named = pc::Kicks::named(kicks)) {
    rules.kicks = *named;
  } else if (kicks == "-" || os::exists(kicks)) {
    rules.kicks = pc::read_kicks(open_source(arguments, "--kicks", console));
  } else {
    throw InputError(
        "there is no kick table or file " + quote(kicks),
        "--kicks takes srs, jstris, tetrio, nullpomino, none or the path of a kick file");
  }
  return rules;
}

[[noreturn]] void refuse_fumen() {
  throw InputError("a fumen holds only the usual seven pieces, in up to 23 rows of 10",
                   "leave out --print fumen");
}

Frame numbered_frame(const pc::Solution& solution, std::size_t index, std::uint64_t total) {
  return frame_of(solution.board, {formatted("{}: {}/{}", index + 1, solution.covers, total)});
}

std::string csv_row(const pc::Solution& solution, std::size_t index, std::uint64_t total) {
  std::string pieces;
  std::string board;
  for (const pc::Placement& placement : solution.placements) {
    pieces += (pieces.empty() ? "" : " ") + placement.piece;
  }
  for (const std::string& row : solution.board) board += (board.empty() ? "" : "/") + row;
  return formatted("{},{},{},{},{},{}", index + 1, solution.covers, total, pieces, board,
                   solution.fumen);
}

}  // namespace

std::vector<Flag> with_rule_flags(std::vector<Flag> own) {
  own.insert(own.begin() + 1,
             {"--patterns", "P", "The queues, as in T,*p4; @FILE reads one branch a line"});
  own.insert(
      own.end(),
      {{"--no-hold", "", "Play without hold"},
       {"--hold", "", "Play with it, whatever a fumen's comment says"},
       {"--drop", "soft|hard", "How pieces may move (default: soft)"},
       {"--kicks", "NAME|FILE", "srs (default), jstris, tetrio, nullpomino, none, or a kick file"},
       {"--keep", "PIECES", "Count only solutions that leave one of these pieces over"},
       kPieces,
       kPiece,
       kStandIns,
       {"--no-turns", "", "Keep pieces as they are drawn"},
       kMaxMemory,
       kTimeout});
  return own;
}

Source open_field(const std::string& value, Console& console) {
  if (fumen::is_fumen(value) && !os::exists(value)) return Source::from_text(value, "<argument>");
  if (value.starts_with("http://") || value.starts_with("https://"))
    throw InputError("this link holds no fumen",
                     "open it in a browser, and copy the address that has v115@ in it", {value});
  return open_board(value, kField.name, console);
}

pc::Field field_in(const std::string& value, const pc::Rules& rules, const Arguments& arguments,
                   Console& console) {
  std::optional<std::size_t> page;
  if (arguments.has(kPage.name)) {
    page = static_cast<std::size_t>(number(arguments, kPage.name, 1, 1));
  }
  pc::Field field = pc::read_field(open_field(value, console), rules, page);
  // A flag wins over a fumen's comment, even if it only names the default.
  if (arguments.has("--hold")) field.comment.hold.reset();
  if (arguments.has("--drop")) field.comment.drop.reset();
  if (arguments.has("--kicks")) field.comment.kicks.reset();
  return field;
}

pc::Question bare_question_of(const Arguments& arguments, Console& console) {
  pc::Question question{.rules = rules_of(arguments, console), .keep = arguments.get("--keep")};
  const Source pattern = open_value(arguments, "--patterns", console);
  question.pattern = read_all(pattern);
  question.pattern_name = pattern.name;
  question.on_note = notes_to(console);
  return question;
}

pc::Question question_of(const Arguments& arguments, Console& console) {
  const bool is_typing = !arguments.has(kField.name) && os::input_is_terminal();
  check_standard_input(arguments, is_typing ? "" : kField.name,
                       {"--patterns", "--kicks", kPieces.name});
  pc::Question question = bare_question_of(arguments, console);
  if (arguments.has(kLines.name)) {
    question.lines = number(arguments, kLines.name, 0, 1, pc::kMaxLines);
  }
  if (!is_typing) {
    question.field = field_in(arguments.get(kField.name, "-"), question.rules, arguments, console);
  }
  if (!arguments.has(kField.name) && question.field.rows.empty()) {
    console.note("no field was given, so it is the empty one");
  }
  const bool has_fumens =
      question.field.columns == fumen::kColumns && question.rules.pieces.empty();
  if (arguments.get("--print") == "fumen" && !has_fumens) refuse_fumen();
  question.budget = budget_of(arguments, console);
  return question;
}

std::string share(std::uint64_t part, std::uint64_t total) {
  const std::uint64_t rounded = (20'000 * part + total) / (2 * total);
  const std::uint64_t hundredths =
      part == 0 || part == total ? rounded : std::clamp<std::uint64_t>(rounded, 1, 9999);
  return formatted("{}/{} {}.{:02}%", part, total, hundredths / 100, hundredths % 100);
}

Json& add_chance(Json& json, const pc::Chance& chance) {
  return json.text("solved", std::to_string(chance.solved))
      .text("total", std::to_string(chance.total));
}

Json json_of(const pc::Solution& solution) {
  return Json()
      .texts("board", solution.board)
      .text("covers", std::to_string(solution.covers))
      .text("fumen", solution.fumen.empty() ? std::nullopt : std::optional(solution.fumen));
}

const std::string& required_fumen(const std::string& fumen) {
  if (fumen.empty()) refuse_fumen();
  return fumen;
}

void print_solutions(const pc::Solutions& solutions, std::uint64_t total,
                     const std::string& heading, const Json& json, const Arguments& arguments,
                     Console& console) {
  FrameRecorder recorder(arguments, console);
  recorder.add_if_possible([&] {
    for (std::size_t index = 0; index < solutions.size(); ++index) {
      recorder.add(numbered_frame(solutions.at(index), index, total));
    }
  });
  recorder.finish();
  if (wants_json(arguments)) {
    JsonLine line(console);
    line.add(json);
    line.begin_list("solutions");
    for (std::size_t index = 0; index < solutions.size(); ++index) {
      line.add_element(json_of(solutions.at(index)));
    }
    line.end_list();
    return line.end();
  }
  const std::string what = arguments.get("--print", "pictures");
  if (what == "csv") console.write_line("solution,covers,total,pieces,board,fumen");
  if (what == "pictures") console.write(heading + "\n\n");
  std::vector<Frame> band;
  const TextStyle style = Console::style();
  for (std::size_t index = 0; index < solutions.size(); ++index) {
    const pc::Solution solution = solutions.at(index);
    if (what == "csv") console.write_line(csv_row(solution, index, total));
    if (what == "fumen") console.write_line(required_fumen(solution.fumen));
    if (what != "pictures") continue;
    const Frame& frame = band.emplace_back(numbered_frame(solution, index, total));
    const std::size_t across =
        std::max(frame.size.columns, formatted("{0}: {1}/{1}", solutions.size(), total).size()) + 3;
    if ((band.size() + 1) * across > style.width + 3 || index + 1 == solutions.size()) {
      console.write(draw_text(std::exchange(band, {}), style));
    }
  }
}

}  // namespace settle::cli
