// What must hold for any bytes given to each reader: it refuses them with an InputError, or what it
// read prints as text that reads back the same. A broken property throws std::logic_error.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace settle::fuzz {

using Property = void (*)(std::string_view bytes);

/// Each property under the name of its reader, which is also that of its folder of saved inputs.
const std::map<std::string, Property>& properties();

}  // namespace settle::fuzz
