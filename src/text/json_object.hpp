#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "text/scanner.hpp"

namespace settle::text {

/// The outermost members of a JSON object, such as a line that settle has printed.
struct JsonObject {
  /// A string, number or truth value as text, or those of an array.
  std::map<std::string, std::vector<std::string>> members;
  Place place;

  /// These throw InputError if the member is missing or null.
  const std::vector<std::string>& list(const std::string& key) const;
  const std::string& text(const std::string& key) const;
};

/// Reads an object if one starts here. A literal such as {"#.", "##"} is none, and the scanner then
/// stays where it is.
std::optional<JsonObject> read_json_object(Scanner& scanner);

}  // namespace settle::text
