#include "support/command.hpp"

namespace settle::cli {

std::vector<Command> all_commands() {
  std::vector<Command> commands{tilt_run(),   tilt_count(),    tilt_starts(), tilt_solve(),
                                tilt_graph(), tilt_generate(), tilt_census(), drop_run(),
                                drop_count(), drop_solve(),    drop_pieces(), drop_infer(),
                                pc_percent(), pc_path(),       pc_minimals(), pc_solve(),
                                pc_cover(),   fumen_decode(),  fumen_encode()};
#ifdef SETTLE_HAS_JUDGE
  commands.insert(commands.end(), {cases(), check(), grade(), assignment(), driver()});
#endif
  for (Command& command : commands) {
    command.flags.push_back({"--json", "", "Print one JSON object a line"});
    command.flags.push_back({"--threads", "N", "Use N threads (default: one for each processor)"});
  }
  return commands;
}

}  // namespace settle::cli
