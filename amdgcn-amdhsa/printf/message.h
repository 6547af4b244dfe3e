// A printf message to the host is a row of 64-bit words, which OCKL sends up to seven at a time. The host prints it
// when the last arrive.

#pragma once

#include "libspirv/support/types.h"

typedef struct {
  ulong state, words[7];
  uint bytes;
} message;

void begin_message(message *m, bool is_error);
void append_word(message *m, ulong word);

// At most `limit` bytes of `text`, which the host is going to pad to `width`.
void append_string(message *m, const char *text, uint limit, uint width);

// Returns what the host's printf did.
int end_message(message *m);
