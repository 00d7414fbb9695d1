#pragma once

#include <cstdint>

namespace settle::os {

/// The bytes that this process can still take: the least of what the machine, its control groups and its address-space
/// limit leave free.
std::uint64_t free_memory();

}  // namespace settle::os
