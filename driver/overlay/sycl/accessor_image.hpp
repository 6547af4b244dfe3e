// One layer of an array of images, which DPC++ keeps as an image with one more dimension. Its own class names the layer
// by a normalised coordinate of its edge, so a sampler reads another layer or blends two.

#pragma once

#include_next <sycl/accessor_image.hpp>

#ifdef __SYCL_DEVICE_ONLY__
template <typename Texel, int Dimensions, sycl::access::mode Mode>
class sycl::detail::__image_array_slice__<Texel, Dimensions, Mode, sycl::access::placeholder::false_t> {
  using Array = accessor<Texel, Dimensions, Mode, access::target::image_array>;

public:
  __image_array_slice__(Array array, size_t layer) : array(array), layer(layer) {}

  template <typename Point> Texel read(const Point &point) const { return array.read(inArray(point, layer)); }

  template <typename Point> Texel read(const Point &point, const sampler &filter) const {
    if constexpr (std::is_integral_v<get_elem_type_t<Point>>) {
      return array.read(inArray(point, layer), filter);
    } else {
      // The adapters pass a sampler as a word, whose lowest bit is for normalised coordinates.
      const bool isNormalized = *reinterpret_cast<const unsigned char *>(&filter) & 1;
      const float centre = layer + 0.5f;
      return array.read(inArray(point, isNormalized ? centre / array.getRangeInternal()[Dimensions] : centre), filter);
    }
  }

  template <typename Point> void write(const Point &point, const Texel &texel) const {
    array.write(inArray(point, layer), texel);
  }

  range<Dimensions> get_range() const {
    const auto extents = array.getRangeInternal();
    if constexpr (Dimensions == 1)
      return range<1>(extents[0]);
    else
      return range<2>(extents[0], extents[1]);
  }

  size_t size() const noexcept { return get_range().size(); }
  size_t get_count() const { return size(); }

private:
  template <typename Point, typename Element = get_elem_type_t<Point>>
  static vec<Element, 2 * Dimensions> inArray(const Point &point, get_elem_type_t<Point> last) {
    return {point, vec<Element, Dimensions>(last)};
  }

  Array array;
  int layer;
};
#endif
