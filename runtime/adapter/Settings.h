// The environment variables through which libspirv-run speaks to the adapter.

#pragma once

namespace libspirv::adapter {

constexpr const char *GpuVariable = "LIBSPIRV_GPU";
constexpr const char *ReverseVariable = "LIBSPIRV_REVERSE";

} // namespace libspirv::adapter
