// Each cast gives a null pointer if the address is in another space. The unnamed storage class repeats the name.

#include "libspirv/target/pointer.h"

OVERLOAD global void *__spirv_GenericCastToPtrExplicit_ToGlobal(void *p, int) {
  return target_is_global(p) ? (global void *)p : 0;
}
OVERLOAD const global void *__spirv_GenericCastToPtrExplicit_ToGlobal(const void *p, int) {
  return target_is_global(p) ? (const global void *)p : 0;
}

OVERLOAD local void *__spirv_GenericCastToPtrExplicit_ToLocal(void *p, int) {
  return target_is_local(p) ? (local void *)p : 0;
}
OVERLOAD const local void *__spirv_GenericCastToPtrExplicit_ToLocal(const void *p, int) {
  return target_is_local(p) ? (const local void *)p : 0;
}

OVERLOAD __private void *__spirv_GenericCastToPtrExplicit_ToPrivate(void *p, int) {
  return target_is_private(p) ? (__private void *)p : 0;
}
OVERLOAD const __private void *__spirv_GenericCastToPtrExplicit_ToPrivate(const void *p, int) {
  return target_is_private(p) ? (const __private void *)p : 0;
}
