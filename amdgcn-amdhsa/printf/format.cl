// The host does the formatting, from a format that has only what every version of it reads alike:
//
// - A string is cut and padded here, and goes as a plain %s. ROCm 6 steps over one by the characters that it printed,
//   and later versions by its length.
// - A vector becomes a conversion for each element, with commas between.
// Workaround: printf-strings.

#include "amdgcn-amdhsa/printf/conversion.h"
#include "amdgcn-amdhsa/printf/message.h"

// A va_list, which only variadic.c can read.
typedef void *arguments;
int next_int(arguments rest);
ulong next_long(arguments rest);

static void append_text(message *m, const char *start, const char *end) {
  while (start < end)
    append_byte(m, *start++);
}

static void append_repeated(message *m, char byte, long count) {
  for (; count > 0; --count)
    append_byte(m, byte);
}

static void append_conversion(message *m, const conversion *c) {
  const bool is_plain = c->letter == 's' || c->letter == '%';
  const bool is_long = c->size == 8 && !is_plain && !c->is_floating && c->letter != 'p';
  for (uint index = 0; index < c->elements; ++index) {
    append_repeated(m, ',', index != 0);
    append_text(m, c->start, is_plain ? c->start + 1 : c->field_end);
    append_repeated(m, is_long ? 'l' : 'h', is_long ? 2 : c->halvings);
    append_byte(m, c->letter);
  }
}

static void append_string(message *m, const char *text, bool is_left_justified, long width, int precision) {
  static const global char null_text[] = "(null)";
  const char *start = text ? text : (const char *)null_text, *end = start;
  while ((precision < 0 || end - start < precision) && *end)
    ++end;
  const long padding = __builtin_elementwise_abs(width) - (end - start);
  is_left_justified |= width < 0;
  append_repeated(m, ' ', is_left_justified ? 0 : padding);
  append_text(m, start, end);
  append_repeated(m, ' ', is_left_justified ? padding : 0);
  end_string(m);
}

// The host takes an integer's width from the conversion, and every floating-point number as a double.
static ulong as_host_takes(const conversion *c, ulong bits) {
  return !c->is_floating || c->size == 8 ? bits
         : c->size == 4                  ? as_ulong((double)as_float((uint)bits))
                                         : as_ulong((double)as_half((ushort)bits));
}

static void append_argument(message *m, const conversion *c, arguments rest) {
  const int width = c->width == STAR ? next_int(rest) : c->width;
  const int precision = c->precision == STAR ? next_int(rest) : c->precision;
  if (c->letter == 's')
    return append_string(m, (const char *)next_long(rest), c->is_left_justified, width, precision);
  // The elements are packed into words, and three take the room of four.
  ulong bits = 0;
  for (uint index = 0; index < c->elements + (c->elements == 3); ++index) {
    bits = c->size == 8 ? next_long(rest) : index * c->size % 4 == 0 ? next_int(rest) : bits >> 8 * c->size;
    if (index == c->elements)
      break;
    if (c->width == STAR)
      append_word(m, width);
    if (c->precision == STAR)
      append_word(m, precision);
    append_word(m, as_host_takes(c, bits));
  }
}

__attribute__((noinline)) int print(const char *format, arguments rest) {
  message m;
  conversion c;
  begin_message(&m);
  for (const char *at = format; *at;)
    if (*at == '%') {
      read_conversion(&c, at);
      append_conversion(&m, &c);
      at = c.end;
    } else {
      append_byte(&m, *at++);
    }
  end_string(&m);
  for (const char *at = format; *at;)
    if (*at == '%') {
      read_conversion(&c, at);
      if (c.letter != '%')
        append_argument(&m, &c, rest);
      at = c.end;
    } else {
      ++at;
    }
  return end_message(&m);
}
