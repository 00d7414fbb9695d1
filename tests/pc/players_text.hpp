// What the tests of fields, fumens and patterns share. The chances that they expect are
// solution-finder's.
#pragma once

#include <string>
#include <vector>

#include "base/format.hpp"
#include "settle/fumen.hpp"
#include "settle/pc.hpp"

namespace settle::pc::players_text {

using Rows = std::vector<std::string>;

/// The usual perfect-clear opener, which takes three more pieces.
inline const Rows kOpenerRows{"####....##", "####...###", "####..####", "####...###"};
inline const Rows kTwoRows{"######....", "######...."};
/// Five pieces, one on each page.
inline const std::string kGlued = "v115@vhERQJUGJKJJvMJTNJ";

inline Field field_in(const std::string& text) { return read_field(Source::from_text(text)); }

inline Field with_comment(const Rows& rows, const std::string& comment) {
  return field_in(fumen::encode({{.board = rows, .comment = comment}}));
}

/// The cause of the InputError that `action` throws.
template <class Action>
std::string refusal_of(const Action& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.cause();
  }
  return "no refusal";
}

/// The same with its place, as in "2:5: the cause".
template <class Action>
std::string placed_refusal_of(const Action& action) {
  try {
    action();
  } catch (const InputError& error) {
    return formatted("{}:{}: {}", error.place().line, error.place().column, error.cause());
  }
  return "no refusal";
}

inline std::string as_share(const Chance& chance) {
  return formatted("{}/{}", chance.solved, chance.total);
}

/// The share of the queues that are solved, or else the cause of the refusal.
inline std::string chance_of(const Question& question) {
  try {
    return as_share(percent(question));
  } catch (const InputError& error) {
    return error.cause();
  }
}

/// The share of the queues that build any of the setups in a text.
inline std::string cover_of(const std::string& setups, const std::string& pattern) {
  return as_share(cover(read_setups(Source::from_text(setups)), {.pattern = pattern}).any);
}

}  // namespace settle::pc::players_text
