// What a program and its user are told when something goes wrong on a real GPU.
// REQUIRES: adapter, nvidia, amd, stand-in
// RUN: %{sycl sm_50 gfx90a} %s -o %t
// RUN: %{on sm_50} %t old && %{on gfx90a} %t images
// RUN: %{on sm_90} %t limits 2>&1 | FileCheck %s && %{on gfx90a,gfx90a} %t limits 2>&1 | FileCheck %s
// CHECK: libspirv: error: a buffer of 3221225472 bytes does not fit: out of memory on stand-in 0 ({{.*}}): 10{{2.}} of its 4096 MiB are free

// A fault is printed once, however often it is returned.
// RUN: %{on sm_90} %t fault "kernel 'Stray' faulted on stand-in 0" 2>&1 | FileCheck %s --check-prefix=FAULT
// RUN: %{on gfx90a} %t fault "kernel 'Stray' faulted on stand-in 0" 2>&1 | FileCheck %s --check-prefix=FAULT
// FAULT: libspirv: error: kernel 'Stray' faulted on stand-in 0 ({{cu|hip}}{{.*}} failed: CUDA_ERROR_ILLEGAL_ADDRESS)
// FAULT-NEXT: 0 of 3 values were wrong

// RUN: %{on sm_90} %t several "kernel 'Harmless' or kernel 'Stray' (CUDA_LAUNCH_BLOCKING=1 tells which) faulted"
// RUN: %{on sm_90} CUDA_LAUNCH_BLOCKING=1 %t several "" 2>&1 | grep "error: kernel 'Stray' faulted"
// RUN: %{on gfx90a} HIP_LAUNCH_BLOCKING=1 %t several "" 2>&1 | grep "error: kernel 'Stray' faulted"

// A fault that nobody waits for is still printed, and fails a run under libspirv-run. One that is received does not.
// RUN: %{on sm_90} %t unwaited 2>&1 | grep "libspirv: error: kernel 'Stray' faulted"
// RUN: %{on sm_90} not libspirv-run --gpu=cuda %t unwaited 2>&1 | grep 'never received that as an exception'
// RUN: %{on gfx90a} libspirv-run --gpu=hip %t fault Stray

// RUN: %{on sm_90} STAND_IN_FAIL=cuModuleLoad=222 %t launch "the NVIDIA driver, which is that of CUDA 12.4, is too old for the program's code"
// RUN: %{on gfx90a} STAND_IN_FAIL=hipModuleLoad=209 %t launch "build it with -fsycl-targets=amd_gpu_gfx90a"

#include "check.h"

#include <sycl/ext/oneapi/experimental/async_alloc/async_alloc.hpp>

namespace ext = sycl::ext::oneapi::experimental;

class Harmless;
class Stray;

sycl::event harmless(sycl::queue &queue) {
  return queue.single_task<Harmless>([] {});
}

sycl::event stray(sycl::queue &queue) {
  return queue.single_task<Stray>([nowhere = reinterpret_cast<volatile int *>(64)] { *nowhere = 1; });
}

struct Together {
  void operator()(sycl::nd_item<1>) const {}
  auto get(ext::properties_tag) const { return ext::properties{ext::use_root_sync}; }
};

void limits(sycl::queue &queue) {
  constexpr size_t most = size_t{3} << 30;
  void *taken = sycl::malloc_device(most, queue);
  check::that("USM that does not fit is null", taken && !sycl::malloc_device(most, queue));
  check::throws("OUT_OF_DEVICE_MEMORY", [&] {
    sycl::buffer<char> buffer(most);
    queue.submit([&](sycl::handler &handler) { handler.fill(sycl::accessor(buffer, handler), 'x'); });
  });
  sycl::free(taken, queue);
  check::throws("bytes of local memory, and", [&] {
    queue.submit([](sycl::handler &handler) {
      const sycl::local_accessor<char> tile(300'000, handler);
      handler.parallel_for(sycl::nd_range<1>(1, 1), [=](sycl::nd_item<1>) { tile[0] = 1; });
    });
  });
  check::throws("a cooperative launch has more work-groups than stand-in 0 holds at once",
                [&] { queue.parallel_for(sycl::nd_range<1>(1 << 20, 64), Together()); });
  check::that("there is no virtual memory", !queue.get_device().has(sycl::aspect::ext_oneapi_virtual_mem));
  check::throws("ext_oneapi_virtual_mem", [&] { ext::reserve_virtual_mem(1 << 21, queue.get_context()); });
  harmless(queue).wait();
}

void oldGpu(sycl::queue &queue) {
  check::that("it has no pools", !queue.get_device().has(sycl::aspect::ext_oneapi_async_memory_alloc));
  check::throws("stream-ordered allocation is not supported on stand-in 0",
                [&] { ext::async_malloc(queue, sycl::usm::alloc::device, 8); });
  check::throws("cooperative launches are not supported on stand-in 0",
                [&] { queue.parallel_for(sycl::nd_range<1>(64, 64), Together()); });
}

void imagesOfHip(sycl::queue &queue) {
  using sycl::aspect;
  for (const aspect one :
       {aspect::ext_oneapi_mipmap, aspect::ext_oneapi_cubemap, aspect::ext_oneapi_unique_addressing_per_dim})
    check::that("an aspect that HIP lacks is false", !queue.get_device().has(one));
  const auto allocate = [&](ext::image_type type, unsigned levels, unsigned layers) {
    return ext::image_mem(ext::image_descriptor({8, 8}, 4, sycl::image_channel_type::fp32, type, levels, layers),
                          queue);
  };
  check::throws("mipmaps are not supported by HIP", [&] { allocate(ext::image_type::mipmap, 2, 1); });
  check::throws("cubemaps are not supported by HIP", [&] { allocate(ext::image_type::cubemap, 1, 6); });
  check::throws("an addressing mode for each axis is not supported by HIP", [&] {
    sycl::addressing_mode modes[] = {sycl::addressing_mode::repeat, sycl::addressing_mode::clamp,
                                     sycl::addressing_mode::clamp};
    ext::image_mem memory = allocate(ext::image_type::standard, 1, 1);
    ext::create_image(memory, {modes, sycl::coordinate_normalization_mode::normalized, sycl::filtering_mode::nearest},
                      memory.get_descriptor(), queue);
  });
}

int main(int, char **argv) {
  sycl::queue queue(sycl::property::queue::in_order{});
  const std::string what = argv[1];
  if (what == "limits") {
    limits(queue);
  } else if (what == "old") {
    oldGpu(queue);
  } else if (what == "images") {
    imagesOfHip(queue);
  } else if (what == "launch") {
    check::throws(argv[2], [&] { harmless(queue); });
  } else if (what == "fault") {
    harmless(queue).wait();
    check::throws(argv[2], [&] { stray(queue).wait(); });
    check::throws(argv[2], [&] { queue.wait(); });
    check::throws(argv[2], [&] { harmless(queue); });
  } else if (what == "several") {
    check::throws(argv[2], [&] { harmless(queue), stray(queue), harmless(queue), queue.wait(); });
  } else {
    stray(queue);
    return 0;
  }
  return check::finish();
}
