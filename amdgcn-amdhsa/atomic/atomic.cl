// Atomics are LLVM's own here. The back end knows which instructions each GPU has, and on which memory they work, and
// makes a compare-exchange loop of the rest.
//
// Some instructions do nothing at all on fine-grained memory, which is what USM's shared and host allocations are. A
// pointer does not show its kind, so we take it for such memory, unless a compiler flag says otherwise.
// docs/builtins.md has the outcome for each GPU.

#include "amdgcn-amdhsa/atomic/ordering.h"
#include "amdgcn-amdhsa/isa.h"
#include "libspirv/support/c_names.h"
#include "libspirv/target/atomic.h"
#include "libspirv/target/lane.h"
#include "libspirv/target/pointer.h"

// DPC++ replaces each call by the answer, from -mllvm -amdgpu-oclc-unsafe-{fp,int}-atomics. Other compilers get this one.
__attribute__((noinline)) int __oclc_amdgpu_reflect(const constant char *) { return 0; }

// PCIe carries only addition, exchange and compare-exchange. gfx942, gfx950 and gfx12 do the rest in their own cache,
// which serves any scope but the system's. Before LLVM 22 the back end knows this only for floating point.
// Workaround: integer-atomics.
static bool updates_in_cache(spirv_scope scope) {
  return (is_gfx942_or_gfx950() || gfx_generation() >= 12) && scope != SCOPE_SYSTEM;
}

static bool assumes_device_memory(spirv_scope scope) {
  return __oclc_amdgpu_reflect("AMDGPU_OCLC_UNSAFE_FP_ATOMICS") && scope != SCOPE_SYSTEM;
}

// Whether the back end makes a compare-exchange loop of an addition of floats. A wrong guess only costs time.
static bool adds_by_loop(const void *p, spirv_scope scope) {
  return !target_is_local(p) && !assumes_device_memory(scope) && !updates_in_cache(scope);
}

// Whether the lanes are likely to have one address. The definition in driver/link/launch_question.h wins over this.
__attribute__((noinline, const)) bool __libspirv_lanes_may_share(ulong) { return true; }

static bool is_same_in_all_lanes(uint word) { return target_all(EVERY_LANE, word == target_uniform(word)); }

#define EACH_ALONE (~0u)

// A zero that LLVM takes to differ between lanes. Where it sees that they share an address, it combines their values
// in a loop with a round for each lane.
// Workaround: atomic-loop-over-lanes.
static uint divergent_zero(void) { return __builtin_amdgcn_mbcnt_lo(0, 0); }

// An older Clang cannot say which, and then the back end assumes any.
#if __has_c_attribute(clang::atomic)
#define ON_ANY_MEMORY [[clang::atomic(fine_grained_memory, remote_memory)]]
#define ON_DEVICE_MEMORY [[clang::atomic(no_fine_grained_memory, no_remote_memory, ignore_denormal_mode)]]
#else
#define ON_ANY_MEMORY
#define ON_DEVICE_MEMORY
#endif

// Given two variables, Clang would make every pair of orders. At -O0 that is too long for gfx11's branches.
#define COMPARE_EXCHANGE(success, failure)                                                                             \
  __scoped_atomic_compare_exchange_n(p, &expected, desired, false, success, failure, clang_scope(scope))

#define TYPES (ATOMIC_WORDS | ATOMIC_INTEGERS | FLOATS)
#define WIDTHS SCALAR
#define BODY "amdgcn-amdhsa/atomic/atomic.inc"
#include "libspirv/support/for_each_type.h"
