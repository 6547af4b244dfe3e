#define SOURCES ALL_TYPES
#define SOURCE_BODY "generic/convert/pair.inc"
#include "libspirv/support/for_each_source.h"
