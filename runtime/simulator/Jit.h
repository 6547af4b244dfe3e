#pragma once

#include <string>

namespace llvm {
class Module;
class TargetMachine;
namespace orc {
class JITDylib;
class LLJIT;
} // namespace orc
} // namespace llvm

namespace libspirv::simulator {

/// Host code and data, which go when this does. A module can use what those before it define.
class Jit {
public:
  explicit Jit(bool isDebugged);
  Jit(const Jit &) = delete;
  ~Jit();

  static const llvm::TargetMachine &host();

  void add(llvm::Module &module, bool optimizes);
  void *find(const std::string &symbol);

private:
  llvm::orc::LLJIT &linker;
  llvm::orc::JITDylib &library;
};

} // namespace libspirv::simulator
