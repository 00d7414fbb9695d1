#include "os/linux/process_facts.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <dirent.h>
#include <array>
#include <csignal>
#include <map>
#include <vector>

#include "os/posix/descriptor.hpp"
#include "os/posix/system_file.hpp"

namespace settle::os {

namespace {

/// The fields of /proc/PID/stat are numbered as in proc(5). The second is a name, which may hold
/// anything.
std::optional<ProcessFacts> facts_in(int proc, std::string_view name) {
  const std::optional<std::uint64_t> id = parse_natural(name);
  std::array<char, 1024> bytes{};
  if (!id) return std::nullopt;
  std::string_view("/stat").copy(bytes.data() + name.copy(bytes.data(), 20), 5);
  const Descriptor file(openat(proc, bytes.data(), O_RDONLY | O_CLOEXEC));
  const ssize_t size = read(file.get(), bytes.data(), bytes.size());
  if (size <= 0) return std::nullopt;
  std::string_view text(bytes.data(), static_cast<std::size_t>(size));
  text.remove_prefix(text.rfind(')') + 1);
  ProcessFacts facts{static_cast<pid_t>(*id)};
  for (int field = 3; field <= 24 && !text.empty(); ++field) {
    const std::uint64_t value = number_after(text, "").value_or(0);
    if (field == 4) facts.parent = static_cast<pid_t>(value);
    if (field >= 14 && field <= 17) facts.clock_ticks += value;
    if (field == 20) facts.threads = value;
    if (field == 24) facts.resident_pages = value;
    text.remove_prefix(std::min(text.find(' ', 1), text.size()));
  }
  return facts;
}

std::string file_of(const ProcessFacts& process, const std::string& name) {
  return read_system_file("/proc/" + std::to_string(process.id) + '/' + name);
}

}  // namespace

void for_each_process(void (*visit)(const ProcessFacts&, void* context), void* context) {
  const Descriptor proc(open("/proc", O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  alignas(dirent64) std::array<char, 8192> entries{};
  for (ssize_t size = 0; (size = getdents64(proc.get(), entries.data(), entries.size())) > 0;) {
    for (ssize_t at = 0; at < size;) {
      const auto* entry = reinterpret_cast<const dirent64*>(entries.data() + at);
      if (const std::optional<ProcessFacts> facts = facts_in(proc.get(), entry->d_name)) {
        visit(*facts, context);
      }
      at += entry->d_reclen;
    }
  }
}

TreeFacts measure_tree(pid_t root, std::uint64_t most_bytes) {
  using ByParent = std::multimap<pid_t, ProcessFacts>;
  ByParent all;
  for_each_process(
      [](const ProcessFacts& process, void* list) {
        static_cast<ByParent*>(list)->emplace(process.parent, process);
      },
      &all);
  std::vector<ProcessFacts> tree{{root}};
  for (std::size_t next = 0; next < tree.size(); ++next) {
    while (auto child = all.extract(tree[next].id)) tree.push_back(child.mapped());
  }
  tree.erase(tree.begin());

  const auto page_bytes = static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
  TreeFacts facts;
  std::uint64_t bytes = 0;
  for (const ProcessFacts& process : tree) {
    facts.tasks += process.threads;
    facts.seconds +=
        static_cast<double>(process.clock_ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
    const auto nanoseconds =
        static_cast<double>(number_after(file_of(process, "schedstat"), " ").value_or(0));
    facts.seconds_kept_waiting = std::max(facts.seconds_kept_waiting, nanoseconds / 1e9);
    bytes += process.resident_pages * page_bytes;
  }
  if (bytes <= most_bytes) return facts;
  // The proportional size divides each page among its users. It is slow to read, so only now.
  bytes = 0;
  for (const ProcessFacts& process : tree) {
    const std::string shares = file_of(process, "smaps_rollup");
    const bool is_unreadable =
        shares.empty() && number_after(file_of(process, "statm"), " ").value_or(0) != 0;
    bytes += is_unreadable ? process.resident_pages * page_bytes
                           : number_after(shares, "\nPss:").value_or(0) * 1024;
  }
  facts.is_over_memory = bytes > most_bytes;
  return facts;
}

std::uint64_t own_peak_bytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<std::uint64_t>(usage.ru_maxrss) * 1024;
}

std::string describe_signal(int signal) {
  const std::map<int, std::string> known{
      {SIGSEGV, "SIGSEGV (a bad memory access)"},
      {SIGABRT, "SIGABRT (a failed assertion or an uncaught exception)"},
      {SIGFPE, "SIGFPE (a division by zero)"},
      {SIGBUS, "SIGBUS (a bad memory access)"},
      {SIGILL, "SIGILL (an illegal instruction)"},
      {SIGTRAP, "SIGTRAP"},
      {SIGKILL, "SIGKILL"},
      {SIGTERM, "SIGTERM"},
      {SIGINT, "SIGINT"},
      {SIGPIPE, "SIGPIPE"},
      {SIGXFSZ, "SIGXFSZ (a file that is too large)"}};
  const auto name = known.find(signal);
  return name != known.end() ? name->second : "signal " + std::to_string(signal);
}

}  // namespace settle::os
