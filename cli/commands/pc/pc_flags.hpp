// What the perfect-clear commands share.
#pragma once

#include "support/answers.hpp"
#include "support/flags.hpp"

namespace settle::cli {

inline constexpr Flag kField{
    "FIELD", "",
    "A file, rows with '/' between them, or a fumen (default: standard input, or empty)"};
inline constexpr Flag kLines{"--lines", "H", "Rows to clear (default: what the field says, or 4)"};
inline constexpr Flag kPage{"--page", "N", "The page of a fumen, from 1"};

std::vector<Flag> with_rule_flags(std::vector<Flag> own);

Source open_field(const std::string& value, Console& console);
/// The field that an argument gives, on the page that --page chooses.
pc::Field field_in(const std::string& value, const pc::Rules& rules, const Arguments& arguments,
                   Console& console);
/// Without the field and the budget.
pc::Question bare_question_of(const Arguments& arguments, Console& console);
pc::Question question_of(const Arguments& arguments, Console& console);

/// Such as "514/840 61.19%". Only all is 100.00%, and only none 0.00%.
std::string share(std::uint64_t part, std::uint64_t total);
Json& add_chance(Json& json, const pc::Chance& chance);
Json json_of(const pc::Solution& solution);
/// Throws InputError if the fumen is empty, as it is for other wells and pieces.
const std::string& required_fumen(const std::string& fumen);

/// Prints them as --print, --svg and --json ask, under a heading or inside the JSON.
void print_solutions(const pc::Solutions& solutions, std::uint64_t total,
                     const std::string& heading, const Json& json, const Arguments& arguments,
                     Console& console);

}  // namespace settle::cli
