#define SOURCES IEEE_TYPES
#define SOURCE_BODY "amdgcn-amdhsa/ieee/pair.inc"
#include "libspirv/support/for_each_source.h"
