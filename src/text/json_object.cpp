// RapidJSON parses straight from the scanner, so JSON may be saved in any way that other text may,
// and its errors have a line and a column.
#include "text/json_object.hpp"

#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>

#include <cstddef>
#include <string_view>
#include <utility>

#include "base/quote.hpp"

namespace settle::text {
namespace {

// NOLINTBEGIN(readability-identifier-naming): the names are RapidJSON's.

/// Presents a Scanner as a RapidJSON input stream.
struct ScannerStream {
  using Ch = char;
  Scanner& scanner;

  /// No member that a reader uses holds anything but ASCII, so other characters become '?'.
  char Peek() const {
    const int code = scanner.peek();
    if (code == kEnd) return '\0';
    return code < 0x80 ? static_cast<char>(code) : '?';
  }
  char Take() const {
    const char next = Peek();
    if (next != '\0') scanner.advance();
    return next;
  }

  // RapidJSON needs these to exist, but uses them only for offsets and for parsing in place.
  static std::size_t Tell() { return 0; }
  static char* PutBegin() { return nullptr; }
  static void Put(char /*unused*/) {}
  static std::size_t PutEnd(char* /*unused*/) { return 0; }
};

/// A RapidJSON handler that keeps the outermost members. Returning false stops the parse.
struct MemberCollector : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, MemberCollector> {
  static constexpr int kTooDeep = 16;

  JsonObject object;
  /// The name of the outermost member that is being parsed.
  std::string key;
  /// The number of objects that are open.
  int depth = 0;

  bool StartObject() {
    ++depth;
    return depth < kTooDeep;
  }
  bool EndObject(rapidjson::SizeType /*members*/) {
    --depth;
    return true;
  }
  bool StartArray() {
    if (depth == 1) object.members.try_emplace(key);
    return true;
  }
  bool Key(const char* text, rapidjson::SizeType length, bool /*copy*/) {
    if (depth == 1) key.assign(text, length);
    return true;
  }
  /// Numbers come here too, as their text.
  bool String(const char* text, rapidjson::SizeType length, bool /*copy*/) {
    keep({text, length});
    return true;
  }
  bool Bool(bool value) {
    keep(value ? "true" : "false");
    return true;
  }

  void keep(std::string_view value) {
    if (depth == 1) object.members[key].emplace_back(value);
  }
};

// NOLINTEND(readability-identifier-naming)

/// Whether the '{' that starts `text` is followed by a quoted name and a colon. Nothing if the text
/// is too short to tell.
std::optional<bool> has_member_name(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  const std::size_t opening_quote = text.find_first_not_of(kSpace, 1);
  if (opening_quote == std::string_view::npos) return std::nullopt;
  if (text[opening_quote] != '"') return false;

  const std::size_t closing_quote = text.find('"', opening_quote + 1);
  if (closing_quote == std::string_view::npos) return std::nullopt;

  const std::size_t next = text.find_first_not_of(kSpace, closing_quote + 1);
  if (next == std::string_view::npos) return std::nullopt;
  return text[next] == ':';
}

/// Reads no more than it takes to tell, since the rest of the text may not have been written yet.
bool starts_object(Scanner& scanner) {
  constexpr std::size_t kLongestOpening = 200;
  if (scanner.peek() != '{') return false;

  while (true) {
    const std::string_view opening = scanner.buffered().substr(0, kLongestOpening);
    if (const std::optional<bool> has_name = has_member_name(opening)) return *has_name;
    if (opening.size() == kLongestOpening) return false;

    const bool has_grown = scanner.read_more();
    if (!has_grown) return false;
  }
}

}  // namespace

const std::vector<std::string>& JsonObject::list(const std::string& key) const {
  if (!members.contains(key)) throw InputError("this JSON object has no " + quote(key), {}, place);
  return members.at(key);
}

const std::string& JsonObject::text(const std::string& key) const {
  if (list(key).size() != 1) throw InputError(quote(key) + " must be one string", {}, place);
  return list(key)[0];
}

std::optional<JsonObject> read_json_object(Scanner& scanner) {
  if (!starts_object(scanner)) return std::nullopt;

  MemberCollector collector;
  collector.object.place = scanner.place(scanner.spot());
  ScannerStream stream{scanner};

  // The iterative parser cannot overflow the stack, however deeply arrays are nested.
  constexpr unsigned kFlags = rapidjson::kParseIterativeFlag | rapidjson::kParseStopWhenDoneFlag |
                              rapidjson::kParseNumbersAsStringsFlag;
  const rapidjson::ParseResult result = rapidjson::Reader().Parse<kFlags>(stream, collector);
  if (result.IsError()) {
    scanner.fail(scanner.spot(), std::string("this is not valid JSON: ") +
                                     rapidjson::GetParseError_En(result.Code()));
  }
  return std::move(collector.object);
}

}  // namespace settle::text
