// A recursive-descent parser for patterns, with a function for each rule of the grammar in
// pattern.hpp.
#include "pc/io/pattern.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "text/scanner.hpp"

namespace settle::pc {
namespace {

constexpr const char* kPatternExample =
    "a pattern is made of T, *, [SZ], [^T], *p4 and *!, with ';' between branches";
constexpr const char* kWantedInBrackets = "a piece or ']' in the pattern";

/// In pieces. It bounds the depth of the recursion that expands a pattern.
constexpr std::size_t kLongestBranch = 10'000;
/// In bytes.
constexpr std::size_t kLongestPieceName = 64;

std::size_t length_of(const Pattern::Branch& branch) {
  std::size_t length = 0;
  for (const Pattern::Part& part : branch.parts) {
    for (const Pattern::Element& element : part.elements) length += element.count;
  }
  return length;
}

bits::Word pieces_in(const Pattern::Branch& branch) {
  bits::Word pieces = 0;
  for (const Pattern::Part& part : branch.parts) {
    for (const Pattern::Element& element : part.elements) pieces |= element.pieces;
  }
  return pieces;
}

/// For a branch that is several runs of names and nothing else, the length of its shortest run: 2
/// for "TIO,SZ JLT". For any other branch it is 0.
std::size_t shortest_run_of_names(const Pattern::Branch& branch) {
  if (branch.is_bracketed) return 0;

  std::vector<std::size_t> runs;
  runs.reserve(branch.parts.size());
  for (const Pattern::Part& part : branch.parts) {
    for (const Pattern::Element& element : part.elements) {
      if (!element.is_name) return 0;
      if (!element.is_attached) runs.push_back(0);
      ++runs.back();
    }
  }
  return runs.size() > 1 ? *std::min_element(runs.begin(), runs.end()) : 0;
}

class PatternParser {
 public:
  PatternParser(const std::string& text, const std::string& name, const PieceSet& set)
      : scanner_(text::scan(text, name)), set_(set) {
    for (const auto& piece : set.pieces) {
      if (piece.name.size() > 1 || piece.alias.size() > 1) has_long_names_ = true;
    }
  }

  Pattern read_pattern() {
    Pattern pattern;
    while (scanner_.peek() != text::kEnd) {
      const text::Spot start = scanner_.spot();
      add_branch(pattern, read_branch(), start);
      if (scanner_.peek() == ';' || scanner_.peek() == '\n') scanner_.advance();
    }

    if (pattern.branches.empty()) {
      scanner_.fail(scanner_.spot(), "the pattern is empty", kPatternExample);
    }
    return pattern;
  }

  bits::Word read_piece_list() {
    bits::Word pieces = 0;
    skip_gap();
    while (scanner_.peek() != text::kEnd) {
      pieces |= read_piece("a piece");
      skip_gap();
    }
    return pieces;
  }

 private:
  /// What stands between two elements.
  enum class Gap { kNone, kBlanks, kComma };

  /// Checks a branch against those before it, and brings the pattern's summary up to date. An empty
  /// branch, such as a blank line, is left out.
  void add_branch(Pattern& pattern, Pattern::Branch branch, text::Spot start) const {
    if (branch.is_bracketed) pattern.has_bracketed_queue = true;
    if (branch.parts.empty()) return;

    const std::size_t length = length_of(branch);
    if (length > kLongestBranch) {
      scanner_.fail(start, "this branch of the pattern is past the limit of " +
                               counted(kLongestBranch, "piece"));
    }
    if (!pattern.branches.empty() && length != pattern.length) {
      scanner_.fail(start, formatted("this branch of the pattern has {}, but the first has {}",
                                     counted(length, "piece"), pattern.length));
    }

    pattern.length = length;
    pattern.pieces |= pieces_in(branch);
    pattern.listed_run_length = std::max(pattern.listed_run_length, shortest_run_of_names(branch));
    pattern.branches.push_back(std::move(branch));
  }

  Pattern::Branch read_branch() {
    skip_gap();
    if (is_at_bracketed_queue()) return read_bracketed_queue();

    Pattern::Branch branch;
    while (!is_at_end_of_branch()) branch.parts.push_back(read_part());
    return branch;
  }

  /// Also takes the comma after the part.
  Pattern::Part read_part() {
    Pattern::Part part;
    Gap gap = Gap::kComma;
    do {
      Pattern::Element element = read_element();
      element.is_attached = gap == Gap::kNone;
      part.elements.push_back(element);
      gap = skip_gap();
    } while (gap != Gap::kComma && !is_at_end_of_branch());
    return part;
  }

  Pattern::Branch read_bracketed_queue() {
    Pattern::Part part;
    scanner_.accept('[');
    skip_gap();
    while (scanner_.peek() != ']') {
      part.elements.push_back({.pieces = read_piece(kWantedInBrackets), .is_name = true});
      skip_gap();
    }
    scanner_.advance();
    skip_gap();

    Pattern::Branch branch{.is_bracketed = true};
    if (!part.elements.empty()) branch.parts.push_back(std::move(part));
    return branch;
  }

  Pattern::Element read_element() {
    const int next = scanner_.peek();
    if (next != '*' && next != '[') {
      return {.pieces = read_piece("a piece, '*' or '[' in the pattern"), .is_name = true};
    }
    const bits::Word pieces = read_set();
    const std::size_t count = read_count(bits::count_ones(pieces));
    return {.pieces = pieces, .count = count};
  }

  bits::Word read_set() {
    const bits::Word all = bits::low_bits(set_.pieces.size());
    if (scanner_.accept('*')) return all;

    const text::Spot start = scanner_.spot();
    scanner_.accept('[');
    const bool is_complement = scanner_.accept('^');
    bits::Word listed = 0;
    scanner_.skip_while(text::is_blank);
    while (scanner_.peek() != ']') {
      const text::Spot spot = scanner_.spot();
      const bits::Word piece = read_piece(kWantedInBrackets);
      if ((listed & piece) != 0) scanner_.fail(spot, "this set of the pattern names a piece twice");
      listed |= piece;
      scanner_.skip_while(text::is_blank);
    }
    scanner_.advance();

    const bits::Word members = is_complement ? all & ~listed : listed;
    if (listed == 0 || members == 0) scanner_.fail(start, "this set of the pattern is empty");
    return members;
  }

  /// How many pieces are drawn from the set just read: all for "!", N for "pN", and otherwise 1.
  std::size_t read_count(std::size_t set_size) {
    if (scanner_.accept('!')) return set_size;
    if (scanner_.peek() != 'p' && scanner_.peek() != 'P') return 1;

    // Without a digit after it, the letter may be a piece called P.
    const std::string ahead = scanner_.line_ahead();
    if (ahead.size() < 2 || !is_digit(ahead[1])) return 1;

    scanner_.accept(ahead[0]);
    const auto count = static_cast<std::size_t>(ahead[1] - '0');
    if (count == 0 || count > set_size) {
      scanner_.fail(scanner_.spot(), formatted("here the pattern can choose 1 to {}, not {}",
                                               counted(set_size, "piece"), count));
    }
    scanner_.accept(ahead[1]);
    return count;
  }

  /// Takes the longest name of a piece that stands here, and returns that piece's bit. If there is
  /// none, the error says that `wanted` was expected.
  bits::Word read_piece(const char* wanted) {
    for (std::string name = longest_possible_name(); !name.empty(); name.pop_back()) {
      const std::optional<std::size_t> piece = set_.find(name);
      if (!piece) continue;
      for (const char symbol : name) scanner_.accept(symbol);
      return bits::Word{1} << *piece;
    }

    std::string names;
    for (const auto& piece : set_.pieces) names += ' ' + escape(piece.name);
    scanner_.fail_expecting(wanted, "the set has" + names + "; " + kPatternExample);
  }

  /// Looking ahead is slow, so it is done only if some name needs it.
  std::string longest_possible_name() {
    if (has_long_names_) return scanner_.line_ahead().substr(0, kLongestPieceName);
    const int next = scanner_.peek();
    if (!is_letter_or_digit(next)) return {};
    return {static_cast<char>(next)};
  }

  /// Skips commas, blanks and quotes, and then any comment.
  Gap skip_gap() {
    Gap gap = Gap::kNone;
    int next = scanner_.peek();
    while (text::is_separator(next) && next != ';') {
      if (gap == Gap::kNone) gap = Gap::kBlanks;
      if (next == ',') gap = Gap::kComma;
      scanner_.advance();
      next = scanner_.peek();
    }
    if (next == '#') scanner_.skip_while([](int code) { return code != '\n'; });
    return gap;
  }

  bool is_at_end_of_branch() {
    const int next = scanner_.peek();
    return text::ends_line(next) || next == ';';
  }

  /// Whether the whole branch is one pair of brackets with a comma inside. A set has no commas, so
  /// nothing else is written that way.
  bool is_at_bracketed_queue() {
    if (scanner_.peek() != '[') return false;

    const std::string line = scanner_.line_ahead();
    const std::size_t close = line.find(']');
    if (close == std::string::npos || line.find(',') > close) return false;

    const std::size_t next = line.find_first_not_of(" \t", close + 1);
    return next == std::string::npos || contains(";#", line[next]);
  }

  text::Scanner scanner_;
  const PieceSet& set_;
  bool has_long_names_ = false;
};

}  // namespace

Pattern parse_pattern(const std::string& text, const std::string& name, const PieceSet& set) {
  return PatternParser(text, name, set).read_pattern();
}

bits::Word parse_piece_list(const std::string& text, const std::string& name, const PieceSet& set) {
  return PatternParser(text, name, set).read_piece_list();
}

}  // namespace settle::pc
