// Gives a kernel a second entry, for the usual kind of launch that utils/common/Assumptions.h describes. In that entry:
//
//   the global offset, and the ids of an axis that is not used        ->  0
//   the extents of such an axis                                       ->  1
//   the work-group's size, under reqd_work_group_size                 ->  that size
//   whether the sub-groups are whole                                  ->  true
//   zext(%group) * zext(%size) + zext(%local), in 64 bits             ->  zext(%group * %size + %local)
//
// LocalAccessors.cpp, NarrowOffsets.cpp, UsualArguments.cpp and WideAccesses.cpp add what concerns the arguments.
//
// That is legal because our adapter tests each launch before it takes this entry. The kernel itself stays right for every
// launch, and is all that another adapter knows. Which axes a kernel uses is only a guess, which decides how often the
// test holds. The functions that an entry calls are shared with the kernel, and so assume nothing.

#include "driver/link/SpecializeLaunches.h"

#include "driver/link/LaunchQueries.h"
#include "driver/link/LocalAccessors.h"
#include "driver/link/NarrowOffsets.h"
#include "driver/link/UnrollLoops.h"
#include "driver/link/UsualArguments.h"
#include "driver/link/WideAccesses.h"

#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using libspirv::common::Assumptions;

namespace libspirv::link {
namespace {

/// Zero if the kernel requires none. DPC++ lists x first, and leaves out the axes that the attribute does not have.
unsigned requiredSize(const Function &kernel, unsigned axis) {
  const MDNode *sizes = kernel.getMetadata("reqd_work_group_size");
  if (!sizes || axis >= sizes->getNumOperands())
    return sizes != nullptr;
  return mdconst::extract<ConstantInt>(sizes->getOperand(axis))->getZExtValue();
}

/// The library reads every axis for the linear id, which is (z * height + y) * width + x.
bool isOnlyForLinearId(const Instruction &id, unsigned axis) {
  return all_of(id.users(), [&](const User *user) {
    Value *z = nullptr, *height = nullptr;
    if (axis == 2)
      return match(user, m_Mul(m_Value(), m_Value()));
    return match(user, m_c_Add(m_Specific(&id), m_Mul(m_Value(z), m_Value(height)))) &&
           (asks(z, LaunchQuery::LocalId, 2) || asks(height, LaunchQuery::LocalId, 2));
  });
}

/// Nothing if no assumption would change the kernel.
std::optional<Assumptions> likelyAssumptions(const Function &kernel) {
  Assumptions likely;
  likely.hasWavesOf64 = kernel.getFnAttribute("target-features").getValueAsString().contains("+wavefrontsize64");
  bool gains = any_of(kernel.args(), isLocalAccessor);
  for (const Instruction &instruction : instructions(kernel))
    if (const std::optional<LaunchQuery> query = launchQueryOf(instruction)) {
      const auto [kind, axis] = *query;
      if (kind == LaunchQuery::GroupId ||
          (kind == LaunchQuery::LocalId && axis != 0 && !isOnlyForLinearId(instruction, axis)) ||
          requiredSize(kernel, axis) > 1)
        likely.axes = std::max<unsigned>(likely.axes, axis + 1);
      likely.hasWholeSubGroups |= kind == LaunchQuery::WholeSubGroups;
      gains |= kind != LaunchQuery::LocalId || axis != 0;
    }
  return gains ? std::optional(likely) : std::nullopt;
}

std::optional<uint64_t> answerTo(LaunchQuery query, const Function &kernel, Assumptions assumptions) {
  if (query.kind == LaunchQuery::Offset || query.kind == LaunchQuery::WholeSubGroups)
    return query.kind == LaunchQuery::WholeSubGroups;
  if (query.axis >= assumptions.axes)
    return query.kind != LaunchQuery::LocalId && query.kind != LaunchQuery::GroupId;
  if (query.kind == LaunchQuery::GroupSize && requiredSize(kernel, query.axis) != 0)
    return requiredSize(kernel, query.axis);
  return std::nullopt;
}

/// `answer` gives a value for some queries. What that makes constant is folded, and what only served them is deleted.
void answerQueries(Function &function, function_ref<std::optional<uint64_t>(LaunchQuery)> answer) {
  for (const WeakVH &handle : to_vector_of<WeakVH>(make_pointer_range(instructions(function))))
    if (auto *instruction = cast_or_null<Instruction>(handle))
      if (const std::optional<LaunchQuery> query = launchQueryOf(*instruction))
        if (const std::optional<uint64_t> value = answer(*query)) {
          SmallVector<WeakTrackingVH> sources(instruction->operand_values());
          replaceAndRecursivelySimplify(instruction, ConstantInt::get(instruction->getType(), *value));
          RecursivelyDeleteTriviallyDeadInstructionsPermissive(sources);
        }
}

/// The same value in 32 bits, if `value` is the global size or id along `axis`, or the first id of the work-group.
Value *narrowed(IRBuilder<> &builder, Value *value, unsigned axis, bool mayAddLocalId = true) {
  Value *first = nullptr, *second = nullptr;
  if (match(value, m_Mul(m_ZExt(m_Value(first)), m_ZExt(m_Value(second)))) && first->getType() == second->getType() &&
      (askBoth(first, second, LaunchQuery::GroupId, LaunchQuery::GroupSize, axis) ||
       (mayAddLocalId && askBoth(first, second, LaunchQuery::Groups, LaunchQuery::GroupSize, axis))))
    return builder.CreateMul(first, second, "", true, true);
  if (const auto *sum = dyn_cast<BinaryOperator>(value); mayAddLocalId && sum && sum->getOpcode() == Instruction::Add)
    for (const unsigned side : {0, 1})
      if (match(sum->getOperand(side), m_ZExt(m_Value(first))) && asks(first, LaunchQuery::LocalId, axis))
        if (Value *start = narrowed(builder, sum->getOperand(1 - side), axis, false))
          return builder.CreateAdd(start, first, "", true, true);
  return nullptr;
}

void narrowIds(Function &entry) {
  // All are found before any is replaced, since a sum is known by its operands.
  SmallVector<std::pair<Instruction *, Value *>> replacements;
  for (Instruction *wide : to_vector(make_pointer_range(instructions(entry))))
    for (unsigned axis = 0; axis < 3 && isa<BinaryOperator>(wide) && wide->getType()->isIntegerTy(64); ++axis)
      if (IRBuilder<> builder(wide); Value *narrow = narrowed(builder, wide, axis))
        replacements.emplace_back(wide, builder.CreateZExt(narrow, wide->getType(), "", true));
  for (const auto &[wide, narrow] : replacements) {
    wide->replaceAllUsesWith(narrow);
    wide->eraseFromParent();
  }
}

/// So that a loop's count and step are seen as the answers have made them.
void foldBranches(Function &entry) {
  while (removeUnreachableBlocks(entry))
    for (BasicBlock &block : entry)
      SimplifyInstructionsInBlock(&block);
}

/// NVIDIA's back end finds some of a kernel's attributes in a list of the module's.
void copyAnnotations(const Function &kernel, Function &entry) {
  NamedMDNode *list = entry.getParent()->getNamedMetadata("nvvm.annotations");
  for (const MDNode *row : list ? to_vector(list->operands()) : SmallVector<MDNode *>())
    if (row->getNumOperands() != 0 && mdconst::dyn_extract_or_null<Function>(row->getOperand(0)) == &kernel) {
      SmallVector<Metadata *> copy(row->operands());
      copy[0] = ValueAsMetadata::get(&entry);
      list->addOperand(MDNode::get(entry.getContext(), copy));
    }
}

/// Returns all that it has assumed.
Assumptions addEntry(Function &kernel, Assumptions assumptions) {
  ValueToValueMapTy values;
  Function &entry = *CloneFunction(&kernel, values);
  // A constant size would hide the ids from narrowIds, and the offset hides them too.
  answerQueries(entry, [](LaunchQuery query) {
    return query.kind == LaunchQuery::Offset ? std::optional<uint64_t>(0) : std::nullopt;
  });
  narrowIds(entry);
  dropAccessorOffsets(entry, assumptions);
  dropRoundingLoop(entry, assumptions);
  answerQueries(entry, [&](LaunchQuery query) { return answerTo(query, kernel, assumptions); });
  foldBranches(entry);
  narrowOffsets(entry, assumptions);
  unrollLoops(entry);
  alignAccesses(entry, assumptions);

  Function &placed = withLocalAccessorsPlaced(entry);
  placed.setName(kernel.getName() + Assumptions::EntrySuffix);
  placed.setComdat(nullptr);
  copyAnnotations(kernel, placed);
  return assumptions;
}

bool isOptimizedKernel(const Function &function) {
  return !function.isDeclaration() && !function.hasOptNone() &&
         is_contained({CallingConv::PTX_Kernel, CallingConv::AMDGPU_KERNEL}, function.getCallingConv());
}

} // namespace

PreservedAnalyses SpecializeLaunches::run(Module &module, ModuleAnalysisManager &) {
  const SmallVector<Function *> functions(make_pointer_range(module));
  for (Function *function : functions)
    if (const auto assumptions = isOptimizedKernel(*function) ? likelyAssumptions(*function) : std::nullopt)
      assumed[function->getName().str()] = addEntry(*function, *assumptions);
  for (Function *function : functions) {
    answerQueries(*function, [](LaunchQuery query) {
      return query.kind == LaunchQuery::WholeSubGroups ? std::optional<uint64_t>(false) : std::nullopt;
    });
    unrollLoops(*function);
  }
  if (Function *question = module.getFunction(WholeSubGroupsQuestion); question && question->use_empty())
    question->eraseFromParent();
  return PreservedAnalyses::none();
}

} // namespace libspirv::link
