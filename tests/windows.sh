#!/usr/bin/env bash
# Runs build/windows/settle.exe under Wine, beside build/settle.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
# Unlike Windows, Wine would start its debugger even for a program in a job that forbids it.
export WINEPREFIX=$root/build/windows/wine WINEDEBUG=-all WINEDLLOVERRIDES=winedbg.exe=d LC_ALL=C.UTF-8
scratch=$(mktemp -d)
trap 'wineserver -k || true; rm -rf "$scratch"' EXIT
mkdir -p "$WINEPREFIX" "$scratch/내 과제"
cd "$scratch"
wineserver -p
wineboot >/dev/null 2>&1
settle() { wine "$root/build/windows/settle.exe" "$@"; }

# expect NAME PATTERN COMMAND...: the pattern is for the status, a colon and all that is printed.
expect() {
  local found status=0
  found=$("${@:3}" 2>&1) || status=$?
  # shellcheck disable=SC2053
  [[ $status:$found == $2 ]] || { echo "FAILED: $1: $status:$found" && exit 1; }
  echo "ok: $1"
}

same() {
  [[ $(settle "$@" 2>&1) == "$("$root/build/settle" "$@" 2>&1)" ]] || { echo "FAILED: $*" && exit 1; }
  echo "ok: $*"
}

cp "$root"/examples/*.txt .
for cpu in portable ''; do
  export SETTLE_CPU=$cpu
  same drop run skku-tris.txt
  same drop count --queue SZJTLTITTIIQIII
  same tilt run rocks.txt --moves '(ULDR)^1000000000000000000000'
  same tilt count walls.txt --by-presses
  same tilt generate --size 5x5 --walls 4 --boxes G=2,B=3 --sink G --min-presses 25
done
same tilt count staircase.txt --exact
same tilt census --size 4x4 --walls 0-2 --boxes G=1,B=0-2 --sink G
same pc minimals '####....##/####...###/####..####/####...###' --patterns '*p4' --json

printf '#.\r\n##\r\n' >'내 과제/판 1.txt'
expect 'a Korean path and CRLF' 0:4 settle tilt count '내 과제\판 1.txt'
expect 'a missing file' '2:없다: error*' settle tilt count 없다
expect 'writing a file' '0:*' settle drop pieces --svg '내 과제\그림.svg'
grep -q '<svg' '내 과제/그림.svg'
expect 'an input as the output' '2:*would replace*' settle tilt run '내 과제\판 1.txt' --moves R --svg '내 과제/판 1.TXT'
expect 'a bad output' '2:*cannot write*' settle drop pieces --svg 없다/그림.svg
expect 'a time limit' '3:*out of time*' settle drop count --queue LJLJQIQIIQLJLJQIQIIQLJLJQIQIIQLJLJQIQIIQ --timeout 0.3

cat >program.c <<'END'
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>
int main(int count, char** words) {
  if (count > 2) return !freopen(words[1], "r", stdin) || !freopen(words[2], "w", stdout) || putchar(getchar()) < 0;
  const char* mode = count > 1 ? words[1] : "";
  if (!strcmp(mode, "spin")) for (;;);
  if (!strcmp(mode, "sleep")) Sleep(600000);
  // As on a loaded machine, it gets a small share of a processor for longer than the limit on the clock.
  for (int turn = 0; !strcmp(mode, "starved") && turn < 6; ++turn, Sleep(1000))
    for (DWORD begun = GetTickCount(); GetTickCount() - begun < 40;);
  if (!strcmp(mode, "crash")) *(volatile int*)0 = 1;
  if (!strcmp(mode, "hog")) memset(malloc(400 << 20), 1, 400 << 20), Sleep(60000);
  if (!strcmp(mode, "child")) Sleep(1500), fclose(fopen(getenv("MARK"), "w"));
  if (!strcmp(mode, "leave")) WinExec("program.exe child", 0);
  if (!strcmp(mode, "a \"b\\")) putchar('\n');
  puts("1");
}
END
x86_64-w64-mingw32-gcc-posix program.c -o program.exe
mkdir one
printf '1\n#\n' >one/a.in
check() { settle check gravity-puzzle --cases one --no-shrink "$@"; }
expect AC '0:AC*' check -- ./program.exe
expect 'file names' '0:AC*' check -- program.exe '{input}' '{output}'
expect 'quoted arguments' '1:WA*' check -- program.exe $'a "b\\'
expect TLE '1:TLE*' check --time-limit 0.5 -- program.exe spin
expect 'a sleeper' '1:TLE*' check --time-limit 0.5 -- program.exe sleep
expect 'a loaded machine' '0:AC*' check --time-limit 1 -- program.exe starved
expect RE '1:*RE*bad memory access*' check -- program.exe crash
expect MLE '1:MLE*' check --time-limit 20 -- program.exe hog
MARK=$(winepath -w survivor) expect 'a child is ended' '0:AC*' check -- program.exe leave
sleep 3
test ! -e survivor

# Wine has no compiler, so a stand-in takes its place. It delivers the program above, or one that passes settle's proof
# of the toolchain.
cat >gcc.c <<'END'
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>
int main(void) { return !CopyFileA(getenv(fopen("known.c", "r") ? "KNOWN" : "PROGRAM"), "settle-program.exe", FALSE); }
END
mkdir tools
x86_64-w64-mingw32-gcc-posix gcc.c -o tools/gcc.exe
echo 'int puts(const char*); int main(void) { puts("42"); }' | x86_64-w64-mingw32-gcc-posix -x c - -o known.exe
# The python that comes with Windows only says where to get one.
echo 'int main(void) { return 9009; }' | x86_64-w64-mingw32-gcc-posix -x c - -o tools/python.exe
touch '내 과제/김 민수.c'
export KNOWN PROGRAM WINEPATH
KNOWN=$(winepath -w known.exe) PROGRAM=$(winepath -w program.exe) WINEPATH=$(winepath -w tools)
echo 'print(1)' >right.py
expect 'a stub for python' '2:*python.exe does not work*' check right.py
expect 'a source, with no sandbox to be had' '0:*all your rights*AC*' check '내 과제/김 민수.c'
expect 'no sandbox' '2:*--no-sandbox*' settle grade gravity-puzzle '내 과제' --cases one --out 점수
expect grade '0:*100  AC  김 민수*' settle grade gravity-puzzle '내 과제' --cases one --out 점수 --no-sandbox
test -s '점수/feedback/김 민수.txt'
expect assignment '0:*wrote*' settle assignment skku-tris '새 숙제' --fresh

# Without exec, some shells stay as the parent, die of Ctrl-C themselves, and hide settle's status. dash is one.
in_terminal() { SHELL=/bin/sh TERM=xterm NO_COLOR='' script -qefc "exec wine '$root/build/windows/settle.exe' $1" screen.txt; }
expect 'colour on a console' $'0:*\e[*m*' in_terminal 'drop pieces'
once_shown() { timeout 60 sh -c "until grep -q '$1' screen.txt; do sleep 0.1; done"; }
press_ctrl_c() { once_shown 'a second' && printf '\3' && once_shown 'Script done'; }
interrupted() { press_ctrl_c | in_terminal 'tilt generate --size 5x5 --walls 2 --boxes G=1 --sink G --min-presses 999 --timeout 60'; }
expect Ctrl-C '3:*cancelled*' interrupted
