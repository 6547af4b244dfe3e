#include "runtime/adapter/Arguments.h"

#include "runtime/adapter/Limits.h"

namespace libspirv::adapter {
namespace {

template <typename T> void overwrite(Bytes &value, T with) {
  std::memcpy(value.data(), static_cast<const void *>(&with), sizeof with);
}

} // namespace

void Arguments::setValue(size_t index, const void *value, size_t bytes) {
  if (index >= values.size()) {
    values.resize(index + 1);
    sources.resize(index + 1);
  }
  if (const auto *first = static_cast<const std::byte *>(value))
    values[index].assign(first, first + bytes);
  else
    values[index].assign(bytes, {});
  sources[index] = {};
}

void Arguments::setLocal(size_t index, size_t bytes) {
  setValue(index, nullptr, sizeof(uint32_t));
  sources[index].localBytes = std::max<size_t>(bytes, 1);
}

void Arguments::setMemory(size_t index, ur_mem_handle_t memory, const ur_kernel_arg_mem_obj_properties_t *properties) {
  setValue(index, nullptr, sizeof(uint64_t));
  const bool isOnlyRead = properties && properties->memoryAccess == UR_MEM_FLAG_READ_ONLY;
  sources[index] = {0, memory, isOnlyRead ? Access::Read : Access::Write};
}

const std::vector<Bytes> &Arguments::place(const Command &command, Launch &launch, const std::string &kernel) {
  // DPC++'s adapters keep the offset of a local argument as a size_t.
  size_t bytes = 0;
  for (size_t index = 0; index < values.size(); ++index)
    bytes += sources[index].localBytes == 0 ? values[index].size() : sizeof(size_t);
  if (bytes > MaxArgumentBytes)
    throw Error(describeKernel(kernel), " has ", bytes, " bytes of arguments, and the limit is ", MaxArgumentBytes);

  locals.clear();
  for (size_t index = 0; index < values.size(); ++index)
    if (const auto &[localBytes, memory, access] = sources[index]; localBytes != 0) {
      // The type is not known, but its alignment divides the size. The widest vector has 128 bytes.
      const size_t offset = roundUp(launch.localBytes, size_t{1} << std::min(std::countr_zero(localBytes), 7));
      overwrite(values[index], uint32_t(offset));
      launch.localBytes = offset + localBytes;
      locals.push_back({index, localBytes});
    } else if (memory && memory->image) {
      overwrite(values[index], memory->image->handle({command.device, command.requireStream()}, access));
    } else if (memory) {
      overwrite(values[index], command.use(memory, access).data());
    }
  launch.localArguments = locals;
  return values;
}

} // namespace libspirv::adapter
