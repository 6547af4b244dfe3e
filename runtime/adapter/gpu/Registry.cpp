#include "runtime/adapter/gpu/Registry.h"

#include "runtime/adapter/BackEnd.h"
#include "runtime/adapter/BestCode.h"
#include "runtime/adapter/gpu/ImageTarget.h"
#include "runtime/adapter/gpu/ListCopy.h"
#include "runtime/adapter/gpu/Vendor.h"
#include "runtime/start/Adoption.h"

#include <dlfcn.h>
#include <list>
#include <mutex>
#include <set>

namespace libspirv::adapter {
namespace {

struct List {
  const ImageList *original;
  /// Embedded IR is kept from DPC++, which would take it for code that any GPU of the vendor can run.
  bool isOwn, isIr;
  /// What DPC++ has been given for it.
  std::vector<const ImageList *> registered = {};
  /// Nothing, until the GPUs are known, or if the code does not say.
  std::optional<Gpu> target = {};
  /// The processors that it is for.
  std::set<std::string> takers = {};
};

struct File {
  void add(List &list, const ImageList *images) const {
    registrar.add(images);
    list.registered.push_back(images);
  }

  std::string name;
  Registrar registrar;
  std::list<List> lists = {};
  std::set<std::string> warnedOf = {};
};

std::mutex registryLock;
std::list<File> files;
/// They stay, since DPC++ ignores the removal of images once the process has begun to exit, and may still read them.
std::list<ListCopy> copies;
/// One of each kind.
std::vector<Gpu> knownGpus;

std::vector<std::string> kernelsOf(const ImageList &list) {
  std::vector<std::string> names;
  for (const ImageList::Image &image : list)
    for (const ImageList::Kernel &kernel : image.kernels)
      names.emplace_back(kernel.name);
  return names;
}

/// One GPU runs the code for both sizes of wavefront.
Gpu asSeenBy(const Gpu &gpu, const Gpu &target) { return Gpu::ofProcessor(target.processor, gpu.lanes); }

void chooseTakers(File &file) {
  for (List &list : file.lists)
    if (list.isOwn && !list.isIr)
      list.target = targetOf({list.original->images->code.begin(), list.original->images->code.end()});
  for (const Gpu &gpu : knownGpus) {
    BestCode best(gpu);
    for (const List &list : file.lists)
      if (list.target)
        best.offer(asSeenBy(gpu, *list.target), kernelsOf(*list.original));
    for (List &list : file.lists)
      if (list.isOwn && !list.isIr &&
          (!list.target || best.takes(asSeenBy(gpu, *list.target), kernelsOf(*list.original))))
        list.takers.insert(gpu.processor);
  }
}

void registerBest(File &file) {
  chooseTakers(file);
  for (List &list : file.lists)
    if (list.takers.size() == knownGpus.size())
      file.add(list, list.original);
    else
      for (const Gpu &gpu : knownGpus)
        if (list.takers.contains(gpu.processor))
          file.add(list, copies.emplace_back(*list.original).onlyFor(gpu));
}

std::string fileOf(const void *address) {
  Dl_info file{};
  return dladdr(address, &file) != 0 && *file.dli_fname ? file.dli_fname : "the program";
}

} // namespace

void registerImagesFor(const std::vector<Gpu> &gpus) {
  const std::scoped_lock guard(registryLock);
  for (const Gpu &gpu : gpus)
    if (std::ranges::count(knownGpus, gpu.processor, &Gpu::processor) == 0)
      knownGpus.push_back(gpu);
  std::ranges::for_each(files, registerBest);
}

bool isCodeOnlyForOthers(const Gpu &gpu) {
  const std::scoped_lock guard(registryLock);
  std::set<std::string> takers;
  for (const File &file : files)
    for (const List &list : file.lists)
      takers.insert(list.takers.begin(), list.takers.end());
  return !takers.empty() && !takers.contains(gpu.processor);
}

void warnOfMissingCode(const Device &device) {
  const Gpu &gpu = device.properties().gpu;
  const std::scoped_lock guard(registryLock);
  for (File &file : files)
    if (std::ranges::none_of(file.lists, [&](const List &list) { return list.takers.contains(gpu.processor); }) &&
        file.warnedOf.insert(gpu.processor).second)
      complain(text(file.name, " has no code for ", device.properties().name, ", so its kernels cannot run there: add ",
                    gpu.syclTarget(), " to its -fsycl-targets"),
               "warning");
}

void requireImageFor(const Device &device, std::span<const std::byte> image) {
  const Gpu &gpu = device.properties().gpu;
  const std::optional<Gpu> target = targetOf(image);
  if (!target)
    return;
  bool isTaken = false, isPassedOver = false;
  const std::scoped_lock guard(registryLock);
  for (const File &file : files)
    for (const List &list : file.lists)
      if (list.target && list.target->processor == target->processor)
        (list.takers.contains(gpu.processor) ? isTaken : isPassedOver) = true;
  if (isPassedOver && !isTaken)
    throw Error(
        "a device global with device_image_scope can be used on only one kind of GPU in a process, and DPC++ has "
        "given this one to the code for ",
        target->processor, ": drop that property, or show only ", gpu.processor, " with ",
        gpu.isNvidia() ? "CUDA" : "HIP", "_VISIBLE_DEVICES");
  if (!gpu.runsCodeFor(asSeenBy(gpu, *target)))
    throw Error("DPC++ has taken the program's code for ", target->processor, ", which ", device.properties().name,
                " cannot run: have ", gpu.syclTarget(), " in -fsycl-targets, and link with libspirv-icpx");
}

} // namespace libspirv::adapter

using namespace libspirv::adapter;

void libspirvAdoptImages(const ImageList *const *lists, bool *areTaken, size_t count, Registrar registrar) {
  File file{fileOf(lists[0]), registrar};
  const std::scoped_lock guard(registryLock);
  for (size_t index = 0; index < count; ++index) {
    const ImageList &images = *lists[index];
    if (images.count == 0 || images.images->version != ImageList::Image::KnownVersion)
      continue;
    const std::string_view target = images.images->target;
    List &list = file.lists.emplace_back(&images, target.ends_with(ownTarget()), target.starts_with("llvm_"));
    areTaken[index] |= list.isOwn;
    // A program may ask for a kernel's id before it asks for a device.
    if (list.isOwn && !list.isIr)
      file.add(list, copies.emplace_back(images).onlyNames());
  }
  if (!knownGpus.empty())
    registerBest(file);
  if (!file.lists.empty())
    files.push_back(std::move(file));
}

bool libspirvAbandonImages(const ImageList *images) {
  const std::scoped_lock guard(registryLock);
  for (auto file = files.begin(); file != files.end(); ++file)
    if (const auto list = std::ranges::find(file->lists, images, &List::original); list != file->lists.end()) {
      std::ranges::for_each(list->registered, file->registrar.remove);
      const bool wasTaken = list->isOwn;
      file->lists.erase(list);
      if (file->lists.empty())
        files.erase(file);
      return wasTaken;
    }
  return false;
}
