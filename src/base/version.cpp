// The library's version, which is stated once, in the top CMakeLists.txt.
#include "settle/version.hpp"
#include "version_number.hpp"

namespace settle {

std::string_view version() { return SETTLE_VERSION; }

}  // namespace settle
