// A platform's ring of sectors as two bit masks, sector i in bit i. A sector in neither mask is safe.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <string_view>

#include "libgen/core/error.hpp"
#include "libgen/tower/angle.hpp"

namespace dropforge::tower {

enum class TowerSector : std::uint8_t { safe, hazard, gap };
constexpr std::array<std::string_view, 3> names_of(TowerSector) { return {"safe", "hazard", "gap"}; }

inline constexpr int kMinSectors = 8;
inline constexpr int kMaxSectors = 40;

using SectorMask = std::uint64_t;

struct Sectors {
  SectorMask hazards = 0;
  SectorMask gaps = 0;
  int count = 0;

  static Sectors of(std::span<const TowerSector> kinds) {
    if (kinds.size() > kMaxSectors) throw Error("a platform has at most {} sectors", kMaxSectors);
    Sectors sectors{.count = static_cast<int>(kinds.size())};
    for (auto kind = kinds.rbegin(); kind != kinds.rend(); ++kind) {
      sectors.hazards = sectors.hazards * 2 + SectorMask{*kind == TowerSector::hazard};
      sectors.gaps = sectors.gaps * 2 + SectorMask{*kind == TowerSector::gap};
    }
    return sectors;
  }

  constexpr TowerSector operator[](int index) const {
    return static_cast<TowerSector>((hazards >> index & 1) | (gaps >> index & 1) << 1);
  }

  SectorMask all() const { return (SectorMask{1} << count) - 1; }
  double width() const { return kTurn / count; }

  /// The mask renumbered so that sector `first`, from 0 to count, is in bit 0.
  SectorMask from(int first, SectorMask mask) const {
    return (mask >> first | mask << (count - first)) & all();
  }

  /// `length` sectors from `first` on, round the ring. `first` may be any integer.
  SectorMask block(int first, int length) const {
    if (length >= count) return all();
    first %= count;
    return from(first > 0 ? count - first : -first, (SectorMask{1} << length) - 1);
  }

  /// The sectors that the angles from `low` to `high` touch.
  SectorMask touched(double low, double high) const {
    const double turns = std::floor(low * (1 / kTurn));
    const int first = static_cast<int>((low * (1 / kTurn) - turns) * count);
    const int last = static_cast<int>((high * (1 / kTurn) - turns) * count);
    if (last - first >= count) return all();
    return from(count - first, (SectorMask{2} << (last - first)) - 1);
  }

  /// Calls visit(first, length) for each unbroken block of a mask that is not the whole ring.
  template <class Visit>
  void for_each_block(SectorMask mask, Visit visit) const {
    for (SectorMask starts = mask & ~from(count - 1, mask); starts != 0; starts &= starts - 1) {
      const int first = std::countr_zero(starts);
      visit(first, std::countr_one(from(first, mask)));
    }
  }

  bool operator==(const Sectors&) const = default;
};

}  // namespace dropforge::tower
