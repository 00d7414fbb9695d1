// The memory and the processors that this process may use.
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

/// From now on, an allocation fails if it would take the process more than `bytes` past what it
/// holds now, plus a stack for each of `threads`. It binds the whole process, so only a program may
/// call it, and never the library.
void limit_own_memory(std::uint64_t bytes, std::size_t threads);

/// Whether the processor has AVX2, BMI1 and BMI2.
bool has_avx2();
/// Whether it also has AVX-512 BW and VL.
bool has_avx512();

}  // namespace settle::os
