#include "amdgcn-amdhsa/printf/message.h"

ulong __ockl_fprintf_append_string_n(ulong message, const char *text, ulong size, uint last);

// Out of line, because OCKL's packing loop is long and a message has several strings.
__attribute__((noinline)) ulong append_string(ulong message, const char *text, bool last) {
  // The size counts the NUL: the host finds the next argument by it. OCKL sends a null pointer as an empty string.
  ulong size = 0;
  if (text)
    while (text[size++])
      ;
  return __ockl_fprintf_append_string_n(message, text, size, last);
}
