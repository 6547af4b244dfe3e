#include "runtime/adapter/LoadedFiles.h"

#include "runtime/adapter/Object.h"

#include <link.h>
#include <map>
#include <mutex>
#include <set>

namespace libspirv::adapter {
namespace {

std::vector<LoadedFile> loadedFiles() {
  std::vector<LoadedFile> files;
  dl_iterate_phdr(
      [](dl_phdr_info *file, size_t, void *list) {
        const std::string headers(reinterpret_cast<const char *>(file->dlpi_phdr),
                                  file->dlpi_phnum * sizeof *file->dlpi_phdr);
        static_cast<decltype(files) *>(list)->push_back({file->dlpi_name, file->dlpi_addr, headers});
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
    if (!known.contains(file))
      known[file] = imagesOf(file);
    std::ranges::copy(known[file], std::back_inserter(images));
  }
  return images;
}

void reportUnfitLibraries(const Gpu &gpu) {
  static std::set<std::string> seen;
  const std::vector<LoadedFile> files = loadedFiles();
  const std::scoped_lock guard(lock);
  for (const LoadedFile &file : files)
    try {
      if (seen.insert(file.name).second)
        requireCodeFor(gpu, gpusOfProgram(file.name), text(std::filesystem::path(file.name)));
    } catch (const Error &error) {
      complain(error.what());
    }
}

} // namespace libspirv::adapter
