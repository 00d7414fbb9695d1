#include "bits/cpu.hpp"
#include "settle/settle.hpp"

namespace settle {

std::string_view version() { return SETTLE_VERSION; }

std::string_view cpu_kernels() { return bits::name_of(bits::chosen_cpu()); }

}  // namespace settle
