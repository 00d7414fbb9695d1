// What the readers of games and queues say about the pieces that they name.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/ascii.hpp"
#include "settle/drop.hpp"
#include "text/scanner.hpp"

namespace settle::drop {

/// Rules::find in constant time.
class PieceIndex {
 public:
  explicit PieceIndex(const Rules& rules = {});

  /// Returns false if the name is taken.
  bool add(const std::string& name, std::size_t piece) {
    return name.empty() || pieces_.emplace(name, piece).second;
  }
  std::optional<std::size_t> find(std::string_view name) const {
    const auto found = pieces_.find(name);
    return found == pieces_.end() ? std::nullopt : std::optional(found->second);
  }

 private:
  struct IgnoringCase {
    using is_transparent = void;
    std::size_t operator()(std::string_view name) const {
      std::size_t hash = 0;
      for (const char symbol : name) hash = 37 * hash + static_cast<unsigned char>(symbol | ' ');
      return hash;
    }
    bool operator()(std::string_view left, std::string_view right) const {
      return same_ignoring_case(left, right);
    }
  };
  std::unordered_map<std::string, std::size_t, IgnoringCase, IgnoringCase> pieces_;
};

/// The index of the piece that a field names. Fails if there is none.
std::size_t find_piece(const text::Scanner& scanner, const Rules& rules, const text::Field& name,
                       const std::string& context);

}  // namespace settle::drop
