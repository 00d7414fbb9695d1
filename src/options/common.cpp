// The options that all three games share.
#include <array>

#include "settle/options.hpp"

namespace settle {

constexpr OptionOf<Budget> kMaxMemoryOption{
    {.name = "max-memory",
     .kind = Option::Kind::kText,
     .placeholder = "SIZE",
     .help = "Stop at this much, as in 512M (default: 3/4 of what is free)"},
    [](const OptionValue& value, Budget& budget) { budget.max_memory = value.as_bytes(); }};

constexpr OptionOf<Budget> kTimeoutOption{
    {.name = "timeout",
     .kind = Option::Kind::kNumber,
     .placeholder = "SECONDS",
     .help = "Stop after this long"},
    [](const OptionValue& value, Budget& budget) { budget.timeout_seconds = value.as_seconds(); }};

constexpr OptionOf<Budget> kThreadsOption{
    {.name = "threads",
     .kind = Option::Kind::kNumber,
     .placeholder = "N",
     .help = "Use N threads (default: one for each processor)"},
    [](const OptionValue& value, Budget& budget) {
      constexpr std::uint64_t kMostAskedFor = 1'000'000;
      budget.threads = static_cast<std::size_t>(value.as_number(1, kMostAskedFor));
    }};

OptionTable<Budget> budget_options() {
  static constexpr std::array kTable{kMaxMemoryOption, kTimeoutOption, kThreadsOption};
  return kTable;
}

constexpr OptionOf<CountOptions> kExactOption{{.name = "exact", .help = "Print the whole count"},
                                              [](const OptionValue& value, CountOptions& options) {
                                                if (value.is_on()) options.modulus.reset();
                                              }};

constexpr OptionOf<CountOptions> kModulusOption{
    {.name = "mod",
     .kind = Option::Kind::kNumber,
     .placeholder = "M",
     .help = "Print the count modulo M"},
    [](const OptionValue& value, CountOptions& options) {
      options.modulus = value.as_number(1, INT64_MAX);
    }};

constexpr OptionOf<std::uint64_t> kSeedOption{
    {.name = "seed",
     .kind = Option::Kind::kNumber,
     .placeholder = "S",
     .help = "Seed the random choices (default: 1)"},
    [](const OptionValue& value, std::uint64_t& seed) { seed = value.as_number(); }};

}  // namespace settle
