// libspirv-icpx links this into each executable and library, and has the linker send the registration of its device
// images here. It opens our adapters, which DPC++'s loader then finds by their SONAMEs since they are loaded already. No
// driver is started yet. It needs nothing but the C library.

#include "runtime/start/Adoption.h"

#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>
#include <link.h>

extern "C" {
[[gnu::weak, gnu::visibility("default")]] void __real___sycl_register_lib(const ImageList *);
[[gnu::weak, gnu::visibility("default")]] void __real___sycl_unregister_lib(const ImageList *);
}

namespace {

struct Adapter {
  /// What the loader looks for, and our file, which is on the run path. A folder there must have nothing else that is
  /// ever looked for, or DPC++'s own adapter could lose to ours.
  const char *name, *ourFile;
  decltype(&libspirvAdoptImages) adopt = nullptr;
  decltype(&libspirvAbandonImages) abandon = nullptr;
} adapters[] = {{"libur_adapter_cuda.so.0", "libspirv-cuda.so"}, {"libur_adapter_hip.so.0", "libspirv-hip.so"}};

const ImageList **waiting = nullptr;
size_t waitingCount = 0;
bool hasStarted = false;

/// Sanitizers take over dlopen, and it then searches their run path and not this file's.
void *openLibrary(const char *file, int mode = 0) { return dlmopen(LM_ID_BASE, file, RTLD_LAZY | mode); }

void *openIn(const char *folder, size_t length, const char *name) {
  char path[PATH_MAX];
  const size_t needed = std::snprintf(path, sizeof path, "%.*s/%s", int(length), folder, name);
  return length != 0 && needed < sizeof path ? openLibrary(path) : nullptr;
}

/// In the loader's own order: the folders of its variable, the system's search, and its own folder.
void *openAsLoaderWould(const char *name) {
  for (const char *rest = std::getenv("UR_ADAPTERS_SEARCH_PATH"); rest && *(rest += std::strspn(rest, ",'\""));) {
    const size_t length = std::strcspn(rest, ",'\"");
    if (void *library = openIn(rest, length, name))
      return library;
    rest += length;
  }
  if (void *library = openLibrary(name))
    return library;
  link_map *loader = nullptr;
  if (void *library = openLibrary("libur_loader.so.0", RTLD_NOLOAD))
    dlinfo(library, RTLD_DI_LINKMAP, static_cast<void *>(&loader));
  const char *slash = loader ? std::strrchr(loader->l_name, '/') : nullptr;
  return slash ? openIn(loader->l_name, slash - loader->l_name, name) : nullptr;
}

void openAdapters() {
  // Then the loader takes only what the variable names, as under libspirv-run.
  if (std::getenv("UR_ADAPTERS_FORCE_LOAD"))
    return;
  for (Adapter &adapter : adapters) {
    void *installed = openAsLoaderWould(adapter.name);
    if (void *library = installed ? installed : openLibrary(adapter.ourFile)) {
      adapter.adopt = reinterpret_cast<decltype(adapter.adopt)>(dlsym(library, "libspirvAdoptImages"));
      adapter.abandon = reinterpret_cast<decltype(adapter.abandon)>(dlsym(library, "libspirvAbandonImages"));
    }
  }
  // Or the program would take our failures for its own.
  dlerror();
}

void handOver() {
  auto *areTaken = static_cast<bool *>(std::calloc(waitingCount + 1, sizeof(bool)));
  for (const Adapter &adapter : adapters)
    if (adapter.adopt && areTaken && waitingCount != 0)
      adapter.adopt(waiting, areTaken, waitingCount, {__real___sycl_register_lib, __real___sycl_unregister_lib});
  for (size_t index = 0; index < waitingCount; ++index)
    if (!areTaken || !areTaken[index])
      __real___sycl_register_lib(waiting[index]);
  std::free(areTaken);
  std::free(static_cast<void *>(waiting));
  waiting = nullptr;
  waitingCount = 0;
}

// DPC++ registers with the priorities 1 and 2, and under its new offloading driver with 101.
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Wunknown-warning-option"
#pragma GCC diagnostic ignored "-Wprio-ctor-dtor"
[[gnu::constructor(3)]] void start() {
  openAdapters();
  handOver();
}

[[gnu::constructor(102)]] void finishStart() {
  handOver();
  hasStarted = true;
}

} // namespace

// These are weak, since both libspirv-icpx and CMake's libspirv::all may have added this object.

extern "C" [[gnu::weak]] void __wrap___sycl_register_lib(const ImageList *list) {
  void *longer = hasStarted ? nullptr : std::realloc(static_cast<void *>(waiting), (waitingCount + 1) * sizeof(void *));
  if (!longer)
    return __real___sycl_register_lib(list);
  waiting = static_cast<const ImageList **>(longer);
  waiting[waitingCount++] = list;
}

extern "C" [[gnu::weak]] void __wrap___sycl_unregister_lib(const ImageList *list) {
  bool wasTaken = false;
  for (const Adapter &adapter : adapters)
    wasTaken |= adapter.abandon && adapter.abandon(list);
  if (!wasTaken)
    __real___sycl_unregister_lib(list);
}
