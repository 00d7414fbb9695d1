#include "support/arguments.hpp"

#include <cassert>
#include <settle/error.hpp>

#include "base/ascii.hpp"
#include "base/format.hpp"

namespace settle::cli {

bool is_positional(const Option& flag) { return is_upper(flag.name.front()); }

std::string spelling_of(const Option& flag) {
  return formatted("{}{}", is_positional(flag) ? "" : "--", flag.name);
}

std::string spelling_when_off(const Option& flag) {
  assert(flag.kind == Option::Kind::kToggle);
  return formatted("--no-{}", flag.name);
}

std::string placeholder_of(const Option& flag) {
  if (flag.choices == nullptr) return std::string(flag.placeholder);
  std::string placeholder;
  for (const std::string_view choice : flag.choices()) {
    if (!placeholder.empty()) placeholder += '|';
    placeholder += choice;
  }
  if (flag.kind == Option::Kind::kChoiceOrFile) placeholder += "|FILE";
  return placeholder;
}

Option with_help(Option flag, std::string_view help) {
  flag.help = help;
  return flag;
}

void Arguments::set(const Option& flag, std::vector<std::string> values) {
  assert(!values.empty());
  values_[flag.name] = std::move(values);
}

std::vector<std::string> Arguments::all(const Option& flag) const {
  if (!has(flag)) return {};
  return values_.at(flag.name);
}

std::string Arguments::get(const Option& flag, std::string_view fallback) const {
  if (!has(flag)) return std::string(fallback);
  return values_.at(flag.name).back();
}

void Arguments::check_not_both(const Option& one, const Option& other) const {
  if (has(one) && has(other)) {
    throw InputError(formatted("give {} or {}, not both", spelling_of(one), spelling_of(other)));
  }
}

void Arguments::check_one_of(const Option& one, const Option& other) const {
  check_not_both(one, other);
  if (!has(one) && !has(other)) {
    throw InputError(formatted("give {} or {}", spelling_of(one), spelling_of(other)));
  }
}

double Arguments::seconds_spent() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - begun_).count();
}

}  // namespace settle::cli
