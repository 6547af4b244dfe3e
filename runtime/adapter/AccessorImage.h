#pragma once

#include "runtime/adapter/Storage.h"

namespace libspirv::adapter {

/// The image behind image accessors. A kernel takes its unsampled handle, and the library does any sampling itself.
///
/// An accessor's integers and floats have 32 bits, and a surface neither widens nor normalises on every GPU. So the
/// device holds narrow integers in that form, and each copy converts them. That is done on the host, as is a move to
/// another GPU, and both wait for the stream.
class AccessorImage {
public:
  struct User {
    ur_device_handle_t device;
    Stream &stream;
  };

  AccessorImage(const ImageFormat &format, bool isNormalized);

  void read(User user, ur_rect_offset_t origin, ur_rect_region_t region, const Place &to);
  void write(User user, ur_rect_offset_t origin, ur_rect_region_t region, const Place &from);
  void copyFrom(User user, AccessorImage &source, ur_rect_offset_t from, ur_rect_offset_t to, ur_rect_region_t region);

  /// For a kernel, which must find what an earlier one wrote as the program's channels would hold it.
  uint64_t handle(User user, Access access);

  [[nodiscard]] ur_rect_region_t whole() const { return {format.size.x, format.size.y, format.size.z}; }

  /// As the program sees it.
  const ImageFormat format;

private:
  struct Copy {
    std::shared_ptr<Image> image;
    std::unique_ptr<ImageHandle> unsampled;
  };

  Copy &bringTo(User user);
  [[nodiscard]] bool isWidened() const { return wideFormat.channel != format.channel; }
  [[nodiscard]] uint64_t widened(uint64_t channel) const;
  [[nodiscard]] uint64_t narrowed(uint64_t channel) const;

  const ImageFormat wideFormat;
  std::recursive_mutex lock;
  std::map<ur_device_handle_t, Copy> copies;
  ur_device_handle_t holder = nullptr;
  bool mayBeUnrounded = false;
};

} // namespace libspirv::adapter
