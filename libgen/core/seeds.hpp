// The seeds of a request, and the shards that split a request between machines.
//
// A set of seeds is kept as sorted ranges that neither touch nor overlap, so every spelling of one set gives
// the same pack, and all 2^32 seeds take one range.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace dropforge {

class Seeds {
 public:
  /// Takes `7`, `0..10000` (both ends included) or a comma list of those.
  static Seeds parse(std::string_view text);

  std::uint64_t size() const { return size_; }
  /// The seeds in rising order. `index` is below size().
  std::uint32_t operator[](std::uint64_t index) const;
  /// The shortest spelling that parse() reads back.
  std::string text() const;

 private:
  struct Range {
    std::uint32_t first = 0;
    std::uint32_t last = 0;
    std::uint64_t seeds_before = 0;
  };

  std::vector<Range> ranges_;
  std::uint64_t size_ = 0;
};

/// Part `index` of `count`, counted from 1.
struct Shard {
  static constexpr std::uint32_t kMaxCount = 1'000'000;

  std::uint32_t index = 1;
  std::uint32_t count = 1;

  /// Takes `K/N`.
  static Shard parse(std::string_view text);

  bool whole() const { return count == 1; }
  /// This shard's items among `total` are begin(total) up to, but not including, end(total).
  std::uint64_t begin(std::uint64_t total) const { return total * (index - 1) / count; }
  std::uint64_t end(std::uint64_t total) const { return total * index / count; }
};

}  // namespace dropforge
