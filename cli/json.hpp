#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace settle::cli {

/// A JSON object whose keys keep their order. It keeps the JSON library, which is slow to compile, in one file.
class Json {
 public:
  Json();

  Json& text(std::string_view key, const std::optional<std::string>& value);
  Json& number(std::string_view key, std::uint64_t value);
  Json& truth(std::string_view key, bool value);
  Json& texts(std::string_view key, const std::vector<std::string>& values);
  Json& object(std::string_view key, const std::optional<Json>& value);
  Json& objects(std::string_view key, const std::vector<Json>& values);

  /// On one line. Bytes that are not UTF-8 become U+FFFD.
  std::string to_string() const;

 private:
  struct Value;
  std::shared_ptr<Value> value_;
};

}  // namespace settle::cli
