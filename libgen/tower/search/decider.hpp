// What a verifier asks beyond decide(), of a tower that it has a win for.
#pragma once

#include "libgen/tower/decide.hpp"
#include "libgen/tower/play/referee.hpp"

namespace dropforge::tower {

/// Decides whether each of these retries, in order, can be won.
Decision decide_checkpoints(const Course& course, Referee& referee, std::span<const Round> retries,
                            const Limits& limits = {});

/// A floor that no play passes if it keeps kMargin from every edge, where that can be proved quickly.
std::optional<int> floor_blocked_within_margin(const Course& course, const Limits& limits = {});

}  // namespace dropforge::tower
