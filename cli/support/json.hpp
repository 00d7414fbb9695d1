#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace settle::cli {

/// In quotes. Bytes that are not UTF-8 become U+FFFD.
std::string json_string(std::string_view text);

/// A JSON object that is written as its members are added. Each key is added once.
class Json {
 public:
  Json& text(std::string_view key, const std::optional<std::string>& value);
  Json& number(std::string_view key, std::optional<std::uint64_t> value);
  /// To two decimal places at most.
  Json& real(std::string_view key, double value);
  Json& truth(std::string_view key, bool value);
  Json& texts(std::string_view key, const std::vector<std::string>& values);
  Json& object(std::string_view key, const std::optional<Json>& value);
  Json& objects(std::string_view key, const std::vector<Json>& values);

  /// Without the braces.
  const std::string& members() const { return members_; }

  /// On one line. Bytes that are not UTF-8 become U+FFFD.
  std::string to_string() const { return '{' + members_ + '}'; }

 private:
  Json& add(std::string_view key, std::string_view written_value);

  std::string members_;
};

}  // namespace settle::cli
