// The rule variations of the series. The defaults are those of a puzzle.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace dropforge::columns {

enum class SpecialMode : std::uint8_t { separate, with_normals };
inline constexpr std::array<std::string_view, 2> kSpecialModes = {"separate", "with-normals"};

enum class ThrowOverflow : std::uint8_t { lose, refuse };
inline constexpr std::array<std::string_view, 2> kThrowOverflows = {"lose", "refuse"};

enum class GrabRefusal : std::uint8_t { empty, colour, blocked, full, ungrabbable };

inline constexpr int kMinMatchLength = 2;

struct DropRules {
  int match_length = 3;
  SpecialMode special_match = SpecialMode::with_normals;
  SpecialMode special_grab = SpecialMode::with_normals;
  bool bubble_pop_on_grab = false;
  bool manual_push = false;
  ThrowOverflow throw_overflow = ThrowOverflow::refuse;
  bool thaw_keeps_kind = true;
  int hand_limit = 0;  ///< 0 for no limit.

  bool operator==(const DropRules&) const = default;
};

}  // namespace dropforge::columns
