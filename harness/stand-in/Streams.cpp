#include "harness/stand-in/State.h"

#include <list>

using namespace stand_in;

struct CUevent_st : Object {
  CUevent_st(CUcontext gpu, bool isTimed) : Object("event", gpu), isTimed(isTimed) {}

  bool isTimed;
  std::shared_ptr<Work> work;
  CUstream stream = nullptr;
};

namespace {

/// The newest first.
std::list<std::shared_ptr<Work>> pending;

void execute(Work &work) {
  try {
    if (work.gpu->fault == CUDA_SUCCESS)
      work.action.run();
  } catch (const device::Fault &) {
    work.gpu->fault = CUDA_ERROR_ILLEGAL_ADDRESS;
  }
  work = {{}, work.gpu, {}, true, device::now()};
}

void waitFor(const std::shared_ptr<Work> &work, CUcontext gpu) {
  if (work)
    run(work);
  failIfFaulted(gpu);
}

/// A program may poll until its work is done, so the work cannot be put off for ever.
void poll(const std::shared_ptr<Work> &work, CUcontext gpu) {
  constexpr int MostPolls = 50;
  if (work && !work->isDone && ++work->polls < MostPolls && gpu->fault == CUDA_SUCCESS)
    throw Failure{CUDA_ERROR_NOT_READY};
  waitFor(work, gpu);
}

/// HIP looks at the stream that an event was recorded on.
const std::shared_ptr<Work> &workOf(CUevent event) {
  if (live(event).stream && isHip())
    live(event->stream);
  return event->work;
}

} // namespace

namespace stand_in {

CUstream streamOf(CUstream handle) {
  if (handle) {
    failIfFaulted(live(handle).gpu);
    if (!currentSlot())
      throw Failure{CUDA_ERROR_INVALID_CONTEXT};
    return handle;
  }
  CUstream &stream = current()->defaultStream;
  return stream ? stream : stream = new CUstream_st(current(), true);
}

std::shared_ptr<Work> addWork(CUcontext gpu, Action action, WorkList after) {
  std::erase(after, nullptr);
  return pending.emplace_front(std::make_shared<Work>(std::move(action), gpu, std::move(after)));
}

void submit(CUstream handle, Action action) {
  CUstream stream = streamOf(handle), usual = stream->gpu->defaultStream;
  WorkList after = {stream->last};
  if (stream == usual) {
    for (const Object *object : liveObjects())
      if (const auto *other = dynamic_cast<const CUstream_st *>(object);
          other && other->gpu == stream->gpu && other->isBlocking)
        after.push_back(other->last);
  } else if (stream->isBlocking && usual) {
    after.push_back(usual->last);
  }
  stream->last = addWork(stream->gpu, std::move(action), std::move(after));
}

/// Of the work that it waits for, the last that was named runs first.
void run(const std::shared_ptr<Work> &work) {
  if (work->isDone)
    return;
  openDeviceMemory(true);
  for (WorkList stack = {work}; !stack.empty();)
    if (Work &top = *stack.back(); !top.after.empty()) {
      stack.push_back(std::move(top.after.back()));
      top.after.pop_back();
    } else {
      if (!top.isDone)
        execute(top);
      stack.pop_back();
    }
  openDeviceMemory(false);
  pending.remove_if([](const std::shared_ptr<Work> &it) { return it->isDone; });
}

bool isNeeded(const void *start, size_t bytes) {
  return std::ranges::any_of(pending, [&](const std::shared_ptr<Work> &work) {
    return work->gpu->fault == CUDA_SUCCESS && std::ranges::any_of(work->action.needs, [&](const void *needed) {
             return reinterpret_cast<size_t>(needed) - reinterpret_cast<size_t>(start) < bytes;
           });
  });
}

} // namespace stand_in

CUresult cuCtxSynchronize() {
  return serve(__func__, [&] {
    for (const std::shared_ptr<Work> &work : WorkList(pending.begin(), pending.end()))
      if (work->gpu == current())
        run(work);
    current();
  });
}

CUresult cuCtxGetStreamPriorityRange(int *least, int *greatest) {
  return serve(__func__, [&] { current(), *least = isHip() ? 1 : 0, *greatest = isHip() ? -1 : -5; });
}

CUresult cuStreamCreateWithPriority(CUstream *stream, unsigned flags, int) {
  return serve(__func__, [&] {
    require(flags <= CU_STREAM_NON_BLOCKING, "the flags must be known");
    *stream = new CUstream_st(current(), flags == CU_STREAM_DEFAULT);
  });
}

CUresult cuStreamDestroy(CUstream stream) {
  return serve(__func__, [&] { destroy(live(stream)); });
}

CUresult cuStreamGetCtx(CUstream stream, CUcontext *context) {
  return serve(__func__, [&] { *context = stream ? live(stream).gpu : current(); });
}

CUresult cuStreamSynchronize(CUstream stream) {
  return serve(__func__, [&] { waitFor(streamOf(stream)->last, streamOf(stream)->gpu); });
}

CUresult cuStreamQuery(CUstream stream) {
  return serve(__func__, [&] { poll(streamOf(stream)->last, streamOf(stream)->gpu); });
}

CUresult cuStreamWaitEvent(CUstream stream, CUevent event, unsigned flags) {
  return serve(__func__, [&] {
    require(flags == 0, "the flags must be 0");
    submit(stream, {});
    if (workOf(event))
      streamOf(stream)->last->after.push_back(event->work);
  });
}

CUresult cuEventCreate(CUevent *event, unsigned flags) {
  return serve(__func__, [&] {
    require(flags == CU_EVENT_DEFAULT || flags == CU_EVENT_DISABLE_TIMING, "the flags must be known");
    *event = new CUevent_st(current(), flags == CU_EVENT_DEFAULT);
  });
}

CUresult cuEventDestroy(CUevent event) {
  return serve(__func__, [&] { destroy(live(event)); });
}

CUresult cuEventRecord(CUevent event, CUstream stream) {
  return serve(__func__, [&] {
    require(live(event).gpu == streamOf(stream)->gpu, "an event and its stream must be of one context");
    submit(stream, {});
    event->stream = streamOf(stream);
    event->work = event->stream->last;
  });
}

CUresult cuEventSynchronize(CUevent event) {
  return serve(__func__, [&] { waitFor(workOf(event), event->gpu); });
}

CUresult cuEventQuery(CUevent event) {
  return serve(__func__, [&] { poll(workOf(event), event->gpu); });
}

// cuda.h gives this name to a later function, which CUDA 12.0 lacks.
#undef cuEventElapsedTime
extern "C" [[gnu::visibility("default")]] CUresult cuEventElapsedTime(float *milliseconds, CUevent start, CUevent end) {
  return serve(__func__, [&] {
    for (CUevent event : {start, end})
      require(live(event).isTimed && event->work && event->work->isDone, "both events must be timed, and complete");
    require(start->gpu == end->gpu, "both events must be of one context");
    *milliseconds = float(int64_t(end->work->time - start->work->time)) / 1e6F;
  });
}
