#include "amdgcn-amdhsa/printf/message.h"
#include "amdgcn-amdhsa/printf/ockl.h"

void begin_message(message *m) { *m = (message){__ockl_fprintf_stdout_begin(), {}, 0}; }

static __attribute__((noinline)) void send(message *m, bool is_last) {
  const ulong *w = m->words;
  m->state = __ockl_fprintf_append_args(m->state, m->bytes / 8, w[0], w[1], w[2], w[3], w[4], w[5], w[6], is_last);
  m->bytes = 0;
}

static void append_byte(message *m, char byte) {
  if (m->bytes == sizeof m->words)
    send(m, false);
  ((char *)m->words)[m->bytes++] = byte;
}

void append_word(message *m, ulong word) {
  if (m->bytes == sizeof m->words)
    send(m, false);
  m->words[m->bytes / 8] = word;
  m->bytes += 8;
}

// The host finds the next argument by the number of characters that it printed, so the string must take that room.
__attribute__((noinline)) void append_string(message *m, const char *text, uint limit, uint width) {
  uint count = 0;
  for (; count < limit && text[count]; ++count)
    append_byte(m, text[count]);
  for (const uint end = __builtin_elementwise_max(count, width) / 8 * 8 + 8; count < end; ++count)
    append_byte(m, 0);
}

int end_message(message *m) {
  send(m, true);
  return m->state;
}
