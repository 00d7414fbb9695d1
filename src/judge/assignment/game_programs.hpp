// The model solutions and input validators of the drop problems, for the problem table.
#pragma once

#include <string>

#include "settle/judge.hpp"

namespace settle::judge {

std::string counted_game_solution(const Assignment& assignment);
std::string counted_game_validator(const Assignment& assignment);

std::string list_game_solution(const Assignment& assignment);
std::string list_game_validator(const Assignment& assignment);

}  // namespace settle::judge
