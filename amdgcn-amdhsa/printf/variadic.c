// This is C because OpenCL C has no va_list. format.cl does the work.

#include <stdarg.h>

int print(const char *format, va_list *rest);

int next_int(va_list *rest) { return va_arg(*rest, int); }
unsigned long next_long(va_list *rest) { return va_arg(*rest, unsigned long); }

__attribute__((noinline)) int printf(const char *format, ...) {
  va_list rest;
  va_start(rest, format);
  const int printed = print(format, &rest);
  va_end(rest);
  return printed;
}
