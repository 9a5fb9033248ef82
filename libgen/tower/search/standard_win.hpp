// Wins that meet the generator's standard (play/standard.hpp), for a tower that the generator did not
// certify.
#pragma once

#include <optional>
#include <span>

#include "libgen/tower/course.hpp"
#include "libgen/tower/limits.hpp"

namespace dropforge::tower {

/// The ticks in which the replay wins, if it does so within turnSpeed, with the margin, and at 60 frames a
/// second.
std::optional<Ticks> standard_win_ticks(const Course& course, std::span<const Run> replay);

/// The play that the generator would record, if it meets the standard.
std::optional<Replay> hinted_standard_win(const Course& course);

/// Searches from contact to contact, deepest first, over every frame of a press or a fine grid of turns. Its
/// work is bounded by a count, and finding nothing proves nothing.
std::optional<Replay> search_standard_win(const Course& course, const Limits& limits);

}  // namespace dropforge::tower
