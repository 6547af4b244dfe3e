// How the start-up object in a program speaks to the adapters for real GPUs.

#pragma once

#include "runtime/adapter/ImageList.h"

/// DPC++'s own functions.
struct Registrar {
  void (*add)(const ImageList *);
  void (*remove)(const ImageList *);
};

/// Shows the adapter the lists of one executable or library. Those of its vendor are now its own to register, and it
/// marks them in `areTaken`.
extern "C" [[gnu::visibility("default")]] void libspirvAdoptImages(const ImageList *const *lists, bool *areTaken,
                                                                   size_t count, Registrar registrar);

/// The file is being unloaded. Returns whether the adapter had taken the list.
extern "C" [[gnu::visibility("default")]] bool libspirvAbandonImages(const ImageList *list);
