// With this header the library assumes that every kernel of the translation unit that uses a collective or asks for the size of its
// sub-group is launched with work-groups that are whole sub-groups. docs/tuning.md says what that gains.

#ifndef LIBSPIRV_WHOLE_SUB_GROUPS_H
#define LIBSPIRV_WHOLE_SUB_GROUPS_H

#include "declare.h"

#ifdef LIBSPIRV_ANSWER
// __builtin_annotation would give it texts, which at -O0 become undefined symbols on AMD.
extern "C" LIBSPIRV_DEVICE int __libspirv_annotation(int, const void *, const void *,
                                                     int) __asm__("llvm.annotation.i32.p0");

// The annotation becomes no instruction, and shows the simulator where the assumption is relied on.
LIBSPIRV_ANSWER bool __libspirv_assumes_whole_sub_groups() {
  __libspirv_annotation(0, nullptr, nullptr, -1);
  return true;
}
#endif

#endif
