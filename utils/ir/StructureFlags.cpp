#include "utils/ir/StructureFlags.h"

#include "utils/ir/Ir.h"

#include "llvm/Bitcode/LLVMBitCodes.h"
#include "llvm/Bitstream/BitstreamReader.h"

#include <set>

using namespace llvm;

namespace libspirv::ir {
namespace {

using Record = SmallVector<uint64_t, 16>;

/// Without an abbreviation a record is numbers in chunks of six bits, of which the highest says that another follows.
class RecordWriter {
public:
  RecordWriter(std::span<std::byte> bytes, uint64_t firstBit) : bytes(bytes), bit(firstBit) {}

  /// It fills the space up to `endBit`, by giving the number of operands leading zeros.
  void write(unsigned code, const Record &operands, uint64_t endBit) {
    put(code, chunksOf(code));
    uint64_t spare = (endBit - bit) / ChunkBits;
    for (const uint64_t operand : operands)
      spare -= chunksOf(operand);
    put(operands.size(), spare);
    for (const uint64_t operand : operands)
      put(operand, chunksOf(operand));
  }

private:
  static constexpr unsigned ChunkBits = 6, ValueBits = 5;

  static uint64_t chunksOf(uint64_t value) { return divideCeil(bit_width(value | 1), ValueBits); }

  void put(uint64_t value, uint64_t chunks) {
    for (; chunks-- != 0; value >>= ValueBits)
      for (unsigned place = 0; place < ChunkBits; ++place, ++bit) {
        const bool isSet = place == ValueBits ? chunks != 0 : (value >> place & 1) != 0;
        const auto mask = std::byte(1 << bit % 8);
        bytes[bit / 8] = isSet ? bytes[bit / 8] | mask : bytes[bit / 8] & ~mask;
      }
  }

  std::span<std::byte> bytes;
  uint64_t bit;
};

class Scan {
public:
  explicit Scan(std::span<std::byte> bytes) : bytes(bytes), cursor(textOf(bytes)) {}

  void run() {
    constexpr unsigned MagicBits = 32;
    if (!errorToBool(cursor.JumpToBit(MagicBits)))
      readEntries(~0U);
  }

private:
  /// Of the block that the cursor is in. False if they are damaged.
  bool readEntries(unsigned block) {
    while (const std::optional entry = expectedToOptional(cursor.advance())) {
      if (entry->Kind == BitstreamEntry::EndBlock || entry->Kind == BitstreamEntry::Error)
        return entry->Kind == BitstreamEntry::EndBlock;
      if (!(entry->Kind == BitstreamEntry::SubBlock ? readBlock(entry->ID) : readRecord(block, entry->ID)))
        break;
    }
    return false;
  }

  bool readBlock(unsigned block) {
    if (block == bitc::BLOCKINFO_BLOCK_ID) {
      abbreviations = expectedToOptional(cursor.ReadBlockInfoBlock()).value_or(std::nullopt);
      cursor.setBlockInfo(abbreviations ? &*abbreviations : nullptr);
      return abbreviations.has_value();
    }
    const bool matters = block == bitc::MODULE_BLOCK_ID || block == bitc::TYPE_BLOCK_ID_NEW ||
                         (block == bitc::FUNCTION_BLOCK_ID && !givingStructures.empty());
    return matters ? !errorToBool(cursor.EnterSubBlock(block)) && readEntries(block) : !errorToBool(cursor.SkipBlock());
  }

  bool readRecord(unsigned block, unsigned abbreviation) {
    const uint64_t start = cursor.GetCurrentBitNo();
    Record record;
    const std::optional code = expectedToOptional(cursor.readRecord(abbreviation, record));
    if (code && block == bitc::TYPE_BLOCK_ID_NEW)
      noteType(*code, record);
    if (code && block == bitc::FUNCTION_BLOCK_ID && abbreviation == bitc::UNABBREV_RECORD && dropFlags(*code, record))
      RecordWriter(bytes, start).write(*code, record, cursor.GetCurrentBitNo());
    return code.has_value();
  }

  void noteType(unsigned code, const Record &record) {
    if (code == bitc::TYPE_CODE_STRUCT_NAMED)
      structures.insert(types);
    // [is variadic, result, parameters...]
    if (code == bitc::TYPE_CODE_FUNCTION && record.size() >= 2 && structures.contains(record[1]))
      givingStructures.insert(types);
    types += code != bitc::TYPE_CODE_NUMENTRY && code != bitc::TYPE_CODE_STRUCT_NAME;
  }

  bool dropFlags(unsigned code, Record &record) const {
    constexpr uint64_t HasFlags = 1 << bitc::CALL_FMF;
    // [attributes, convention, flags, type of the function, ...]
    if (code == bitc::FUNC_CODE_INST_CALL && record.size() >= 4 && record[1] & HasFlags &&
        givingStructures.contains(record[3])) {
      record[1] -= HasFlags;
      record.erase(&record[2]);
      return true;
    }
    // [type, (value, block)..., flags]
    if (code == bitc::FUNC_CODE_INST_PHI && !record.empty() && record.size() % 2 == 0 &&
        structures.contains(record[0])) {
      record.pop_back();
      return true;
    }
    return false;
  }

  std::span<std::byte> bytes;
  BitstreamCursor cursor;
  std::optional<BitstreamBlockInfo> abbreviations;
  uint64_t types = 0;
  /// The numbers of the named structures, and of the functions' types that return one.
  std::set<uint64_t> structures, givingStructures;
};

} // namespace

void dropFlagsOfStructures(std::span<std::byte> bitcode) {
  if (textOf(bitcode).starts_with("BC\xC0\xDE"))
    Scan(bitcode).run();
}

} // namespace libspirv::ir
