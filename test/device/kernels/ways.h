#pragma once

// What carries the orderings in ordering.cl. With the first two the flag is stored and loaded relaxed.
// NOLINTNEXTLINE(performance-enum-size, readability-identifier-naming): it is OpenCL C too.
enum way { BY_FENCES, BY_BARRIERS, BY_ACCESSES, BY_ADDITION, BY_OR, BY_MAXIMUM, BY_COMPARING, WAYS };
