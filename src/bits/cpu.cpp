#include "bits/cpu.hpp"

#include <array>
#include <cstdlib>

#include "base/quote.hpp"
#include "settle/error.hpp"
#include "settle/version.hpp"

namespace settle::bits {
namespace {

constexpr std::array kBestFirst{CpuKind::kAvx512, CpuKind::kAvx2, CpuKind::kPortable};

CpuKind choose() {
  const char* setting = std::getenv("SETTLE_CPU");
  const std::string_view wanted = setting == nullptr ? "" : setting;
  std::string choices;
  for (const CpuKind cpu : kBestFirst) {
    if (!can_run(cpu)) continue;
    if (wanted.empty() || wanted == name_of(cpu)) return cpu;
    choices += std::string(name_of(cpu)) + (cpu == CpuKind::kPortable ? "" : " or ");
  }
  throw InputError("SETTLE_CPU is " + quote(wanted) + ", which this processor cannot run",
                   "unset it, or set it to " + choices);
}

}  // namespace

std::string_view name_of(CpuKind cpu) {
  constexpr std::array<std::string_view, 3> kNames{"portable", "avx2", "avx512"};
  return kNames[static_cast<std::size_t>(cpu)];
}

bool can_run(CpuKind cpu) {
  if (cpu == CpuKind::kPortable) return true;
#ifdef __x86_64__
  const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
#ifndef SETTLE_EMULATE_AVX512
  if (cpu == CpuKind::kAvx512) return avx2 && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl");
#endif
  return avx2;
#else
  return false;
#endif
}

CpuKind chosen_cpu() {
  static const CpuKind chosen = choose();
  return chosen;
}

}  // namespace settle::bits

std::string_view settle::cpu_kernels() { return bits::name_of(bits::chosen_cpu()); }
