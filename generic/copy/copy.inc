// `stride` is always that of the global side. The count fits in 32 bits, since the elements fit in local memory.

OVERLOAD opaque_event __spirv_GroupAsyncCopy(int scope, local TN *to, const global TN *from, size_t count,
                                             size_t stride, opaque_event event) {
  for (uint index = place_in(scope); index < (uint)count; index += size_of(scope))
    if (!target_try_copy_async(&to[index], &from[index * stride], sizeof(TN)))
      to[index] = from[index * stride];
  return event;
}

OVERLOAD opaque_event __spirv_GroupAsyncCopy(int scope, global TN *to, const local TN *from, size_t count,
                                             size_t stride, opaque_event event) {
  for (uint index = place_in(scope); index < (uint)count; index += size_of(scope))
    to[index * stride] = from[index];
  return event;
}
