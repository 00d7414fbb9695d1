// Finding the limits on memory and processors. In a container the tightest are usually those of a
// control group, which has other file names in version 1 than in version 2. Both are tried.
#include "os/machine.hpp"

#include <pthread.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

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

/// What precedes the path of the process's group in /proc/self/cgroup, under version 2.
constexpr std::string_view kVersion2Label = "0::";

std::uint64_t room(std::uint64_t limit, std::uint64_t used) {
  return limit - std::min(limit, used);
}

/// The number that starts a file. Nothing if it says "max" or -1, which both mean no limit.
std::optional<std::uint64_t> number_in(const std::string& path) {
  return number_after(read_system_file(path), "");
}

/// One of the sizes in /proc/self/status, in bytes.
std::uint64_t own_size(std::string_view label) {
  return number_after(read_system_file("/proc/self/status"), label).value_or(0) * kKibibyte;
}

std::uint64_t free_on_machine() {
  const std::optional<std::uint64_t> available =
      number_after(read_system_file("/proc/meminfo"), "MemAvailable:");
  if (available) return *available * kKibibyte;

  // Without /proc, assume that half of the memory is free.
  const auto pages = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES));
  return pages * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE)) / 2;
}

/// The folders of this process's control group and of those above it, whose limits bind it too.
/// `label` is what precedes the group's path in /proc/self/cgroup, and `mount` is where the groups
/// lie under /sys/fs/cgroup.
std::vector<std::string> group_folders(const std::string& system_root, std::string_view label,
                                       std::string_view mount) {
  const std::string groups = read_system_file(system_root + "/proc/self/cgroup");
  const std::size_t at = groups.find(label);
  if (at == std::string::npos) return {};
  const std::size_t begin = groups.find('/', at);
  if (begin == std::string::npos) return {};

  std::string path = groups.substr(begin, groups.find('\n', begin) - begin);
  if (path == "/") path.clear();

  std::vector<std::string> folders;
  while (true) {
    folders.push_back(formatted("{}/sys/fs/cgroup{}{}/", system_root, mount, path));
    if (path.empty()) return folders;
    path.resize(path.rfind('/'));
  }
}

/// `used_label` starts the line of memory.stat for the memory that cannot be reclaimed.
std::uint64_t free_in_groups(const std::vector<std::string>& folders, const std::string& limit_file,
                             std::string_view used_label) {
  std::uint64_t least = kUnlimited;
  for (const std::string& folder : folders) {
    const std::optional<std::uint64_t> limit = number_in(folder + limit_file);
    if (!limit) continue;
    const std::string statistics = read_system_file(folder + "memory.stat");
    least = std::min(least, room(*limit, number_after(statistics, used_label).value_or(0)));
  }
  return least;
}

std::uint64_t free_address_space() {
  rlimit limit{};
  if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return kUnlimited;
  return room(limit.rlim_cur, own_size("VmSize:"));
}

/// A group may use `quota` of processor time in each `period`. This is how many processors that
/// keeps busy, rounded up.
std::uint64_t processors_for(std::optional<std::uint64_t> quota,
                             std::optional<std::uint64_t> period) {
  if (!quota || period.value_or(0) == 0) return kUnlimited;
  return std::max<std::uint64_t>((*quota + *period - 1) / *period, 1);
}

std::size_t count_processors() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    return std::min<std::size_t>(CPU_COUNT(&allowed), processor_quota(""));
  }
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

}  // namespace

std::uint64_t free_memory() {
#ifdef __EMSCRIPTEN__
  // A web page has no files to ask. This is half of what its address space can hold.
  return std::uint64_t{1} << 30;
#endif
  const std::uint64_t under_version_2 =
      free_in_groups(group_folders("", kVersion2Label, ""), "memory.max", "anon ");
  const std::uint64_t under_version_1 = free_in_groups(group_folders("", ":memory:", "/memory"),
                                                       "memory.limit_in_bytes", "total_rss ");
  return std::min({free_on_machine(), free_address_space(), under_version_2, under_version_1});
}

std::size_t processor_quota(const std::string& system_root) {
  std::uint64_t least = SIZE_MAX;
  for (const std::string& folder : group_folders(system_root, kVersion2Label, "")) {
    // The file holds the quota and then the period.
    const std::string limit = read_system_file(folder + "cpu.max");
    least = std::min(least, processors_for(number_after(limit, ""), number_after(limit, " ")));
  }

  // Under version 1, "cpu" may be first, alone or last in a list of controllers.
  for (const std::string_view label : {":cpu,", ":cpu:", ",cpu:"}) {
    for (const std::string& folder : group_folders(system_root, label, "/cpu")) {
      least = std::min(least, processors_for(number_in(folder + "cpu.cfs_quota_us"),
                                             number_in(folder + "cpu.cfs_period_us")));
    }
  }
  return static_cast<std::size_t>(least);
}

std::size_t processor_count() {
  static const std::size_t kCount = count_processors();
  return kCount;
}

/// The sanitizers reserve far more memory than they use, so they could not run under the limit.
void limit_own_memory([[maybe_unused]] std::uint64_t bytes, [[maybe_unused]] std::size_t threads) {
#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
  // The limit counts all of a thread's stack, used or not, so new threads get small stacks.
  constexpr std::size_t kStackBytes = 1 << 20;
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, kStackBytes);
  pthread_setattr_default_np(&attributes);
  pthread_attr_destroy(&attributes);

  rlimit limit{};
  getrlimit(RLIMIT_DATA, &limit);
  const std::uint64_t held = own_size("VmData:");
  limit.rlim_cur = std::min<rlim_t>(limit.rlim_cur, held + bytes + threads * kStackBytes);
  setrlimit(RLIMIT_DATA, &limit);
#endif
}

}  // namespace settle::os
