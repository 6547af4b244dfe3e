// On NVIDIA, DPC++'s own device library defines __assert_fail.
// Workaround: amd-assert.

#include "amdgcn-amdhsa/printf/failure.h"
#include "libspirv/target/place.h"

static const global char format[] =
    "%s:%u: %s: global id: [%lu,%lu,%lu], local id: [%u,%u,%u] Assertion `%s` failed.\n";

__attribute__((noinline, noreturn, cold)) void __assert_fail(const char *expression, const char *file, uint line,
                                                             const char *function) {
  const part parts[] = {text(format),
                        text(file),
                        number(line),
                        text(function),
                        number(global_id(0)),
                        number(global_id(1)),
                        number(global_id(2)),
                        number(target_local_id(0)),
                        number(target_local_id(1)),
                        number(target_local_id(2)),
                        text(expression)};
  FAIL(parts);
}
