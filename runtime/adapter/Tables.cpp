// The tables through which the loader calls the adapter. ur_api_funcs.def lists the functions in their order.

#include "runtime/adapter/Faults.h"
#include "runtime/adapter/Loader.h"
#include "runtime/adapter/Platform.h"

#include <algorithm>
#include <string_view>

// The address of a function that no file defines is null.
// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define _UR_API(name) extern "C" [[gnu::weak]] UR_APIEXPORT decltype(name) name;
#include <ur_api_funcs.def>
#undef _UR_API

namespace libspirv::adapter {
namespace {

constexpr std::string_view Names[] = {
#define _UR_API(name) #name,
#include <ur_api_funcs.def>
#undef _UR_API
};

consteval size_t indexOf(std::string_view name) { return std::ranges::find(Names, name) - Names; }

ur_result_t resultOfException() {
  try {
    throw;
  } catch (const Refusal &refusal) {
    return refusal.result;
  } catch (const DeviceLost &fault) {
    announceAsReturned(fault);
    return reportAsLastError(UR_RESULT_ERROR_DEVICE_LOST, fault.what());
  } catch (const OutOfMemory &error) {
    return reportAsLastError(UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY, error.what());
  } catch (const std::bad_alloc &) {
    return UR_RESULT_ERROR_OUT_OF_HOST_MEMORY;
  } catch (const Unsupported &reason) {
    return reportAsLastError(UR_RESULT_ERROR_UNSUPPORTED_FEATURE, reason.what());
  } catch (const std::exception &error) {
    return reportAsLastError(UR_RESULT_ERROR_UNKNOWN, error.what());
  } catch (...) {
    return reportAsLastError(UR_RESULT_ERROR_UNKNOWN, "a native command has thrown an exception");
  }
}

template <size_t Index, auto Function, typename... Parameters> ur_result_t guarded(Parameters... arguments) try {
  if (const auto function = Function; function)
    return function(arguments...);
  throw Unsupported(Names[Index], " is not supported by libspirv's runtime");
} catch (...) {
  return resultOfException();
}

template <size_t Index, auto Function, typename... Parameters> void *entryFor(ur_result_t (*)(Parameters...)) {
  return reinterpret_cast<void *>(&guarded<Index, Function, Parameters...>);
}

/// All the tables, end to end.
void *const *entries() {
  static void *const Entries[] = {
#define _UR_API(name) entryFor<indexOf(#name), &(name)>(&(name)),
#include <ur_api_funcs.def>
#undef _UR_API
  };
  return Entries;
}

/// Intel's build of the loader has one slot more than its headers say, just before this function's. So the function goes
/// into both. Where there is no such slot, the second is the start of a table that the loader asks for later.
constexpr size_t AfterHiddenSlot = indexOf("urEnqueueNativeCommandExp");

/// The tables as the loader lays them out. With several adapters it calls through these.
std::array<void *, std::size(Names) + 1> asInLoader;

ur_result_t copyTable(size_t begin, size_t end, ur_api_version_t version, void **table, const void *caller) {
  // The loader's tables for one adapter lie end to end, and it asks for the first one first.
  static void **first = nullptr;
  first = begin == 0 ? table : first;
  const size_t place = table - first;
  if (!acceptsLoader(caller, version, Names) || place - begin > (begin > AfterHiddenSlot))
    return UR_RESULT_ERROR_UNSUPPORTED_VERSION;
  for (void **to : {table, &asInLoader[place]}) {
    std::copy(entries() + begin, entries() + end, to);
    if (end - 1 == AfterHiddenSlot)
      to[end - begin] = entries()[AfterHiddenSlot];
  }
  return UR_RESULT_SUCCESS;
}

} // namespace

const void *functionTables() { return static_cast<const void *>(asInLoader.data()); }

} // namespace libspirv::adapter

#define TABLE(name, first, last)                                                                                       \
  extern "C" [[gnu::visibility("default")]] ur_result_t urGet##name##ProcAddrTable(ur_api_version_t version,           \
                                                                                   void **table) {                     \
    using namespace libspirv::adapter;                                                                                 \
    return copyTable(indexOf(#first), indexOf(#last) + 1, version, table, __builtin_return_address(0));                \
  }

TABLE(Adapter, urAdapterGet, urAdapterSetLoggerCallbackLevel)
TABLE(Platform, urPlatformGet, urPlatformGetBackendOption)
TABLE(Context, urContextCreate, urContextSetExtendedDeleter)
TABLE(Event, urEventGetInfo, urEventSetCallback)
TABLE(Program, urProgramCreateWithIL, urProgramCreateWithNativeHandle)
TABLE(ProgramExp, urProgramBuildExp, urProgramLinkExp)
TABLE(Kernel, urKernelCreate, urKernelSuggestMaxCooperativeGroupCount)
TABLE(Queue, urQueueGetInfo, urQueueFlush)
TABLE(Sampler, urSamplerCreate, urSamplerCreateWithNativeHandle)
TABLE(Mem, urMemImageCreate, urMemImageGetInfo)
TABLE(PhysicalMem, urPhysicalMemCreate, urPhysicalMemGetInfo)
TABLE(Enqueue, urEnqueueKernelLaunch, urEnqueueEventsWaitWithBarrierExt)
TABLE(EnqueueExp, urEnqueueUSMDeviceAllocExp, urEnqueueNativeCommandExp)
TABLE(USM, urUSMHostAlloc, urUSMPoolGetInfo)
TABLE(USMExp, urUSMPoolCreateExp, urUSMReleaseExp)
TABLE(BindlessImagesExp, urBindlessImagesUnsampledImageHandleDestroyExp, urBindlessImagesSignalExternalSemaphoreExp)
TABLE(CommandBufferExp, urCommandBufferCreateExp, urCommandBufferGetNativeHandleExp)
TABLE(MemoryExportExp, urMemoryExportAllocExportableMemoryExp, urMemoryExportExportMemoryHandleExp)
TABLE(UsmP2PExp, urUsmP2PEnablePeerAccessExp, urUsmP2PPeerAccessGetInfoExp)
TABLE(VirtualMem, urVirtualMemGranularityGetInfo, urVirtualMemGetInfo)
TABLE(Device, urDeviceGet, urDeviceGetGlobalTimestamps)

// The program's own static objects use the adapter while they are destroyed, which is after the adapter's would be.
// So the linker sends the registration of ours, and of LLVM's, here.
extern "C" int __wrap___cxa_atexit(void (*)(void *), void *, void *) { return 0; }
