// Builtins as DPC++ declares them, for tests that need no SYCL headers.

#pragma once

#include "libspirv/gpu.h"

#define GLOBAL __attribute__((address_space(1)))
#define LOCAL __attribute__((address_space(3)))
#define KERNEL extern "C" __attribute__((device_kernel)) void

enum { System, Device, Workgroup, Subgroup };
enum { Relaxed = 0, Acquire = 0x2, Release = 0x4, AcqRel = 0x8, SeqCst = 0x10 };

unsigned long __spirv_GlobalSize_x();
void __spirv_ControlBarrier(int, int, int);
void __spirv_MemoryBarrier(int, int);
int __spirv_AtomicIAdd(GLOBAL int *, int, int, int);
int __spirv_AtomicIAdd(LOCAL int *, int, int, int);
int __spirv_AtomicLoad(GLOBAL int *, int, int);
void __spirv_AtomicStore(GLOBAL int *, int, int, int);
int __spirv_AtomicCompareExchange(GLOBAL int *, int, int, int, int, int);
int __spirv_GroupIAdd(int, int, int);
int __spirv_GroupSMax(int, int, int);
bool __spirv_GroupAny(int, bool);
