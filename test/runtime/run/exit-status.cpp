// The run fails after any finding, and after any fault that no program has received, however its processes end.
//
// REQUIRES: adapter, nvidia, amd
// RUN: %{sycl sm_90 gfx90a} %s -o %t
// DEFINE: %{run} = libspirv-run --gpu=sm_90
// DEFINE: %{is-missed} = 2>&1 | grep 'error: a kernel faulted, and the program never received that'
//
// RUN: %{run} %t assert queue-wait && %{run} %t assert event-wait && %{run} %t assert host-accessor
// RUN: not %{run} %t assert %{is-missed}
// RUN: not libspirv-run --gpu=gfx90a %t assert %{is-missed}
// RUN: not %{run} %t address %{is-missed}
// RUN: not %{run} %t clearenv address %{is-missed}
// RUN: not %{run} %t address _exit %{is-missed}
// RUN: not %{run} %t address address queue-wait %{is-missed}
// RUN: not %{run} sh -c '"$0" address; "$0" address queue-wait' %t %{is-missed}
//
// RUN: %{run} --check %t clean _exit
// RUN: not %{run} --check %t race _exit
// RUN: not %{run} --check %t race exec
// RUN: not %{run} --check %t fork race _exit
// RUN: not %{run} --check sh -c '"$0" race; "$0" clean' %t
// RUN: not %{run} --check sh -c '(sleep 1; "$0" race) & exit 0' %t
//
// One launch before the fork, one in the child, and one in the script's second program.
// RUN: %{run} --stats=%t.json sh -c '"$0" clean fork clean exec; "$0" clean _exit' %t && FileCheck %s < %t.json
// CHECK: "launches": 3,
//
// The program's own status and signal are the run's, and a signal to the run reaches the program.
// RUN: sh -c 'libspirv-run --gpu=sm_90 sh -c "exit 7"; test $? = 7'
// RUN: not --crash %{run} sh -c 'kill -SEGV $$'
// RUN: %{run} sh -c 'trap "echo told; exit 0" TERM; kill $PPID; while :; do :; done' | grep told
// RUN: not --crash %{python} -c 'import os, signal, sys; signal.alarm(1); os.execvp(sys.argv[1], sys.argv[1:])' %{run} sleep 9
// RUN: timeout 9 bash -c '%{run} echo through > >(cat)' | grep through

#include <sycl/sycl.hpp>

#include <cassert>
#include <sys/wait.h>
#include <unistd.h>

namespace {

class Steps {
public:
  void take(std::string_view step) {
    if (step == "assert" || step == "address" || step == "race" || step == "clean")
      launch(step == "assert", step == "address", step == "race");
    else if (step == "clearenv")
      clearenv();
    else if (step == "_exit")
      _exit(0);
    else if (step == "exec")
      execlp("true", "true", nullptr);
    else if (int status = 0; step == "fork" && fork() != 0)
      _exit(wait(&status) < 0);
    else if (step != "fork")
      receive(step);
  }

private:
  void launch([[maybe_unused]] bool asserts, bool strays, bool races) {
    int *address = strays ? reinterpret_cast<int *>(8) : nullptr;
    event = queue.submit([&](sycl::handler &handler) {
      const sycl::accessor words(buffer, handler);
      handler.parallel_for(sycl::nd_range<1>(4, 4), [=](sycl::nd_item<1> item) {
        assert(!asserts);
        const int id = int(item.get_global_id(0));
        words[races ? 0 : id] = address ? *address : id;
      });
    });
  }

  void receive(std::string_view way) try {
    if (way == "queue-wait")
      queue.wait();
    else if (way == "event-wait")
      event.wait();
    else
      buffer.get_host_access();
    std::exit(2);
  } catch (const sycl::exception &error) {
    std::puts(error.what());
  }

  sycl::queue queue;
  std::array<int, 4> values{};
  sycl::buffer<int> buffer{values.data(), values.size()};
  sycl::event event;
};

} // namespace

int main(int argc, char **argv) {
  Steps steps;
  for (int index = 1; index < argc; ++index)
    steps.take(argv[index]);
}
