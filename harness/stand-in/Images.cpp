#include "harness/stand-in/State.h"

using namespace stand_in;
using namespace libspirv::device;

struct CUarray_st : Object {
  CUarray_st(std::shared_ptr<Image> image, unsigned flags)
      : Object("array", current()), image(std::move(image)), flags(flags) {}

  std::shared_ptr<Image> image;
  unsigned flags;
};

struct CUmipmappedArray_st : Object {
  explicit CUmipmappedArray_st(std::shared_ptr<Image> image) : Object("mipmap", current()), image(std::move(image)) {}

  std::shared_ptr<Image> image;
  std::vector<CUarray> levels;
};

namespace {

struct Handle : Object {
  Handle(const char *kind, std::unique_ptr<ImageHandle> handle) : Object(kind, current()), handle(std::move(handle)) {}

  std::unique_ptr<ImageHandle> handle;
};

std::map<std::pair<CUcontext, uint64_t>, Handle *> handles;

Scalar channelOf(CUarray_format format, unsigned channels) {
  const std::map<CUarray_format, Scalar> scalars = {
      {CU_AD_FORMAT_SIGNED_INT8, I8},   {CU_AD_FORMAT_SIGNED_INT16, I16},   {CU_AD_FORMAT_SIGNED_INT32, I32},
      {CU_AD_FORMAT_UNSIGNED_INT8, U8}, {CU_AD_FORMAT_UNSIGNED_INT16, U16}, {CU_AD_FORMAT_UNSIGNED_INT32, U32},
      {CU_AD_FORMAT_HALF, F16},         {CU_AD_FORMAT_FLOAT, F32}};
  require(scalars.contains(format) && (channels == 1 || channels == 2 || channels == 4), "the format must be known");
  return scalars.at(format);
}

std::shared_ptr<Image> createImage(const CUDA_ARRAY3D_DESCRIPTOR &it, unsigned levels) {
  if (!current()->model.hasImages() || (isHip() && levels > 1))
    throw Failure{CUDA_ERROR_NOT_SUPPORTED};
  const bool isCube = it.Flags & CUDA_ARRAY3D_CUBEMAP, isLayered = it.Flags & CUDA_ARRAY3D_LAYERED;
  require(it.Width != 0 && (it.Height != 0 || it.Depth == 0 || isLayered) && (!isLayered || it.Depth != 0),
          "the shape must be known");
  require(!isCube || (!isHip() && it.Width == it.Height && it.Depth == 6), "a cubemap must be CUDA's, of six squares");
  require(!(it.Flags & CUDA_ARRAY3D_TEXTURE_GATHER) || (it.Height != 0 && it.Depth == 0), "only a 2D array can gather");
  const Geometry geometry = isCube      ? Geometry::Cube
                            : isLayered ? (it.Height ? Geometry::PlaneArray : Geometry::LineArray)
                            : it.Depth  ? Geometry::Volume
                                        : (it.Height ? Geometry::Plane : Geometry::Line);
  const Dim3 size{unsigned(it.Width), std::max<unsigned>(it.Height, 1), std::max<unsigned>(it.Depth, 1)};
  return current()->simulator().createImage({geometry, size, channelOf(it.Format, it.NumChannels), it.NumChannels,
                                             levels, (it.Flags & CUDA_ARRAY3D_TEXTURE_GATHER) != 0});
}

std::shared_ptr<Image> imageOver(CUdeviceptr address, const ImageFormat &format, size_t pitch) {
  auto *texels = reinterpret_cast<void *>(address);
  const size_t row = format.size.x * format.texelBytes();
  require(address % (isHip() ? 256 : 512) == 0, "a texture must be aligned");
  require(format.geometry == Geometry::Line || (pitch % (isHip() ? 256 : 32) == 0 && pitch >= row),
          "a pitch must be aligned");
  require(isInAllocation(texels, (format.size.y - 1) * pitch + row), "a texture must lie in an allocation");
  return current()->simulator().createImageOver(format, texels, pitch);
}

std::shared_ptr<Image> imageOfResource(const CUDA_RESOURCE_DESC &resource) {
  require(resource.flags == 0, "the flags must be 0");
  if (const auto &it = resource.res.linear; resource.resType == CU_RESOURCE_TYPE_LINEAR) {
    const Scalar channel = channelOf(it.format, it.numChannels);
    const auto width = unsigned(it.sizeInBytes / channel.bytes() / it.numChannels);
    return imageOver(it.devPtr, {Geometry::Line, {width}, channel, it.numChannels}, 0);
  }
  if (const auto &it = resource.res.pitch2D; resource.resType == CU_RESOURCE_TYPE_PITCH2D)
    return imageOver(it.devPtr,
                     {Geometry::Plane,
                      {unsigned(it.width), unsigned(it.height)},
                      channelOf(it.format, it.numChannels),
                      it.numChannels},
                     it.pitchInBytes);
  const bool isArray = resource.resType == CU_RESOURCE_TYPE_ARRAY;
  CUarray array = resource.res.array.hArray;
  CUmipmappedArray mipmap = resource.res.mipmap.hMipmappedArray;
  require((isArray ? live(array).gpu : live(mipmap).gpu) == current(), "an array must be of the current context");
  return isArray ? array->image : mipmap->image;
}

Sampler samplerOf(const CUDA_TEXTURE_DESC &it, const ImageFormat &format) {
  using enum Sampler::Addressing;
  const std::map<CUaddress_mode, Sampler::Addressing> modes = {{CU_TR_ADDRESS_MODE_WRAP, Repeat},
                                                               {CU_TR_ADDRESS_MODE_CLAMP, ClampToEdge},
                                                               {CU_TR_ADDRESS_MODE_MIRROR, Mirror},
                                                               {CU_TR_ADDRESS_MODE_BORDER, Border}};
  require(it.minMipmapLevelClamp <= it.maxMipmapLevelClamp, "the levels must be in order");
  require(!isHip() || (it.maxAnisotropy == 0 && it.flags <= 3), "HIP has no anisotropy, and two flags");
  Sampler sampler{.normalizedCoordinates = (it.flags & CU_TRSF_NORMALIZED_COORDINATES) != 0,
                  .linear = it.filterMode == CU_TR_FILTER_MODE_LINEAR,
                  .linearBetweenLevels = it.mipmapFilterMode == CU_TR_FILTER_MODE_LINEAR,
                  .normalizedChannels = format.channel.kind != Scalar::Float && !(it.flags & CU_TRSF_READ_AS_INTEGER),
                  .lowestLevel = it.minMipmapLevelClamp,
                  .highestLevel = it.maxMipmapLevelClamp,
                  .anisotropy = std::max(it.maxAnisotropy, 1U),
                  .seamless = (it.flags & CU_TRSF_SEAMLESS_CUBEMAP) != 0};
  // HIP takes the first mode for every axis.
  for (unsigned axis = 0; axis < 3; ++axis)
    sampler.addressing[axis] = modes.at(it.addressMode[isHip() || axis >= format.dimensions() ? 0 : axis]);
  return sampler;
}

uint64_t keep(const char *kind, std::unique_ptr<ImageHandle> handle) {
  const uint64_t value = handle->value();
  handles[{current(), value}] = new Handle(kind, std::move(handle));
  return value;
}

void destroyHandle(std::string_view kind, uint64_t value) {
  const auto node = handles.extract({currentSlot(), value});
  require(node && node.mapped()->kind == kind, "an object must be of its kind, and of the current context");
  destroy(*node.mapped());
  node.mapped()->handle.reset();
}

} // namespace

Image &stand_in::imageOf(CUarray array) { return *live(array).image; }

CUresult cuArray3DCreate(CUarray *array, const CUDA_ARRAY3D_DESCRIPTOR *shape) {
  return serve(__func__, [&] { *array = new CUarray_st(createImage(*shape, 1), shape->Flags); });
}

CUresult cuArrayDestroy(CUarray array) {
  return serve(__func__, [&] { destroy(live(array)), array->image.reset(); });
}

CUresult cuMipmappedArrayCreate(CUmipmappedArray *result, const CUDA_ARRAY3D_DESCRIPTOR *shape, unsigned levels) {
  return serve(__func__, [&] {
    CUmipmappedArray mipmap = *result = new CUmipmappedArray_st(createImage(*shape, levels));
    for (unsigned level = 0; level < levels; ++level)
      mipmap->levels.push_back(new CUarray_st(mipmap->image->level(level), shape->Flags));
  });
}

CUresult cuMipmappedArrayGetLevel(CUarray *array, CUmipmappedArray mipmap, unsigned level) {
  return serve(__func__, [&] {
    require(level < live(mipmap).levels.size(), "the level must exist"), *array = mipmap->levels[level];
  });
}

CUresult cuMipmappedArrayDestroy(CUmipmappedArray mipmap) {
  return serve(__func__, [&] {
    destroy(live(mipmap)), mipmap->image.reset();
    for (CUarray level : mipmap->levels)
      destroy(*level), level->image.reset();
  });
}

CUresult cuTexObjectCreate(CUtexObject *texture, const CUDA_RESOURCE_DESC *resource, const CUDA_TEXTURE_DESC *sampler,
                           const CUDA_RESOURCE_VIEW_DESC *view) {
  return serve(__func__, [&] {
    require(!view, "the stand-in has no views");
    const std::shared_ptr<Image> image = imageOfResource(*resource);
    *texture = keep("texture", image->sampledHandle(samplerOf(*sampler, image->format)));
  });
}

CUresult cuSurfObjectCreate(CUsurfObject *surface, const CUDA_RESOURCE_DESC *resource) {
  return serve(__func__, [&] {
    require(resource->resType == CU_RESOURCE_TYPE_ARRAY &&
                live(resource->res.array.hArray).flags & CUDA_ARRAY3D_SURFACE_LDST,
            "a surface must be of an array that was made for that");
    *surface = keep("surface", imageOfResource(*resource)->unsampledHandle());
  });
}

CUresult cuTexObjectDestroy(CUtexObject texture) {
  return serve(__func__, [&] { destroyHandle("texture", texture); });
}

CUresult cuSurfObjectDestroy(CUsurfObject surface) {
  return serve(__func__, [&] { destroyHandle("surface", surface); });
}
