// What can stop a search short of its answer.
#pragma once

#include <cstdint>
#include <string_view>

namespace dropforge {

enum class Limit : std::uint8_t { none, time, memory, cancelled };

/// The subject of a sentence, such as "the time limit stopped the count".
constexpr std::string_view limit_name(Limit limit) {
  constexpr std::string_view kNames[] = {"the limit on work", "the time limit", "the memory limit",
                                         "cancelling"};
  return kNames[static_cast<int>(limit)];
}

}  // namespace dropforge
