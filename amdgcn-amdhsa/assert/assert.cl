// On NVIDIA, DPC++'s own device library defines __assert_fail.

#include "amdgcn-amdhsa/printf/message.h"
#include "libspirv/support/workitem.h"

static const global char format[] =
    "%s:%u: %s: global id: [%lu,%lu,%lu], local id: [%u,%u,%u] Assertion `%s` failed.\n";

__attribute__((noinline, noreturn, cold)) void __assert_fail(const char *expression, const char *file, uint line,
                                                             const char *function) {
  ulong message = __ockl_fprintf_stderr_begin();
  message = append_string(message, format, false);
  message = append_string(message, file, false);
  message = __ockl_fprintf_append_args(message, 1, line, 0, 0, 0, 0, 0, 0, false);
  message = append_string(message, function, false);
  message = __ockl_fprintf_append_args(message, 6, global_id(0), global_id(1), global_id(2), target_local_id(0),
                                       target_local_id(1), target_local_id(2), 0, false);
  append_string(message, expression, true);
  __builtin_trap();
}
