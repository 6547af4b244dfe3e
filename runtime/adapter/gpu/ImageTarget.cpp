#include "runtime/adapter/gpu/ImageTarget.h"

#include "utils/images/FatbinEntries.h"

#include <dlfcn.h>

using libspirv::device::Gpu;

namespace libspirv::adapter {
namespace {

/// Both containers name their GPU within so many bytes.
constexpr size_t HeaderBytes = 1024;

/// Empty without the library, which only programs that were built with --offload-compress need.
std::string unpackedStart(std::string_view frame) {
  static void *const Zstd = dlopen("libzstd.so.1", RTLD_LAZY);
  if (!Zstd)
    return "";
  struct Buffer {
    const char *bytes;
    size_t size, position = 0;
  };
  std::string start(HeaderBytes, '\0');
  Buffer to{start.data(), start.size()}, from{frame.data(), frame.size()};
  void *stream = reinterpret_cast<void *(*)()>(dlsym(Zstd, "ZSTD_createDStream"))();
  if (stream)
    reinterpret_cast<size_t (*)(void *, Buffer *, Buffer *)>(dlsym(Zstd, "ZSTD_decompressStream"))(stream, &to, &from);
  reinterpret_cast<size_t (*)(void *)>(dlsym(Zstd, "ZSTD_freeDStream"))(stream);
  return start.substr(0, to.position);
}

std::optional<Gpu> targetOfHeader(std::string_view header) {
  using images::FatbinEntry;
  if (header.starts_with(images::FatbinMagic))
    for (const FatbinEntry &entry : images::fatbinEntriesOf(header)) {
      const uint64_t flags = entry.header.flags;
      const char *suffix = flags & FatbinEntry::ForOneGpu ? "a" : flags & FatbinEntry::ForOneFamily ? "f" : "";
      return Gpu::ofProcessor("sm_" + std::to_string(entry.header.gpuVersion) + suffix, 32);
    }
  // An entry's name, such as hipv4-amdgcn-amd-amdhsa--gfx90a:xnack+, follows its length and its kind.
  if (const size_t kind = header.find("hip"); header.starts_with("__CLANG_OFFLOAD_BUNDLE__") && kind != header.npos) {
    const std::string_view name = header.substr(kind, images::readAs<uint64_t>(header.substr(kind - sizeof(uint64_t))));
    if (const size_t start = name.find("gfx"); start != name.npos)
      return Gpu::ofProcessor(std::string(name.substr(start, name.find(':') - start)), 64);
  }
  return std::nullopt;
}

} // namespace

std::optional<Gpu> targetOf(std::span<const std::byte> image) {
  const std::string_view bytes(reinterpret_cast<const char *>(image.data()), image.size());
  return bytes.starts_with("\x28\xB5\x2F\xFD") ? targetOfHeader(unpackedStart(bytes))
                                               : targetOfHeader(bytes.substr(0, HeaderBytes));
}

} // namespace libspirv::adapter
