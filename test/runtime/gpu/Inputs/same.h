// Include it after a vendor's header. It checks the signatures that signatures.py has listed.

#pragma once

#include "runtime/device/Stream.h"

using namespace libspirv::vendor;
using libspirv::device::Advice;
using libspirv::device::Pool;
using Result = libspirv::vendor::abi::Result;

#define SAME(ours, theirs) static_assert(long(ours) == long(theirs));

/// What a pointer leads to, if that has a size. A driver must not read or write more than we have.
template <typename T> constexpr size_t targetBytes = 0;
template <typename T>
  requires(sizeof(T) > 0)
constexpr size_t targetBytes<T *> = sizeof(T);

template <typename Ours, typename Theirs>
constexpr bool fits =
    sizeof(Ours) == sizeof(Theirs) && std::is_floating_point_v<Ours> == std::is_floating_point_v<Theirs> &&
    (targetBytes<Ours> == 0 || targetBytes<Ours> >= targetBytes<Theirs>);

/// Of a function that is overloaded, it takes the one that is no template.
template <typename... Ours> struct Caller {
  template <typename Returned, typename... Theirs>
    requires(sizeof...(Ours) == sizeof...(Theirs))
  static constexpr bool matches(Returned (*)(Theirs...)) {
    return sizeof(Returned) == sizeof(Result) && (fits<Ours, Theirs> && ...);
  }
};

template <typename... Ours> Caller<Ours...> callerOf(Function<Ours...> *);

#define SIGNATURE(name, ...) static_assert(decltype(callerOf(static_cast<__VA_ARGS__ *>(nullptr)))::matches(&name));
#include SIGNATURES
