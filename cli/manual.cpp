// A build tool: writes the manual page and the bash completion from the table of commands.

#include <algorithm>
#include <settle/settle.hpp>

#include "base/format.hpp"
#include "os/files.hpp"
#include "support/command.hpp"

namespace settle::cli {
namespace {

/// Escapes what roff would read as a request or would typeset, so that examples can be pasted.
std::string as_roff(std::string_view text) {
  std::string roff = "\\&";
  for (const char symbol : text) {
    if (symbol == '\'') {
      roff += "\\(aq";
    } else if (symbol == '^') {
      roff += "\\(ha";
    } else if (symbol == '-') {
      roff += "\\-";
    } else {
      roff += symbol;
    }
  }
  return roff;
}

std::string roff_item(std::string_view flag, std::string_view value, std::string_view help) {
  return formatted(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}.\n", as_roff(flag), as_roff(value),
                   as_roff(help));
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
    page += formatted(".SS settle {}\n{}.\n", command.full_name(), as_roff(command.summary));
    for (const Option& flag : command.flags()) {
      page += roff_item(spelling_of(flag), placeholder_of(flag), flag.help);
      if (flag.kind == Option::Kind::kToggle) {
        page += roff_item(spelling_when_off(flag), "", flag.help_when_off);
      }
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

std::string spaced(const Choices& choices) {
  std::string words;
  for (const std::string_view choice : choices) words += formatted("{} ", choice);
  return words;
}

/// The branch of the completion's `case` that offers one command's flags and their choices.
std::string completion_of(const Command& command) {
  const std::string name = command.full_name();
  std::string branch = formatted("    '{} '*)\n", name);
  std::string flags = "--help";
  for (const Option& flag : command.flags()) {
    if (!is_positional(flag)) flags += ' ' + spelling_of(flag);
    if (flag.kind == Option::Kind::kToggle) flags += ' ' + spelling_when_off(flag);
    if (flag.choices == nullptr) continue;
    // A positional argument with choices comes first, straight after the command's name.
    const std::string word_before = is_positional(flag) ? name : spelling_of(flag);
    branch += formatted("      [[ $previous == {} ]] && words='{}'\n", word_before,
                        spaced(flag.choices()));
  }
  return branch + formatted("      flags='{}' ;;\n", flags);
}

std::string completion() {
  // What may follow each game's name, and under "" what may follow the program's.
  std::map<std::string_view, Choices> names{{"", {"--help", "--version"}}};
  std::string command_branches;
  for (const Command& command : all_commands()) {
    if (!names.contains(command.game)) names[""].push_back(command.game);
    names[command.game].push_back(command.name);
    command_branches += completion_of(command);
  }
  std::string name_branches;
  for (const auto& [game, choices] : names) {
    name_branches += formatted("    '{} ') words='{}' ;;\n", game, spaced(choices));
  }
  return formatted(R"sh(# bash completion for settle
_settle() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} words='' flags=''
  local typed="${{COMP_WORDS[*]:1:COMP_CWORD-1}} "
  case $typed in
{}{}  esac
  [[ $current == -* && -z $words ]] && words=$flags
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}}
complete -o default -F _settle settle
)sh",
                   name_branches, command_branches);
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
