#!/usr/bin/env bash
# Checks the Python source, and tests the built wheel away from the checkout.
#   tests/python.sh PYTHON_WITH_THE_TOOLS
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
python=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cd "$root"
"$python" -m ruff check -q
"$python" -m ruff format -q --check
"$python" -m mypy --cache-dir build/mypy

cd "$scratch"
"$python" -m venv --system-site-packages environment
environment/bin/pip install -q --no-index "$root"/build/wheel/*.whl
cp -r "$root/tests/python" tests
cp "$root/docs/python.md" .
PATH=$scratch/environment/bin:$PATH environment/bin/python -m pytest -q -W error -p no:cacheprovider --doctest-modules --doctest-glob=python.md \
  --pyargs settle tests python.md

# The working tree becomes a repository of its own, so that what is tested is what is here now.
git init -q -b main repository
git -C "$root" ls-files -z --cached --others --exclude-standard | tar -C "$root" -c --null -T - | tar -C repository -x
git -C repository add .
git -C repository -c user.name=test -c user.email=test@localhost commit -qm 'A copy to install'
environment/bin/pip install -q --no-index --no-build-isolation --force-reinstall -C cmake.build-type=None "git+file://$scratch/repository"
environment/bin/python -c 'import settle; assert settle.tilt.count(".##/..#/...") == 72'
echo 'ok: pip installs it from git'
