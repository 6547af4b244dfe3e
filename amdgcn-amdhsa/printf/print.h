#pragma once

#include "libspirv/support/types.h"

#pragma OPENCL EXTENSION __cl_clang_variadic_functions : enable

// printf, to the host's standard error.
void print_error(const char *format, ...);
