// Reading and writing sequences of presses, such as "UL (DRUL)^1000 down".
//
//     moves = { press | group }
//     group = "(" { press } ")" [ "^" digits ]
//     press = one of kPressNames, in either case
//
// Spaces, commas and line ends may stand anywhere but inside a word. The moves may also come as the
// "moves" member of a JSON object, which is how a solution is printed.
#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/ascii.hpp"
#include "base/quote.hpp"
#include "settle/error.hpp"
#include "settle/tilt.hpp"
#include "text/json_object.hpp"
#include "text/scanner.hpp"

namespace settle::tilt {
namespace {

struct PressName {
  std::string_view name;
  Press press;
};

/// The first name that matches is taken. The words come first, so that "UP" is not read as "U" and
/// then a stray "P".
constexpr std::array<PressName, 16> kPressNames{{{"LEFT", Press::kLeft},
                                                 {"RIGHT", Press::kRight},
                                                 {"UP", Press::kUp},
                                                 {"DOWN", Press::kDown},
                                                 {"WEST", Press::kLeft},
                                                 {"EAST", Press::kRight},
                                                 {"NORTH", Press::kUp},
                                                 {"SOUTH", Press::kDown},
                                                 {"L", Press::kLeft},
                                                 {"R", Press::kRight},
                                                 {"U", Press::kUp},
                                                 {"D", Press::kDown},
                                                 {"W", Press::kLeft},
                                                 {"E", Press::kRight},
                                                 {"N", Press::kUp},
                                                 {"S", Press::kDown}}};

constexpr const char* kPressesMend =
    "use L, R, U and D, words such as up or north, and a repeat like (ULDR)^1000";

/// The name that `capitals` starts with, or null. It must not be empty.
const PressName* press_name_at_start(std::string_view capitals) {
  for (const PressName& known : kPressNames) {
    // Comparing the first letters alone rules out most names quickly.
    if (known.name[0] == capitals[0] && capitals.starts_with(known.name)) return &known;
  }
  return nullptr;
}

void skip_filler(text::Scanner& scanner) {
  scanner.skip_while([](int code) { return text::is_separator(code) || code == '\n'; });
}

class MovesReader {
 public:
  explicit MovesReader(text::Scanner& scanner) : scanner_(scanner) {}

  /// Reads to the end of the text.
  Moves read() {
    Moves moves;
    while (true) {
      std::vector<Press> plain = read_presses();
      if (!plain.empty()) moves.groups.push_back({.presses = std::move(plain)});
      if (scanner_.peek() == text::kEnd) break;

      moves.groups.push_back(read_group());
    }

    refuse_game_keys();
    return moves;
  }

 private:
  Group read_group() {
    if (!scanner_.accept('(')) {
      scanner_.fail(scanner_.spot(), scanner_.describe_next() + " is not a press", kPressesMend);
    }

    Group group{.presses = read_presses()};
    if (scanner_.peek() == '(') {
      scanner_.fail(scanner_.spot(), "groups do not nest", "write the inner group out");
    }
    if (!scanner_.accept(')')) scanner_.fail_expecting("L, R, U, D or the ')' that ends the group");

    skip_filler(scanner_);
    if (scanner_.accept('^')) group.repeat = read_repeat();
    return group;
  }

  /// Filler may stand between the digits too, so "1,000,000" is a million.
  BigInt read_repeat() {
    std::string digits;
    skip_filler(scanner_);
    while (is_digit(scanner_.peek())) {
      digits += scanner_.take_while(is_digit, SIZE_MAX).text;
      skip_filler(scanner_);
    }

    if (digits.empty()) {
      scanner_.fail_expecting("a number after '^'", "write a repeat like (ULDR)^1000");
    }
    return BigInt::from_decimal(digits);
  }

  /// Reads up to the next character that is neither a letter nor filler.
  std::vector<Press> read_presses() {
    std::vector<Press> presses;
    skip_filler(scanner_);
    while (is_letter(scanner_.peek())) {
      const text::Field letters = scanner_.take_while(is_letter, SIZE_MAX);
      add_presses(letters, presses);
      skip_filler(scanner_);
    }
    return presses;
  }

  /// Adds the presses that one unbroken run of letters names.
  void add_presses(const text::Field& letters, std::vector<Press>& presses) {
    const std::string capitals = upper_case(letters.text);
    std::size_t at = 0;
    while (at < capitals.size()) {
      const PressName* const found = press_name_at_start(std::string_view(capitals).substr(at));
      if (found == nullptr) {
        text::Spot spot = letters.spot;
        spot.offset += at;
        spot.column += at;
        scanner_.fail(spot, quote(letters.text[at]) + " is not a press", kPressesMend);
      }

      presses.push_back(found->press);
      if (names_used_.find(found->name) == std::string::npos) names_used_ += found->name;
      at += found->name.size();
    }
  }

  /// D is not a point of the compass. Beside only W or S, it more likely comes from someone who has
  /// the keys W, A, S and D in mind, to whom W is up and D is right.
  void refuse_game_keys() const {
    const bool has_only_keys = names_used_.find_first_not_of("WSD") == std::string::npos;
    const bool mixes_d_with_compass = contains(names_used_, 'D') && names_used_.size() > 1;
    if (has_only_keys && mixes_d_with_compass) {
      throw InputError(
          "these presses could be west, south and down, or the keys for up, down and right",
          kPressesMend, {.source = scanner_.name()});
    }
  }

  text::Scanner& scanner_;
  /// The different names that the text has used so far, run together.
  std::string names_used_;
};

}  // namespace

Moves parse_moves(std::string_view text, std::string name) {
  return read_moves(Source::from_text(std::string(text), std::move(name)));
}

Moves read_moves(Source source) {
  text::Scanner scanner(std::move(source));
  const auto object = text::read_json_object(scanner);
  if (!object) return MovesReader(scanner).read();

  skip_filler(scanner);
  if (scanner.peek() != text::kEnd) scanner.fail_expecting("one JSON object");
  return parse_moves(object->text("moves"), scanner.name());
}

BigInt Moves::length() const {
  BigInt total;
  for (const Group& group : groups) total = total + group.repeat * group.presses.size();
  return total;
}

std::string Moves::to_string() const {
  std::string text;
  for (const Group& group : groups) {
    const bool has_repeat = group.repeat != 1;
    if (has_repeat) text += '(';
    for (const Press press : group.presses) text += static_cast<char>(press);
    if (has_repeat) text += ")^" + group.repeat.to_string();
  }
  return text;
}

}  // namespace settle::tilt
