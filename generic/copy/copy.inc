// `stride` is always that of the global side. The count fits in 32 bits, since the elements fit in local memory.

OVERLOAD event_t __spirv_GroupAsyncCopy(int scope, local TN *to, const global TN *from, size_t count, size_t stride,
                                        event_t event) {
  for (uint index = place_in(scope); index < (uint)count; index += size_of(scope))
    if (!target_try_copy_async(&to[index], &from[index * stride], sizeof(TN)))
      to[index] = from[index * stride];
  return event;
}

OVERLOAD event_t __spirv_GroupAsyncCopy(int scope, global TN *to, const local TN *from, size_t count, size_t stride,
                                        event_t event) {
  for (uint index = place_in(scope); index < (uint)count; index += size_of(scope))
    to[index * stride] = from[index];
  return event;
}
