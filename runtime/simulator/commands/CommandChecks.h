#pragma once

#include "runtime/simulator/commands/ClosedPages.h"
#include "runtime/simulator/commands/WithheldCopies.h"
#include "runtime/simulator/observers/Definedness.h"

namespace libspirv::simulator {

/// Tells the checks of this folder what each command uses, and what the host has waited for.
class CommandChecks final : public device::Watcher {
public:
  /// One end of a copy or a fill. It has no address if it is an image, a device global or a fill's pattern.
  struct End {
    std::optional<device::Place> place;
    bool isWritten = false;
    /// The adapter converts texels in ordinary memory of its own, within one command.
    bool isBesideImage = false;
  };

  CommandChecks(Regions &regions, Definedness &definedness, Findings &findings)
      : regions(regions), definedness(definedness), findings(findings) {}

  Mark join(std::span<const Mark> marks) override;
  Mark begin(const void *queue, std::span<const Mark> after) override;
  void end() override;
  void waitedFor(Mark mark) override { retire(mark, false); }
  void abandoned(const void *queue, Mark mark) override;
  void allocated(const void *start) override;
  void freeing(const void *start) override;

  void start(const ObservedLaunch &launch);
  void finish();

  [[gnu::always_inline]] void access(const Access &access) {
    const Region *region = access.region;
    if (launching == 0 || !region || !region->isUsm || size_t(access.offset) >= region->bytes)
      return;
    const auto &[number, page] = recent[recentSlotOf(access.address / PageBytes)];
    if (number == access.address / PageBytes && access.address % PageBytes + access.bytes <= PageBytes &&
        !access.manner.isAtomic)
      page->add(access.manner.writes ? PageUse::Write : PageUse::Read, access.address % PageBytes, access.bytes);
    else
      accessAny(access);
  }

  /// `perform` is not called if the copy leaves an allocation.
  void copy(const End &to, const End &from, device::Extent extent, const std::function<void()> &perform);

  bool resolve(const HostFault &fault);

private:
  void accessAny(const Access &access);
  bool isInside(const End &end, device::Extent extent);
  void addRow(Footprint &footprint, const End &end, std::span<std::byte> row);
  void note(Mark mark, Footprint footprint);
  void retire(Mark mark, bool isAbandoned);

  Regions &regions;
  Definedness &definedness;
  Findings &findings;

  /// A copy's own bytes may fault.
  std::recursive_mutex lock;
  Timeline timeline;
  PendingUses uses{timeline, findings};
  ClosedPages closed{timeline, uses, findings};
  WithheldCopies withheld{timeline, findings};

  Mark launching = 0;
  Footprint ofLaunch;
  std::array<std::pair<uint64_t, PageUse *>, 64> recent{};
};

} // namespace libspirv::simulator
