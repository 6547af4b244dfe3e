// MFMA, after "Matrix Arithmetic Instructions" in AMD's CDNA2 and CDNA3 ISA manuals, and WMMA in wavefronts of 32, after those
// of RDNA3 and RDNA4.

#include "runtime/simulator/models/MatrixProduct.h"

namespace libspirv::simulator::amdgcn {
namespace {

Element elementOf(const std::string &type, const device::Gpu &gpu) {
  if (type == "fp8" || type == "bf8")
    return Element((type == "fp8" ? "e4m3" : "e5m2") + std::string(gpu.processor == "gfx942" ? "fnuz" : ""));
  return Element(type == "xf32" ? "tf32" : type[0] == 'i' ? 's' + type.substr(1) : type);
}

/// An instruction that is shallower than the usual one for its type fills the wave with several blocks.
unsigned blocksOf(const Match &match, unsigned size, unsigned depth) {
  const std::string type = match["a"];
  const unsigned usualOf32 = type == "f32"                           ? 2
                             : type == "bf16" && !match.has("k1")    ? 4
                             : type.ends_with("f16") || type == "i8" ? 8
                                                                     : 0;
  return size == 4 ? 16 : std::max(usualOf32 * 32 / size / depth, 1U);
}

// mfma(a, b, c, cbsz, abid, blgp)
Model fusedMultiplyAdd(const Match &match) {
  const unsigned size = match.number("size"), depth = match.number("depth"), blocks = blocksOf(match, size, depth);
  return [=](Lane &lane, Operands operands) {
    const unsigned run = size * depth * blocks / 64, perBlock = size == 4 ? 4 : size * size / 64;
    const auto factor = [&](const std::string &type) {
      const Element element = elementOf(type, lane.gpu());
      return Fragment{element, run,
                      element.bits() > 8 ? run
                      : run == 16        ? 4
                                         : 1,
                      [=](unsigned lane, unsigned index) {
                        return blocks > 1 ? Cell{lane % size, index, lane / size}
                                          : Cell{lane % size, lane / size * run + index};
                      }};
    };
    const unsigned results = size * size * blocks / 64;
    const Fragment sums{elementOf(match["sums"], lane.gpu()), results, results,
                        [=, isDouble = match["sums"] == "f64"](unsigned lane, unsigned index) {
                          const unsigned within = index % perBlock, part = lane / size;
                          return size == 4 ? Cell{index, lane % size, part}
                                 : isDouble
                                     ? Cell{4 * index + part, lane % size}
                                     : Cell{8 * (within / 4) + 4 * part + within % 4, lane % size, index / perBlock};
                        }};
    if (const size_t last = operands.size() - 1; operands.get(last) || operands.get(last - 1) || operands.get(last - 2))
      throw Error("an MFMA instruction that broadcasts or swizzles has no model");
    MatrixProduct{size, size, depth, blocks, sums, factor(match["a"]), factor(match[match.has("b") ? "b" : "a"]), sums}
        .inOrder()(lane, operands);
  };
}

// wmma(a, b, c {, opsel}), and for integers wmma(aIsSigned, a, bIsSigned, b, c, clamps)
Model waveMultiplyAdd(const Match &match) {
  return [=, depth = match.number("depth"), isInteger = match["sums"] == "i32"](Lane &lane, Operands operands) {
    if (lane.gpu().lanes != 32 || (isInteger ? match["results"] != "8" : match["results"] == "4"))
      throw Error("WMMA in wavefronts of 64 has no model");
    // On RDNA3 each half of the wave has its own copy of both factors.
    const bool isRdna3 = lane.gpu().version < 12000;
    const unsigned run = isRdna3 ? depth : depth / 2;
    const auto factor = [&](const std::string &type, unsigned first) {
      const Element element =
          isInteger ? Element((operands.get<bool>(first) ? "s" : "u") + type.substr(2)) : elementOf(type, lane.gpu());
      const unsigned together = element.bits() == 16 ? 4 : run;
      return Fragment{element, run, element.bits() == 16 ? run : run * element.bits() / 32,
                      [=](unsigned lane, unsigned index) {
                        return isRdna3
                                   ? Cell{lane % 16, index, lane / 16}
                                   : Cell{lane % 16, (index / together * 2 + lane / 16) * together + index % together};
                      },
                      first + isInteger};
    };
    Fragment d{elementOf(match["sums"], lane.gpu()), 8, 8, [=](unsigned lane, unsigned index) {
                 return isRdna3 ? Cell{2 * index + lane / 16, lane % 16, lane / 16}
                                : Cell{8 * (lane / 16) + index, lane % 16};
               }};
    const unsigned results = match.number("results");
    const Fragment a = factor(match["a"], results), b = factor(match[match.has("b") ? "b" : "a"], a.first + a.operands);
    Fragment c = d;
    c.first = b.first + b.operands;
    // There a sum of 16 bits takes one half of a register, which opsel chooses.
    if (results == 16) {
      for (unsigned index = 0; index < results; ++index)
        operands.set(index, match.has("tied") ? operands.get(c.first + index) : uint16_t(Marker));
      d.step = c.step = 2;
      c.first += d.first = operands.get<bool>(operands.size() - 1);
    }
    MatrixProduct{16, 16, depth, isRdna3 ? 2U : 1U, d, a, b, c, isInteger && operands.get<bool>(operands.size() - 1)}(
        lane, operands);
  };
}

} // namespace

Rules matrixRules() {
  const std::string factors = "(a:x?f32|b?f16|f64|i8|iu[48]|fp8|bf8)(.(b:fp8|bf8))?";
  return {
      {"llvm.amdgcn.mfma.(sums:f32|i32).(size:4|16|32)x[0-9]+x(depth:[0-9]+).?" + factors + "(k1:.1k)?",
       fusedMultiplyAdd},
      {"llvm.amdgcn.mfma.(sums:f64).(size:16)x16x(depth:4)" + factors, fusedMultiplyAdd},
      {"llvm.amdgcn.wmma.(sums:[a-z0-9]+).16x16x(depth:16|32)." + factors + "(tied:.tied)?.v(results:[0-9]+)[a-z0-9.]+",
       waveMultiplyAdd}};
}

} // namespace libspirv::simulator::amdgcn
