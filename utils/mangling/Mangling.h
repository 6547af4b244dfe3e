// The part of the Itanium C++ ABI's name mangling that GPU builtins use: free functions and function templates over
// scalars, vectors, pointers and opaque types.

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace libspirv::mangling {

/// A type as its chain of codes, outermost first and free of substitutions. A pointer to constant global float4 is
/// {"P", "U3AS1K", "Dv4_", "f"}. A template's parameters are {"T_"}, {"T0_"} and so on. A qualified name
/// stands for itself: {"__spv::Scope::Flag"}.
using Type = std::vector<std::string>;

struct Signature {
  std::string name;
  std::vector<Type> parameters;
  /// Only a template has these two.
  std::vector<Type> templateArguments;
  Type result;

  /// `type` itself, or the argument that it stands for if it is a template parameter.
  [[nodiscard]] Type resolve(const Type &type) const;
};

inline std::string sourceName(const std::string &name) { return std::to_string(name.size()) + name; }

/// Nothing for a plain C name, or for one with a type that has no codes here. Template parameters come resolved.
std::optional<Signature> demangle(std::string_view symbol);

/// A free function's name alone, whatever its parameters are. Any other symbol stays as it is.
std::string baseName(std::string_view symbol);

std::string mangle(const Signature &signature);

Type templateParameter(size_t index);

/// Any other type than a pointer stays as it is.
Type pointerToConstant(Type pointer);

/// The type that OpenCL C spells `name`, such as "uchar4", with the codes that OpenCL C gives it. An opaque type is
/// named as it is mangled, such as "ocl_sampler", and an enumeration by its qualified name.
std::optional<Type> openClType(std::string_view name);

} // namespace libspirv::mangling
