// Remembers the positions that cannot be cleared within some number of throws.
//
// A hit compares whole positions, so a hash collision costs time and never an answer. Losing an entry costs
// time too, and nothing else. An entry takes the size of a position and about 16 bytes:
//
//   positions   appended to one array, so only the pages in use are ever touched
//   slots       [ hash: 32 | index of the position: 26 | throws + 1: 6 ], probed linearly
//
// Threads share the table without locks: a position is written before its slot is published, and stays as it
// is until make_room(), which runs on one thread alone.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <new>
#include <span>
#include <utility>
#include <vector>

#include "libgen/system/memory.hpp"

namespace dropforge::puzzle {

/// `Position::includes(other)` says that the other fails whenever it does. Such positions must hash alike.
template <class Position>
class FailureTable {
 public:
  /// A thread's share of the array of positions. It is void after make_room().
  struct Cursor {
    std::size_t next = 0;
    std::size_t end = 0;
  };

  /// Starts small, so that an easy stage sets up next to nothing.
  explicit FailureTable(std::size_t most_bytes) : most_bytes_(most_bytes) {
    if (!move_positions(kFirstCapacity) || !rehash(2 * kFirstCapacity, 0)) throw std::bad_alloc();
  }

  void prefetch(std::uint64_t hash) const { __builtin_prefetch(&slots_[home_of(hash)]); }

  bool fails(const Position& position, std::uint64_t hash, int throws) const {
    for (std::size_t at = home_of(hash);; at = after(at)) {
      const std::uint64_t slot = slots_[at].load(std::memory_order_acquire);
      if (slot == 0) return false;
      if ((slot ^ hash) >> 32 == 0 && rank_in(slot) > throws && positions_[index_in(slot)].includes(position))
        return true;
    }
  }

  /// Does nothing while the table is full.
  void record(const Position& position, std::uint64_t hash, int throws, Cursor& cursor) {
    if (cursor.next == cursor.end) {
      const std::size_t first = used_.fetch_add(kShare, std::memory_order_relaxed);
      if (first + kShare > capacity()) return;
      cursor = {first, first + kShare};
    }
    positions_[cursor.next] = position;
    const int rank = std::min(throws + 1, kHighestRank);
    const std::uint64_t entry = hash >> 32 << 32 | cursor.next++ << 6 | rank;
    for (std::size_t at = home_of(hash);; at = after(at)) {
      std::uint64_t slot = slots_[at].load(std::memory_order_acquire);
      const bool outdone = slot == 0 || ((slot ^ hash) >> 32 == 0 && rank_in(slot) <= rank &&
                                         position.includes(positions_[index_in(slot)]));
      if (outdone && slots_[at].compare_exchange_strong(slot, entry, std::memory_order_release,
                                                        std::memory_order_relaxed))
        return;
    }
  }

  /// Whether it is time for make_room().
  bool crowded() const { return used_.load(std::memory_order_relaxed) > capacity() / 8 * 7; }

  /// Grows, or at the memory limit forgets the entries with the fewest throws, the quickest to redo.
  void make_room() {
    used_ = std::min<std::size_t>(used_, capacity());
    const std::size_t most = std::min(most_bytes_ / kBytesPerEntry, kMostEntries);
    const std::size_t wanted = std::min(4 * capacity(), most);
    if (wanted > capacity()) {
      // Address space costs nothing until it is used, so a large search takes all of it at
      // once.
      const bool fits =
          wanted <= room_ || (wanted > kLargestCopied && move_positions(most)) || move_positions(wanted);
      if (fits && rehash(2 * wanted, 0)) return;
    }
    forget_half();
  }

  bool has_forgotten() const { return has_forgotten_; }
  void limit_to(std::size_t most_bytes) { most_bytes_ = most_bytes; }

 private:
  static constexpr std::size_t kFirstCapacity = 256;
  static constexpr std::size_t kLargestCopied = 8192;
  static constexpr std::size_t kMostEntries = std::size_t{1} << 26;
  static constexpr std::size_t kShare = 16;
  static constexpr int kHighestRank = 63;
  /// Two slots an entry, and as many again while they are rehashed.
  static constexpr std::size_t kBytesPerEntry = sizeof(Position) + 4 * sizeof(std::uint64_t);
  using Slot = std::atomic<std::uint64_t>;

  static int rank_in(std::uint64_t slot) { return static_cast<int>(slot & kHighestRank); }
  static std::size_t index_in(std::uint64_t slot) { return (slot >> 6) & (kMostEntries - 1); }
  std::size_t capacity() const { return slots_.size() / 2; }
  std::size_t home_of(std::uint64_t hash) const { return ((hash >> 32) * slots_.size()) >> 32; }
  std::size_t after(std::size_t at) const { return at + 1 == slots_.size() ? 0 : at + 1; }

  bool move_positions(std::size_t room) {
    TableMemory memory = allocate_unused(room * sizeof(Position));
    if (!memory) return false;
    const Position* old = std::exchange(positions_, reinterpret_cast<Position*>(memory.get()));
    std::copy_n(old, used_.load(), positions_);
    position_memory_ = std::move(memory);
    room_ = room;
    return true;
  }

  /// Moves the entries of a rank above `forgotten` to new slots.
  bool rehash(std::size_t slots, int forgotten) {
    TableMemory memory = allocate_zeroed(slots * sizeof(Slot));
    if (!memory) return false;
    std::swap(memory, slot_memory_);
    for (const Slot& old : std::exchange(slots_, {reinterpret_cast<Slot*>(slot_memory_.get()), slots})) {
      const std::uint64_t slot = old.load(std::memory_order_relaxed);
      if (rank_in(slot) <= forgotten) continue;
      std::size_t at = home_of(slot);
      while (slots_[at].load(std::memory_order_relaxed) != 0) at = after(at);
      slots_[at].store(slot, std::memory_order_relaxed);
    }
    return true;
  }

  void forget_half() {
    has_forgotten_ = true;
    std::array<std::size_t, kHighestRank + 1> of_rank{};
    for (const Slot& slot : slots_) ++of_rank[rank_in(slot.load(std::memory_order_relaxed))];
    int forgotten = kHighestRank;
    std::size_t kept = 0;
    while (forgotten > 0 && kept + of_rank[forgotten] <= capacity() / 2) kept += of_rank[forgotten--];
    if (!rehash(slots_.size(), forgotten)) {
      for (Slot& slot : slots_) slot.store(0, std::memory_order_relaxed);
      kept = 0;
    }

    // Positions past the first `kept` places move into the places that were given up.
    std::vector<bool> taken(kept);
    for (const Slot& slot : slots_) {
      if (slot != 0 && index_in(slot) < kept) taken[index_in(slot)] = true;
    }
    std::size_t free = 0;
    for (Slot& slot : slots_) {
      const std::size_t index = index_in(slot);
      if (slot == 0 || index < kept) continue;
      while (taken[free]) ++free;
      positions_[free] = positions_[index];
      slot.store(slot ^ ((index ^ free++) << 6), std::memory_order_relaxed);
    }
    used_ = kept;
  }

  TableMemory position_memory_;
  TableMemory slot_memory_;
  Position* positions_ = nullptr;
  std::span<Slot> slots_;
  std::size_t room_ = 0;  ///< For positions.
  std::size_t most_bytes_;
  bool has_forgotten_ = false;
  alignas(64) std::atomic<std::size_t> used_ = 0;
};

}  // namespace dropforge::puzzle
