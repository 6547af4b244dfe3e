// Runs the kernel of rotate_image.cpp, as DPC++ compiled it, on the GPU or else on the simulator. Writes the picture
// and the result side by side. The DPC++ that ./dev installs has no runtime for NVIDIA GPUs, so this launches it.

#include "runtime/cuda/CudaDevice.h"
#include "runtime/simulator/Simulator.h"
#include "test/device/library/Library.h"

#include <png.h>

#include <array>
#include <cmath>
#include <iostream>

using namespace libspirv;
using namespace libspirv::device;

namespace {

constexpr unsigned PictureSize = 32, ResultSize = 384, Gap = 16;
using Pixel = std::array<float, 4>;

/// Few enough pixels to show what the linear filter does between them.
std::vector<Pixel> drawPicture() {
  constexpr const char *Lettering[] = {" ### ###  ### ### ", "#    #  #  #  #  #", " ##  ###   #  ### ",
                                       "   # #     #  # # ", "###  #    ### #  #"};
  std::vector<Pixel> pixels;
  for (unsigned y = 0; y < PictureSize; ++y)
    for (unsigned x = 0; x < PictureSize; ++x) {
      const float u = float(x) / PictureSize, v = float(y) / PictureSize, shade = (x / 4 + y / 4) % 2 ? 1.F : 0.8F;
      const bool onLabel = x - 5 < 22 && y - 11 < 9,
                 onLetter = x - 7 < 18 && y - 13 < 5 && Lettering[y - 13][x - 7] == '#';
      pixels.push_back(
          onLetter  ? Pixel{1, 1, 1, 1}
          : onLabel ? Pixel{0.08F, 0.1F, 0.2F, 1}
                    : Pixel{shade * (0.15F + 0.85F * u), shade * (0.3F + 0.6F * v), shade * (0.95F - 0.7F * u), 1});
    }
  return pixels;
}

std::unique_ptr<Device> openDevice(const simulator::Options &simulation) {
  try {
    std::unique_ptr<Device> gpu = openCudaDevice();
    if (gpu->gpu().version < 70)
      throw Unsupported("the kernel was compiled for sm_70");
    return gpu;
  } catch (const Unsupported &reason) {
    std::cout << "Using the simulator: " << reason.what() << '\n';
    return simulator::createSimulator(Gpu::parse("sm_70"), simulation);
  }
}

std::vector<Pixel> rotate(Device &device, const std::vector<Pixel> &picture, float degrees, float zoom) {
  std::vector<Pixel> pixels(ResultSize * ResultSize);
  const std::unique_ptr source =
      device.createImage({Geometry::Plane, {PictureSize, PictureSize}, F32, 4}, {bytesOf(picture)});
  const std::unique_ptr result =
      device.createImage({Geometry::Plane, {ResultSize, ResultSize}, F32, 4}, {bytesOf(pixels)});
  const Sampler sampler{.addressing = Sampler::Addressing::Mirror, .normalizedCoordinates = true, .linear = true};
  const float angle = degrees * std::acos(-1.F) / 180;

  const Library library(rootOfExecutable(), device.gpu());
  const std::string kernel = "_ZTS11RotateImage";
  std::vector<std::string> called;
  library.load(device, library.deviceFile("rotate_image-sm_70"), kernel, called)
      ->run(kernel, {.groupSize = {16, 16}, .groups = {ResultSize / 16, ResultSize / 16}},
            {bytesOf(source->sampledHandle(sampler)), bytesOf(result->unsampledHandle()),
             bytesOf(std::vector{std::cos(angle) / zoom, std::sin(angle) / zoom})});
  std::ranges::copy(result->read(), std::as_writable_bytes(std::span(pixels)).begin());
  return pixels;
}

void writeSideBySide(const char *path, const std::vector<Pixel> &picture, const std::vector<Pixel> &result) {
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  png.width = 2 * ResultSize + Gap;
  png.height = ResultSize;
  png.format = PNG_FORMAT_RGBA;
  std::vector<uint8_t> bytes;
  for (unsigned y = 0; y < png.height; ++y)
    for (unsigned x = 0; x < png.width; ++x) {
      constexpr unsigned Scale = ResultSize / PictureSize;
      const Pixel pixel = x < ResultSize         ? picture[y / Scale * PictureSize + x / Scale]
                          : x < ResultSize + Gap ? Pixel{}
                                                 : result[y * ResultSize + x - ResultSize - Gap];
      for (const float channel : pixel)
        bytes.push_back(std::lround(channel * 255));
    }
  if (!png_image_write_to_file(&png, path, 0, bytes.data(), 0, nullptr))
    throw Error("cannot write ", path, ": ", png.message);
}

} // namespace

int main(int argc, char **argv) try {
  if (argc != 2)
    throw Error("expected one argument, the PNG file to write");
  const simulator::Options simulation;
  const std::vector<Pixel> picture = drawPicture();
  const std::unique_ptr<Device> device = openDevice(simulation);
  writeSideBySide(argv[1], picture, rotate(*device, picture, 25, 1.3F));
  std::cout << "Wrote " << argv[1] << " (" << device->description() << ")\n";
} catch (const Error &error) {
  std::cerr << "render: error: " << error.what() << '\n';
  return 1;
}
