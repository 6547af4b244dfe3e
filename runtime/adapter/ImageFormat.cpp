#include "runtime/adapter/ImageFormat.h"

#include "runtime/adapter/Limits.h"

#include <bit>

namespace libspirv::adapter {
namespace {

/// An image does not remember whether it is normalised, as under CUDA and HIP. That is a matter of its handle.
constexpr std::pair<ur_image_channel_type_t, Scalar> ChannelTypes[] = {
    {UR_IMAGE_CHANNEL_TYPE_SIGNED_INT8, I8},   {UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT8, U8},
    {UR_IMAGE_CHANNEL_TYPE_SIGNED_INT16, I16}, {UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT16, U16},
    {UR_IMAGE_CHANNEL_TYPE_SIGNED_INT32, I32}, {UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT32, U32},
    {UR_IMAGE_CHANNEL_TYPE_HALF_FLOAT, F16},   {UR_IMAGE_CHANNEL_TYPE_FLOAT, F32},
    {UR_IMAGE_CHANNEL_TYPE_SNORM_INT8, I8},    {UR_IMAGE_CHANNEL_TYPE_UNORM_INT8, U8},
    {UR_IMAGE_CHANNEL_TYPE_SNORM_INT16, I16},  {UR_IMAGE_CHANNEL_TYPE_UNORM_INT16, U16}};

constexpr std::pair<ur_image_channel_order_t, unsigned> ChannelOrders[] = {
    {UR_IMAGE_CHANNEL_ORDER_R, 1}, {UR_IMAGE_CHANNEL_ORDER_RG, 2}, {UR_IMAGE_CHANNEL_ORDER_RGBA, 4}};

Scalar channelOf(const ur_image_format_t &texel) {
  for (const auto &[type, scalar] : ChannelTypes)
    if (type == texel.channelType)
      return scalar;
  throw Unsupported("images with packed channels are not supported by CUDA or HIP");
}

unsigned channelsOf(const ur_image_format_t &texel) {
  for (const auto &[order, channels] : ChannelOrders)
    if (order == texel.channelOrder)
      return channels;
  throw Unsupported("only images with the channels R, RG or RGBA are supported by CUDA and HIP");
}

struct Shape {
  Geometry geometry;
  Size3 size, limit;
};

Shape shapeOf(const ur_image_desc_t &image, Backing backing, const ImageLimits &most) {
  const bool isUsm = backing == Backing::Usm;
  switch (image.type) {
  case UR_MEM_TYPE_IMAGE1D:
    return {Geometry::Line, {image.width, 1, 1}, {isUsm ? most.linearLine : most.line, 1, 1}};
  case UR_MEM_TYPE_IMAGE3D:
    return {Geometry::Volume, {image.width, image.height, image.depth}, {most.volume, most.volume, most.volume}};
  case UR_MEM_TYPE_IMAGE1D_ARRAY:
    return {Geometry::LineArray, {image.width, 1, image.arraySize}, {most.line, 1, most.layers}};
  case UR_MEM_TYPE_IMAGE2D_ARRAY:
    return {Geometry::PlaneArray, {image.width, image.height, image.arraySize}, {most.plane, most.plane, most.layers}};
  case UR_MEM_TYPE_IMAGE_CUBEMAP_EXP:
    return {Geometry::Cube, {image.width, image.height, 6}, {most.plane, most.plane, 6}};
  default:
    return {Geometry::Plane,
            {image.width, image.height, 1},
            {isUsm ? most.linearWidth : most.plane, isUsm ? most.linearHeight : most.plane, 1}};
  }
}

} // namespace

ImageFormat formatOf(const Properties &device, const ur_image_format_t &texel, const ur_image_desc_t &shape,
                     Backing backing) {
  const auto [geometry, size, limit] = shapeOf(shape, backing, imageLimits(device.gpu));
  const unsigned levels = std::max(shape.numMipLevel, 1U);
  if (!device.gpu.hasImages())
    throw Unsupported("images are not supported by ", device.gpu.processor);
  if ((levels > 1 || geometry == Geometry::Cube) && !hasAllImages(device))
    throw Unsupported(levels > 1 ? "mipmaps" : "cubemaps", " are not supported by HIP");
  if (levels > 1 && !hasMipmaps(device))
    throw Unsupported("mipmaps are not supported by ", device.gpu.processor);
  if (backing == Backing::Usm && (geometry > Geometry::Plane || levels > 1))
    throw Unsupported("only plain 1D and 2D images are supported in USM");
  for (size_t axis = 0; axis < size.size(); ++axis)
    if (size[axis] == 0 || size[axis] > limit[axis])
      throw Unsupported("an image of ", size[0], 'x', size[1], 'x', size[2], " is not supported: the limit is ",
                        limit[0], 'x', limit[1], 'x', limit[2]);
  return {geometry,
          {unsigned(size[0]), unsigned(size[1]), unsigned(size[2])},
          channelOf(texel),
          channelsOf(texel),
          std::min<unsigned>(levels, std::bit_width(std::ranges::max(size))),
          shape.type == UR_MEM_TYPE_IMAGE_GATHER_EXP};
}

size_t texelBytesOf(const ur_image_format_t &texel) { return channelOf(texel).bytes() * channelsOf(texel); }

bool isNormalized(ur_image_channel_type_t type) { return type <= UR_IMAGE_CHANNEL_TYPE_UNORM_INT16; }

ur_result_t answerAbout(const ImageFormat &format, ur_image_info_t name, const Reply &reply) {
  const ur_image_format_t texel{
      std::ranges::find(ChannelOrders, format.channels, [](auto row) { return row.second; })->first,
      std::ranges::find(ChannelTypes, format.channel, [](auto row) { return row.second; })->first};
  // As CUDA answers: a side that the image lacks is 0, and layers are depth.
  return reply(name, {{UR_IMAGE_INFO_FORMAT, texel},
                      {UR_IMAGE_INFO_ELEMENT_SIZE, format.texelBytes()},
                      {UR_IMAGE_INFO_WIDTH, size_t{format.size.x}},
                      {UR_IMAGE_INFO_HEIGHT, size_t{format.dimensions() > 1 ? format.size.y : 0}},
                      {UR_IMAGE_INFO_DEPTH, size_t{format.geometry >= Geometry::Volume ? format.size.z : 0}},
                      {UR_IMAGE_INFO_NUM_MIP_LEVELS, format.levels}});
}

Extent extentOf(ur_rect_region_t region, size_t texelBytes) {
  return {region.width * texelBytes, std::max<size_t>(region.height, 1), std::max<size_t>(region.depth, 1)};
}

Place placeIn(Image &image, ur_rect_offset_t origin, ur_rect_region_t region) {
  const Dim3 size = image.format.size;
  const auto [width, rows, slices] = extentOf(region, 1);
  if (origin.x + width > size.x || origin.y + rows > size.y || origin.z + slices > size.z)
    throw Error("a copy reaches outside an image of ", size.x, 'x', size.y, 'x', size.z);
  return {image, {unsigned(origin.x), unsigned(origin.y), unsigned(origin.z)}};
}

} // namespace libspirv::adapter
