#include "os/machine.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <thread>

#include "os/system_file.hpp"

namespace settle::os {
namespace {

constexpr std::uint64_t kUnlimited = UINT64_MAX;

std::uint64_t room(std::uint64_t limit, std::uint64_t used) { return limit - std::min(limit, used); }

std::uint64_t free_on_machine() {
  if (const auto kibibytes = number_after(read_system_file("/proc/meminfo"), "MemAvailable:")) return *kibibytes * 1024;
  return static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE)) / 2;
}

struct GroupFiles {
  /// What precedes the group's path in /proc/self/cgroup.
  std::string_view label;
  std::string_view root;
  std::string_view limit;
  /// The line of memory.stat for memory that cannot be reclaimed.
  std::string_view used;
};

/// A limit on any group above this process's own binds it too.
std::uint64_t free_in_groups(const GroupFiles& files) {
  const std::string groups = read_system_file("/proc/self/cgroup");
  const std::size_t label = groups.find(files.label);
  if (label == std::string::npos) return kUnlimited;
  const std::size_t begin = label + files.label.size();
  std::string path = groups.substr(begin, groups.find('\n', begin) - begin);
  std::uint64_t least = kUnlimited;
  while (true) {
    const std::string folder = std::string(files.root) + path + '/';
    if (const auto limit = number_after(read_system_file(folder + std::string(files.limit)), "")) {
      least =
          std::min(least, room(*limit, number_after(read_system_file(folder + "memory.stat"), files.used).value_or(0)));
    }
    const std::size_t slash = path.rfind('/');
    if (slash == std::string::npos) return least;
    path.resize(slash);
  }
}

std::uint64_t free_address_space() {
  rlimit limit{};
  if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return kUnlimited;
  return room(limit.rlim_cur, number_after(read_system_file("/proc/self/status"), "VmSize:").value_or(0) * 1024);
}

}  // namespace

std::uint64_t free_memory() {
#ifdef __EMSCRIPTEN__
  // A page has no files to ask. This is half of what its address space can hold.
  return std::uint64_t{1} << 30;
#endif
  return std::min({free_on_machine(), free_address_space(),
                   free_in_groups({"0::", "/sys/fs/cgroup", "memory.max", "anon "}),
                   free_in_groups({":memory:", "/sys/fs/cgroup/memory", "memory.limit_in_bytes", "total_rss "})});
}

std::size_t processor_count() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

#ifdef __x86_64__
bool has_avx2() {
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
}
bool has_avx512() { return has_avx2() && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl"); }
#else
bool has_avx2() { return false; }
bool has_avx512() { return false; }
#endif

}  // namespace settle::os
