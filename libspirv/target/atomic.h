// Atomics on global or local memory. The compiler works out which from the pointer's origin.

#pragma once

#include "libspirv/support/operator.h"
#include "libspirv/support/spirv.h"

#define ATOMIC_WORDS (USHORT | UINT | ULONG)
#define ATOMIC_INTEGERS (INT | UINT | LONG | ULONG)

#define TYPES (ATOMIC_WORDS | ATOMIC_INTEGERS | FLOATS)
#define WIDTHS SCALAR
#define BODY "libspirv/target/atomic.inc"
#include "libspirv/support/for_each_type.h"
