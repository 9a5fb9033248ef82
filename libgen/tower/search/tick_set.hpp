// A set of ticks as bits, so that a search tries 64 starting times in one operation.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "libgen/tower/replay.hpp"

namespace dropforge::tower {

class TickSet {
 public:
  using Word = std::uint64_t;

  TickSet() = default;
  explicit TickSet(Ticks tick) : start_(tick), words_{1} {}

  bool empty() const { return words_.empty(); }
  std::size_t words() const { return words_.size(); }
  /// The set must not be empty.
  Ticks earliest() const { return start_ + std::countr_zero(words_.front()); }
  /// No tick of the set is this late.
  Ticks end() const { return start_ + 64 * static_cast<Ticks>(words_.size()); }
  bool contains(Ticks tick) const { return (word_at(tick) & 1) != 0; }

  /// The 64 ticks from `tick` on, the first in bit 0.
  Word word_at(Ticks tick) const {
    const Ticks index = (tick - start_) >> 6;
    const int shift = static_cast<int>((tick - start_) & 63);
    return word(index) >> shift | word(index + 1) << 1 << (63 - shift);
  }

  void delay(Ticks ticks) { start_ += ticks; }

  /// Keeps the ticks whose bits are set in mask(tick), a word like that of word_at().
  template <class Mask>
  void keep(Mask mask) {
    for (std::size_t i = 0; i < words_.size(); ++i) {
      if (words_[i] != 0) words_[i] &= mask(start_ + 64 * static_cast<Ticks>(i));
    }
    trim();
  }

  void drop_after(Ticks last) {
    if (last >= end() - 1) return;
    words_.resize(last < start_ ? 0 : (last - start_) / 64 + 1);
    if (!empty()) words_.back() &= ~Word{0} >> (63 - (last - start_) % 64);
    trim();
  }

  /// Adds the ticks of a word that starts at `tick`.
  void add_word(Ticks tick, Word bits) {
    if (bits == 0) return;
    const int skipped = std::countr_zero(bits);
    tick += skipped;
    bits >>= skipped;
    if (empty()) start_ = tick;
    if (tick < start_) {
      const Ticks added = (start_ - tick + 63) / 64;
      words_.insert(words_.begin(), added, 0);
      start_ -= 64 * added;
    }
    const std::size_t index = (tick - start_) >> 6;
    const int shift = static_cast<int>((tick - start_) & 63);
    const Word overflow = bits >> 1 >> (63 - shift);
    const std::size_t needed = index + (overflow != 0 ? 2 : 1);
    if (words_.size() < needed) words_.resize(needed);
    words_[index] |= bits << shift;
    if (overflow != 0) words_[index + 1] |= overflow;
  }

  /// Calls visit(tick, word) for each word.
  template <class Visit>
  void for_each_word(Visit visit) const {
    for (std::size_t i = 0; i < words_.size(); ++i) visit(start_ + 64 * static_cast<Ticks>(i), words_[i]);
  }

 private:
  Word word(Ticks index) const { return static_cast<std::size_t>(index) < words_.size() ? words_[index] : 0; }

  /// The first and last words are never zero.
  void trim() {
    while (!empty() && words_.back() == 0) words_.pop_back();
    if (empty() || words_.front() != 0) return;
    const auto first = std::ranges::find_if(words_, [](Word bits) { return bits != 0; });
    start_ += 64 * (first - words_.begin());
    words_.erase(words_.begin(), first);
  }

  Ticks start_ = 0;
  std::vector<Word> words_;
};

}  // namespace dropforge::tower
