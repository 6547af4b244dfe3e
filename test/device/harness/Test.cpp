#include "test/device/harness/Test.h"

#include "llvm/ADT/StringRef.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/Regex.h"

#include <cmath>
#include <iomanip>
#include <iostream>
#include <numeric>

namespace libspirv::test {
namespace {

size_t byteOffset(size_t index, Scalar scalar, unsigned width) {
  return (width == 3 ? index + index / 3 : index) * scalar.bytes();
}

/// A pointer travels as an offset.
Type storedType(const Type &type) { return type.pointsInto ? Type{U64} : type; }

std::string show(Scalar scalar, uint64_t bits) {
  bits &= scalar.mask();
  if (scalar.kind == Scalar::Float)
    return text(std::setprecision(scalar.bits == 64 ? 17 : 9), scalar.toDouble(bits), " (0x", std::hex, bits, ')');
  return scalar.kind == Scalar::Signed ? text(scalar.toInteger(bits))
         : bits < 1024                 ? text(bits)
                                       : text("0x", std::hex, bits);
}

std::string showArguments(const Outcome &outcome, size_t item) {
  std::string list;
  for (size_t index = 0; index < outcome.call.arguments.size(); ++index) {
    const Type type = storedType(outcome.callee->parameters[index]);
    for (unsigned element = 0; element < type.width; ++element)
      list += (element != 0 ? " "
               : index != 0 ? ", "
                            : "") +
              show(type.scalar, outcome.call.arguments[index][item * type.width + element]);
  }
  return list;
}

Type resultOf(const Outcome &outcome) {
  if (!outcome.callee->result)
    throw Error(outcome.callee->name, " has no result to check");
  return *outcome.callee->result;
}

} // namespace

Bytes pack(const Bits &values, Scalar scalar, unsigned width) {
  Bytes bytes(byteOffset(values.size(), scalar, width));
  for (size_t index = 0; index < values.size(); ++index)
    std::memcpy(&bytes[byteOffset(index, scalar, width)], &values[index], scalar.bytes());
  return bytes;
}

Bits unpack(const Bytes &bytes, Scalar scalar, unsigned width) {
  return generate(bytes.size() / byteOffset(width, scalar, width) * width, [&](size_t index) {
    uint64_t value = 0;
    std::memcpy(&value, &bytes[byteOffset(index, scalar, width)], scalar.bytes());
    return value;
  });
}

Launch launchFor(size_t items) {
  unsigned size = std::min<size_t>(items, 256);
  while (items % size != 0)
    --size;
  return {.groupSize = {size}, .groups = {unsigned(items / size)}};
}

Outcome Builtin::call(Call call) const {
  if (call.arguments.size() != parameters.size())
    throw Error(llvm::demangle(symbol), " was given ", call.arguments.size(), " arguments");
  const size_t items = call.launch.workItems();
  const auto upload = [&](const Values &values, const Type &type) {
    const Bits bits = generate(items * type.width, [&](size_t index) { return values[index]; });
    return test->device.createBuffer(pack(bits, type.scalar, type.width));
  };

  const Type resultType = result.value_or(Type{U8});
  std::vector<std::unique_ptr<Buffer>> buffers;
  buffers.push_back(upload(0xA5A5A5A5A5A5A5A5, resultType));
  buffers.push_back(upload(test->omitted.contains(symbol) ? 0 : call.active, {U8}));
  buffers.push_back(test->device.createBuffer(call.memory));
  for (size_t index = 0; index < parameters.size(); ++index)
    buffers.push_back(upload(call.arguments[index], storedType(parameters[index])));
  std::vector<Bytes> arguments;
  arguments.reserve(buffers.size() + 1);
  for (const std::unique_ptr<Buffer> &buffer : buffers)
    arguments.push_back(bytesOf(buffer->address()));
  arguments.insert(arguments.begin() + 3, bytesOf(uint32_t(call.memory.size() - call.globalTail)));

  test->called.insert(test->lastCalled = symbol);
  std::string output = program->run(kernel, call.launch, arguments);
  return {this, std::move(call), unpack(buffers[0]->read(), resultType.scalar, resultType.width), buffers[2]->read(),
          std::move(output)};
}

std::unique_ptr<Buffer> Kernel::runOnBuffer(const Launch &launch, const Bytes &data,
                                            std::vector<Bytes> arguments) const {
  std::unique_ptr<Buffer> buffer = test->device.createBuffer(data);
  arguments.insert(arguments.begin(), bytesOf(buffer->address()));
  program->run(name, launch, arguments);
  return buffer;
}

std::vector<const Export *> Test::matching(const std::string &pattern) const {
  const llvm::Regex name("^(" + pattern + ")$");
  const llvm::Regex except(option("except").empty() ? "^$" : option("except"));
  std::vector<const Export *> entries;
  for (const Export &entry : library.exports())
    if ((entry.dependsOnHost || !isForOtherHost()) && name.match(entry.name) && !except.match(entry.symbol))
      entries.push_back(&entry);
  return entries;
}

std::vector<Builtin> Test::builtins(const std::string &pattern, const Selection &selection) {
  std::vector<Caller> callers;
  for (const Export *entry : matching(pattern))
    if (!selection.where || selection.where(*entry))
      callers.push_back({entry, selection.generic});
  if (callers.empty() && isForOtherHost())
    return {};
  if (callers.empty())
    throw Error("the library exports nothing that matches ", pattern);

  const std::vector<Caller> shared = library.sharingKernels(callers);
  const std::shared_ptr<Executable> program = library.load(
      device, shared, {isRelaxed, selection.idsFitInInt, selection.hasFastMath, selection.assumesWholeSubGroups});
  std::vector<Builtin> found;
  found.reserve(callers.size());
  for (size_t index = 0; index < callers.size(); ++index)
    found.push_back({*callers[index].callee, this, program, shared[index].kernelName()});
  return found;
}

Builtin Test::builtin(const std::string &pattern, const Selection &selection) {
  const std::vector<Builtin> found = builtins(pattern, selection);
  if (found.empty())
    throw Unsupported(pattern, " is the same for every host");
  return found[0];
}

void Test::reliesOn(const std::string &pattern) {
  for (const Export *entry : matching(pattern))
    reliedOn.insert(entry->symbol);
}

Kernel Test::loadKernel(const std::filesystem::path &file, const std::string &name, Spelling spelling) {
  if (isForOtherHost())
    throw Unsupported("its kernel is written for x86-64 Linux");
  return {this, library.load(device, file, name, spelling, omitted.size() == 1 ? *omitted.begin() : ""), name};
}

Kernel Test::kernel(const std::string &name, Spelling spelling) {
  return loadKernel(library.deviceFile("test_kernels"), name, spelling);
}

Kernel Test::syclKernel(const std::string &source, const std::string &name) {
  std::filesystem::path file = library.deviceFile(text(source, '-', gpu.processor));
  if (!exists(file))
    file = library.deviceFile(text(source, '-', gpu.isNvidia() ? "sm_70" : "gfx1100"));
  if (!exists(file))
    throw Unsupported("it needs DPC++, to build ", file.filename());
  return loadKernel(file, text("_ZTS", name.size(), name));
}

void Test::inBothOrders(const std::function<void()> &body) {
  body();
  if (device.isSimulated()) {
    simulation.reversed = true;
    body();
    simulation.reversed = false;
  }
}

void Test::inBothModels(const std::function<void()> &body) {
  body();
  isRelaxed = true;
  body();
  isRelaxed = false;
}

void Test::requireSimulator(const std::string &reason) const {
  if (!device.isSimulated())
    throw Unsupported("it needs the simulator: ", reason);
}

void Test::fail(const std::string &message) {
  if (!omitted.empty())
    missed.insert(lastCalled);
  if (++failures <= 20 && omitted.empty())
    std::cout << "FAILED: " << (isRelaxed ? "in icpx's default model, " : "") << message << '\n';
}

void Test::expectEach(const Outcome &outcome, const std::function<std::string(size_t, uint64_t)> &problemWith) {
  const Type type = resultOf(outcome);
  size_t count = 0;
  for (size_t index = 0; index < outcome.values.size(); ++index) {
    const size_t item = index / type.width;
    if (!outcome.call.active[item])
      continue;
    ++count;
    if (const std::string expected = problemWith(index, outcome.values[index]); !expected.empty()) {
      const Dim3 size = outcome.call.launch.groupSize;
      fail(text(llvm::demangle(outcome.callee->symbol), " of (", showArguments(outcome, item), ") gives ",
                show(type.scalar, outcome.values[index]), ", not ", expected, " [element ", index % type.width,
                ", item ", item, ", groups of ", size.x, 'x', size.y, 'x', size.z, ']'));
      break;
    }
  }
  comparisons += count;
  if (count != 0)
    compared.insert(outcome.callee->symbol);
}

void Test::expect(const Outcome &outcome, const Values &expected) {
  const Scalar type = resultOf(outcome).scalar;
  expectEach(outcome, [&](size_t index, uint64_t value) {
    const bool bothNan = std::isnan(type.toDouble(value)) && std::isnan(type.toDouble(expected[index]));
    return value == (expected[index] & type.mask()) || bothNan ? "" : show(type, expected[index]);
  });
}

void Test::expectBits(const Outcome &outcome, const Values &expected) {
  const Scalar type = resultOf(outcome).scalar;
  expectEach(outcome, [&](size_t index, uint64_t value) {
    return value == (expected[index] & type.mask()) ? "" : show(type, expected[index]);
  });
}

void Test::expectNear(const Outcome &outcome, const std::vector<double> &expected, double tolerance) {
  const Scalar type = resultOf(outcome).scalar;
  expectEach(outcome, [&](size_t index, uint64_t value) {
    return std::abs(type.toDouble(value) - expected.at(index)) <= tolerance ? "" : text(expected[index]);
  });
}

void Test::expectEqual(const std::string &what, const Bits &actual, const Bits &expected) {
  comparisons += expected.size();
  const auto [wrong, right] = std::ranges::mismatch(actual, expected);
  if (actual.size() != expected.size())
    fail(text(what, " has ", actual.size(), " values, not ", expected.size()));
  else if (wrong != actual.end())
    fail(text(what, '[', wrong - actual.begin(), "] is ", show(U64, *wrong), ", not ", show(U64, *right)));
}

void Test::expectEqual(const std::string &what, const std::string &actual, const std::string &expected) {
  ++comparisons;
  if (actual != expected)
    fail(text(what, " is\n", actual, "\nand not\n", expected));
}

void Test::expectError(const std::string &message, const std::function<void()> &body) {
  std::string actual = "no error";
  try {
    body();
  } catch (const Error &error) {
    actual = error.what();
  }
  expectEqual("the error", actual.find(message) == std::string::npos ? actual : message, message);
}

std::string outputBeforeTrap(const std::function<void()> &launch) {
  try {
    launch();
  } catch (const Trap &trap) {
    return trap.output;
  }
  return "(the kernel did not trap)";
}

std::string refusal(const Gpu &gpu, const std::string &message) {
  if (gpu.isNvidia())
    return text("libspirv:0: ", gpu.processor, ": block: [0,0,0], thread: [0,0,0] Assertion `", message, "` failed.\n");
  return text("libspirv: ", message, '\n');
}

std::string sortedLines(const std::string &output) {
  std::multiset<std::string> lines;
  std::istringstream stream(output);
  for (std::string line; std::getline(stream, line);)
    lines.insert(stream.eof() ? line : line + '\n');
  return std::accumulate(lines.begin(), lines.end(), std::string());
}

Registration::Registration(std::string name, Gpus gpus, std::function<void(Test &)> body, When when)
    : name(std::move(name)), gpus(std::move(gpus)), body(std::move(body)), when(when) {
  all().push_back(*this);
}

std::vector<Registration> &Registration::all() {
  static std::vector<Registration> registrations;
  return registrations;
}

} // namespace libspirv::test
