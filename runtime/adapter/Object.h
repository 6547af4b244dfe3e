// What all of Unified Runtime's objects and functions share. A function may throw: Tables.cpp turns that into a result.

#pragma once

#include "runtime/device/Stream.h"

// The loader has functions of the same names, so ours are reached only through the tables.
#define UR_APIEXPORT __attribute__((visibility("hidden")))
#include <ur_api.h>

#include <atomic>
#include <utility>

namespace libspirv::adapter {

using namespace device;

/// An error for which DPC++'s runtime has an exception and a message of its own.
struct Refusal {
  ur_result_t result;
};

inline void require(bool condition, ur_result_t otherwise) {
  if (!condition)
    throw Refusal{otherwise};
}

/// Says on stderr what the program might otherwise never tell.
void complain(const std::string &problem, const char *severity = "error");

const void *functionTables();

/// The loader finds a handle's functions through its first word, so no object has virtual ones.
struct Object {
  const void *tables = functionTables();
  std::atomic<uint32_t> references = 1;
};

inline ur_result_t retain(Object *object) {
  ++object->references;
  return UR_RESULT_SUCCESS;
}

template <typename T> ur_result_t release(T *object) {
  if (--object->references == 0)
    delete object;
  return UR_RESULT_SUCCESS;
}

struct Releaser {
  void operator()(auto *object) const { release(object); }
};

/// One object's reference to another.
template <typename T> std::unique_ptr<T, Releaser> share(T *object) {
  retain(object);
  return {object, {}};
}

/// Sets a result that the caller may not have asked for.
template <typename T, typename Value> ur_result_t deliver(T *destination, Value value) {
  if (destination)
    *destination = value;
  return UR_RESULT_SUCCESS;
}

/// The structure of that type among those that extend `description`, or null.
template <typename Extension> const Extension *extensionOf(const auto &description, ur_structure_type_t type) {
  const auto *next = static_cast<const ur_base_desc_t *>(description.pNext);
  while (next && next->stype != type)
    next = static_cast<const ur_base_desc_t *>(next->pNext);
  return reinterpret_cast<const Extension *>(next);
}

/// The answer to a query, as bytes. A vector is an array, and a string has its NUL.
struct Answer : Bytes {
  template <typename T> Answer(const T &value) : Bytes(bytesOf(value)) {}
  Answer(const char *text) : Answer(std::vector(text, text + std::strlen(text) + 1)) {}
  Answer(const std::string &text) : Answer(text.c_str()) {}
  Answer(const std::atomic<uint32_t> &count) : Answer(count.load()) {}
};

/// The last three parameters of every query.
struct Reply {
  size_t capacity;
  void *value;
  size_t *size;

  ur_result_t operator()(const Answer &answer) const {
    require(!value || capacity >= answer.size(), UR_RESULT_ERROR_INVALID_SIZE);
    if (value)
      std::ranges::copy(answer, static_cast<std::byte *>(value));
    return deliver(size, answer.size());
  }

  template <typename Name>
  ur_result_t operator()(Name asked,
                         std::initializer_list<std::pair<std::type_identity_t<Name>, Answer>> answers) const {
    for (const auto &[name, answer] : answers)
      if (name == asked)
        return (*this)(answer);
    return UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION;
  }
};

} // namespace libspirv::adapter
