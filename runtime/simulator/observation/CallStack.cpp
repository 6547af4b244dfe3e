#include "runtime/simulator/observation/CallStack.h"

#include "runtime/device/Error.h"

#include "llvm/DebugInfo/DWARF/DWARFContext.h"
#include "llvm/Object/ObjectFile.h"

#include <dlfcn.h>
#include <execinfo.h>
#include <link.h>
#include <map>
#include <mutex>

using llvm::DWARFContext;
using llvm::StringRef;
namespace object = llvm::object;

namespace libspirv::simulator {
namespace {

const link_map *libraryAt(const void *address) {
  Dl_info symbol{};
  void *library = nullptr;
  dladdr1(address, &symbol, &library, RTLD_DL_LINKMAP);
  return static_cast<const link_map *>(library);
}

DWARFContext *debugInformationOf(const link_map &library) {
  using File = std::pair<object::OwningBinary<object::ObjectFile>, std::unique_ptr<DWARFContext>>;
  // A finding may come while the program exits.
  static auto &files = *new std::map<std::string, File>;
  const auto [entry, isNew] = files.try_emplace(*library.l_name ? library.l_name : "/proc/self/exe");
  if (auto file = isNew ? llvm::expectedToOptional(object::ObjectFile::createObjectFile(entry->first)) : std::nullopt) {
    entry->second.second = DWARFContext::create(*file->getBinary(), DWARFContext::ProcessDebugRelocations::Process,
                                                nullptr, "", llvm::consumeError, llvm::consumeError);
    entry->second.first = std::move(*file);
  }
  return entry->second.second.get();
}

std::string usersLineAt(DWARFContext &information, uint64_t address) {
  using Path = llvm::DILineInfoSpecifier::FileLineInfoKind;
  const auto linesWith = [&](Path kind) { return information.getInliningInfoForAddress({address}, {kind}); };
  const llvm::DIInliningInfo lines = linesWith(Path::AbsoluteFilePath);
  for (unsigned depth = 0; depth < lines.getNumberOfFrames(); ++depth)
    if (const llvm::DILineInfo &line = lines.getFrame(depth); line.Line != 0 && isUsersFile(line.FileName))
      return device::text(linesWith(Path::RelativeFilePath).getFrame(depth).FileName, ':', line.Line);
  return "";
}

} // namespace

bool isUsersFile(std::string_view path) {
  return std::ranges::none_of(std::array{"/include/sycl/", "/include/c++/", "/libspirv/overlay/", "/usr/include/"},
                              [&](const char *folder) { return StringRef(path).contains(folder); });
}

CallStack CallStack::here(const void *fault) {
  CallStack stack;
  backtrace(stack.returns.data(), stack.returns.size());
  // The others point behind their instruction.
  for (void *&address : stack.returns)
    if (address && address == fault)
      address = static_cast<char *>(address) + 1;
  return stack;
}

std::string CallStack::location() const {
  static std::mutex lock;
  const std::scoped_lock guard(lock);
  const link_map *own = libraryAt(&lock);
  for (const void *address : returns) {
    const link_map *library = libraryAt(address);
    DWARFContext *information = library && library != own ? debugInformationOf(*library) : nullptr;
    if (!information)
      continue;
    if (std::string line = usersLineAt(*information, reinterpret_cast<uint64_t>(address) - library->l_addr - 1);
        !line.empty())
      return line;
  }
  return "";
}

bool CallStack::isInAllocator() const {
  return std::ranges::any_of(returns, [](const void *address) {
    Dl_info symbol{};
    const StringRef name = dladdr(address, &symbol) != 0 && symbol.dli_sname ? symbol.dli_sname : "";
    return name.ends_with("alloc") || name.ends_with("free") || name.ends_with("memalign");
  });
}

} // namespace libspirv::simulator
