// Opens a library with kernels after the devices are known, closes it, and does both again.

#include <sycl/sycl.hpp>

#include <dlfcn.h>

int main(int, char **argv) {
  for (int round = 0; round < 2; ++round) {
    void *library = dlopen(argv[1], RTLD_NOW);
    reinterpret_cast<int (*)(bool)>(dlsym(library, "report"))(false);
    dlclose(library);
  }
}
