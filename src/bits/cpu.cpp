// Which kernels this processor can run, and which of them the program uses.
#include "bits/cpu.hpp"

#include <array>
#include <string>

#include "base/quote.hpp"
#include "os/machine.hpp"
#include "os/streams.hpp"
#include "settle/error.hpp"
#include "settle/version.hpp"

namespace settle::bits {
namespace {

constexpr std::array kBestFirst{CpuKind::kAvx512, CpuKind::kAvx2, CpuKind::kPortable};

CpuKind choose_cpu() {
  const std::string wanted = os::environment("SETTLE_CPU");
  std::string choices;
  for (const CpuKind cpu : kBestFirst) {
    if (!can_run(cpu)) continue;
    if (wanted.empty() || wanted == name_of(cpu)) return cpu;

    if (!choices.empty()) choices += " or ";
    choices += name_of(cpu);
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
#ifndef SETTLE_EMULATE_AVX512
  if (cpu == CpuKind::kAvx512) return os::has_avx512();
#endif
  return os::has_avx2();
}

CpuKind chosen_cpu() {
  static const CpuKind chosen = choose_cpu();
  return chosen;
}

}  // namespace settle::bits

std::string_view settle::cpu_kernels() { return bits::name_of(bits::chosen_cpu()); }
