#pragma once

#include "runtime/adapter/ImageList.h"
#include "runtime/device/Gpu.h"

#include <deque>
#include <vector>

namespace libspirv::adapter {

/// A list of device images, changed so that DPC++ takes it for fewer devices. It points into the original.
class ListCopy {
public:
  explicit ListCopy(const ImageList &original);
  ListCopy(const ListCopy &) = delete;

  /// It is for no device, and tells only which kernels there are.
  const ImageList *onlyNames();
  const ImageList *onlyFor(const device::Gpu &gpu);

private:
  std::vector<ImageList::Image> images;
  ImageList list;
  std::string architecture;
  std::deque<std::vector<ImageList::PropertySet>> sets;
  std::deque<std::vector<ImageList::Property>> requirements;
};

} // namespace libspirv::adapter
