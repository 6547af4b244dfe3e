#include "runtime/ir/EmbeddedIr.h"

#include "runtime/device/Error.h"
#include "runtime/ir/Zstd.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"
#include "llvm/Object/ObjectFile.h"

using namespace llvm;

namespace libspirv::device {
namespace {

/// A section of this name, and then the target's, holds the images for that target end to end.
constexpr StringRef BundlePrefix = "__CLANG_OFFLOAD_BUNDLE__sycl-";

/// Without the zeros that align the next image, or that image, which the reader would take for a block.
StringRef firstModuleOf(StringRef bitcode) {
  constexpr size_t Magic = 4, Header = 8;
  size_t end = Magic;
  // At the top level there are only blocks, each with its length in words after one word of header.
  while (end + Header <= bitcode.size() && (bitcode[end] & 3) == bitc::ENTER_SUBBLOCK)
    end += Header + 4 * size_t{support::endian::read32le(bitcode.data() + end + 4)};
  return bitcode.take_front(end);
}

bool isGpuKernel(const Function &function) {
  return function.getCallingConv() == CallingConv::PTX_Kernel ||
         function.getCallingConv() == CallingConv::AMDGPU_KERNEL;
}

std::optional<EmbeddedKernels> kernelsOfBitcode(std::span<const std::byte> bitcode) {
  LLVMContext context;
  const std::unique_ptr<Module> module = openEmbeddedIr(bitcode, context);
  const std::optional<Gpu> gpu = gpuOf(*module);
  if (!gpu)
    return std::nullopt;
  EmbeddedKernels kernels{*gpu, {}};
  for (const Function &kernel : make_filter_range(*module, isGpuKernel))
    kernels.names.push_back(kernel.getName().str());
  return kernels;
}

/// Gives `use` the bitcode of the first of `images`, and drops it from them.
template <typename Use> auto takeImage(StringRef &images, const Use &use) {
  if (startsWithZstdFrame(images))
    return use(takeZstdFrame(images));
  const StringRef bitcode = firstModuleOf(images);
  images = images.drop_front(bitcode.size());
  return use(std::as_bytes(std::span(bitcode)));
}

} // namespace

std::unique_ptr<Module> openEmbeddedIr(std::span<const std::byte> bitcode, LLVMContext &context) {
  const MemoryBufferRef buffer(firstModuleOf(textOf(bitcode)), "");
  const std::string producer = expectedToOptional(getBitcodeProducerString(buffer)).value_or("");
  StringRef version = producer;
  unsigned major = 0;
  const bool isLater =
      version.consume_front("LLVM") && !version.consumeInteger(10, major) && major > LLVM_VERSION_MAJOR;
  if (!isLater)
    if (std::optional module = expectedToOptional(getLazyBitcodeModule(buffer, context, true)))
      return std::move(*module);
  throw Error("the program's IR", producer.empty() ? "" : ", which " + producer + " wrote,",
              " is damaged or of an LLVM later than ", LLVM_VERSION_MAJOR,
              ": build libspirv with an LLVM as new as the program's compiler");
}

std::optional<Gpu> gpuOf(const Module &module) {
  for (const Function &function : module)
    if (isGpuKernel(function)) {
      const bool isWave64 = function.getFnAttribute("target-features").getValueAsString().contains("+wavefrontsize64");
      return Gpu::parse(function.getFnAttribute("target-cpu").getValueAsString().str() + (isWave64 ? "-wave64" : ""));
    }
  return std::nullopt;
}

void requireCodeFor(const Gpu &gpu, const std::vector<Gpu> &builtFor, const std::string &subject) {
  if (builtFor.empty() || std::ranges::any_of(builtFor, [&](const Gpu &other) { return gpu.runsCodeFor(other); }))
    return;
  throw Error(subject, " was built for ", join(map_range(builtFor, std::mem_fn(&Gpu::name)), " and "), ", not for ",
              gpu.name(), ": pass --gpu=", builtFor.front().name(),
              ", or build it with -fsycl-targets=", gpu.syclTarget());
}

std::optional<EmbeddedKernels> kernelsOfImage(std::span<const std::byte> image) {
  StringRef bytes = textOf(image);
  return takeImage(bytes, kernelsOfBitcode);
}

void forEachEmbeddedImage(const std::filesystem::path &file,
                          const std::function<void(std::span<const std::byte>)> &use) {
  const std::optional binary = expectedToOptional(object::ObjectFile::createObjectFile(file.string()));
  if (!binary)
    return;
  bool hasKernels = false, isForGpus = false, hasIr = false;
  for (const object::SectionRef &section : binary->getBinary()->sections()) {
    StringRef target = expectedToOptional(section.getName()).value_or("");
    // DPC++'s new offloading driver names a section after the target alone.
    if (!target.consume_front(BundlePrefix) &&
        !is_contained({"nvptx64", "amdgcn", "llvm_nvptx64", "llvm_amdgcn"}, target))
      continue;
    hasKernels = true;
    isForGpus |= target.starts_with("nvptx64") || target.starts_with("amdgcn");
    if (!target.starts_with("llvm_"))
      continue;
    hasIr = true;
    StringRef images = expectedToOptional(section.getContents()).value_or("");
    while (!(images = images.ltrim('\0')).empty())
      takeImage(images, use);
  }
  if (hasKernels && !hasIr)
    throw Error(file, " has no embedded IR for the simulator: build it with -fsycl-embed-ir",
                isForGpus ? "" : " and for a GPU, as with -fsycl-targets=nvidia_gpu_sm_90");
}

std::vector<EmbeddedKernels> kernelsOfProgram(const std::filesystem::path &file) {
  std::vector<EmbeddedKernels> found;
  forEachEmbeddedImage(file, [&](std::span<const std::byte> bitcode) {
    if (std::optional kernels = kernelsOfBitcode(bitcode))
      found.push_back(std::move(*kernels));
  });
  return found;
}

std::vector<Gpu> gpusOf(const std::vector<EmbeddedKernels> &images) {
  std::vector<Gpu> gpus;
  for (const EmbeddedKernels &image : images)
    if (std::ranges::count(gpus, image.gpu.name(), &Gpu::name) == 0)
      gpus.push_back(image.gpu);
  return gpus;
}

} // namespace libspirv::device
