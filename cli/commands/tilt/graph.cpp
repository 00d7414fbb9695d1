// settle tilt graph: the boards that a start can reach, and the presses between them.
#include <cassert>

#include "base/format.hpp"
#include "commands/tilt/tilt_flags.hpp"
#include "support/answers.hpp"
#include "support/limits.hpp"

namespace settle::cli {
namespace {

constexpr std::string_view kEdges = "edges";

constexpr Option kPrintGraph{.name = "print",
                             .kind = Option::Kind::kChoice,
                             .help = "For Graphviz, or lines of BOARD PRESS BOARD (default: dot)",
                             .choices = [] {
                               return Choices{"dot", kEdges};
                             }};

/// Graphviz reads backslashes and HTML entities even in a quoted label, so both are escaped.
std::string dot_node(std::size_t number, std::string_view board) {
  std::string label;
  for (const char symbol : board) {
    if (symbol == '/') {
      label += "\\n";
    } else if (symbol == '&') {
      label += "&amp;";
    } else if (symbol == '\\') {
      label += "\\\\";
    } else {
      label += symbol;
    }
  }
  return formatted("  {} [label=\"{}\"];", number, label);
}

void print_dot(const tilt::Board& start, const Budget& budget, Console& console) {
  console.write_line("digraph tilt {\n  node [shape=box, fontname=monospace];");
  console.write_line(dot_node(0, start.to_string('/')));
  // Boards are numbered in the order that edges first reach them.
  std::size_t nodes = 1;
  const auto print_edge = [&](const tilt::Edge& edge) {
    assert(edge.to <= nodes);
    if (edge.to == nodes) {
      console.write_line(dot_node(edge.to, edge.to_board));
      ++nodes;
    }
    const auto press = static_cast<char>(edge.press);
    console.write_line(formatted("  {} -> {} [label={}];", edge.from, edge.to, press));
    return true;
  };
  tilt::list_edges(start, print_edge, budget);
  console.write_line("}");
}

void print_edges(const tilt::Board& start, const Budget& budget, Console& console) {
  // There may be millions of edges, so one string serves for them all.
  std::string line;
  const auto print_edge = [&](const tilt::Edge& edge) {
    line = edge.from_board;
    line += ' ';
    line += static_cast<char>(edge.press);
    line += ' ';
    line += edge.to_board;
    console.write_line(line);
    return true;
  };
  tilt::list_edges(start, print_edge, budget);
}

void print_json_edges(const tilt::Board& start, const Budget& budget, Console& console) {
  const auto print_edge = [&](const tilt::Edge& edge) {
    const std::string press(1, static_cast<char>(edge.press));
    JsonLine(console)
        .text("from", edge.from_board)
        .text("press", press)
        .text("to", edge.to_board)
        .end();
    return true;
  };
  tilt::list_edges(start, print_edge, budget);
}

Status run_tilt_graph(const Arguments& arguments, Console& console) {
  const tilt::Board start = board_of(arguments, kBoard, console);
  const Budget budget = budget_of(arguments, console);
  if (arguments.has(kJson)) {
    print_json_edges(start, budget, console);
  } else if (arguments.get(kPrintGraph) == kEdges) {
    print_edges(start, budget, console);
  } else {
    print_dot(start, budget, console);
  }
  return Status::kAnswer;
}

std::vector<Option> tilt_graph_flags() {
  return flag_list({kBoard, kPrintGraph, tilt::kLegendOption, limit_flags()});
}

}  // namespace

Command tilt_graph() {
  return {.game = "tilt",
          .name = "graph",
          .summary = "Print every board that can be reached, and the presses between",
          .example = "settle tilt graph 'G.+/..B' | dot -Tsvg >graph.svg",
          .own_flags = tilt_graph_flags,
          .run = run_tilt_graph};
}

}  // namespace settle::cli
