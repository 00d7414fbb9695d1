#include "commands/pc/solutions.hpp"

#include "base/csv.hpp"
#include "base/format.hpp"
#include "support/frame_recorder.hpp"

namespace settle::cli {
namespace {

[[noreturn]] void refuse_fumen() {
  throw InputError("a fumen holds only the usual seven pieces, in up to 23 rows of 10",
                   "leave out --print fumen");
}

std::string caption_of(std::size_t number, std::uint64_t covers, std::uint64_t total) {
  return formatted("{}: {}/{}", number, covers, total);
}

Frame frame_at(const SolutionList& list, std::size_t index) {
  const pc::Solution solution = list.solutions.at(index);
  return frame_of(solution.board, {caption_of(index + 1, solution.covers, list.chance.total)});
}

void draw_solutions(const SolutionList& list, const Arguments& arguments, Console& console) {
  FrameRecorder recorder(arguments, console);
  recorder.add_if_possible([&] {
    for (std::size_t index = 0; index < list.solutions.size(); ++index) {
      recorder.add(frame_at(list, index));
    }
  });
  recorder.save_picture();
}

/// There may be millions of solutions, so only one band of pictures, side by side, is ever held.
void print_pictures(const SolutionList& list, Console& console) {
  constexpr std::size_t kGap = 3;
  const std::size_t count = list.solutions.size();
  const std::uint64_t total = list.chance.total;
  const std::size_t widest_caption = caption_of(count, total, total).size();
  const TextStyle style = Console::style();

  console.write(
      formatted("{} for {}\n\n", list.heading, pc::share_text(list.chance.solved, total)));
  std::vector<Frame> band;
  for (std::size_t index = 0; index < count; ++index) {
    band.push_back(frame_at(list, index));
    const std::size_t picture_width = std::max(band.back().size.columns, widest_caption);
    const std::size_t width_with_another = band.size() * (picture_width + kGap) + picture_width;
    if (width_with_another > style.width || index + 1 == count) {
      console.write(draw_text(band, style));
      band.clear();
    }
  }
}

void print_fumens(const SolutionList& list, Console& console) {
  for (std::size_t index = 0; index < list.solutions.size(); ++index) {
    const pc::Solution solution = list.solutions.at(index);
    console.write_line(required_fumen(solution.fumen));
  }
}

void print_csv(const SolutionList& list, Console& console) {
  console.write_line(csv_row({"solution", "covers", "total", "pieces", "board", "fumen"}));
  for (std::size_t index = 0; index < list.solutions.size(); ++index) {
    const pc::Solution solution = list.solutions.at(index);
    std::string pieces;
    for (const pc::Placement& placement : solution.placements) {
      if (!pieces.empty()) pieces += ' ';
      pieces += placement.piece;
    }
    std::string board;
    for (const std::string& row : solution.board) {
      if (!board.empty()) board += '/';
      board += row;
    }
    console.write_line(csv_row({std::to_string(index + 1), std::to_string(solution.covers),
                                std::to_string(list.chance.total), pieces, board, solution.fumen}));
  }
}

void print_json_solutions(const SolutionList& list, Console& console) {
  JsonLine line(console);
  list.add_heading(line);
  add_chance(line, list.chance);
  line.begin_list("solutions");
  for (std::size_t index = 0; index < list.solutions.size(); ++index) {
    const pc::Solution solution = list.solutions.at(index);
    line.begin_object()
        .texts("board", solution.board)
        .count("covers", solution.covers)
        .text("fumen", unless_empty(solution.fumen))
        .end_object();
  }
  line.end_list().end();
}

}  // namespace

void check_printable(const pc::Question& question, const Arguments& arguments) {
  const bool has_fumens =
      question.field.columns == fumen::kColumns && question.rules.pieces.empty();
  if (arguments.get(kPrintSolutions) == kFumens && !has_fumens) refuse_fumen();
}

const std::string& required_fumen(const std::string& fumen) {
  if (fumen.empty()) refuse_fumen();
  return fumen;
}

void add_chance(JsonLine& line, const pc::Chance& chance) {
  line.count("solved", chance.solved).count("total", chance.total);
}

void print_solutions(const SolutionList& list, const Arguments& arguments, Console& console) {
  draw_solutions(list, arguments, console);
  const std::string form = arguments.get(kPrintSolutions);
  if (arguments.has(kJson)) {
    print_json_solutions(list, console);
  } else if (form == kFumens) {
    print_fumens(list, console);
  } else if (form == kCsv) {
    print_csv(list, console);
  } else {
    print_pictures(list, console);
  }
}

}  // namespace settle::cli
