// Atomics are LLVM's own here. The back end knows which instructions each GPU has, and on which memory they work, and
// makes a compare-exchange loop of the rest.
//
// Some instructions do nothing at all on fine-grained memory, which is what USM's shared and host allocations are. A
// pointer does not show its kind, so we take it for such memory, unless the user has promised otherwise.
// docs/builtins.md has the outcome for each GPU.

#include "amdgcn-amdhsa/atomic/ordering.h"
#include "amdgcn-amdhsa/isa.h"
#include "libspirv/target/atomic.h"
#include "libspirv/target/pointer.h"

// DPC++ replaces each call by the answer, from -mllvm -amdgpu-oclc-unsafe-{fp,int}-atomics. Other compilers get this one.
__attribute__((noinline)) int __oclc_amdgpu_reflect(const constant char *) { return 0; }

// PCIe carries only addition, exchange and compare-exchange. gfx942, gfx950 and gfx12 do the rest in their own cache,
// which serves any scope but the system's. Before LLVM 22 the back end knows this only for floating point.
static bool reaches_any_memory(operator_kind op, spirv_scope scope) {
  const bool updates_in_cache = is_gfx942_or_gfx950() || gfx_generation() >= 12;
  return op == ADD || op == REPLACE || (updates_in_cache && scope != SCOPE_SYSTEM);
}

bool target_adds_together(void) { return true; }

// A zero that LLVM takes to differ between lanes. Where it sees that they share an address, it combines their values
// in a loop with a round for each lane.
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
