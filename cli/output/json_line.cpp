#include "output/json_line.hpp"

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <algorithm>
#include <cassert>
#include <cmath>

#include "base/format.hpp"
#include "base/utf8.hpp"

namespace settle::cli {

namespace {

bool is_ascii_byte(unsigned char byte) {
  constexpr unsigned char kLastAscii = 0x7F;
  return byte <= kLastAscii;
}

}  // namespace

struct JsonLine::Writing {
  rapidjson::StringBuffer buffer;
  rapidjson::Writer<rapidjson::StringBuffer> writer{buffer};
};

JsonLine::JsonLine(Output output)
    : output_(std::move(output)), writing_(std::make_unique<Writing>()) {
  begin_object();
}

JsonLine::JsonLine(Console& console)
    : JsonLine([&console](std::string_view text) { console.write(text); }) {}

JsonLine::~JsonLine() = default;

JsonLine& JsonLine::null(std::string_view key) {
  write_key(key);
  writing_->writer.Null();
  return *this;
}

JsonLine& JsonLine::truth(std::string_view key, bool value) {
  write_key(key);
  writing_->writer.Bool(value);
  return *this;
}

JsonLine& JsonLine::text(std::string_view key, std::optional<std::string_view> value) {
  if (!value) return null(key);
  write_key(key);
  write_text(*value);
  return *this;
}

JsonLine& JsonLine::texts(std::string_view key, const std::vector<std::string>& values) {
  begin_list(key);
  for (const std::string& value : values) element(value);
  return end_list();
}

JsonLine& JsonLine::number(std::string_view key, std::optional<std::uint64_t> value) {
  if (!value) return null(key);
  write_key(key);
  writing_->writer.Uint64(*value);
  return *this;
}

JsonLine& JsonLine::count(std::string_view key, std::uint64_t value) {
  return text(key, std::to_string(value));
}

JsonLine& JsonLine::real(std::string_view key, double value) {
  assert(std::isfinite(value));
  // The writer's own way would print a score of 100 as 100.0.
  const std::string digits = formatted("{:g}", std::round(value * 100) / 100);
  write_key(key);
  writing_->writer.RawValue(digits.data(), digits.size(), rapidjson::kNumberType);
  return *this;
}

JsonLine& JsonLine::begin_object(std::string_view key) {
  write_key(key);
  return begin_object();
}

JsonLine& JsonLine::begin_list(std::string_view key) {
  write_key(key);
  writing_->writer.StartArray();
  return *this;
}

JsonLine& JsonLine::element(std::string_view text) {
  write_text(text);
  return *this;
}

JsonLine& JsonLine::begin_object() {
  writing_->writer.StartObject();
  return *this;
}

JsonLine& JsonLine::end_object() {
  writing_->writer.EndObject();
  return *this;
}

JsonLine& JsonLine::end_list() {
  writing_->writer.EndArray();
  return *this;
}

void JsonLine::end() {
  end_object();
  assert(writing_->writer.IsComplete());
  writing_->buffer.Put('\n');
  pass_on();
}

/// To the writer, a key is a string in a key's place.
void JsonLine::write_key(std::string_view key) { write_text(key); }

void JsonLine::write_text(std::string_view text) {
  constexpr std::size_t kMostBytesHeld = 1 << 16;
  // Nearly all text is ASCII, which is valid as it is. Repairing it would double the time.
  std::string repaired;
  if (!std::all_of(text.begin(), text.end(), is_ascii_byte)) {
    repaired = as_valid_utf8(text);
    text = repaired;
  }
  // The writer takes no null pointer, which is what an empty view may have.
  writing_->writer.String(text.empty() ? "" : text.data(),
                          static_cast<rapidjson::SizeType>(text.size()));
  if (writing_->buffer.GetSize() > kMostBytesHeld) pass_on();
}

void JsonLine::pass_on() {
  rapidjson::StringBuffer& buffer = writing_->buffer;
  output_({buffer.GetString(), buffer.GetSize()});
  buffer.Clear();
}

}  // namespace settle::cli
