#include "utils/icpx/Inputs.h"

#include "utils/images/DeviceImages.h"

#include "llvm/Object/Archive.h"

using namespace llvm;

namespace libspirv::icpx {
namespace {

bool isForeign(MemoryBufferRef object) {
  const std::optional file = expectedToOptional(object::ObjectFile::createELFObjectFile(object));
  return file && any_of(images::imagesOf(**file),
                        [](const images::DeviceImage &image) { return !image.version && image.doubt.empty(); });
}

} // namespace

// What cannot be read is left for the linker to report.
std::vector<std::string> foreignObjects(const std::vector<std::string> &files) {
  std::vector<std::string> foreign;
  for (const std::string &path : files) {
    const ErrorOr<std::unique_ptr<MemoryBuffer>> file = MemoryBuffer::getFile(path, false, false);
    if (!file)
      continue;
    if (isForeign(**file))
      foreign.push_back(path);
    if (const std::optional archive = expectedToOptional(object::Archive::create(**file))) {
      Error error = Error::success();
      for (const object::Archive::Child &child : (*archive)->children(error))
        if (const std::optional member = expectedToOptional(child.getMemoryBufferRef()); member && isForeign(*member))
          foreign.push_back(path + '(' + member->getBufferIdentifier().str() + ')');
      consumeError(std::move(error));
    }
  }
  return foreign;
}

} // namespace libspirv::icpx
