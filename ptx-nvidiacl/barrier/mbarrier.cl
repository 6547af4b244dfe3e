// sycl::ext::oneapi::experimental::cuda::barrier, which is an mbarrier object in local memory. PTX 7.0, sm_80.

#include "ptx-nvidiacl/printf/unsupported.h"
#include "ptx-nvidiacl/reflect.h"

static void require_mbarrier(void) {
  static const global char message[] = "the asynchronous barrier needs sm_80";
  if (!sm_at_least(80))
    unsupported(message);
}

OVERLOAD void __clc_BarrierInitialize(long *barrier, int expected) {
  require_mbarrier();
  __asm__ volatile("mbarrier.init.b64 [%0], %1;" : : "l"(barrier), "r"(expected) : "memory");
}

OVERLOAD void __clc_BarrierInvalidate(long *barrier) {
  require_mbarrier();
  __asm__ volatile("mbarrier.inval.b64 [%0];" : : "l"(barrier) : "memory");
}

OVERLOAD long __clc_BarrierArrive(long *barrier) {
  require_mbarrier();
  long phase;
  __asm__ volatile("mbarrier.arrive.b64 %0, [%1];" : "=l"(phase) : "l"(barrier) : "memory");
  return phase;
}

OVERLOAD long __clc_BarrierArriveAndDrop(long *barrier) {
  require_mbarrier();
  long phase;
  __asm__ volatile("mbarrier.arrive_drop.b64 %0, [%1];" : "=l"(phase) : "l"(barrier) : "memory");
  return phase;
}

OVERLOAD long __clc_BarrierArriveNoComplete(long *barrier, int count) {
  require_mbarrier();
  long phase;
  __asm__ volatile("mbarrier.arrive.noComplete.b64 %0, [%1], %2;" : "=l"(phase) : "l"(barrier), "r"(count) : "memory");
  return phase;
}

OVERLOAD long __clc_BarrierArriveAndDropNoComplete(long *barrier, int count) {
  require_mbarrier();
  long phase;
  __asm__ volatile("mbarrier.arrive_drop.noComplete.b64 %0, [%1], %2;"
                   : "=l"(phase)
                   : "l"(barrier), "r"(count)
                   : "memory");
  return phase;
}

OVERLOAD void __clc_BarrierCopyAsyncArrive(long *barrier) {
  require_mbarrier();
  __asm__ volatile("cp.async.mbarrier.arrive.b64 [%0];" : : "l"(barrier) : "memory");
}

OVERLOAD void __clc_BarrierCopyAsyncArriveNoInc(long *barrier) {
  require_mbarrier();
  __asm__ volatile("cp.async.mbarrier.arrive.noinc.b64 [%0];" : : "l"(barrier) : "memory");
}

OVERLOAD bool __clc_BarrierTestWait(long *barrier, long phase) {
  require_mbarrier();
  uint complete;
  __asm__ volatile("{ .reg .pred p; mbarrier.test_wait.b64 p, [%1], %2; selp.u32 %0, 1, 0, p; }"
                   : "=r"(complete)
                   : "l"(barrier), "l"(phase)
                   : "memory");
  return complete;
}

OVERLOAD void __clc_BarrierWait(long *barrier, long phase) {
  while (!__clc_BarrierTestWait(barrier, phase))
    ;
}

OVERLOAD void __clc_BarrierArriveAndWait(long *barrier) { __clc_BarrierWait(barrier, __clc_BarrierArrive(barrier)); }
