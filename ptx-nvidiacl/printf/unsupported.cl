#include "ptx-nvidiacl/printf/unsupported.h"
#include "ptx-nvidiacl/reflect.h"

int vprintf(const char *format, const void *arguments);

__attribute__((noinline, cold)) void unsupported(const global char *feature, int lowest_sm) {
  static const global char format[] = "libspirv: %s needs sm_%d, but this kernel was built for sm_%d\n";
  const struct {
    const char *feature;
    int lowest_sm, actual_sm;
  } arguments = {feature, lowest_sm, sm_version()};
  vprintf(format, &arguments);
  __builtin_trap();
}
