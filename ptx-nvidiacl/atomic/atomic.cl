// Atomics, mapped as NVIDIA's "Atomic ABI" maps those of C++.
//
// From sm_70 on an instruction carries its ordering and scope, and seq_cst is a fence.sc before the acquiring or
// relaxed form. Before that it is relaxed, with a membar on each side that needs one.

#include "libspirv/target/atomic.h"
#include "libspirv/target/barrier.h"
#include "libspirv/target/pointer.h"
#include "ptx-nvidiacl/printf/unsupported.h"
#include "ptx-nvidiacl/reflect.h"
#include "ptx-nvidiacl/registers.h"

bool target_adds_together(void) { return false; }

static void fence_before(spirv_scope scope, ordering order) {
  if (sm_at_least(70) ? order == SEQ_CST : order & RELEASE)
    target_fence(scope, SEQ_CST);
}

static void fence_after(spirv_scope scope, ordering order) {
  if (!sm_at_least(70))
    target_fence(scope, order & ACQUIRE);
}

// Before sm_60 every atom has the scope of the device.
static void require_scope(spirv_scope scope, const void *p) {
  static const global char message[] = "an atomic update of system scope needs sm_60";
  if (!sm_at_least(60))
    if (scope == SCOPE_SYSTEM && !target_is_local(p))
      unsupported(message);
}

// Asm takes its qualifiers only as literal text, so each of these selects among copies of one statement:
// INSTRUCTION(qualifiers, address), as in INSTRUCTION(".acquire.gpu.global", p).

// ptxas has shorter and faster instructions for a known space, and the back end nearly always knows the pointer's origin.
#define WITH_SPACE(INSTRUCTION, qualifiers)                                                                            \
  do {                                                                                                                 \
    if (target_is_local(p))                                                                                            \
      INSTRUCTION(qualifiers ".shared", (ulong)(size_t)(local T *)p);                                                  \
    else                                                                                                               \
      INSTRUCTION(qualifiers ".global", (global T *)p);                                                                \
  } while (0)

// PTX has no scope narrower than the work-group.
#define WITH_SCOPE(INSTRUCTION, semantics)                                                                             \
  do {                                                                                                                 \
    if (scope == SCOPE_SYSTEM)                                                                                         \
      WITH_SPACE(INSTRUCTION, semantics ".sys");                                                                       \
    else if (scope == SCOPE_DEVICE)                                                                                    \
      WITH_SPACE(INSTRUCTION, semantics ".gpu");                                                                       \
    else                                                                                                               \
      WITH_SPACE(INSTRUCTION, semantics ".cta");                                                                       \
  } while (0)

// atom takes a scope from sm_60 on, and an ordering from sm_70.
#define ORDERED_ATOM(INSTRUCTION)                                                                                      \
  do {                                                                                                                 \
    require_scope(scope, p);                                                                                           \
    fence_before(scope, order);                                                                                        \
    if (!sm_at_least(60))                                                                                              \
      WITH_SPACE(INSTRUCTION, "");                                                                                     \
    else if (!sm_at_least(70))                                                                                         \
      WITH_SCOPE(INSTRUCTION, "");                                                                                     \
    else if (order == RELAXED)                                                                                         \
      WITH_SCOPE(INSTRUCTION, ".relaxed");                                                                             \
    else if (order == RELEASE)                                                                                         \
      WITH_SCOPE(INSTRUCTION, ".release");                                                                             \
    else if (order == ACQ_REL)                                                                                         \
      WITH_SCOPE(INSTRUCTION, ".acq_rel");                                                                             \
    else                                                                                                               \
      WITH_SCOPE(INSTRUCTION, ".acquire");                                                                             \
    fence_after(scope, order);                                                                                         \
  } while (0)

#define REGISTER REGISTER_OF(T)
#define SIZE STRING(BITS(T))

#define TYPES ATOMIC_WORDS
#define WIDTHS SCALAR
#define BODY "ptx-nvidiacl/atomic/word.inc"
#include "libspirv/support/for_each_type.h"

#define TYPES (ATOMIC_INTEGERS | FLOATS)
#define WIDTHS SCALAR
#define BODY "ptx-nvidiacl/atomic/update.inc"
#include "libspirv/support/for_each_type.h"
