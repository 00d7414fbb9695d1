#pragma once

#include <cstddef>
#include <cstdint>

namespace settle::os {

/// The bytes that this process can still take: the least of what the machine, its control groups and its address-space
/// limit leave free.
std::uint64_t free_memory();

#ifdef __EMSCRIPTEN__
inline constexpr std::size_t kMostThreads = 1;
#else
inline constexpr std::size_t kMostThreads = 256;
#endif

/// How many processors this process may use.
std::size_t processor_count();

/// Whether the processor has AVX2 with both sets of bit instructions, and whether it has AVX-512 BW and VL too.
bool has_avx2();
bool has_avx512();

}  // namespace settle::os
