// Native handles and native commands. The native calls are those that a library such as cuBLAS or rocBLAS would make.
// REQUIRES: adapter, nvidia, amd, stand-in
// RUN: %{sycl sm_90 gfx90a} %s -ldl -o %t
// RUN: %{on sm_90} %t && %{on gfx90a} %t && %{on sm_90,sm_90} %t && %{on gfx90a,gfx90a} %t
// RUN: not --crash libspirv-run --gpu=sm_90 %t 2>&1 | grep 'a simulated GPU has no native handles'

#define SYCL_EXT_ONEAPI_BACKEND_CUDA_EXPERIMENTAL
#include "check.h"

#include <sycl/ext/oneapi/backend/hip.hpp>
#include <sycl/ext/oneapi/experimental/backend/cuda.hpp>

#include <dlfcn.h>

namespace ext = sycl::ext::oneapi::experimental;
constexpr sycl::backend cuda = sycl::backend::ext_oneapi_cuda, hip = sycl::backend::ext_oneapi_hip;

// DPC++'s header for making CUDA's objects lacks this.
template <>
struct sycl::detail::BackendReturn<sycl::backend::ext_oneapi_cuda,
                                   ::ext::command_graph<::ext::graph_state::executable>> {
  using type = void *;
};

template <sycl::backend Api> struct Test {
  using Stream = sycl::backend_return_t<Api, sycl::queue>;
  using Event = sycl::backend_return_t<Api, sycl::event>;

  template <typename... Arguments> static void call(const char *inCuda, const char *inHip, Arguments... arguments) {
    void *library = nullptr;
    for (const char *file :
         Api == cuda ? std::vector{"libcuda.so.1"} : std::vector{"libamdhip64.so.7", "libamdhip64.so.6"})
      library = library ? library : dlopen(file, RTLD_LAZY | RTLD_NOLOAD);
    const char *name = Api == cuda ? inCuda : inHip;
    check::equal(name, reinterpret_cast<int (*)(Arguments...)>(dlsym(library, name))(arguments...), 0);
  }

  static void set(void *to, int value, Stream stream) {
    call("cuMemsetD32Async", "hipMemsetD32Async", to, value, size_t{1}, stream);
  }

  static int currentDevice() {
    int device = -1;
    call("cuCtxGetDevice", "hipGetDevice", &device);
    return device;
  }

  sycl::event append(sycl::queue &on, int digit, const std::vector<sycl::event> &after = {}) const {
    return on.single_task(after, [number = number, digit] { *number = *number * 10 + digit; });
  }

  void nativeCommands() {
    // The command's stream is not the queue's first.
    queue.fill(number + 1, 0, 1);
    const sycl::event before = queue.fill(number, 9, 1);
    const sycl::event command = queue.submit([&](sycl::handler &handler) {
      handler.depends_on(before);
      handler.ext_codeplay_enqueue_native_command([this](const sycl::interop_handle &handle) {
        check::equal("the current device in a native command", currentDevice(), handle.get_native_device<Api>());
        set(number, 1, handle.get_native_queue<Api>());
      });
    });
    append(queue, 2, {command}).wait();
    check::equal("a native command between two others", *number, 12);
  }

  void buffers() {
    std::array<int, 2> values{1, 2};
    {
      sycl::buffer<int> buffer(values);
      const auto twice = [&](sycl::handler &handler) {
        const sycl::accessor all(buffer, handler);
        handler.parallel_for(2, [=](size_t index) { all[index] *= 2; });
      };
      first.submit(twice);
      queue.submit([&](sycl::handler &handler) {
        const sycl::accessor all(buffer, handler);
        handler.ext_codeplay_enqueue_native_command([=](const sycl::interop_handle &handle) {
          set(handle.get_native_mem<Api>(all), 5, handle.get_native_queue<Api>());
        });
      });
      first.submit(twice);
      queue.submit([&](sycl::handler &handler) {
        const sycl::accessor all(buffer, handler);
        handler.host_task([=](const sycl::interop_handle &handle) {
          const Stream stream = handle.get_native_queue<Api>();
          set(static_cast<int *>(handle.get_native_mem<Api>(all)) + 1, 7, stream);
          call("cuStreamSynchronize", "hipStreamSynchronize", stream);
        });
      });
      first.submit(twice);
    }
    check::equal("a buffer that native code has written", values[0] * 100 + values[1], 2014);
  }

  void handlesFromSycl() {
    sycl::queue inOrder(queue.get_device(), sycl::property::queue::in_order());
    const Stream stream = sycl::get_native<Api>(inOrder);
    set(number, 3, stream);
    const sycl::event event = append(inOrder, 4);
    call("cuEventSynchronize", "hipEventSynchronize", sycl::get_native<Api>(event));
    check::equal("a native call, a kernel, and a native wait", *number, 34);
    check::that("a device comes back as itself",
                sycl::make_device<Api>(sycl::get_native<Api>(queue.get_device())) == queue.get_device());

    // Native code makes another device the current one, or none.
    call("cuCtxSetCurrent", "hipSetDevice", size_t{0});
    append(inOrder, 5).wait();
    check::equal("a kernel after the current device has changed", *number, 345);
  }

  void handlesToSycl() {
    sycl::get_native<Api>(queue);
    Stream stream{};
    Event event{};
    call("cuStreamCreateWithPriority", "hipStreamCreateWithPriority", &stream, 1, 0);
    call("cuEventCreate", "hipEventCreateWithFlags", &event, 2);
    set(number, 6, stream);
    {
      sycl::queue adopted = sycl::make_queue<Api>(stream, queue.get_context());
      check::that("a stream's queue is on its device", adopted.get_device() == queue.get_device());
      append(adopted, 7);
      set(number + 1, 8, stream);
      call("cuEventRecord", "hipEventRecord", event, stream);
      append(queue, 9, {sycl::make_event<Api>(event, queue.get_context())}).wait();
      check::equal("kernels on a native stream and after a native event", number[0] * 10 + number[1], 6798);
      // The stream is still the program's, which may destroy it before the queue.
      adopted.wait();
      call("cuStreamDestroy_v2", "hipStreamDestroy", stream);
    }
  }

  void nativeMemory() {
    sycl::get_native<Api>(queue);
    int *values = nullptr, copy = 0;
    call("cuMemAlloc_v2", "hipMalloc", &values, sizeof(int));
    check::that("native memory has its kind",
                sycl::get_pointer_type(values, queue.get_context()) == sycl::usm::alloc::device);
    check::that("and its device", sycl::get_pointer_device(values, queue.get_context()) == queue.get_device());
    check::that("the host's has none", sycl::get_pointer_type(&copy, queue.get_context()) == sycl::usm::alloc::unknown);
    queue.ext_oneapi_copy2d(values, 1, &copy, 1, 1, 1, queue.fill(values, 4, 1)).wait();
    check::equal("a rectangle from native memory", copy, 4);
    call("cuMemFree_v2", "hipFree", values);
  }

  void inGraph() {
    ext::command_graph graph(queue);
    const auto node = graph.add([&](sycl::handler &handler) {
      handler.ext_codeplay_enqueue_native_command([this](const sycl::interop_handle &handle) {
        void *context = nullptr, *added = nullptr;
        if (Api == cuda)
          call("cuCtxGetCurrent", "", &context);
        const auto address = reinterpret_cast<size_t>(number);
        // CUDA_MEMSET_NODE_PARAMS, and hipMemsetParams.
        const std::vector<size_t> memset = Api == cuda ? std::vector<size_t>{address, 0, 3 | size_t{4} << 32, 1, 1}
                                                       : std::vector<size_t>{address, 4, 1, 0, 3, 1};
        call("cuGraphAddMemsetNode", "hipGraphAddMemsetNode", &added, handle.ext_codeplay_get_native_graph<Api>(),
             nullptr, size_t{0}, memset.data(), context);
      });
    });
    graph.add([&](sycl::handler &handler) { handler.single_task([number = number] { *number += 10; }); },
              {ext::property::node::depends_on(node)});
    queue.ext_oneapi_graph(graph.finalize()).wait();
    check::equal("a native command in a graph", *number, 13);
  }

  void run() {
    handlesFromSycl();
    nativeCommands();
    buffers();
    handlesToSycl();
    nativeMemory();
    inGraph();
    sycl::free(number, queue);
  }

  sycl::queue first, queue{first.get_device().get_platform().get_devices().back()};
  int *number = sycl::malloc_shared<int>(2, queue);
};

int main() {
  sycl::device().get_backend() == cuda ? Test<cuda>().run() : Test<hip>().run();
  return check::finish();
}
