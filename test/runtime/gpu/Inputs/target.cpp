// Prints, for each device, the target of the code that runs there.

#include <sycl/sycl.hpp>

#include <iostream>

namespace ext = sycl::ext::oneapi::experimental;

class Report;
ext::device_global<int, decltype(ext::properties{ext::device_image_scope})> offset;

void submit(sycl::queue &queue, int *result, int onlyForSome) {
  // The targets differ in which arguments they keep.
  queue.single_task<Report>([result, onlyForSome] {
    static_cast<void>(onlyForSome);
#if defined(__SYCL_CUDA_ARCH__) && __SYCL_CUDA_ARCH__ >= 800
    *result = __SYCL_CUDA_ARCH__ / 10 + onlyForSome;
#elif defined(__SYCL_CUDA_ARCH__)
    *result = __SYCL_CUDA_ARCH__ / 10;
#elif defined(__gfx90a__)
    *result = 9010;
#elif defined(__AMDGCN__)
    *result = 11000 + onlyForSome;
#else
    *result = 1;
#endif
  });
}

extern "C" int report(bool usesGlobal) {
  const sycl::kernel_id id = sycl::get_kernel_id<Report>();
  for (const sycl::device &device : sycl::device::get_devices()) {
    std::cout << (device.is_cpu() ? "CPU" : device.get_info<sycl::info::device::version>()) << ": ";
    if (!sycl::is_compatible({id}, device)) {
      std::cout << "no code\n";
      continue;
    }
    sycl::queue queue(device, sycl::property::queue::in_order());
    int *result = sycl::malloc_shared<int>(1, queue);
    submit(queue, result, 0);
    if (const int given = 1'000'000; usesGlobal) {
      queue.copy(&given, offset).wait();
      queue.single_task([=] { *result += offset; });
    }
    queue.wait();
    std::cout << *result << '\n';
    sycl::free(result, queue);
  }
  return 0;
}

#ifndef LIBRARY
int main(int argc, char **argv) try {
  if (argc == 1 || argv[1] != std::string("default"))
    return report(argc > 1);
  sycl::queue queue;
  std::cout << "chosen: " << queue.get_device().get_info<sycl::info::device::version>() << '\n' << std::flush;
  submit(queue, sycl::malloc_shared<int>(1, queue), 0);
  queue.wait();
} catch (const sycl::exception &error) {
  std::cout << error.what() << '\n';
  return 1;
}
#endif
