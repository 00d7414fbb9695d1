// Cases as files. Case folders and assignments are both written through these.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "settle/judge.hpp"

namespace settle::judge {

/// Texts by their paths.
using Files = std::map<std::string, std::string>;

/// The file as UTF-8 without a byte-order mark, so that a solution does not fail for the way in
/// which a teacher's editor saved it. Throws InputError.
std::string read_case_file(const std::string& path);

/// Adds an input file and an answer file for each case, with `prefix` before their paths.
void add_cases(Files& files, const std::string& prefix, const std::vector<Case>& cases,
               CaseLayout layout);

/// Fills a new or empty folder with all of the files or none. `what` names them in an error.
void write_files(const Files& files, const std::string& folder, std::string_view what);

}  // namespace settle::judge
