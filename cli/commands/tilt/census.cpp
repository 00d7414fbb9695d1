#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "support/answers.hpp"
#include "support/flags.hpp"

namespace settle::cli {
namespace {

tilt::Shard shard_of(const Arguments& arguments) {
  const std::string text = arguments.get("--shard");
  const std::optional<std::uint64_t> index = parse_natural(text.substr(0, text.find('/')));
  const std::optional<std::uint64_t> count = parse_natural(text.substr(text.find('/') + 1));
  if (!contains(text, '/') || !index || !count || *count > 1'000'000) {
    throw InputError("--shard takes K/N, such as 3/8, not " + quote(text));
  }
  if (!arguments.has("--work")) {
    throw InputError("--shard needs --work, the folder that all the shards share");
  }
  return {static_cast<std::size_t>(*index), static_cast<std::size_t>(*count)};
}

Status run_tilt_census(const Arguments& arguments, Console& console) {
  check_one_of(arguments, "--size", "--layout", true);
  check_one_of(arguments, "--walls", "--layout", true);
  check_one_of(arguments, "--hole", "--layout");
  tilt::CensusOptions options;
  if (arguments.has("--layout")) {
    options.layout = board_of(arguments, console, "--layout");
  } else {
    tilt::AllLayouts layouts;
    layouts.size = parse_size(arguments.get("--size"));
    layouts.walls = tilt::parse_range(arguments.get("--walls"), "--walls");
    if (arguments.has("--hole")) {
      layouts.hole = tilt::parse_position(arguments.get("--hole"), "--hole");
    }
    options.layout = layouts;
  }
  if (arguments.has("--shard")) options.shard = shard_of(arguments);
  options.boxes = tilt::parse_box_ranges(arguments.get("--boxes"));
  options.sink = arguments.get("--sink");
  options.work = arguments.get("--work");
  options.on_note = notes_to(console);
  options.budget = budget_of(arguments, console);
  const std::vector<tilt::CensusRow> rows = tilt::census(options);
  if (options.shard) {
    console.note(formatted(
        "shard {}/{} is done; once all are, the same command without --shard prints the table",
        options.shard->index, options.shard->count));
    return Status::kAnswer;
  }
  for (const tilt::CensusRow& row : rows) {
    Json json;
    json.number("presses", row.presses).text("count", row.count.to_string());
    row.board ? json.texts("board", rows_of(*row.board)) : json.text("board", std::nullopt);
    console.write_line(wants_json(arguments)
                           ? json.to_string()
                           : formatted("{} {}{}{}",
                                       row.presses ? std::to_string(*row.presses) : "none",
                                       row.count.to_string(), row.board ? " " : "",
                                       row.board ? row.board->to_string('/') : ""));
  }
  return Status::kAnswer;
}

}  // namespace

Command tilt_census() {
  return {
      "tilt",
      "census",
      "Solve every position of a family, and count them by presses",
      "settle tilt census --size 4x4 --walls 0-3 --boxes G=1,B=0-2 --sink G",
      {{"--size", "ROWSxCOLS", "The size of the boards, which have one hole"},
       {"--walls", "N-M", "How many walls they have"},
       {"--hole", "ROW,COL", "Where the hole is, from 0 (default: anywhere)"},
       {"--layout", "BOARD", "Instead, keep the walls and holes of this board"},
       {"--boxes", "RANGES", "The boxes of each colour, as in G=1-2,B=0-4", Flag::Use::kRequired},
       {"--sink", "COLOURS", "The colours to sink", Flag::Use::kRequired},
       {"--work", "DIR", "Keep finished parts here, and go on from them"},
       {"--shard", "K/N", "Do only the Kth of N equal shares"},
       kLegend,
       kMaxMemory,
       {kTimeout.name, kTimeout.value,
        "Stop after this long (default: refuse what would take over a day)"}},
      run_tilt_census};
}

}  // namespace settle::cli
