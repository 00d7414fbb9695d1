#include "os/machine.hpp"

#include "support/examples.hpp"

namespace settle::os {
namespace {

TEST(ProcessorQuota, IsTheTightestOfTheGroupsAbove) {
  const Shell shell;
  EXPECT_EQ(processor_quota(shell.path("")), SIZE_MAX);
  shell.run(
      R"(mkdir -p proc/self sys/fs/cgroup/a/b; echo 0::/a/b >proc/self/cgroup; cd sys/fs/cgroup
    echo 'max 100000' >a/b/cpu.max; echo '250000 100000' >a/cpu.max; echo '800000 100000' >cpu.max)");
  EXPECT_EQ(processor_quota(shell.path("")), 3U);
  shell.run(R"(echo 4:cpu,cpuacct:/ >proc/self/cgroup; mkdir sys/fs/cgroup/cpu; cd sys/fs/cgroup/cpu
    echo 50000 >cpu.cfs_quota_us; echo 100000 >cpu.cfs_period_us)");
  EXPECT_EQ(processor_quota(shell.path("")), 1U);
}

}  // namespace
}  // namespace settle::os
