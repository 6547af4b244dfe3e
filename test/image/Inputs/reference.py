"""Compares every bindless image export with the PTX that nvcc makes of the same operation.

reference.py sources OURS.cpp NVCC.cu      writes a kernel per export, once calling us and once calling CUDA
reference.py compare OURS.ptx NVCC.ptx     prints each kernel that differs
"""

import itertools
import sys
from pathlib import Path

import ptx

# C++ type, CUDA's vector name, bytes.
CHANNELS = [
    ("signed char", "char", 1),
    ("unsigned char", "uchar", 1),
    ("short", "short", 2),
    ("unsigned short", "ushort", 2),
    ("int", "int", 4),
    ("unsigned", "uint", 4),
    ("float", "float", 4),
    ("_Float16", "half", 2),
]

OUR_PRELUDE = """
#define KERNEL extern "C" __attribute__((nvptx_kernel))
using Handle = unsigned long;
template <class T, int N> using V = T __attribute__((ext_vector_type(N)));
template <class R, class I, class C> R __spirv_ImageRead(I, C);
template <class R, class I, class C> R __spirv_ImageFetch(I, C);
template <class R, class I, class C> R __spirv_SampledImageFetch(I, C);
template <class R, class I, class C> R __spirv_ImageArrayRead(I, C, int);
template <class R, class I, class C> R __spirv_ImageArrayFetch(I, C, int);
template <class R, class I, class C> R __spirv_SampledImageArrayFetch(I, C, int);
template <class R, class I, class C> R __spirv_SampledImageGather(I, C, unsigned);
template <class I, class R, class C> R __spirv_ImageSampleCubemap(I, C);
template <class I, class R, class C> R __spirv_ImageSampleExplicitLod(I, C, int, float);
template <class I, class R, class C> R __spirv_ImageSampleExplicitLod(I, C, int, C, C);
template <class I, class C, class V> void __spirv_ImageWrite(I, C, V);
template <class I, class C, class V> void __spirv_ImageArrayWrite(I, C, int, V);
"""

CUDA_PRELUDE = """
#include <cuda_fp16.h>
#define KERNEL extern "C" __global__
using Handle = unsigned long long;
constexpr auto Clamp = cudaBoundaryModeClamp;
"""


def our_vector(scalar, items):
    return items[0] if len(items) == 1 else f"V<{scalar}, {len(items)}>{{{', '.join(items)}}}"


def operations(texel, cuda_raw, cuda_sampled, size, value, cuda_value):
    """Name, coordinate type, our call and CUDA's.

    CUDA has tex1Dfetch but no 2D, 3D or layered form of it. Those fetches, named `derived`, are compared with the
    sample of the same geometry, but with tex1Dfetch's coordinate type.
    """
    for d in (1, 2, 3):
        xyz = list("xyz"[:d])
        index, point, plain = our_vector("int", xyz), our_vector("float", xyz), ", ".join(xyz)
        in_bytes = ", ".join([f"x * {size}", *xyz[1:]])
        as_float = ", ".join(f"__int_as_float({axis})" for axis in xyz)
        dx, dy = ([f"{name}{axis}" for axis in xyz] for name in ("dx", "dy"))
        gradients = f"{our_vector('float', dx)}, {our_vector('float', dy)}"
        cuda_gradients = ", ".join(g[0] if d == 1 else f"{{{', '.join(g)}}}" for g in (dx, dy))
        lod = f"__spirv_ImageSampleExplicitLod<Handle, {texel}>(h, {point}"

        for array, layered, layer in [("", "", "")] + [("Array", "Layered", ", layer")] * (d < 3):
            shape = f"{d}D{layered}"
            fetch = f"__spirv_SampledImage{array}Fetch<{texel}>(h, {index}{layer})"
            if shape == "1D":
                yield "fetch1D", "int", fetch, f"tex1Dfetch<{cuda_sampled}>(h, x)"
            else:
                yield f"derived{shape}", "int", fetch, f"tex{shape}<{cuda_sampled}>(h, {as_float}{layer})"
            yield (
                f"sample{shape}",
                "float",
                f"__spirv_Image{array}Read<{texel}>(h, {point}{layer})",
                f"tex{shape}<{cuda_sampled}>(h, {plain}{layer})",
            )
            yield (
                f"load{shape}",
                "int",
                f"__spirv_Image{array}Fetch<{texel}>(h, {index}{layer})",
                f"surf{shape}read<{cuda_raw}>(h, {in_bytes}{layer}, Clamp)",
            )
            yield (
                f"store{shape}",
                "int",
                f"__spirv_Image{array}Write(h, {index}{layer}, {value})",
                f"surf{shape}write({cuda_value}, h, {in_bytes}{layer}, Clamp)",
            )
        yield f"level{d}D", "float", f"{lod}, 2, level)", f"tex{d}DLod<{cuda_sampled}>(h, {plain}, level)"
        yield (
            f"grad{d}D",
            "float",
            f"{lod}, 4, {gradients})",
            f"tex{d}DGrad<{cuda_sampled}>(h, {plain}, {cuda_gradients})",
        )

    cube = f"__spirv_ImageSampleCubemap<Handle, {texel}>(h, V<float, 3>{{x, y, z}})"
    yield "cube", "float", cube, f"texCubemap<{cuda_sampled}>(h, x, y, z)"
    if size == 16:
        for channel in range(4):
            gather = f"__spirv_SampledImageGather<{texel}>(h, V<float, 2>{{x, y}}, {channel})"
            yield f"gather{channel}", "float", gather, f"tex2Dgather<{cuda_sampled}>(h, x, y, {channel})"


def kernel(name, coordinate, channel, call, results):
    """Every argument is a parameter of its own and every channel is stored alone, so that each can be followed."""
    parameters = [f"Handle h, volatile {channel} *out, int layer, float level"]
    parameters += [f"{coordinate} {axis}, float dx{axis}, float dy{axis}" for axis in "xyz"]
    parameters += [f"{channel} c{i}" for i in range(4)]
    stores = "".join(f" out[{i}] = {result};" for i, result in enumerate(results))
    body = f"{call};" if name.startswith("store") else f"auto t = {call};{stores}"
    return f"KERNEL void {name}({', '.join(parameters)}) {{ {body} }}\n"


def write_sources(our_path, cuda_path):
    ours, cuda = OUR_PRELUDE, CUDA_PRELUDE
    for (scalar, stem, size), count in itertools.product(CHANNELS, (1, 2, 4)):
        # CUDA's functions do not take halves: a surface moves their bits, and a sampler returns them as floats.
        is_half = stem == "half"
        cuda_scalar = "unsigned short" if is_half else scalar
        raw, sampled = (f"ushort{count}", f"float{count}") if is_half else (f"{stem}{count}",) * 2
        texel = scalar if count == 1 else f"V<{scalar}, {count}>"
        channels = [f"c{i}" for i in range(count)]
        our_bits = "unsigned short" if is_half else scalar
        value = our_vector(scalar, [f"__builtin_bit_cast({scalar}, {c})" for c in channels])
        cuda_value = f"{raw}{{{', '.join(channels)}}}"
        our_results = [f"({scalar})t{'' if count == 1 else f'[{i}]'}" for i in range(count)]
        our_results = [f"__builtin_bit_cast({our_bits}, {result})" for result in our_results]

        for name, coordinate, our_call, cuda_call in operations(texel, raw, sampled, size * count, value, cuda_value):
            convert = "__half_as_ushort(__float2half(t.{}))" if is_half and "tex" in cuda_call else "t.{}"
            name = f"{name}_{stem}{count}"
            ours += kernel(name, coordinate, our_bits, our_call, our_results)
            cuda += kernel(name, coordinate, cuda_scalar, cuda_call, [convert.format(axis) for axis in "xyzw"[:count]])
    Path(our_path).write_text(ours)
    Path(cuda_path).write_text(cuda)


def compare(our_path, cuda_path):
    ours, reference = (ptx.kernels(Path(path).read_text()) for path in (our_path, cuda_path))
    differing = 0
    for name, expected in reference.items():
        if name.startswith("derived"):
            coordinate_type = reference["fetch1D_int1"][0][0].rpartition(".")[2]
            expected[0] = (f"{expected[0][0].rpartition('.')[0]}.{coordinate_type}", expected[0][1])
        assert expected[0][0].startswith(ptx.IMAGE_OPCODES), name
        if ours[name] != expected:
            print(f"{name} differs\n  ours: {ours[name]}\n  nvcc: {expected}")
            differing += 1
    print(f"{differing} of {len(reference)} kernels differ")
    return differing != 0


if __name__ == "__main__":
    sys.exit({"sources": write_sources, "compare": compare}[sys.argv[1]](*sys.argv[2:]))
