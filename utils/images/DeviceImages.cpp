#include "utils/images/DeviceImages.h"

#include "utils/images/Fatbin.h"

#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Object/OffloadBinary.h"
#include "llvm/Support/Regex.h"

#if LLVM_VERSION_MAJOR >= 21
#include "llvm/Object/OffloadBundle.h"
#endif

using namespace llvm;

namespace libspirv::images {
namespace {

constexpr StringLiteral BundleMagic = "__CLANG_OFFLOAD_BUNDLE__", MarkPrefix = "__libspirv_version_";
constexpr const char *Unreadable = "it is compressed or damaged";

size_t countSymbols(const object::ObjectFile &file, StringRef prefix) {
  return count_if(file.symbols(), [&](const object::SymbolRef &symbol) {
    return expectedToOptional(symbol.getName()).value_or("").starts_with(prefix);
  });
}

/// DPC++ links the library when it compiles, and again when it links. Each time leaves a copy of the mark.
DeviceImage ofMachineCode(const std::string &gpu, StringRef code, bool isSycl) {
  const std::optional file = expectedToOptional(object::ObjectFile::createELFObjectFile({code, ""}));
  if (!file)
    return {gpu, {}, Unreadable};
  const bool isHalfDone = isSycl && countSymbols(**file, MarkPrefix) == 1;
  return {gpu, markedVersion(code), isHalfDone ? "only one of compiling and linking had libspirv" : ""};
}

#if LLVM_VERSION_MAJOR >= 21
/// Clang's bundles lie end to end.
void addBundles(StringRef section, bool isSycl, std::vector<DeviceImage> &images) {
  for (size_t start = 0; (start = section.find(BundleMagic, start)) != StringRef::npos; start += BundleMagic.size()) {
    const StringRef rest = section.substr(start);
    if (const std::optional bundle = expectedToOptional(object::OffloadBundleFatBin::create({rest, ""}, 0, "")))
      for (const object::OffloadBundleEntry &entry : (*bundle)->getEntries())
        if (const StringRef name = entry.ID; name.contains("amdgcn"))
          images.push_back(
              ofMachineCode(name.substr(name.find("gfx")).str(), rest.substr(entry.Offset, entry.Size), isSycl));
  }
}
#else
/// An earlier LLVM has no reader of bundles, so there is one answer for all the GPUs in them.
void addBundles(StringRef section, bool, std::vector<DeviceImage> &images) {
  if (section.contains(BundleMagic))
    images.push_back({"amdgcn", markedVersion(section)});
}
#endif

/// `target` is a triple, which in an object has the GPU after it.
void addSection(StringRef target, StringRef contents, bool isSycl, std::vector<DeviceImage> &images) {
  const size_t before = images.size();
  const bool isNvidia = target.starts_with("nvptx64");
  const std::string gpu = target.substr(std::min(target.find("-sm_"), target.find("-gfx"))).substr(1).str();
  if (identify_magic(contents) == file_magic::bitcode)
    images.push_back({gpu.empty() ? target.str() : gpu, markedVersion(contents)});
  else if (isNvidia)
    for (const Cubin &cubin : cubinsOf(contents))
      images.push_back(ofMachineCode("sm_" + std::to_string(cubin.version), cubin.code, isSycl));
  else
    addBundles(contents, isSycl, images);
  if (images.size() == before)
    images.push_back({target.str(), {}, Unreadable});
}

bool isGpu(StringRef target) { return target.starts_with("nvptx64") || target.starts_with("amdgcn"); }

} // namespace

std::optional<std::string> markedVersion(StringRef code) {
  static const Regex Version("^([0-9]+)_([0-9]+)_([0-9]+)_");
  SmallVector<StringRef> parts;
  if (!Version.match(code.substr(code.find(MarkPrefix)).substr(MarkPrefix.size(), 32), &parts))
    return std::nullopt;
  return (parts[1] + "." + parts[2] + "." + parts[3]).str();
}

std::vector<DeviceImage> imagesOf(const object::ObjectFile &file) {
  std::vector<DeviceImage> images;
  for (const object::SectionRef &section : file.sections()) {
    StringRef name = expectedToOptional(section.getName()).value_or("");
    const StringRef contents = expectedToOptional(section.getContents()).value_or("");
    if (name == ".nv_fatbin" || name == ".hip_fatbin")
      addSection(name == ".nv_fatbin" ? "nvptx64" : "amdgcn", contents, false, images);
    // What DPC++'s new offloading driver has linked. It takes the library only when it compiles.
    else if (name == "nvptx64" || name == "amdgcn")
      addSection(name, contents, false, images);
    else if (name.consume_front(BundleMagic) && name.consume_front("sycl-") && isGpu(name))
      addSection(name, contents, true, images);
  }
  // The objects of Clang's new offloading driver.
  SmallVector<object::OffloadFile> offloaded;
  if (file.isRelocatableObject())
    consumeError(object::extractOffloadBinaries(file.getMemoryBufferRef(), offloaded));
  for (const object::OffloadFile &entry : offloaded)
    if (const object::OffloadBinary &binary = *entry.getBinary(); isGpu(binary.getTriple()))
      images.push_back({binary.getArch().str(), markedVersion(binary.getImage())});

  if (!images.empty() && countSymbols(file, MixedSymbol) != 0)
    for (DeviceImage &image : images)
      image.doubt = "some of the objects were compiled without libspirv";
  return images;
}

} // namespace libspirv::images
