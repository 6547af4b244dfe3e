#include "utils/simulator/HostImage.h"

#include "utils/device/Error.h"

using namespace libspirv::device;

namespace libspirv::simulator {
namespace {

class HostImage final : public Image {
public:
  HostImage(ImageTable &table, ImageStorage storage) : table(table), storage(std::move(storage)) {}
  ~HostImage() override { table.remove(storage); }

  uint64_t unsampledHandle() override { return table.add({&storage, std::nullopt}); }
  uint64_t sampledHandle(const Sampler &sampler) override { return table.add({&storage, sampler}); }
  Bytes read() override { return storage.levels[0]; }

private:
  ImageTable &table;
  ImageStorage storage;
};

} // namespace

bool ImageStorage::contains(unsigned level, TexelIndex index) const {
  const Dim3 size = format.levelSize(level);
  return level < format.levels && uint64_t(index[0]) < size.x && uint64_t(index[1]) < size.y &&
         uint64_t(index[2]) < size.z;
}

std::byte *ImageStorage::texel(unsigned level, TexelIndex index) {
  const Dim3 size = format.levelSize(level);
  if (!contains(level, index))
    throw Error("texel (", index[0], ',', index[1], ',', index[2], ") is outside an image of ", size.x, 'x', size.y,
                'x', size.z);
  return &levels[level][((index[2] * size.y + index[1]) * size.x + index[0]) * format.texelBytes()];
}

uint64_t ImageTable::add(const ImageView &view) {
  views.emplace(++lastHandle, view);
  return lastHandle;
}

void ImageTable::remove(const ImageStorage &image) {
  std::erase_if(views, [&](const auto &entry) { return entry.second.image == &image; });
}

const ImageView &ImageTable::find(uint64_t handle, Geometry geometry, bool sampled) const {
  const auto entry = views.find(handle);
  if (entry == views.end() || entry->second.sampler.has_value() != sampled)
    throw Error("0x", std::hex, handle, " is not the handle of ", sampled ? "a sampled" : "an unsampled", " image");
  // A cube's faces are also the layers of an array.
  const Geometry actual = entry->second.image->format.geometry;
  if (actual != geometry && !(actual == Geometry::Cube && geometry == Geometry::PlaneArray && !sampled))
    throw Error("the instruction's geometry is not the image's");
  return entry->second;
}

std::unique_ptr<Image> createHostImage(ImageTable &table, const ImageFormat &format, const std::vector<Bytes> &levels) {
  for (unsigned level = 0; level < format.levels; ++level)
    if (level >= levels.size() || levels[level].size() != format.levelSize(level).count() * format.texelBytes())
      throw Error("the data for level ", level, " does not fit the image");
  return std::make_unique<HostImage>(table, ImageStorage{format, levels});
}

} // namespace libspirv::simulator
