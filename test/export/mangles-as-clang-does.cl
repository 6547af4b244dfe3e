// The same overloads are compiled as OpenCL C and exported, and compiled as C++ for Clang to mangle.
//
// DEFINE: %{target} =
// DEFINE: %{cxx-spelling} = %{clang} --target=%{target} -nogpulib -emit-llvm -c -w -x c++ %s
// DEFINE: %{compare} = \
// DEFINE:   %{clang} --target=%{target} -nogpulib -emit-llvm -c -w -cl-std=CL2.0 -Xclang -cl-ext=+all %s -o %t.cl.bc && \
// DEFINE:   libspirv-export --table %{source}/libspirv/exports.txt %t.cl.bc -o %t.bc && \
// DEFINE:   %{cxx-spelling} -DCHAR='signed char' -DLONG=long -o %t.1.bc && \
// DEFINE:   %{cxx-spelling} -DCHAR='signed char' -DLONG='long long' -o %t.2.bc && \
// DEFINE:   %{cxx-spelling} -DCHAR=char -DLONG=long -o %t.3.bc && \
// DEFINE:   llvm-nm -jU %t.bc | sort > %t.ours && llvm-nm -jU %t.1.bc %t.2.bc %t.3.bc | grep ^_Z | sort -u | diff %t.ours - && \
// DEFINE:   count 46 < %t.ours
// REDEFINE: %{target} = nvptx64-nvidia-cuda
// RUN: %{compare}
// REDEFINE: %{target} = amdgcn-amd-amdhsa
// RUN: %{compare}

#ifdef __cplusplus
#define OVERLOAD
#define GLOBAL __attribute__((address_space(1)))
#define LOCAL __attribute__((address_space(3)))
#define RETURNING(name, type) name<type>
#define RETURNING_SECOND(name, type) name<ulong, type>
#define INSTANCE template <>
typedef CHAR schar;
typedef LONG slong;
typedef unsigned LONG ulong;
typedef _Float16 half;
typedef unsigned uint;

// As DPC++'s headers declare them.
template <class R, class I, class C> R __spirv_ImageRead(I, C);
template <class R, class I, class C> R __spirv_ImageArrayFetch(I, C, int);
template <class R, class I, class C> R __spirv_SampledImageGather(I, C, unsigned);
template <class I, class R, class C> R __spirv_ImageSampleExplicitLod(I, C, int, float);
template <class I, class R, class C> R __spirv_ImageSampleExplicitLod(I, C, int, C, C);
template <class I, class C, class V> void __spirv_ImageWrite(I, C, V);
template <class I, class C, class V> void __spirv_ImageArrayWrite(I, C, int, V);
#else
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define OVERLOAD __attribute__((overloadable))
#define GLOBAL global
#define LOCAL local
#define RETURNING(name, type) name##_R##type
#define RETURNING_SECOND RETURNING
#define INSTANCE OVERLOAD
typedef char schar;
typedef long slong;
#endif

#define VECTORS(name, type)                                                                                            \
  typedef type name##2 __attribute__((ext_vector_type(2)));                                                            \
  typedef type name##3 __attribute__((ext_vector_type(3)));                                                            \
  typedef type name##4 __attribute__((ext_vector_type(4)));                                                            \
  typedef type name##8 __attribute__((ext_vector_type(8)));                                                            \
  typedef type name##16 __attribute__((ext_vector_type(16)));
VECTORS(char, schar)
VECTORS(short, short)
VECTORS(int, int)
VECTORS(uint, uint)
VECTORS(long, slong)
VECTORS(half, half)
VECTORS(float, float)
VECTORS(double, double)

OVERLOAD void __spirv_plain(void) {}
OVERLOAD void __spirv_plain(bool, schar, unsigned char, short, unsigned short, int, uint, slong, ulong) {}
OVERLOAD void __spirv_plain(half, half, float, double) {}
OVERLOAD void __spirv_plain(char16, char16) {}
OVERLOAD void __spirv_plain(half3, int3, half3, int3) {}
OVERLOAD void __spirv_plain(float4, GLOBAL float4 *) {}
OVERLOAD void __spirv_plain(GLOBAL half2 *, const LOCAL half2 *, ulong, ulong) {}
OVERLOAD void __spirv_plain(const volatile GLOBAL schar *, const volatile GLOBAL schar *, GLOBAL schar *) {}
OVERLOAD void __spirv_plain(const void *, void *, const void *) {}
OVERLOAD void __spirv_plain(LOCAL int **, LOCAL int *) {}

// More substitutions than one base-36 digit can number.
#define EACH_WIDTH(name) name##2, name##3, name##4, name##8, name##16
#define FORTY_TYPES                                                                                                    \
  EACH_WIDTH(char), EACH_WIDTH(short), EACH_WIDTH(int), EACH_WIDTH(uint), EACH_WIDTH(long), EACH_WIDTH(half),          \
      EACH_WIDTH(float), EACH_WIDTH(double)
OVERLOAD void __spirv_many(FORTY_TYPES, FORTY_TYPES) {}

INSTANCE float RETURNING(__spirv_ImageRead, float)(ulong, float) { return 0; }
INSTANCE float2 RETURNING(__spirv_ImageRead, float2)(ulong, float2) { return 0; }
INSTANCE char2 RETURNING(__spirv_ImageRead, char2)(ulong, float3) { return 0; }
INSTANCE half RETURNING(__spirv_ImageRead, half)(ulong, float2) { return 0; }
INSTANCE int2 RETURNING(__spirv_ImageArrayFetch, int2)(ulong, int2, int) { return 0; }
INSTANCE uint4 RETURNING(__spirv_SampledImageGather, uint4)(ulong, float2, uint) { return 0; }
INSTANCE half4 RETURNING_SECOND(__spirv_ImageSampleExplicitLod, half4)(ulong, float, int, float) { return 0; }
INSTANCE half4 RETURNING_SECOND(__spirv_ImageSampleExplicitLod, half4)(ulong, float, int, float, float) { return 0; }
INSTANCE float2 RETURNING_SECOND(__spirv_ImageSampleExplicitLod, float2)(ulong, float2, int, float2, float2) {
  return 0;
}
INSTANCE int RETURNING_SECOND(__spirv_ImageSampleExplicitLod, int)(ulong, float3, int, float3, float3) { return 0; }
INSTANCE void __spirv_ImageWrite(ulong, int2, int2) {}
INSTANCE void __spirv_ImageWrite(ulong, int, schar) {}
INSTANCE void __spirv_ImageArrayWrite(ulong, int2, int, half4) {}
