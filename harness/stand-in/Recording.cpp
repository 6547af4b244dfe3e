// With STAND_IN_RECORD, each launch leaves a JSON file in that folder, from which its machine code can be run elsewhere.

#include "harness/stand-in/State.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/raw_ostream.h"

#include <filesystem>

using namespace stand_in;
namespace json = llvm::json;

namespace {

std::string hexOf(std::span<const std::byte> bytes) {
  return llvm::toHex(llvm::StringRef(reinterpret_cast<const char *>(bytes.data()), bytes.size()));
}

json::Array axesOf(device::Dim3 size) { return json::Array{size.x, size.y, size.z}; }

} // namespace

void stand_in::runRecorded(const RecordedLaunch &it, const std::function<void()> &run) {
  const char *folder = std::getenv("STAND_IN_RECORD");
  if (!folder)
    return run();
  const auto memory = [&] {
    json::Object contents;
    for (const void *address : it.addresses)
      contents[std::to_string(reinterpret_cast<uintptr_t>(allocationAround(address).data()))] =
          hexOf(allocationAround(address));
    return contents;
  };
  json::Object record{{"kernel", it.kernel},
                      {"code", hexOf(std::as_bytes(std::span(it.machineCode)))},
                      {"groups", axesOf(it.launch.groups)},
                      {"size", axesOf(it.launch.groupSize)},
                      {"arguments", json::Array(llvm::map_range(it.arguments, hexOf))},
                      {"before", memory()}};
  run();
  record["after"] = memory();

  static int launches = 0;
  std::filesystem::create_directories(folder);
  std::error_code error;
  llvm::raw_fd_ostream(device::text(folder, '/', launches++, ".json"), error) << json::Value(std::move(record));
  require(!error, "STAND_IN_RECORD must name a folder that can be written");
}
