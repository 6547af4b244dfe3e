// The instructions round as a mode register says, which is slow to change, so OCML corrects the nearest value instead.

#include "amdgcn-amdhsa/ocml.h"
#include "libspirv/target/convert.h"

#define TYPES CONVERTED_TYPES
#define WIDTHS SCALAR
#define BODY "amdgcn-amdhsa/convert/convert.inc"
#include "libspirv/support/for_each_type.h"
