// gdb stops on a kernel's line in the work-item that a condition picks, prints its variables, and stops at a finding.
//
// REQUIRES: adapter, nvidia, amd, editing-tools
// RUN: cd %S && %{sycl sm_90 gfx1100} -O0 -g gdb-stops-in-kernels.cpp -o %t
// DEFINE: %{debugged} = --gdb="%{gdb} -nx -batch -ex 'break gdb-stops-in-kernels.cpp:26 -force-condition if id == 37' -ex run -ex 'print id' -ex 'print twice' \
// DEFINE:   -ex 'print data[id]' -ex 'print pair' -ex next -ex 'print data[id]' -ex continue -ex 'print id' -ex continue"
// RUN: not libspirv-run --check --gpu=sm_90 %{debugged} %t 2>&1 | FileCheck %s
// RUN: not libspirv-run --check --gpu=gfx1100 %{debugged} %t 2>&1 | FileCheck %s

#include <sycl/sycl.hpp>

struct Pair {
  int first;
  float second;
};

int main() {
  sycl::queue queue;
  int *data = sycl::malloc_device<int>(64, queue);
  queue.fill(data, 5, 64).wait();
  queue.parallel_for(sycl::nd_range<1>(64, 32), [=](sycl::nd_item<1> item) {
    const int id = int(item.get_global_id(0));
    const int twice = 2 * data[id] + id;
    const Pair pair{id, 0.5F};
    group_barrier(item.get_group());
    data[id] = twice + pair.first;
    if (id == 50)
      data[64] = 1;
  });
  queue.wait();
}

// CHECK:      Breakpoint 1{{.*}}, {{.*}} at gdb-stops-in-kernels.cpp:
// CHECK-NEXT: data[id] = twice + pair.first;
// CHECK-NEXT: = 37
// CHECK-NEXT: = 47
// CHECK-NEXT: = 5
// CHECK-NEXT: = {first = 37, second = 0.5}
// CHECK:      = 84
// CHECK:      outside
// CHECK:      SIGTRAP
// CHECK:      data[64] = 1;
// CHECK-NEXT: = 50
// CHECK:      exited normally
