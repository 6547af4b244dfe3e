#define SOURCES CONVERTED_TYPES
#define SOURCE_BODY "amdgcn-amdhsa/convert/pair.inc"
#include "libspirv/support/for_each_source.h"
