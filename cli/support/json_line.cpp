#include "support/json_line.hpp"

namespace settle::cli {

void JsonLine::begin_member() {
  console_.write(has_members_ ? "," : "{");
  has_members_ = true;
}

void JsonLine::begin_element() {
  if (has_elements_) console_.write(",");
  has_elements_ = true;
}

void JsonLine::add(const Json& members) {
  if (members.members().empty()) return;
  begin_member();
  console_.write(members.members());
}

void JsonLine::begin_list(std::string_view key) {
  begin_member();
  console_.write(json_string(key) + ":[");
  has_elements_ = false;
}

void JsonLine::add_element(std::string_view text) {
  begin_element();
  console_.write(json_string(text));
}

void JsonLine::add_plain_element(std::string_view text) {
  begin_element();
  console_.write("\"");
  console_.write(text);
  console_.write("\"");
}

void JsonLine::add_element(const Json& object) {
  begin_element();
  console_.write(object.to_string());
}

void JsonLine::end_list() { console_.write("]"); }

void JsonLine::end() {
  console_.write_line(has_members_ ? "}" : "{}");
  has_members_ = false;
}

}  // namespace settle::cli
