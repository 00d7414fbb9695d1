// A build tool: writes the manual page and the bash completion from the table of commands.

#include <algorithm>
#include <settle/settle.hpp>

#include "base/format.hpp"
#include "os/files.hpp"
#include "support/command.hpp"

namespace settle::cli {
namespace {

std::string as_roff(std::string_view text) {
  std::string roff = "\\&";
  for (const char symbol : text) {
    if (symbol == '\'') {
      roff += "\\(aq";
    } else if (symbol == '^') {
      roff += "\\(ha";
    } else {
      roff += symbol == '-' ? "\\-" : std::string(1, symbol);
    }
  }
  return roff;
}

std::string manual_page() {
  std::string page = formatted(R"(.TH SETTLE 1 "" "settle {}" "User Commands"
.SH NAME
settle \- {}
.SH SYNOPSIS
.B settle
.I COMMAND
.RI [ OPTIONS ]
.SH DESCRIPTION
In the tilt game a press of L, R, U or D slides every box until something stops it.
A board has one row a line: . is empty, # or a letter is a box, + is a wall and @ is a hole.
.PP
In the drop game blocks fall straight into a well, and full rows go.
A game is the number of blocks and then a name and a column for each, or one list such as Q0,I2,I6 a line.
The shapes of SKKU\-tris blocks 2 and 6 are not known, so a game that plays them needs \-\-piece or \-\-stand\-ins.
.SH COMMANDS
)",
                               version(), kSummary);
  for (const Command& command : all_commands()) {
    page +=
        formatted(".SS settle {} {}\n{}.\n", command.game, command.name, as_roff(command.summary));
    for (const Flag& flag : command.flags) {
      page += formatted(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}.\n", as_roff(flag.name),
                        as_roff(flag.value), as_roff(flag.help));
    }
    page += formatted(".PP\n.EX\n{}\n.EE\n", as_roff(command.example));
  }
  return page + R"(.SH ENVIRONMENT
.TP
.B SETTLE_CPU
Forces the portable, avx2 or avx512 kernels.
.TP
.B SETTLE_PIECES
The real shapes of the stand\-in blocks: a piece file, or pieces with commas between them.
.TP
.B NO_COLOR
Turns colour off.
.SH EXIT STATUS
0 for an answer; 1 if the answer is no; 2 for bad input or usage, or output that could not be written;
3 if a search ran out of memory or time.
)";
}

std::string completion() {
  std::map<std::string_view, std::string> names;
  std::string branches;
  for (const Command& command : all_commands()) {
    names[command.game] += ' ' + std::string(command.name);
    std::string flags = "--help";
    std::string values;
    for (const Flag& flag : command.flags) {
      if (flag.name.starts_with('-')) flags += ' ' + std::string(flag.name);
      std::string choices(flag.name == "--print" ? flag.value : "");
      std::replace(choices.begin(), choices.end(), '|', ' ');
      if (!choices.empty()) {
        values = formatted("[[ $previous == --print ]] && words='{}'; ", choices);
      }
    }
    branches += formatted("    '{}{}{} '*) {}flags='{}' ;;\n", command.game,
                          command.game.empty() ? "" : " ", command.name, values, flags);
  }
  return formatted(R"sh(# bash completion for settle
_settle() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} words='' flags=''
  local typed="${{COMP_WORDS[*]:1:COMP_CWORD-1}} "
  case $typed in
    ' ') words='tilt drop pc fumen{} --help --version' ;;
    'tilt ') words='{}' ;;
    'drop ') words='{}' ;;
    'pc ') words='{}' ;;
    'fumen ') words='{}' ;;
    'cases ' | 'check ' | 'grade ' | 'assignment ' | 'driver ') words='skku-tris stack-height gravity-puzzle' ;;
    *' --pieces ') words='skku tetromino' ;;
{}  esac
  [[ $current == -* && -z $words ]] && words=$flags
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}}
complete -o default -F _settle settle
)sh",
                   names[""], names["tilt"], names["drop"], names["pc"], names["fumen"], branches);
}

}  // namespace
}  // namespace settle::cli

int main(int argc, char** argv) {
  try {
    if (argc != 3) {
      throw settle::InputError("name the files for the manual page and the completion");
    }
    settle::os::write_file(argv[1], settle::cli::manual_page());
    settle::os::write_file(argv[2], settle::cli::completion());
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
