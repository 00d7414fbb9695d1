#pragma once

#include <functional>
#include <string>

#include "settle/judge.hpp"

namespace settle::judge {

/// Offers `still_fails` valid inputs, each smaller than the last one that it accepted, until none
/// that is tried fails. Throws InputError if `input` cannot be read.
void shrink(const Assignment& assignment, const std::string& input,
            const std::function<bool(const std::string&)>& still_fails);

}  // namespace settle::judge
