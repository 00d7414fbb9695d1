// The flags that several drop commands share.
#pragma once

#include "support/flags.hpp"

namespace settle::cli {

inline constexpr Option kQueue{
    .name = "queue",
    .kind = Option::Kind::kInput,
    .placeholder = "QUEUE",
    .help = "The pieces in order, as in I,Q,L or IQL; @FILE or - reads them",
    .is_required = true};

inline constexpr Option kStartStack{.name = "start",
                                    .kind = Option::Kind::kInput,
                                    .placeholder = "BOARD",
                                    .help = "A file with the stack to start from (default: empty)"};

inline constexpr Option kTargetStack{.name = "target",
                                     .kind = Option::Kind::kInput,
                                     .placeholder = "BOARD",
                                     .help = "A file with the stack to end on (default: empty)"};

/// What every command that drops blocks takes: the pieces, the well, the start and the limits.
std::vector<Option> playing_flags();

/// The empty stack if the flag is absent.
drop::Stack stack_of(const Arguments& arguments, const Option& flag, Console& console);
drop::Problem problem_of(const Arguments& arguments, Console& console);

}  // namespace settle::cli
