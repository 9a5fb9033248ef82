// Remembers the positions that cannot be cleared within some number of throws.
//
// A hit compares the whole position, so a hash collision costs time and never an answer. Losing an entry
// costs time too, and nothing else. An entry takes the size of the position and eight bytes:
//
//   header   [ version: 32 | hash tag: 24 | throws + 1: 8 ]    eight to a bucket, which is one cache line
//   key      the position, read only when the tag matches
//
// Threads share the table without locks. A writer makes the version odd while it writes, and a reader
// believes a key only if the header is the same before and after.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <new>
#include <utility>

#include "libgen/puzzle/zeroed_memory.hpp"

namespace dropforge::puzzle {

inline constexpr int kMostThrows = 250;

template <class Position>
class FailureTable {
 public:
  /// Starts small, so that an easy stage sets up next to nothing.
  explicit FailureTable(std::size_t most_bytes) : most_bytes_(most_bytes) {
    if (!resize(kFirstBuckets)) throw std::bad_alloc();
  }

  void prefetch(std::uint64_t hash) const { __builtin_prefetch(&headers_[bucket_of(hash)]); }

  bool fails(const Position& position, std::uint64_t hash, int throws) const {
    const std::size_t first = bucket_of(hash);
    for (std::size_t slot = first; slot < first + kWays; ++slot) {
      const std::uint64_t header = headers_[slot].load(std::memory_order_acquire);
      if (tag_in(header) == tag_of(hash) && rank_in(header) > throws && holds(slot, header, position))
        return true;
    }
    return false;
  }

  /// Gives true if that took an empty slot. A full bucket gives up the entry with the fewest throws.
  bool record(const Position& position, std::uint64_t hash, int throws) {
    const std::size_t first = bucket_of(hash);
    std::size_t chosen = first;
    std::uint64_t replaced = ~std::uint64_t{0};
    for (std::size_t slot = first; slot < first + kWays; ++slot) {
      const std::uint64_t header = headers_[slot].load(std::memory_order_relaxed);
      const bool same = tag_in(header) == tag_of(hash);
      if (same || rank_in(header) < rank_in(replaced)) chosen = slot, replaced = header;
      if (same || header == 0) break;
    }
    if ((replaced & kWriting) != 0 ||
        !headers_[chosen].compare_exchange_strong(replaced, replaced + kWriting)) {
      return false;
    }
    const auto words = std::bit_cast<Words>(position);
    for (std::size_t i = 0; i < kWords; ++i)
      keys_[chosen * kWords + i].store(words[i], std::memory_order_release);
    const std::uint64_t version = (replaced >> 32) + 2;
    headers_[chosen].store(version << 32 | tag_of(hash) << 8 | (throws + 1), std::memory_order_release);
    return replaced == 0;
  }

  void count_new_entries(std::size_t entries) { filled_.fetch_add(entries, std::memory_order_relaxed); }

  /// Whether grow() would help.
  bool crowded() const {
    return filled_.load(std::memory_order_relaxed) > buckets_ * kWays / 8 * 5 && next_size() != 0;
  }

  /// No other thread may use the table meanwhile.
  void grow() {
    if (!resize(next_size())) most_bytes_ = 0;
  }

  void limit_to(std::size_t most_bytes) { most_bytes_ = most_bytes; }

 private:
  static constexpr std::size_t kWords = sizeof(Position) / 8;
  static constexpr std::size_t kWays = 8;
  static constexpr std::size_t kFirstBuckets = 32;
  static constexpr std::size_t kBucketBytes = kWays * 8 * (1 + kWords);
  static constexpr std::uint64_t kWriting = std::uint64_t{1} << 32;
  using Words = std::array<std::uint64_t, kWords>;
  using Word = std::atomic<std::uint64_t>;

  static std::uint64_t tag_of(std::uint64_t hash) { return hash & 0xffffff; }
  static std::uint64_t tag_in(std::uint64_t header) { return (header >> 8) & 0xffffff; }
  static int rank_in(std::uint64_t header) { return static_cast<int>(header & 0xff); }
  std::size_t bucket_of(std::uint64_t hash) const { return (((hash >> 32) * buckets_) >> 32) * kWays; }

  bool holds(std::size_t slot, std::uint64_t header, const Position& position) const {
    const auto words = std::bit_cast<Words>(position);
    std::uint64_t differs = header & kWriting;
    for (std::size_t i = 0; i < kWords; ++i)
      differs |= keys_[slot * kWords + i].load(std::memory_order_acquire) ^ words[i];
    return differs == 0 && headers_[slot].load(std::memory_order_relaxed) == header;
  }

  /// The old and the new table stand side by side while entries move, so both must fit. 0 if none larger
  /// does.
  std::size_t next_size() const {
    const std::size_t largest = most_bytes_ / kBucketBytes / 5 * 4;
    std::size_t size = largest;
    while (size / 4 >= 2 * buckets_) size /= 4;
    return size >= 2 * buckets_ && size + buckets_ <= most_bytes_ / kBucketBytes ? size : 0;
  }

  bool resize(std::size_t buckets) {
    ZeroedMemory memory = allocate_zeroed(buckets * kBucketBytes);
    if (!memory) return false;
    std::swap(memory, memory_);
    const std::size_t old_slots = std::exchange(buckets_, buckets) * kWays;
    const Word* old_headers = std::exchange(headers_, reinterpret_cast<Word*>(memory_.get()));
    const Word* old_keys = std::exchange(keys_, headers_ + buckets * kWays);
    for (std::size_t slot = 0; slot < old_slots; ++slot) {
      const int rank = rank_in(old_headers[slot].load(std::memory_order_relaxed));
      if (rank == 0) continue;
      Words words;
      for (std::size_t i = 0; i < kWords; ++i)
        words[i] = old_keys[slot * kWords + i].load(std::memory_order_relaxed);
      const auto position = std::bit_cast<Position>(words);
      record(position, position.hash(), rank - 1);
    }
    return true;
  }

  ZeroedMemory memory_;
  Word* headers_ = nullptr;
  Word* keys_ = nullptr;
  std::size_t buckets_ = 0;
  std::size_t most_bytes_;
  alignas(64) std::atomic<std::size_t> filled_ = 0;
};

}  // namespace dropforge::puzzle
