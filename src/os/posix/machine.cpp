#include "os/machine.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <pthread.h>
#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "base/format.hpp"
#include "os/posix/system_file.hpp"

namespace settle::os {
namespace {

constexpr std::uint64_t kUnlimited = UINT64_MAX;

std::uint64_t room(std::uint64_t limit, std::uint64_t used) {
  return limit - std::min(limit, used);
}

std::uint64_t free_on_machine() {
  if (const auto kibibytes = number_after(read_system_file("/proc/meminfo"), "MemAvailable:")) {
    return *kibibytes * 1024;
  }
  return static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) *
         static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE)) / 2;
}

/// The folders of this process's control group and of those above it, whose limits bind it too.
/// `label` is what precedes the group's path in /proc/self/cgroup.
std::vector<std::string> group_folders(const std::string& system_root, std::string_view label,
                                       std::string_view mount) {
  const std::string groups = read_system_file(system_root + "/proc/self/cgroup");
  const std::size_t at = groups.find(label);
  if (at == std::string::npos) return {};
  const std::size_t begin = groups.find('/', at);
  if (begin == std::string::npos) return {};
  std::vector<std::string> folders;
  for (std::string path = groups.substr(begin, groups.find('\n', begin) - begin);;
       path.resize(path.rfind('/'))) {
    if (path != "/") {
      folders.push_back(formatted("{}/sys/fs/cgroup{}{}/", system_root, mount, path));
    }
    if (path.empty()) return folders;
  }
}

/// `used` is the line of memory.stat for memory that cannot be reclaimed.
std::uint64_t free_in_groups(const std::vector<std::string>& folders, const std::string& limit_file,
                             std::string_view used) {
  std::uint64_t least = kUnlimited;
  for (const std::string& folder : folders) {
    if (const auto limit = number_after(read_system_file(folder + limit_file), "")) {
      least = std::min(
          least,
          room(*limit, number_after(read_system_file(folder + "memory.stat"), used).value_or(0)));
    }
  }
  return least;
}

std::uint64_t free_address_space() {
  rlimit limit{};
  if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return kUnlimited;
  return room(limit.rlim_cur,
              number_after(read_system_file("/proc/self/status"), "VmSize:").value_or(0) * 1024);
}

}  // namespace

std::uint64_t free_memory() {
#ifdef __EMSCRIPTEN__
  // A page has no files to ask. This is half of what its address space can hold.
  return std::uint64_t{1} << 30;
#endif
  return std::min({free_on_machine(), free_address_space(),
                   free_in_groups(group_folders("", "0::", ""), "memory.max", "anon "),
                   free_in_groups(group_folders("", ":memory:", "/memory"), "memory.limit_in_bytes",
                                  "total_rss ")});
}

std::size_t processor_quota(const std::string& system_root) {
  std::uint64_t least = SIZE_MAX;
  const auto lower_to = [&](std::optional<std::uint64_t> quota,
                            std::optional<std::uint64_t> period) {
    if (quota && period.value_or(0) != 0) {
      least = std::min(least, std::max<std::uint64_t>((*quota + *period - 1) / *period, 1));
    }
  };
  for (const std::string& folder : group_folders(system_root, "0::", "")) {
    const std::string limit = read_system_file(folder + "cpu.max");
    lower_to(number_after(limit, ""), number_after(limit, " "));
  }
  for (const std::string_view label : {":cpu,", ":cpu:", ",cpu:"}) {
    for (const std::string& folder : group_folders(system_root, label, "/cpu")) {
      lower_to(number_after(read_system_file(folder + "cpu.cfs_quota_us"), ""),
               number_after(read_system_file(folder + "cpu.cfs_period_us"), ""));
    }
  }
  return static_cast<std::size_t>(least);
}

std::size_t processor_count() {
  static const std::size_t kCount = []() -> std::size_t {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
      return std::min<std::size_t>(CPU_COUNT(&allowed), processor_quota(""));
    }
#endif
    return std::max(1U, std::thread::hardware_concurrency());
  }();
  return kCount;
}

void limit_own_memory([[maybe_unused]] std::uint64_t bytes, [[maybe_unused]] std::size_t threads) {
#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
  // The limit counts all of a thread's stack, used or not.
  constexpr std::size_t kStackBytes = 1 << 20;
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, kStackBytes);
  pthread_setattr_default_np(&attributes);
  pthread_attr_destroy(&attributes);
  rlimit limit{};
  getrlimit(RLIMIT_DATA, &limit);
  const std::uint64_t held =
      number_after(read_system_file("/proc/self/status"), "VmData:").value_or(0) * 1024;
  limit.rlim_cur = std::min<rlim_t>(limit.rlim_cur, held + bytes + threads * kStackBytes);
  setrlimit(RLIMIT_DATA, &limit);
#endif
}

}  // namespace settle::os
