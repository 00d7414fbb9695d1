#include "support/values.hpp"

#include <charconv>
#include <cmath>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"

namespace settle::cli {
namespace {

[[noreturn]] void refuse(const Arguments& arguments, std::string_view flag,
                         std::string_view wanted) {
  throw InputError(formatted("{} takes {}, not {}", flag, wanted, quote(arguments.get(flag))));
}

/// Takes a positive number off the front of `text`, or returns 0.
double take_positive(std::string_view& text) {
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  return error == std::errc() && std::isfinite(value) && value > 0 ? value : 0;
}

}  // namespace

std::uint64_t number(const Arguments& arguments, std::string_view flag, std::uint64_t fallback,
                     std::uint64_t least, std::uint64_t most) {
  if (!arguments.has(flag)) return fallback;
  const std::string text = arguments.get(flag);
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() || value < least || value > most) {
    refuse(arguments, flag, formatted("a whole number from {} to {}", least, most));
  }
  return value;
}

double seconds(const Arguments& arguments, std::string_view flag, double fallback) {
  if (!arguments.has(flag)) return fallback;
  const std::string text = arguments.get(flag);
  std::string_view unit = text;
  const double value = take_positive(unit);
  if (value == 0 || (!unit.empty() && unit != "s")) {
    refuse(arguments, flag, "a positive number of seconds, such as 2 or 0.5");
  }
  return value;
}

std::uint64_t bytes(const Arguments& arguments, std::string_view flag, std::uint64_t fallback) {
  if (!arguments.has(flag)) return fallback;
  const std::string text = upper_case(arguments.get(flag));
  std::string_view unit = text;
  double value = take_positive(unit);
  if (const std::size_t power =
          unit.empty() ? std::string_view::npos : std::string_view("KMGT").find(unit[0]);
      power != std::string_view::npos) {
    value = std::ldexp(value, 10 * static_cast<int>(power + 1));
    unit.remove_prefix(unit.substr(1) == "IB" ? 2 : 1);
  }
  if (value < 1 || value > 1e18 || (!unit.empty() && unit != "B")) {
    refuse(arguments, flag, "a size such as 512M or 4G");
  }
  return static_cast<std::uint64_t>(value);
}

void check_one_of(const Arguments& arguments, std::string_view one, std::string_view other,
                  bool needed) {
  if (arguments.has(one) && arguments.has(other)) {
    throw InputError(formatted("give {} or {}, not both", one, other));
  }
  if (needed && !arguments.has(one) && !arguments.has(other)) {
    throw InputError(formatted("give {} or {}", one, other));
  }
}

}  // namespace settle::cli
