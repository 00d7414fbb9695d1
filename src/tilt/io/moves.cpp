// Reading and writing sequences of presses.
#include <array>
#include <utility>

#include "base/ascii.hpp"
#include "base/quote.hpp"
#include "settle/tilt.hpp"
#include "text/json_object.hpp"
#include "text/scanner.hpp"

namespace settle::tilt {
namespace {

void skip_filler(text::Scanner& scanner) {
  scanner.skip_while([](int code) { return text::is_separator(code) || code == '\n'; });
}

struct PressName {
  std::string_view name;
  Press press;
};

/// The words come first, since each starts with the letter for the same press.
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

/// The different names that a text has used, run together.
using NamesUsed = std::string;

/// Adds the presses that one run of letters names.
void read_letters(text::Scanner& scanner, std::vector<Press>& presses, NamesUsed& used) {
  const text::Field letters = scanner.take_while(is_letter, SIZE_MAX);
  const std::string capitals = upper_case(letters.text);
  for (std::size_t at = 0; at < capitals.size();) {
    const std::string_view rest = std::string_view(capitals).substr(at);
    const auto* found =
        std::find_if(kPressNames.begin(), kPressNames.end(), [&](const PressName& known) {
          return known.name[0] == rest[0] && rest.starts_with(known.name);
        });
    if (found == kPressNames.end()) {
      const text::Spot spot{letters.spot.offset + at, letters.spot.line, letters.spot.column + at};
      scanner.fail(spot, quote(letters.text[at]) + " is not a press", kPressesMend);
    }
    presses.push_back(found->press);
    if (used.find(found->name) == std::string::npos) used += found->name;
    at += found->name.size();
  }
}

std::vector<Press> read_presses(text::Scanner& scanner, NamesUsed& used) {
  std::vector<Press> presses;
  for (skip_filler(scanner); is_letter(scanner.peek()); skip_filler(scanner)) {
    read_letters(scanner, presses, used);
  }
  return presses;
}

/// D is no point of the compass, so beside only W and S it is more likely one of the keys W, A, S
/// and D.
void refuse_game_keys(const NamesUsed& used, const text::Scanner& scanner) {
  if (used.size() < 2 || !contains(used, 'D') ||
      used.find_first_not_of("WSD") != std::string::npos) {
    return;
  }
  throw InputError(
      "these presses could be west, south and down, or the keys for up, down and right",
      kPressesMend, {scanner.name()});
}

/// Spaces and commas count for nothing here either, so "1,000,000" is a million.
BigInt read_repeat(text::Scanner& scanner) {
  std::string digits;
  for (skip_filler(scanner); is_digit(scanner.peek()); skip_filler(scanner)) {
    digits += scanner.take_while(is_digit, SIZE_MAX).text;
  }
  if (digits.empty()) {
    scanner.fail_expecting("a number after '^'", "write a repeat like (ULDR)^1000");
  }
  return BigInt::from_decimal(digits);
}

Group read_group(text::Scanner& scanner, NamesUsed& used) {
  Group group{read_presses(scanner, used)};
  if (scanner.peek() == '(') {
    scanner.fail(scanner.spot(), "groups do not nest", "write the inner group out");
  }
  if (!scanner.accept(')')) scanner.fail_expecting("L, R, U, D or the ')' that ends the group");
  skip_filler(scanner);
  if (scanner.accept('^')) group.repeat = read_repeat(scanner);
  return group;
}

}  // namespace

Moves parse_moves(std::string_view text, std::string name) {
  return read_moves(Source::from_text(std::string(text), std::move(name)));
}

Moves read_moves(Source source) {
  text::Scanner scanner(std::move(source));
  if (const auto object = text::read_json_object(scanner)) {
    skip_filler(scanner);
    if (scanner.peek() != text::kEnd) scanner.fail_expecting("one JSON object");
    return parse_moves(object->text("moves"), scanner.name());
  }
  Moves moves;
  NamesUsed used;
  while (true) {
    Group plain{read_presses(scanner, used)};
    if (!plain.presses.empty()) moves.groups.push_back(std::move(plain));
    if (scanner.peek() == text::kEnd) break;
    if (!scanner.accept('(')) {
      scanner.fail(scanner.spot(), scanner.describe_next() + " is not a press", kPressesMend);
    }
    moves.groups.push_back(read_group(scanner, used));
  }
  refuse_game_keys(used, scanner);
  return moves;
}

BigInt Moves::length() const {
  BigInt total;
  for (const Group& group : groups) total = total + group.repeat * group.presses.size();
  return total;
}

std::string Moves::to_string() const {
  std::string text;
  for (const Group& group : groups) {
    if (group.repeat != 1) text += '(';
    for (const Press press : group.presses) text += static_cast<char>(press);
    if (group.repeat != 1) text += ")^" + group.repeat.to_string();
  }
  return text;
}

}  // namespace settle::tilt
