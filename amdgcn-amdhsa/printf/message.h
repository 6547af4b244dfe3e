// Gathers the words of a message to standard output, and sends them when there are seven.

#pragma once

#include "libspirv/support/types.h"

typedef struct {
  ulong state, words[7];
  uint bytes;
} message;

void begin_message(message *m);
void append_word(message *m, ulong word);

// At most `limit` bytes of `text`, which the host is going to pad to `width`.
void append_string(message *m, const char *text, uint limit, uint width);

// Returns what the host's printf did.
int end_message(message *m);
