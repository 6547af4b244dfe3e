#include "runtime/cuda/CudaImage.h"

#include "runtime/device/Error.h"

namespace libspirv::device::cuda {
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
  descriptor.Flags = format.isForGathering ? CUDA_ARRAY3D_TEXTURE_GATHER : CUDA_ARRAY3D_SURFACE_LDST;
  if (format.isLayered())
    descriptor.Flags |= format.geometry == Geometry::Cube ? CUDA_ARRAY3D_CUBEMAP : CUDA_ARRAY3D_LAYERED;
  return descriptor;
}

CUDA_TEXTURE_DESC textureDescriptor(const Sampler &sampler, const ImageFormat &format) {
  constexpr CUaddress_mode Modes[] = {CU_TR_ADDRESS_MODE_CLAMP, CU_TR_ADDRESS_MODE_BORDER, CU_TR_ADDRESS_MODE_WRAP,
                                      CU_TR_ADDRESS_MODE_MIRROR};
  CUDA_TEXTURE_DESC descriptor{};
  for (unsigned axis = 0; axis < format.dimensions(); ++axis)
    descriptor.addressMode[axis] = Modes[size_t(sampler.addressing[axis])];
  descriptor.filterMode = sampler.linear ? CU_TR_FILTER_MODE_LINEAR : CU_TR_FILTER_MODE_POINT;
  descriptor.mipmapFilterMode = sampler.linearBetweenLevels ? CU_TR_FILTER_MODE_LINEAR : CU_TR_FILTER_MODE_POINT;
  descriptor.maxMipmapLevelClamp = std::min(sampler.highestLevel, float(format.levels - 1));
  descriptor.minMipmapLevelClamp = std::min(sampler.lowestLevel, descriptor.maxMipmapLevelClamp);
  descriptor.maxAnisotropy = sampler.anisotropy;
  descriptor.flags = CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION;
  if (sampler.normalizedCoordinates)
    descriptor.flags |= CU_TRSF_NORMALIZED_COORDINATES;
  if (sampler.seamless && format.geometry == Geometry::Cube)
    descriptor.flags |= CU_TRSF_SEAMLESS_CUBEMAP;
  if (format.channel.kind != Scalar::Float && !sampler.normalizedChannels)
    descriptor.flags |= CU_TRSF_READ_AS_INTEGER;
  return descriptor;
}

class CudaHandle final : public ImageHandle {
public:
  CudaHandle(std::shared_ptr<Image> image, uint64_t object, bool isTexture)
      : image(std::move(image)), object(object), isTexture(isTexture) {}
  CudaHandle(const CudaHandle &) = delete;

  ~CudaHandle() override {
    if (isTexture)
      CUDA_RELEASE(cuTexObjectDestroy, object);
    else
      CUDA_RELEASE(cuSurfObjectDestroy, object);
  }

  [[nodiscard]] uint64_t value() const override { return object; }

private:
  std::shared_ptr<Image> image;
  uint64_t object;
  bool isTexture;
};

class CudaImage final : public Image {
public:
  /// `owner` is whatever keeps the resource alive.
  CudaImage(const ImageFormat &format, const CUDA_RESOURCE_DESC &resource, std::shared_ptr<void> owner)
      : Image(format), resource(resource), owner(std::move(owner)) {}

  std::shared_ptr<Image> level(unsigned level) override {
    CUDA_RESOURCE_DESC one{};
    one.resType = CU_RESOURCE_TYPE_ARRAY;
    one.res.array.hArray = array(level);
    return std::make_shared<CudaImage>(format.ofLevel(level), one, owner);
  }

  std::unique_ptr<ImageHandle> unsampledHandle() override {
    CUsurfObject surface = 0;
    CUDA_CALL(cuSurfObjectCreate, &surface, &resource);
    return std::make_unique<CudaHandle>(shared_from_this(), surface, false);
  }

  std::unique_ptr<ImageHandle> sampledHandle(const Sampler &sampler) override {
    const CUDA_TEXTURE_DESC descriptor = textureDescriptor(sampler, format);
    CUtexObject texture = 0;
    CUDA_CALL(cuTexObjectCreate, &texture, &resource, &descriptor, nullptr);
    return std::make_unique<CudaHandle>(shared_from_this(), texture, true);
  }

  [[nodiscard]] CUarray array(unsigned level) const {
    if (resource.resType == CU_RESOURCE_TYPE_ARRAY)
      return resource.res.array.hArray;
    CUarray levelArray = nullptr;
    CUDA_CALL(cuMipmappedArrayGetLevel, &levelArray, resource.res.mipmap.hMipmappedArray, level);
    return levelArray;
  }

private:
  CUDA_RESOURCE_DESC resource;
  std::shared_ptr<void> owner;
};

} // namespace

std::shared_ptr<Image> createImage(const ImageFormat &format) {
  const CUDA_ARRAY3D_DESCRIPTOR descriptor = arrayDescriptor(format);
  CUDA_RESOURCE_DESC resource{};
  std::shared_ptr<void> owner;
  if (format.levels > 1) {
    resource.resType = CU_RESOURCE_TYPE_MIPMAPPED_ARRAY;
    CUDA_CALL(cuMipmappedArrayCreate, &resource.res.mipmap.hMipmappedArray, &descriptor, format.levels);
    owner.reset(resource.res.mipmap.hMipmappedArray,
                [](CUmipmappedArray mipmap) { CUDA_RELEASE(cuMipmappedArrayDestroy, mipmap); });
  } else {
    resource.resType = CU_RESOURCE_TYPE_ARRAY;
    CUDA_CALL(cuArray3DCreate, &resource.res.array.hArray, &descriptor);
    owner.reset(resource.res.array.hArray, [](CUarray array) { CUDA_RELEASE(cuArrayDestroy, array); });
  }
  return std::make_shared<CudaImage>(format, resource, std::move(owner));
}

std::shared_ptr<Image> createImageOver(const ImageFormat &format, CUdeviceptr texels, size_t rowPitch) {
  CUDA_RESOURCE_DESC resource{};
  if (format.geometry == Geometry::Line) {
    resource.resType = CU_RESOURCE_TYPE_LINEAR;
    resource.res.linear = {texels, arrayFormat(format.channel), format.channels, format.size.x * format.texelBytes()};
  } else {
    resource.resType = CU_RESOURCE_TYPE_PITCH2D;
    resource.res.pitch2D = {texels,  arrayFormat(format.channel), format.channels, format.size.x, format.size.y,
                            rowPitch};
  }
  return std::make_shared<CudaImage>(format, resource, nullptr);
}

CUarray arrayOf(Image &image) { return static_cast<CudaImage &>(image).array(0); }

} // namespace libspirv::device::cuda
