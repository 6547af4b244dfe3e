// Two things that DPC++ adds to a kernel matter only for unusual arguments. An accessor has an offset:
//
//   %offset = load i64, ptr %id     ; of the accessor's last parameter                 ->  0
// A range that was rounded up has a loop, for the case that the GPU's grid is smaller than it:
//
//   %id = phi [%global_id, %entry], [%next, %loop];  %next = add %id, %global_size
//   icmp ult %next, (load i64, ptr %first_argument)                                     ->  false
//
// The patterns only say where an assumption pays. Each rewrite is legal because the adapter tests the argument itself: that
// it is zero, or that it is at most the global size. In the second case the first %next is no less, and cannot have wrapped.

#include "driver/link/UsualArguments.h"

#include "driver/link/LaunchQueries.h"

#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace libspirv::link {
namespace {

/// One of DPC++'s lists with a flag for each parameter.
SmallVector<bool> flagsOf(const Function &kernel, StringRef name) {
  SmallVector<bool> flags;
  if (const MDNode *list = kernel.getMetadata(name))
    for (const MDOperand &flag : list->operands())
      flags.push_back(mdconst::extract<ConstantInt>(flag)->isOne());
  return flags;
}

/// An accessor is four parameters: its pointer, two ranges and its offset. DPC++ has removed those that are not used.
SmallVector<Argument *> accessorOffsets(Function &entry) {
  const SmallVector<bool> isAccessor = flagsOf(entry, "kernel_arg_runtime_aligned");
  SmallVector<Argument *> original(make_pointer_range(entry.args())), offsets;
  for (const auto [index, isOmitted] : enumerate(flagsOf(entry, "sycl_kernel_omit_args")))
    if (isOmitted && index <= original.size())
      original.insert(original.begin() + index, nullptr);
  for (const auto [pointer, offset] : zip(original, drop_begin(original, std::min<size_t>(3, original.size()))))
    if (pointer && offset && pointer->getArgNo() < isAccessor.size() && isAccessor[pointer->getArgNo()])
      offsets.push_back(offset);
  return offsets;
}

/// On AMD, an id or a range of one dimension is.
bool isPassedAsNumber(const Argument &parameter) { return parameter.getType()->isIntegerTy(64); }

/// The values that are the size_t with which a parameter begins.
SmallVector<Value *> firstNumbersOf(Argument &parameter) {
  if (isPassedAsNumber(parameter))
    return {&parameter};
  SmallVector<Value *> numbers;
  for (LoadInst *load : loadsOf(parameter).value_or(SmallVector<LoadInst *>()))
    if (load->getType()->isIntegerTy(64) && load->getPointerOperand()->stripPointerCasts() == &parameter)
      numbers.push_back(load);
  return numbers;
}

bool isGlobalSize(Value *value) {
  Value *narrow = nullptr, *first = nullptr, *second = nullptr;
  if (!match(value, m_ZExt(m_Value(narrow))))
    return false;
  if (!match(narrow, m_Mul(m_Value(first), m_Value(second))))
    return asks(narrow, LaunchQuery::GlobalSize, 0);
  return askBoth(first, second, LaunchQuery::Groups, LaunchQuery::GroupSize, 0);
}

/// Whether the comparison ends a loop that steps by the global size, from a start of 32 bits.
bool endsRoundingLoop(ICmpInst &comparison) {
  const auto *next = dyn_cast<BinaryOperator>(comparison.getOperand(0));
  if (comparison.getPredicate() != ICmpInst::ICMP_ULT || !next || next->getOpcode() != Instruction::Add)
    return false;
  return any_of(seq(2), [&](unsigned side) {
    const auto *id = dyn_cast<PHINode>(next->getOperand(side));
    const auto isStartOrRepeat = [&](const Use &value) {
      const auto *branch = dyn_cast<BranchInst>(id->getIncomingBlock(value)->getTerminator());
      return value != next ? isa<ZExtInst>(value) && cast<ZExtInst>(value)->getSrcTy()->getIntegerBitWidth() <= 32
                           : branch && branch->isConditional() && branch->getCondition() == &comparison &&
                                 branch->getSuccessor(1) != id->getParent();
    };
    return id && isGlobalSize(next->getOperand(1 - side)) && all_of(id->incoming_values(), isStartOrRepeat);
  });
}

} // namespace

std::optional<SmallVector<LoadInst *>> loadsOf(Argument &parameter) {
  if (!parameter.hasByValAttr() && !parameter.hasByRefAttr())
    return std::nullopt;
  SmallVector<LoadInst *> loads;
  SmallVector<User *> users(parameter.users());
  while (!users.empty())
    if (User *user = users.pop_back_val(); isa<GetElementPtrInst, AddrSpaceCastInst>(user))
      append_range(users, user->users());
    else if (auto *load = dyn_cast<LoadInst>(user))
      loads.push_back(load);
    else
      return std::nullopt;
  return loads;
}

void dropAccessorOffsets(Function &entry, common::Assumptions &assumptions) {
  for (Argument *offset : accessorOffsets(entry)) {
    const auto loads = loadsOf(*offset);
    if (offset->getArgNo() >= common::Assumptions::MostArguments || offset->use_empty() ||
        (!loads && !isPassedAsNumber(*offset)))
      continue;
    assumptions.zeroArguments |= 1U << offset->getArgNo();
    if (isPassedAsNumber(*offset))
      offset->replaceAllUsesWith(Constant::getNullValue(offset->getType()));
    for (LoadInst *load : loads.value_or(SmallVector<LoadInst *>()))
      replaceAndRecursivelySimplify(load, Constant::getNullValue(load->getType()));
  }
}

void dropRoundingLoop(Function &entry, common::Assumptions &assumptions) {
  for (Value *range : entry.arg_empty() ? SmallVector<Value *>() : firstNumbersOf(*entry.getArg(0))) {
    for (User *user : to_vector(range->users()))
      if (auto *comparison = dyn_cast<ICmpInst>(user); comparison && endsRoundingLoop(*comparison)) {
        comparison->replaceAllUsesWith(ConstantInt::getFalse(entry.getContext()));
        assumptions.coversFirstArgument = true;
      }
    if (assumptions.coversFirstArgument) {
      // The range then fits an int, as the global size does.
      IRBuilder<> builder(isa<LoadInst>(range) ? cast<LoadInst>(range)->getNextNode() : &entry.front().front());
      Value *narrow = builder.CreateTrunc(range, builder.getInt32Ty());
      range->replaceUsesWithIf(builder.CreateZExt(narrow, range->getType()),
                               [&](const Use &use) { return use.getUser() != narrow; });
    }
  }
}

} // namespace libspirv::link
