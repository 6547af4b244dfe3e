// Under kernel_args_restrict, the memory behind a pointer that the kernel only reads can come through NVIDIA's read-only cache:
//
//   load float, (%x + %i)     ; %x is noalias         ->    load float, (%x + %i), !invariant.load     ; ld.global.nc
//
// That is legal because whatever changes that memory while the kernel runs must then go through %x. So every use of %x must be a
// plain load: a store, an atomic or volatile access, or a call that is given it leaves all its loads alone. A read-only accessor
// proves nothing, since another may write the same buffer.

#include "driver/link/ReadOnlyLoads.h"

#include "utils/common/Space.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace libspirv::link {
namespace {

/// None unless loads are all that the pointer is used for.
SmallVector<LoadInst *> loadsThrough(Argument &pointer) {
  SmallVector<LoadInst *> loads;
  SetVector<User *> users(pointer.user_begin(), pointer.user_end());
  for (unsigned next = 0; next < users.size(); ++next)
    if (User *user = users[next]; isa<GetElementPtrInst, AddrSpaceCastInst, PHINode, SelectInst>(user))
      users.insert_range(user->users());
    else if (auto *load = dyn_cast<LoadInst>(user); load && load->isSimple())
      loads.push_back(load);
    else if (!isa<ICmpInst>(user))
      return {};
  return loads;
}

} // namespace

PreservedAnalyses ReadOnlyLoads::run(Function &function, FunctionAnalysisManager &) {
  if (function.getCallingConv() != CallingConv::PTX_Kernel || function.hasOptNone())
    return PreservedAnalyses::all();
  for (Argument &pointer : function.args())
    if (pointer.hasNoAliasAttr() && pointer.getType()->getPointerAddressSpace() == unsigned(common::Space::Global))
      for (LoadInst *load : loadsThrough(pointer)) {
        SmallVector<const Value *> origins;
        getUnderlyingObjects(load->getPointerOperand(), origins);
        if (all_equal(origins) && origins[0] == &pointer)
          load->setMetadata(LLVMContext::MD_invariant_load, MDNode::get(function.getContext(), {}));
      }
  return PreservedAnalyses::none();
}

} // namespace libspirv::link
