// Uses all that the adapter does with a driver, through Unified Runtime alone, since DPC++'s runtime is not built with the
// sanitizers and does not outlive every error. Its kernel does nothing.
//
// "threads": several threads do so at once, on the same queues and kernel.
// "failures": each of the driver's calls fails in turn, in a process of its own. Nothing may hang or be left behind.

#include <ur_api.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>
#include <functional>
#include <mutex>
#include <sanitizer/lsan_interface.h>
#include <string_view>
#include <sys/mman.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>
#include <vector>

#pragma weak __lsan_do_recoverable_leak_check

namespace {

struct Failed {};

void check(ur_result_t result) {
  if (result != UR_RESULT_SUCCESS)
    throw Failed();
}

void expect(bool holds, const char *what) {
  if (!holds)
    std::printf("wrong: %s\n", what), std::fflush(stdout), std::_Exit(1);
}

/// It releases what has been made, last first.
class Scope {
public:
  Scope() = default;
  Scope(const Scope &) = delete;
  ~Scope() {
    std::for_each(releases.rbegin(), releases.rend(), [](const auto &release) { release(); });
  }

  /// `create` takes the address of the result after `arguments`.
  template <typename Handle, typename Create, typename... Arguments>
  Handle make(const std::function<void(Handle)> &release, Create create, Arguments... arguments) {
    Handle handle{};
    check(create(arguments..., &handle));
    releases.emplace_back([=] { release(handle); });
    return handle;
  }

  template <typename Enqueue, typename... Arguments> ur_event_handle_t event(Enqueue enqueue, Arguments... arguments) {
    return make<ur_event_handle_t>(urEventRelease, enqueue, arguments...);
  }

  std::vector<std::function<void()>> releases;
};

/// What the threads share.
struct Machine {
  Machine() {
    ur_adapter_handle_t adapter = nullptr;
    ur_platform_handle_t platform = nullptr;
    check(urAdapterGet(1, &adapter, nullptr));
    check(urPlatformGet(adapter, 1, &platform, nullptr));
    check(platform ? urDeviceGet(platform, UR_DEVICE_TYPE_GPU, 2, devices.data(), nullptr) : UR_RESULT_ERROR_UNKNOWN);
    context = scope.make<ur_context_handle_t>(urContextRelease, urContextCreate, 2, devices.data(), nullptr);
    const auto *code = reinterpret_cast<const uint8_t *>("\177ELF");
    std::array images{code, code};
    std::array<size_t, 2> sizes{4, 4};
    program = scope.make<ur_program_handle_t>(urProgramRelease, urProgramCreateWithBinary, context, 2, devices.data(),
                                              sizes.data(), images.data(), nullptr);
    kernel = scope.make<ur_kernel_handle_t>(urKernelRelease, urKernelCreate, program, "kernel");
    const auto queue = [&](ur_device_handle_t device, ur_queue_flags_t flags) {
      const ur_queue_properties_t properties{UR_STRUCTURE_TYPE_QUEUE_PROPERTIES, nullptr, flags};
      return scope.make<ur_queue_handle_t>(urQueueRelease, urQueueCreate, context, device, &properties);
    };
    inOrder = queue(devices[0], UR_QUEUE_FLAG_PROFILING_ENABLE | UR_QUEUE_FLAG_PRIORITY_HIGH);
    outOfOrder = queue(devices[1], UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE);
    constants = scope.make<ur_mem_handle_t>(urMemRelease, urMemBufferCreate, context, 0, 64, nullptr);
    static const std::array<char, 64> Sevens = {7};
    check(urEnqueueMemBufferWrite(inOrder, constants, true, 0, 64, Sevens.data(), 0, nullptr, nullptr));
  }

  Scope scope;
  std::array<ur_device_handle_t, 2> devices{};
  ur_context_handle_t context;
  ur_program_handle_t program;
  ur_kernel_handle_t kernel;
  /// DPC++ holds one too while it sets a kernel's arguments and launches it.
  std::mutex kernelLock;
  ur_queue_handle_t inOrder, outOfOrder;
  ur_mem_handle_t constants;
};

class Exercise {
public:
  explicit Exercise(Machine &machine) : it(machine) {}
  Exercise(const Exercise &) = delete;

  /// Commands may still write to the members. Either wait may be the call that fails.
  ~Exercise() {
    for (ur_queue_handle_t queue : {it.inOrder, it.outOfOrder, it.inOrder, it.outOfOrder})
      urQueueFinish(queue);
  }

  void run() {
    const auto free = [context = it.context](void *memory) { urUSMFree(context, memory); };
    device = scope.make<void *>(free, urUSMDeviceAlloc, it.context, it.devices[0], nullptr, nullptr, Bytes);
    shared = scope.make<void *>(free, urUSMSharedAlloc, it.context, it.devices[1], nullptr, nullptr, Bytes);
    host = scope.make<void *>(free, urUSMHostAlloc, it.context, nullptr, nullptr, Bytes);
    buffer = scope.make<ur_mem_handle_t>(urMemRelease, urMemBufferCreate, it.context, 0, Bytes, nullptr);
    copies();
    times();
    buffers();
    launches();
    pools();
    graph();
    images();
    convertedImages();
    queries();
  }

private:
  static constexpr size_t Bytes = 96, One = 1;

  void copies() {
    const std::array<char, 6> pattern = {1, 2, 3, 4, 5, 6};
    ur_event_handle_t filled = scope.event(urEnqueueUSMFill, it.inOrder, device, 6, pattern.data(), Bytes, 0, nullptr);
    ur_event_handle_t moved = scope.event(urEnqueueUSMMemcpy, it.outOfOrder, false, shared, device, Bytes, 1, &filled);
    scope.event(urEnqueueUSMPrefetch, it.outOfOrder, shared, Bytes, 0, 0, nullptr);
    scope.event(urEnqueueUSMAdvise, it.outOfOrder, shared, Bytes, UR_USM_ADVICE_FLAG_SET_READ_MOSTLY);
    scope.event(urEnqueueEventsWaitWithBarrier, it.outOfOrder, 0, nullptr);
    check(urEnqueueUSMMemcpy2D(it.outOfOrder, true, host, 2, shared, 7, 2, 3, 1, &moved, nullptr));
    expect(std::string_view(static_cast<char *>(host), 6) == "\1\2\2\3\3\4", "a fill and two copies");
  }

  /// Each query has to wait for the command.
  void times() {
    ur_event_handle_t filled = scope.event(urEnqueueUSMFill, it.inOrder, device, 1, &One, Bytes, 0, nullptr);
    uint64_t start = 0, end = 0;
    check(urEventGetProfilingInfo(filled, UR_PROFILING_INFO_COMMAND_START, sizeof start, &start, nullptr));
    check(urEventGetProfilingInfo(filled, UR_PROFILING_INFO_COMMAND_END, sizeof end, &end, nullptr));
    expect(start != 0 && start <= end, "a command's times");
  }

  void buffers() {
    ur_event_handle_t copied =
        scope.event(urEnqueueMemBufferCopy, it.outOfOrder, it.constants, buffer, 0, 0, 64, 0, nullptr);
    void *mapped = nullptr;
    check(urEnqueueMemBufferMap(it.inOrder, buffer, true, UR_MAP_FLAG_WRITE, 0, 8, 1, &copied, nullptr, &mapped));
    expect(*static_cast<char *>(mapped) == 7, "a buffer that two GPUs have used");
    ur_event_handle_t unmapped = scope.event(urEnqueueMemUnmap, it.inOrder, buffer, mapped, 0, nullptr);
    check(urEventWait(1, &unmapped));

    const char nine = 9;
    check(urEnqueueMemBufferWrite(it.inOrder, buffer, true, 0, 1, &nine, 0, nullptr, nullptr));
    scope.event(urEnqueueMemBufferRead, it.outOfOrder, buffer, false, 0, 1, shared, 0, nullptr);
    ur_native_handle_t address = 0;
    check(urMemGetNativeHandle(buffer, it.devices[1], &address));
    check(urEnqueueUSMMemcpy(it.inOrder, true, host, std::bit_cast<void *>(address), 1, 0, nullptr, nullptr));
    expect(*static_cast<char *>(host) == nine, "a native handle of a buffer that is on its way");
    check(urQueueFinish(it.outOfOrder));
  }

  void launches() {
    const ur_kernel_launch_property_t together{UR_KERNEL_LAUNCH_PROPERTY_ID_COOPERATIVE, {.cooperative = 1}};
    const std::scoped_lock guard(it.kernelLock);
    check(urKernelSetArgLocal(it.kernel, 0, 60'000, nullptr));
    check(urKernelSetArgMemObj(it.kernel, 1, nullptr, buffer));
    ur_event_handle_t first =
        scope.event(urEnqueueKernelLaunch, it.outOfOrder, it.kernel, 1, &One, &One, nullptr, 0, nullptr, 0, nullptr);
    check(urEnqueueKernelLaunch(it.inOrder, it.kernel, 1, nullptr, &One, &One, 1, &together, 1, &first, nullptr));
    check(urEnqueueNativeCommandExp(
        it.inOrder, [](ur_queue_handle_t, void *) {}, nullptr, 1, &buffer, nullptr, 0, nullptr, nullptr));
  }

  void pools() {
    const ur_usm_pool_limits_desc_t limits{UR_STRUCTURE_TYPE_USM_POOL_LIMITS_DESC, nullptr, 0, 4096};
    ur_usm_pool_desc_t description{UR_STRUCTURE_TYPE_USM_POOL_DESC, &limits, UR_USM_POOL_FLAG_ZERO_INITIALIZE_BLOCK};
    auto *pool = scope.make<ur_usm_pool_handle_t>(
        [&it = it](ur_usm_pool_handle_t made) { urUSMPoolDestroyExp(it.context, it.devices[0], made); },
        urUSMPoolCreateExp, it.context, it.devices[0], &description);
    for (ur_usm_pool_handle_t source : {pool, ur_usm_pool_handle_t{}}) {
      void *memory = nullptr;
      ur_event_handle_t allocated = nullptr;
      check(urEnqueueUSMDeviceAllocExp(it.inOrder, source, Bytes, nullptr, 0, nullptr, &memory, &allocated));
      urEventRelease(allocated);
      if (urEnqueueUSMFreeExp(it.inOrder, source, memory, 0, nullptr, nullptr) != UR_RESULT_SUCCESS)
        urUSMFree(it.context, memory), throw Failed();
    }
  }

  void graph() {
    const ur_exp_command_buffer_desc_t description{UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_DESC, nullptr, true, true,
                                                   false};
    const auto create = [&] {
      return scope.make<ur_exp_command_buffer_handle_t>(urCommandBufferReleaseExp, urCommandBufferCreateExp, it.context,
                                                        it.devices[0], &description);
    };
    auto *graph = create();
    const int value = 0x01020304;
    ur_exp_command_buffer_update_kernel_launch_desc_t update{};
    check(urCommandBufferAppendUSMFillExp(graph, device, &value, 4, Bytes, 0, nullptr, 0, nullptr, nullptr, nullptr,
                                          nullptr));
    check(urCommandBufferAppendUSMMemcpyExp(graph, host, device, Bytes, 0, nullptr, 0, nullptr, nullptr, nullptr,
                                            nullptr));
    check(urCommandBufferAppendMemBufferReadRectExp(graph, buffer, {}, {}, {2, 2, 1}, 8, 0, 2, 0, shared, 0, nullptr, 0,
                                                    nullptr, nullptr, nullptr, nullptr));
    check(urCommandBufferAppendNativeCommandExp(graph, [](void *) {}, nullptr, create(), 0, nullptr, nullptr));
    std::unique_lock guard(it.kernelLock);
    check(urKernelSetArgMemObj(it.kernel, 1, nullptr, buffer));
    check(urCommandBufferAppendKernelLaunchExp(graph, it.kernel, 1, nullptr, &One, &One, 0, nullptr, 0, nullptr, 0,
                                               nullptr, nullptr, nullptr, &update.hCommand));
    guard.unlock();
    check(urCommandBufferFinalizeExp(graph));
    scope.event(urEnqueueCommandBufferExp, it.inOrder, graph, 0, nullptr);
    check(urCommandBufferUpdateKernelLaunchExp(graph, 1, &update));
    scope.event(urEnqueueCommandBufferExp, it.inOrder, graph, 0, nullptr);
    check(urQueueFinish(it.inOrder));
    expect(static_cast<int *>(host)[3] == value, "a graph");
  }

  void images() {
    const ur_image_format_t format{UR_IMAGE_CHANNEL_ORDER_RGBA, UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT8};
    const ur_image_desc_t shape{UR_STRUCTURE_TYPE_IMAGE_DESC, nullptr, UR_MEM_TYPE_IMAGE2D, 2, 2, 0, 0, 0, 0, 0, 0};
    const ur_sampler_desc_t sampler{
        UR_STRUCTURE_TYPE_SAMPLER_DESC, nullptr, false, UR_SAMPLER_ADDRESSING_MODE_CLAMP, {}};
    const auto releaseBy = [&it = it](auto release) {
      return [&it, release](uint64_t handle) { release(it.context, it.devices[0], handle); };
    };
    const auto memory = scope.make<uint64_t>(releaseBy(urBindlessImagesImageFreeExp), urBindlessImagesImageAllocateExp,
                                             it.context, it.devices[0], &format, &shape);
    scope.make<uint64_t>(releaseBy(urBindlessImagesSampledImageHandleDestroyExp), urBindlessImagesSampledImageCreateExp,
                         it.context, it.devices[0], memory, &format, &shape, &sampler);
    auto *image = scope.make<ur_mem_handle_t>(urMemRelease, urMemImageCreate, it.context, 0, &format, &shape, host);
    check(urEnqueueMemImageRead(it.outOfOrder, image, true, {}, {2, 2, 1}, 0, 0, texels.data(), 0, nullptr, nullptr));
    expect(texels[3] == 0x01020304, "an image that has moved to another GPU");
  }

  /// The host converts the integers of one image, between commands that have not run yet. The other needs no conversion.
  void convertedImages() {
    const ur_image_desc_t shape{UR_STRUCTURE_TYPE_IMAGE_DESC, nullptr, UR_MEM_TYPE_IMAGE2D, 2, 1, 0, 0, 0, 0, 0, 0};
    const auto create = [&](ur_image_channel_type_t channel, void *contents) {
      const ur_image_format_t format{UR_IMAGE_CHANNEL_ORDER_RGBA, channel};
      return scope.make<ur_mem_handle_t>(urMemRelease, urMemImageCreate, it.context, 0, &format, &shape, contents);
    };
    const ur_rect_region_t whole{2, 1, 1};
    const auto holds = [&](ur_mem_handle_t image, int value) {
      check(urEnqueueMemImageRead(it.inOrder, image, true, {}, whole, 0, 0, texels.data(), 0, nullptr, nullptr));
      return texels[3] == value;
    };
    auto *halves = create(UR_IMAGE_CHANNEL_TYPE_HALF_FLOAT, host);
    expect(holds(halves, 0x01020304), "an image that was made with contents");
    auto *integers = create(UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT16, nullptr);
    const int value = 0x05060708;
    check(urEnqueueUSMFill(it.inOrder, host, 4, &value, Bytes, 0, nullptr, nullptr));
    check(urEnqueueMemImageWrite(it.inOrder, integers, false, {}, whole, 0, 0, host, 0, nullptr, nullptr));
    check(urEnqueueMemImageCopy(it.inOrder, integers, halves, {}, {}, whole, 0, nullptr, nullptr));
    expect(holds(halves, value), "a fill, a write and a copy of an image");
  }

  void queries() {
    uint64_t answer = 0;
    void *variable = nullptr;
    check(urDeviceGetInfo(it.devices[0], UR_DEVICE_INFO_GLOBAL_MEM_FREE, 8, &answer, nullptr));
    check(urQueueGetInfo(it.outOfOrder, UR_QUEUE_INFO_EMPTY, 8, &answer, nullptr));
    check(urUsmP2PPeerAccessGetInfoExp(it.devices[0], it.devices[1], UR_EXP_PEER_INFO_UR_PEER_ACCESS_SUPPORT, 8,
                                       &answer, nullptr));
    check(urProgramGetGlobalVariablePointer(it.devices[1], it.program, "variable", nullptr, &variable));
    uint32_t groups = 0;
    check(urKernelSuggestMaxCooperativeGroupCount(it.kernel, it.devices[0], 1, &One, 0, &groups));
    ur_native_handle_t stream = 0;
    check(urQueueGetNativeHandle(it.inOrder, nullptr, &stream));
    scope.make<ur_queue_handle_t>(urQueueRelease, urQueueCreateWithNativeHandle, stream, it.context, nullptr, nullptr);
  }

  Machine &it;
  std::array<int, 4> texels{};
  Scope scope;
  void *device = nullptr, *shared = nullptr, *host = nullptr;
  ur_mem_handle_t buffer = nullptr;
};

bool exerciseOnce() try {
  Machine machine;
  Exercise(machine).run();
  return true;
} catch (Failed) {
  return false;
}

void inThreads() {
  Machine machine;
  std::vector<std::jthread> threads(4);
  for (std::jthread &thread : threads)
    thread = std::jthread([&] {
      for (int round = 0; round < 20; ++round)
        Exercise(machine).run();
    });
}

template <typename Function> Function *ofStandIn(const char *name) {
  return reinterpret_cast<Function *>(dlsym(dlopen("libcuda.so.1", RTLD_NOW), name));
}

struct Outcome {
  long calls, objects;
  bool hasFailed, hasRecovered;
};

/// After the failure it exercises once more, which must go well unless the driver never started.
Outcome withFailureOf(long call) {
  static auto *shared =
      static_cast<Outcome *>(mmap(nullptr, sizeof(Outcome), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
  if (fork() == 0) {
    alarm(60);
    ofStandIn<void(long)>("standInFailCall")(call);
    shared->hasFailed = !exerciseOnce();
    shared->calls = ofStandIn<long()>("standInCalls")();
    ofStandIn<void(long)>("standInFailCall")(0);
    shared->hasRecovered = exerciseOnce();
    shared->objects = ofStandIn<long()>("standInLiveObjects")();
    std::_Exit(&__lsan_do_recoverable_leak_check && __lsan_do_recoverable_leak_check());
  }
  int status = 0;
  wait(&status);
  if (status != 0)
    std::printf("wrong: status %#x after a failure of call %ld\n", status, call), std::exit(1);
  return *shared;
}

void withEachFailure() {
  ofStandIn<long()>("standInCalls");
  const Outcome usual = withFailureOf(0);
  expect(!usual.hasFailed && usual.hasRecovered, "a run with no failure");
  long returned = 0, withoutGpus = 0;
  for (long call = 1; call <= usual.calls; ++call) {
    const Outcome it = withFailureOf(call);
    returned += it.hasFailed;
    // The calls that find the GPUs come first, and are not made again.
    if (!it.hasRecovered && withoutGpus == call - 1)
      ++withoutGpus;
    else if (!it.hasRecovered || it.objects != usual.objects)
      std::printf("wrong: %ld objects, not %ld, after a failure of call %ld\n", it.objects, usual.objects, call),
          std::exit(1);
  }
  std::printf("%ld calls have failed in turn: %ld as errors, of which %ld left no GPU\n", usual.calls, returned,
              withoutGpus);
}

} // namespace

int main(int, char **argv) {
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  check(urLoaderInit(0, nullptr));
  argv[1] == std::string_view("threads") ? inThreads() : withEachFailure();
}
