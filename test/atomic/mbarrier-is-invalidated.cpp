// No value shows whether an asynchronous barrier was invalidated.
//
// REQUIRES: nvidia
// RUN: %{compile-nvidia} -march=sm_80 %s | FileCheck %s

#include "test/Inputs/builtins.h"

void __clc_BarrierInvalidate(long *);

// CHECK: mbarrier.inval.b64 [
KERNEL invalidating(long *barrier) { __clc_BarrierInvalidate(barrier); }
