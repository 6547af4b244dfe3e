// What a real GPU gives for a few texture and lane instructions, and whether the simulator gives the same.
// A recording has a line per probe: its name, then its results in hexadecimal.

#include "test/device/TestImage.h"

#include <cmath>
#include <fstream>
#include <iterator>
#include <map>

namespace libspirv::test {
namespace {

using Recording = std::map<std::string, Bits>;

/// The inputs must not change between machines, so none comes from the seeded generator or a library's shuffle.
uint64_t scramble(uint64_t index) { return (index + 1) * 0x9E3779B97F4A7C15 >> 40; }

void probeTextures(Test &test, Recording &recording) {
  const auto isFloatPlane = [](const Export &entry) {
    return entry.result == Type{F32} && entry.parameters[1].width == 2 && entry.parameters.size() < 5;
  };
  const Builtin sample = test.builtin("__spirv_ImageSampleExplicitLod", {isFloatPlane});
  const ImageFormat format{Geometry::Plane, {8, 4}, F32, 1, 2};
  const auto level = [](size_t count) {
    return pack(generate(count, [&](size_t i) { return F32.fromDouble(double(scramble(i + count) % 256) / 256); }),
                F32);
  };
  const std::unique_ptr<FilledImage> image = test.device.createImage(format, {level(32), level(8)});
  const auto spread = [](size_t count, double from, double to) {
    return generate(count,
                    [&](size_t i) { return F32.fromDouble(std::lerp(from, to, double(scramble(i) % 1009) / 1009)); });
  };
  for (const int mode : {0, 1, 2, 3})
    for (const bool linear : {false, true}) {
      const uint64_t handle = image->sampledHandle({Sampler::Addressing(mode), true, linear, linear});
      recording[text("texture-mode", mode, linear ? "-linear" : "-nearest")] =
          sample.call({{{32}}, {handle, spread(64, -1.5, 2.5), 2, spread(32, -0.5, 1.5)}}).values;
    }
}

void probeLanes(Test &test, Recording &recording) {
  const Kernel shuffle = test.kernel("shuffle_modes");
  for (const uint64_t width : {32, 8})
    for (const uint64_t b : {1, 5, 33})
      recording[text("shuffle-width", width, "-b", b)] =
          shuffle.run({{32}}, Bits(32, ((32 - width) << 8 | 31) << 32 | b));
  recording["vote-and-match"] =
      test.kernel("vote_and_match").run({{45}}, generate(45, [](size_t i) { return scramble(i) % 5; }));
}

void write(const Recording &recording, const std::string &path) {
  std::ofstream file(path);
  for (const auto &[name, values] : recording) {
    file << name << std::hex;
    for (const uint64_t value : values)
      file << ' ' << value;
    file << '\n';
  }
  if (!file.flush())
    throw Error("cannot write ", path);
}

Recording read(const std::filesystem::path &path) {
  Recording recording;
  std::ifstream file(path);
  for (std::string line, name; std::getline(file, line);)
    if (std::istringstream words(line); words >> name >> std::hex)
      recording[name] = {std::istream_iterator<uint64_t>(words), {}};
  return recording;
}

void compare(Test &test, const Recording &results, const std::filesystem::path &path) {
  Recording recording = read(path);
  for (auto [name, values] : results) {
    const Bits &recorded = recording[name];
    // A filter's weights have eight bits, and how the hardware rounds to them is not documented.
    for (size_t index = 0; name.ends_with("-linear") && index < std::min(values.size(), recorded.size()); ++index)
      if (std::abs(F32.toDouble(values[index]) - F32.toDouble(recorded[index])) <= 3.0 / 256)
        values[index] = recorded[index];
    test.expectEqual(text(path.filename().string(), ": ", name), values, recorded);
  }
}

const Registration Hardware("hardware.recording", Nvidia, [](Test &test) {
  std::vector<std::filesystem::path> recordings;
  if (!option("replay").empty())
    for (const std::filesystem::path &file : std::filesystem::directory_iterator(option("replay")))
      if (file.extension() == ".txt")
        recordings.push_back(file);
  if (recordings.empty() && option("record").empty())
    throw Unsupported("no GPU's results have been recorded; see docs/testing.md");

  Recording results;
  probeTextures(test, results);
  probeLanes(test, results);
  if (!option("record").empty())
    write(results, recordings.emplace_back(option("record")));
  for (const std::filesystem::path &path : recordings)
    compare(test, results, path);
});

} // namespace
} // namespace libspirv::test
