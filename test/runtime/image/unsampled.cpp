// Fetches and writes unsampled bindless images of every format, and through handles that are chosen at run time.
// REQUIRES: adapter, nvidia, amd, stand-in
// RUN: %{sycl sm_90 gfx1100} %s -o %t
// RUN: libspirv-run --check --gpu=sm_90 %t && libspirv-run --check --gpu=gfx1100 %t
// RUN: %{on sm_90} %t && %{on gfx1100} %t
// RUN: not libspirv-run --gpu=sm_90 %t refused 2>&1 | FileCheck %s
// CHECK: NVIDIA's surfaces convert nothing, so an access of 16 bytes does not fit texels of 4: {{.*}} a sampled image
// CHECK: NVIDIA's surfaces convert nothing, so halves do not fit channels of 16-bit integers
// RUN: %{sycl-intel sm_90} %s -o %t && libspirv-run %t

#include "Inputs/images.h"

namespace {

template <typename Texel, typename Hint = Texel>
void checkFormat(sycl::queue &queue, unsigned channels, ChannelType type) {
  for (const int dimensions : {1, 2, 3}) {
    const auto fetch = [=](Surface surface, sycl::int3 index) {
      return byDimensions(dimensions, [&](auto cut) { return syclexp::fetch_image<Texel, Hint>(surface, cut(index)); });
    };
    const auto write = [=](Surface surface, sycl::int3 index, Texel texel) {
      byDimensions(dimensions, [&](auto cut) { syclexp::write_image(surface, cut(index), texel); });
    };
    checkSurface<Texel>(queue, plainImage(dimensions, channels, type), fetch, write);
  }
}

template <typename T> void checkChannelType(sycl::queue &queue, ChannelType type) {
  checkFormat<T>(queue, 1, type);
  checkFormat<sycl::vec<T, 2>>(queue, 2, type);
  checkFormat<sycl::vec<T, 4>>(queue, 4, type);
}

void checkChannelTypes(sycl::queue &queue) {
  checkChannelType<int8_t>(queue, ChannelType::signed_int8);
  checkChannelType<int16_t>(queue, ChannelType::signed_int16);
  checkChannelType<int32_t>(queue, ChannelType::signed_int32);
  checkChannelType<uint8_t>(queue, ChannelType::unsigned_int8);
  checkChannelType<uint16_t>(queue, ChannelType::unsigned_int16);
  checkChannelType<uint32_t>(queue, ChannelType::unsigned_int32);
  checkChannelType<sycl::half>(queue, ChannelType::fp16);
  checkChannelType<float>(queue, ChannelType::fp32);

  // As integers, these are what the image stores.
  checkChannelType<int8_t>(queue, ChannelType::snorm_int8);
  checkChannelType<int16_t>(queue, ChannelType::snorm_int16);
  checkChannelType<uint8_t>(queue, ChannelType::unorm_int8);
  checkChannelType<uint16_t>(queue, ChannelType::unorm_int16);
}

template <typename T> struct FetchAndWrite {
  Surface handle;

  sycl::vec<T, 4> operator()(sycl::vec<T, 4> given) const {
    const auto texel = syclexp::fetch_image<sycl::vec<T, 4>>(handle, sycl::int2(0, 0));
    syclexp::write_image(handle, sycl::int2(0, 0), given);
    syclexp::write_image(handle, sycl::int2(1, 0), sycl::vec<T, 4>(texel[0], texel[1], texel[2], given[2]));
    return texel;
  }
};

/// Normalised channels as floats, by the OpenCL C specification's "Conversion Rules".
template <typename T, typename Stored> void checkFractions(sycl::queue &queue, ChannelType type) {
  constexpr Stored Least = std::numeric_limits<Stored>::min(), Most = std::numeric_limits<Stored>::max();
  constexpr Stored MinusOne = Least < 0 ? -Most : 0, Quarter = Most / 4 + 1;
  const std::array<Stored, 8> stored{Most, 0, Least, Quarter, 1, 1, 1, 1};
  const std::array<Stored, 8> written{Most, MinusOne, Quarter, 0, Most, 0, MinusOne, Quarter};
  const Descriptor image(sycl::range<2>(2, 1), 4, type);
  syclexp::image_mem memory(image, queue);
  queue.ext_oneapi_copy(stored.data(), memory.get_handle(), image).wait_and_throw();
  const Scoped surface(queue, syclexp::create_image(memory, image, queue));

  using Texel = sycl::vec<T, 4>;
  const std::vector<Texel> outOfRange{{T(1.5f), T(-1.5f), T(0.25f), T(NAN)}};
  const Texel fetched = onDevice(queue, outOfRange, FetchAndWrite<T>{surface.handle})[0];
  for (int c = 0; c < 4; ++c)
    check::near("a fraction from a " + nameOf(image), fetched[c], std::max(stored[c] / double(Most), -1.0),
                c < 3            ? 0
                : sizeof(T) == 2 ? 0x1p-12
                                 : 0x1p-24);
  check::that("fractions written to a " + nameOf(image),
              std::memcmp(downloaded(queue, memory.get_handle(), image).data(), written.data(), sizeof written) == 0);
}

template <typename T> void checkFractions(sycl::queue &queue) {
  checkFractions<T, uint8_t>(queue, ChannelType::unorm_int8);
  checkFractions<T, int8_t>(queue, ChannelType::snorm_int8);
  checkFractions<T, uint16_t>(queue, ChannelType::unorm_int16);
  checkFractions<T, int16_t>(queue, ChannelType::snorm_int16);
}

/// Every format whose texel has the size of `Words`.
template <typename Words> void checkAsWords(sycl::queue &queue) {
  struct Opaque {
    unsigned char bytes[sizeof(Words)];
  };
  for (const ChannelType type : {ChannelType::signed_int8, ChannelType::unsigned_int8, ChannelType::snorm_int8,
                                 ChannelType::signed_int16, ChannelType::unsigned_int16, ChannelType::unorm_int16,
                                 ChannelType::fp16, ChannelType::signed_int32, ChannelType::fp32})
    for (const unsigned channels : {1, 2, 4})
      if (texelBytes(plainImage(1, channels, type)) == sizeof(Words))
        checkFormat<Opaque, Words>(queue, channels, type);
}

void checkUserTypes(sycl::queue &queue) {
  struct Depth {
    float z;
  };
  struct Motion {
    int32_t dx, dy;
  };
  checkFormat<Depth, float>(queue, 1, ChannelType::fp32);
  checkFormat<Motion, sycl::int2>(queue, 2, ChannelType::signed_int32);
  checkFormat<Rgba<float>, sycl::float4>(queue, 4, ChannelType::fp32);

  // A write has no hint: DPC++ passes the struct as words of its size. A fetch may name those words too.
  checkFormat<Rgba<uint8_t>, sycl::uchar4>(queue, 4, ChannelType::unsigned_int8);
  checkFormat<Rgba<sycl::half>, sycl::half4>(queue, 4, ChannelType::fp16);
  checkAsWords<uint8_t>(queue);
  checkAsWords<uint16_t>(queue);
  checkAsWords<uint32_t>(queue);
  if (!isIntelLibrary) // See canFetchUnsampled.
    checkAsWords<sycl::uint2>(queue);
}

/// Images of one format with different texels. Their memory is allocated and freed by hand.
struct Gallery {
  static constexpr int size = 4;

  sycl::queue &queue;
  const Descriptor descriptor = plainImage(2, 1, ChannelType::fp32);
  std::vector<HostImage> images;
  std::vector<syclexp::image_mem_handle> memories;
  std::vector<Surface> surfaces;

  explicit Gallery(sycl::queue &queue) : queue(queue) {
    for (int i = 0; i < size; ++i) {
      images.emplace_back(descriptor, i);
      memories.push_back(syclexp::alloc_image_mem(descriptor, queue.get_device(), queue.get_context()));
      // A handle may be older than the texels.
      surfaces.push_back(syclexp::create_image(memories[i], descriptor, queue.get_device(), queue.get_context()));
      queue.ext_oneapi_copy(images[i].bytes.data(), memories[i], descriptor).wait_and_throw();
    }
  }

  ~Gallery() {
    for (int i = 0; i < size; ++i) {
      syclexp::destroy_image_handle(surfaces[i], queue.get_device(), queue.get_context());
      syclexp::free_image_mem(memories[i], syclexp::image_type::standard, queue.get_device(), queue.get_context());
    }
  }

  /// Neighbours choose different images, so the handle is not uniform in a sub-group.
  static int choice(sycl::int3 index) { return (index[0] + 3 * index[1]) % size; }

  static float fetch(const Surface &surface, sycl::int3 index) {
    return syclexp::fetch_image<float>(surface, sycl::int2(index[0], index[1]));
  }

  std::vector<sycl::int3> indices() const { return indicesIn(extentOf(descriptor)); }

  void checkChoices(const std::string &what, const std::vector<float> &actual) const {
    size_t i = 0;
    for (const sycl::int3 index : indices())
      check::equal(what + " at " + nameOf(index), actual[i++], images[choice(index)].at(index)[0]);
  }
};

void checkHandlesInArgument(sycl::queue &queue, const Gallery &gallery) {
  struct {
    Surface surfaces[2][Gallery::size / 2];
  } table;
  for (int i = 0; i < Gallery::size; ++i)
    table.surfaces[i % 2][i / 2] = gallery.surfaces[i];
  const auto fetch = [=](sycl::int3 index) {
    const int i = Gallery::choice(index);
    return Gallery::fetch(table.surfaces[i % 2][i / 2], index);
  };
  gallery.checkChoices("a fetch by a handle in an argument", onDevice(queue, gallery.indices(), fetch));
}

void checkHandlesInUsm(sycl::queue &queue, const Gallery &gallery) {
  Surface *surfaces = sycl::malloc_device<Surface>(Gallery::size, queue);
  Surface **indirect = sycl::malloc_device<Surface *>(1, queue);
  queue.copy(gallery.surfaces.data(), surfaces, Gallery::size);
  queue.copy(&surfaces, indirect, 1);
  queue.wait_and_throw();
  const auto fetch = [=](sycl::int3 index) { return Gallery::fetch((*indirect)[Gallery::choice(index)], index); };
  gallery.checkChoices("a fetch by a handle in USM", onDevice(queue, gallery.indices(), fetch));
  sycl::free(static_cast<void *>(indirect), queue);
  sycl::free(surfaces, queue);
}

/// Each work-item loops over all the handles.
void checkHandlesInBuffer(sycl::queue &queue, const Gallery &gallery) {
  const sycl::range<2> range(gallery.descriptor.height, gallery.descriptor.width);
  sycl::buffer<Surface> surfaces(gallery.surfaces.begin(), gallery.surfaces.end());
  sycl::buffer<float, 2> sums(range);
  queue.submit([&](sycl::handler &handler) {
    const sycl::accessor in(surfaces, handler, sycl::read_only);
    const sycl::accessor out(sums, handler, sycl::write_only, sycl::no_init);
    handler.parallel_for(sycl::nd_range<2>(range, range), [=](sycl::nd_item<2> item) {
      float sum = 0;
      for (size_t i = 0; i < in.size(); ++i)
        sum += Gallery::fetch(in[i], {int(item.get_global_id(1)), int(item.get_global_id(0)), 0});
      out[item.get_global_id()] = sum;
    });
  });
  const sycl::host_accessor actual(sums, sycl::read_only);
  for (const sycl::int3 index : gallery.indices()) {
    double expected = 0;
    for (const HostImage &image : gallery.images)
      expected += image.at(index)[0];
    check::equal("the sum by handles in a buffer at " + nameOf(index), actual[index[1]][index[0]], expected);
  }
}

/// A kernel may write the texel that it has read, and the next kernel sees that.
void checkUpdatesInPlace(sycl::queue &queue, const Gallery &gallery) {
  const Surface surface = gallery.surfaces[0];
  const auto fetchAndDouble = [=](sycl::int3 index) {
    const float texel = Gallery::fetch(surface, index);
    syclexp::write_image(surface, sycl::int2(index[0], index[1]), 2 * texel);
    return texel;
  };
  const std::vector<sycl::int3> indices = gallery.indices();
  for (const int factor : {1, 2, 4}) {
    const std::vector<float> actual = onDevice(queue, indices, fetchAndDouble);
    for (size_t i = 0; i < indices.size(); ++i)
      check::equal("the updated texel at " + nameOf(indices[i]), actual[i],
                   factor * gallery.images[0].at(indices[i])[0]);
  }
}

} // namespace

int main(int argc, char **) {
  sycl::queue queue;
  if (argc > 1) {
    check::throws("", [&] { checkFractions<float>(queue); });
    check::throws("", [&] { checkFractions<sycl::half, uint16_t>(queue, ChannelType::unorm_int16); });
    return 1;
  }
  if (!isCuda(queue)) {
    checkFractions<float>(queue);
    checkFractions<sycl::half>(queue);
  }
  checkChannelTypes(queue);
  checkUserTypes(queue);

  const Gallery gallery(queue);
  checkHandlesInArgument(queue, gallery);
  checkHandlesInUsm(queue, gallery);
  checkHandlesInBuffer(queue, gallery);
  checkUpdatesInPlace(queue, gallery);
  return check::finish();
}
