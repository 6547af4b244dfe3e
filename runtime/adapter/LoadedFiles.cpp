#include "runtime/adapter/LoadedFiles.h"

#include "runtime/adapter/Object.h"

#include <link.h>
#include <map>
#include <mutex>
#include <set>

namespace libspirv::adapter {
namespace {

/// Its name, which for the executable is empty, and its base address.
using LoadedFile = std::pair<std::string, uintptr_t>;

std::vector<LoadedFile> loadedFiles() {
  std::vector<LoadedFile> files;
  dl_iterate_phdr(
      [](dl_phdr_info *file, size_t, void *list) {
        static_cast<decltype(files) *>(list)->emplace_back(file->dlpi_name, file->dlpi_addr);
        return 0;
      },
      &files);
  return files;
}

std::mutex lock;

} // namespace

std::vector<ImagePair> imagesOfProcess() {
  static std::map<LoadedFile, std::vector<ImagePair>> known;
  const std::vector<LoadedFile> files = loadedFiles();
  const std::scoped_lock guard(lock);
  std::vector<ImagePair> images;
  for (const LoadedFile &file : files) {
    const auto &[name, base] = file;
    if (!known.contains(file))
      known[file] = loadedImages(name.empty() ? "/proc/self/exe" : name, base);
    std::ranges::copy(known[file], std::back_inserter(images));
  }
  return images;
}

void reportUnfitLibraries(const Gpu &gpu) {
  static std::set<std::string> seen;
  const std::vector<LoadedFile> files = loadedFiles();
  const std::scoped_lock guard(lock);
  for (const auto &[name, base] : files)
    try {
      if (seen.insert(name).second)
        requireCodeFor(gpu, gpusOfProgram(name), text(std::filesystem::path(name)));
    } catch (const Error &error) {
      complain(error.what());
    }
}

} // namespace libspirv::adapter
