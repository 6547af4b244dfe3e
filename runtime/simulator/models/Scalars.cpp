#include "runtime/simulator/models/Scalars.h"

#include <map>

namespace libspirv::simulator {

using device::Scalar;

Scalar scalarOf(const std::string &type) {
  return {type[0] == 'f'   ? Scalar::Float
          : type[0] == 's' ? Scalar::Signed
                           : Scalar::Unsigned,
          unsigned(std::stoi(type.substr(1)))};
}

Operation operationOf(const std::string &name, Scalar type) {
  if (name == "add" && type.kind == Scalar::Float)
    return [=](uint64_t a, uint64_t b) { return type.fromDouble(type.toDouble(a) + type.toDouble(b)); };
  if (name == "min" || name == "max")
    return [=, wantsLess = name == "min"](uint64_t a, uint64_t b) {
      const bool less =
          type.kind == Scalar::Signed ? type.toInteger(a) < type.toInteger(b) : (a & type.mask()) < (b & type.mask());
      return less == wantsLess ? a : b;
    };
  const std::map<std::string, Operation> others = {{"add", std::plus()},
                                                   {"and", std::bit_and()},
                                                   {"or", std::bit_or()},
                                                   {"xor", std::bit_xor()},
                                                   {"exch", [](uint64_t, uint64_t b) { return b; }}};
  return others.at(name);
}

} // namespace libspirv::simulator
