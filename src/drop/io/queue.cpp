// Reading the queue of a drop search.
#include <algorithm>
#include <utility>

#include "base/ascii.hpp"
#include "base/quote.hpp"
#include "drop/io/piece_names.hpp"

namespace settle::drop {
namespace {

constexpr std::size_t kMaxQueue = 1'000'000;

/// The entries of a queue. It may have one a line, or go on after a comma, but other lines could be
/// other queues.
class Entries {
 public:
  explicit Entries(text::Scanner& scanner) : scanner_(scanner) {}

  /// Its text is empty after the last.
  text::Field next() {
    bool has_comma = false;
    scanner_.skip_while([&](int code) {
      if (code == ',' || code == ';') has_comma = true;
      return divides(code);
    });
    text::Field entry = scanner_.take_while([](int code) { return !divides(code); }, kMaxQueue);
    if (entry.text.empty()) return entry;
    if (entry.spot.line == line_) has_long_line_ = true;
    if (entry.spot.line != line_ && line_ != 0 && !has_comma && !line_break_) {
      line_break_ = scanner_.place(entry.spot);
    }
    line_ = entry.spot.line;
    return entry;
  }

  /// Where the first line starts that no comma joins to the one before.
  const std::optional<Place>& line_break() const { return line_break_; }
  bool has_long_line() const { return has_long_line_; }

 private:
  static bool divides(int code) { return text::is_separator(code) || code == '\n'; }

  text::Scanner& scanner_;
  std::uint64_t line_ = 0;
  bool has_long_line_ = false;
  std::optional<Place> line_break_;
};

void refuse_doubtful_lines(const Entries& entries, const text::Field& first, std::size_t blocks) {
  if (!entries.line_break()) return;
  const std::string mend = "write one queue on one line, with only its blocks";
  if (parse_natural(first.text) == blocks - 1) {
    throw InputError("the number above this line could be a block, or the number of blocks", mend,
                     *entries.line_break());
  }
  if (entries.has_long_line()) {
    throw InputError("this line could go on with the queue, or be a second queue", mend,
                     *entries.line_break());
  }
}

/// Whether the first entry is names of one character run together. Fails if it could also be one
/// name.
bool is_run_together(const text::Scanner& scanner, const Rules& rules, const text::Field& entry) {
  const auto is_name = [&](char name) { return rules.find({&name, 1}).has_value(); };
  if (!rules.find(entry.text)) {
    const bool has_long_names =
        std::any_of(rules.pieces.begin(), rules.pieces.end(),
                    [](const Piece& piece) { return piece.name.size() > 1; });
    return all_are(entry.text, is_letter_or_digit) &&
           (!has_long_names || all_are(entry.text, is_name));
  }
  if (entry.text.size() > 1 && all_are(entry.text, is_name)) {
    scanner.fail(entry.spot, quote(entry.text) + " could be one piece or several",
                 "put commas between the names, or one after a lone name",
                 {Fault::kAmbiguousQueue});
  }
  return false;
}

}  // namespace

Problem read_queue(Source source, const Setup& setup) {
  text::Scanner scanner(std::move(source));
  Entries entries(scanner);
  const text::Field first = entries.next();
  text::Field entry = first;
  Problem problem{setup.resolve(entry.text)};
  const PieceIndex names(problem.rules);
  const auto add = [&](const text::Field& name) {
    if (problem.queue.size() == kMaxQueue) {
      scanner.fail(name.spot, "the queue is past the limit of " + counted(kMaxQueue, "block"));
    }
    const std::optional<std::size_t> index = names.find(name.text);
    problem.queue.push_back(index ? *index : find_piece(scanner, problem.rules, name, ""));
    const Piece& piece = problem.rules.pieces[problem.queue.back()];
    if (!problem.rules.can_play(piece)) throw stand_in_error(piece.name, scanner.place(name.spot));
  };
  for (; !entry.text.empty(); entry = entries.next()) {
    const bool has_comma = scanner.peek() == ',' || scanner.peek() == ';';
    if (has_comma || !problem.queue.empty() || !is_run_together(scanner, problem.rules, entry)) {
      add(entry);
      continue;
    }
    for (std::size_t i = 0; i < entry.text.size(); ++i) {
      add({entry.text.substr(i, 1), {entry.spot.offset, entry.spot.line, entry.spot.column + i}});
    }
  }
  refuse_doubtful_lines(entries, first, problem.queue.size());
  return problem;
}

}  // namespace settle::drop
