// DPC++ cannot tell one GPU's images from another's, and takes any. So it is shown only those that the adapter wants.
// This is loaded into every process under libspirv-run, and does nothing in one that has no kernels.

#include "runtime/adapter/simulator/Preload.h"

#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>

namespace {

const char *fileOf(const void *address) {
  Dl_info file{};
  dladdr(address, &file);
  return file.dli_fname;
}

void *openAdapter() {
  constexpr char Name[] = "/adapter-simulator.so";
  char path[PATH_MAX + sizeof Name];
  if (!realpath(fileOf(reinterpret_cast<void *>(&openAdapter)), path))
    return nullptr;
  std::memcpy(std::strrchr(path, '/'), Name, sizeof Name);
  return dlopen(path, RTLD_LAZY);
}

/// A library that was opened with RTLD_LOCAL has DPC++'s runtime to itself.
void *findInDpcpp(const char *name, const ImageList *images) {
  if (void *next = dlsym(RTLD_NEXT, name))
    return next;
  void *library = dlopen(fileOf(images), RTLD_LAZY | RTLD_NOLOAD), *found = dlsym(library, name);
  dlclose(library);
  return found;
}

} // namespace

extern "C" [[gnu::visibility("default")]] void __sycl_register_lib(const ImageList *images) {
  void *adapter = openAdapter();
  if (!adapter) {
    const char *reason = dlerror();
    std::fprintf(stderr, "libspirv-run: error: cannot load the adapter: %s\n", reason ? reason : "its folder is gone");
  }
  if (!adapter || reinterpret_cast<decltype(&libspirvShowsImages)>(dlsym(adapter, "libspirvShowsImages"))(images))
    reinterpret_cast<decltype(&__sycl_register_lib)>(findInDpcpp(__func__, images))(images);
}
