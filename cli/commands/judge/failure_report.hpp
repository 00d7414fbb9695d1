#pragma once

#include <settle/judge.hpp>
#include <string>

namespace settle::cli {

/// The verdict, the input, both outputs with their difference marked, and for a game the frames that lead there.
std::string describe_failure(const judge::Assignment& assignment, const judge::Failure& failure,
                             const TextStyle& style);

}  // namespace settle::cli
