#!/usr/bin/env bash
# Builds the program for 64-bit ARM, without the judge, and checks under emulation that it prints the same bytes as
# build/settle.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=scripts/common.sh
source "$root/scripts/common.sh"

build build/arm settle_program -DCMAKE_TOOLCHAIN_FILE="$root/cmake/aarch64.cmake" -DSETTLE_INSTALL=OFF \
  -DSETTLE_BUILD_JUDGE=OFF -DSETTLE_BOOST_INTEGERS=ON -DSETTLE_WERROR=ON -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS=-O1

same() {
  local native emulated
  native=$("$root/build/settle" "$@" 2>&1)
  emulated=$(qemu-aarch64 -L /usr/aarch64-linux-gnu "$root/build/arm/settle" "$@" 2>&1)
  [[ $native == "$emulated" ]] || { echo "FAILED: $*" && exit 1; }
  echo "ok: $*"
}

cd "$root/examples"
same drop run skku-tris.txt
same drop run heights.txt
same drop count --queue SZJTLTITTIIQIII
same drop solve --queue SZJTLTITTIIQIII
same tilt run rocks.txt --moves '(ULDR)^1000000000000000000000'
same tilt count staircase.txt --exact
same tilt count walls.txt --by-presses
same tilt starts staircase.txt --sample 3
same tilt solve puzzle.txt --sink G
same tilt generate --size 5x5 --walls 4 --boxes G=2,B=3 --sink G --min-presses 25
