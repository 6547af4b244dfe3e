// What each command costs in the adapter for real GPUs, without DPC++'s runtime above it. On a GPU that is a time, beside
// that of the same in CUDA. Over the stand-in for the driver it is the number of the driver's calls, and of allocations.

#include <cuda.h>
#include <ur_api.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>
#include <functional>
#include <vector>

extern "C" void *__libc_malloc(size_t);

namespace {

constexpr const char *EmptyKernel = ".version 7.0\n.target sm_50\n.address_size 64\n"
                                    ".visible .entry kernel(.param .u64 data, .param .u32 count) { ret; }\n";
constexpr size_t Small = 4096, Large = size_t{64} << 20;

void *const Driver = dlopen("libcuda.so.1", RTLD_NOW);
/// Null for a real driver.
auto *const StandInCalls = reinterpret_cast<long (*)()>(Driver ? dlsym(Driver, "standInCalls") : nullptr);
auto *const IsInStandIn = reinterpret_cast<bool (*)()>(Driver ? dlsym(Driver, "standInIsServing") : nullptr);
long allocations = 0;

void check(int result, int line = __builtin_LINE()) {
  if (result != 0)
    std::fprintf(stderr, "command-costs: error: the call at line %d failed with %d\n", line, result), std::exit(1);
}

// cuda.h maps some names to versioned ones, so the name is expanded before it is quoted.
#define QUOTE(name) #name
#define CUDA(name) reinterpret_cast<decltype(&(name))>(dlsym(Driver, QUOTE(name)))

using Action = std::function<void()>;

struct Row {
  const char *name;
  Action ours, inCuda = nullptr;
  int repeats = 1000;
};

/// The least of several rounds, in microseconds. `finish` ends a round, and is timed with it.
std::pair<double, double> timesOf(const Row &row, const Action &finish) {
  std::pair best(1e30, 1e30);
  for (int round = 0; round < 15; ++round)
    for (const auto &[action, least] : {std::tie(row.ours, best.first), std::tie(row.inCuda, best.second)}) {
      const auto start = std::chrono::steady_clock::now();
      for (int index = 0; index < row.repeats; ++index)
        action();
      finish();
      least =
          std::min(least, std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count() /
                              row.repeats);
    }
  return best;
}

void report(const std::vector<Row> &rows, const Action &finish) {
  std::printf(StandInCalls ? "%-44s  driver calls  allocations\n" : "%-44s  microseconds  in CUDA  ratio\n", "command");
  for (const Row &row : rows) {
    // An out-of-order queue makes its streams, and the adapter its events.
    for (int index = 0; index < 16; ++index)
      row.ours();
    finish();
    if (StandInCalls) {
      const long calls = StandInCalls(), before = allocations;
      row.ours();
      std::printf("%-44s  %12ld  %11ld\n", row.name, StandInCalls() - calls, allocations - before);
    } else if (row.inCuda) {
      const auto [ours, theirs] = timesOf(row, finish);
      std::printf("%-44s  %12.2f  %7.2f  %5.2f\n", row.name, ours, theirs, ours / theirs);
    }
  }
}

/// `create` takes the address of the result after `arguments`.
template <typename Handle, typename Create, typename... Arguments> Handle make(Create create, Arguments... arguments) {
  Handle handle{};
  check(create(arguments..., &handle));
  return handle;
}

} // namespace

extern "C" [[gnu::visibility("default")]] void *malloc(size_t bytes) noexcept {
  if (IsInStandIn && !IsInStandIn())
    ++allocations;
  return __libc_malloc(bytes);
}

int main() {
  ur_adapter_handle_t adapter = nullptr;
  ur_platform_handle_t platform = nullptr;
  ur_device_handle_t device = nullptr;
  if (urLoaderInit(0, nullptr) || urAdapterGet(1, &adapter, nullptr) || urPlatformGet(adapter, 1, &platform, nullptr) ||
      !platform)
    return std::fputs(
               "command-costs: error: there is no NVIDIA GPU, or this was not started by libspirv-run --gpu=cuda\n",
               stderr),
           1;
  check(urDeviceGet(platform, UR_DEVICE_TYPE_GPU, 1, &device, nullptr));
  auto *context = make<ur_context_handle_t>(urContextCreate, 1, &device, nullptr);
  const auto *code = reinterpret_cast<const uint8_t *>(EmptyKernel);
  size_t length = std::char_traits<char>::length(EmptyKernel), items = 1024, groupSize = 128;
  auto *kernel = make<ur_kernel_handle_t>(
      urKernelCreate,
      make<ur_program_handle_t>(urProgramCreateWithBinary, context, 1, &device, &length, &code, nullptr), "kernel");
  const auto queueWith = [&](ur_queue_flags_t flags) {
    const ur_queue_properties_t properties{UR_STRUCTURE_TYPE_QUEUE_PROPERTIES, nullptr, flags};
    return make<ur_queue_handle_t>(urQueueCreate, context, device, &properties);
  };
  ur_queue_handle_t queue = queueWith(0), profiled = queueWith(UR_QUEUE_FLAG_PROFILING_ENABLE),
                    outOfOrder = queueWith(UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE);
  void *data = make<void *>(urUSMDeviceAlloc, context, device, nullptr, nullptr, Large),
       *host = make<void *>(urUSMHostAlloc, context, nullptr, nullptr, Large);
  auto *buffer = make<ur_mem_handle_t>(urMemBufferCreate, context, 0, Small, nullptr);

  int count = 1;
  const auto launch = [&](ur_queue_handle_t on, ur_event_handle_t after = nullptr, ur_event_handle_t *event = nullptr) {
    check(urKernelSetArgPointer(kernel, 0, nullptr, data));
    check(urKernelSetArgValue(kernel, 1, sizeof count, nullptr, &count));
    check(urEnqueueKernelLaunch(on, kernel, 1, nullptr, &items, &groupSize, 0, nullptr, after != nullptr,
                                after ? &after : nullptr, event));
  };
  const auto launchWithEvent = [&](ur_queue_handle_t on) {
    ur_event_handle_t event = nullptr;
    launch(on, nullptr, &event);
    check(urEventRelease(event));
  };
  ur_event_handle_t elsewhere = nullptr;
  launch(profiled, nullptr, &elsewhere);
  const ur_exp_command_buffer_desc_t inOrder{UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_DESC, nullptr, false, true, false};
  auto *graph = make<ur_exp_command_buffer_handle_t>(urCommandBufferCreateExp, context, device, &inOrder);
  for (int node = 0; node < 10; ++node)
    check(urCommandBufferAppendKernelLaunchExp(graph, kernel, 1, nullptr, &items, &groupSize, 0, nullptr, 0, nullptr, 0,
                                               nullptr, nullptr, nullptr, nullptr));
  check(urCommandBufferFinalizeExp(graph));

  auto *stream = reinterpret_cast<CUstream>(make<ur_native_handle_t>(urQueueGetNativeHandle, queue, nullptr));
  auto *function = reinterpret_cast<CUfunction>(make<ur_native_handle_t>(urKernelGetNativeHandle, kernel));
  const auto onDevice = reinterpret_cast<CUdeviceptr>(data), onHost = reinterpret_cast<CUdeviceptr>(host);
  CUevent mark = nullptr;
  check(CUDA(cuEventCreate)(&mark, CU_EVENT_DISABLE_TIMING));
  const auto launchInCuda = [&, call = CUDA(cuLaunchKernel)] {
    void *arguments[] = {static_cast<void *>(&data), &count};
    check(call(function, items / groupSize, 1, 1, groupSize, 1, 1, 0, stream, arguments, nullptr));
  };
  const auto copyRow = [&](const char *name, bool isToDevice, size_t bytes) -> Row {
    return {name,
            [=] {
              check(urEnqueueUSMMemcpy(queue, false, isToDevice ? data : host, isToDevice ? host : data, bytes, 0,
                                       nullptr, nullptr));
            },
            [=, call = CUDA(cuMemcpyAsync)] {
              check(call(isToDevice ? onDevice : onHost, isToDevice ? onHost : onDevice, bytes, stream));
            },
            bytes == Large ? 4 : 1000};
  };
  const uint64_t pattern = 0x0102030405060708;
  const auto fill = [&](size_t bytes) {
    check(urEnqueueUSMFill(queue, data, bytes, &pattern, Small, 0, nullptr, nullptr));
  };

  report(
      {{"launch", [&] { launch(queue); }, launchInCuda},
       {"launch with an event", [&] { launchWithEvent(queue); },
        [&, call = CUDA(cuEventRecord)] { launchInCuda(), check(call(mark, stream)); }},
       {"launch, and wait for the queue", [&] { launch(queue), check(urQueueFinish(queue)); },
        [&, call = CUDA(cuStreamSynchronize)] { launchInCuda(), check(call(stream)); }},
       {"launch with a buffer",
        [&] {
          check(urKernelSetArgMemObj(kernel, 0, nullptr, buffer));
          check(urEnqueueKernelLaunch(queue, kernel, 1, nullptr, &items, nullptr, 0, nullptr, 0, nullptr, nullptr));
        },
        launchInCuda},
       {"launch after another queue's event", [&] { launch(queue, elsewhere); }},
       {"launch with an event, out of order", [&] { launchWithEvent(outOfOrder); }},
       {"launch with an event, profiled", [&] { launchWithEvent(profiled); }},
       copyRow("copy of 4 KB to the GPU", true, Small),
       copyRow("copy of 4 KB from the GPU", false, Small),
       copyRow("copy of 64 MB to the GPU", true, Large),
       copyRow("copy of 64 MB from the GPU", false, Large),
       {"copy of a rectangle",
        [&] { check(urEnqueueUSMMemcpy2D(queue, false, data, 64, host, 32, 16, 8, 0, nullptr, nullptr)); }},
       {"fill of 4 KB with 4 bytes", [&] { fill(4); },
        [&, call = CUDA(cuMemsetD32Async)] { check(call(onDevice, 0x05060708, Small / 4, stream)); }},
       {"fill of 4 KB with 8 bytes", [&] { fill(8); }},
       {"barrier, in order", [&] { check(urEnqueueEventsWaitWithBarrier(queue, 0, nullptr, nullptr)); }},
       {"barrier, over eight streams", [&] { check(urEnqueueEventsWaitWithBarrier(outOfOrder, 0, nullptr, nullptr)); }},
       {"allocation and free in a stream",
        [&] {
          void *memory = nullptr;
          check(urEnqueueUSMDeviceAllocExp(queue, nullptr, Small, nullptr, 0, nullptr, &memory, nullptr));
          check(urEnqueueUSMFreeExp(queue, nullptr, memory, 0, nullptr, nullptr));
        }},
       {"graph of ten kernels", [&] { check(urEnqueueCommandBufferExp(queue, graph, 0, nullptr, nullptr)); }}},
      [&] { check(urQueueFinish(queue)); });
}
