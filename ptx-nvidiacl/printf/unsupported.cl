#include "ptx-nvidiacl/printf/unsupported.h"
#include "ptx-nvidiacl/reflect.h"

// The driver's. At -O0 this file is linked into most programs, where a call of vprintf would make icpx warn.
// Workaround: vprintf-warning.
void __assertfail(const char *message, const char *file, uint line, const char *function, size_t character_size);

__attribute__((noinline, cold)) void unsupported(const global char *message) {
  static const global char library[] = "libspirv";
  static global char gpu[sizeof "sm_120"] = "sm_";
  char *digit = gpu + 3;
  if (sm_at_least(100))
    *digit++ = '0' + sm_version() / 100;
  digit[0] = '0' + sm_version() / 10 % 10;
  digit[1] = '0' + sm_version() % 10;
  __assertfail(message, library, 0, gpu, 1);
  __builtin_trap();
}
