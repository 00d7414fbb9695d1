#include "judge/assignment/statement.hpp"

#include "base/format.hpp"
#include "base/markup.hpp"

namespace settle::judge {
namespace {

constexpr const char* kHandoutStyle =
    "body{font:11pt/1.45 system-ui,sans-serif;max-width:46em;margin:2em auto;padding:0 "
    "1em;color:#111;background:#fff}"
    "svg{max-width:100%;height:auto;break-inside:avoid}h2{break-after:avoid}table{border-collapse:"
    "collapse;break-"
    "inside:avoid}"
    "th,td{border:1px solid #999;padding:.3em "
    "1em;text-align:left;vertical-align:top}pre{margin:0;white-space:pre-wrap;overflow-wrap:"
    "anywhere}";

std::string inline_svg(const std::vector<Frame>& frames) {
  const std::string svg = draw_svg(frames);
  return svg.substr(svg.find("<svg"));
}

/// The frames without the empty rows that they all have on top.
std::vector<Frame> low_frames(std::vector<Frame> frames) {
  std::size_t rows = 1;
  for (const Frame& frame : frames) {
    const auto top = std::find_if(frame.cells.begin(), frame.cells.end(),
                                  [](Mark mark) { return mark.ink != Ink::kEmpty; });
    rows = std::max(rows,
                    frame.size.rows + 1 -
                        static_cast<std::size_t>(top - frame.cells.begin()) / frame.size.columns);
  }
  for (Frame& frame : frames) {
    frame.cells.insert(frame.cells.begin(), rows * frame.size.columns, Mark{});
    frame.cells.erase(frame.cells.begin(),
                      frame.cells.end() - static_cast<std::ptrdiff_t>(rows * frame.size.columns));
    frame.size.rows = rows;
  }
  return frames;
}

std::string worked_example(const Assignment& assignment, const Case& example) {
  std::vector<Frame> frames;
  if (assignment.problem != Problem::kGravityPuzzle) {
    return "<p>The lowest rows of the well after each block. The caption says when rows were "
           "cleared.</p>\n" +
           inline_svg(low_frames(frames_of(assignment, example.input)));
  }
  tilt::list_starts(tilt::parse_board(example.input), [&](const tilt::Board& start) {
    trace(start, {}, [&](Frame frame) { frames.push_back(std::move(frame)); });
    return true;
  });
  return "<p>These are all the starts that can reach the example's board.</p>\n" +
         inline_svg(frames);
}

std::string as_tex(const std::string& text) {
  std::string tex;
  for (const char symbol : text) tex += symbol == '#' ? "\\#" : std::string(1, symbol);
  return tex;
}

}  // namespace

Statement statement_of(const Assignment& assignment) {
  if (assignment.problem == Problem::kGravityPuzzle) {
    return {"Tilting Boxes",
            {"A rectangular board holds boxes, at most one in a cell. You may tilt it left, right, "
             "up or down. Every "
             "box then slides that way until the edge or a resting box stops it.",
             "You are given a board. Count the boards of the same size from which it can be "
             "reached by zero or more "
             "tilts. Boxes cannot be told apart."},
            "The first line holds the number of rows, from 1 to 50. The rows follow from the top, "
            "one on a line and "
            "all of the same length, from 1 to 50. A box is # and an empty cell is a dot.",
            "Print the count modulo 1000000007."};
  }
  const DropProblem problem(assignment);
  const drop::Rules& rules = problem.rules;
  Statement statement{
      problem.counted ? "Falling Blocks" : "Stack Height",
      {formatted("Blocks fall into a well that is {} columns wide{}, and empty at first. Columns "
                 "are numbered from 0 "
                 "on the left.",
                 rules.columns,
                 rules.ceiling ? formatted(" and {} rows tall", *rules.ceiling) : ""),
       "A block comes straight down from high above, with its leftmost cells in a given column. It "
       "never turns or "
       "breaks, and it stops as soon as one of its cells would run into the floor or a filled "
       "cell.",
       "Then every full row goes, and the rows above it come down as they are, so cells may be "
       "left floating.",
       formatted(
           "No block is ever over the side. {}",
           problem.may_stick_out
               ? "A block may stick out above the well when it lands, but the stack is inside "
                 "again once the full rows have gone."
               : formatted("No cell is ever more than {} rows up.", problem.max_rows))},
      {},
      {}};
  if (problem.counted) {
    statement.input = formatted(
        "The first line holds the number of blocks, from 1 to {}. Each further line holds the name "
        "of a block, a "
        "space, and its column.",
        problem.max_blocks);
    statement.output = formatted(
        "Print {} after the last block, from the top, one on a line: 1 for a filled cell and 0 for "
        "an empty one, "
        "without spaces.",
        rules.ceiling ? formatted("all {} rows", *rules.ceiling)
                      : "the rows up to the highest filled cell");
  } else {
    statement.input = formatted(
        "Each line is one game of 1 to {} blocks, with commas between them. A block is its letter "
        "and then its column. "
        "Every game starts with an empty well.",
        problem.max_blocks);
    statement.output =
        "For each game print one line with the height of the stack after its last block.";
  }
  return statement;
}

std::string handout_html(const Assignment& assignment, const Case& example) {
  const Statement statement = statement_of(assignment);
  std::string page = formatted(
      "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" "
      "content=\"width=device-width\">\n"
      "<title>{0}</title>\n<style>{1}</style>\n<h1>{0}</h1>\n",
      statement.title, kHandoutStyle);
  for (const std::string& paragraph : statement.story) {
    page += formatted("<p>{}</p>\n", as_markup(paragraph));
  }
  if (assignment.problem != Problem::kGravityPuzzle) {
    const DropProblem problem(assignment);
    std::vector<Frame> blocks;
    for (const std::size_t piece : problem.pieces) {
      blocks.push_back(frame_of(problem.rules.pieces[piece]));
    }
    page += "<h2>The blocks</h2>\n" + inline_svg(blocks);
  }
  return page + formatted(
                    "<h2>Input</h2>\n<p>{}</p>\n<h2>Output</h2>\n<p>{}</p>\n<p>Read standard input "
                    "and write standard "
                    "output. Print nothing else, not even a prompt.</p>\n"
                    "<h2>Example</h2>\n<table><tr><th>Input</th><th>Output</th></"
                    "tr>\n<tr><td><pre>{}</pre></"
                    "td><td><pre>{}</pre></td></tr></table>\n{}</html>\n",
                    as_markup(statement.input), as_markup(statement.output),
                    as_markup(example.input), as_markup(example.answer),
                    worked_example(assignment, example));
}

std::string statement_tex(const Assignment& assignment) {
  const Statement statement = statement_of(assignment);
  std::string tex = formatted("\\problemname{{{}}}\n\n", statement.title);
  for (const std::string& paragraph : statement.story) tex += as_tex(paragraph) + "\n\n";
  if (assignment.problem != Problem::kGravityPuzzle) {
    const DropProblem problem(assignment);
    std::vector<Frame> blocks;
    for (const std::size_t piece : problem.pieces) {
      blocks.push_back(frame_of(problem.rules.pieces[piece]));
    }
    tex += "These are the blocks under their names, with \\# for a cell:\n\\begin{verbatim}\n" +
           draw_text(blocks, {60}) + "\\end{verbatim}\n\n";
  }
  return tex + formatted("\\section*{{Input}}\n{}\n\n\\section*{{Output}}\n{}\n",
                         as_tex(statement.input), as_tex(statement.output));
}

}  // namespace settle::judge
