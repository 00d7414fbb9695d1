// Rows of a spreadsheet, as RFC 4180 writes them.
#pragma once

#include <string>
#include <vector>

namespace settle {

/// The cells with commas between them, and no line end. Each stays text when a spreadsheet opens
/// the file: it is valid UTF-8, and is never taken for a formula.
std::string csv_row(const std::vector<std::string>& cells);

}  // namespace settle
