#include "text/json_object.hpp"

#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>

#include "base/ascii.hpp"
#include "base/quote.hpp"

namespace settle::text {
namespace {

// NOLINTBEGIN(readability-identifier-naming): the names are RapidJSON's.
struct ScannerStream {
  using Ch = char;
  Scanner& scanner;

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
  static std::size_t Tell() { return 0; }
  static char* PutBegin() { return nullptr; }
  static void Put(char /*unused*/) {}
  static std::size_t PutEnd(char* /*unused*/) { return 0; }
};

struct MemberCollector : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, MemberCollector> {
  JsonObject object;
  std::string key;
  int depth = 0;

  bool StartObject() { return ++depth < 16; }
  bool EndObject(rapidjson::SizeType /*members*/) { return --depth >= 0; }
  bool StartArray() {
    if (depth == 1) object.members.try_emplace(key);
    return true;
  }
  bool Key(const char* text, rapidjson::SizeType length, bool /*copy*/) {
    if (depth == 1) key.assign(text, length);
    return true;
  }
  bool String(const char* text, rapidjson::SizeType length, bool /*copy*/) {
    if (depth == 1) object.members[key].emplace_back(text, length);
    return true;
  }
  bool Bool(bool value) { return value ? String("true", 4, true) : String("false", 5, true); }
};
// NOLINTEND(readability-identifier-naming)

/// Whether a brace, a quoted name and a colon come next.
bool starts_object(Scanner& scanner) {
  constexpr std::string_view kSpace = " \t\r\n";
  constexpr std::size_t kLongestOpening = 200;
  if (scanner.peek() != '{') return false;
  while (true) {
    const std::string_view text = scanner.buffered().substr(0, kLongestOpening);
    const std::size_t name = text.find_first_not_of(kSpace, 1);
    if (name != std::string_view::npos) {
      if (text[name] != '"') return false;
      const std::size_t close = text.find('"', name + 1);
      const std::size_t next =
          close == std::string_view::npos ? close : text.find_first_not_of(kSpace, close + 1);
      if (next != std::string_view::npos) return text[next] == ':';
    }
    if (text.size() == kLongestOpening || !scanner.read_more()) return false;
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
  constexpr unsigned kFlags = rapidjson::kParseIterativeFlag | rapidjson::kParseStopWhenDoneFlag |
                              rapidjson::kParseNumbersAsStringsFlag;
  if (const rapidjson::ParseResult result = rapidjson::Reader().Parse<kFlags>(stream, collector);
      result.IsError()) {
    scanner.fail(scanner.spot(), std::string("this is not valid JSON: ") +
                                     rapidjson::GetParseError_En(result.Code()));
  }
  return std::move(collector.object);
}

}  // namespace settle::text
