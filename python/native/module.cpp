#include <cctype>

#include "native.hpp"

namespace settle::python {
namespace {

nb::object from_errors(const char* name) {
  return nb::module_::import_("settle.errors").attr(name);
}

InputError worded(const InputError& error) {
  return InputError(error.cause(), advised(error.mend(), error.diagnosis()), error.place());
}

nb::object best_of(const SearchStopped& stopped) {
  nb::list puzzles;
  if (const auto* chance = stopped.best<pc::Chance>()) {
    return nb::make_tuple(chance->solved, chance->total, chance->saves);
  }
  if (const auto* puzzle = stopped.best<tilt::Puzzle>()) {
    puzzles.append(nb::make_tuple(puzzle->board, puzzle->presses));
  }
  if (const auto* pack = stopped.best<std::vector<tilt::Puzzle>>()) {
    for (const tilt::Puzzle& puzzle : *pack) {
      puzzles.append(nb::make_tuple(puzzle.board, puzzle.presses));
    }
  }
  return puzzles.empty() ? nb::none() : nb::object(puzzles);
}

void translate(const std::exception_ptr& thrown, void* /*payload*/) {
  const auto raise = [](const nb::object& error) {
    PyErr_SetObject(error.type().ptr(), error.ptr());
  };
  try {
    std::rethrow_exception(thrown);
  } catch (const InputError& original) {
    const InputError error = worded(original);
    raise(from_errors("InputError")(error.what(), error.cause(), error.place().line,
                                    error.place().column));
  } catch (const SearchStopped& stopped) {
    const nb::object why = stop_of(stopped);
    raise(from_errors("SearchStopped")(why[0], why[1], stopped.partial().completed,
                                       best_of(stopped)));
  }
}

}  // namespace

std::string advised(const std::string& mend, const Diagnosis& diagnosis) {
  const std::vector<std::string>& subjects = diagnosis.subjects;
  switch (diagnosis.fault) {
    case Fault::kUnknownSymbol:
    case Fault::kSymbolWithoutRole:
      return mend + ", or name your own symbols with legend=";
    case Fault::kSymbolInDoubt:
      return "say which, with Board(..., legend='" + subjects.at(0) + "') or legend='" +
             subjects.at(1) + "'";
    case Fault::kSeveralBoards:
      return mend + "; read_boards reads many";
    case Fault::kAboveCeiling:
    case Fault::kWrongWellSize:
      return "Rules(size=) sets the well's size";
    case Fault::kStandIns:
      return "give its shape with drop.Rules(shapes={'" + subjects.at(0) +
             "': ...}), find it from samples with drop.infer, or play the guess with "
             "drop.Rules(stand_ins=True)";
    case Fault::kLinesToClear:
      return "Rules(lines=) sets the number of rows to clear";
    case Fault::kSeveralPages:
      return "choose one with page=";
    case Fault::kBadComment:
      return "give Rules(" + subjects.at(0) + "=), which wins over the comment";
    default:
      return mend;
  }
}

Budget budget_of(const nb::dict& limits) {
  Budget budget;
  nb::handle progress;
  for (const auto [name, value] : limits) {
    const auto keyword = nb::cast<std::string>(name);
    if (keyword != "timeout" && keyword != "max_memory" && keyword != "threads" &&
        keyword != "progress") {
      throw nb::type_error(("unexpected keyword argument '" + keyword + "'").c_str());
    }
    if (value.is_none()) continue;
    double number = 0;
    if (keyword == "progress") {
      progress = value;
    } else if (!nb::try_cast(value, number) || !(number > 0)) {
      throw nb::value_error((keyword + " must be a positive number").c_str());
    }
    if (keyword == "timeout") budget.timeout_seconds = number;
    if (keyword == "max_memory") {
      budget.max_memory = static_cast<std::uint64_t>(std::clamp(number, 1.0, 1e18));
    }
    if (keyword == "threads") {
      budget.threads = static_cast<std::size_t>(std::clamp(number, 1.0, 1e6));
    }
  }
  budget.on_progress = [progress](const Progress& state) {
    const nb::gil_scoped_acquire held;
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    if (progress.is_valid()) {
      progress(from_errors("Progress")(state.depth, state.states, state.bytes, state.seconds,
                                       state.fraction));
    }
  };
  return budget;
}

void warn(const Note& note) {
  const nb::gil_scoped_acquire held;
  from_errors("note")(note.text);
}

Source source_of(nb::handle text, const char* name) {
  Source source;
  if (nb::isinstance<nb::str>(text)) {
    source = Source::from_text(nb::cast<std::string>(text), name);
  } else {
    const bool is_bytes = nb::isinstance<nb::bytes>(text);
    const auto bytes = nb::cast<nb::bytes>(
        is_bytes ? nb::borrow(text) : nb::module_::import_("os").attr("fsencode")(text));
    source = is_bytes ? Source::from_text({bytes.c_str(), bytes.size()}, name)
                      : Source::from_file({bytes.c_str(), bytes.size()});
  }
  source.on_note = warn;
  return source;
}

bool could_be_path(const std::string& text, const tilt::Legend& legend) {
  const bool has_letter = std::any_of(text.begin(), text.end(),
                                      [](char symbol) { return std::isalpha(symbol & 0x7F) != 0; });
  const bool has_separator = text.find_first_of(" \t\r\n,;") != std::string::npos;
  return has_letter && !has_separator && !tilt::is_written_board(text, legend) &&
         !fumen::is_fumen(text);
}

Source grid_source_of(nb::handle text, const char* name, const tilt::Legend& legend) {
  if (nb::isinstance<nb::str>(text) && could_be_path(nb::cast<std::string>(text), legend)) {
    throw InputError("this string could be the name of a file, or the rows themselves",
                     "give a pathlib.Path for a file, or a list of rows", {name});
  }
  return source_of(text, name);
}

nb::object stop_of(const std::optional<SearchStopped>& stopped) {
  if (!stopped) return nb::none();
  return nb::make_tuple(stopped->what(), std::array{"memory", "time", "cancelled", "exhausted"}.at(
                                             static_cast<std::size_t>(stopped->reason())));
}

nb::object integer_of(const BigInt& number) {
  if (const std::optional<std::uint64_t> small = number.to_uint64()) return nb::int_(*small);
  const std::vector<std::uint64_t> words = number.to_words();
  return nb::int_(0).type().attr("from_bytes")(
      nb::bytes(words.data(), words.size() * sizeof words[0]), "little");
}

}  // namespace settle::python

// NOLINTNEXTLINE(performance-unnecessary-value-param): the macro's own.
NB_MODULE(_native, module) {
  using namespace settle;
  namespace nb = nanobind;
  nb::register_exception_translator(python::translate);
  module.def("version", [] { return std::string(version()); });
  module.def("could_be_path", [](const std::string& text) { return python::could_be_path(text); });
  module.def("draw_fields",
             [](const std::vector<std::pair<std::vector<std::string>, std::string>>& fields) {
               std::vector<Frame> frames;
               frames.reserve(fields.size());
               for (const auto& [rows, caption] : fields) {
                 frames.push_back(frame_of(rows, {caption}));
               }
               return draw_svg(frames);
             });
  python::add_tilt(module);
  python::add_drop(module);
  python::add_pc(module);
}
