// Another fiber may change any register, so a value that outlives a switch must be in memory, whatever the host has.
//
// REQUIRES: simulator
// DEFINE: %{compile} = %{cxx} -std=c++20 -O2 -fno-omit-frame-pointer -I%{source} -S -o - %s
// RUN: %{compile} -march=x86-64 | FileCheck %s
// RUN: %{compile} -march=x86-64-v4 -DMASKS | FileCheck %s --check-prefixes=CHECK,MASK
// RUN: %{clang} -std=c++20 -O2 -fno-omit-frame-pointer -I%{source} -S -o - %s -mapxf | FileCheck %s

#include "runtime/simulator/scheduler/Fiber.h"

using libspirv::simulator::Fiber;

// The value is made and used by asm, so that the compiler cannot move either across the switch.
#define KEEP(name, type, constraint)                                                                                   \
  extern "C" void name(Fiber &fiber) {                                                                                 \
    type value;                                                                                                        \
    asm volatile("# made" : "=" constraint(value));                                                                    \
    fiber.resume();                                                                                                    \
    asm volatile("# used" : : constraint(value));                                                                      \
  }

// CHECK-LABEL: {{^}}integer:
// CHECK:       jmp{{q?}} *%rax
// CHECK:       movq {{-?[0-9]*}}(%r{{[sb]}}p), %rax
// CHECK:       ret
extern "C" long integer(Fiber &fiber, long value) {
  fiber.resume();
  return value;
}

// CHECK-LABEL: {{^}}floating:
// CHECK:       jmp{{q?}} *%rax
// CHECK:       movsd {{-?[0-9]*}}(%r{{[sb]}}p),
// CHECK:       # used
KEEP(floating, double, "v")

// CHECK-LABEL: {{^}}extended:
// CHECK:       jmp{{q?}} *%rax
// CHECK:       fldt
// CHECK:       # used
KEEP(extended, long double, "t")

#ifdef MASKS
// MASK-LABEL: {{^}}mask:
// MASK:       jmp{{q?}} *%rax
// MASK:       kmovw {{-?[0-9]*}}(%r{{[sb]}}p),
// MASK:       # used
KEEP(mask, unsigned short, "k")
#endif
