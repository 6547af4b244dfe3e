// A kernel sees what the host has copied to a global with device_image_scope, whichever device image it is in.
//
// REQUIRES: adapter, nvidia, amd, stand-in
// RUN: %{sycl sm_90 gfx90a} %s -o %t
// RUN: libspirv-run --gpu=sm_90 %t | FileCheck %s
// RUN: libspirv-run --gpu=gfx90a %t | FileCheck %s
// CHECK: 42 42 42
//
// A real GPU's adapter takes no IR, so the machine code must be the first that the runtime knows.
// RUN: %{on sm_90} %t | FileCheck %s
// RUN: %{on gfx90a} %t | FileCheck %s

#include <sycl/sycl.hpp>

#include <iostream>

namespace ext = sycl::ext::oneapi::experimental;
using Global = ext::device_global<int, decltype(ext::properties(ext::device_image_scope))>;

Global setting, unused;

namespace {
Global hidden;
} // namespace

int main() {
  sycl::queue queue{sycl::property::queue::in_order()};
  auto *wide = sycl::malloc_shared<double>(1, queue);
  int *seen = sycl::malloc_shared<int>(3, queue);
  const int given = 42;
  // This needs doubles, and so has an image of its own.
  queue.single_task([=] { *wide = 1; });
  for (Global *global : {&setting, &hidden, &unused})
    queue.copy(&given, *global);
  queue.single_task([=] { seen[0] = setting, seen[1] = hidden; });
  queue.copy(unused, &seen[2]);
  queue.wait_and_throw();
  std::cout << seen[0] << ' ' << seen[1] << ' ' << seen[2] << '\n';
}
