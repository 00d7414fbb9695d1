#!/usr/bin/env bash
# The stated limits, at full size. Memory is held down with `ulimit -v`, which is stricter than resident size.
#   tests/limits.sh PROGRAM
set -uo pipefail
settle=$1
failed=0

# expect NAME MEGABYTES EXPECTED ARGUMENT...: EXPECTED is a pattern for the exit status, a colon and the last output.
expect() {
  local name=$1 megabytes=$2 expected=$3 output found
  shift 3
  output=$(ulimit -v $((megabytes * 1024)) && timeout 300 "$settle" "$@" 2>&1 | tail -c 400)
  found="$?:$output"
  # shellcheck disable=SC2053
  if [[ $found == $expected ]]; then echo "ok: $name"; else echo "FAILED: $name: $found" && failed=1; fi
}

repeat() { yes "$2" | head -n "$1"; }
joined() { repeat "$@" | tr -d '\n'; }
board() { repeat "$1" "$(joined $(($1 / 4)) "$2")"; }

expect 'a 180 MB game line' 64 0:24000000 drop run --print lines < <(joined 12000000 Q0,Q2,Q4,Q6,Q8,)
expect 'a count of 10,000 x 10,000' 64 0:1 tilt count < <(board 10000 '.#..')
expect 'a run of 20,000 x 20,000' 2048 0:1000050000000 tilt run --moves LUR --print load < <(board 20000 '.#.+')
expect 'a well 64 wide and 10 million tall' 512 0:10000000 drop run --size 10000000x64 --print height \
  < <(echo 5000000 && repeat 5000000 '5 62')
# Each of these would take hours if a clear walked the whole stack.
expect 'a tall stack cleared from its foot' 512 0:0 drop run < <(joined 1000000 Q0,Q2,Q4,Q6,; joined 1000000 Q8,)
expect 'clears on top of a deep shaft' 512 0:1000000 drop run --piece A=########## \
  < <(joined 1000000 I0,; joined 1000000 A0,)

expect 'a tall well as JSON' 64 '0:*"height":2,"lines":0}' drop run --size 5000000x64 --json <<<'1 5 0'
expect 'a long trace as JSON' 128 '0:*"height":0,"lines":80000}' drop run --trace --json --size 20x10 < <(joined 40000 Q0,Q2,Q4,Q6,Q8,)

expect 'an endless row' 64 '2:*past the limit*' tilt count < <(yes '#' | tr -d '\n')
expect 'endless rows' 64 '2:*past the limit*' tilt count < <(yes '#.')
expect 'an endless word' 64 '2:*too long*' drop run </dev/zero
expect 'a size line that lies' 64 '2:*size line says*' tilt count < <(printf '30000 30000\n#.\n')
expect 'a board that does not fit in memory' 64 '3:*out of memory*' tilt run --moves L < <(board 20000 '.#.+')
expect 'a search that does not fit in memory' 128 '3:*out of memory*' drop count --queue LJLJQIQIIQLJLJQIQIIQLJLJQIQIIQ

# within NAME EXPECTED ARGUMENT...: under --max-memory 32M, the peak is at most 1.25 times that and 8 MB for the program.
within() {
  local name=$1 expected=$2 peak
  shift 2
  peak=$(mktemp)
  command time -o "$peak" -f '%x %M' "$settle" "$@" --max-memory 32M >/dev/null 2>&1
  read -r status kilobytes < <(tail -n 1 "$peak")
  rm "$peak"
  if ((status == expected && kilobytes <= 48 * 1024)); then echo "ok: $name"; else echo "FAILED: $name: $status, $kilobytes KB" && failed=1; fi
}

within 'a huge exact count' 3 tilt count --exact < <(repeat 14000 "$(joined 7000 '#')$(joined 7000 .)")
within 'a board past the budget' 3 tilt run --moves L < <(board 20000 '.#.+')
within 'a tall stack' 3 drop run < <(joined 9000000 Q0,)
within 'a long queue in a wide well' 3 drop solve --size 20x64 --queue - < <(joined 126016 Q)
exit $failed
