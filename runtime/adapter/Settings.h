// The environment variables through which libspirv-run speaks to the adapter.

#pragma once

namespace libspirv::adapter {

constexpr const char *GpuVariable = "LIBSPIRV_GPU";
constexpr const char *ReverseVariable = "LIBSPIRV_REVERSE";
constexpr const char *CheckVariable = "LIBSPIRV_CHECK";
/// The file for the counts, or nothing for a table on stderr.
constexpr const char *StatsVariable = "LIBSPIRV_STATS";

} // namespace libspirv::adapter
