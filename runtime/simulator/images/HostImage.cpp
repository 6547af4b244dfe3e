#include "runtime/simulator/images/HostImage.h"

#include "runtime/device/Error.h"

using namespace libspirv::device;

namespace libspirv::simulator {
namespace {

class HostImage final : public Image {
public:
  /// `texels` is whatever keeps the storage alive.
  HostImage(ImageTable &table, ImageStorage storage, std::shared_ptr<void> texels)
      : Image(storage.format), storage(std::move(storage)), table(table), texels(std::move(texels)) {}

  std::shared_ptr<Image> level(unsigned level) override {
    return std::make_shared<HostImage>(table, ImageStorage{format.ofLevel(level), {storage.levels.at(level)}}, texels);
  }

  std::unique_ptr<ImageHandle> unsampledHandle() override {
    return table.add({&storage, std::nullopt}, shared_from_this());
  }

  std::unique_ptr<ImageHandle> sampledHandle(const Sampler &sampler) override {
    return table.add({&storage, sampler}, shared_from_this());
  }

  const ImageStorage storage;

private:
  ImageTable &table;
  std::shared_ptr<void> texels;
};

} // namespace

bool ImageStorage::contains(unsigned level, TexelIndex index) const {
  const Dim3 size = format.levelSize(level);
  return level < format.levels && uint64_t(index[0]) < size.x && uint64_t(index[1]) < size.y &&
         uint64_t(index[2]) < size.z;
}

std::byte *ImageStorage::texel(unsigned level, TexelIndex index) const {
  const Dim3 size = format.levelSize(level);
  if (!contains(level, index))
    throw Error("texel (", index[0], ',', index[1], ',', index[2], ") is outside an image of ", size.x, 'x', size.y,
                'x', size.z);
  const Place &place = levels[level];
  return place.address + index[2] * place.slicePitch + index[1] * place.rowPitch + index[0] * format.texelBytes();
}

class ImageTable::Handle final : public ImageHandle {
public:
  Handle(ImageTable &table, const ImageView &view, std::shared_ptr<Image> owner)
      : table(table), owner(std::move(owner)) {
    const std::scoped_lock guard(table.lock);
    key = ++table.lastKey;
    const Entry &entry = table.entries[key] = {view, table.describe ? table.describe(view, key) : ImageObject()};
    word = table.describe ? reinterpret_cast<uint64_t>(&entry.object) : key;
  }

  ~Handle() override {
    const std::scoped_lock guard(table.lock);
    table.entries.erase(key);
  }

  [[nodiscard]] uint64_t value() const override { return word; }

private:
  ImageTable &table;
  std::shared_ptr<Image> owner;
  uint64_t key, word;
};

std::unique_ptr<ImageHandle> ImageTable::add(const ImageView &view, std::shared_ptr<Image> owner) {
  return std::make_unique<Handle>(*this, view, std::move(owner));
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

std::shared_ptr<Image> createHostImage(ImageTable &table, const ImageFormat &format) {
  const auto texels = std::make_shared<std::vector<Bytes>>(format.levels);
  ImageStorage storage{format, {}};
  for (unsigned level = 0; level < format.levels; ++level) {
    const Dim3 size = format.levelSize(level);
    const size_t row = size.x * format.texelBytes();
    (*texels)[level].resize(row * size.y * size.z);
    storage.levels.emplace_back((*texels)[level].data(), row, row * size.y);
  }
  return std::make_shared<HostImage>(table, std::move(storage), texels);
}

std::shared_ptr<Image> createHostImageOver(ImageTable &table, const ImageFormat &format, void *texels,
                                           size_t rowPitch) {
  return std::make_shared<HostImage>(table, ImageStorage{format, {Place(texels, rowPitch)}, true}, nullptr);
}

Place inMemory(const Place &place, Extent extent) {
  if (!place.image)
    return place;
  const ImageStorage &storage = static_cast<HostImage *>(place.image)->storage;
  const auto [x, y, z] = place.origin;
  std::ignore = storage.texel(0, {int64_t(x + extent.bytes / storage.format.texelBytes() - 1),
                                  int64_t(y + extent.rows - 1), int64_t(z + extent.slices - 1)});
  return {storage.texel(0, {x, y, z}), storage.levels[0].rowPitch, storage.levels[0].slicePitch};
}

} // namespace libspirv::simulator
