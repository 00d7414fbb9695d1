// The two sources of a field's cells, which fields and setups share: rows of text, and a fumen's
// page.
#pragma once

#include <string>
#include <vector>

#include "settle/fumen.hpp"
#include "settle/pc.hpp"

namespace settle::pc {

/// Reads a field that is written as rows, with any height or title above them. `text` is what was
/// read from `source`, which still gives the name and takes the notes. Throws InputError.
Field read_rows(const std::string& text, Source source, const Rules& rules);

/// The rows that a page shows, with its piece if that locks.
std::vector<std::string> rows_shown(const fumen::Page& page);

}  // namespace settle::pc
