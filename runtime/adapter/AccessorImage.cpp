// The conversions are those of the OpenCL C specification, "Conversion Rules".

#include "runtime/adapter/AccessorImage.h"

#include "runtime/adapter/ImageFormat.h"

namespace libspirv::adapter {
namespace {

ImageFormat onDevice(ImageFormat format, bool isNormalized) {
  if (format.channel.kind != Scalar::Float)
    format.channel = isNormalized ? F32 : Scalar{format.channel.kind, 32};
  return format;
}

/// A region's texels on the host, without padding.
struct Staging {
  Staging(const ImageFormat &format, ur_rect_region_t region)
      : channelBytes(format.channel.bytes()), extent(extentOf(region, format.texelBytes())),
        bytes(extent.bytes * extent.rows * extent.slices) {}

  [[nodiscard]] Place place() const { return {bytes.data(), extent.bytes, extent.bytes * extent.rows}; }

  void convertFrom(const Staging &source, const auto &convert) {
    for (size_t index = 0; index < bytes.size() / channelBytes; ++index) {
      uint64_t channel = 0;
      std::memcpy(&channel, &source.bytes[index * source.channelBytes], source.channelBytes);
      channel = convert(channel);
      std::memcpy(&bytes[index * channelBytes], &channel, channelBytes);
    }
  }

  size_t channelBytes;
  Extent extent;
  Bytes bytes;
};

} // namespace

AccessorImage::AccessorImage(const ImageFormat &format, bool isNormalized)
    : format(format), wideFormat(onDevice(format, isNormalized)) {}

AccessorImage::Copy &AccessorImage::bringTo(User user) {
  const std::scoped_lock guard(lock);
  Copy &copy = copies[user.device];
  if (!copy.unsampled) {
    copy.image = user.device->device->createImage(wideFormat);
    copy.unsampled = copy.image->unsampledHandle();
  }
  if (holder && holder != user.device) {
    const Staging texels(wideFormat, whole());
    user.stream.finish();
    holder->device->copy(texels.place(), *copies[holder].image, texels.extent);
    user.device->device->copy(*copy.image, texels.place(), texels.extent);
  }
  holder = user.device;
  return copy;
}

uint64_t AccessorImage::widened(uint64_t channel) const {
  const Scalar wide = wideFormat.channel;
  return wide.fromDouble(wide == F32 ? format.channel.toFraction(channel) : format.channel.toDouble(channel));
}

uint64_t AccessorImage::narrowed(uint64_t channel) const {
  const Scalar wide = wideFormat.channel;
  const double value = wide.toDouble(channel);
  return wide == F32 ? format.channel.fromFraction(value) : format.channel.saturate(value);
}

void AccessorImage::read(User user, ur_rect_offset_t origin, ur_rect_region_t region, const Place &to) {
  const Place from = placeIn(*bringTo(user).image, origin, region);
  if (!isWidened())
    return user.stream.copy(to, from, extentOf(region, format.texelBytes()));
  Staging wide(wideFormat, region), narrow(format, region);
  user.stream.finish();
  user.device->device->copy(wide.place(), from, wide.extent);
  narrow.convertFrom(wide, [&](uint64_t channel) { return narrowed(channel); });
  copyOnHost(to, narrow.place(), narrow.extent);
}

void AccessorImage::write(User user, ur_rect_offset_t origin, ur_rect_region_t region, const Place &from) {
  const Place to = placeIn(*bringTo(user).image, origin, region);
  if (!isWidened())
    return user.stream.copy(to, from, extentOf(region, format.texelBytes()));
  Staging wide(wideFormat, region), narrow(format, region);
  user.stream.finish();
  copyOnHost(narrow.place(), from, narrow.extent);
  wide.convertFrom(narrow, [&](uint64_t channel) { return widened(channel); });
  user.device->device->copy(to, wide.place(), wide.extent);
}

void AccessorImage::copyFrom(User user, AccessorImage &source, ur_rect_offset_t from, ur_rect_offset_t to,
                             ur_rect_region_t region) {
  if (!isWidened() && !source.isWidened())
    return user.stream.copy(placeIn(*bringTo(user).image, to, region),
                            placeIn(*source.bringTo(user).image, from, region), extentOf(region, format.texelBytes()));
  const Staging texels(source.format, region);
  source.read(user, from, region, texels.place());
  write(user, to, region, texels.place());
  user.stream.finish();
}

uint64_t AccessorImage::handle(User user, Access access) {
  const std::scoped_lock guard(lock);
  if (mayBeUnrounded && isWidened())
    copyFrom(user, *this, {}, {}, whole());
  mayBeUnrounded = access == Access::Write;
  return bringTo(user).unsampled->value();
}

} // namespace libspirv::adapter
