#include "json.hpp"

#include <nlohmann/json.hpp>

namespace settle::cli {

struct Json::Value {
  nlohmann::ordered_json object = nlohmann::ordered_json::object();

  nlohmann::ordered_json& at(std::string_view key) { return object[std::string(key)]; }
};

Json::Json() : value_(std::make_shared<Value>()) {}

Json& Json::text(std::string_view key, const std::optional<std::string>& value) {
  value_->at(key) = value ? nlohmann::ordered_json(*value) : nullptr;
  return *this;
}

Json& Json::number(std::string_view key, std::uint64_t value) {
  value_->at(key) = value;
  return *this;
}

Json& Json::truth(std::string_view key, bool value) {
  value_->at(key) = value;
  return *this;
}

Json& Json::texts(std::string_view key, const std::vector<std::string>& values) {
  value_->at(key) = values;
  return *this;
}

Json& Json::object(std::string_view key, const std::optional<Json>& value) {
  value_->at(key) = value ? value->value_->object : nullptr;
  return *this;
}

Json& Json::objects(std::string_view key, const std::vector<Json>& values) {
  nlohmann::ordered_json& list = value_->at(key) = nlohmann::ordered_json::array();
  for (const Json& value : values) list.push_back(value.value_->object);
  return *this;
}

std::string Json::to_string() const {
  return value_->object.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

}  // namespace settle::cli
