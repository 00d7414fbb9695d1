// Confinement by bubblewrap, which gives a program namespaces and a file tree of its own.
#pragma once

#include <string_view>

#include "os/linux/supervisor.hpp"
#include "os/process.hpp"

namespace settle::os {

/// Makes the launch start the request's command inside bubblewrap, which reports on the launch's
/// extra descriptor.
void confine_with_bubblewrap(Launch& launch, const ProcessRequest& request, const Sandbox& sandbox);

/// Whether bubblewrap's report shows that it got as far as running the command. The command cannot
/// write to the report, so it cannot forge that.
bool bubblewrap_ran_command(std::string_view report);

}  // namespace settle::os
