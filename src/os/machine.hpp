#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace settle::os {

/// The bytes that this process can still take: the least of what the machine, its control groups
/// and its address-space limit leave free.
std::uint64_t free_memory();

#ifdef __EMSCRIPTEN__
inline constexpr std::size_t kMostThreads = 1;
#else
inline constexpr std::size_t kMostThreads = 256;
#endif

/// How many processors this process may use.
std::size_t processor_count();
/// How many processors' worth of time its control groups allow, rounded up, or SIZE_MAX. The
/// kernel's files are looked for under `system_root`.
std::size_t processor_quota(const std::string& system_root);

/// For a program: from now on, an allocation fails if it would take the process `bytes` past what
/// it holds.
void limit_own_memory(std::uint64_t bytes, std::size_t threads);

/// Whether the processor has AVX2 with both sets of bit instructions, and whether it has AVX-512 BW
/// and VL too.
bool has_avx2();
bool has_avx512();

}  // namespace settle::os
