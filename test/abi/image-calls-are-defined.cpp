// Every image function of the SYCL API, over every texel type, calls a name that we define with that IR type.
//
// REQUIRES: dpcpp, nvidia, amd
// RUN: %{probe-nvidia} -fsycl-targets=nvidia_gpu_sm_90 %s -o %t.bc
// RUN: llvm-nm -ju %t.bc | grep Image | count 708
// RUN: libspirv-check --library %{library-nvidia} %t.bc
// RUN: %{probe-amd} -fsycl-targets=amd_gpu_gfx1100 %s -o %t.bc
// RUN: llvm-nm -ju %t.bc | grep Image | count 705
// RUN: libspirv-check --library %{library-amd} %t.bc

#include <sycl/sycl.hpp>

using namespace sycl;
using namespace sycl::ext::oneapi::experimental;

template <typename Texel, typename Index, typename Point> void useDimension(Texel *out, uint64_t handle) {
  const sampled_image_handle sampled(handle);
  const unsampled_image_handle unsampled(handle);
  const Index index(1);
  const Point point(1);
  *out++ = fetch_image<Texel>(unsampled, index);
  *out++ = fetch_image<Texel>(sampled, index);
  *out++ = sample_image<Texel>(sampled, point);
  *out++ = sample_mipmap<Texel>(sampled, point, 1.f);
  *out++ = sample_mipmap<Texel>(sampled, point, point, point);
  write_image(unsampled, index, *out);
  if constexpr (std::is_same_v<Index, int3>) {
    *out++ = sample_cubemap<Texel>(sampled, point);
  } else {
    *out++ = fetch_image_array<Texel>(unsampled, index, 1);
    *out++ = fetch_image_array<Texel>(sampled, index, 1);
    *out++ = sample_image_array<Texel>(sampled, point, 1);
    write_image_array(unsampled, index, 1, *out);
  }
}

template <typename... Texels> void useTexels(void *out, uint64_t handle) {
  (useDimension<Texels, int, float>(static_cast<Texels *>(out), handle), ...);
  (useDimension<Texels, int2, float2>(static_cast<Texels *>(out), handle), ...);
  (useDimension<Texels, int3, float3>(static_cast<Texels *>(out), handle), ...);
}

template <typename... Channels> void useChannels(void *out, uint64_t handle) {
  useTexels<Channels..., vec<Channels, 2>..., vec<Channels, 4>...>(out, handle);
}

SYCL_EXTERNAL void useImages(void *out, uint64_t handle) {
  useChannels<int8_t, uint8_t, int16_t, uint16_t, int32_t, uint32_t, half, float>(out, handle);
  const sampled_image_handle sampled(handle);
  *static_cast<float4 *>(out) = gather_image<float4>(sampled, float2(1), 0);
  *static_cast<int4 *>(out) = gather_image<int4>(sampled, float2(1), 0);
  *static_cast<uint4 *>(out) = gather_image<uint4>(sampled, float2(1), 0);
}

template <typename T, int Dimensions, typename Index, typename Point> void useAccessor(void *data) {
  using Texel = vec<T, 4>;
  const auto &from = *static_cast<accessor<Texel, Dimensions, access::mode::read, access::target::image> *>(data);
  const auto &to = *static_cast<accessor<Texel, Dimensions, access::mode::write, access::target::image> *>(data);
  const sampler &how = *static_cast<sampler *>(data);
  const Index index(int(from.get_range()[0] + to.get_range()[0]));
  to.write(index, from.read(index) + from.read(index, how) + from.read(Point(1), how));
}

template <typename... Channels> void useAccessors(void *data) {
  (useAccessor<Channels, 1, int, float>(data), ...);
  (useAccessor<Channels, 2, int2, float2>(data), ...);
  (useAccessor<Channels, 3, int4, float4>(data), ...);
}

SYCL_EXTERNAL void useAllAccessors(void *data) { useAccessors<int, unsigned, half, float>(data); }
