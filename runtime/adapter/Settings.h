// The environment variables through which libspirv-run speaks to the adapter.

#pragma once

namespace libspirv::adapter {

constexpr const char *GpuVariable = "LIBSPIRV_GPU";
constexpr const char *DevicesVariable = "LIBSPIRV_DEVICES";
constexpr const char *CpuVariable = "LIBSPIRV_CPU";
constexpr const char *ReverseVariable = "LIBSPIRV_REVERSE";
constexpr const char *CheckVariable = "LIBSPIRV_CHECK";
constexpr const char *StatsVariable = "LIBSPIRV_STATS";
constexpr const char *DebugVariable = "LIBSPIRV_DEBUG";
/// A pattern, and the text of the user's file.
constexpr const char *KernelsVariable = "LIBSPIRV_KERNELS", *SuppressionsVariable = "LIBSPIRV_SUPPRESSIONS";
/// The pipe for Reports.h.
constexpr const char *ReportsVariable = "LIBSPIRV_REPORTS";

} // namespace libspirv::adapter
