// What a program registers with DPC++'s runtime when it is loaded: one list of device images for each target.

#pragma once

#include <cstddef>
#include <cstdint>

/// As clang-offload-wrapper lays it out.
struct ImageList {
  template <typename T> struct Range {
    [[nodiscard]] const T *begin() const { return first; }
    [[nodiscard]] const T *end() const { return last; }

    const T *first, *last;
  };

  struct Kernel {
    const void *address;
    const char *name;
    size_t bytes;
    int32_t flags, reserved;
  };

  struct Property {
    static constexpr uint32_t ByteArray = 2;

    const char *name;
    const void *value;
    uint32_t type;
    uint64_t bytes;
  };

  struct PropertySet {
    const char *name;
    Range<Property> properties;
  };

  struct Image {
    static constexpr uint16_t KnownVersion = 2;
    static constexpr uint8_t MachineCode = 1;

    uint16_t version;
    uint8_t kind, format;
    const char *target, *compileOptions, *linkOptions;
    Range<char> manifest;
    Range<std::byte> code;
    Range<Kernel> kernels;
    Range<PropertySet> propertySets;
  };

  [[nodiscard]] const Image *begin() const { return images; }
  [[nodiscard]] const Image *end() const { return images + count; }

  uint16_t version, count;
  const Image *images;
  Range<Kernel> ofHost;
};
