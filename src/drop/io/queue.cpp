// Reading the queue of a drop search: "I,Q,L", or "IQL" if every name is one character.
//
// A long queue may have one name a line, or go on after a comma. Any other second line is refused,
// because it could be a second queue, and joining the two would silently answer another question.
#include <algorithm>
#include <utility>

#include "base/ascii.hpp"
#include "base/quote.hpp"
#include "drop/io/gaps.hpp"
#include "drop/io/piece_names.hpp"

namespace settle::drop {
namespace {

constexpr std::size_t kMaxQueue = 1'000'000;

/// Some spreadsheets save a semicolon for a comma.
bool is_comma(int code) { return code == ',' || code == ';'; }

/// Splits a queue into entries, and notes how they are spread over lines.
class QueueEntries {
 public:
  explicit QueueEntries(text::Scanner& scanner) : scanner_(scanner) {}

  /// Its text is empty after the last entry.
  text::Field next() {
    bool follows_comma = false;
    scanner_.skip_while([&](int code) {
      if (is_comma(code)) follows_comma = true;
      return is_gap(code);
    });
    text::Field entry = scanner_.take_while([](int code) { return !is_gap(code); }, kMaxQueue);
    if (entry.text.empty()) return entry;

    const bool is_first = last_line_ == 0;
    if (entry.spot.line == last_line_) {
      has_line_of_several_ = true;
    } else if (!is_first && !follows_comma && !unjoined_line_) {
      unjoined_line_ = scanner_.place(entry.spot);
    }
    last_line_ = entry.spot.line;
    return entry;
  }

  /// Call it after the last entry. Throws InputError if the lines could mean something else.
  void refuse_doubtful_lines(const text::Field& first, std::size_t blocks) const {
    if (!unjoined_line_) return;

    const std::string mend = "write one queue on one line, with only its blocks";
    if (parse_natural(first.text) == blocks - 1) {
      throw InputError("the number above this line could be a block, or the number of blocks", mend,
                       *unjoined_line_);
    }
    if (has_line_of_several_) {
      throw InputError("this line could go on with the queue, or be a second queue", mend,
                       *unjoined_line_);
    }
  }

 private:
  text::Scanner& scanner_;
  std::uint64_t last_line_ = 0;
  bool has_line_of_several_ = false;
  /// The start of the first line that no comma joins to the one before.
  std::optional<Place> unjoined_line_;
};

/// Whether an entry is names of one character run together. Fails if it could also be one name.
bool is_run_together(const text::Scanner& scanner, const Rules& rules, const text::Field& entry) {
  const bool splits_into_names = all_are(entry.text, [&](char name) {
    return rules.find({&name, 1}).has_value();
  });
  if (rules.find(entry.text)) {
    if (entry.text.size() > 1 && splits_into_names) {
      scanner.fail(entry.spot, quote(entry.text) + " could be one piece or several",
                   "put commas between the names, or one after a lone name",
                   {Fault::kAmbiguousQueue});
    }
    return false;
  }

  // If no name is long, a faulty entry is split too, so that the error points at the character.
  const bool has_long_names = std::any_of(rules.pieces.begin(), rules.pieces.end(),
                                          [](const Piece& piece) { return piece.name.size() > 1; });
  return all_are(entry.text, is_letter_or_digit) && (splits_into_names || !has_long_names);
}

text::Field character_of(const text::Field& entry, std::size_t index) {
  text::Spot spot = entry.spot;
  spot.column += index;
  return {entry.text.substr(index, 1), spot};
}

void add_to_queue(const text::Scanner& scanner, const PieceIndex& names, const text::Field& name,
                  Problem& problem) {
  if (problem.queue.size() == kMaxQueue) {
    scanner.fail(name.spot, "the queue is past the limit of " + counted(kMaxQueue, "block"));
  }
  const std::optional<std::size_t> index = names.find(name.text);
  if (!index) fail_unknown_piece(scanner, problem.rules, name);
  const Piece& piece = problem.rules.pieces[*index];
  if (!problem.rules.can_play(piece)) throw stand_in_error(piece.name, scanner.place(name.spot));

  problem.queue.push_back(*index);
}

}  // namespace

Problem read_queue(Source source, const Setup& setup) {
  text::Scanner scanner(std::move(source));
  QueueEntries entries(scanner);
  const text::Field first = entries.next();
  Problem problem{.rules = setup.resolve(first.text)};
  const PieceIndex names(problem.rules);

  // Only the first entry can be names run together, and a comma after it makes it one name.
  if (!first.text.empty()) {
    if (!is_comma(scanner.peek()) && is_run_together(scanner, problem.rules, first)) {
      for (std::size_t i = 0; i < first.text.size(); ++i) {
        add_to_queue(scanner, names, character_of(first, i), problem);
      }
    } else {
      add_to_queue(scanner, names, first, problem);
    }
  }
  for (text::Field entry = entries.next(); !entry.text.empty(); entry = entries.next()) {
    add_to_queue(scanner, names, entry, problem);
  }

  entries.refuse_doubtful_lines(first, problem.queue.size());
  return problem;
}

}  // namespace settle::drop
