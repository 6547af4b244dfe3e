// Suppressions, the filter by kernel, the summary and the JSON.
//
// REQUIRES: adapter, nvidia
// RUN: rm -rf %t && mkdir %t && cd %S && %{sycl sm_90} -O2 -g suppressions-and-json.cpp -o %t/a.out && cd %t
// RUN: not libspirv-run --check --json=all.json ./a.out 2>&1 | FileCheck %s && FileCheck %s --check-prefix=JSON < all.json
// RUN: %{python} -c "import json; assert len(json.load(open('all.json'))['findings']) == 2"
// RUN: not libspirv-run --check --kernel 'main::lambda*' ./a.out 2>&1 | tail -1 | grep '1 finding (1 outside), and 1 suppressed'
//
// By the kernel and by the line, in a file as Windows saves it; and with the wrong kind, or the wrong line.
// RUN: %{python} -c "open('my list', 'w', encoding='utf-8-sig', newline='\r\n').write('race: Named<*>\n\n # Why.\n* : suppressions-and-json.cpp:?9\n')"
// RUN: libspirv-run --check "--suppressions=my list" ./a.out 2>&1 | grep -x 'libspirv-run: 0 findings, and 2 suppressed'
// RUN: echo 'outside: Named*' > other && echo 'race: suppressions-and-json.cpp:1' >> other && echo 'race: ports.cpp' >> other
// RUN: not libspirv-run --check --suppressions=other ./a.out 2>&1 | FileCheck %s
//
// RUN: echo 'rcae: x' >> other && not libspirv-run --suppressions=other ./a.out 2>&1 | grep "error: other:4: there is no kind 'rcae'"
// RUN: echo Named > other && not libspirv-run --suppressions=other ./a.out 2>&1 | grep 'error: other:1: expected KIND: PATTERN'
// RUN: not libspirv-run --suppressions=absent ./a.out 2>&1 | grep 'cannot read "absent"'
// RUN: not libspirv-run --suppressions=/dev/zero ./a.out 2>&1 | grep 'more than 100000 bytes'

#include <sycl/sycl.hpp>

template <typename T> class Named;

int main() {
  sycl::queue queue{sycl::property::queue::in_order()};
  int *data = sycl::malloc_device<int>(1100, queue);
  // DPC++ rounds these ranges up, and so wraps the kernels' names.
  queue.parallel_for<Named<sycl::half>>(1100, [=](sycl::id<1> id) { data[0] = int(id); });
  queue.submit([&](sycl::handler &handler) { handler.parallel_for(1101, [=](sycl::id<1> id) { data[id] = 1; }); });
  queue.wait();
}

// CHECK: libspirv-run: error: kernel 'Named<detail::half_impl::half>': race:
// CHECK: libspirv-run: error: kernel 'main::lambda#1::lambda#1': outside:
// CHECK: libspirv-run: 2 findings (1 outside, 1 race)

// JSON: "kernel": "Named<
// JSON: "kind": "race",
// JSON: "location": "suppressions-and-json.cpp:28",
// JSON: "suppressed": 0
