#include "runtime/simulator/images/HostImage.h"

#include "runtime/device/Error.h"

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
  ++lastKey;
  const Entry &entry = entries[lastKey] = {view, describe ? describe(view, lastKey) : ImageObject()};
  return describe ? reinterpret_cast<uint64_t>(&entry.object) : lastKey;
}

void ImageTable::remove(const ImageStorage &image) {
  std::erase_if(entries, [&](const auto &entry) { return entry.second.view.image == &image; });
}

const ImageView &ImageTable::find(uint64_t key, std::optional<Geometry> geometry) const {
  const auto entry = entries.find(key);
  if (entry == entries.end())
    throw Error("0x", std::hex, key, " is not the handle of an image");
  // A cube's faces are also the layers of an array.
  const ImageView &view = entry->second.view;
  const Geometry actual = view.image->format.geometry;
  if (geometry && actual != geometry &&
      !(actual == Geometry::Cube && geometry == Geometry::PlaneArray && !view.sampler))
    throw Error("the instruction's geometry is not the image's");
  return view;
}

const ImageView &ImageTable::find(uint64_t key, std::optional<Geometry> geometry, bool sampled) const {
  const ImageView &view = find(key, geometry);
  if (view.sampler.has_value() != sampled)
    throw Error("0x", std::hex, key, " is not the handle of ", sampled ? "a sampled" : "an unsampled", " image");
  return view;
}

std::unique_ptr<Image> createHostImage(ImageTable &table, const ImageFormat &format, const std::vector<Bytes> &levels) {
  for (unsigned level = 0; level < format.levels; ++level)
    if (level >= levels.size() || levels[level].size() != format.levelSize(level).count() * format.texelBytes())
      throw Error("the data for level ", level, " does not fit the image");
  return std::make_unique<HostImage>(table, ImageStorage{format, levels});
}

} // namespace libspirv::simulator
