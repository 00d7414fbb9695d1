#!/usr/bin/env bash
# Unpacks each release file elsewhere, and plays both games with it.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
files=$root/build/release
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export WINEPREFIX=$root/build/windows/wine WINEDEBUG=-all

# play NAME COMMAND...
play() {
  [[ $("${@:2}" tilt count '.##/..#/...') == 72 && $(echo Q0,I2,Q0 | "${@:2}" drop run) == 4 ]]
  echo "ok: $1"
}

(cd "$files" && sha256sum --check --quiet SHA256SUMS)
tar -xzf "$files"/*-linux-*.tar.gz
test -s settle-*/licences/libgmp-dev.txt
# With no other file on the machine, it cannot depend on a distribution's libraries.
play 'the Linux archive' bwrap --ro-bind "$PWD"/settle-*/settle /settle /settle
dpkg-deb --extract "$files"/*.deb deb
play 'the .deb' deb/usr/bin/settle
unzip -q "$files"/*.zip -d zip
play 'the Windows zip' setarch -R wine zip/*/settle.exe
wineserver -k || true

python3 -m venv environment
environment/bin/pip install -q --no-index "$files"/*.whl
play "the wheel's command" environment/bin/settle
environment/bin/python -c 'import settle; assert (settle.tilt.count(".##/..#/..."), settle.drop.count("QQQQQ")) == (72, 120)'
echo 'ok: the wheel'

cp "$files"/*.html index.html
cd "$root/web"
PAGE_FILE=$scratch/index.html node --test --test-name-pattern="published answers|assignment's example" test/{tilt,drop}.test.js >/dev/null
echo 'ok: the page'
