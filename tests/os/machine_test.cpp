// Tests of the limits that control groups set, on mock files, and of the page allocator.
#include "os/machine.hpp"

#include <cstdint>

#include "os/pages.hpp"
#include "support/examples.hpp"

namespace settle::os {
namespace {

TEST(ProcessorQuota, IsTheTightestOfTheGroupsAbove) {
  const Shell shell;
  EXPECT_EQ(processor_quota(shell.path("")), SIZE_MAX);

  // Version 2 of control groups.
  shell.run(
      R"(mkdir -p proc/self sys/fs/cgroup/a/b; echo 0::/a/b >proc/self/cgroup; cd sys/fs/cgroup
    echo 'max 100000' >a/b/cpu.max; echo '250000 100000' >a/cpu.max; echo '800000 100000' >cpu.max)");
  EXPECT_EQ(processor_quota(shell.path("")), 3U);

  // Version 1.
  shell.run(R"(echo 4:cpu,cpuacct:/ >proc/self/cgroup; mkdir sys/fs/cgroup/cpu; cd sys/fs/cgroup/cpu
    echo 50000 >cpu.cfs_quota_us; echo 100000 >cpu.cfs_period_us)");
  EXPECT_EQ(processor_quota(shell.path("")), 1U);
}

TEST(PageVectors, AreAlignedAndKeepTheirValuesAsTheyGrow) {
  constexpr std::size_t kPastAHugePage = (2 << 20) + 1;
  PageVector<char> bytes(100, 'a');
  EXPECT_EQ(reinterpret_cast<std::uintptr_t>(bytes.data()) % 64, 0U);

  bytes.resize(kPastAHugePage, 'b');
  EXPECT_EQ(reinterpret_cast<std::uintptr_t>(bytes.data()) % (2 << 20), 0U);
  EXPECT_EQ(bytes[99], 'a');
  EXPECT_EQ(bytes.back(), 'b');
}

}  // namespace
}  // namespace settle::os
