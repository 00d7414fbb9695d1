// A command runs in a job object, which ends all its processes when its last handle closes, also if
// settle dies.
#include "os/process.hpp"

#include <chrono>
#include <map>

#include "base/format.hpp"
#include "os/folders.hpp"
#include "os/streams.hpp"
#include "os/windows/handle.hpp"

// It needs windows.h first.
#include <psapi.h>

namespace settle::os {
namespace {

/// As CommandLineToArgvW reads it: backslashes are doubled only before a quote.
std::wstring command_line(const std::vector<std::string>& command) {
  std::string line;
  for (const std::string& word : command) {
    if (!line.empty()) line += ' ';
    if (!word.empty() && word.find_first_of(" \t\n\"") == std::string::npos &&
        &word != command.data()) {
      line += word;
      continue;
    }
    line += '"';
    std::size_t backslashes = 0;
    for (const char symbol : word) {
      line.append(symbol == '"' ? backslashes + 1 : 0, '\\') +=
          symbol == '/' && &word == command.data() ? '\\' : symbol;
      backslashes = symbol == '\\' ? backslashes + 1 : 0;
    }
    line.append(backslashes, '\\') += '"';
  }
  return wide(line);
}

HANDLE open_stream(const std::string& path, DWORD access) {
  SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
  HANDLE file = CreateFileW(wide(path).c_str(), access,
                            FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, &inherited,
                            OPEN_ALWAYS, FILE_ATTRIBUTE_TEMPORARY, nullptr);
  if (file == INVALID_HANDLE_VALUE) fail_on(path, "make a file for the command", last_error());
  return file;
}

/// It inherits only its own streams, and not those of commands that start beside it.
PROCESS_INFORMATION start_suspended(const ProcessRequest& request, std::array<HANDLE, 3> streams) {
  SIZE_T bytes = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &bytes);
  std::vector<std::uint64_t> storage(bytes / 8 + 1);
  STARTUPINFOEXW startup{};
  startup.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(storage.data());
  InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &bytes);
  UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                            streams.data(), sizeof streams, nullptr, nullptr);
  startup.StartupInfo.cb = sizeof startup;
  startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
  startup.StartupInfo.hStdInput = streams[0];
  startup.StartupInfo.hStdOutput = streams[1];
  startup.StartupInfo.hStdError = streams[2];
  std::wstring line = command_line(request.command);
  const std::wstring folder = native(request.folder).make_preferred();
  PROCESS_INFORMATION process{};
  const bool has_started =
      CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                     CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP | EXTENDED_STARTUPINFO_PRESENT,
                     nullptr, folder.empty() ? nullptr : folder.c_str(), &startup.StartupInfo,
                     &process) != 0;
  const std::error_code error = last_error();
  DeleteProcThreadAttributeList(startup.lpAttributeList);
  if (has_started) return process;
  // A missing file is left as the machine's fault, since a virus scanner may have taken it.
  const Fault fault = error.value() == ERROR_BAD_EXE_FORMAT ? Fault::kCannotStart : Fault::kOther;
  throw InputError(
      "cannot start " + quote(request.command[0]) + ": " + error.message(),
      "name a compiled program by its path, or put its interpreter first; no shell is used", {},
      {fault});
}

struct Usage {
  double seconds = 0;
  std::uint64_t bytes = 0;
};

Usage usage_of(HANDLE job, const PROCESS_INFORMATION& leader) {
  const auto ticks_in = [](FILETIME time) {
    return static_cast<LONGLONG>(time.dwHighDateTime) << 32 | time.dwLowDateTime;
  };
  const auto memory_of = [](HANDLE process) {
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(process, &counters, sizeof counters);
    return counters;
  };
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION totals{};
  QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &totals, sizeof totals,
                            nullptr);
  std::array<FILETIME, 4> times{};
  // Wine keeps no totals for a job, and answers only for a thread.
  GetThreadTimes(leader.hThread, times.data(), &times[1], &times[2], &times[3]);
  const LONGLONG ticks = std::max(totals.TotalUserTime.QuadPart + totals.TotalKernelTime.QuadPart,
                                  ticks_in(times[2]) + ticks_in(times[3]));

  // Two counts, and then the numbers of the processes.
  std::array<ULONG_PTR, 256> list{};
  QueryInformationJobObject(job, JobObjectBasicProcessIdList, list.data(), sizeof list, nullptr);
  std::uint64_t bytes = 0;
  for (std::size_t index = 1; index < list.size() && list[index] != 0; ++index) {
    bytes += memory_of(Handle(OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, FALSE,
                                          static_cast<DWORD>(list[index])))
                           .get())
                 .WorkingSetSize;
  }
  return {static_cast<double>(ticks) / 1e7,
          std::max<std::uint64_t>(bytes, memory_of(leader.hProcess).PeakWorkingSetSize)};
}

ProcessResult result_of(DWORD status) {
  const std::map<DWORD, const char*> crashes{
      {0xC0000005, "a bad memory access"},
      {0xC0000094, "a division by zero"},
      {0xC00000FD, "a stack overflow"},
      {0xC000001D, "an illegal instruction"},
      {0xC0000409, "a failed check or an uncaught exception"}};
  if (status == 0) return {};
  return {Ending::kFailure, crashes.contains(status) ? formatted("killed by {}", crashes.at(status))
                                                     : formatted("exit status {}", status)};
}

/// Windows does not say how long a process has waited for a processor, so time on the clock alone
/// would fail a right program on a loaded machine. But it gives a thread a turn after about four
/// seconds of waiting. A command that has used no processor time for longer than that is therefore
/// asleep or stuck, however loaded the machine is.
class SleepDetector {
 public:
  explicit SleepDetector(double wall_seconds)
      : longest_sleep_(std::max(wall_seconds, kLongestWaitForATurn)) {}

  bool is_over_time(double processor_seconds) {
    const double now =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - begun_).count();
    if (processor_seconds > processor_seconds_) last_progress_ = now;
    processor_seconds_ = processor_seconds;
    // The second test ends a command that wakes now and then.
    return now - last_progress_ > longest_sleep_ || now > kMostSleeps * longest_sleep_;
  }

 private:
  static constexpr double kLongestWaitForATurn = 5;
  static constexpr double kMostSleeps = 20;

  std::chrono::steady_clock::time_point begun_ = std::chrono::steady_clock::now();
  double longest_sleep_;
  double processor_seconds_ = 0;
  double last_progress_ = 0;
};

ProcessResult watch(const ProcessRequest& request, HANDLE job, const PROCESS_INFORMATION& leader,
                    std::array<HANDLE, 3> streams) {
  constexpr std::size_t kMostKept = std::size_t{64} << 20;
  SleepDetector sleep(wall_seconds_for(request.seconds));
  while (true) {
    const bool has_ended = WaitForSingleObject(leader.hProcess, 20) != WAIT_TIMEOUT;
    const Usage usage = usage_of(job, leader);
    if (request.cancel != nullptr && request.cancel->load()) return {Ending::kCancelled};
    if (size_of(streams[1]) > request.output_bytes.value_or(kMostKept) ||
        size_of(streams[2]) > kMostKept) {
      return {Ending::kOverOutput};
    }
    if (usage.bytes > request.resident_bytes) return {Ending::kOverMemory};
    if (usage.seconds > request.seconds) return {Ending::kOverTime};
    if (DWORD status = 0; has_ended && GetExitCodeProcess(leader.hProcess, &status) != 0) {
      return result_of(status);
    }
    if (sleep.is_over_time(usage.seconds)) return {Ending::kOverWallTime};
  }
}

}  // namespace

ProcessResult run_process(const ProcessRequest& request) {
  if (request.sandbox) throw InputError(sandbox_fault());
  constexpr std::size_t kErrorBytes = 2000;
  const ScratchFolder files;
  files.write("input", request.input);
  const Handle input(open_stream(files.path("input"), GENERIC_READ));
  const Handle output(open_stream(files.path("output"), GENERIC_WRITE));
  const Handle errors(open_stream(files.path("errors"), GENERIC_WRITE));
  const Handle job(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
  // Inherited, so that a crash opens no window.
  SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);

  const std::array streams{input.get(), output.get(), errors.get()};
  const PROCESS_INFORMATION started = start_suspended(request, streams);
  const Handle leader(started.hProcess);
  const Handle thread(started.hThread);
  if (AssignProcessToJobObject(job.get(), leader.get()) == 0) {
    const std::error_code error = last_error();
    TerminateProcess(leader.get(), 1);
    fail_on(request.command[0], "put the program under limits", error);
  }
  ResumeThread(thread.get());
  ProcessResult result = watch(request, job.get(), started, streams);
  TerminateJobObject(job.get(), 1);
  WaitForSingleObject(leader.get(), 5000);

  result.output = files.read("output", request.output_bytes.value_or(0));
  const std::string said = files.read("errors", std::size_t{64} << 20);
  result.first_errors = said.substr(0, kErrorBytes);
  result.errors = said.substr(said.size() - std::min(said.size(), kErrorBytes));
  return result;
}

std::optional<std::string> find_program(const std::string& name) {
  // Only the path is searched, since by default Windows would look in the current folder first.
  const std::wstring path = wide(environment("PATH"));
  std::wstring found(32768, 0);
  found.resize(SearchPathW(path.c_str(), wide(name).c_str(), L".exe",
                           static_cast<DWORD>(found.size()), found.data(), nullptr));
  return found.empty() ? std::nullopt : std::optional(narrow(found));
}

std::string sandbox_fault() { return "Windows has none"; }

Confinement best_confinement(const Sandbox& /*sandbox*/) { throw InputError(sandbox_fault()); }

}  // namespace settle::os
