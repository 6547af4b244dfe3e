#include "runtime/cuda/CudaDevice.h"

#include "runtime/cuda/CudaImage.h"
#include "runtime/cuda/CudaProgram.h"

#include <array>

namespace libspirv::device::cuda {
namespace {

/// The driver has the same fields for the source and for the destination, under other names.
struct CopyEnd {
  CUmemorytype type;
  CUdeviceptr address = 0;
  CUarray array = nullptr;
  size_t xInBytes = 0, y = 0, z = 0, pitch = 0, height = 0;

  CopyEnd(const Place &place, Extent extent) : type(place.image ? CU_MEMORYTYPE_ARRAY : CU_MEMORYTYPE_UNIFIED) {
    if (place.image) {
      array = arrayOf(*place.image);
      xInBytes = place.origin.x * place.image->format.texelBytes(), y = place.origin.y, z = place.origin.z;
    } else {
      address = reinterpret_cast<CUdeviceptr>(place.address);
      pitch = std::max(place.rowPitch, extent.bytes);
      height = std::max(place.slicePitch / pitch, extent.rows);
    }
  }
};

class CudaDevice final : public Device {
public:
  CudaDevice() {
    CUDA_CALL(cuInit, 0);
    CUDA_CALL(cuDeviceGet, &device, 0);
    const unsigned version = 10 * attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR) +
                             attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);
    std::array<char, 256> name{};
    CUDA_CALL(cuDeviceGetName, name.data(), name.size(), device);
    theProperties = {.gpu = {Gpu::Vendor::Nvidia, text("sm_", version), version, 32},
                     .name = text("sm_", version, ", ", name.data()),
                     .computeUnits = attribute(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT),
                     .localBytes = attribute(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN)};
    CUDA_CALL(cuDeviceTotalMem, &theProperties.memoryBytes, device);
    CUcontext context = nullptr;
    CUDA_CALL(cuDevicePrimaryCtxRetain, &context, device);
    useInEveryThread(context);
  }
  CudaDevice(const CudaDevice &) = delete;
  ~CudaDevice() override { CUDA_RELEASE(cuDevicePrimaryCtxRelease, device); }

  [[nodiscard]] const Properties &properties() const override { return theProperties; }

  [[nodiscard]] size_t freeBytes() const override {
    size_t free = 0, total = 0;
    CUDA_CALL(cuMemGetInfo, &free, &total);
    return free;
  }

  Allocation allocate(size_t bytes, MemoryKind kind) override {
    bytes = std::max<size_t>(bytes, 1);
    if (kind == MemoryKind::Host) {
      void *memory = nullptr;
      CUDA_CALL(cuMemAllocHost, &memory, bytes);
      return {static_cast<std::byte *>(memory), [](std::byte *host) { CUDA_RELEASE(cuMemFreeHost, host); }};
    }
    CUdeviceptr address = 0;
    if (kind == MemoryKind::Shared)
      CUDA_CALL(cuMemAllocManaged, &address, bytes, CU_MEM_ATTACH_GLOBAL);
    else
      CUDA_CALL(cuMemAlloc, &address, bytes);
    return {reinterpret_cast<std::byte *>(address), [address](std::byte *) { CUDA_RELEASE(cuMemFree, address); }};
  }

  void copy(const Place &to, const Place &from, Extent extent) override {
    if (extent.bytes * extent.rows * extent.slices == 0)
      return;
    const CopyEnd source(from, extent), target(to, extent);
    if (!to.image && !from.image && extent.rows * extent.slices == 1) {
      CUDA_CALL(cuMemcpy, target.address, source.address, extent.bytes);
    } else {
      const CUDA_MEMCPY3D region{source.xInBytes,
                                 source.y,
                                 source.z,
                                 0,
                                 source.type,
                                 nullptr,
                                 source.address,
                                 source.array,
                                 nullptr,
                                 source.pitch,
                                 source.height,
                                 target.xInBytes,
                                 target.y,
                                 target.z,
                                 0,
                                 target.type,
                                 nullptr,
                                 target.address,
                                 target.array,
                                 nullptr,
                                 target.pitch,
                                 target.height,
                                 extent.bytes,
                                 extent.rows,
                                 extent.slices};
      CUDA_CALL(cuMemcpy3D, &region);
    }
    // A copy to the device may return before it is done.
    CUDA_CALL(cuCtxSynchronize);
  }

  std::shared_ptr<Image> createImage(const ImageFormat &format) override { return cuda::createImage(format); }

  std::shared_ptr<Image> createImageOver(const ImageFormat &format, void *texels, size_t rowPitch) override {
    return cuda::createImageOver(format, reinterpret_cast<CUdeviceptr>(texels), rowPitch);
  }

  std::unique_ptr<Program> load(Bytes code, Loading) override {
    return loadProgram(std::move(code), theProperties.computeUnits);
  }

private:
  [[nodiscard]] unsigned attribute(CUdevice_attribute which) const {
    int value = 0;
    CUDA_CALL(cuDeviceGetAttribute, &value, which, device);
    return value;
  }

  CUdevice device = 0;
  Properties theProperties{};
};

} // namespace

std::unique_ptr<Device> openDevice() { return std::make_unique<CudaDevice>(); }

} // namespace libspirv::device::cuda
