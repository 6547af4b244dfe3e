// A printf message to the host: begin it, append the format, then the arguments in order. The host prints the
// message when the part marked `last` arrives. Each call returns the state that the next one takes.

#pragma once

#include "libspirv/support/types.h"

ulong __ockl_fprintf_stderr_begin(void);
ulong __ockl_fprintf_append_args(ulong message, uint count, ulong a0, ulong a1, ulong a2, ulong a3, ulong a4, ulong a5,
                                 ulong a6, uint last);

ulong append_string(ulong message, const char *text, bool last);
