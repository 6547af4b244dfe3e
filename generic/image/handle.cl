// The functions of libspirv/image.h.

#include "libspirv/image.h"
#include "libspirv/support/c_names.h"
#include "libspirv/target/image.h"

#define GEOMETRY ((image_geometry)geometry)
_Static_assert((int)LIBSPIRV_1D_ARRAY == IMAGE_1D_ARRAY && (int)LIBSPIRV_CUBE == IMAGE_CUBE, "they are numbered alike");

#define TYPES CHANNEL_TYPES
#define WIDTHS WIDTH(4)
#define BODY "generic/image/handle.inc"
#include "libspirv/support/for_each_type.h"
