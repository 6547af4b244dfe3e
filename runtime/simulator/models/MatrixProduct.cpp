#include "runtime/simulator/models/MatrixProduct.h"

#include "llvm/ADT/APFloat.h"

namespace libspirv::simulator {

Element::Element(const std::string &name) : integer(device::U8) {
  using llvm::APFloat;
  const bool isFnuz = name.ends_with("fnuz");
  if (name.starts_with("e4m3"))
    small = isFnuz ? &APFloat::Float8E4M3FNUZ() : &APFloat::Float8E4M3FN();
  else if (name.starts_with("e5m2"))
    small = isFnuz ? &APFloat::Float8E5M2FNUZ() : &APFloat::Float8E5M2();
  else if (name.find('f') < 2)
    integer.bits = format.emplace(name == "tf32" ? "f32" : name).bits();
  else
    integer = scalarOf(name);
  constexpr unsigned BitsThatTf32Lacks = 13;
  keptBits = name == "tf32" ? integer.mask() >> BitsThatTf32Lacks << BitsThatTf32Lacks : integer.mask();
}

double Element::decode(uint64_t encoded) const {
  encoded &= keptBits;
  if (small)
    return llvm::APFloat(*small, llvm::APInt(bits(), encoded)).convertToDouble();
  return format ? format->decode(encoded) : integer.toDouble(encoded);
}

uint64_t Element::encode(double value, bool saturates) const {
  if (!small)
    return format ? format->encode(value) : saturates ? integer.saturate(value) : integer.fromDouble(value);
  constexpr uint64_t Nan = 0x7F;
  const double largest = llvm::APFloat::getLargest(*small).convertToDouble();
  llvm::APFloat rounded(std::clamp(value, -largest, largest));
  bool isInexact = false;
  rounded.convert(*small, llvm::APFloat::rmNearestTiesToEven, &isInexact);
  return std::isnan(value) ? Nan : rounded.bitcastToAPInt().getZExtValue();
}

uint64_t Fragment::get(Operands all, unsigned element) const {
  const unsigned together = elements / operands;
  return all.get(first + element / together * step) >> element % together * type.bits();
}

void Fragment::set(Operands all, unsigned element, uint64_t bits) const {
  const unsigned together = elements / operands, operand = first + element / together * step,
                 place = element % together;
  all.set(operand, (place == 0 ? 0 : all.get(operand)) | bits << place * type.bits());
}

Meeting meetWholeWave(Lane &lane, uint64_t value) {
  const uint64_t all = ~uint64_t{0} >> (64 - lane.gpu().lanes);
  const Meeting meeting = lane.gpu().isNvidia() ? lane.synchronize(all, lane.position, value) : lane.converge(value);
  if (meeting.mask != all)
    throw Error("a matrix instruction needs all ", lane.gpu().lanes, " lanes");
  return meeting;
}

MatrixProduct &MatrixProduct::inOrder() {
  a.first = d.operands * d.step;
  b.first = a.first + a.operands;
  c.first = b.first + b.operands;
  return *this;
}

void MatrixProduct::operator()(Lane &lane, Operands operands) const {
  // The first lane holds both factors for all.
  std::vector<double> own(lane.index == 0 ? size_t{blocks} * (rows + columns) * depth : 0);
  auto *factors = reinterpret_cast<double *>(meetWholeWave(lane, reinterpret_cast<uint64_t>(own.data())).values[0]);
  const auto line = [&](unsigned block, unsigned outer) {
    return factors + (size_t{block} * (rows + columns) + outer) * depth;
  };
  for (const Fragment *factor : {&a, &b})
    for (unsigned element = 0; element < factor->elements; ++element) {
      const auto [outer, inner, block] = factor->cellOf(lane.index, element);
      line(block, outer + (factor == &b ? rows : 0))[inner] = factor->type.decode(factor->get(operands, element));
    }
  meetWholeWave(lane, 0);

  // D may have the registers of C.
  std::vector<double> sums(d.elements);
  for (unsigned element = 0; element < d.elements; ++element) {
    const auto [row, column, block] = d.cellOf(lane.index, element);
    sums[element] = c.type.decode(c.get(operands, element));
    for (unsigned k = 0; k < depth; ++k)
      sums[element] = std::fma(line(block, row)[k], line(block, rows + column)[k], sums[element]);
  }
  for (unsigned element = 0; element < d.elements; ++element)
    d.set(operands, element, d.type.encode(sums[element], saturates));
  meetWholeWave(lane, 0);
}

} // namespace libspirv::simulator
