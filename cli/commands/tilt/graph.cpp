#include "base/format.hpp"
#include "support/answers.hpp"
#include "support/flags.hpp"

namespace settle::cli {
namespace {

/// Graphviz reads backslashes and HTML entities even in a quoted label.
std::string dot_node(std::size_t number, std::string_view board) {
  std::string label;
  for (const char symbol : board) {
    if (symbol == '/') {
      label += "\\n";
    } else if (symbol == '&') {
      label += "&amp;";
    } else {
      label.append(symbol == '\\' ? 2 : 1, symbol);
    }
  }
  return formatted("  {} [label=\"{}\"];", number, label);
}

Status run_tilt_graph(const Arguments& arguments, Console& console) {
  const tilt::Board start = board_of(arguments, console);
  const bool is_json = wants_json(arguments);
  const bool is_dot = !is_json && arguments.get("--print") != "edges";
  if (is_dot) {
    console.write_line("digraph tilt {\n  node [shape=box, fontname=monospace];\n" +
                       dot_node(0, start.to_string('/')));
  }
  std::size_t boards = 1;
  std::string line;
  tilt::list_edges(
      start,
      [&](const tilt::Edge& edge) {
        const std::string press(1, static_cast<char>(edge.press));
        if (is_dot && edge.to == boards) console.write_line(dot_node(boards++, edge.to_board));
        if (is_dot) {
          line = formatted("  {} -> {} [label={}];", edge.from, edge.to, press);
        } else if (is_json) {
          line = Json()
                     .text("from", std::string(edge.from_board))
                     .text("press", press)
                     .text("to", std::string(edge.to_board))
                     .to_string();
        } else {
          line.assign(edge.from_board).append(" ").append(press).append(" ").append(edge.to_board);
        }
        console.write_line(line);
        return true;
      },
      budget_of(arguments, console));
  if (is_dot) console.write_line("}");
  return Status::kAnswer;
}

}  // namespace

Command tilt_graph() {
  return {"tilt",
          "graph",
          "Print every board that can be reached, and the presses between",
          "settle tilt graph 'G.+/..B' | dot -Tsvg >graph.svg",
          {kBoard,
           {"--print", "dot|edges", "For Graphviz, or lines of BOARD PRESS BOARD (default: dot)"},
           kLegend,
           kMaxMemory,
           kTimeout},
          run_tilt_graph};
}

}  // namespace settle::cli
