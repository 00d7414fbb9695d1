#include "pc/io/pattern.hpp"

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "text/scanner.hpp"

namespace settle::pc {
namespace {

constexpr const char* kPatternExample =
    "a pattern is made of T, *, [SZ], [^T], *p4 and *!, with ';' between branches";

constexpr std::size_t kLongestPattern = 10'000;

class PatternReader {
 public:
  PatternReader(const std::string& text, const std::string& name, const PieceSet& set)
      : scanner_(text::scan(text, name)), set_(set) {
    for (const PieceKind& piece : set.pieces) {
      has_long_names_ = has_long_names_ || piece.name.size() > 1 || piece.alias.size() > 1;
    }
  }

  Pattern read() {
    Pattern pattern;
    for (; scanner_.peek() != text::kEnd; scanner_.accept(';') || scanner_.accept('\n')) {
      const text::Spot start = scanner_.spot();
      std::vector<Element> branch = read_branch(pattern);
      std::size_t length = 0;
      for (const Element& element : branch) {
        length += element.count;
        pattern.pieces |= element.pieces;
      }
      if (length > kLongestPattern) {
        scanner_.fail(start, "this branch of the pattern is past the limit of " +
                                 counted(kLongestPattern, "piece"));
      }
      if (branch.empty()) continue;
      if (!pattern.branches.empty() && length != pattern.length) {
        scanner_.fail(start, formatted("this branch of the pattern has {}, but the first has {}",
                                       counted(length, "piece"), pattern.length));
      }
      pattern.length = length;
      pattern.branches.push_back(std::move(branch));
    }
    if (pattern.branches.empty()) {
      scanner_.fail(scanner_.spot(), "the pattern is empty", kPatternExample);
    }
    return pattern;
  }

  Word read_list() {
    Word pieces = 0;
    for (skip_filler(); scanner_.peek() != text::kEnd; skip_filler()) {
      pieces |= Word{1} << read_piece("a piece");
    }
    return pieces;
  }

 private:
  bool ends_branch() { return text::ends_line(scanner_.peek()) || scanner_.peek() == ';'; }

  std::vector<Element> read_branch(Pattern& pattern) {
    skip_filler();
    if (starts_listed_queue()) {
      pattern.has_bracketed_queue = true;
      return read_listed_queue();
    }
    std::vector<Element> branch;
    std::vector<std::size_t> run_lengths;
    bool is_plain = true;
    bool starts_run = true;
    while (!ends_branch()) {
      if (starts_run) run_lengths.push_back(0);
      if (scanner_.peek() == '*' || scanner_.peek() == '[') is_plain = false;
      branch.push_back(read_element());
      ++run_lengths.back();
      starts_run = text::is_separator(scanner_.peek());
      skip_filler();
    }
    if (is_plain && run_lengths.size() > 1) {
      const std::size_t shortest = *std::min_element(run_lengths.begin(), run_lengths.end());
      pattern.listed_run_length = std::max(pattern.listed_run_length, shortest);
    }
    return branch;
  }

  /// Whether the whole branch is like "[J, L, T, O]", which is how solution-finder lists a failing
  /// queue. A set has no commas, so nothing else is written that way.
  bool starts_listed_queue() {
    if (scanner_.peek() != '[') return false;
    const std::string line = scanner_.line_ahead();
    const std::size_t close = line.find(']');
    if (close == std::string::npos || line.find(',') > close) return false;
    const std::size_t next = line.find_first_not_of(" \t", close + 1);
    return next == std::string::npos || contains(";#", line[next]);
  }

  std::vector<Element> read_listed_queue() {
    std::vector<Element> queue;
    scanner_.accept('[');
    for (skip_filler(); !scanner_.accept(']'); skip_filler()) {
      queue.push_back({Word{1} << read_piece("a piece or ']' in the pattern"), 1});
    }
    skip_filler();
    return queue;
  }

  void skip_filler() {
    scanner_.skip_while([](int code) { return text::is_separator(code) && code != ';'; });
    if (scanner_.peek() == '#') scanner_.skip_while([](int code) { return code != '\n'; });
  }

  /// The longest name that fits.
  std::size_t read_piece(const char* wanted) {
    const int next = scanner_.peek();
    std::string name = has_long_names_
                           ? scanner_.line_ahead().substr(0, 64)
                           : std::string(is_letter_or_digit(next) ? 1 : 0, static_cast<char>(next));
    while (!name.empty() && !set_.find(name)) name.pop_back();
    if (name.empty()) {
      std::string names;
      for (const PieceKind& piece : set_.pieces) names += ' ' + escape(piece.name);
      scanner_.fail_expecting(wanted, "the set has" + names + "; " + kPatternExample);
    }
    for (const char symbol : name) scanner_.accept(symbol);
    return set_.find(name).value_or(0);
  }

  Word read_set() {
    const text::Spot start = scanner_.spot();
    const Word all = bits::low_bits(set_.pieces.size());
    if (scanner_.accept('*')) return all;
    scanner_.accept('[');
    const bool is_inverted = scanner_.accept('^');
    Word listed = 0;
    while (scanner_.skip_while(text::is_blank), !scanner_.accept(']')) {
      const text::Spot spot = scanner_.spot();
      const Word piece = Word{1} << read_piece("a piece or ']' in the pattern");
      if ((listed & piece) != 0) scanner_.fail(spot, "this set of the pattern names a piece twice");
      listed |= piece;
    }
    if (listed == 0 || (is_inverted && listed == all)) {
      scanner_.fail(start, "this set of the pattern is empty");
    }
    return is_inverted ? all ^ listed : listed;
  }

  Element read_element() {
    if (scanner_.peek() != '*' && scanner_.peek() != '[') {
      return {Word{1} << read_piece("a piece, '*' or '[' in the pattern"), 1};
    }
    Element element{read_set()};
    const std::size_t size = bits::count_ones(element.pieces);
    if (scanner_.accept('!')) return {element.pieces, size};
    if (scanner_.peek() != 'p' && scanner_.peek() != 'P') return element;
    // Without a digit it may be a piece called P.
    const std::string rest = scanner_.line_ahead();
    if (rest.size() < 2 || !is_digit(rest[1])) return element;
    scanner_.accept(rest[0]);
    element.count = static_cast<std::size_t>(rest[1] - '0');
    if (element.count == 0 || element.count > size) {
      scanner_.fail(scanner_.spot(), formatted("here the pattern can choose 1 to {}, not {}",
                                               counted(size, "piece"), element.count));
    }
    scanner_.accept(rest[1]);
    return element;
  }

  text::Scanner scanner_;
  const PieceSet& set_;
  bool has_long_names_ = false;
};

}  // namespace

Pattern parse_pattern(const std::string& text, const std::string& name, const PieceSet& set) {
  return PatternReader(text, name, set).read();
}

Word parse_piece_list(const std::string& text, const std::string& name, const PieceSet& set) {
  return PatternReader(text, name, set).read_list();
}

}  // namespace settle::pc
