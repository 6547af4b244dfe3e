// The global offset, as DPC++'s implicit.offset intrinsics point to it.

#pragma once

#include "libspirv/support/types.h"

#pragma OPENCL EXTENSION __cl_clang_bitfields : enable

// Their lowering follows the pointer to its loads, and crashes if it meets a phi on the way. The optimiser makes one of
// two loads from different words, so every axis loads all three, and the back end drops what is not used. It also makes
// one of two calls that it can move apart from their loads, so libspirv-export has each call read memory as a load does.
// Workaround: offset-through-phi.
typedef struct __attribute__((packed, aligned(4))) {
  unsigned __int128 axes : 96;
} global_offset;
