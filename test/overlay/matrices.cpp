// joint_matrix, by its extension's definition: in both layouts, with a stride, and in a second sub-group.
// REQUIRES: adapter, nvidia, amd
// RUN: %{sycl gfx90a} %s -o %t && libspirv-run --check %t
// RUN: %{sycl sm_90} -DFOR_NVIDIA %s -o %t && libspirv-run --check %t
// RUN: not %{sycl sm_90} -DFOR_NVIDIA -fsycl-device-only -fsyntax-only -DREFUSED %s 2>&1 | FileCheck %s
// CHECK-DAG: on NVIDIA and AMD GPUs, joint_matrix_mad needs A and B of one type
// CHECK-DAG: on NVIDIA and AMD GPUs, joint_matrix_copy cannot change a matrix's use

#include "check.h"

using namespace sycl::ext::oneapi::experimental::matrix;
using sycl::ext::oneapi::experimental::annotated_ptr;

constexpr size_t Stride = 48, Room = Stride * Stride;

template <typename Factor, typename Sum, size_t Size, size_t Depth, layout Layout, size_t Columns = Size,
          typename Stored = Factor>
void multiply(sycl::queue &queue) {
  constexpr int Least = std::is_unsigned_v<Factor> ? 0 : 3;
  const size_t size = 2 * queue.get_device().get_info<sycl::info::device::sub_group_sizes>().at(0);
  const auto at = [](size_t row, size_t column) {
    return Layout == layout::row_major ? row * Stride + column : column * Stride + row;
  };
  auto *a = sycl::malloc_shared<Stored>(2 * Room, queue), *b = a + Room;
  auto *c = sycl::malloc_shared<Sum>(3 * Room, queue), *d = c + Room;
  for (size_t index = 0; index < Room; ++index)
    a[index] = float(index % 7) - Least, b[index] = float(index % 11) - Least, c[index] = Sum(index % 999);
  queue.parallel_for(sycl::nd_range<1>(size, size), [=](sycl::nd_item<1> item) {
    const sycl::sub_group group = item.get_sub_group();
    joint_matrix<sycl::sub_group, Factor, use::a, Size, Depth, Layout> left;
    joint_matrix<sycl::sub_group, Factor, use::b, Depth, Columns, Layout> right;
    joint_matrix<sycl::sub_group, Sum, use::accumulator, Size, Columns> sum;
    joint_matrix_prefetch<Size, Depth>(
        group, a, Stride, Layout,
        sycl::ext::oneapi::experimental::properties{sycl::ext::oneapi::experimental::prefetch_hint_L1});
    joint_matrix_load(
        group, left,
        sycl::address_space_cast<sycl::access::address_space::global_space, sycl::access::decorated::no>(a), Stride);
    joint_matrix_load(group, right, annotated_ptr<Stored>(b), Stride);
    joint_matrix_load(group, sum, annotated_ptr<Sum>(c), Stride, Layout);
    joint_matrix_mad(group, sum, left, right, sum);
    joint_matrix_store(group, sum, annotated_ptr<Sum>(d + Room * group.get_group_linear_id()), Stride, Layout);
#ifdef REFUSED
    joint_matrix<sycl::sub_group, sycl::ext::oneapi::bfloat16, use::b, Depth, Size, Layout> other;
    joint_matrix_mad(group, sum, left, other, sum);
    joint_matrix_copy(group, sum, left);
#endif
  });
  queue.wait();
  for (size_t row = 0; row < Size; ++row)
    for (size_t column = 0; column < Columns; ++column) {
      Sum expected = c[at(row, column)];
      for (size_t k = 0; k < Depth; ++k)
        expected += Sum(a[at(row, k)]) * Sum(b[at(k, column)]);
      check::report(d[at(row, column)] == expected && d[Room + at(row, column)] == expected, __LINE__,
                    __PRETTY_FUNCTION__, ": ", row, ", ", column);
    }
  sycl::free(a, queue), sycl::free(c, queue);
}

template <layout Layout> void everyShape(sycl::queue &queue) {
  multiply<sycl::half, float, 16, 16, Layout>(queue);
#ifdef FOR_NVIDIA
  multiply<sycl::half, sycl::half, 32, 16, Layout, 8>(queue);
  multiply<sycl::ext::oneapi::bfloat16, float, 8, 16, Layout, 32>(queue);
  multiply<int8_t, int32_t, 16, 16, Layout>(queue);
  multiply<uint8_t, int32_t, 8, 16, Layout, 32>(queue);
  multiply<precision::tf32, float, 16, 8, Layout, 16, float>(queue);
  multiply<double, double, 8, 4, Layout>(queue);
#else
  multiply<sycl::ext::oneapi::bfloat16, float, 32, 8, Layout>(queue);
  multiply<int8_t, int32_t, 32, 8, Layout>(queue);
  multiply<double, double, 16, 4, Layout>(queue);
#endif
}

int main() {
  sycl::queue queue;
  everyShape<layout::row_major>(queue);
  everyShape<layout::col_major>(queue);
  return check::finish();
}
