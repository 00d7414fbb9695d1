// settle tilt census: a table of how many positions need each number of presses.
#include "base/format.hpp"
#include "commands/tilt/tilt_flags.hpp"
#include "support/answers.hpp"
#include "support/inputs.hpp"
#include "support/limits.hpp"

namespace settle::cli {
namespace {

tilt::CensusOptions census_options_of(const Arguments& arguments, Console& console) {
  arguments.check_one_of(tilt::kCensusSizeOption, kLayout);
  arguments.check_one_of(tilt::kCensusWallsOption, kLayout);
  tilt::CensusOptions options;
  if (arguments.has(kLayout)) options.layout = board_of(arguments, kLayout, console);
  read_options(tilt::census_options(), given_in(arguments, console), options);
  if (options.shard && options.work.empty()) {
    throw InputError("--shard needs --work, the folder that all the shards share");
  }
  options.on_note = notes_to(console);
  options.budget = budget_of(arguments, console);
  return options;
}

void print_census_json(const tilt::CensusRow& row, Console& console) {
  JsonLine line(console);
  line.number("presses", row.presses).text("count", row.count.to_string());
  if (row.board) {
    add_board(line, *row.board);
  } else {
    line.null("board");
  }
  line.end();
}

std::string census_text(const tilt::CensusRow& row) {
  std::string text = row.presses ? std::to_string(*row.presses) : "none";
  text += ' ' + row.count.to_string();
  if (row.board) text += ' ' + row.board->to_string('/');
  return text;
}

Status run_tilt_census(const Arguments& arguments, Console& console) {
  const tilt::CensusOptions options = census_options_of(arguments, console);
  const std::vector<tilt::CensusRow> rows = tilt::census(options);
  if (options.shard) {
    console.note(formatted(
        "shard {}/{} is done; once all are, the same command without --shard prints the table",
        options.shard->index, options.shard->count));
    return Status::kAnswer;
  }
  for (const tilt::CensusRow& row : rows) {
    if (arguments.has(kJson)) {
      print_census_json(row, console);
    } else {
      console.write_line(census_text(row));
    }
  }
  return Status::kAnswer;
}

std::vector<Option> tilt_census_flags() {
  const Option timeout = with_help(
      kTimeoutOption, "Stop after this long (default: refuse what would take over a day)");
  return flag_list(
      {tilt::census_options(), kLayout, tilt::kLegendOption, kMaxMemoryOption, timeout});
}

}  // namespace

Command tilt_census() {
  return {.game = "tilt",
          .name = "census",
          .summary = "Solve every position of a family, and count them by presses",
          .example = "settle tilt census --size 4x4 --walls 0-3 --boxes G=1,B=0-2 --sink G",
          .own_flags = tilt_census_flags,
          .run = run_tilt_census};
}

}  // namespace settle::cli
