// What both vendors' matrix instructions do, given where a lane's elements lie in the matrices.

#pragma once

#include "runtime/simulator/models/FloatingPoint.h"

namespace llvm {
struct fltSemantics;
} // namespace llvm

namespace libspirv::simulator {

/// The type of a matrix's elements: one of FloatFormat's or scalarOf's, tf32, or e4m3 or e5m2 with an optional fnuz.
class Element {
public:
  explicit Element(const std::string &name);

  [[nodiscard]] unsigned bits() const { return integer.bits; }
  [[nodiscard]] double decode(uint64_t encoded) const;
  /// An integer wraps unless it `saturates`. A float of eight bits always saturates.
  [[nodiscard]] uint64_t encode(double value, bool saturates = false) const;

private:
  device::Scalar integer;
  std::optional<FloatFormat> format;
  const llvm::fltSemantics *small = nullptr;
  uint64_t keptBits;
};

/// `outer` is the row of A or the column of B, and `inner` runs along the sum. In C and D they are the row and the column.
/// An instruction may multiply several blocks at once.
struct Cell {
  unsigned outer, inner, block = 0;
};

/// A lane's part of one matrix.
struct Fragment {
  Element type;
  /// How many elements, in how many operands. Those that share an operand lie in it from its lowest bits up.
  unsigned elements, operands;
  std::function<Cell(unsigned lane, unsigned element)> cellOf;
  /// Its first operand, and the distance to the next.
  unsigned first = 0, step = 1;

  [[nodiscard]] uint64_t get(Operands all, unsigned element) const;
  /// They must be set in order.
  void set(Operands all, unsigned element, uint64_t bits) const;
};

/// D = A * B + C, where A has `rows` by `depth` elements, and B `depth` by `columns`. All the wave's lanes must take part.
struct MatrixProduct {
  unsigned rows, columns, depth, blocks;
  Fragment d, a, b, c;
  bool saturates = false;

  /// Has the four follow each other in that order.
  MatrixProduct &inOrder();
  void operator()(Lane &lane, Operands operands) const;
};

/// Throws unless all the wave's lanes come to this instruction.
Meeting meetWholeWave(Lane &lane, uint64_t value);

} // namespace libspirv::simulator
