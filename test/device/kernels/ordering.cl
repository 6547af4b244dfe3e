// For ordering.cpp: one item writes a message and raises a flag, and another waits for the flag and copies the message.

#include "libspirv/gpu.h"
#include "libspirv/support/spirv.h"
#include "test/device/kernels/ways.h"

OVERLOAD size_t __spirv_GlobalInvocationId_x(void);
OVERLOAD void __spirv_ControlBarrier(int, int, int);
OVERLOAD void __spirv_MemoryBarrier(int, int);
OVERLOAD uint __spirv_AtomicLoad(global uint *, int, int);
OVERLOAD void __spirv_AtomicStore(global uint *, int, int, uint);
OVERLOAD uint __spirv_AtomicIAdd(global uint *, int, int, uint);
OVERLOAD uint __spirv_AtomicOr(global uint *, int, int, uint);
OVERLOAD uint __spirv_AtomicCompareExchange(global uint *, int, int, int, uint, uint);
OVERLOAD float __spirv_AtomicFMaxEXT(global float *, int, int, float);

// Raises the flag if `value` is not zero, and says whether it was up.
static bool update(enum way way, global uint *flag, int scope, int semantics, uint value) {
  return way == BY_ADDITION  ? __spirv_AtomicIAdd(flag, scope, semantics, value)
         : way == BY_OR      ? __spirv_AtomicOr(flag, scope, semantics, value)
         : way == BY_MAXIMUM ? __spirv_AtomicFMaxEXT((global float *)flag, scope, semantics, value) != 0
                             : __spirv_AtomicCompareExchange(flag, scope, semantics, 0, 1, !value);
}

static void send(enum way way, global uint *flag, int scope, int release) {
  if (way == BY_FENCES)
    __spirv_MemoryBarrier(scope, release);
  if (way <= BY_ACCESSES)
    __spirv_AtomicStore(flag, scope, way == BY_ACCESSES ? release : 0, 1);
  else
    update(way, flag, scope, release, 1);
}

static void receive(enum way way, global uint *flag, int scope, int acquire) {
  while (way <= BY_ACCESSES ? !__spirv_AtomicLoad(flag, scope, way == BY_ACCESSES ? acquire : 0)
                            : !update(way, flag, scope, acquire, 0))
    ;
  if (way == BY_FENCES)
    __spirv_MemoryBarrier(scope, acquire);
}

kernel void pass_message(global ulong *words, enum way way, int scope, int release, int acquire, uint receiver) {
  const uint item = __spirv_GlobalInvocationId_x();
  if (item == 0)
    words[1] = 42;
  if (way == BY_BARRIERS)
    __spirv_ControlBarrier(SCOPE_WORKGROUP, scope, release);
  if (item == 0)
    send(way, (global uint *)words, scope, release);
  if (item == receiver)
    receive(way, (global uint *)words, scope, acquire);
  if (way == BY_BARRIERS)
    __spirv_ControlBarrier(SCOPE_WORKGROUP, scope, acquire);
  if (item == receiver)
    words[2] = words[1];
}
