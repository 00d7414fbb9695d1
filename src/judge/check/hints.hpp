// Recognising the mistakes that beginners make in the form of their output.
#pragma once

#include <optional>
#include <string>

#include "settle/judge.hpp"

namespace settle::judge {

/// The common mistake that would turn this answer into this outcome, in words for the student.
std::optional<std::string> hint_for(const Outcome& outcome, const std::string& answer);

}  // namespace settle::judge
