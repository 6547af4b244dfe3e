// AMD's matrix instructions, dot products and hints. The layouts are those of AMD's Matrix Instruction Calculator.
//
// REQUIRES: adapter, amd
// RUN: libspirv-icpx -std=c++20 -fsycl -fsycl-embed-ir -fsycl-targets=amd_gpu_gfx942,amd_gpu_gfx1100,amd_gpu_gfx1201 -I%S/../Inputs %s -o %t
// RUN: libspirv-run --check --gpu=gfx942 %t && libspirv-run --gpu=gfx1100 %t && libspirv-run --gpu=gfx1201 %t

#include "check.h"

template <typename T, int Width> using Vector __attribute__((ext_vector_type(Width))) = T;

namespace {

constexpr int Most = 32;

int factorA(int block, int i, int k) { return (block + i * 5 + k * k) % 7 - 3; }
int factorB(int block, int k, int j) { return (2 * block + j * j + k * 3) % 5 - 2; }

/// `store(block, i, j, value)` takes an element of D, for which C is 1.
template <typename Body> void expectProduct(sycl::queue &queue, int blocks, int size, int depth, Body body) {
  const size_t lanes = queue.get_device().get_info<sycl::info::device::sub_group_sizes>().at(0);
  auto *d = sycl::malloc_shared<float>(blocks * Most * Most, queue);
  queue
      .parallel_for(sycl::nd_range<1>(lanes, lanes),
                    [=](sycl::nd_item<1> item) {
                      body(int(item.get_local_id(0)),
                           [=](int block, int i, int j, float value) { d[(block * Most + i) * Most + j] = value; });
                    })
      .wait_and_throw();
  for (int place = 0; place < blocks * size * size; ++place) {
    const int block = place / size / size, i = place / size % size, j = place % size;
    int expected = 1;
    for (int k = 0; k < depth; ++k)
      expected += factorA(block, i, k) * factorB(block, k, j);
    check::equal("an element of depth " + std::to_string(depth), d[(block * Most + i) * Most + j], expected);
  }
  sycl::free(d, queue);
}

void onCdna(sycl::queue &queue) {
  expectProduct(queue, 1, 32, 16, [](int lane, auto store) {
#ifdef __gfx942__
    Vector<int8_t, 8> a, b;
    for (int index = 0; index < 8; ++index)
      a[index] = factorA(0, lane % 32, lane / 32 * 8 + index), b[index] = factorB(0, lane / 32 * 8 + index, lane % 32);
    __builtin_amdgcn_iglp_opt(0), __builtin_amdgcn_sched_barrier(0), __builtin_amdgcn_s_setprio(1);
    const auto d = __builtin_amdgcn_mfma_i32_32x32x16_i8(__builtin_bit_cast(int64_t, a), __builtin_bit_cast(int64_t, b),
                                                         Vector<int, 16>(1), 0, 0, 0);
    __builtin_amdgcn_sched_group_barrier(8, 1, 0);
    for (int i = 0; i < 32; ++i)
      if (32 * (i / 4) % 64 == lane / 32 * 32)
        store(0, i, lane % 32, d[4 * (i / 8) + i % 4]);
#endif
  });
  expectProduct(queue, 4, 16, 1, [](int lane, auto store) {
#ifdef __gfx942__
    const auto d = __builtin_amdgcn_mfma_f32_16x16x1f32(
        factorA(lane / 16, lane % 16, 0), factorB(lane / 16, 0, lane % 16), Vector<float, 16>(1), 0, 0, 0);
    for (int index = 0; index < 16; ++index)
      store(index / 4, lane / 16 * 4 + index % 4, lane % 16, d[index]);
#endif
  });
}

void onRdna(sycl::queue &queue) {
  expectProduct(queue, 1, 16, 16, [](int lane, auto store) {
#ifdef __gfx1100__
    Vector<_Float16, 16> a, b;
    for (int k = 0; k < 16; ++k)
      a[k] = factorA(0, lane % 16, k), b[k] = factorB(0, k, lane % 16);
    const auto d = __builtin_amdgcn_wmma_f16_16x16x16_f16_w32(a, b, Vector<_Float16, 16>(1), true);
    for (int i = lane / 16; i < 16; i += 2)
      store(0, i, lane % 16, d[i / 2 * 2 + 1]);
#elif defined __gfx1201__
    Vector<_Float16, 8> a, b;
    for (int k = 0; k < 16; ++k)
      if (k / 4 % 2 == lane / 16)
        a[k / 8 * 4 + k % 4] = factorA(0, lane % 16, k), b[k / 8 * 4 + k % 4] = factorB(0, k, lane % 16);
    const auto d = __builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12(a, b, Vector<float, 8>(1));
    for (int index = 0; index < 8; ++index)
      store(0, lane / 16 * 8 + index, lane % 16, d[index]);
#endif
  });
  expectProduct(queue, 1, 16, 16, [](int lane, auto store) {
#ifdef __gfx1100__
    Vector<int8_t, 16> a, b;
    for (int k = 0; k < 16; ++k)
      a[k] = factorA(0, lane % 16, k), b[k] = factorB(0, k, lane % 16);
    const auto d = __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32(true, Vector<int, 4>(a), true, Vector<int, 4>(b),
                                                              Vector<int, 8>(1), false);
    for (int i = lane / 16; i < 16; i += 2)
      store(0, i, lane % 16, d[i / 2]);
#elif defined __gfx1201__
    Vector<int8_t, 8> a, b;
    for (int index = 0; index < 8; ++index)
      a[index] = factorA(0, lane % 16, lane / 16 * 8 + index), b[index] = factorB(0, lane / 16 * 8 + index, lane % 16);
    const auto d = __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32_gfx12(true, Vector<int, 2>(a), true, Vector<int, 2>(b), Vector<int, 8>(1), false);
    for (int index = 0; index < 8; ++index)
      store(0, lane / 16 * 8 + index, lane % 16, d[index]);
#endif
  });
}

void dotProducts(sycl::queue &queue) {
  auto *words = sycl::malloc_shared<uint32_t>(4, queue);
  words[0] = 0x87654321, words[1] = 0x40003C00;
  queue
      .single_task([words] {
#ifdef __AMDGCN__
        const auto halves = __builtin_bit_cast(Vector<_Float16, 2>, words[1]);
        words[3] = uint32_t(__builtin_amdgcn_fdot2(halves, halves, 10, false));
        words[2] = __builtin_amdgcn_udot4(words[0], words[0], 0xFFFFFFF0, true);
        words[1] = __builtin_amdgcn_udot8(words[0], words[0], 1000, false);
        words[0] = __builtin_amdgcn_perm(0, words[0], 0x0C0D0003);
#endif
      })
      .wait_and_throw();
  check::equal("perm", words[0], 0x00FF2187);
  check::equal("udot8", words[1], 1000 + 1 + 4 + 9 + 16 + 25 + 36 + 49 + 64);
  check::equal("udot4 that clamps", words[2], 0xFFFFFFFF);
  check::equal("fdot2", words[3], 15);
  sycl::free(words, queue);
}

} // namespace

int main() {
  sycl::queue queue;
  queue.get_device().get_info<sycl::info::device::sub_group_sizes>().at(0) == 64 ? onCdna(queue) : onRdna(queue);
  dotProducts(queue);
  return check::finish();
}
