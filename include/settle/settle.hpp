// The whole public interface of settle. Calls take values and return values: none prints, exits or keeps global state.
#pragma once

#include <string_view>

#include "settle/big_int.hpp"
#include "settle/budget.hpp"
#include "settle/count.hpp"
#include "settle/drop.hpp"
#include "settle/error.hpp"
#include "settle/judge.hpp"
#include "settle/picture.hpp"
#include "settle/size.hpp"
#include "settle/source.hpp"
#include "settle/tilt.hpp"

namespace settle {

/// The release, such as "1.0.0".
std::string_view version();

/// The kernels in use: "portable", "avx2" or "avx512". Throws InputError if SETTLE_CPU names ones that cannot run.
std::string_view cpu_kernels();

}  // namespace settle
