#include "runtime/adapter/Program.h"

#include "runtime/adapter/BackEnd.h"
#include "runtime/adapter/Command.h"

using namespace libspirv::adapter;

namespace {

/// An array of bytes follows its length.
std::string_view bytesIn(const ur_program_metadata_t &entry) {
  return std::string_view(static_cast<const char *>(entry.value.pData), entry.size).substr(sizeof(uint64_t));
}

Size3 extentsIn(const ur_program_metadata_t &entry) {
  std::array<uint32_t, 3> extents{1, 1, 1};
  bytesIn(entry).copy(reinterpret_cast<char *>(extents.data()), sizeof extents);
  return {extents[0], extents[1], extents[2]};
}

/// An entry is named SUBJECT@TAG.
void note(Module &module, const ur_program_metadata_t &entry) {
  const std::string name = entry.pName, subject = name.substr(0, name.rfind('@')), tag = name.substr(subject.size());
  if (tag == "@global_id_mapping")
    module.variables[subject] = bytesIn(entry);
  else if (tag == "@reqd_work_group_size")
    module.demands[subject].groupSize = extentsIn(entry);
  else if (tag == "@max_work_group_size")
    module.demands[subject].maxGroupSize = extentsIn(entry);
  else if (tag == "@max_linear_work_group_size")
    module.demands[subject].maxWorkItems = entry.value.data64;
  else if (tag == "@reqd_sub_group_size")
    module.demands[subject].subGroupSize = entry.value.data32;
  for (unsigned word = 0; word < Assumptions::MetadataTags.size(); ++word)
    if (tag == Assumptions::MetadataTags[word]) {
      auto words = std::bit_cast<Assumptions::Words>(module.assumptions[subject]);
      words[word] = entry.value.data32;
      module.assumptions[subject] = std::bit_cast<Assumptions>(words);
    }
}

std::span<std::byte> variableOf(ur_program_handle_t program, ur_device_handle_t device, const std::string &id) {
  for (const std::shared_ptr<const Module> &module : program->modules)
    if (module->device == device)
      if (const std::span bytes =
              module->program->variable(module->variables.contains(id) ? module->variables.at(id) : id);
          !bytes.empty())
        return bytes;
  throw Error("the program has no device global '", id, "' on ", device->properties.name);
}

std::byte *partOfVariable(ur_program_handle_t program, ur_queue_handle_t queue, const std::string &id, size_t offset,
                          size_t bytes) {
  const std::span variable = variableOf(program, queue->device, id);
  require(offset + bytes <= variable.size(), UR_RESULT_ERROR_INVALID_VALUE);
  return variable.data() + offset;
}

} // namespace

ur_result_t urProgramCreateWithBinary(ur_context_handle_t context, uint32_t count, ur_device_handle_t *devices,
                                      size_t *lengths, const uint8_t **images,
                                      const ur_program_properties_t *properties, ur_program_handle_t *program) {
  std::vector<std::shared_ptr<const Module>> modules;
  for (uint32_t index = 0; index < count; ++index) {
    const std::span image = bytesAt(images[index], lengths[index]);
    Device &device = *devices[index]->device;
    requireImageFor(device, image);
    const auto module = std::make_shared<Module>(
        devices[index], device.load({image.begin(), image.end()}, Loading::Lazy), image.size());
    for (uint32_t entry = 0; properties && entry < properties->count; ++entry)
      note(*module, properties->pMetadatas[entry]);
    modules.push_back(module);
  }
  return deliver(program, new ur_program_handle_t_{{}, share(context), modules});
}

ur_result_t urProgramCompileExp(ur_program_handle_t program, uint32_t, ur_device_handle_t *, const char *) {
  return deliver(&program->type, UR_PROGRAM_BINARY_TYPE_COMPILED_OBJECT);
}

ur_result_t urProgramBuildExp(ur_program_handle_t program, uint32_t, ur_device_handle_t *, const char *) {
  return deliver(&program->type, UR_PROGRAM_BINARY_TYPE_EXECUTABLE);
}

ur_result_t urProgramLinkExp(ur_context_handle_t context, uint32_t, ur_device_handle_t *, uint32_t count,
                             const ur_program_handle_t *parts, const char *, ur_program_handle_t *program) {
  std::vector<std::shared_ptr<const Module>> modules;
  for (ur_program_handle_t part : std::span(parts, count))
    modules.insert(modules.end(), part->modules.begin(), part->modules.end());
  return deliver(program, new ur_program_handle_t_{{}, share(context), modules, UR_PROGRAM_BINARY_TYPE_EXECUTABLE});
}

ur_result_t urProgramRetain(ur_program_handle_t program) { return retain(program); }
ur_result_t urProgramRelease(ur_program_handle_t program) { return release(program); }

ur_result_t urProgramGetInfo(ur_program_handle_t program, ur_program_info_t name, size_t capacity, void *value,
                             size_t *size) {
  std::vector<ur_device_handle_t> devices;
  std::vector<size_t> bytes;
  for (const std::shared_ptr<const Module> &module : program->modules) {
    const size_t index = std::ranges::find(devices, module->device) - devices.begin();
    devices.resize(std::max(devices.size(), index + 1), module->device);
    bytes.resize(devices.size());
    bytes[index] += module->bytes;
  }
  return Reply{capacity, value, size}(name, {{UR_PROGRAM_INFO_REFERENCE_COUNT, program->references},
                                             {UR_PROGRAM_INFO_CONTEXT, program->context.get()},
                                             {UR_PROGRAM_INFO_NUM_DEVICES, uint32_t(devices.size())},
                                             {UR_PROGRAM_INFO_DEVICES, devices},
                                             {UR_PROGRAM_INFO_BINARY_SIZES, bytes}});
}

ur_result_t urProgramGetBuildInfo(ur_program_handle_t program, ur_device_handle_t, ur_program_build_info_t name,
                                  size_t capacity, void *value, size_t *size) {
  return Reply{capacity, value, size}(name, {{UR_PROGRAM_BUILD_INFO_STATUS, UR_PROGRAM_BUILD_STATUS_SUCCESS},
                                             {UR_PROGRAM_BUILD_INFO_OPTIONS, ""},
                                             {UR_PROGRAM_BUILD_INFO_LOG, ""},
                                             {UR_PROGRAM_BUILD_INFO_BINARY_TYPE, program->type}});
}

ur_result_t urProgramGetGlobalVariablePointer(ur_device_handle_t device, ur_program_handle_t program, const char *id,
                                              size_t *bytes, void **pointer) {
  const std::span variable = variableOf(program, device, id);
  deliver(bytes, variable.size());
  return deliver(pointer, variable.data());
}

ur_result_t urEnqueueDeviceGlobalVariableWrite(ur_queue_handle_t queue, ur_program_handle_t program, const char *id,
                                               bool blocks, size_t bytes, size_t offset, const void *from,
                                               uint32_t count, const ur_event_handle_t *after,
                                               ur_event_handle_t *event) {
  return enqueue(queue, UR_COMMAND_DEVICE_GLOBAL_VARIABLE_WRITE, {count, after, event},
                 copyOf(partOfVariable(program, queue, id, offset, bytes), from, {bytes}), blocks);
}

ur_result_t urEnqueueDeviceGlobalVariableRead(ur_queue_handle_t queue, ur_program_handle_t program, const char *id,
                                              bool blocks, size_t bytes, size_t offset, void *to, uint32_t count,
                                              const ur_event_handle_t *after, ur_event_handle_t *event) {
  return enqueue(queue, UR_COMMAND_DEVICE_GLOBAL_VARIABLE_READ, {count, after, event},
                 copyOf(to, partOfVariable(program, queue, id, offset, bytes), {bytes}), blocks);
}
