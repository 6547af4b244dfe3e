// The file for DPC++ 2025.1 and 2025.2 has the names that their headers declare, as Clang mangles them, and each is the
// same code as today's name. test/versions has those compilers themselves use it.
//
// REQUIRES: nvidia, amd
// DEFINE: %{earlier} = %{build}/lib/clc/dpcpp-2025.2.libspirv
// DEFINE: %{compile} = %{clang} -nogpulib -O2 -emit-llvm %s
// RUN: %{compile} --target=amdgcn-amd-amdhsa -c -o %t.amd.bc
// RUN: libspirv-check --library %{earlier}-amdgcn-amd-amdhsa.bc %t.amd.bc
// RUN: not libspirv-check --library %{library-amd} %t.amd.bc 2>&1 | count 10
//
// DEFINE: %{ptx} = %{clang} --target=nvptx64-nvidia-cuda -march=sm_90 --cuda-feature=+ptx80 -O2 -S %s \
// DEFINE:   -fno-verbose-asm -Xclang -mlink-builtin-bitcode -Xclang
// RUN: %{ptx} %{earlier}-nvptx64-nvidia-cuda.bc -o %t.earlier.ptx
// RUN: %{ptx} %{library-nvidia} -DTODAY -o %t.today.ptx
// RUN: libspirv-check %t.earlier.ptx
// RUN: diff %t.earlier.ptx %t.today.ptx

#ifdef TODAY
using Scope = int;
using Semantics = int;
using Number = int;
using Loaded = int;
#else
namespace __spv {
struct Scope {
  enum Flag : unsigned {};
};
struct MemorySemanticsMask {
  enum Flag : unsigned {};
};
} // namespace __spv
using Scope = __spv::Scope::Flag;
using Semantics = __spv::MemorySemanticsMask::Flag;
using Number = unsigned;
using Loaded = const int;
#endif

using Ballot = unsigned __attribute__((ext_vector_type(4)));
using GlobalInt = __attribute__((address_space(1))) int;

int __spirv_AtomicCompareExchange(GlobalInt *, Scope, Semantics, Semantics, int, int);
int __spirv_AtomicIAdd(int *, Scope, Semantics, int);
int __spirv_AtomicLoad(__attribute__((address_space(1))) Loaded *, Scope, Semantics);
void __spirv_ControlBarrier(Number, Number, Number);
void __spirv_MemoryBarrier(Number, Number);
Ballot __spirv_GroupNonUniformBallot(Number, bool);
unsigned __spirv_GroupNonUniformBallotBitCount(Scope, int, Ballot);
bool __spirv_GroupAny(Number, bool);
int __spirv_GroupBroadcast(Number, int, unsigned);
int __spirv_GroupIAdd(Number, Number, int);

enum { Device = 1, Workgroup = 2, Subgroup = 3, Reduce = 0, Acquire = 2, Release = 4 };

extern "C" int callsEach(GlobalInt *global, int *generic) {
  int x = __spirv_AtomicLoad(global, Scope(Device), Semantics(Acquire));
  x = __spirv_AtomicCompareExchange(global, Scope(Device), Semantics(Release), Semantics(0), x + 1, x);
  __spirv_MemoryBarrier(Device, Release);
  x = __spirv_AtomicIAdd(generic, Scope(Workgroup), Semantics(0), x);
  __spirv_ControlBarrier(Workgroup, Workgroup, Acquire);
  const Ballot ballot = __spirv_GroupNonUniformBallot(Subgroup, x > 0);
  x = __spirv_GroupNonUniformBallotBitCount(Scope(Subgroup), Reduce, ballot);
  x = __spirv_GroupBroadcast(Subgroup, x, __spirv_GroupAny(Subgroup, x > 1));
  return __spirv_GroupIAdd(Subgroup, Reduce, x);
}
