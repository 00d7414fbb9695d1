// The memory and the processors on Windows.
#include "os/machine.hpp"

#include <algorithm>
#include <bit>

#include "os/windows/handle.hpp"

// This header must come after windows.h.
#include <psapi.h>

namespace settle::os {

std::uint64_t free_memory() {
  MEMORYSTATUSEX status{};
  status.dwLength = sizeof status;
  GlobalMemoryStatusEx(&status);
  return std::min(status.ullAvailPhys, status.ullAvailPageFile);
}

std::size_t processor_count() {
  DWORD_PTR own = 0;
  DWORD_PTR all = 0;
  GetProcessAffinityMask(GetCurrentProcess(), &own, &all);
  return static_cast<std::size_t>(std::max(std::popcount(own), 1));
}

void limit_own_memory(std::uint64_t bytes, std::size_t threads) {
  constexpr std::size_t kStackBytes = 1 << 20;
  PROCESS_MEMORY_COUNTERS held{};
  GetProcessMemoryInfo(GetCurrentProcess(), &held, sizeof held);

  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_PROCESS_MEMORY;
  limits.ProcessMemoryLimit = held.PagefileUsage + bytes + threads * kStackBytes;

  // The job outlives this handle, for as long as it has a process in it.
  const Handle job(CreateJobObjectW(nullptr, nullptr));
  SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
  AssignProcessToJobObject(job.get(), GetCurrentProcess());
}

}  // namespace settle::os
