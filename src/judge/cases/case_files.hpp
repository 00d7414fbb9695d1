#pragma once

#include <map>

#include "settle/judge.hpp"

namespace settle::judge {

/// Texts by their paths.
using Files = std::map<std::string, std::string>;

inline constexpr const char* kVariantFile = "variant.txt";

/// A piece file whose first line names the format, the problem and the well.
std::string variant_file(const Assignment& assignment);

void add_cases(Files& files, const std::string& prefix, const std::vector<Case>& cases,
               CaseLayout layout);
void write_files(const Files& files, const std::string& folder, std::string_view what);

}  // namespace settle::judge
