// The assumption of whole sub-groups holds for one translation unit, and a launch that breaks it is reported. A required
// size of work-group needs no header. With the stage, no kernel needs one, so the first comparisons are without it.
//
// REQUIRES: adapter, nvidia, amd
// DEFINE: %{assuming} = -I%{source}/libspirv/include -include libspirv/whole_sub_groups.h -DASSUMING -c %s -o %t.o
// DEFINE: %{try} = %s %t.o -o %t && libspirv-run --check --stats=%t.json %t 2> %t.errors && FileCheck %s < %t.errors
// RUN: %{sycl sm_90} -w %{assuming} && %{sycl sm_90} --no-link-stage %{try} -DLANES=32
// RUN: %{python} %S/Inputs/fewer.py %t.json shuffles WithHeader Plain
// RUN: %{python} %S/Inputs/fewer.py %t.json shuffles Assumed Plain
// RUN: %{sycl gfx90a} -w -O0 %{assuming} && %{sycl gfx90a} --no-link-stage %{try} -DLANES=64
// RUN: %{python} %S/Inputs/fewer.py %t.json instructions Required Plain
//
// CHECK: error: kernel 'Broken', {{.*}}: libspirv/whole_sub_groups.h assumes whole sub-groups of [[LANES]], but the work-groups have 80 work-items
// CHECK-NOT: error

#include "check.h"

class WithHeader;
class Broken;
class Unconcerned;
class Plain;
class Short;
class Required;
class Assumed;

void tryAssuming(sycl::queue &queue);

namespace {

template <typename Name> void sumOnes(sycl::queue &queue, size_t groupSize) {
  auto *sums = sycl::malloc_shared<float>(groupSize, queue);
  std::fill_n(sums, groupSize, 1);
  const auto sum = [=](sycl::nd_item<1> item) {
    const sycl::sub_group lanes = item.get_sub_group();
    float &x = sums[item.get_local_id(0)];
    x = sycl::reduce_over_group(lanes, x, sycl::plus<>()) + float(100 * lanes.get_local_linear_range());
  };
  const sycl::nd_range<1> range(groupSize, groupSize);
  if constexpr (std::is_same_v<Name, Required>)
    queue.parallel_for<Name>(range, [=](sycl::nd_item<1> item) [[sycl::reqd_work_group_size(128)]] { sum(item); });
  else if constexpr (std::is_same_v<Name, Assumed>)
    queue.parallel_for<Name>(range, [=](sycl::nd_item<1> item) {
      const size_t size = item.get_local_range(0);
      __builtin_assume(size % 64 == 0);
      sum(item);
    });
  else
    queue.parallel_for<Name>(range, sum);
  queue.wait_and_throw();
  const size_t lanes = queue.get_device().get_info<sycl::info::device::sub_group_sizes>()[0];
  for (size_t i = 0; i < groupSize; ++i)
    check::equal(typeid(Name *).name(), sums[i], 101 * std::min(lanes, groupSize - (i - i % lanes)));
}

} // namespace

#ifdef ASSUMING
void tryAssuming(sycl::queue &queue) {
  sumOnes<WithHeader>(queue, 128);
  check::throws("whole sub-groups", [&] { sumOnes<Broken>(queue, 80); });
  int *ids = sycl::malloc_shared<int>(5, queue);
  queue
      .parallel_for<Unconcerned>(sycl::nd_range<1>(5, 5), [=](sycl::nd_item<1> item) { ids[item.get_local_id(0)] = 3; })
      .wait();
  check::equal("the result of a kernel that does not rely on the assumption", ids[4], 3);
}
#else
int main() {
  sycl::queue queue;
  tryAssuming(queue);
  sumOnes<Plain>(queue, 128);
  sumOnes<Short>(queue, 80);
  sumOnes<Required>(queue, 128);
  sumOnes<Assumed>(queue, 128);
  return check::finish();
}
#endif
