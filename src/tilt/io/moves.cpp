// Reading and writing sequences of presses.
#include <utility>

#include "base/ascii.hpp"
#include "settle/tilt.hpp"
#include "text/json_object.hpp"
#include "text/scanner.hpp"

namespace settle::tilt {
namespace {

void skip_filler(text::Scanner& scanner) {
  scanner.skip_while([](int code) { return text::is_separator(code) || code == '\n'; });
}

std::vector<Press> read_presses(text::Scanner& scanner) {
  std::vector<Press> presses;
  for (skip_filler(scanner); is_letter(scanner.peek()); skip_filler(scanner)) {
    const std::size_t letter = std::string_view("LRUDWENS").find(to_upper(static_cast<char>(scanner.peek())));
    if (letter == std::string_view::npos) break;
    presses.push_back(static_cast<Press>("LRUD"[letter % 4]));
    scanner.advance();
  }
  return presses;
}

/// Spaces and commas count for nothing here either, so "1,000,000" is a million.
BigInt read_repeat(text::Scanner& scanner) {
  std::string digits;
  for (skip_filler(scanner); is_digit(scanner.peek()); skip_filler(scanner)) {
    digits += scanner.take_while(is_digit, SIZE_MAX).text;
  }
  if (digits.empty()) scanner.fail_expecting("a number after '^'", "write a repeat like (ULDR)^1000");
  return BigInt::from_decimal(digits);
}

Group read_group(text::Scanner& scanner) {
  Group group{read_presses(scanner)};
  if (scanner.peek() == '(') scanner.fail(scanner.spot(), "groups do not nest", "write the inner group out");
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
  while (true) {
    if (Group plain{read_presses(scanner)}; !plain.presses.empty()) moves.groups.push_back(std::move(plain));
    if (scanner.peek() == text::kEnd) return moves;
    if (!scanner.accept('(')) {
      scanner.fail(scanner.spot(), scanner.describe_next() + " is not a press",
                   "use L, R, U and D, or W, E, N and S, and write a repeat like (ULDR)^1000");
    }
    moves.groups.push_back(read_group(scanner));
  }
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
