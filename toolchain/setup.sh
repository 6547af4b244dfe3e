#!/usr/bin/env bash
# Usage: setup.sh SPEC PREFIX
# Makes PREFIX an environment of the conda-forge packages that SPEC lists, unless it already is.
set -euo pipefail
[[ $# == 2 && -f $1 ]] || { echo "Usage: setup.sh SPEC PREFIX" >&2 && exit 2; }
spec=$1 prefix=$(realpath -m "$2")

# An environment holds its own path, so the new one is made in place. Meanwhile the old one waits beside it, in a folder
# that also shows the one in place to be half made.
stamp=$prefix/.complete aside=$prefix.aside
wanted=$(echo "$prefix"; cat "$spec")

put_back() {
  [[ -d $aside ]] || return 0
  [[ -f $stamp ]] || rm -rf "$prefix"
  [[ -e $prefix || ! -d $aside/old ]] || mv "$aside/old" "$prefix"
  rm -rf "$aside"
}

mkdir -p "${prefix%/*}"
exec 9>"$prefix.lock"
flock --nonblock 9 || { echo "== Waiting for another installation into $prefix" && flock 9; }
put_back
[[ -f $stamp && $(<"$stamp") == "$wanted" ]] && exit 0

if [[ -e $prefix && ! -f $stamp ]] && ! rmdir "$prefix" 2>/dev/null; then
  echo "error: $prefix has files that this script did not put there. Move them away, or name another folder." >&2
  exit 1
fi
if ! manager=$(command -v micromamba || command -v mamba || command -v conda); then
  echo "error: the toolchain comes from conda-forge, and none of micromamba, mamba and conda is on PATH." >&2
  echo "Install one (micromamba is a single file: https://mamba.readthedocs.io) and run this again." >&2
  exit 1
fi

echo "== Installing ${spec##*/} into $prefix with ${manager##*/} (up to 3 GB, once)"
trap put_back EXIT
mkdir "$aside"
[[ ! -e $prefix ]] || mv "$prefix" "$aside/old"
"$manager" create --yes --override-channels --channel conda-forge --prefix "$prefix" --file "$spec"
echo "$wanted" >"$stamp"
