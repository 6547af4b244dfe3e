// What the library for DPC++'s development branch adds. --library must name that file.

#include "test/device/harness/Test.h"

#include "llvm/ADT/StringRef.h"

#include <cmath>

namespace libspirv::test {
namespace {

const Launch Grid{.groupSize = {5, 3, 9}, .groups = {4, 2, 3}, .offset = {10, 300, 2'000'000'000}};

// Each answers as its released namesake does, which workitem.cpp checks.
const Registration Queries(
    "development.queries", BothVendors,
    [](Test &test) {
      for (const Builtin &query : test.builtins("__spirv_BuiltIn.*")) {
        const std::string released = "__spirv_" + query.name.substr(llvm::StringRef("__spirv_BuiltIn").size());
        if (!query.parameters.empty()) {
          for (const char axis : {'x', 'y', 'z'})
            test.expect(query.call({Grid, {uint64_t(axis - 'x')}}),
                        test.builtin(released + '_' + axis).call({Grid}).values);
        } else if (released != "__spirv_GlobalLinearId") {
          test.expect(query.call({Grid}), test.builtin(released).call({Grid}).values);
        } else {
          test.expect(query.call({Grid}), generate(Grid.workItems(), [](size_t item) {
                        const Dim3 size = Grid.groupSize, local = size.point(item % size.count()),
                                   group = Grid.groups.point(item / size.count());
                        return ((group.z * size.z + local.z) * 6 + group.y * size.y + local.y) * 20 + group.x * size.x +
                               local.x;
                      }));
        }
      }
    },
    Registration::OnRequest);

const Registration Flags(
    "development.flags", BothVendors,
    [](Test &test) {
      const Call call{{{2}}, {Bits{0, 8}, 1, 0x10}, pack({0, 5, 1, 5}, U32)};
      for (const Builtin &set : test.builtins("__spirv_AtomicFlagTestAndSet")) {
        const Outcome outcome = set.call(call);
        test.expect(outcome, Bits{false, true});
        test.expectEqual("the flags", unpack(outcome.memory, U32), {1, 5, 1, 5});
      }
      for (const Builtin &clear : test.builtins("__spirv_AtomicFlagClear"))
        test.expectEqual("the flags", unpack(clear.call(call).memory, U32), {0, 5, 0, 5});
    },
    Registration::OnRequest);

const Registration DevelopmentShuffles(
    "development.shuffles", Amd,
    [](Test &test) {
      const size_t lanes = test.gpu.lanes;
      for (const Builtin &shuffle : test.builtins("__spirv_GroupNonUniformShuffle.*")) {
        const Type type = shuffle.parameters[1];
        const Bits values =
            generate(lanes * type.width, [&](size_t) { return type.scalar.fromDouble(double(test.random() % 100)); });
        const Outcome outcome = shuffle.call({{{unsigned(lanes)}}, {3, values, 5}});
        test.expect(outcome, generate(values.size(), [&](size_t index) {
                      const size_t lane = index / type.width;
                      const size_t source = shuffle.name.ends_with("Xor")    ? lane ^ 5
                                            : shuffle.name.ends_with("Up")   ? lane - 5
                                            : shuffle.name.ends_with("Down") ? lane + 5
                                                                             : 5;
                      return source < lanes ? values[source * type.width + index % type.width] : outcome.values[index];
                    }));
      }
    },
    Registration::OnRequest);

/// As SPIR-V defines it, for one bit of the result.
bool bitOf(const Builtin &builtin, unsigned bit, uint64_t base, uint64_t field, unsigned offset, unsigned count) {
  if (builtin.name.ends_with("Reverse"))
    return base >> (builtin.parameters[0].scalar.bits - 1 - bit) & 1;
  if (builtin.name.ends_with("Insert"))
    return bit >= offset && bit < offset + count ? field >> (bit - offset) & 1 : base >> bit & 1;
  if (bit < count)
    return base >> (offset + bit) & 1;
  return builtin.name.ends_with("SExtract") && count != 0 && base >> (offset + count - 1) & 1;
}

void checkBits(Test &test) {
  constexpr size_t Items = 64;
  for (const Builtin &builtin : test.builtins("__spirv_Bit(Reverse|Field.*)")) {
    const unsigned bits = builtin.parameters[0].scalar.bits, width = builtin.parameters[0].width;
    const auto anyValue = [&](size_t) { return test.random() >> (64 - bits); };
    const Bits bases = generate(Items * width, anyValue), fields = generate(Items * width, anyValue);
    const Bits counts = generate(Items, [&](size_t item) { return item < 2 ? item * bits : test.random() % bits; });
    const Bits offsets = generate(Items, [&](size_t item) { return test.random() % (bits - counts[item] + 1); });
    const std::vector<Values> arguments = builtin.name.ends_with("Reverse") ? std::vector<Values>{bases}
                                          : builtin.name.ends_with("Insert")
                                              ? std::vector<Values>{bases, fields, offsets, counts}
                                              : std::vector<Values>{bases, offsets, counts};
    test.expect(builtin.call({{{Items}}, arguments}), generate(bases.size(), [&](size_t index) {
                  uint64_t result = 0;
                  const size_t item = index / width;
                  for (unsigned bit = 0; bit < bits; ++bit)
                    result |= uint64_t{bitOf(builtin, bit, bases[index], fields[index], offsets[item], counts[item])}
                              << bit;
                  return result;
                }));
  }
}

// The result has the sign of the first operand, as fmod's has.
void checkRemainders(Test &test) {
  for (const Builtin &remainder : test.builtins("__spirv_FRem")) {
    const Scalar scalar = remainder.parameters[0].scalar;
    const auto anyValue = [&](size_t) { return scalar.fromDouble((double(test.random() % 2000) - 999.5) / 7); };
    const Bits x = generate(size_t{16} * remainder.parameters[0].width, anyValue), y = generate(x.size(), anyValue);
    test.expect(remainder.call({{{16}}, {x, y}}), generate(x.size(), [&](size_t index) {
                  return scalar.fromDouble(std::fmod(scalar.toDouble(x[index]), scalar.toDouble(y[index])));
                }));
  }
}

const Registration BitFields("development.bits", BothVendors, checkBits, Registration::OnRequest),
    Remainders("development.remainders", BothVendors, checkRemainders, Registration::OnRequest);

} // namespace
} // namespace libspirv::test
