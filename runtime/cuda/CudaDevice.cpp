#include "runtime/cuda/CudaDevice.h"

#include "runtime/cuda/CudaImage.h"
#include "runtime/cuda/Runtime.h"
#include "runtime/ir/Compiler.h"
#include "test/device/library/Ptx.h"

namespace libspirv::device {
namespace {

class CudaDevice final : public Device {
public:
  [[nodiscard]] const Gpu &gpu() const override { return context.gpu; }
  [[nodiscard]] bool isSimulated() const override { return false; }
  [[nodiscard]] std::string description() const override { return text(gpu().processor, ", ", context.productName); }

  std::unique_ptr<Buffer> createBuffer(const Bytes &contents) override { return cuda::createBuffer(contents); }

  std::unique_ptr<Image> createImage(const ImageFormat &format, const std::vector<Bytes> &levels) override {
    return createCudaImage(*this, format, levels);
  }

  std::unique_ptr<Program> load(LinkedModule linked) override {
    const std::string ptx = compileToPtx(*linked.module, gpu());
    return std::make_unique<cuda::Module>(
        ptx, linked.module->getGlobalVariable(GlobalOffsetVariable) ? GlobalOffsetVariable : "");
  }

private:
  cuda::Context context;
};

} // namespace

std::unique_ptr<Device> openCudaDevice() {
  initializeNvptx();
  return std::make_unique<CudaDevice>();
}

} // namespace libspirv::device
