#!/usr/bin/env bash
# Usage: setup.sh SPEC PREFIX
# Makes PREFIX an environment of the conda-forge packages that SPEC lists, unless it already is.
set -euo pipefail
spec=$1 prefix=$2

# Written last, so that an interrupted, outdated or moved environment is made again.
stamp=$prefix/.complete
wanted=$(echo "$prefix"; cat "$spec")
[[ -f $stamp && $(<"$stamp") == "$wanted" ]] && exit 0

if ! manager=$(command -v micromamba || command -v mamba || command -v conda); then
  echo "error: the toolchain comes from conda-forge, and none of micromamba, mamba and conda is on PATH." >&2
  echo "Install one (micromamba is a single file: https://mamba.readthedocs.io) and run this again." >&2
  exit 1
fi

echo "== Installing ${spec##*/} into $prefix with ${manager##*/} (about 3 GB, once)"
rm -rf "$prefix"
"$manager" create --yes --override-channels --channel conda-forge --prefix "$prefix" --file "$spec"
echo "$wanted" >"$stamp"
