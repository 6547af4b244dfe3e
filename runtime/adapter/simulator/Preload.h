// How preload.so, which libspirv-run puts before DPC++'s runtime, speaks to the simulator's adapter.

#pragma once

#include "runtime/adapter/ImageList.h"

/// Whether DPC++ is to know of these device images.
extern "C" [[gnu::visibility("default")]] bool libspirvShowsImages(const ImageList *images);
