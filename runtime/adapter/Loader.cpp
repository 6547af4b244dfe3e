#include "runtime/adapter/Loader.h"

#include "runtime/adapter/BackEnd.h"

#include <dlfcn.h>
#include <link.h>
#include <set>

namespace libspirv::adapter {
namespace {

/// The names of Unified Runtime's functions among the file's dynamic symbols.
std::set<std::string_view> functionsOf(const link_map &file) {
  const char *strings = nullptr;
  size_t bytes = 0;
  for (const ElfW(Dyn) *entry = file.l_ld; entry->d_tag != DT_NULL; ++entry)
    if (entry->d_tag == DT_STRTAB)
      strings = reinterpret_cast<const char *>(entry->d_un.d_ptr);
    else if (entry->d_tag == DT_STRSZ)
      bytes = entry->d_un.d_val;
  std::set<std::string_view> names;
  for (size_t offset = 0; offset < bytes; offset += std::strlen(strings + offset) + 1)
    if (const std::string_view name = strings + offset; name.starts_with("ur") && std::isupper(name.data()[2]) &&
                                                        !name.starts_with("urPrint") && !name.starts_with("urGet"))
      names.insert(name);
  return names;
}

/// Empty if there is none.
std::string differenceOf(const link_map &loader, ur_api_version_t version, std::span<const std::string_view> ours) {
  if (version != UR_API_VERSION_CURRENT)
    return text("its version is ", UR_MAJOR_VERSION(version), '.', UR_MINOR_VERSION(version));
  std::set<std::string_view> theirs = functionsOf(loader);
  // The loader does this one itself.
  theirs.erase("urDeviceGetSelected");
  for (const std::string_view name : ours)
    if (theirs.erase(name) == 0)
      return text("it lacks ", name);
  return theirs.empty() ? "" : text("it also has ", *theirs.begin());
}

bool hasDevices() try { return !openDevices().empty(); } catch (const Error &) {
  return true;
}

} // namespace

bool acceptsLoader(const void *caller, ur_api_version_t version, std::span<const std::string_view> functions) {
  static const bool IsKnown = [&] {
    Dl_info symbol{};
    link_map *loader = nullptr;
    dladdr1(caller, &symbol, reinterpret_cast<void **>(&loader), RTLD_DL_LINKMAP);
    const std::string difference = loader ? differenceOf(*loader, version, functions) : "it is in no file";
    // Without a GPU nothing is lost.
    if (!difference.empty() && hasDevices())
      complain(text("the GPUs are not offered, since the interface of ",
                    symbol.dli_fname ? symbol.dli_fname : "the loader", " is not the one that libspirv was built for: ",
                    difference, ". Run the program with DPC++ 2025.3, or install that compiler's own adapter"));
    return difference.empty();
  }();
  return IsKnown;
}

} // namespace libspirv::adapter
