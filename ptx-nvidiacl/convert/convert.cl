#include "libspirv/target/convert.h"
#include "ptx-nvidiacl/reflect.h"
#include "ptx-nvidiacl/registers.h"

#define PTX_TYPE(type) CONCAT(PTX_, type)
#define PTX_int ".s32"
#define PTX_uint ".u32"
#define PTX_long ".s64"
#define PTX_ulong ".u64"
#define PTX_half ".f16"
#define PTX_float ".f32"
#define PTX_double ".f64"

#define TYPES CONVERTED_TYPES
#define WIDTHS SCALAR
#define BODY "ptx-nvidiacl/convert/convert.inc"
#include "libspirv/support/for_each_type.h"
