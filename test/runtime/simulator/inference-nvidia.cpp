// What inference code writes in inline PTX. The layouts and the values are the PTX ISA's.
//
// REQUIRES: adapter, nvidia
// RUN: %{sycl sm_90} %s -o %t && libspirv-run --check %t && libspirv-run %t

#include "check.h"

#include <numeric>

#ifdef __SYCL_DEVICE_ONLY__
#define PTX(...) asm volatile(__VA_ARGS__)
#else
#define PTX(...)
#endif

// NOLINTBEGIN(misc-unused-parameters, bugprone-macro-parentheses): the host sees no PTX, and its text must be a literal.
namespace {

using Item = sycl::nd_item<1>;

/// D = A * B + 1, with A of 16 by `depth` and B of `depth` by 8. `body` gets the rows of A and the columns of B.
template <typename Factor, typename Sum, int Depth, typename Body>
void expectProduct(sycl::queue &queue, const char *name, Body body) {
  auto *a = sycl::malloc_shared<Factor>(24 * Depth, queue), *b = a + 16 * Depth;
  auto *d = sycl::malloc_shared<Sum>(16 * 8, queue);
  for (int index = 0; index < 24 * Depth; ++index)
    a[index] = Factor(index * index % 13 - 6);
  queue
      .parallel_for(sycl::nd_range<1>(32, 32),
                    [=](Item item) {
                      const int lane = int(item.get_local_id(0));
                      Sum sums[4] = {1, 1, 1, 1};
                      body(item, lane / 4, lane % 4, a, b, sums);
                      for (int i = 0; i < 4; ++i)
                        d[(lane / 4 + (i < 2 ? 0 : 8)) * 8 + lane % 4 * 2 + (i & 1)] = sums[i];
                    })
      .wait_and_throw();
  for (int place = 0; place < 16 * 8; ++place)
    check::equal(name, d[place],
                 std::inner_product(a + place / 8 * Depth, a + (place / 8 + 1) * Depth, b + place % 8 * Depth, 1.0));
  sycl::free(a, queue), sycl::free(d, queue);
}

uint32_t wordAt(const void *address) { return *static_cast<const uint32_t *>(address); }

void multiply(sycl::queue &queue) {
  // The factors come through local memory, as in a tiled product. B is stored by rows there, and so is transposed.
  expectProduct<sycl::half, float, 16>(
      queue, "f16", [](Item item, int, int, const sycl::half *a, const sycl::half *b, float *d) {
        struct alignas(16) Tiles {
          sycl::half a[16][16], b[16][8];
        } &tiles = *sycl::ext::oneapi::group_local_memory_for_overwrite<Tiles>(item.get_group());
        const int lane = int(item.get_local_id(0));
        PTX("{ .reg .u64 wide; .reg .u32 to; cvta.to.shared.u64 wide, %0; cvt.u32.u64 to, wide;"
            "cp.async.cg.shared.global [to], [%1], 16; cp.async.commit_group; cp.async.wait_group 0; }" ::"l"(
                &tiles.a[0][0] + 8 * lane),
            "l"(a + 8 * lane) : "memory");
        for (int index = lane; index < 128; index += 32)
          tiles.b[index % 16][index / 16] = b[index];
        group_barrier(item.get_group());
        uint32_t x[4] = {}, y[2] = {};
        PTX("ldmatrix.sync.aligned.m8n8.x4.b16 {%0, %1, %2, %3}, [%4];" : "=r"(x[0]), "=r"(x[1]), "=r"(x[2]),
            "=r"(x[3]) : "l"(&tiles.a[lane % 16][lane / 16 * 8]) : "memory");
        PTX("ldmatrix.sync.aligned.m8n8.x2.trans.b16 {%0, %1}, [%2];" : "=r"(y[0]),
            "=r"(y[1]) : "l"(tiles.b[lane % 16]) : "memory");
        PTX("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, "
            "%2, %3};" : "+f"(d[0]),
            "+f"(d[1]), "+f"(d[2]), "+f"(d[3]) : "r"(x[0]), "r"(x[1]), "r"(x[2]), "r"(x[3]), "r"(y[0]), "r"(y[1]));
      });
  expectProduct<int8_t, int, 32>(queue, "s8",
                                 [](Item, int group, int thread, const int8_t *a, const int8_t *b, int *d) {
                                   const auto at = [&](const int8_t *lines, int line, int k) {
                                     return wordAt(&lines[(group + line) * 32 + thread * 4 + k]);
                                   };
                                   PTX("mma.sync.aligned.m16n8k32.row.col.s32.s8.s8.s32 {%0, %1, %2, %3}, {%4, %5, %6, "
                                       "%7}, {%8, %9}, {%0, %1, %2, %3};" : "+r"(d[0]),
                                       "+r"(d[1]), "+r"(d[2]), "+r"(d[3]) : "r"(at(a, 0, 0)), "r"(at(a, 8, 0)),
                                       "r"(at(a, 0, 16)), "r"(at(a, 8, 16)), "r"(at(b, 0, 0)), "r"(at(b, 0, 16)));
                                 });
  expectProduct<float, float, 8>(queue, "tf32",
                                 [](Item, int group, int thread, const float *a, const float *b, float *d) {
                                   const auto at = [&](const float *lines, int line, int k) {
                                     return wordAt(&lines[(group + line) * 8 + thread + k]);
                                   };
                                   PTX("mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32 {%0, %1, %2, %3}, {%4, %5, "
                                       "%6, %7}, {%8, %9}, {%0, %1, %2, %3};" : "+f"(d[0]),
                                       "+f"(d[1]), "+f"(d[2]), "+f"(d[3]) : "r"(at(a, 0, 0)), "r"(at(a, 8, 0)),
                                       "r"(at(a, 0, 4)), "r"(at(a, 8, 4)), "r"(at(b, 0, 0)), "r"(at(b, 0, 4)));
                                 });
}

// Its operands %1 and %2 are those numbers, and %3 points to 10, 20, 30 and 40 in device memory.
#define EXPECT(expected, x, y, code)                                                                                   \
  queue.single_task([result, numbers] { PTX(code : "=r"(*result) : "r"(x), "r"(y), "l"(numbers) : "memory"); })        \
      .wait_and_throw();                                                                                               \
  check::equal(code, *result, expected)

void compute(sycl::queue &queue) {
  auto *result = sycl::malloc_shared<uint32_t>(1, queue), *numbers = sycl::malloc_device<uint32_t>(4, queue);
  const std::array<uint32_t, 4> tens{10, 20, 30, 40};
  queue.copy(tens.data(), numbers, 4).wait();
  EXPECT(100 - 1 + 4 + 9 + 16, 0x040302FF, 0x04030201, "dp4a.s32.s32 %0, %1, %2, 100;");
  EXPECT(2 * 3 + 5 * 4, 0x00050002, 0x04030201, "dp2a.hi.u32.u32 %0, %1, %2, 0;");
  EXPECT(0x88114422, 0x44332211, 0x88776655, "prmt.b32 %0, %1, %2, 0x7031;");
  EXPECT(0x64036401, 0x00F300F1, 0x64006400, "lop3.b32 %0, %1, 0x000f000f, %2, 0xEA;");
  EXPECT(-2, 0xE0, 4, "bfe.s32 %0, %1, %2, 4;");
  EXPECT(0x56781234, 0x12345678, 16, "shf.l.wrap.b32 %0, %1, %1, %2;");
  EXPECT(70, 0, 0,
         "{ .reg .u32 %%t<2>; ld.global.nc.L1::no_allocate.v2.u32 {%%t0, %%t1}, [%3+8]; add.u32 %0, %%t0, %%t1; }");
  EXPECT(7, -1, 7, "{ .reg .pred p, q; setp.lt.s32 p|q, %1, 0; @p mov.u32 %0, %2; @q ld.global.u32 %0, [%3+1]; }");
  EXPECT(55, 10, 0,
         "{\n.reg .pred done; .reg .u32 n; // The sum up to n; then the end.\n mov.u32 n, %1; mov.u32 %0, 0;\n"
         "AGAIN%=:\n add.u32 %0, %0, n; sub.u32 n, n, 1; setp.eq.u32 done, n, 0; @!done bra AGAIN%=;\n}");
  EXPECT(1, 0, 0,
         "{ .reg .u64 a, b; .reg .pred p; mov.u64 a, %%clock64; mov.u64 b, %%clock64; setp.gt.u64 p, b, a; selp.u32 "
         "%0, 1, 0, p; }");
  // 1000 saturates to 448, which is 0x7E, and -1.5 is 0xBC. As halves they are 0x5F00 and 0xBE00.
  EXPECT(0x7EBC, 0, 0, "{ .reg .b16 p; cvt.rn.satfinite.e4m3x2.f32 p, 1000.0, 0fBFC00000; cvt.u32.u16 %0, p; }");
  EXPECT(0x5F00BE00, 0x7EBC, 0, "{ .reg .b16 p; cvt.u16.u32 p, %1; cvt.rn.f16x2.e4m3x2 %0, p; }");
  // 1.125 is half-way between two values of e5m2, and infinity saturates.
  EXPECT(0x7B3C, 0x7C003C80, 0, "{ .reg .b16 p; cvt.rn.satfinite.e5m2x2.f16x2 p, %1; cvt.u32.u16 %0, p; }");
  sycl::free(result, queue), sycl::free(numbers, queue);
}

} // namespace
// NOLINTEND(misc-unused-parameters, bugprone-macro-parentheses)

int main() {
  sycl::queue queue;
  multiply(queue);
  compute(queue);
  return check::finish();
}
