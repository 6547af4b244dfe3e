#include "runtime/adapter/CommandBuffer.h"
#include "runtime/adapter/Kernel.h"

using namespace libspirv::adapter;

namespace {

Size3 padded(const size_t *values, uint32_t dimensions, size_t rest) {
  Size3 all{rest, rest, rest};
  std::copy_n(values, values ? std::min(dimensions, 3U) : 0, all.begin());
  return all;
}

size_t countOf(Size3 size) { return size[0] * size[1] * size[2]; }

Dim3 narrowed(Size3 values) { return {unsigned(values[0]), unsigned(values[1]), unsigned(values[2])}; }

/// As the program has asked for it.
struct Range {
  Range(uint32_t dimensions, const size_t *offset, const size_t *workItems, const size_t *groupSize)
      : offset(padded(offset, dimensions, 0)), workItems(padded(workItems, dimensions, 1)) {
    if (groupSize)
      this->groupSize = padded(groupSize, dimensions, 1);
  }

  [[nodiscard]] bool isEmpty() const { return std::ranges::min(workItems) == 0; }

  Size3 offset, workItems;
  std::optional<Size3> groupSize;
};

size_t limitAlong(ur_kernel_handle_t kernel, ur_device_handle_t device, size_t axis) {
  const size_t demanded = kernel->demands.maxGroupSize[axis], most = maxGroupExtents(device->gpu)[axis];
  return demanded ? std::min(demanded, most) : most;
}

/// The largest that divide the range, up to 256 work-items if the grid allows, with x served first.
Size3 chooseGroupSize(ur_kernel_handle_t kernel, ur_device_handle_t device, Size3 range) {
  if (kernel->demands.groupSize[0] != 0)
    return kernel->demands.groupSize;
  // First the smallest that leave few enough work-groups.
  Size3 size{1, 1, 1};
  for (size_t axis = 0; axis < size.size(); ++axis)
    while (size[axis] <= MaxGroupSize && (size[axis] > limitAlong(kernel, device, axis) ||
                                          range[axis] % size[axis] != 0 || range[axis] / size[axis] > MaxGroups[axis]))
      ++size[axis];
  const size_t most = kernel->maxGroupSize(device);
  if (countOf(size) > most)
    throw Error(describeKernel(kernel->name), ": no work-group divides a range of ", range[2], 'x', range[1], 'x',
                range[0], " into at most ", MaxGroups[1], " along each dimension but the last");
  for (size_t axis = 0; axis < size.size(); ++axis) {
    size_t factor =
        std::min(std::min<size_t>(256, most) / countOf(size), limitAlong(kernel, device, axis) / size[axis]);
    while (factor > 1 && range[axis] / size[axis] % factor != 0)
      --factor;
    size[axis] *= std::max<size_t>(factor, 1);
  }
  return size;
}

Launch shapeOf(ur_kernel_handle_t kernel, ur_device_handle_t device, const Range &range) {
  const Size3 size = range.groupSize ? *range.groupSize : chooseGroupSize(kernel, device, range.workItems);
  // Given these results, DPC++ works out what is wrong and says it.
  require(countOf(size) <= kernel->maxGroupSize(device), UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE);
  require(kernel->demands.groupSize[0] == 0 || size == kernel->demands.groupSize,
          UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE);
  Size3 groups{};
  for (size_t axis = 0; axis < size.size(); ++axis) {
    require(size[axis] != 0 && size[axis] <= limitAlong(kernel, device, axis) &&
                range.workItems[axis] % size[axis] == 0,
            UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE);
    groups[axis] = range.workItems[axis] / size[axis];
    require(groups[axis] <= MaxGroups[axis], UR_RESULT_ERROR_INVALID_VALUE);
    if (range.offset[axis] > UINT32_MAX)
      throw Unsupported("global offsets of more than 32 bits are not supported by CUDA or HIP");
    if (range.workItems[axis] > UINT32_MAX && !device->gpu.isNvidia())
      throw Unsupported("a range of more than 32 bits along one dimension is not supported by HIP");
  }
  return {narrowed(size), narrowed(groups), narrowed(range.offset)};
}

void applyProperties(Launch &launch, ur_device_handle_t device,
                     std::span<const ur_kernel_launch_property_t> properties) {
  for (const auto &[id, value] : properties)
    if (id == UR_KERNEL_LAUNCH_PROPERTY_ID_COOPERATIVE)
      launch.cooperative = value.cooperative;
    else if (id == UR_KERNEL_LAUNCH_PROPERTY_ID_WORK_GROUP_MEMORY)
      launch.localBytes = value.workgroup_mem_size;
    else if (id == UR_KERNEL_LAUNCH_PROPERTY_ID_CLUSTER_DIMENSION)
      throw Unsupported("launches in clusters are not supported by libspirv's runtime");
  if (launch.cooperative && !device->properties.launchesCooperatively)
    throw Unsupported("cooperative launches are not supported on ", device->properties.name);
}

} // namespace

struct ur_exp_command_buffer_command_handle_t_ : Object {
  Graph::Step step;
  std::shared_ptr<ur_kernel_handle_t_> kernel;
  Range range;
  Arguments arguments;
};

ur_result_t urKernelGetSuggestedLocalWorkSize(ur_kernel_handle_t kernel, ur_queue_handle_t queue, uint32_t dimensions,
                                              const size_t *, const size_t *range, size_t *groupSize) {
  std::copy_n(chooseGroupSize(kernel, queue->device, padded(range, dimensions, 1)).begin(), dimensions, groupSize);
  return UR_RESULT_SUCCESS;
}

ur_result_t urEnqueueKernelLaunch(ur_queue_handle_t queue, ur_kernel_handle_t kernel, uint32_t dimensions,
                                  const size_t *offset, const size_t *globalSize, const size_t *groupSize,
                                  uint32_t propertyCount, const ur_kernel_launch_property_t *properties, uint32_t count,
                                  const ur_event_handle_t *after, ur_event_handle_t *event) {
  Range range(dimensions, offset, globalSize, groupSize);
  if (range.isEmpty())
    return enqueue(queue, UR_COMMAND_KERNEL_LAUNCH, {count, after, event}, doNothing);
  if (auto &last = kernel->lastChoice; !range.groupSize) {
    if (last.device != queue->device || last.range != range.workItems)
      last = {queue->device, range.workItems, chooseGroupSize(kernel, queue->device, range.workItems)};
    range.groupSize = last.groupSize;
  }
  Launch launch = shapeOf(kernel, queue->device, range);
  applyProperties(launch, queue->device, {properties, propertyCount});
  queue->fault.forgetIfReported();
  return enqueue(queue, UR_COMMAND_KERNEL_LAUNCH, {count, after, event}, [&](const Command &command) {
    const std::vector<Bytes> &values = kernel->arguments.place(command, launch, kernel->name);
    command.to.launch(kernel->codeFor(command.device, launch, values), launch, values);
  });
}

ur_result_t urCommandBufferAppendKernelLaunchExp(ur_exp_command_buffer_handle_t buffer, ur_kernel_handle_t kernel,
                                                 uint32_t dimensions, const size_t *offset, const size_t *globalSize,
                                                 const size_t *groupSize, uint32_t, ur_kernel_handle_t *,
                                                 GRAPH_PARAMETERS) {
  return append(buffer, GRAPH_ORDER, [&](const Command &command) {
    auto &kept = *buffer->launches.emplace_back(new ur_exp_command_buffer_command_handle_t_{
        {}, command.step, share(kernel), {dimensions, offset, globalSize, groupSize}, kernel->arguments});
    deliver(handle, &kept);
    if (kept.range.isEmpty())
      return;
    Launch launch = shapeOf(kernel, command.device, kept.range);
    const std::vector<Bytes> &values = kept.arguments.place(command, launch, kernel->name);
    command.to.launch(kernel->codeFor(command.device, launch, values), launch, values);
  });
}

ur_result_t urCommandBufferUpdateKernelLaunchExp(ur_exp_command_buffer_handle_t buffer, uint32_t count,
                                                 const ur_exp_command_buffer_update_kernel_launch_desc_t *updates) {
  const std::scoped_lock guard(buffer->lock);
  buffer->waitUntilIdle();
  for (const auto &update : std::span(updates, count)) {
    ur_exp_command_buffer_command_handle_t_ &kept = *update.hCommand;
    Range range = kept.range;
    if (update.pNewGlobalWorkOffset)
      range.offset = padded(update.pNewGlobalWorkOffset, update.newWorkDim, 0);
    if (update.pNewGlobalWorkSize)
      range.workItems = padded(update.pNewGlobalWorkSize, update.newWorkDim, 1), range.groupSize.reset();
    if (update.pNewLocalWorkSize)
      range.groupSize = padded(update.pNewLocalWorkSize, update.newWorkDim, 1);
    if (range.isEmpty() != kept.range.isEmpty())
      throw Unsupported("to update a graph's kernel from or to an empty range is not supported");
    kept.range = range;

    if (update.hNewKernel && update.hNewKernel != kept.kernel.get())
      kept.kernel = share(update.hNewKernel), kept.arguments = {};
    for (const auto &it : std::span(update.pNewMemObjArgList, update.numNewMemObjArgs))
      kept.arguments.setMemory(it.argIndex, it.hNewMemObjArg, it.pProperties);
    for (const auto &it : std::span(update.pNewPointerArgList, update.numNewPointerArgs))
      kept.arguments.setValue(it.argIndex, it.pNewPointerArg, sizeof(void *));
    for (const auto &it : std::span(update.pNewValueArgList, update.numNewValueArgs))
      it.pNewValueArg ? kept.arguments.setValue(it.argIndex, it.pNewValueArg, it.argSize)
                      : kept.arguments.setLocal(it.argIndex, it.argSize);
    if (range.isEmpty())
      continue;
    Launch launch = shapeOf(kept.kernel.get(), buffer->device, range);
    buffer->uses.erase(kept.step);
    const std::vector<Bytes> &values = kept.arguments.place(buffer->command(kept.step), launch, kept.kernel->name);
    buffer->graph->replaceLaunch(kept.step, kept.kernel->codeFor(buffer->device, launch, values), launch, values);
  }
  return UR_RESULT_SUCCESS;
}
