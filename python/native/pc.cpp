#include "native.hpp"

namespace settle::python {
namespace {

pc::Question make_question(const std::string& pattern, const drop::Setup* pieces, nb::handle kicks,
                           std::tuple<bool, bool, bool> switches, const std::string& keep) {
  pc::Question question{.pattern = pattern, .keep = keep};
  std::tie(question.rules.hold, question.rules.soft_drop, question.rules.turns) = switches;
  if (pieces != nullptr) {
    question.rules.pieces =
        pieces->resolve(pieces->pieces.empty() ? "" : pieces->pieces[0].name).pieces;
    question.rules.plays_stand_ins = pieces->plays_stand_ins;
  }
  const std::optional<pc::Kicks> named = nb::isinstance<nb::str>(kicks)
                                             ? pc::Kicks::named(nb::cast<std::string>(kicks))
                                             : pc::read_kicks(source_of(kicks, "<kicks>"));
  if (!named) {
    throw InputError(
        "there is no such kick table",
        "kicks= takes srs, jstris, tetrio, nullpomino, none, or the Path of a kick file");
  }
  question.rules.kicks = *named;
  question.on_note = warn;
  return question;
}

/// Runs `search(question)` under the limits.
template <class Search>
auto ask(pc::Question question, const nb::dict& limits, const Search& search) {
  question.budget = budget_of(limits);
  return without_lock([&] { return search(question); });
}

auto plain(const pc::Chance& chance) {
  return std::tuple(chance.solved, chance.total, chance.saves);
}

std::vector<std::pair<int, int>> plain(const std::vector<pc::Offset>& cells) {
  std::vector<std::pair<int, int>> pairs;
  pairs.reserve(cells.size());
  for (const pc::Offset cell : cells) pairs.emplace_back(cell.x, cell.y);
  return pairs;
}

void add_question(nb::module_& module) {
  nb::class_<pc::Question>(module, "Question")
      .def(
          "set_field",
          [](pc::Question& question, nb::handle text, std::optional<std::size_t> page,
             std::optional<std::size_t> lines, std::tuple<bool, bool, bool> is_chosen) {
            question.field = pc::read_field(grid_source_of(text, "<field>"), question.rules, page);
            question.lines = lines;
            // A keyword wins over a fumen's comment, even if it only names the default.
            const auto [has_hold, has_drop, has_kicks] = is_chosen;
            if (has_hold) question.field.comment.hold.reset();
            if (has_drop) question.field.comment.drop.reset();
            if (has_kicks) question.field.comment.kicks.reset();
          },
          nb::arg("text"), nb::arg("page").none(), nb::arg("lines").none(), nb::arg("is_chosen"))
      .def("percent",
           [](const pc::Question& question, bool saves, const nb::dict& limits) {
             return plain(ask(question, limits,
                              [&](const pc::Question& own) { return pc::percent(own, {saves}); }));
           })
      .def("fails",
           [](const pc::Question& question, const nb::callable& give, const nb::dict& limits) {
             ask(question, limits, [&](const pc::Question& own) {
               return pc::percent(
                   own, {false, passing_to(give, [](const std::string& queue) { return queue; })});
             });
           })
      .def("path",
           [](const pc::Question& question, const nb::dict& limits) {
             const pc::Paths paths = ask(question, limits, pc::path);
             return std::tuple(paths.solutions, paths.minimal);
           })
      .def("minimals",
           [](const pc::Question& question, const nb::dict& limits) {
             const pc::Minimals cover = ask(question, limits, pc::minimals);
             return nb::make_tuple(cover.solutions, cover.lower_bound, stop_of(cover.stopped));
           })
      .def("solve",
           [](const pc::Question& question, const nb::dict& limits) -> nb::object {
             const std::optional<pc::Game> game = ask(question, limits, pc::solve);
             if (!game) {
               const Note reason = ask(question, limits, pc::why_unsolved);
               if (reason.diagnosis.fault != Fault::kOther) {
                 warn({reason.text + "; " + advised("", reason.diagnosis)});
               }
               return nb::none();
             }
             nb::list moves;
             for (const pc::Move& move : game->moves) {
               moves.append(nb::make_tuple(move.piece, move.hold, plain(move.cells), move.board));
             }
             return nb::make_tuple(moves, game->fumen);
           })
      .def("cover",
           [](const pc::Question& question, const nb::list& texts, const nb::dict& limits) {
             std::vector<pc::Field> setups;
             for (const nb::handle text : texts) {
               for (pc::Field& setup :
                    pc::read_setups(grid_source_of(text, "<setup>"), question.rules)) {
                 setups.push_back(std::move(setup));
               }
             }
             const pc::Coverage coverage = ask(
                 question, limits, [&](const pc::Question& own) { return pc::cover(setups, own); });
             nb::list each;
             for (const pc::Chance& chance : coverage.setups) each.append(plain(chance));
             return nb::make_tuple(each, plain(coverage.any));
           });
}

void add_fumen(nb::module_& module) {
  using Page =
      std::tuple<std::vector<std::string>, std::string,
                 std::optional<std::tuple<char, int, int, int>>, std::string, bool, bool, bool>;
  module.def("decode_fumen", [](nb::handle text) {
    std::vector<Page> pages;
    for (const fumen::Page& page : fumen::read(source_of(text, "<fumen>"))) {
      const fumen::Piece piece = page.piece.value_or(fumen::Piece{});
      pages.emplace_back(page.board, page.comment,
                         page.piece
                             ? std::optional(std::tuple(piece.name, piece.turns, piece.x, piece.y))
                             : std::nullopt,
                         page.garbage, page.lock, page.rise, page.mirror);
    }
    return pages;
  });
  module.def("encode_fumen", [](const std::vector<Page>& given) {
    std::vector<fumen::Page> pages;
    for (const auto& [board, comment, piece, garbage, lock, rise, mirror] : given) {
      pages.push_back({board, garbage, std::nullopt, comment, lock, rise, mirror});
      if (piece) {
        pages.back().piece = {std::get<0>(*piece), std::get<1>(*piece), std::get<2>(*piece),
                              std::get<3>(*piece)};
      }
    }
    return fumen::encode(pages);
  });
  module.def("read_field",
             [](nb::handle text) { return pc::read_field(grid_source_of(text, "<field>")).rows; });
}

}  // namespace

void add_pc(nb::module_& module) {
  nb::class_<pc::Solutions>(module, "Solutions")
      .def("size", &pc::Solutions::size)
      .def("at", [](const pc::Solutions& solutions, std::size_t index) {
        const pc::Solution solution = solutions.at(index);
        nb::list placements;
        for (const pc::Placement& placement : solution.placements) {
          placements.append(nb::make_tuple(placement.piece, plain(placement.cells)));
        }
        return nb::make_tuple(solution.board, solution.covers, solution.fumen, placements);
      });
  add_question(module);
  module.def("make_question", make_question, nb::arg("pattern"), nb::arg("pieces").none(),
             nb::arg("kicks"), nb::arg("switches"), nb::arg("keep"));
  add_fumen(module);
}

}  // namespace settle::python
