// A message to standard error, and then a trap. Unlike printf this needs no memory, so a kernel that might fail has no
// stack: the message goes a word at a time, from one place, into which OCKL is inlined.

#pragma once

#include "amdgcn-amdhsa/printf/ockl.h"

// The format, or one of its arguments.
typedef struct {
  ulong value;
  bool is_text;
} part;

static inline part text(const char *text) { return (part){(ulong)text, true}; }
static inline part number(ulong value) { return (part){value, false}; }

// Returns whether that was the last word of the part.
static inline bool take_word(__private part *from, __private ulong *word) {
  *word = from->is_text ? 0 : from->value;
  uint bytes = 0;
#pragma nounroll
  for (; from->is_text && bytes < 8 && *(const char *)from->value; ++bytes)
    *word |= (ulong)(*(const uchar *)from->value++) << 8 * bytes;
  return bytes < 8;
}

static inline __attribute__((noreturn)) void fail(const __private part *parts, uint count) {
  ulong state = __ockl_fprintf_stderr_begin(), word;
  part current = parts[0];
#pragma nounroll
  for (uint index = 0; index < count;) {
    const bool ends = take_word(&current, &word);
    index += ends;
    state = __ockl_fprintf_append_args(state, 1, word, 0, 0, 0, 0, 0, 0, index == count);
    // A variable index would put the parts in memory.
#pragma unroll
    for (uint next = 1; next < count; ++next)
      if (ends && next == index)
        current = parts[next];
  }
  __builtin_trap();
}

#define FAIL(parts) fail(parts, sizeof(parts) / sizeof(part))
