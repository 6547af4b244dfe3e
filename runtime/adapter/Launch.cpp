#include "runtime/adapter/Kernel.h"
#include "runtime/adapter/Queue.h"

using namespace libspirv::adapter;

namespace {

Size3 padded(const size_t *values, uint32_t dimensions, size_t rest) {
  Size3 all{rest, rest, rest};
  std::copy_n(values, values ? dimensions : 0, all.begin());
  return all;
}

size_t countOf(Size3 size) { return size[0] * size[1] * size[2]; }

Dim3 narrowed(Size3 values) { return {unsigned(values[0]), unsigned(values[1]), unsigned(values[2])}; }

size_t limitAlong(ur_kernel_handle_t kernel, size_t axis) {
  const size_t demanded = kernel->demands.maxGroupSize[axis];
  return demanded ? std::min(demanded, maxGroupExtents()[axis]) : maxGroupExtents()[axis];
}

/// The smallest that leaves few enough work-groups.
size_t leastAlong(ur_kernel_handle_t kernel, size_t axis, size_t range) {
  for (size_t size = 1; size <= limitAlong(kernel, axis); ++size)
    if (range % size == 0 && range / size <= maxGroups()[axis])
      return size;
  return MaxGroupSize + 1;
}

/// The largest that divide the range, up to 256 items if the grid allows, with x served first.
Size3 chooseGroupSize(ur_kernel_handle_t kernel, Size3 range) {
  if (kernel->demands.groupSize[0] != 0)
    return kernel->demands.groupSize;
  Size3 size{leastAlong(kernel, 0, range[0]), leastAlong(kernel, 1, range[1]), leastAlong(kernel, 2, range[2])};
  if (countOf(size) > kernel->maxGroupSize())
    throw Error(describeKernel(kernel->name), ": no work-group divides a range of ", range[2], 'x', range[1], 'x',
                range[0], " into at most ", maxGroups()[1], " along each dimension but the last");
  for (size_t axis = 0; axis < size.size(); ++axis) {
    size_t factor =
        std::min(std::min<size_t>(256, kernel->maxGroupSize()) / countOf(size), limitAlong(kernel, axis) / size[axis]);
    while (factor > 1 && range[axis] / size[axis] % factor != 0)
      --factor;
    size[axis] *= std::max<size_t>(factor, 1);
  }
  return size;
}

Launch shapeOf(ur_kernel_handle_t kernel, Size3 range, Size3 size, Size3 offset) {
  // Given these results, DPC++ works out what is wrong and says it.
  require(countOf(size) <= kernel->maxGroupSize(), UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE);
  require(kernel->demands.groupSize[0] == 0 || size == kernel->demands.groupSize,
          UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE);
  Size3 groups{};
  for (size_t axis = 0; axis < size.size(); ++axis) {
    require(size[axis] != 0 && size[axis] <= limitAlong(kernel, axis) && range[axis] % size[axis] == 0,
            UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE);
    groups[axis] = range[axis] / size[axis];
    require(groups[axis] <= maxGroups()[axis], UR_RESULT_ERROR_INVALID_VALUE);
    if (offset[axis] > UINT32_MAX)
      throw Unsupported("global offsets of more than 32 bits are not supported by CUDA or HIP");
  }
  return {narrowed(size), narrowed(groups), narrowed(offset)};
}

} // namespace

ur_result_t urKernelGetSuggestedLocalWorkSize(ur_kernel_handle_t kernel, ur_queue_handle_t, uint32_t dimensions,
                                              const size_t *, const size_t *range, size_t *groupSize) {
  std::copy_n(chooseGroupSize(kernel, padded(range, dimensions, 1)).begin(), dimensions, groupSize);
  return UR_RESULT_SUCCESS;
}

ur_result_t urEnqueueKernelLaunch(ur_queue_handle_t queue, ur_kernel_handle_t kernel, uint32_t dimensions,
                                  const size_t *offset, const size_t *globalSize, const size_t *groupSize,
                                  uint32_t propertyCount, const ur_kernel_launch_property_t *properties, uint32_t,
                                  const ur_event_handle_t *, ur_event_handle_t *event) {
  const Size3 range = padded(globalSize, dimensions, 1);
  if (std::ranges::min(range) == 0)
    return complete(queue, UR_COMMAND_KERNEL_LAUNCH, event);
  Launch launch = shapeOf(kernel, range, groupSize ? padded(groupSize, dimensions, 1) : chooseGroupSize(kernel, range),
                          padded(offset, dimensions, 0));

  size_t scratchBytes = 0;
  for (const auto &[id, value] : std::span(properties, propertyCount))
    if (id == UR_KERNEL_LAUNCH_PROPERTY_ID_COOPERATIVE)
      launch.cooperative = value.cooperative;
    else if (id == UR_KERNEL_LAUNCH_PROPERTY_ID_WORK_GROUP_MEMORY)
      scratchBytes = value.workgroup_mem_size;
    else if (id == UR_KERNEL_LAUNCH_PROPERTY_ID_CLUSTER_DIMENSION)
      throw Unsupported("launches in clusters are not supported by libspirv's runtime");
  auto [arguments, localBytes, localArguments] = kernel->placeArguments(scratchBytes);
  launch.localBytes = localBytes;
  launch.localArguments = std::move(localArguments);

  queue->forgetReportedFault();
  const uint64_t start = now();
  try {
    return complete(queue, UR_COMMAND_KERNEL_LAUNCH, event, start, start + kernel->code.run(launch, arguments).count());
  } catch (const Fault &fault) {
    queue->defer(fault);
    return complete(queue, UR_COMMAND_KERNEL_LAUNCH, event, start);
  }
}
