// Reading the queue of a drop search.
#include <algorithm>
#include <utility>

#include "base/ascii.hpp"
#include "base/quote.hpp"
#include "drop/io/piece_names.hpp"

namespace settle::drop {
namespace {

constexpr std::size_t kMaxQueue = 1'000'000;

text::Field next_entry(text::Scanner& scanner) {
  const auto divides = [](int code) { return text::is_separator(code) || code == '\n'; };
  scanner.skip_while(divides);
  return scanner.take_while([&](int code) { return !divides(code); }, kMaxQueue);
}

/// Whether the first entry is names of one character run together. Fails if it could also be one name.
bool is_run_together(const text::Scanner& scanner, const Rules& rules, const text::Field& entry) {
  const auto is_name = [&](char name) { return rules.find({&name, 1}).has_value(); };
  if (!rules.find(entry.text)) {
    const bool has_long_names =
        std::any_of(rules.pieces.begin(), rules.pieces.end(), [](const Piece& piece) { return piece.name.size() > 1; });
    return all_are(entry.text, is_letter_or_digit) && (!has_long_names || all_are(entry.text, is_name));
  }
  if (entry.text.size() > 1 && all_are(entry.text, is_name)) {
    scanner.fail(entry.spot, quote(entry.text) + " could be one piece or several",
                 "put commas between the names, or one after a lone name", {Fault::kAmbiguousQueue});
  }
  return false;
}

}  // namespace

Problem read_queue(Source source, const Setup& setup) {
  text::Scanner scanner(std::move(source));
  text::Field entry = next_entry(scanner);
  Problem problem{setup.resolve(entry.text)};
  const PieceIndex names(problem.rules);
  const auto add = [&](const text::Field& name) {
    if (problem.queue.size() == kMaxQueue)
      scanner.fail(name.spot, "the queue is past the limit of " + counted(kMaxQueue, "block"));
    const std::optional<std::size_t> index = names.find(name.text);
    problem.queue.push_back(index ? *index : find_piece(scanner, problem.rules, name, ""));
    const Piece& piece = problem.rules.pieces[problem.queue.back()];
    if (!problem.rules.can_play(piece)) throw stand_in_error(piece.name, scanner.place(name.spot));
  };
  for (; !entry.text.empty(); entry = next_entry(scanner)) {
    const bool has_comma = scanner.peek() == ',' || scanner.peek() == ';';
    if (has_comma || !problem.queue.empty() || !is_run_together(scanner, problem.rules, entry)) {
      add(entry);
      continue;
    }
    for (std::size_t i = 0; i < entry.text.size(); ++i) {
      add({entry.text.substr(i, 1), {entry.spot.offset, entry.spot.line, entry.spot.column + i}});
    }
  }
  return problem;
}

}  // namespace settle::drop
