#include "harness/stand-in/State.h"

using namespace stand_in;

struct CUgraphNode_st {
  Action action;
  /// Places in the graph's list.
  std::vector<size_t> after;
  bool isKernel = false;
};

struct CUgraph_st : Object {
  explicit CUgraph_st(CUcontext gpu) : Object("graph", gpu) {}

  [[nodiscard]] size_t placeOf(CUgraphNode node) const {
    const auto found = std::ranges::find(nodes, node, &std::unique_ptr<CUgraphNode_st>::get);
    require(found != nodes.end(), "a node must be of its graph");
    return found - nodes.begin();
  }

  std::vector<std::unique_ptr<CUgraphNode_st>> nodes;
};

struct CUgraphExec_st : Object {
  explicit CUgraphExec_st(CUgraph graph) : Object("executable graph", current()), graph(graph) {}

  CUgraph graph;
  std::vector<CUgraphNode_st> nodes;
  std::shared_ptr<Work> lastRun;
};

namespace {

CUresult addNode(const char *function, CUgraphNode *result, CUgraph graph, const CUgraphNode *after, size_t count,
                 const std::function<Action()> &makeAction) {
  return serve(function, [&] {
    require(live(graph).gpu == current(), "a graph must be built in its context");
    std::set<size_t> places;
    for (CUgraphNode other : std::span(after, count))
      require(places.insert(graph->placeOf(other)).second, "a dependency must not be named twice");
    *result = graph->nodes.emplace_back(new CUgraphNode_st{makeAction(), {places.begin(), places.end()}}).get();
  });
}

void requireCurrent(CUcontext context) { require(isHip() || context == current(), "a node must name its context"); }

} // namespace

CUresult cuGraphCreate(CUgraph *graph, unsigned flags) {
  return serve(__func__, [&] { require(flags == 0, "the flags must be 0"), *graph = new CUgraph_st(current()); });
}

CUresult cuGraphDestroy(CUgraph graph) {
  return serve(__func__, [&] { destroy(live(graph)); });
}

CUresult cuGraphAddEmptyNode(CUgraphNode *node, CUgraph graph, const CUgraphNode *after, size_t count) {
  return addNode(__func__, node, graph, after, count, [] { return Action(); });
}

CUresult cuGraphAddKernelNode(CUgraphNode *node, CUgraph graph, const CUgraphNode *after, size_t count,
                              const CUDA_KERNEL_NODE_PARAMS *launch) {
  const CUresult result =
      addNode(__func__, node, graph, after, count, [&] { return launchAction(current(), *launch, false); });
  if (result == CUDA_SUCCESS)
    (*node)->isKernel = true;
  return result;
}

CUresult cuGraphAddMemcpyNode(CUgraphNode *node, CUgraph graph, const CUgraphNode *after, size_t count,
                              const CUDA_MEMCPY3D *copy, CUcontext context) {
  return addNode(__func__, node, graph, after, count, [&] {
    requireCurrent(context);
    for (const auto &[type, address] :
         {std::pair(copy->srcMemoryType, copy->srcDevice), {copy->dstMemoryType, copy->dstDevice}})
      if (const std::optional memory = whereaboutsOf(reinterpret_cast<void *>(address)); memory && !isHip())
        require(memory->kind != device::MemoryKind::Shared || type != CU_MEMORYTYPE_UNIFIED,
                "some systems need the type of managed memory in a node");
    return copyAction(*copy);
  });
}

CUresult cuGraphAddMemsetNode(CUgraphNode *node, CUgraph graph, const CUgraphNode *after, size_t count,
                              const CUDA_MEMSET_NODE_PARAMS *it, CUcontext context) {
  return addNode(__func__, node, graph, after, count, [&] {
    requireCurrent(context), require(it->height == 1, "the stand-in sets one row");
    return memsetAction(it->dst, it->value, it->elementSize, it->width);
  });
}

CUresult cuGraphAddChildGraphNode(CUgraphNode *node, CUgraph graph, const CUgraphNode *after, size_t count,
                                  CUgraph child) {
  return addNode(__func__, node, graph, after, count, [&] {
    Action all;
    for (const std::unique_ptr<CUgraphNode_st> &part : live(child).nodes) {
      all.run = [before = all.run, next = part->action.run] { before(), next(); };
      all.needs.insert(all.needs.end(), part->action.needs.begin(), part->action.needs.end());
    }
    return all;
  });
}

CUresult cuGraphInstantiateWithFlags(CUgraphExec *result, CUgraph graph, unsigned long long flags) {
  return serve(__func__, [&] {
    require(flags == 0 && live(graph).gpu == current(), "a graph must be instantiated in its context");
    *result = new CUgraphExec_st(graph);
    for (const std::unique_ptr<CUgraphNode_st> &node : graph->nodes)
      (*result)->nodes.push_back(*node);
  });
}

CUresult cuGraphExecDestroy(CUgraphExec graph) {
  return serve(__func__, [&] { destroy(live(graph)); });
}

CUresult cuGraphExecKernelNodeSetParams(CUgraphExec graph, CUgraphNode node, const CUDA_KERNEL_NODE_PARAMS *launch) {
  return serve(__func__, [&] {
    require(!isNeeded(&live(graph)), "HIP changes a graph in place, so it must not be running");
    CUgraphNode_st &own = graph->nodes.at(live(graph->graph).placeOf(node));
    require(own.isKernel, "the node must be a kernel's");
    own.action = launchAction(graph->gpu, *launch, false);
  });
}

CUresult cuGraphLaunch(CUgraphExec graph, CUstream handle) {
  return serve(__func__, [&] {
    CUstream stream = streamOf(handle);
    require(live(graph).gpu == stream->gpu && stream->gpu == current(), "a graph must be launched in its context");
    submit(stream, {});
    // Only CUDA promises that the runs of one graph follow each other.
    const WorkList start = {stream->last, isHip() ? nullptr : graph->lastRun};
    WorkList all;
    for (const CUgraphNode_st &node : graph->nodes) {
      WorkList after = start;
      for (const size_t place : node.after)
        after.push_back(all[place]);
      all.push_back(addWork(stream->gpu, node.action, after));
    }
    all.insert(all.begin(), stream->last);
    graph->lastRun = stream->last = addWork(stream->gpu, {[] {}, {isHip() ? graph : nullptr}}, all);
  });
}
