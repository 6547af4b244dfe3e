// The host does the formatting. The device reads the format only to know the type of each argument.

#include "amdgcn-amdhsa/printf/message.h"

#define NO_LIMIT (~0u)

// A va_list, which only variadic.c can read.
typedef void *arguments;
int next_int(arguments rest);
ulong next_long(arguments rest);

static bool is_among(char c, const constant char *set) {
  while (*set && *set != c)
    ++set;
  return *set;
}

// A width or a precision: digits, or a star, which takes an argument.
static int read_count(message *m, const char **at, arguments rest) {
  int count = 0;
  if (**at == '*') {
    ++*at;
    count = next_int(rest);
    append_word(m, count);
  }
  for (; **at >= '0' && **at <= '9'; ++*at)
    count = count * 10 + **at - '0';
  return count;
}

// `at` is just past a %. Returns where the conversion ends.
static const char *append_conversion(message *m, const char *at, arguments rest) {
  static const global char null_text[] = "(null)";
  while (is_among(*at, "-+ #0'"))
    ++at;
  const int width = read_count(m, &at, rest);
  int precision = -1;
  if (*at == '.') {
    ++at;
    precision = read_count(m, &at, rest);
  }
  bool is_long = false;
  for (; is_among(*at, "hljzt"); ++at)
    is_long |= *at != 'h';

  if (*at == 's') {
    const char *text = (const char *)next_long(rest);
    append_string(m, text ? text : (const char *)null_text, precision < 0 ? NO_LIMIT : precision, __builtin_abs(width));
  } else if (is_among(*at, "diouxXc") && (!is_long || *at == 'c')) {
    append_word(m, next_int(rest));
  } else if (is_among(*at, "diouxXfFeEgGaApn")) {
    append_word(m, next_long(rest));
  }
  return *at ? at + 1 : at;
}

__attribute__((noinline)) int print(const char *format, arguments rest) {
  message m;
  begin_message(&m);
  append_string(&m, format, NO_LIMIT, 0);
  while (*format)
    format = *format == '%' ? append_conversion(&m, format + 1, rest) : format + 1;
  return end_message(&m);
}
