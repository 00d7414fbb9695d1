// JSON output, through RapidJSON's writer.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "output/console.hpp"

namespace settle::cli {

/// One JSON object on one line. A short line is passed on whole at `end`, and a long one in parts
/// as it grows, so its lists may be far too long to hold. Bytes that are not UTF-8 become U+FFFD.
class JsonLine {
 public:
  using Output = std::function<void(std::string_view text)>;

  explicit JsonLine(Output output);
  explicit JsonLine(Console& console);
  ~JsonLine();

  // Each of these adds a member to the object that is open. An empty optional is written as null.

  JsonLine& null(std::string_view key);
  JsonLine& truth(std::string_view key, bool value);
  JsonLine& text(std::string_view key, std::optional<std::string_view> value);
  JsonLine& texts(std::string_view key, const std::vector<std::string>& values);
  JsonLine& number(std::string_view key, std::optional<std::uint64_t> value);
  /// Writes the number as a string, since many readers round whole numbers past 2^53.
  JsonLine& count(std::string_view key, std::uint64_t value);
  /// Rounds to two decimal places.
  JsonLine& real(std::string_view key, double value);
  JsonLine& begin_object(std::string_view key);
  JsonLine& begin_list(std::string_view key);

  // These two add an element to the list that is open.

  JsonLine& element(std::string_view text);
  JsonLine& begin_object();

  JsonLine& end_object();
  JsonLine& end_list();
  /// Ends the line. Every list and inner object must have been ended.
  void end();

 private:
  struct Writing;

  void write_key(std::string_view key);
  void write_text(std::string_view text);
  void pass_on();

  Output output_;
  std::unique_ptr<Writing> writing_;
};

/// For a member that is null when it has nothing to say.
inline std::optional<std::string_view> unless_empty(std::string_view text) {
  if (text.empty()) return std::nullopt;
  return text;
}

}  // namespace settle::cli
