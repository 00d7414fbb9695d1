#include "support/json.hpp"

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>
#include <cmath>

#include "base/format.hpp"
#include "base/quote.hpp"

namespace settle::cli {

std::string json_string(std::string_view text) {
  const std::string valid = as_valid_utf8(text);
  rapidjson::StringBuffer buffer;
  rapidjson::Writer<rapidjson::StringBuffer>(buffer).String(
      valid.data(), static_cast<rapidjson::SizeType>(valid.size()));
  return {buffer.GetString(), buffer.GetSize()};
}

namespace {

template <class Value, class Write>
std::string json_array(const std::vector<Value>& values, const Write& write) {
  std::string array = "[";
  for (const Value& value : values) array.append(array.size() == 1 ? "" : ",").append(write(value));
  return array + ']';
}

}  // namespace

Json& Json::add(std::string_view key, std::string_view written_value) {
  members_.append(members_.empty() ? "" : ",")
      .append(json_string(key))
      .append(":")
      .append(written_value);
  return *this;
}

Json& Json::text(std::string_view key, const std::optional<std::string>& value) {
  return add(key, value ? json_string(*value) : "null");
}

Json& Json::number(std::string_view key, std::optional<std::uint64_t> value) {
  return add(key, value ? std::to_string(*value) : "null");
}

Json& Json::real(std::string_view key, double value) {
  return add(key, formatted("{:g}", std::round(value * 100) / 100));
}

Json& Json::truth(std::string_view key, bool value) { return add(key, value ? "true" : "false"); }

Json& Json::texts(std::string_view key, const std::vector<std::string>& values) {
  return add(key, json_array(values, json_string));
}

Json& Json::object(std::string_view key, const std::optional<Json>& value) {
  return add(key, value ? value->to_string() : "null");
}

Json& Json::objects(std::string_view key, const std::vector<Json>& values) {
  return add(key, json_array(values, [](const Json& value) { return value.to_string(); }));
}

}  // namespace settle::cli
