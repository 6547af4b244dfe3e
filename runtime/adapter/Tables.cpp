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

template <size_t Index, auto Function, typename... Parameters> auto entryFor(ur_result_t (*)(Parameters...)) {
  return &guarded<Index, Function, Parameters...>;
}

/// The place of one function in a table, which starts out pointing to ours.
template <size_t Index> struct Slot;

#define _UR_API(name)                                                                                                  \
  template <> struct Slot<indexOf(#name)> {                                                                            \
    decltype(&(name)) function = entryFor<indexOf(#name), &(name)>(&(name));                                           \
  };
#include <ur_api_funcs.def>
#undef _UR_API

/// DPC++ ships no ur_ddi.h, so its structures are put together here: the slots from First to Last.
template <size_t First, size_t Last> struct Table {
  Slot<First> first;
  Table<First + 1, Last> rest;
};

template <size_t Last> struct Table<Last, Last> {
  Slot<Last> first;
};

/// Intel's build of the loader has one slot more than its headers say, just before this function's. So the function goes
/// into both. Where there is no such slot, the second is the start of a table that the loader asks for later.
constexpr size_t AfterHiddenSlot = indexOf("urEnqueueNativeCommandExp");

/// Room for the tables as the loader lays them out. With several adapters it calls through these.
alignas(Slot<0>) std::array<std::byte, (std::size(Names) + 1) * sizeof(Slot<0>)> asInLoader;

/// The loader's tables for one adapter lie end to end, and it asks for the first one first.
const std::byte *firstTable = nullptr;

template <size_t First, size_t Last>
ur_result_t fill(Table<First, Last> *table, ur_api_version_t version, const void *caller) {
  auto *const inLoader = reinterpret_cast<std::byte *>(table);
  if (First == 0)
    firstTable = inLoader;
  const size_t offset = inLoader - firstTable;
  if (!acceptsLoader(caller, version, Names) || offset / sizeof(Slot<0>) - First > (First > AfterHiddenSlot))
    return UR_RESULT_ERROR_UNSUPPORTED_VERSION;
  for (std::byte *place : {inLoader, &asInLoader[offset]}) {
    new (place) Table<First, Last>;
    if (Last == AfterHiddenSlot)
      new (place + sizeof *table) Slot<AfterHiddenSlot>;
  }
  return UR_RESULT_SUCCESS;
}

} // namespace

const void *functionTables() { return asInLoader.data(); }

} // namespace libspirv::adapter

using libspirv::adapter::indexOf;

#define TABLE(name, first, last)                                                                                       \
  extern "C" [[gnu::visibility("default")]] ur_result_t urGet##name##ProcAddrTable(                                    \
      ur_api_version_t version, libspirv::adapter::Table<indexOf(#first), indexOf(#last)> *table) {                    \
    return fill(table, version, __builtin_return_address(0));                                                          \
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
