// The library as plain Python values. python/settle gives them their types and their manners;
// _native.pyi lists them.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <settle/settle.hpp>

namespace settle::python {

namespace nb = nanobind;

void add_tilt(nb::module_& module);
void add_drop(nb::module_& module);
void add_pc(nb::module_& module);

/// From the keywords of a call. Its progress callback lets Ctrl-C through. The dictionary must
/// outlive it.
Budget budget_of(const nb::dict& limits);

/// Notes become warnings.
void warn(const Note& note);
/// From a string, bytes or a path.
Source source_of(nb::handle text, const char* name);
/// The same for a board, a stack or a field. Letters are cells, so a string that could be a path is
/// refused.
Source grid_source_of(nb::handle text, const char* name, const tilt::Legend& legend = {});
bool could_be_path(const std::string& text, const tilt::Legend& legend = {});

/// The library's mend, with advice about keywords.
std::string advised(const std::string& mend, const Diagnosis& diagnosis);

nb::object integer_of(const BigInt& number);

/// The message and the reason, or None.
nb::object stop_of(const std::optional<SearchStopped>& stopped);

template <class Search>
auto without_lock(const Search& search) {
  const nb::gil_scoped_release released;
  return search();
}

/// A visitor for a search that runs without the lock. `give` takes what `convert` makes of each
/// result.
template <class Convert>
auto passing_to(const nb::callable& give, Convert convert) {
  return [&give, convert](const auto& result) {
    const nb::gil_scoped_acquire held;
    give(convert(result));
    return true;
  };
}

}  // namespace settle::python
