// Reading the JSON that settle prints, so that one command's output can be another's input.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "settle/error.hpp"
#include "text/scanner.hpp"

namespace settle::text {

/// The outermost members of a JSON object. Objects inside it are passed over.
struct JsonObject {
  /// Each value as a list of texts: one for a string, a number or a truth value, and one for each
  /// element of an array. A null member is left out.
  std::map<std::string, std::vector<std::string>> members;
  /// Where the object starts.
  Place place;

  /// Throws InputError if the member is missing or null.
  const std::vector<std::string>& list(const std::string& key) const;
  /// Throws InputError unless the member is exactly one value.
  const std::string& text(const std::string& key) const;
};

/// Reads an object if one starts at the next character, and otherwise leaves the scanner where it
/// is. A literal such as {"#.", "##"} is not an object. Throws InputError for malformed JSON.
std::optional<JsonObject> read_json_object(Scanner& scanner);

}  // namespace settle::text
