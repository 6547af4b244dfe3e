// PTX ISA: "Warp Level Matrix Multiply-Accumulate Instructions".

#include "runtime/simulator/models/MatrixProduct.h"

namespace libspirv::simulator::ptx {
namespace {

constexpr unsigned Lanes = 32;

/// The layout of wmma's fragments is opaque. Here the lanes have the rows' elements in turn, and factors of f16 have each
/// several times, as their registers are more than they need.
Fragment opaqueFragment(const Match &match, char matrix, const std::string &type) {
  const unsigned outer = match.number(matrix == 'b' ? "n" : "m"), inner = match.number(matrix <= 'b' ? "k" : "n");
  const Element element(type);
  const unsigned elements = type == "f16" && matrix <= 'b' ? 16 : outer * inner / Lanes;
  return {element, elements, type == "f16" || type == "f64" ? elements : elements * element.bits() / 32,
          [=](unsigned lane, unsigned index) {
            const unsigned place = (index * Lanes + lane) % (outer * inner);
            return Cell{place / inner, place % inner};
          }};
}

// wmma.load(address, stride), and wmma.store(address, d..., stride)
Model moveFragment(const Match &match) {
  const char matrix = match["matrix"][0];
  Fragment fragment = opaqueFragment(match, matrix, match["type"]);
  fragment.first = matrix == 'd';
  return [=, outerIsMajor = (match["layout"] == "row") != (matrix == 'b')](Lane &lane, Operands operands) {
    const uint64_t start = operands.get(matrix == 'd' ? 0 : fragment.operands), bytes = fragment.type.bits() / 8;
    const uint64_t stride = operands.get<uint32_t>(operands.size() - 1);
    if (meetWholeWave(lane, start).matching(start) != ~0U || meetWholeWave(lane, stride).matching(stride) != ~0U)
      throw Error("all lanes must give a matrix the same address and stride");
    for (unsigned index = 0; index < fragment.elements; ++index) {
      const Cell cell = fragment.cellOf(lane.index, index);
      const uint64_t address =
          start + bytes * (outerIsMajor ? cell.outer * stride + cell.inner : cell.inner * stride + cell.outer);
      if (matrix == 'd')
        lane.write(address, bytes, fragment.get(operands, index));
      else
        fragment.set(operands, index, lane.read(address, bytes));
    }
    // What each lane reads or writes is opaque too, so none goes on before all are done.
    meetWholeWave(lane, 0);
  };
}

// wmma.mma(a..., b..., c...). With factors of f16 the name has the types of D and C, and otherwise that of the factors.
Model multiplyFragments(const Match &match) {
  const std::string factors = match.has("c") ? "f16" : match["type"];
  const std::string sums = factors == "f64" ? factors : factors.ends_with('8') ? "s32" : "f32";
  return MatrixProduct{match.number("m"),
                       match.number("n"),
                       match.number("k"),
                       1,
                       opaqueFragment(match, 'd', match.has("c") ? match["type"] : sums),
                       opaqueFragment(match, 'a', factors),
                       opaqueFragment(match, 'b', factors),
                       opaqueFragment(match, 'c', match.has("c") ? match["c"] : sums),
                       match.has("satfinite")}
      .inOrder();
}

// mma.sync.aligned.shape.row.col{.satfinite}.dtype.atype.btype.ctype d, a, b, c
Model multiplyMatrices(const Match &match) {
  const unsigned rows = match.number("m"), depth = match.number("k");
  // Four lanes share a row of A or a column of B. The registers of an A of 16 rows alternate between its two halves.
  const auto factor = [&](const std::string &type, unsigned halves) {
    const Element element(type);
    const unsigned together = std::max(32 / element.bits(), 1U), elements = 8 * halves * depth / Lanes;
    if (elements < together)
      throw Error("there is no instruction '", match.name, "'");
    return Fragment{element, elements, elements / together, [=](unsigned lane, unsigned index) {
                      const unsigned word = index / together;
                      return Cell{lane / 4 + 8 * (word % halves),
                                  (word / halves * 4 + lane % 4) * together + index % together};
                    }};
  };
  const auto sums = [&](const std::string &type) {
    return Fragment{Element(type), rows / 4, type == "f16" ? rows / 8 : rows / 4, [](unsigned lane, unsigned index) {
                      return Cell{lane / 4 + 8 * (index / 2), 2 * (lane % 4) + index % 2};
                    }};
  };
  return MatrixProduct{rows,
                       8,
                       depth,
                       1,
                       sums(match["d"]),
                       factor(match["a"], rows / 8),
                       factor(match["b"], 1),
                       sums(match["c"]),
                       match.has("satfinite")}
      .inOrder();
}

// ldmatrix.sync.aligned.m8n8.num{.trans}{.shared}.b16 r, [p]
Model loadMatrices(const Match &match) {
  return [count = match.number("count"),
          transposes = match.name.find(".trans") != std::string::npos](Lane &lane, Operands operands) {
    const std::array<uint64_t, 64> rows = meetWholeWave(lane, operands.get(count)).values;
    for (unsigned matrix = 0; matrix < count; ++matrix) {
      const auto element = [&](unsigned along) {
        const uint64_t across = lane.index / 4, row = rows[8 * matrix + (transposes ? along : across)];
        if (!lane.isLocal(row) || row % 16 != 0)
          throw Error("ldmatrix needs rows in shared memory that are aligned to 16 bytes");
        return lane.read(row + 2 * (transposes ? across : along), 2);
      };
      operands.set(matrix, element(2 * (lane.index % 4)) | element(2 * (lane.index % 4) + 1) << 16);
    }
    meetWholeWave(lane, 0);
  };
}

// movmatrix.sync.aligned.m8n8.trans.b16 d, a
void transpose(Lane &lane, Operands operands) {
  const Meeting meeting = meetWholeWave(lane, operands.get<uint32_t>(1));
  const unsigned column = lane.index / 4;
  const auto element = [&](unsigned row) { return meeting.values[4 * row + column / 2] >> 16 * (column % 2) & 0xFFFF; };
  operands.set(0, element(2 * (lane.index % 4)) | element(2 * (lane.index % 4) + 1) << 16);
}

// cvt.rn{.satfinite}{.relu}.dtype.atype d, a {, b}, where one of the types is a pair and `a` becomes the upper half
Model convertPair(const Match &match) {
  return [to = Element(match["to"]), from = Element(match["from"]), rectifies = match.has("relu")](Lane &,
                                                                                                   Operands operands) {
    const auto converted = [&](uint64_t bits) {
      const double value = from.decode(bits);
      return to.bits() == 16 && std::isnan(value) ? 0x7FFF : to.encode(rectifies && value < 0 ? 0 : value);
    };
    const bool isPacked = operands.size() == 2;
    operands.set(0, converted(operands.get(1) >> (isPacked ? from.bits() : 0)) << to.bits() |
                        converted(operands.get(isPacked ? 1 : 2)));
  };
}

// cvt.rna.tf32.f32 d, a
void roundToTf32(Lane &, Operands operands) {
  const auto bits = operands.get<uint32_t>(1);
  operands.set(0, std::isnan(operands.get<float>(1)) ? 0x7FFFE000 : (bits + 0x1000) & ~0x1FFFU);
}

} // namespace

Rules matrixRules() {
  const std::string factor = "b?f16|tf32|f64|[su][48]|e4m3|e5m2", sum = "f16|f32|f64|s32";
  return {
      {"mma.sync.aligned.m8n8k4.[a-z.]+f(16|32).f16.f16.f(16|32)",
       [](Lane &, Operands) { throw Error("Volta's mma.m8n8k4 of f16 has no model"); }},
      {"mma.sync.aligned.m(m:8|16)n8k(k:4|8|16|32|64).row.col(satfinite:.satfinite)?.(d:" + sum + ").(a:" + factor +
           ").(b:" + factor + ").(c:" + sum + ")",
       multiplyMatrices},
      {"ldmatrix.sync.aligned(.m8n8)?.x(count:1|2|4)(.trans|.m8n8)*(.shared)?.b16", loadMatrices},
      {"movmatrix.sync.aligned.m8n8.trans.b16", transpose},
      {"cvt.rn.satfinite(relu:.relu)?.(to:e4m3|e5m2)x2.(from:f32|f16)(x2)?", convertPair},
      {"cvt.rn(relu:.relu)?.(to:b?f16)x2.(from:f32|e4m3|e5m2)(x2)?", convertPair},
      {"cvt.rna.tf32.f32", roundToTf32},
  };
}

Rules fragmentRules() {
  const std::string start = "llvm.nvvm.wmma.m(m:8|16|32)n(n:8|16|32)k(k:4|8|16).",
                    type = "(type:b?f16|t?f32|f64|[su]8|s32)";
  return {{start + "(load|store).(matrix:[abcd]).(layout:row|col).stride." + type + ".p[0-9]", moveFragment},
          {start + "mma.(row|col).(row|col)." + type + "(.(c:f16|f32))?(satfinite:.satfinite)?", multiplyFragments}};
}

} // namespace libspirv::simulator::ptx
