#include "driver/link/Files.h"

#include "utils/common/Error.h"
#include "utils/ir/StructureFlags.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/Verifier.h"

using namespace llvm;

namespace libspirv::link {

std::unique_ptr<MemoryBuffer> readFile(const std::string &path) {
  ErrorOr<std::unique_ptr<MemoryBuffer>> file = MemoryBuffer::getFile(path, false, false);
  if (!file)
    throw common::Error("cannot read ", path, ": ", file.getError().message());
  return std::move(*file);
}

void writeFile(const std::string &path, function_ref<void(raw_ostream &)> write) {
  const auto contents = [&](raw_ostream &stream) {
    write(stream);
    return Error::success();
  };
  if (Error error = writeToOutput(path, contents))
    throw common::Error("cannot write ", toString(std::move(error)));
}

std::unique_ptr<Module> readModule(const std::string &path, LLVMContext &context) {
  std::string bitcode = readFile(path)->getBuffer().str();
  ir::dropFlagsOfStructures(std::as_writable_bytes(std::span(bitcode)));
  Expected<std::unique_ptr<Module>> module = parseBitcodeFile({bitcode, path}, context);
  if (!module)
    throw common::Error("cannot read the IR in ", path, ": ", toString(module.takeError()));
  return std::move(*module);
}

void writeModule(const std::string &path, const Module &module) {
  if (verifyModule(module, &errs()))
    throw common::Error("the IR for ", path, " is not valid");
  writeFile(path, [&](raw_ostream &stream) { WriteBitcodeToFile(module, stream); });
}

std::vector<ImageFiles> imagesOf(const std::string &table) {
  // After its title, each row is CODE|PROPERTIES|SYMBOLS.
  const std::unique_ptr<MemoryBuffer> rows = readFile(table);
  std::vector<ImageFiles> images;
  for (const StringRef row : drop_begin(split(rows->getBuffer().trim(), '\n'))) {
    const auto [code, rest] = row.split('|');
    images.push_back({code.str(), rest.split('|').first.str()});
  }
  return images;
}

} // namespace libspirv::link
