// A printf message to the host is a row of 64-bit words, which OCKL sends up to seven at a time. The host prints it
// when the last arrive.

#pragma once

#include "libspirv/support/types.h"

ulong __ockl_fprintf_stdout_begin(void), __ockl_fprintf_stderr_begin(void);
ulong __ockl_fprintf_append_args(ulong state, uint count, ulong, ulong, ulong, ulong, ulong, ulong, ulong,
                                 uint is_last);
