// The simulator never hands the host's snprintf a conversion that would write through an argument or misread it.
//
// REQUIRES: simulator
// RUN: %{cxx} -std=c++20 -I%{source} %s %{source}/runtime/simulator/models/Format.cpp -o %t
// RUN: %t '%%n %%d' '%%ls' '%%Lf' '%%v4hld' '%%-+5.2ld|%%hhx' | FileCheck %s
// CHECK:      the GPU's printf has no conversion '%n'
// CHECK-NEXT: the GPU's printf has no conversion '%ls'
// CHECK-NEXT: the GPU's printf has no conversion '%Lf'
// CHECK-NEXT: the GPU's printf has no conversion '%v4hld'
// CHECK-NEXT: +07  |7

#include "runtime/simulator/models/Format.h"

#include <iostream>
#include <span>

int main(int argc, char **argv) {
  const libspirv::simulator::FormatArguments arguments{[](size_t) { return 7; }, [] { return ""; }};
  for (const char *format : std::span(argv + 1, argc - 1))
    try {
      std::cout << formatText(format, arguments) << '\n';
    } catch (const std::exception &error) {
      std::cout << error.what() << '\n';
    }
}
