#pragma once

#include "settle/judge.hpp"

namespace settle::judge {

/// The usual mistake that would turn this answer into this outcome, in words; empty if there is
/// none.
std::string slip_behind(const Outcome& outcome, const std::string& answer);

}  // namespace settle::judge
