// Every instruction here but activemask waits for the lanes of its mask, so all are volatile: none may be dropped.

#include "libspirv/target/lane.h"
#include "ptx-nvidiacl/reflect.h"

// activemask.b32 d; PTX 6.2, sm_30
ulong target_active_lanes(void) {
  uint mask;
  __asm__ volatile("activemask.b32 %0;" : "=r"(mask));
  return mask;
}

// vote.sync.ballot.b32 d, a, membermask; PTX 6.0, sm_30
ulong target_ballot(ulong mask, bool predicate) {
  uint ballot;
  __asm__ volatile("{ .reg .pred p; setp.ne.u32 p, %1, 0; vote.sync.ballot.b32 %0, p, %2; }"
                   : "=r"(ballot)
                   : "r"((uint)predicate), "r"((uint)mask));
  return ballot;
}

// vote.sync.{any,all}.pred d, a, membermask; PTX 6.0, sm_30
bool target_any(ulong mask, bool predicate) {
  uint any;
  __asm__ volatile("{ .reg .pred p; setp.ne.u32 p, %1, 0; vote.sync.any.pred p, p, %2; selp.u32 %0, 1, 0, p; }"
                   : "=r"(any)
                   : "r"((uint)predicate), "r"((uint)mask));
  return any;
}

bool target_all(ulong mask, bool predicate) {
  uint all;
  __asm__ volatile("{ .reg .pred p; setp.ne.u32 p, %1, 0; vote.sync.all.pred p, p, %2; selp.u32 %0, 1, 0, p; }"
                   : "=r"(all)
                   : "r"((uint)predicate), "r"((uint)mask));
  return all;
}

// shfl.sync.idx.b32 d, a, b, c, membermask; PTX 6.0, sm_30
uint target_shuffle(ulong mask, uint word, uint lane) {
  __asm__ volatile("shfl.sync.idx.b32 %0, %1, %2, 31, %3;" : "=r"(word) : "r"(word), "r"(lane), "r"((uint)mask));
  return word;
}

uint target_broadcast(ulong mask, uint word, uint lane) { return target_shuffle(mask, word, lane); }

// shfl.sync.bfly.b32 d, a, b, c, membermask; PTX 6.0, sm_30
bool target_try_flip(ulong mask, uint *word, uint flip) {
  __asm__ volatile("shfl.sync.bfly.b32 %0, %1, %2, 31, %3;" : "=r"(*word) : "r"(*word), "r"(flip), "r"((uint)mask));
  return true;
}

// shfl.sync.up.b32 d|p, a, b, c, membermask; PTX 6.0, sm_30
static uint shuffle_up(ulong mask, uint word, uint distance, bool *found) {
  uint in_range;
  __asm__ volatile("{ .reg .pred p; shfl.sync.up.b32 %0|p, %2, %3, 0, %4; selp.u32 %1, 1, 0, p; }"
                   : "=r"(word), "=r"(in_range)
                   : "r"(word), "r"(distance), "r"((uint)mask));
  *found = in_range;
  return word;
}

uint target_scan_step(ulong mask, uint word, uint, int step, bool *found) {
  return shuffle_up(mask, word, 1 << step, found);
}

uint target_previous_lane(ulong mask, uint word, uint, bool *found) { return shuffle_up(mask, word, 1, found); }

// LLVM would move a plain select onto the operand of the addition before it, which costs an instruction.
// Workaround: moved-select.
uint target_if_found(bool found, uint word, uint otherwise) {
  __asm__("{ .reg .pred p; setp.ne.u32 p, %1, 0; selp.b32 %0, %2, %3, p; }"
          : "=r"(word)
          : "r"((uint)found), "r"(word), "r"(otherwise));
  return word;
}

// redux.sync.op.type dst, src, membermask; PTX 7.0, sm_80
#define REDUX(op_and_type)                                                                                             \
  __asm__ volatile("redux.sync." op_and_type " %0, %1, %2;" : "=r"(*word) : "r"(*word), "r"((uint)mask))

bool target_try_reduce(ulong mask, operator_kind op, bool is_signed, uint *word) {
  if (!sm_at_least(80))
    return false;
  if (op == ADD)
    REDUX("add.s32");
  else if (op == MIN && is_signed)
    REDUX("min.s32");
  else if (op == MIN)
    REDUX("min.u32");
  else if (op == MAX && is_signed)
    REDUX("max.s32");
  else if (op == MAX)
    REDUX("max.u32");
  else if (op == AND)
    REDUX("and.b32");
  else if (op == OR)
    REDUX("or.b32");
  else if (op == XOR)
    REDUX("xor.b32");
  else
    return false;
  return true;
}

// match.any.sync.type d, a, membermask; PTX 6.0, sm_70
bool target_try_match(ulong mask, ulong value, bool wide, ulong *equal_lanes) {
  if (!sm_at_least(70))
    return false;
  uint equal;
  if (wide)
    __asm__ volatile("match.any.sync.b64 %0, %1, %2;" : "=r"(equal) : "l"(value), "r"((uint)mask));
  else
    __asm__ volatile("match.any.sync.b32 %0, %1, %2;" : "=r"(equal) : "r"((uint)value), "r"((uint)mask));
  *equal_lanes = equal;
  return true;
}

// bar.warp.sync membermask; PTX 6.0, sm_30
void target_sync_lanes(ulong mask) { __asm__ volatile("bar.warp.sync %0;" : : "r"((uint)mask) : "memory"); }

void target_exit(void) {
  __asm__ volatile("exit;" : : : "memory");
  __builtin_unreachable();
}
