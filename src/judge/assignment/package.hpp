// A problem package in the legacy ICPC format, which DOMjudge and Kattis import.
#pragma once

#include <string>

#include "judge/cases/case_files.hpp"

namespace settle::judge {

/// Adds the package's statement, cases, model solution and input validator, with `prefix` before
/// their paths.
void add_package(Files& files, const std::string& prefix, const CaseFolder& folder);

}  // namespace settle::judge
