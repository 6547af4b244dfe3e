#include "runtime/cuda/CudaImage.h"

#include "runtime/cuda/Driver.h"

namespace libspirv::device {
namespace {

CUarray_format arrayFormat(Scalar channel) {
  const std::pair<Scalar, CUarray_format> formats[] = {
      {I8, CU_AD_FORMAT_SIGNED_INT8},   {I16, CU_AD_FORMAT_SIGNED_INT16},   {I32, CU_AD_FORMAT_SIGNED_INT32},
      {U8, CU_AD_FORMAT_UNSIGNED_INT8}, {U16, CU_AD_FORMAT_UNSIGNED_INT16}, {U32, CU_AD_FORMAT_UNSIGNED_INT32},
      {F16, CU_AD_FORMAT_HALF},         {F32, CU_AD_FORMAT_FLOAT}};
  for (const auto &[scalar, format] : formats)
    if (scalar == channel)
      return format;
  throw Error("CUDA has no image format with channels of ", channel.bits, " bits");
}

CUDA_ARRAY3D_DESCRIPTOR arrayDescriptor(const ImageFormat &format) {
  CUDA_ARRAY3D_DESCRIPTOR descriptor{};
  descriptor.Width = format.size.x;
  descriptor.Height = format.dimensions() > 1 ? format.size.y : 0;
  descriptor.Depth = format.geometry >= Geometry::Volume ? format.size.z : 0;
  descriptor.Format = arrayFormat(format.channel);
  descriptor.NumChannels = format.channels;
  descriptor.Flags = format.use == ImageFormat::Use::Gather ? CUDA_ARRAY3D_TEXTURE_GATHER : CUDA_ARRAY3D_SURFACE_LDST;
  if (format.isLayered())
    descriptor.Flags |= format.geometry == Geometry::Cube ? CUDA_ARRAY3D_CUBEMAP : CUDA_ARRAY3D_LAYERED;
  return descriptor;
}

CUDA_TEXTURE_DESC textureDescriptor(const Sampler &sampler, const ImageFormat &format) {
  constexpr CUaddress_mode Modes[] = {CU_TR_ADDRESS_MODE_CLAMP, CU_TR_ADDRESS_MODE_BORDER, CU_TR_ADDRESS_MODE_WRAP,
                                      CU_TR_ADDRESS_MODE_MIRROR};
  CUDA_TEXTURE_DESC descriptor{};
  std::ranges::fill(descriptor.addressMode, Modes[size_t(sampler.addressing)]);
  descriptor.filterMode = sampler.linear ? CU_TR_FILTER_MODE_LINEAR : CU_TR_FILTER_MODE_POINT;
  descriptor.mipmapFilterMode = sampler.linearBetweenLevels ? CU_TR_FILTER_MODE_LINEAR : CU_TR_FILTER_MODE_POINT;
  descriptor.maxMipmapLevelClamp = float(format.levels - 1);
  descriptor.flags = CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION;
  if (sampler.normalizedCoordinates)
    descriptor.flags |= CU_TRSF_NORMALIZED_COORDINATES;
  if (format.channel.kind != Scalar::Float && !sampler.normalizedChannels)
    descriptor.flags |= CU_TRSF_READ_AS_INTEGER;
  return descriptor;
}

class CudaImage final : public Image {
public:
  CudaImage(Device &device, const ImageFormat &format, const std::vector<Bytes> &levels) : format(format) {
    const CUDA_ARRAY3D_DESCRIPTOR descriptor = arrayDescriptor(format);
    if (format.use == ImageFormat::Use::LineFetch) {
      memory = device.createBuffer(levels[0]);
      resource.resType = CU_RESOURCE_TYPE_LINEAR;
      resource.res.linear = {memory->address(), descriptor.Format, format.channels, levels[0].size()};
      return;
    }
    if (format.levels > 1) {
      resource.resType = CU_RESOURCE_TYPE_MIPMAPPED_ARRAY;
      CUDA_CALL(cuMipmappedArrayCreate, &resource.res.mipmap.hMipmappedArray, &descriptor, format.levels);
    } else {
      resource.resType = CU_RESOURCE_TYPE_ARRAY;
      CUDA_CALL(cuArray3DCreate, &resource.res.array.hArray, &descriptor);
    }
    for (unsigned level = 0; level < format.levels; ++level) {
      CUDA_MEMCPY3D copy = copyOfLevel(level);
      copy.srcMemoryType = CU_MEMORYTYPE_HOST;
      copy.srcHost = levels[level].data();
      copy.dstMemoryType = CU_MEMORYTYPE_ARRAY;
      copy.dstArray = array(level);
      CUDA_CALL(cuMemcpy3D, &copy);
    }
  }

  ~CudaImage() override {
    for (const CUtexObject texture : textures)
      CUDA_RELEASE(cuTexObjectDestroy, texture);
    for (const CUsurfObject surface : surfaces)
      CUDA_RELEASE(cuSurfObjectDestroy, surface);
    if (resource.resType == CU_RESOURCE_TYPE_ARRAY)
      CUDA_RELEASE(cuArrayDestroy, resource.res.array.hArray);
    if (resource.resType == CU_RESOURCE_TYPE_MIPMAPPED_ARRAY)
      CUDA_RELEASE(cuMipmappedArrayDestroy, resource.res.mipmap.hMipmappedArray);
  }

  uint64_t unsampledHandle() override {
    CUsurfObject surface = 0;
    CUDA_CALL(cuSurfObjectCreate, &surface, &resource);
    return surfaces.emplace_back(surface);
  }

  uint64_t sampledHandle(const Sampler &sampler) override {
    const CUDA_TEXTURE_DESC descriptor = textureDescriptor(sampler, format);
    CUtexObject texture = 0;
    CUDA_CALL(cuTexObjectCreate, &texture, &resource, &descriptor, nullptr);
    return textures.emplace_back(texture);
  }

  Bytes read() override {
    if (memory)
      return memory->read();
    Bytes texels(format.size.count() * format.texelBytes());
    CUDA_MEMCPY3D copy = copyOfLevel(0);
    copy.srcMemoryType = CU_MEMORYTYPE_ARRAY;
    copy.srcArray = array(0);
    copy.dstMemoryType = CU_MEMORYTYPE_HOST;
    copy.dstHost = texels.data();
    CUDA_CALL(cuMemcpy3D, &copy);
    return texels;
  }

private:
  CUarray array(unsigned level) {
    if (resource.resType == CU_RESOURCE_TYPE_ARRAY)
      return resource.res.array.hArray;
    CUarray levelArray = nullptr;
    CUDA_CALL(cuMipmappedArrayGetLevel, &levelArray, resource.res.mipmap.hMipmappedArray, level);
    return levelArray;
  }

  /// The driver ignores the pitch and height of whichever side is the array.
  [[nodiscard]] CUDA_MEMCPY3D copyOfLevel(unsigned level) const {
    const Dim3 size = format.levelSize(level);
    CUDA_MEMCPY3D copy{};
    copy.WidthInBytes = copy.srcPitch = copy.dstPitch = size.x * format.texelBytes();
    copy.Height = copy.srcHeight = copy.dstHeight = size.y;
    copy.Depth = size.z;
    return copy;
  }

  ImageFormat format;
  CUDA_RESOURCE_DESC resource{};
  std::unique_ptr<Buffer> memory;
  std::vector<CUtexObject> textures;
  std::vector<CUsurfObject> surfaces;
};

} // namespace

std::unique_ptr<Image> createCudaImage(Device &device, const ImageFormat &format, const std::vector<Bytes> &levels) {
  return std::make_unique<CudaImage>(device, format, levels);
}

} // namespace libspirv::device
