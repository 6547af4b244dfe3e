#include "utils/check/DeviceCode.h"

#include "utils/ir/StructureFlags.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/TargetParser/Triple.h"

#include <set>

using namespace llvm;

namespace libspirv::check {
namespace {

// Reading upgrades every function whose name has the first prefix, so for a while they have the second.
constexpr StringLiteral Intrinsic = "llvm.", Disguise = "LLvm.";

void disguise(std::string &bytes, size_t at) { std::ranges::copy(Disguise, bytes.begin() + at); }

Expected<std::unique_ptr<Module>> readBitcode(MemoryBufferRef file, LLVMContext &context) {
  Expected<std::vector<BitcodeModule>> modules = getBitcodeModuleList(file);
  if (!modules)
    return modules.takeError();
  std::string bytes = file.getBuffer().str();
  const StringRef names = modules->empty() ? "" : modules->front().getStrtab();
  for (size_t at = names.find(Intrinsic); at != StringRef::npos; at = names.find(Intrinsic, at + 1))
    disguise(bytes, names.data() - file.getBufferStart() + at);
  ir::dropFlagsOfStructures(std::as_writable_bytes(std::span(bytes)));
  return parseBitcodeFile({bytes, file.getBufferIdentifier()}, context);
}

/// Text may leave undeclared an intrinsic that LLVM knows, so those keep their names.
Expected<std::unique_ptr<Module>> readText(MemoryBufferRef file, LLVMContext &context) {
  std::string text = file.getBuffer().str();
  Module probe("", context);
  FunctionType *anyType = FunctionType::get(Type::getVoidTy(context), false);
  for (size_t at = text.find("@llvm."); at != std::string::npos; at = text.find("@llvm.", at + 1)) {
    const StringRef name =
        StringRef(text).substr(at + 1).take_while([](char c) { return isAlnum(c) || c == '.' || c == '_'; });
    if (!cast<Function>(probe.getOrInsertFunction(name, anyType).getCallee())->getIntrinsicID())
      disguise(text, at + 1);
  }
  SMDiagnostic diagnostic;
  if (std::unique_ptr<Module> module = parseAssembly({text, file.getBufferIdentifier()}, diagnostic, context))
    return module;
  return createStringError("neither bitcode, an archive nor PTX; as LLVM IR, line " + Twine(diagnostic.getLineNo()) +
                           ": " + diagnostic.getMessage());
}

/// The function or variable that `user` is part of.
StringRef ownerOf(const User &user) {
  if (const auto *instruction = dyn_cast<Instruction>(&user))
    return instruction->getFunction()->getName();
  return isa<GlobalValue>(user) || user.use_empty() ? user.getName() : ownerOf(*user.user_back());
}

} // namespace

std::optional<unsigned> producerOf(MemoryBufferRef bitcode) {
  const std::string producer = expectedToOptional(getBitcodeProducerString(bitcode)).value_or("");
  StringRef version = producer;
  unsigned major = 0;
  return version.consume_front("LLVM") && !version.consumeInteger(10, major) ? std::optional(major) : std::nullopt;
}

Expected<DeviceCode> readIr(MemoryBufferRef file, LLVMContext &context) {
  const bool isBitcode = identify_magic(file.getBuffer()) == file_magic::bitcode;
  Expected<std::unique_ptr<Module>> module = isBitcode ? readBitcode(file, context) : readText(file, context);
  if (!module && isBitcode)
    return createStringError("the bitcode is cut short, damaged, or of a later LLVM (" + toString(module.takeError()) +
                             ")");
  if (!module)
    return module.takeError();
  DeviceCode code{
      Triple((*module)->getTargetTriple()).str(), isBitcode ? producerOf(file) : std::nullopt, {}, std::move(*module)};

  std::set<std::pair<const Function *, FunctionType *>> seen;
  for (const Function &callee : *code.module) {
    StringRef name = callee.getName();
    const StringRef prefix = name.consume_front(Disguise) ? Intrinsic : "";
    // The list of uses has the last one first.
    const auto uses = to_vector(make_pointer_range(callee.uses()));
    for (const Use *use : reverse(uses)) {
      const auto *call = dyn_cast<CallBase>(use->getUser());
      call = call && call->isCallee(use) ? call : nullptr;
      if (seen.emplace(&callee, call ? call->getFunctionType() : nullptr).second)
        code.calls.push_back({(prefix + name).str(), ownerOf(*use->getUser()).str(),
                              call ? call->getFunctionType() : callee.getFunctionType(), call,
                              callee.isDeclaration() ? nullptr : &callee});
    }
  }
  return code;
}

} // namespace libspirv::check
