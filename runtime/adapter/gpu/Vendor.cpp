#include "runtime/adapter/gpu/Vendor.h"

const libspirv::device::Gpu::Vendor libspirv::adapter::TheVendor = libspirv::device::Gpu::Vendor::LIBSPIRV_VENDOR;
