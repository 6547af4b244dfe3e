#include "harness/library/Target.h"

#include "harness/library/Ptx.h"

#include "llvm/Bitcode/BitcodeWriter.h"

namespace libspirv::device {
namespace {

Extent extentOf(const ImageFormat &format) {
  return {format.size.x * format.texelBytes(), format.size.y, format.size.z};
}

Place packed(const Bytes &texels, Extent extent) { return {texels.data(), extent.bytes, extent.bytes * extent.rows}; }

} // namespace

Buffer::Buffer(Device &device, const Bytes &contents)
    : device(device), size(contents.size()), memory(device.allocate(size, MemoryKind::Device)) {
  device.copy(memory.get(), contents.data(), {size});
}

Bytes Buffer::read() const { return readAs<std::byte>(); }

FilledImage::FilledImage(Device &device, const ImageFormat &format, const std::vector<Bytes> &levels, Storage storage)
    : device(device) {
  if (storage == Storage::Buffer) {
    buffer = std::make_unique<Buffer>(device, levels.at(0));
    image = device.createImageOver(format, reinterpret_cast<void *>(buffer->address()), 0);
    return;
  }
  image = device.createImage(format);
  for (unsigned level = 0; level < format.levels; ++level) {
    const Extent extent = extentOf(format.ofLevel(level));
    if (levels.at(level).size() != extent.bytes * extent.rows * extent.slices)
      throw Error("the data for level ", level, " does not fit the image");
    device.copy(*image->level(level), packed(levels[level], extent), extent);
  }
}

Bytes FilledImage::read() const {
  if (buffer)
    return buffer->read();
  const Extent extent = extentOf(image->format);
  Bytes texels(extent.bytes * extent.rows * extent.slices);
  device.copy(packed(texels, extent), *image, extent);
  return texels;
}

std::string Executable::run(const std::string &name, const Launch &launch, const std::vector<Bytes> &arguments) {
  Kernel *kernel = program->kernel(name);
  if (!kernel)
    throw Error("the program has no kernel '", name, "'");
  if (const std::span offset = program->variable(GlobalOffsetVariable); !offset.empty())
    target.device->copy(offset.data(), &launch.offset, {sizeof launch.offset});
  target.output.clear();
  try {
    kernel->run(launch, arguments);
  } catch (const Fault &fault) {
    if (std::strstr(fault.what(), ": trap"))
      throw Trap(fault, target.output);
    throw;
  }
  return target.output;
}

Target::Target(const std::function<std::unique_ptr<Device>(const simulator::Options &)> &open)
    : device(open(simulation)) {
  resetSimulation();
}

void Target::resetSimulation() {
  simulation = {};
  simulation.iterationLimit = 400'000'000;
  simulation.print = [this](std::FILE *, std::string_view text) { output += text; };
}

std::unique_ptr<Executable> Target::load(llvm::Module &module) {
  std::string code;
  if (llvm::raw_string_ostream stream(code); gpu().isNvidia() && !isSimulated())
    stream << compileToPtx(module, gpu());
  else
    llvm::WriteBitcodeToFile(module, stream);
  const std::span bytes = std::as_bytes(std::span(code));
  return std::make_unique<Executable>(*this, device->load({bytes.begin(), bytes.end()}, Loading::Eager));
}

} // namespace libspirv::device
