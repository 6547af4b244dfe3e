#include "runtime/adapter/gpu/ListCopy.h"

#include <algorithm>

namespace libspirv::adapter {
namespace {

constexpr std::string_view KnownToDpcpp[] = {
#define __SYCL_ARCHITECTURE(name, value) #name,
#define __SYCL_ARCHITECTURE_ALIAS(name, value)
#include <device_architecture.def>
};

constexpr const char *Requirements = "SYCL/device requirements";

template <typename T> ImageList::Range<T> rangeOf(const std::vector<T> &all) {
  return {all.data(), all.data() + all.size()};
}

} // namespace

ListCopy::ListCopy(const ImageList &original) : images(original.begin(), original.end()), list(original) {
  list.images = images.data();
}

const ImageList *ListCopy::onlyNames() {
  for (ImageList::Image &image : images) {
    // DPC++ takes this target for FPGAs, which it no longer serves.
    image.target = "spir64_fpga";
    image.format = ImageList::Image::MachineCode;
    image.propertySets = {};
  }
  return &list;
}

/// DPC++ compares this property, which it writes itself for Intel's GPUs, with its name for a device's architecture.
const ImageList *ListCopy::onlyFor(const device::Gpu &gpu) {
  const std::string name = std::ranges::count(KnownToDpcpp, gpu.syclTarget()) ? gpu.syclTarget() : "unknown";
  const uint64_t bits = 8 * name.size();
  architecture = std::string(reinterpret_cast<const char *>(&bits), sizeof bits) + name;
  for (ImageList::Image &image : images) {
    std::vector<ImageList::PropertySet> &all = sets.emplace_back(image.propertySets.begin(), image.propertySets.end());
    auto set = std::ranges::find(all, std::string_view(Requirements), &ImageList::PropertySet::name);
    if (set == all.end())
      set = all.insert(set, {Requirements, {}});
    std::vector<ImageList::Property> &more = requirements.emplace_back(set->properties.begin(), set->properties.end());
    more.push_back({"compile_target", architecture.data(), ImageList::Property::ByteArray, architecture.size()});
    set->properties = rangeOf(more);
    image.propertySets = rangeOf(all);
  }
  return &list;
}

} // namespace libspirv::adapter
