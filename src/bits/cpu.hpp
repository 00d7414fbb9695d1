// Compiling one algorithm for several kinds of processor, and choosing among them at run time.
//
// A kernel is written once, as a template over a tag (Portable, Avx2 or Avx512) that gives it a
// vector type. It is called through a generic lambda:
//
//     on_chosen_cpu([&](auto cpu) SETTLE_KERNEL_LAMBDA { my_kernel<decltype(cpu)>(data); });
//
//     on_chosen_cpu -+-> on_avx512 -> the lambda, inlined and compiled with AVX-512
//                    +-> on_avx2   -> the lambda, inlined and compiled with AVX2
//                    +--------------> the lambda, compiled for any processor
//
// Only the two wrappers enable the extra instructions, and no file has compiler flags of its own.
// So the linker can never pick a vector build of a shared inline function for a processor that
// lacks the instructions.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "base/word.hpp"

/// These mark a function or a lambda that must be inlined, so that each wrapper compiles it with
/// its own instructions.
#define SETTLE_KERNEL [[gnu::always_inline]] inline
#define SETTLE_KERNEL_LAMBDA __attribute__((always_inline))

namespace settle::bits {

/// In ascending order of vector width.
enum class CpuKind { kPortable, kAvx2, kAvx512 };

/// The name by which the environment variable SETTLE_CPU asks for this kind.
std::string_view name_of(CpuKind cpu);
bool can_run(CpuKind cpu);
/// The best kind that can run, or the one that SETTLE_CPU names. Throws InputError if that one
/// cannot run.
CpuKind chosen_cpu();

// In each tag, `Vector` is `kLanes` words side by side. It needs only the alignment of a word and
// may alias words, so a kernel may read any array of words as an array of vectors.

struct Portable {
  static constexpr std::size_t kLanes = 2;
  using Vector [[gnu::vector_size(16), gnu::aligned(8), gnu::may_alias]] = Word;
};

#ifdef __x86_64__

#define SETTLE_AVX2 "avx2,bmi,bmi2,popcnt"
// A test build can run the 512-bit kernels on any AVX2 processor: the compiler splits each vector
// in two.
#ifdef SETTLE_EMULATE_AVX512
#define SETTLE_AVX512 SETTLE_AVX2
#else
#define SETTLE_AVX512 SETTLE_AVX2 ",avx512f,avx512bw,avx512vl"
#endif

struct Avx2 {
  static constexpr std::size_t kLanes = 4;
  using Vector [[gnu::vector_size(32), gnu::aligned(8), gnu::may_alias]] = Word;
};

struct Avx512 {
  static constexpr std::size_t kLanes = 8;
  using Vector [[gnu::vector_size(64), gnu::aligned(8), gnu::may_alias]] = Word;
};

template <class Kernel>
[[gnu::target(SETTLE_AVX2), gnu::flatten]] auto on_avx2(const Kernel& kernel) {
  return kernel(Avx2{});
}

template <class Kernel>
[[gnu::target(SETTLE_AVX512), gnu::flatten]] auto on_avx512(const Kernel& kernel) {
  return kernel(Avx512{});
}

#endif

/// Calls `kernel` with the tag for `cpu`, which must be able to run.
template <class Kernel>
auto on_cpu([[maybe_unused]] CpuKind cpu, const Kernel& kernel) {
#ifdef __x86_64__
  if (cpu == CpuKind::kAvx512) return on_avx512(kernel);
  if (cpu == CpuKind::kAvx2) return on_avx2(kernel);
#endif
  return kernel(Portable{});
}

template <class Kernel>
auto on_chosen_cpu(const Kernel& kernel) {
  return on_cpu(chosen_cpu(), kernel);
}

/// Like on_chosen_cpu, for scalar code. Such code gains from the bit instructions that come with
/// AVX2, such as popcnt, but not from wider vectors, so it is compiled only twice.
template <class Kernel>
auto with_bit_instructions(const Kernel& kernel) {
#ifdef __x86_64__
  if (chosen_cpu() != CpuKind::kPortable) return on_avx2(kernel);
#endif
  return kernel(Portable{});
}

/// The number of words in a vector.
inline std::size_t lanes_of(CpuKind cpu) {
  return on_cpu(cpu, [](auto tag) { return decltype(tag)::kLanes; });
}

}  // namespace settle::bits
