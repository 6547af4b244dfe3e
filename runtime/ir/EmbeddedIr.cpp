#include "runtime/ir/EmbeddedIr.h"

#include "runtime/device/Error.h"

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

StringRef textOf(std::span<const std::byte> bytes) {
  return {reinterpret_cast<const char *>(bytes.data()), bytes.size()};
}

/// What --offload-compress made, only DPC++'s runtime unpacks.
bool isCompressed(StringRef image) { return image.starts_with("\x28\xB5\x2F\xFD"); }

/// Each module begins with the magic number and the header of its identification block.
std::vector<StringRef> splitModules(StringRef section) {
  std::vector<StringRef> modules;
  while (!section.empty()) {
    const size_t size = std::min(section.find("BC\xC0\xDE\x35\x14", 1), section.size());
    modules.push_back(section.take_front(size));
    section = section.drop_front(size);
  }
  return modules;
}

/// Without the zeros that align the next image, which the reader would take for a block.
StringRef withoutPadding(StringRef bitcode) {
  constexpr size_t Magic = 4, Header = 8;
  size_t end = Magic;
  // At the top level there are only blocks, each with its length in words after one word of header.
  while (end + Header <= bitcode.size() && bitcode[end] != 0)
    end += Header + 4 * size_t{support::endian::read32le(bitcode.data() + end + 4)};
  return bitcode.take_front(end);
}

} // namespace

std::unique_ptr<Module> openEmbeddedIr(std::span<const std::byte> bitcode, LLVMContext &context) {
  const MemoryBufferRef buffer(withoutPadding(textOf(bitcode)), "");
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
    if (function.getCallingConv() == CallingConv::PTX_Kernel ||
        function.getCallingConv() == CallingConv::AMDGPU_KERNEL) {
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
              ", or build it with -fsycl-targets=", gpu.vendorName(), "_gpu_", gpu.processor);
}

std::vector<Gpu> gpusOfProgram(const std::filesystem::path &file) {
  const std::optional binary = expectedToOptional(object::ObjectFile::createObjectFile(file.string()));
  if (!binary)
    return {};
  std::vector<Gpu> gpus;
  bool hasKernels = false, isForGpus = false, hasIr = false;
  for (const object::SectionRef &section : binary->getBinary()->sections()) {
    StringRef target = expectedToOptional(section.getName()).value_or("");
    if (!target.consume_front(BundlePrefix))
      continue;
    hasKernels = true;
    isForGpus |= target.starts_with("nvptx64") || target.starts_with("amdgcn");
    if (!target.starts_with("llvm_"))
      continue;
    hasIr = true;
    const StringRef images = expectedToOptional(section.getContents()).value_or("");
    for (const StringRef bitcode : splitModules(isCompressed(images) ? "" : images)) {
      LLVMContext context;
      const std::optional<Gpu> gpu = gpuOf(*openEmbeddedIr(std::as_bytes(std::span(bitcode)), context));
      if (gpu && std::ranges::count(gpus, gpu->name(), &Gpu::name) == 0)
        gpus.push_back(*gpu);
    }
  }
  if (hasKernels && !hasIr)
    throw Error(file, " has no embedded IR for the simulator: build it with -fsycl-embed-ir",
                isForGpus ? "" : " and for a GPU, as with -fsycl-targets=nvidia_gpu_sm_90");
  return gpus;
}

std::vector<ImagePair> imagesOf(const LoadedFile &file) {
  const std::optional binary =
      expectedToOptional(object::ObjectFile::createObjectFile(file.name.empty() ? "/proc/self/exe" : file.name));
  // Only the disk has the section headers, and a library there may have been rebuilt since it was loaded.
  if (!binary || !binary->getBinary()->getData().contains(file.programHeaders))
    return {};
  using Memory = std::span<const std::byte>;
  StringMap<Memory> sections;
  for (const object::SectionRef &section : binary->getBinary()->sections())
    sections[expectedToOptional(section.getName()).value_or("")] = {
        reinterpret_cast<const std::byte *>(file.base + section.getAddress()), section.getSize()};

  // This section has the address and the size of every image.
  struct Entry {
    const std::byte *start;
    size_t size;
  };
  const Memory table = sections.lookup(".tgtimg");
  const std::span entries(reinterpret_cast<const Entry *>(table.data()), table.size() / sizeof(Entry));
  const auto imagesFor = [&](const std::string &target) {
    const Memory section = sections.lookup(BundlePrefix.str() + target);
    std::vector<Memory> images;
    for (const Entry &entry : entries)
      if (entry.start >= section.data() && entry.start < section.data() + section.size())
        images.emplace_back(entry.start, entry.size);
    return images;
  };

  std::vector<ImagePair> pairs;
  for (const std::string target : {"nvptx64", "amdgcn"}) {
    // Both lists are in the order of DPC++'s split.
    const std::vector<Memory> machineCode = imagesFor(target), ir = imagesFor("llvm_" + target);
    for (size_t index = 0; index < ir.size() && ir.size() == machineCode.size(); ++index)
      if (!isCompressed(textOf(ir[index])))
        pairs.push_back({target == "nvptx64", machineCode[index], ir[index]});
  }
  return pairs;
}

} // namespace libspirv::device
