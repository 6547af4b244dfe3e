// SYCL's math as a user gets it: a whole program, with DPC++'s headers, its optimiser and the device link.

#include "harness/library/Root.h"
#include "test/device/Inputs.h"
#include "test/device/math/Judge.h"

#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"

#include <cmath>
#include <fstream>
#include <iomanip>
#include <map>

namespace libspirv::test {
namespace {

using Row = std::array<uint64_t, 3>;

struct Request {
  const MathFunction *function;
  Export builtin;
  std::string name = function->name;
  std::vector<Row> rows = {};
};

/// The names in <cmath> of what OpenCL calls `name`.
std::vector<std::string> standardNames(const std::string &name) {
  static const llvm::Regex Alike(
      "^(a?(cos|sin|tan)h?|atan2|cbrt|ceil|copysign|erfc?|exp(2|m1)?|fdim|floor|fm(a|ax|in|od)|"
      "frexp|hypot|i?logb|[lt]gamma|log(10|1p|2)?|modf|pow|remainder|remquo|round|sqrt|trunc)$");
  const std::map<std::string, std::vector<std::string>> several = {
      {"fabs", {"abs", "fabs"}}, {"rint", {"nearbyint", "rint"}}, {"ldexp", {"ldexp", "scalbn", "scalbln"}}};
  return several.contains(name) ? several.at(name) : std::vector<std::string>(Alike.match(name), name);
}

/// The user's own divisions, with OpenCL's bounds.
const std::vector<MathFunction> &divisions() {
  static const std::vector<MathFunction> All = [] {
    const Exact &quotient = std::ranges::find(mathFunctions(), "half_divide", &MathFunction::name)->exact;
    std::vector<MathFunction> all = {
        {"reciprocal", [&](const Arguments &x) { return quotient({1, x[0]}); }, {1, 2.5, 0}}};
    for (const char *name : {"quotient", "quotient of vectors", "quotient in a loop"})
      all.push_back({name, quotient, {1, 2.5, 0}});
    return all;
  }();
  return All;
}

std::vector<Request> requestsFor(Test &test) {
  std::vector<Request> requests;
  for (const MathFunction &function : mathFunctions()) {
    const bool isForFloats = function.name.starts_with("half_") || function.name.starts_with("native_");
    for (const Export &builtin : test.library.exports())
      if (builtin.name == "__spirv_ocl_" + function.name && isPlainScalar(builtin) && !builtin.isRespelt &&
          (!isForFloats || builtin.parameters[0].scalar == F32))
        requests.push_back({&function, builtin});
  }
  for (const Request &request : option("cmath").empty() ? std::vector<Request>() : requests)
    for (const std::string &name : standardNames(request.name))
      if (request.builtin.parameters[0].scalar != F16)
        requests.push_back({request.function, request.builtin, "std::" + name});
  // Only the stage in the device link mends these.
  for (const MathFunction &division : option("model") == "plain" ? std::span<const MathFunction>() : divisions())
    for (const Scalar type : {F16, F32, F64})
      requests.push_back(
          {&division, {"", "", Type{type}, std::vector(division.name == "reciprocal" ? 1 : 2, Type{type})}});

  for (Request &request : requests) {
    const std::vector<Bits> lists = argumentsFor(test, request.builtin, 500);
    for (size_t index = 0; index < lists[0].size(); ++index) {
      const Bits given = generate(lists.size(), [&](size_t which) { return lists[which][index]; });
      if (request.function->isDefinedAt(argumentsOf(request.builtin, given)))
        std::ranges::copy(given, request.rows.emplace_back().begin());
    }
  }
  return requests;
}

std::ifstream resultsOf(const Test &test, const std::vector<Request> &requests) {
  const std::string program = option("program"), gpu = test.gpu.name();
  const std::string in = text(program, '.', gpu, ".in"), out = text(program, '.', gpu, ".out");
  std::ofstream file(in);
  for (const auto &[function, builtin, name, rows] : requests) {
    file << name << '=' << builtin.parameters[0].scalar.bits << ' ' << rows.size() << '\n';
    file.write(reinterpret_cast<const char *>(rows.data()), long(rows.size() * sizeof(Row)));
  }
  file.close();
  const std::string runner = rootOfExecutable() / "bin/libspirv-run";
  if (llvm::sys::ExecuteAndWait(runner, {runner, "--gpu=" + gpu, program, in, out}) != 0)
    throw Error(program, " failed");
  return std::ifstream(out);
}

/// Fast math knows no infinity and no NaN. Its floats may be inexact, but a finite answer stays finite.
std::string judgeFast(const Request &request, const Arguments &arguments, Real result, Real exact) {
  const Format format = Format::of(request.builtin.parameters[0].scalar);
  const auto isFlushed = [&](Real x) { return x != 0 && std::ilogb(x) < format.lowestExponent; };
  const auto isOrdinary = [&](Real x) { return std::isfinite(x) && !isFlushed(x); };
  if (!std::ranges::all_of(arguments, isOrdinary) || !(std::abs(exact) < format.end() * 0.99L))
    return "";
  if (!std::isfinite(result))
    return text(exact, ", or at least a finite number");
  // Beyond this OpenCL's relaxed bounds promise nothing for a sine, a power or a quotient.
  const bool isModerate = std::ranges::all_of(arguments, [](Real x) { return std::abs(x) <= 3; });
  const bool isNearPole = std::abs(exact) > 100 && request.function->name.find("tan") != std::string::npos;
  const Real allowed = std::max(format.precision == 11 ? 0x1p-7L : 0x1p-10L, std::abs(exact) * 0x1p-7L);
  return !isModerate || isNearPole || std::abs(result - exact) <= allowed ? "" : text(exact);
}

Real resultOf(const Export &builtin, const Row &results) {
  return valueOf(builtin.result.value_or(Type{}).scalar, results[0]);
}

std::string problemWith(const Test &test, const Request &request, const Bits &given, const Row &results) {
  const auto &[function, builtin, name, rows] = request;
  const Scalar type = builtin.parameters[0].scalar;
  const Arguments arguments = argumentsOf(builtin, given);
  const std::array<Real, 2> exact = exactResults(*function, arguments);
  const Real result = resultOf(builtin, results);
  if (option("model") == "fast")
    return function->name == "ilogb" ? "" : judgeFast(request, arguments, result, exact[0]);
  // A bound in ULP would take an infinity for the neighbour of the largest number.
  const Real rounded = roundTo(Format::of(type), exact[0]);
  if (std::isinf(result) && std::ranges::count(arguments, std::abs(rounded), [](Real x) { return std::abs(x); }) != 0 &&
      std::isfinite(rounded) && std::ranges::none_of(given, [&](uint64_t bits) { return isSubnormal(type, bits); }))
    return text(exact[0]);
  return judge(test, *function, builtin, given, {results[0], results[1]}, exact).expected;
}

const Registration WholeProgram(
    "program", BothVendors,
    [](Test &test) {
      test.isRelaxed = option("model") != "precise";
      const std::vector<Request> requests = requestsFor(test);
      std::ifstream file = resultsOf(test, requests);
      for (const Request &request : requests) {
        const auto &[function, builtin, name, rows] = request;
        const size_t count = builtin.parameters.size() - (function->second != nullptr);
        std::string problems;
        for (size_t wrong = 0; const Row &row : rows) {
          Row results{};
          if (!file.read(reinterpret_cast<char *>(&results), sizeof results))
            throw Error("the program's results end early");
          const Bits given(row.begin(), row.begin() + long(count));
          const Arguments x = argumentsOf(builtin, given);
          if (const std::string expected = problemWith(test, request, given, results);
              !expected.empty() && ++wrong <= 4)
            problems += text(std::setprecision(17), "\n  of ", x[0], ", ", x[1], ", ", x[2], ": ",
                             resultOf(builtin, results), ", not ", expected);
        }
        test.expectEqual(text(name, " of ", builtin.parameters[0].scalar.bits, " bits"), problems, "");
      }
    },
    Registration::OnRequest);

} // namespace
} // namespace libspirv::test
