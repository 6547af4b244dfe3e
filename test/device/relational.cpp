// The definitions of SPIR-V's "Relational and Logical Instructions", and of OpenCL's select and bitselect.

#include "test/device/Format.h"
#include "test/device/Inputs.h"

#include <cmath>
#include <map>

namespace libspirv::test {
namespace {

enum Relation { Less = 1, Equal = 2, Greater = 4, Unordered = 8 };

/// The relations for which each comparison is true.
int relationsOf(std::string name) {
  const std::map<std::string, int> table = {{"Equal", Equal},
                                            {"NotEqual", Less | Greater},
                                            {"LessThan", Less},
                                            {"LessThanEqual", Less | Equal},
                                            {"GreaterThan", Greater},
                                            {"GreaterThanEqual", Greater | Equal},
                                            {"LessOrGreater", Less | Greater},
                                            {"Ordered", Less | Equal | Greater},
                                            {"Unordered", Unordered}};
  name.erase(0, std::string("__spirv_").size());
  return name.starts_with("FUnord") ? table.at(name.substr(6)) | Unordered
                                    : table.at(name.starts_with("FOrd") ? name.substr(4) : name);
}

/// All the bits of the result, which for a scalar is one.
uint64_t truth(bool value) { return value ? ~uint64_t{0} : 0; }

const Registration Comparisons("relational.compare", BothVendors, [](Test &test) {
  test.inBothModels([&] {
    for (const Builtin &compare :
         test.builtins("__spirv_(FOrd.*|FUnord.*|LessOrGreater|Ordered|Unordered)", {narrowIfRelaxed(test)}))
      checkElementwise(test, compare, 100,
                       [relations = relationsOf(compare.name), type = compare.parameters[0].scalar](const Bits &bits) {
                         const double x = type.toDouble(bits[0]), y = type.toDouble(bits[1]);
                         return truth(relations & (x < y ? Less : x == y ? Equal : x > y ? Greater : Unordered));
                       });
  });
});

const Registration Classes("relational.classify", BothVendors, [](Test &test) {
  test.inBothModels([&] {
    for (const Builtin &classify :
         test.builtins("__spirv_(Is(Nan|Inf|Finite|Normal)|SignBitSet)", {narrowIfRelaxed(test)}))
      checkElementwise(test, classify, ManyItems,
                       [name = classify.name.substr(8), type = classify.parameters[0].scalar](const Bits &bits) {
                         const double x = type.toDouble(bits[0]);
                         return truth(name == "IsNan"      ? std::isnan(x)
                                      : name == "IsInf"    ? std::isinf(x)
                                      : name == "IsFinite" ? std::isfinite(x)
                                      : name == "IsNormal"
                                          ? std::isnormal(x) && std::ilogb(x) >= Format::of(type).lowestExponent
                                          : bits[0] >> (type.bits - 1));
                       });
  });
});

const Registration Selections("relational.select", BothVendors, [](Test &test) {
  test.inBothModels([&] {
    for (const Builtin &select : test.builtins("__spirv_ocl_select", {narrowIfRelaxed(test)}))
      checkElementwise(test, select, 200, [type = select.parameters[2]](const Bits &bits) {
        return bits[type.width == 1 ? bits[2] != 0 : bits[2] >> (type.scalar.bits - 1)];
      });
    for (const Builtin &select : test.builtins("__spirv_ocl_bitselect", {narrowIfRelaxed(test)}))
      checkElementwise(test, select, 200, [](const Bits &bits) { return bits[0] ^ ((bits[0] ^ bits[1]) & bits[2]); });
  });
});

const Registration AnyAndAll("relational.any-and-all", BothVendors, [](Test &test) {
  for (const Builtin &vote : test.builtins("__spirv_(Any|All)")) {
    // In the first half of the calls at most one element is true, and in the second at most one is false.
    const unsigned width = vote.parameters[0].width;
    const auto isTrue = [&](size_t index) { return (index % width == index / width % 32) != (index / width >= 32); };
    const Bits elements = generate(64 * width, [&](size_t index) { return test.random() % 128 + 128 * isTrue(index); });
    test.expect(callWith(vote, {elements}), generate(64, [&](size_t item) {
                  return vote.name.ends_with("Any") ? item < width || item >= 32 : item >= 32 + width;
                }));
  }
});

} // namespace
} // namespace libspirv::test
