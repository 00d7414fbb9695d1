#pragma once

#include "support/console.hpp"
#include "support/json.hpp"

namespace settle::cli {

/// A JSON object that is printed as it is made, so that its lists may be far too long to hold.
class JsonLine {
 public:
  explicit JsonLine(Console& console) : console_(console) {}

  void add(const Json& members);
  void begin_list(std::string_view key);
  void add_element(std::string_view text);
  /// Quicker, for text that is known to need no escapes. The rows of a tall well come by the
  /// million.
  void add_plain_element(std::string_view text);
  void add_element(const Json& object);
  void end_list();
  /// After this it is ready for another object.
  void end();

 private:
  void begin_member();
  void begin_element();

  Console& console_;
  bool has_members_ = false;
  bool has_elements_ = false;
};

}  // namespace settle::cli
