// The built-in kick tables.
#include "base/ascii.hpp"
#include "settle/pc.hpp"

namespace settle::pc {
namespace {

/// The offsets of a turn for most pieces, for I and for O. Null leaves them as they were.
struct TurnTable {
  const char* turn;
  const char* most;
  const char* line;
  const char* square;
};

constexpr std::array<TurnTable, 8> kSuperRotation{{
    {"NE", "0,0 -1,0 -1,1 0,-2 -1,-2", "1,0 -1,0 2,0 -1,-1 2,2", "0,1"},
    {"ES", "0,0 1,0 1,-1 0,2 1,2", "0,-1 -1,-1 2,-1 -1,1 2,-2", "1,0"},
    {"SW", "0,0 1,0 1,1 0,-2 1,-2", "-1,0 1,0 -2,0 1,1 -2,-2", "0,-1"},
    {"WN", "0,0 -1,0 -1,-1 0,2 -1,2", "0,1 1,1 -2,1 1,-1 -2,2", "-1,0"},
    {"NW", "0,0 1,0 1,1 0,-2 1,-2", "0,-1 -1,-1 2,-1 -1,1 2,-2", "1,0"},
    {"WS", "0,0 -1,0 -1,-1 0,2 -1,2", "1,0 -1,0 2,0 -1,-1 2,2", "0,1"},
    {"SE", "0,0 -1,0 -1,1 0,-2 -1,-2", "0,1 1,1 -2,1 1,-1 -2,2", "-1,0"},
    {"EN", "0,0 1,0 1,-1 0,2 1,2", "-1,0 1,0 -2,0 1,1 -2,-2", "0,-1"},
}};

constexpr std::array<TurnTable, 4> kJstris{{
    {"NS", "0,0 0,1", "1,-1 1,0", "1,1"},
    {"EW", "0,0 1,0", "-1,-1 0,-1", "1,-1"},
    {"SN", "0,0 0,-1", "-1,1 -1,0", "-1,-1"},
    {"WE", "0,0 -1,0", "1,1 0,1", "-1,1"},
}};

constexpr std::array<TurnTable, 9> kTetrioOverJstris{{
    {"NS", "0,0 0,1 1,1 -1,1 1,0 -1,0", nullptr, nullptr},
    {"EW", "0,0 1,0 1,2 1,1 0,2 0,1", nullptr, nullptr},
    {"SN", "0,0 0,-1 -1,-1 1,-1 -1,0 1,0", nullptr, nullptr},
    {"WE", "0,0 -1,0 -1,2 -1,1 0,2 0,1", nullptr, nullptr},
    {"NE", nullptr, "1,0 2,0 -1,0 -1,-1 2,2", nullptr},
    {"NW", nullptr, "0,-1 -1,-1 2,-1 2,-2 -1,1", nullptr},
    {"WS", nullptr, "1,0 2,0 -1,0 2,2 -1,-1", nullptr},
    {"SE", nullptr, "0,1 -2,1 1,1 -2,2 1,-1", nullptr},
    {"EN", nullptr, "-1,0 -2,0 1,0 -2,-2 1,1", nullptr},
}};

constexpr std::array<TurnTable, 4> kNullpomino{{
    {"NS", "0,0 1,0 2,0 1,-1 2,-1 -1,0 -2,0 -1,-1 -2,-1 0,1 3,0 -3,0",
     "1,-1 0,-1 -1,-1 2,-1 3,-1 1,-2", "1,1"},
    {"EW", "0,0 0,-1 0,-2 -1,-1 -1,-2 0,1 0,2 -1,1 -1,2 1,0 0,-3 0,3",
     "-1,-1 -1,-2 -1,-3 -1,0 -1,1 -2,-1", "1,-1"},
    {"SN", "0,0 -1,0 -2,0 -1,1 -2,1 1,0 2,0 1,1 2,1 0,-1 -3,0 3,0", "-1,1 0,1 1,1 -2,1 -3,1 -1,2",
     "-1,-1"},
    {"WE", "0,0 0,-1 0,-2 1,-1 1,-2 0,1 0,2 1,1 1,2 -1,0 0,-3 0,3", "1,1 1,0 1,-1 1,2 1,3 2,1",
     "-1,1"},
}};

std::vector<Offset> offsets_in(std::string_view text) {
  std::vector<int> numbers;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (is_digit(text[at])) {
      numbers.push_back(at != 0 && text[at - 1] == '-' ? '0' - text[at] : text[at] - '0');
    }
  }
  std::vector<Offset> offsets;
  for (std::size_t at = 0; at < numbers.size(); at += 2) {
    offsets.push_back({numbers[at], numbers[at + 1]});
  }
  return offsets;
}

Kicks with_turns(Kicks kicks, std::span<const TurnTable> tables) {
  constexpr std::string_view kCompass = "NESW";
  for (const TurnTable& table : tables) {
    for (std::size_t piece = 0; piece < kTetrominoes.size(); ++piece) {
      const char* text = kTetrominoes[piece] == 'I' ? table.line : table.most;
      if (kTetrominoes[piece] == 'O') text = table.square;
      if (text != nullptr) {
        kicks.offsets[piece][kCompass.find(table.turn[0])][kCompass.find(table.turn[1])] =
            offsets_in(text);
      }
    }
  }
  return kicks;
}

Kicks jstris_kicks() { return with_turns(Kicks::srs(), kJstris); }
Kicks tetrio_kicks() { return with_turns(jstris_kicks(), kTetrioOverJstris); }
Kicks nullpomino_kicks() { return with_turns(Kicks::srs(), kNullpomino); }

/// The first offset of each turn only keeps the piece about its centre, so it is no kick.
Kicks no_kicks() {
  Kicks kicks = Kicks::srs();
  for (auto& piece : kicks.offsets) {
    for (auto& from : piece) {
      for (std::vector<Offset>& offsets : from) {
        offsets.resize(std::min<std::size_t>(offsets.size(), 1));
      }
    }
  }
  return kicks;
}

struct BuiltInKicks {
  std::string_view name;
  Kicks (*make)();
};

constexpr std::array<BuiltInKicks, 5> kBuiltInKicks{{
    {"srs", Kicks::srs},
    {"jstris", jstris_kicks},
    {"tetrio", tetrio_kicks},
    {"nullpomino", nullpomino_kicks},
    {"none", no_kicks},
}};

}  // namespace

Kicks Kicks::srs() { return with_turns({}, kSuperRotation); }

std::optional<Kicks> Kicks::named(std::string_view name) {
  for (const BuiltInKicks& table : kBuiltInKicks) {
    if (same_ignoring_case(name, table.name)) return table.make();
  }
  return std::nullopt;
}

std::vector<std::string_view> Kicks::names() {
  std::vector<std::string_view> names;
  names.reserve(kBuiltInKicks.size());
  for (const BuiltInKicks& table : kBuiltInKicks) names.push_back(table.name);
  return names;
}

}  // namespace settle::pc
