// SPIR-V's enumerations, which reach the builtins as plain ints.

#pragma once

#include "libspirv/support/types.h"

// From the widest to the narrowest.
typedef enum { SCOPE_SYSTEM, SCOPE_DEVICE, SCOPE_WORKGROUP, SCOPE_SUBGROUP, SCOPE_INVOCATION } spirv_scope;

typedef enum { REDUCE, INCLUSIVE_SCAN, EXCLUSIVE_SCAN, CLUSTERED_REDUCE } group_operation;

typedef enum { TO_NEAREST_EVEN, TOWARD_ZERO, UPWARD, DOWNWARD } rounding;

// As sets, so that | gives the weakest order that is as strong as two others.
typedef enum { RELAXED = 0, ACQUIRE = 1, RELEASE = 2, ACQ_REL = 3, SEQ_CST = 7 } ordering;

static inline ordering ordering_of(int semantics) {
  enum { ACQUIRE_BIT = 0x2, RELEASE_BIT = 0x4, ACQ_REL_BIT = 0x8, SEQ_CST_BIT = 0x10 };
  return (semantics & ACQUIRE_BIT ? ACQUIRE : RELAXED) | (semantics & RELEASE_BIT ? RELEASE : RELAXED) |
         (semantics & ACQ_REL_BIT ? ACQ_REL : RELAXED) | (semantics & SEQ_CST_BIT ? SEQ_CST : RELAXED);
}
