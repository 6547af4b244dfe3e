// Each kernel has a namesake in accessor.cpp. Here the runtime has made the sampler's descriptor.

typedef const constant uint *descriptor;

float4 __ockl_image_load_2D(descriptor, int2), __ockl_image_sample_2D(descriptor, descriptor, float2);
void __ockl_image_store_2D(descriptor, int2, float4);

kernel void copy_2d(descriptor to, descriptor from) {
  const int2 place = (int2)(get_local_id(0), get_local_id(1));
  __ockl_image_store_2D(to, place, __ockl_image_load_2D(from, place));
}

kernel void sample_2d(descriptor to, descriptor from, descriptor sampler) {
  const int2 place = (int2)(get_local_id(0), get_local_id(1));
  __ockl_image_store_2D(to, place, __ockl_image_sample_2D(from, sampler, (float2)(place.x, place.y)));
}
