// From SPIR-V's scopes and our orderings to those of Clang's __scoped_atomic builtins. Unlike the __opencl_atomic ones,
// these order every address space, as SYCL asks.

#pragma once

#include "libspirv/support/spirv.h"

static inline int clang_scope(spirv_scope scope) {
  return scope == SCOPE_SYSTEM      ? __MEMORY_SCOPE_SYSTEM
         : scope == SCOPE_DEVICE    ? __MEMORY_SCOPE_DEVICE
         : scope == SCOPE_WORKGROUP ? __MEMORY_SCOPE_WRKGRP
         : scope == SCOPE_SUBGROUP  ? __MEMORY_SCOPE_WVFRNT
                                    : __MEMORY_SCOPE_SINGLE;
}

static inline int clang_order(ordering order) {
  return order == RELAXED   ? __ATOMIC_RELAXED
         : order == ACQUIRE ? __ATOMIC_ACQUIRE
         : order == RELEASE ? __ATOMIC_RELEASE
         : order == ACQ_REL ? __ATOMIC_ACQ_REL
                            : __ATOMIC_SEQ_CST;
}
