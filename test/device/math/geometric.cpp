// The bounds are those of the OpenCL SPIR-V Environment Specification, "ULP Values for Math Instructions". Eleven
// more bits than a double's make the formulas here exact enough.

#include "test/device/Inputs.h"
#include "test/device/math/Reference.h"

#include <cmath>
#include <numeric>

namespace libspirv::test {
namespace {

using Vector = std::vector<Real>;

Real dot(const Vector &p, const Vector &q) { return std::inner_product(p.begin(), p.end(), q.begin(), 0.0L); }

/// `bound` is in ULP of the result, or of `floor` if that is greater.
struct Expectation {
  Real value;
  double bound;
  Real floor = 0;
};

using Formula = std::function<Expectation(const Vector &p, const Vector &q, size_t element, Scalar type)>;

/// The elements of one call are of like size, but the calls span the type's range unless `isModerate`.
void checkInThisModel(Test &test, const std::string &names, bool isModerate, const Formula &formula) {
  for (const Builtin &builtin : test.builtins(names)) {
    const Scalar type = builtin.parameters[0].scalar;
    const Format format = Format::of(type);
    const Bits specials = specialValues(type);
    std::vector<Bits> lists(builtin.parameters.size());
    for (size_t item = 0; item < 512; ++item) {
      const int reach = isModerate ? 3 : format.precision - format.lowestExponent;
      const int exponent = std::min(int(test.random() % (2 * reach)) - reach, 2 - format.lowestExponent);
      for (size_t which = 0; which < lists.size(); ++which)
        for (unsigned element = 0; element < builtin.parameters[which].width; ++element)
          lists[which].push_back(!isModerate && item % 4 == 0 ? specials[test.random() % specials.size()]
                                 : item == 1                  ? 0
                                                              : type.fromDouble(std::ldexp(
                                                   std::uniform_real_distribution(-1.0, 1.0)(test.random), exponent)));
    }
    // What may be flushed there is flushed here.
    for (Bits &list : lists)
      std::ranges::replace_if(list, [&](uint64_t bits) { return test.isRelaxed && isSubnormal(type, bits); }, 0);
    const auto vectorAt = [&](size_t which, size_t item) {
      Vector values(builtin.parameters[which].width);
      for (size_t element = 0; element < values.size(); ++element)
        values[element] = valueOf(type, lists[which][item * values.size() + element]);
      return values;
    };
    test.expectEach(callWith(builtin, lists), [&](size_t index, uint64_t bits) {
      const size_t item = index / builtin.result->width;
      const auto [value, bound, floor] =
          formula(vectorAt(0, item), vectorAt(lists.size() - 1, item), index % builtin.result->width, type);
      // Where subnormals are flushed, so may each product or difference be, and each sum of them.
      const Real lost = std::ldexp(2.0L * builtin.parameters[0].width, format.lowestExponent);
      const Real result = valueOf(type, bits);
      const bool isExcused = test.isRelaxed && std::abs(result - value) < lost + bound * format.ulp(value);
      return isExcused || format.error(result, value, floor) <= bound ? "" : text(value);
    });
  }
}

void check(Test &test, const std::string &names, bool isModerate, const Formula &formula) {
  test.inBothModels([&] { checkInThisModel(test, names, isModerate, formula); });
}

double byType(Scalar type, std::array<double, 3> bounds) { return bounds[type.bits / 32]; }

Real largestSquare(const Vector &p, const Vector &q) {
  Real largest = 1e-3;
  for (size_t index = 0; index < p.size(); ++index)
    largest = std::max({largest, std::abs(p[index]), std::abs(q[index])});
  return largest * largest;
}

Real distance(Vector p, const Vector &q) {
  std::ranges::transform(p, q, p.begin(), std::minus());
  return std::sqrt(dot(p, p));
}

Real normalized(Vector p, size_t element) {
  if (std::isinf(dot(p, p)))
    for (Real &x : p)
      x = std::copysign(Real(std::isinf(x)), x);
  return dot(p, p) == 0 ? p[element] : p[element] / std::sqrt(dot(p, p));
}

const Registration Products("geometric.products", BothVendors, [](Test &test) {
  check(test, "__spirv_Dot", true, [](const Vector &p, const Vector &q, size_t, Scalar) {
    return Expectation{dot(p, q), 2.0 * double(p.size()) - 1, largestSquare(p, q)};
  });
  check(test, "__spirv_ocl_cross", true, [](const Vector &p, const Vector &q, size_t element, Scalar) {
    const size_t a = (element + 1) % 3, b = (element + 2) % 3;
    return element == 3 ? Expectation{0, 0} : Expectation{p[a] * q[b] - p[b] * q[a], 3, largestSquare(p, q)};
  });
  check(test, "__spirv_VectorTimesScalar", false, [](const Vector &p, const Vector &factor, size_t element, Scalar) {
    return Expectation{p[element] * factor[0], 1};
  });
});

const Registration Lengths("geometric.lengths", BothVendors, [](Test &test) {
  check(test, "__spirv_ocl_length", false, [](const Vector &p, const Vector &, size_t, Scalar type) {
    const auto n = double(p.size());
    return Expectation{std::sqrt(dot(p, p)), byType(type, {0.25 + n / 2, 2.75 + n / 2, 5.5 + n})};
  });
  check(test, "__spirv_ocl_distance", false, [](const Vector &p, const Vector &q, size_t, Scalar type) {
    return Expectation{distance(p, q), byType(type, {0, 2.5, 5.5}) + 2 * double(p.size())};
  });
  check(test, "__spirv_ocl_normalize", false, [](const Vector &p, const Vector &, size_t element, Scalar type) {
    return Expectation{normalized(p, element), byType(type, {1, 2, 4.5}) + double(p.size())};
  });
});

const Registration Fast("geometric.fast", BothVendors, [](Test &test) {
  check(test, "__spirv_ocl_fast_length", true,
        [](const Vector &p, const Vector &, size_t, Scalar) { return Expectation{std::sqrt(dot(p, p)), 8192}; });
  check(test, "__spirv_ocl_fast_distance", true,
        [](const Vector &p, const Vector &q, size_t, Scalar) { return Expectation{distance(p, q), 8192}; });
  check(test, "__spirv_ocl_fast_normalize", true, [](const Vector &p, const Vector &, size_t element, Scalar) {
    return Expectation{normalized(p, element), 8192};
  });
});

} // namespace
} // namespace libspirv::test
