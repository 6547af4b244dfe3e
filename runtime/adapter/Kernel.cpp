#include "runtime/adapter/Kernel.h"

#include "runtime/adapter/Sampler.h"

#include <numeric>

using namespace libspirv::adapter;

Kernel &ur_kernel_handle_t_::codeOn(ur_device_handle_t device) const {
  for (const auto &[owner, code] : codes)
    if (owner == device || !device)
      return *code;
  throw Error("the bundle of ", describeKernel(name), " was not built for ", device->properties.name);
}

Kernel &ur_kernel_handle_t_::codeFor(ur_device_handle_t device, const Launch &launch,
                                     const std::vector<Bytes> &values) const {
  // The program has asked the kernel itself what it can launch, and an entry may need more of the GPU.
  for (const auto &[owner, assumptions, code] : specialized)
    if (owner == device && !launch.cooperative && holdFor(assumptions, launch, values, device->gpu.lanes) &&
        launch.groupSize.count() <= code->maxGroupSize() &&
        roundUp(code->resources().localBytes, Assumptions::Alignment) + launch.localBytes <=
            device->properties.localBytes)
      return *code;
  return codeOn(device);
}

size_t ur_kernel_handle_t_::maxGroupSize(ur_device_handle_t device) const {
  return std::min(codeOn(device).maxGroupSize(), demands.maxWorkItems ? demands.maxWorkItems : MaxGroupSize);
}

ur_result_t urKernelCreate(ur_program_handle_t program, const char *name, ur_kernel_handle_t *result) {
  std::unique_ptr<ur_kernel_handle_t_> kernel(new ur_kernel_handle_t_{{}, share(program), name, {}, {}});
  for (const std::shared_ptr<const Module> &module : program->modules)
    if (Kernel *code = module->program->kernel(name)) {
      kernel->codes.emplace_back(module->device, code);
      kernel->demands = module->demands.contains(name) ? module->demands.at(name) : Demands();
      if (const auto assumed = module->assumptions.find(name); assumed != module->assumptions.end())
        if (Kernel *entry = module->program->kernel(assumed->first + std::string(Assumptions::EntrySuffix)))
          kernel->specialized.push_back({module->device, assumed->second, entry});
    }
  return kernel->codes.empty() ? UR_RESULT_ERROR_INVALID_KERNEL_NAME : deliver(result, kernel.release());
}

ur_result_t urKernelRetain(ur_kernel_handle_t kernel) { return retain(kernel); }
ur_result_t urKernelRelease(ur_kernel_handle_t kernel) { return release(kernel); }

ur_result_t urKernelSetArgValue(ur_kernel_handle_t kernel, uint32_t index, size_t bytes,
                                const ur_kernel_arg_value_properties_t *, const void *value) {
  kernel->arguments.setValue(index, value, bytes);
  return UR_RESULT_SUCCESS;
}

ur_result_t urKernelSetArgLocal(ur_kernel_handle_t kernel, uint32_t index, size_t bytes,
                                const ur_kernel_arg_local_properties_t *) {
  kernel->arguments.setLocal(index, bytes);
  return UR_RESULT_SUCCESS;
}

ur_result_t urKernelSetArgPointer(ur_kernel_handle_t kernel, uint32_t index, const ur_kernel_arg_pointer_properties_t *,
                                  const void *pointer) {
  return urKernelSetArgValue(kernel, index, sizeof pointer, nullptr, static_cast<const void *>(&pointer));
}

ur_result_t urKernelSetArgMemObj(ur_kernel_handle_t kernel, uint32_t index,
                                 const ur_kernel_arg_mem_obj_properties_t *properties, ur_mem_handle_t memory) {
  kernel->arguments.setMemory(index, memory, properties);
  return UR_RESULT_SUCCESS;
}

ur_result_t urKernelSetArgSampler(ur_kernel_handle_t kernel, uint32_t index, const ur_kernel_arg_sampler_properties_t *,
                                  ur_sampler_handle_t sampler) {
  // On AMD the parameter has the type of a pointer.
  const uint64_t value = sampler->argument();
  return urKernelSetArgValue(kernel, index, kernel->codes.front().first->gpu.isNvidia() ? 4 : 8, nullptr, &value);
}

ur_result_t urKernelSetExecInfo(ur_kernel_handle_t, ur_kernel_exec_info_t, size_t,
                                const ur_kernel_exec_info_properties_t *, const void *) {
  return UR_RESULT_SUCCESS;
}

ur_result_t urKernelGetInfo(ur_kernel_handle_t kernel, ur_kernel_info_t name, size_t capacity, void *value,
                            size_t *size) {
  return Reply{capacity, value, size}(name, {{UR_KERNEL_INFO_FUNCTION_NAME, kernel->name},
                                             {UR_KERNEL_INFO_NUM_ARGS, uint32_t(kernel->arguments.count())},
                                             {UR_KERNEL_INFO_REFERENCE_COUNT, kernel->references},
                                             {UR_KERNEL_INFO_CONTEXT, kernel->program->context.get()},
                                             {UR_KERNEL_INFO_PROGRAM, kernel->program.get()},
                                             {UR_KERNEL_INFO_ATTRIBUTES, ""},
                                             {UR_KERNEL_INFO_NUM_REGS, kernel->codeOn(nullptr).resources().registers}});
}

ur_result_t urKernelGetGroupInfo(ur_kernel_handle_t kernel, ur_device_handle_t device, ur_kernel_group_info_t name,
                                 size_t capacity, void *value, size_t *size) {
  const Gpu &gpu = (device ? device : kernel->codes.front().first)->gpu;
  const Kernel::Resources resources = kernel->codeOn(device).resources();
  Size3 globalSize = MaxGroups;
  std::ranges::transform(globalSize, maxGroupExtents(gpu), globalSize.begin(), std::multiplies());
  return Reply{capacity, value,
               size}(name, {{UR_KERNEL_GROUP_INFO_GLOBAL_WORK_SIZE, globalSize},
                            {UR_KERNEL_GROUP_INFO_WORK_GROUP_SIZE, kernel->maxGroupSize(device)},
                            {UR_KERNEL_GROUP_INFO_PREFERRED_WORK_GROUP_SIZE_MULTIPLE, size_t{gpu.lanes}},
                            {UR_KERNEL_GROUP_INFO_LOCAL_MEM_SIZE, resources.localBytes},
                            {UR_KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE, resources.privateBytes},
                            {UR_KERNEL_GROUP_INFO_COMPILE_WORK_GROUP_SIZE, kernel->demands.groupSize},
                            {UR_KERNEL_GROUP_INFO_COMPILE_MAX_WORK_GROUP_SIZE, kernel->demands.maxGroupSize},
                            {UR_KERNEL_GROUP_INFO_COMPILE_MAX_LINEAR_WORK_GROUP_SIZE, kernel->demands.maxWorkItems}});
}

ur_result_t urKernelGetSubGroupInfo(ur_kernel_handle_t kernel, ur_device_handle_t device,
                                    ur_kernel_sub_group_info_t name, size_t capacity, void *value, size_t *size) {
  const uint32_t lanes = (device ? device : kernel->codes.front().first)->gpu.lanes;
  return Reply{capacity, value, size}(
      name,
      {{UR_KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE, lanes},
       {UR_KERNEL_SUB_GROUP_INFO_MAX_NUM_SUB_GROUPS, uint32_t(roundUp(kernel->maxGroupSize(device), lanes) / lanes)},
       {UR_KERNEL_SUB_GROUP_INFO_COMPILE_NUM_SUB_GROUPS, 0U},
       {UR_KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL, kernel->demands.subGroupSize}});
}

ur_result_t urKernelSuggestMaxCooperativeGroupCount(ur_kernel_handle_t kernel, ur_device_handle_t device,
                                                    uint32_t dimensions, const size_t *groupSize, size_t localBytes,
                                                    uint32_t *count) {
  const size_t workItems = std::reduce(groupSize, groupSize + dimensions, size_t{1}, std::multiplies());
  require(workItems != 0, UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE);
  return deliver(count, workItems > kernel->maxGroupSize(device)
                            ? 0
                            : kernel->codeOn(device).residentGroups(workItems, localBytes));
}
