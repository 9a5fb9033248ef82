// The puzzle readings by number, for the code that tries one after another.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "libgen/columns/board.hpp"
#include "libgen/columns/readings.hpp"

namespace dropforge::puzzle {

inline constexpr std::size_t kReadingCount = 8;

/// The value of each reading, in the order of their table. The default is 0.
using Choice = std::array<std::uint8_t, kReadingCount>;
/// Bit i stands for reading i.
using ReadingMask = unsigned;

struct Reading {
  std::string_view name;
  std::uint8_t values = 0;
  std::array<std::string_view, 3> value_names = {};
};

const std::array<Reading, kReadingCount>& all_readings();
Choice choice_of(const columns::DropReadings& readings);
columns::DropReadings readings_of(const Choice& choice);

/// The readings that can change any play of the board. The rest are about kinds that it will never hold.
ReadingMask readings_in_play(const columns::Board& board);

}  // namespace dropforge::puzzle
