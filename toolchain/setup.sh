#!/usr/bin/env bash
# Usage: setup.sh SPEC.yml PREFIX
# Makes PREFIX the conda environment that SPEC describes, unless it already is.
set -euo pipefail
spec=$1 prefix=$2

# Written last, so that an interrupted, outdated or moved environment is made again.
stamp=$prefix/.complete
wanted=$(echo "$prefix"; cat "$spec")
[[ -f $stamp && $(<"$stamp") == "$wanted" ]] && exit 0

if command -v micromamba >/dev/null; then
  create=(micromamba create --yes)
elif command -v mamba >/dev/null; then
  create=(mamba env create --yes)
elif command -v conda >/dev/null; then
  create=(conda env create --yes)
else
  echo "error: the toolchain comes from conda-forge, and none of micromamba, mamba and conda is on PATH." >&2
  echo "Install one (micromamba is a single file: https://mamba.readthedocs.io) and run this again." >&2
  exit 1
fi

echo "== Installing ${spec##*/} into $prefix with ${create[0]} (about 3 GB, once)"
rm -rf "$prefix"
"${create[@]}" --prefix "$prefix" --file "$spec"
echo "$wanted" >"$stamp"
