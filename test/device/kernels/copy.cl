#include "test/device/kernels/mirror.h"

// Clang 19 would put the generic address space into the name, as C++ does not.
void __spirv_GroupWaitEvents(int, int, opaque_event *) __asm__("_Z23__spirv_GroupWaitEventsiiP9ocl_event");

kernel void mirror_after_copy(global ulong *data, int scope, uint size) {
  local ulong values[128];
  const uint item = __gpu_thread_id_x(), first = item - item % size;
  opaque_event event = __spirv_GroupAsyncCopy(scope, values + first, data + first, size, 1, (opaque_event){});
  __spirv_GroupWaitEvents(scope, 1, &event);
  data[item] = values[mirror_of(item, size)];
}
