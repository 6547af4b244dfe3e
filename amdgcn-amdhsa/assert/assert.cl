// On NVIDIA, DPC++'s own device library defines __assert_fail.

#include "amdgcn-amdhsa/printf/print.h"
#include "libspirv/support/workitem.h"

static const global char format[] =
    "%s:%u: %s: global id: [%lu,%lu,%lu], local id: [%u,%u,%u] Assertion `%s` failed.\n";

__attribute__((noinline, noreturn, cold)) void __assert_fail(const char *expression, const char *file, uint line,
                                                             const char *function) {
  print_error(format, file, line, function, global_id(0), global_id(1), global_id(2), target_local_id(0),
              target_local_id(1), target_local_id(2), expression);
  __builtin_trap();
}
