#include "benchmarks/applications/Trial.h"

#include <cmath>
#include <fstream>

using namespace libspirv::device;

namespace libspirv::applications {

std::unique_ptr<Program> loadFile(Device &device, const std::filesystem::path &file) {
  std::ifstream stream(file, std::ios::binary);
  if (!stream)
    throw Error("cannot read ", file);
  return device.load(bytesOf(std::vector<char>(std::istreambuf_iterator(stream), {})), Loading::Eager);
}

Kernel &kernelOf(Program &program, const std::string &name) {
  for (const std::string &symbol : {text("_ZTS", name.size(), name), name})
    if (Kernel *kernel = program.kernel(symbol))
      return *kernel;
  throw Error("there is no kernel ", name);
}

Trial::Trial(Device &device, const Problem &problem, unsigned groups)
    : device(device), problem(problem), launch{{GroupSize}, {groups}},
      zeros(problem.expected.size() * problem.type.bytes()), results(device.allocate(zeros.size(), MemoryKind::Device)),
      arguments{bytesOf(results.get())} {
  for (const auto &[bytes, isInMemory, format] : problem.inputs)
    if (format) {
      const std::shared_ptr<Image> image = device.createImage(*format);
      const size_t row = format->size.x * format->texelBytes();
      device.copy(*image, {bytes.data(), row, bytes.size()}, {row, format->size.y});
      arguments.push_back(bytesOf(images.emplace_back(image->sampledHandle({.linear = true}))->value()));
    } else if (isInMemory) {
      buffers.push_back(device.allocate(bytes.size(), MemoryKind::Device));
      device.copy(buffers.back().get(), bytes.data(), {bytes.size()});
      arguments.push_back(bytesOf(buffers.back().get()));
    } else {
      arguments.push_back(bytes);
    }
}

std::chrono::nanoseconds Trial::run(Program &program) {
  device.copy(results.get(), zeros.data(), {zeros.size()});
  return kernelOf(program, problem.kernel).run(launch, arguments);
}

std::string Trial::mistake() const {
  std::vector expected = problem.expected;
  std::vector<uint32_t> words(expected.size());
  device.copy(words.data(), results.get(), {zeros.size()});
  if (problem.isInAnyOrder) {
    std::ranges::sort(words);
    std::ranges::sort(expected);
  }
  const auto [lowest, highest] = std::ranges::minmax(expected);
  for (size_t index = 0; index < words.size(); ++index)
    if (const double result = problem.type.toDouble(words[index]);
        !(std::abs(result - expected[index]) <= problem.tolerance * std::max(highest, -lowest)))
      return text(problem.kernel, ": result ", index, " is ", result, ", not ", expected[index]);
  return {};
}

} // namespace libspirv::applications
