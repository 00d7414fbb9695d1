#include <map>

#include "base/ascii.hpp"
#include "base/quote.hpp"
#include "settle/pc.hpp"
#include "text/scanner.hpp"

namespace settle::pc {
namespace {

constexpr std::string_view kCompass = "NESW";
constexpr const char* kKickExample = "write lines such as T.NE=(0,0)(-1,+1) or J.NE=&L.NE";

struct KickEntry {
  Place place;
  std::vector<Offset> offsets{};
  std::string reference{};
};

void expect_symbol(text::Scanner& scanner, char symbol) {
  scanner.skip_while(text::is_blank);
  if (!scanner.accept(symbol)) scanner.fail_expecting(quote(symbol), kKickExample);
  scanner.skip_while(text::is_blank);
}

std::string read_key(text::Scanner& scanner) {
  const text::Field field =
      scanner.take_while([](int code) { return is_letter(code) || code == '.'; });
  std::string key = upper_case(field.text);
  if (key.size() != 4 || !contains(kTetrominoes, key[0]) || key[1] != '.' ||
      !contains(kCompass, key[2]) || !contains(kCompass, key[3]) || key[2] == key[3]) {
    scanner.fail(field.spot, "expected a piece and a turn, such as T.NE", kKickExample);
  }
  return key;
}

int read_distance(text::Scanner& scanner) {
  constexpr std::size_t kFarthest = 8;
  scanner.skip_while([](int code) { return text::is_blank(code) || code == '@' || code == '+'; });
  const text::Spot start = scanner.spot();
  const int sign = scanner.accept('-') ? -1 : 1;
  const std::size_t distance = scanner.take_number("a number", kKickExample);
  if (distance > kFarthest) scanner.fail(start, "a kick moves a piece by at most 8 cells each way");
  return sign * static_cast<int>(distance);
}

void read_value(text::Scanner& scanner, KickEntry& entry) {
  if (scanner.accept('&')) {
    scanner.skip_while(text::is_blank);
    entry.reference = read_key(scanner);
    return;
  }
  do {
    expect_symbol(scanner, '(');
    const int x = read_distance(scanner);
    expect_symbol(scanner, ',');
    entry.offsets.push_back({x, read_distance(scanner)});
    expect_symbol(scanner, ')');
  } while (scanner.peek() == '(');
}

const std::vector<Offset>& resolved(const std::map<std::string, KickEntry>& entries,
                                    const KickEntry& first) {
  const KickEntry* entry = &first;
  for (std::size_t steps = 0; !entry->reference.empty(); ++steps) {
    if (steps == entries.size()) {
      throw InputError("these references go round in a circle", {}, first.place);
    }
    if (!entries.contains(entry->reference)) {
      throw InputError("there is no " + entry->reference + " to refer to", {}, entry->place);
    }
    entry = &entries.at(entry->reference);
  }
  return entry->offsets;
}

}  // namespace

Kicks read_kicks(Source source) {
  text::Scanner scanner(std::move(source));
  std::map<std::string, KickEntry> entries;
  bool has_half_turns = false;
  for (; scanner.skip_while(text::is_blank), scanner.peek() != text::kEnd;
       scanner.skip_rest_of_line()) {
    if (scanner.peek() == '#' || scanner.peek() == '\n') continue;
    KickEntry entry{scanner.place(scanner.spot())};
    const std::string key = read_key(scanner);
    if (entries.contains(key)) throw InputError(key + " is given twice", {}, entry.place);
    expect_symbol(scanner, '=');
    read_value(scanner, entry);
    scanner.skip_while(text::is_blank);
    if (scanner.peek() != '#' && !text::ends_line(scanner.peek())) {
      scanner.fail_expecting("the end of the line", kKickExample);
    }
    has_half_turns = has_half_turns || (kCompass.find(key[2]) ^ kCompass.find(key[3])) == 2;
    entries.emplace(key, std::move(entry));
  }
  Kicks kicks;
  for (std::size_t index = 0; index < kTetrominoes.size() * 16; ++index) {
    const std::size_t from = index / 4 % 4;
    const std::size_t to = index % 4;
    if (from == to || ((from ^ to) == 2 && !has_half_turns)) continue;
    const std::string key{kTetrominoes[index / 16], '.', kCompass[from], kCompass[to]};
    if (!entries.contains(key)) {
      throw InputError(key + " is missing", "a kick file has 56 keys, or 84 with the half turns",
                       {scanner.name()});
    }
    kicks.offsets[index / 16][from][to] = resolved(entries, entries.at(key));
  }
  return kicks;
}

}  // namespace settle::pc
