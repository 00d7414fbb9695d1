#include "native.hpp"

namespace settle::python {
namespace {

using tilt::Board;
using Pair = std::pair<std::size_t, std::size_t>;
using Puzzles = std::vector<std::pair<Board, std::size_t>>;

tilt::Legend legend_in(const std::string& text) {
  return text.empty() ? tilt::Legend{} : tilt::parse_legend(text);
}

void add_board(nb::module_& module) {
  nb::class_<Board>(module, "Board")
      .def("text", [](const Board& board) { return board.to_string('/'); })
      .def("legend",
           [](const Board& board) {
             const tilt::Legend& own = board.legend();
             return std::tuple(own.box, own.wall, own.hole, own.empty);
           })
      .def("roles",
           [](const Board& board) {
             std::string roles;
             for (std::size_t cell = 0; cell < board.size().rows * board.size().columns; ++cell) {
               roles += static_cast<char>(
                   board.at(cell / board.size().columns, cell % board.size().columns).role);
             }
             return nb::bytes(roles.data(), roles.size());
           })
      .def("size", [](const Board& board) { return Pair(board.size().rows, board.size().columns); })
      .def("load", &Board::load)
      .def("hash", &Board::hash)
      .def("equals", [](const Board& board, const Board& other) { return board == other; })
      .def(
          "draw",
          [](const Board& board, const std::optional<std::string>& moves) {
            std::vector<Frame> frames;
            if (moves) {
              trace(board, tilt::parse_moves(*moves),
                    [&](Frame frame) { frames.push_back(std::move(frame)); });
            }
            return draw_svg(moves ? frames : std::vector{frame_of(board, "")});
          },
          nb::arg("moves").none());
  module.def("read_board", [](nb::handle text, const std::string& legend) {
    return tilt::read_board(grid_source_of(text, "<board>", legend_in(legend)), legend_in(legend));
  });
  // What settle has printed needs no notes.
  module.def("read_printed_board", [](const std::string& text, const std::string& legend) {
    return tilt::parse_board(text, legend_in(legend));
  });
  module.def("read_target", [](nb::handle text, const Board& start) {
    return tilt::read_target(grid_source_of(text, "<target>", start.legend()), start);
  });
  module.def("read_boards",
             [](nb::handle text, const std::string& legend, const nb::callable& give) {
               tilt::read_boards(
                   grid_source_of(text, "<boards>", legend_in(legend)),
                   [&](const Board& board) { return give(board), true; }, legend_in(legend));
             });
}

void add_counting(nb::module_& module) {
  module.def("run", [](const Board& board, const std::string& text, const nb::dict& limits) {
    const tilt::Moves moves = tilt::parse_moves(text);
    return without_lock(
        [&, budget = budget_of(limits)] { return tilt::run(board, moves, budget); });
  });
  module.def(
      "count_starts",
      [](const Board& board, std::optional<std::uint64_t> modulus, const nb::dict& limits) {
        return integer_of(without_lock([&, options = CountOptions{modulus, budget_of(limits)}] {
                            return tilt::count_starts(board, options);
                          }).value);
      },
      nb::arg("board"), nb::arg("modulus").none(), nb::arg("limits"));
  module.def("count_by_presses", [](const Board& board, const nb::dict& limits) {
    nb::dict counts;
    for (const auto& [presses, count] :
         without_lock([&, options = CountOptions{{}, budget_of(limits)}] {
           return tilt::count_starts_by_presses(board, options);
         })) {
      counts[nb::int_(presses)] = integer_of(count.value);
    }
    return counts;
  });
  const auto as_it_is = [](const Board& board) { return board; };
  module.def("list_starts",
             [as_it_is](const Board& board, const nb::callable& give, const nb::dict& limits) {
               without_lock([&, budget = budget_of(limits)] {
                 tilt::list_starts(board, passing_to(give, as_it_is), budget);
               });
             });
  module.def("sample_starts",
             [as_it_is](const Board& board, std::uint64_t samples, std::uint64_t seed,
                        const nb::callable& give, const nb::dict& limits) {
               without_lock([&, budget = budget_of(limits)] {
                 tilt::sample_starts(board, passing_to(give, as_it_is), {samples, seed, budget});
               });
             });
}

void add_solving(nb::module_& module) {
  module.def(
      "solve_board",
      [](const Board& board, const Board* target, const std::string& sink, bool count,
         const nb::dict& limits) -> nb::object {
        const tilt::SolveOptions options{count, budget_of(limits)};
        const auto solution = without_lock([&] {
          return target != nullptr ? tilt::solve_target(board, *target, options)
                                   : tilt::solve_sink(board, sink, options);
        });
        if (!solution) return nb::none();
        return nb::make_tuple(solution->moves.to_string(), integer_of(solution->moves.length()),
                              integer_of(solution->shortest_count.value_or(0)));
      },
      nb::arg("board"), nb::arg("target").none(), nb::arg("sink"), nb::arg("count"),
      nb::arg("limits"));
  module.def(
      "list_shortest",
      [](const Board& board, const Board* target, const std::string& sink, const nb::callable& give,
         const nb::dict& limits) {
        const tilt::MovesVisitor visit = passing_to(give, [](const tilt::Moves& moves) {
          return nb::make_tuple(moves.to_string(), integer_of(moves.length()));
        });
        without_lock([&, budget = budget_of(limits)] {
          return target != nullptr ? tilt::list_shortest_to_target(board, *target, visit, budget)
                                   : tilt::list_shortest_to_sink(board, sink, visit, budget);
        });
      },
      nb::arg("board"), nb::arg("target").none(), nb::arg("sink"), nb::arg("give"),
      nb::arg("limits"));
  module.def("list_edges", [](const Board& board, const nb::callable& give,
                              const nb::dict& limits) {
    const auto spelled = [](const tilt::Edge& edge) {
      return std::tuple(std::string(edge.from_board), std::string(1, static_cast<char>(edge.press)),
                        std::string(edge.to_board));
    };
    without_lock([&, budget = budget_of(limits)] {
      tilt::list_edges(board, passing_to(give, spelled), budget);
    });
  });
}

/// The layout, the size, the hole, the boxes and the colours to sink.
using Family =
    std::tuple<std::optional<Board>, Pair, std::optional<Pair>, std::string, std::string>;

/// `scattered` has the number of walls. It is used only if the family has no layout.
template <class Options, class Scattered>
Options options_for(const Family& family, Scattered scattered, const nb::dict& limits) {
  scattered.size = {std::get<1>(family).first, std::get<1>(family).second};
  if (const std::optional<Pair>& hole = std::get<2>(family)) {
    scattered.hole = {hole->first, hole->second};
  }
  Options options;
  options.layout = scattered;
  if (const std::optional<Board>& layout = std::get<0>(family)) options.layout = *layout;
  options.sink = std::get<4>(family);
  options.budget = budget_of(limits);
  return options;
}

void add_designing(nb::module_& module) {
  using Pack = std::tuple<std::size_t, std::optional<std::size_t>, bool, bool>;
  module.def(
      "generate",
      [](const Family& family, std::size_t walls, std::size_t min_presses, std::uint64_t seed,
         const std::optional<Pack>& pack, const nb::dict& limits) {
        auto options =
            options_for<tilt::GenerateOptions>(family, tilt::RandomLayout{.walls = walls}, limits);
        options.boxes = tilt::parse_boxes(std::get<3>(family));
        options.min_presses = min_presses;
        options.seed = seed;
        const auto make_pack = [&](const auto&... wishes) {
          return tilt::generate_pack({options, wishes...});
        };
        Puzzles puzzles;
        for (const tilt::Puzzle& puzzle : without_lock([&] {
               return pack ? std::apply(make_pack, *pack) : std::vector{tilt::generate(options)};
             })) {
          puzzles.emplace_back(puzzle.board, puzzle.presses);
        }
        return puzzles;
      },
      nb::arg("family"), nb::arg("walls"), nb::arg("min_presses"), nb::arg("seed"),
      nb::arg("pack").none(), nb::arg("limits"));
  module.def("draw_sheet", [](const std::vector<Board>& boards, const std::string& sink,
                              const std::string& page_url) {
    std::vector<tilt::Puzzle> puzzles;
    puzzles.reserve(boards.size());
    for (const Board& board : boards) puzzles.push_back({board});
    return without_lock([&] { return draw_sheet(puzzles, sink, page_url); });
  });
  module.def(
      "census",
      [](const Family& family, Pair walls, const std::string& work, std::optional<Pair> shard,
         const nb::dict& limits) {
        auto options = options_for<tilt::CensusOptions>(
            family, tilt::AllLayouts{.walls = {walls.first, walls.second}}, limits);
        options.boxes = tilt::parse_box_ranges(std::get<3>(family));
        options.work = work;
        if (shard) options.shard = {shard->first, shard->second};
        options.on_note = warn;
        nb::list rows;
        for (const tilt::CensusRow& row : without_lock([&] { return tilt::census(options); })) {
          rows.append(nb::make_tuple(row.presses, integer_of(row.count), row.board));
        }
        return rows;
      },
      nb::arg("family"), nb::arg("walls"), nb::arg("work"), nb::arg("shard").none(),
      nb::arg("limits"));
}

}  // namespace

void add_tilt(nb::module_& module) {
  add_board(module);
  add_counting(module);
  add_solving(module);
  add_designing(module);
}

}  // namespace settle::python
