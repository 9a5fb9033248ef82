// Seeded random play of a smash tower, for wins that the search's set ways of pressing miss: a hold may also
// brake a fall, in any rhythm. Each try starts from a bounce that an earlier one reached.
#include <vector>

#include "libgen/core/random.hpp"
#include "libgen/tower/search/search.hpp"

namespace dropforge::tower {
namespace {

constexpr int kTriesAtFirst = 200;
constexpr int kMostRunsATry = 60;
constexpr std::size_t kBouncesAFloor = 16;
constexpr std::size_t kMostRuns = 2000;

struct Reached {
  Round round;
  Replay replay;
};

}  // namespace

std::optional<Replay> search_by_chance(const Course& course, const Leg& leg, Budget& budget) {
  Random random(leg.from.ticks, leg.effort);
  std::vector<std::vector<Reached>> bounces(std::max(1, leg.goal - leg.from.layer));
  const Reached start{leg.from};
  const std::size_t most_runs =
      std::min(kMostRuns, budget.memory() / (4 * sizeof(Run) * kBouncesAFloor * bounces.size()));
  for (std::int64_t tries = std::int64_t{kTriesAtFirst} << leg.effort; tries > 0; --tries) {
    const std::vector<Reached>& known = random.pick(bounces);
    Reached play = known.empty() ? start : random.pick(known);
    budget.spend(std::ssize(play.replay));
    const int longest = 2 << random.below(8);
    const double share_held = random.unit();
    for (int runs = 0; runs < kMostRunsATry && course.live(play.round); ++runs) {
      const Input input{0, random.chance(share_held)};
      const int floor = play.round.layer;
      bool has_bounced = false;
      const auto watch = [&](const Contact& contact) { has_bounced = contact.outcome == Outcome::bounce; };
      append(play.replay,
             {budget.spend_on_fall(course.advance(play.round, {random.between(1, longest), input}, watch)),
              input});
      if (play.round.lost) break;
      if (play.round.layer >= leg.end || (has_bounced && play.round.layer >= leg.goal)) return play.replay;
      if (play.replay.size() > most_runs) break;
      if (!has_bounced || (play.round.layer == floor && !random.chance(0.1))) continue;
      std::vector<Reached>& kept = bounces[play.round.layer - leg.from.layer];
      if (kept.size() < kBouncesAFloor) {
        kept.push_back(play);
      } else {
        kept[random.below(kBouncesAFloor)] = play;
      }
    }
  }
  return std::nullopt;
}

}  // namespace dropforge::tower
