#define SOURCES IEEE_TYPES
#define SOURCE_BODY "libspirv/target/ieee_pair.inc"
#include "libspirv/support/for_each_source.h"
