// How an instruction is modelled. Each family of instructions is a file with a list of rules.

#pragma once

#include "runtime/simulator/models/Pattern.h"
#include "runtime/simulator/models/Scalars.h"
#include "runtime/simulator/scheduler/Lane.h"

namespace libspirv::simulator {

/// An instruction's operands in the order that it is written, results first, with vectors and addresses flattened.
class Operands {
public:
  Operands(uint64_t *slots, std::span<const unsigned> indices) : slots(slots), indices(indices) {}

  [[nodiscard]] size_t size() const { return indices.size(); }

  template <typename T = uint64_t> [[nodiscard]] T get(size_t operand) const {
    T value;
    std::memcpy(static_cast<void *>(&value), &slot(operand), sizeof(T));
    return value;
  }

  template <typename T> void set(size_t operand, T value) const {
    uint64_t bits = 0;
    std::memcpy(&bits, static_cast<const void *>(&value), sizeof(T));
    slot(operand) = bits;
  }

private:
  [[nodiscard]] uint64_t &slot(size_t operand) const {
    if (operand >= size())
      throw Error("the instruction has too few operands");
    return slots[indices[operand]];
  }

  uint64_t *slots;
  std::span<const unsigned> indices;
};

using Model = std::function<void(Lane &, Operands)>;

/// The model of reading a member of Registers. Every kernel reads many, so an intrinsic with this model becomes a load.
struct RegisterRead {
  template <typename T> explicit RegisterRead(T Registers::*member) : offset(offsetOf(member)), bytes(sizeof(T)) {}
  /// `axis` is "x", "y" or "z".
  RegisterRead(Dim3 Registers::*ids, const std::string &axis)
      : offset(offsetOf(ids) + (axis[0] - 'x') * sizeof(unsigned)), bytes(sizeof(unsigned)) {}

  [[nodiscard]] const void *address(const Registers &registers) const {
    return reinterpret_cast<const std::byte *>(&registers) + offset;
  }

  void operator()(Lane &lane, Operands operands) const {
    uint64_t value = 0;
    std::memcpy(&value, address(lane.registers()), bytes);
    operands.set(0, value);
  }

private:
  template <typename T> static size_t offsetOf(T Registers::*member) {
    const Registers registers;
    return reinterpret_cast<size_t>(&(registers.*member)) - reinterpret_cast<size_t>(&registers);
  }

  size_t offset, bytes;
};

struct Rule {
  /// The text of a Pattern.
  std::string pattern;
  std::function<Model(const Match &)> decode;

  Rule(std::string pattern, std::function<Model(const Match &)> decode)
      : pattern(std::move(pattern)), decode(std::move(decode)) {}
  Rule(std::string pattern, const Model &model) : Rule(std::move(pattern), [model](const Match &) { return model; }) {}
};

using Rules = std::vector<Rule>;

struct Statement {
  Model model;
  std::vector<unsigned> operands;
  /// PTX's, or the name of the function.
  std::string opcode = {};
  /// The slot of the predicate without which it does not run, and for a branch the statement that comes next.
  std::optional<unsigned> guard = {}, target = {};
};

/// One call of an intrinsic, or one asm block. It works on an array of slots: results, arguments, then its own.
struct Site {
  std::vector<Statement> statements;
  /// The initial values of its own slots.
  std::vector<uint64_t> constants;
  unsigned position = 0;
  bool isResultUsed = true;
};

/// What a vendor's driver does for a kernel, beside launching it.
class Driver {
public:
  virtual ~Driver() = default;

  /// Sets up the structures that a kernel finds through its registers.
  virtual void prepare(const device::Launch &launch, Registers &registers) = 0;
  /// Where those lie.
  [[nodiscard]] virtual std::span<const std::byte> memory() const = 0;
};

/// Each has those of both vendors.
Rules packedRules();
Rules serviceRules();

/// How the names of the library's functions begin that serviceRules has models of.
inline const std::string HeapFunctions = "libspirv_heap_";

namespace ptx {
std::unique_ptr<Driver> createDriver();
Rules atomicRules();
Rules barrierRules();
Rules floatRules();
Rules integerRules();
Rules laneRules();
Rules logicRules();
Rules matrixRules();
/// By the names of the intrinsics of wmma.
Rules fragmentRules();
Rules printfRules();
Rules registerRules();
Rules surfaceRules();
Rules textureRules();
/// `intrinsic` is the name after "llvm.nvvm.", and `modelOf` knows PTX's opcodes.
Site decodeIntrinsic(const std::string &intrinsic, unsigned operands,
                     const std::function<Model(llvm::StringRef)> &modelOf);
} // namespace ptx

namespace amdgcn {
std::unique_ptr<Driver> createDriver();
Rules arithmeticRules();
Rules dispatchRules();
Rules imageRules();
Rules laneRules();
Rules matrixRules();
Rules synchronizationRules();
} // namespace amdgcn

} // namespace libspirv::simulator
