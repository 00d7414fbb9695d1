// Looking up pieces by name, for the readers of games and queues.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "base/ascii.hpp"
#include "settle/drop.hpp"
#include "text/scanner.hpp"

namespace settle::drop {

/// Answers as Rules::find does, but in constant time.
class PieceIndex {
 public:
  explicit PieceIndex(const Rules& rules = {});

  /// Returns false if the name is taken. An empty name, such as a missing alias, is ignored.
  bool add(const std::string& name, std::size_t piece) {
    if (name.empty()) return true;
    return pieces_.emplace(name, piece).second;
  }

  /// A counted game with long names calls this for every move, so the whole look-up is inlined.
  [[gnu::flatten]] std::optional<std::size_t> find(std::string_view name) const {
    const auto found = pieces_.find(name);
    if (found == pieces_.end()) return std::nullopt;
    return found->second;
  }

 private:
  struct HashIgnoringCase {
    using is_transparent = void;

    std::size_t operator()(std::string_view name) const {
      constexpr unsigned char kLowerCaseBit = 'a' ^ 'A';
      // One more than there are letters and digits, so that short names seldom collide.
      constexpr std::size_t kRadix = 37;
      std::size_t hash = 0;
      for (const char symbol : name) {
        hash = kRadix * hash + static_cast<unsigned char>(symbol | kLowerCaseBit);
      }
      return hash;
    }
  };

  struct EqualIgnoringCase {
    using is_transparent = void;

    bool operator()(std::string_view left, std::string_view right) const {
      return same_ignoring_case(left, right);
    }
  };

  std::unordered_map<std::string, std::size_t, HashIgnoringCase, EqualIgnoringCase> pieces_;
};

/// Throws the InputError for a field that names no piece. Its message starts with `context`.
[[noreturn]] void fail_unknown_piece(const text::Scanner& scanner, const Rules& rules,
                                     const text::Field& name, const std::string& context = {});

}  // namespace settle::drop
