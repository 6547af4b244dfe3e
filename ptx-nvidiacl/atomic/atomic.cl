// Atomics, mapped as NVIDIA's "Atomic ABI" maps those of C++.
//
// From sm_70 on an instruction carries its ordering and scope, and seq_cst is a fence.sc before the acquiring or
// relaxed form. Before that it is relaxed, with a membar on each side that needs one.

#include "libspirv/target/atomic.h"
#include "ptx-nvidiacl/atomic/forms.h"
#include "ptx-nvidiacl/registers.h"

// For a T of 32 bits these are "r" and "32".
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
