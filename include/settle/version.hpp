#pragma once

#include <string_view>

namespace settle {

/// The release, such as "2.0.0".
std::string_view version();

/// The kernels in use: "portable", "avx2" or "avx512". Throws InputError if SETTLE_CPU names ones
/// that cannot run.
std::string_view cpu_kernels();

}  // namespace settle
