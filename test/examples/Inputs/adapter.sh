# Usage: adapter.sh TESTS TARGET PROGRAM
set -ex
for name in adapter/events adapter/streams adapter/memory adapter/graphs adapter/pools adapter/devices gpu/native; do
  libspirv-icpx -fsycl -fsycl-targets="$2" -std=c++20 -pthread -I"$1/Inputs" "$1/$name.cpp" -ldl -o "$3"
  timeout 120 "$3"
done
