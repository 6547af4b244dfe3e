// What the consumer's compiler knows and we do not. It replaces each question by a constant and deletes the branch
// not taken, at -O0 too.

#pragma once

#include "libspirv/support/types.h"

__attribute__((const)) int __nvvm_reflect_ocl(const constant char *question);

// 90 for sm_90.
static inline int sm_version(void) { return __nvvm_reflect_ocl("__CUDA_ARCH") / 10; }

static inline bool sm_at_least(int version) { return sm_version() >= version; }

// Whether the user has asked for subnormal floats to be zero.
static inline bool flushes_to_zero(void) { return __nvvm_reflect_ocl("__CUDA_FTZ"); }
