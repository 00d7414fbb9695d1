#include "os/process/process_facts.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <map>

#include "os/system_file.hpp"

namespace settle::os {

std::uint64_t resident_bytes_of_group(pid_t group) {
  std::uint64_t pages = 0;
  std::error_code error;
  for (std::filesystem::directory_iterator entry("/proc", error), end; !error && entry != end; entry.increment(error)) {
    const std::optional<std::uint64_t> process = parse_natural(entry->path().filename().string());
    if (!process || getpgid(static_cast<pid_t>(*process)) != group) continue;
    // The second field is the resident size.
    pages += number_after(read_system_file(entry->path() / "statm"), " ").value_or(0);
  }
  return pages * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
}

std::uint64_t own_peak_bytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<std::uint64_t>(usage.ru_maxrss) * 1024;
}

std::string describe_signal(int signal) {
  const std::map<int, std::string> known{{SIGSEGV, "SIGSEGV (a bad memory access)"},
                                         {SIGABRT, "SIGABRT (a failed assertion or an uncaught exception)"},
                                         {SIGFPE, "SIGFPE (a division by zero)"},
                                         {SIGBUS, "SIGBUS (a bad memory access)"},
                                         {SIGILL, "SIGILL (an illegal instruction)"},
                                         {SIGTRAP, "SIGTRAP"},
                                         {SIGKILL, "SIGKILL"},
                                         {SIGTERM, "SIGTERM"},
                                         {SIGINT, "SIGINT"},
                                         {SIGPIPE, "SIGPIPE"}};
  const auto name = known.find(signal);
  return name != known.end() ? name->second : "signal " + std::to_string(signal);
}

}  // namespace settle::os
