// Makes a world's stages. Each par and entry of `generate` has a pool of stages from seeds of its own, a few
// more than it needs. The places of one par then take stages of rising difficulty, spread over the pools, and
// where that cannot be done the pools of that par grow.
#include <algorithm>
#include <climits>
#include <deque>
#include <ranges>

#include "libgen/core/batch.hpp"
#include "libgen/core/text.hpp"
#include "libgen/io/progress.hpp"
#include "libgen/pack/build/campaign.hpp"
#include "libgen/pack/stages/recipe.hpp"
#include "libgen/puzzle/measure/canonical.hpp"

namespace dropforge::pack {
namespace {

using puzzle::StageOptions;

constexpr int kRounds = 9;
constexpr int kRoundsForLooks = 2;
constexpr int kMostLessons = 3;
constexpr int kFailuresToGiveUp = 3;

struct Candidate {
  std::pair<int, std::uint32_t> rank;  ///< Its difficulty, and its seed.
  std::uint64_t fingerprint = 0;
  std::string_view figure;
  std::string json;
};

struct Pool {
  StageOptions options;
  puzzle::StageRequest request;
  std::string label;
  std::size_t needed = 0;
  int seeds_used = 0;
  int failures = 0;
  std::string failure = {};
  std::vector<Candidate> candidates = {};  ///< By rank.
};

class WorldStages;

struct Order {
  WorldStages* world = nullptr;
  Pool* pool = nullptr;
  std::uint32_t seed = 0;
};

class WorldStages {
 public:
  WorldStages(const Campaign& campaign, World& world, double seconds)
      : campaign_(&campaign), world_(&world), seconds_(seconds) {
    const auto count = static_cast<int>(world.slots.size());
    const auto ideas = static_cast<int>(world.teach.size());
    // Each idea has a lesson, and up to three if the line leaves them room.
    const auto easy = std::ranges::find_if(world.slots, [](const Slot& slot) { return slot.target > 2; }) -
                      world.slots.begin();
    const int each =
        ideas == 0 ? 0
                   : std::clamp(std::min(static_cast<int>(easy), (count + 4) / 5) / ideas, 1, kMostLessons);
    int lessons = 0;
    for (Slot& slot : world.slots) {
      const bool is_lesson = slot.pinned.empty() && lessons < each * ideas;
      pool_of_.push_back(!slot.pinned.empty() ? nullptr
                         : is_lesson          ? &lesson_pool(slot, world.teach[lessons++ / each])
                                              : &pool(slot));
      if (pool_of_.back() != nullptr) ++pool_of_.back()->needed;
    }
  }

  void add_orders(std::vector<Order>& orders) {
    for (auto& [key, pool] : pools_) {
      if (pool.seeds_used > 0 && pool.request.par != short_par_) continue;
      const std::size_t more = pool.seeds_used == 0 ? pool.needed + pool.needed / 8
                                                    : std::max<std::size_t>(2, pool.seeds_used / 2);
      for (std::size_t i = 0; i < more; ++i) {
        Random random = world_->random(World::levels, hash_of(key) + pool.seeds_used++);
        orders.push_back({this, &pool, static_cast<std::uint32_t>(random.next() >> 33)});
      }
    }
  }

  void take(const Order& order, const puzzle::Generation& made) {
    Pool& pool = *order.pool;
    if (!made.stage) {
      pool.failure = made.was_stopped
                         ? fmt::format("a stage took longer than the time limit of {} s", seconds_)
                         : made.failure;
      // Going on without a stage that was stopped would make the pack depend on the clock.
      if (made.was_stopped || (++pool.failures >= kFailuresToGiveUp && pool.candidates.empty())) refuse(pool);
      return;
    }
    const std::uint64_t fingerprint = puzzle::fingerprint(made.stage->puzzle.board);
    if (!seen_.insert(fingerprint).second) return;
    pool.candidates.push_back(
        {{made.stage->metrics.difficulty.value_or(0), order.seed},
         fingerprint,
         made.stage->figure,
         generated_stage_json(*made.stage, pool.request, order.seed, campaign_->setting.config().legend)});
  }

  /// Fills the slots, unless the pools must grow first. On the last round it throws instead.
  bool choose(Fingerprints& used) {
    for (auto& [key, pool] : pools_) std::ranges::sort(pool.candidates, {}, &Candidate::rank);
    std::vector<const Candidate*> chosen;
    // Only a stage that would be taken counts as a repeat, so another world changes this one no more than it
    // must.
    do {
      chosen = choice();
    } while (!chosen.empty() && drop_repeats(chosen, used));
    if (chosen.empty() && ++rounds_of_par_[short_par_] == kRounds) {
      campaign_->refuse(*world_,
                        "its options give too few different stages to fill each par in rising difficulty");
    }
    for (std::size_t place = 0; place < chosen.size(); ++place) {
      if (chosen[place] == nullptr) continue;
      used.insert(chosen[place]->fingerprint);
      world_->slots[place].json = chosen[place]->json;
      world_->slots[place].noun = chosen[place]->figure;
    }
    return !chosen.empty();
  }

 private:
  Pool& pool_for(StageOptions options, std::string label) {
    const std::string key = fmt::format("{} {}", label, *options.par);
    if (const auto found = pools_.find(key); found != pools_.end()) return found->second;
    Pool pool{.options = std::move(options), .label = std::move(label)};
    try {
      pool.request = puzzle::resolve(pool.options, campaign_->setting.config());
    } catch (const Error& error) {
      pool.failure = error.what();
      refuse(pool);
    }
    return pools_.emplace(key, std::move(pool)).first->second;
  }

  Pool& pool(const Slot& slot) {
    StageOptions options = world_->stages[slot.turn];
    options.par = static_cast<int>(slot.target);
    return pool_for(std::move(options), fmt::format("generate[{}]", slot.turn));
  }

  Pool& lesson_pool(Slot& slot, puzzle::Idea idea) {
    using enum puzzle::Idea;
    const bool fits_par_one = idea == line || idea == gather || idea == chain;
    slot.target = fits_par_one ? std::min(slot.target, 2.0) : 2;
    return pool_for({.par = static_cast<int>(slot.target), .teach = idea},
                    fmt::format("the lesson on {}", name_of(idea)));
  }

  [[noreturn]] void refuse(const Pool& pool) const {
    constexpr double kSecondsForPar = 3;
    std::optional<std::pair<int, int>> reached;
    for (StageOptions options = pool.options; int par : std::views::iota(1, puzzle::kMaxPar + 1)) {
      options.par = par;
      bool works = false;
      try {
        const Deadline deadline(std::min(seconds_, kSecondsForPar));
        works =
            par != pool.options.par &&
            puzzle::generate_stage(puzzle::resolve(options, campaign_->setting.config()), 0, deadline).stage;
      } catch (const Error&) {
        works = false;
      }
      if (works) reached = {reached ? reached->first : par, par};
      if (!works && (reached || par > *pool.options.par + 4)) break;
    }
    campaign_->refuse(
        *world_,
        fmt::format("par {} is out of reach: {}; {} reaches {}", *pool.options.par, pool.failure, pool.label,
                    reached ? fmt::format("from par {} to {}", reached->first, reached->second) : "no par"));
  }

  /// For each place, the hardest stage that leaves the later places of its par a harder one. Empty if one has
  /// none.
  std::vector<std::size_t> ceilings() {
    std::vector<std::size_t> ends(pool_of_.size());
    std::map<int, std::pair<int, std::uint32_t>> next_of_par;
    for (std::size_t place = pool_of_.size(); place-- > 0;) {
      const Pool* pool = pool_of_[place];
      if (pool == nullptr) continue;
      auto& next = next_of_par.try_emplace(pool->request.par, INT_MAX, 0).first->second;
      ends[place] =
          std::ranges::lower_bound(pool->candidates, next, {}, &Candidate::rank) - pool->candidates.begin();
      short_par_ = pool->request.par;
      if (ends[place] == 0) return {};
      next = pool->candidates[ends[place] - 1].rank;
    }
    return ends;
  }

  /// Empty if the pools will not do.
  std::vector<const Candidate*> choice() {
    const std::vector<std::size_t> ends =
        world_->is_shuffled ? std::vector<std::size_t>(pool_of_.size(), SIZE_MAX) : ceilings();
    if (ends.empty()) return {};
    std::vector<const Candidate*> chosen;
    std::map<int, std::pair<int, std::uint32_t>> last_of_par;
    std::map<const Pool*, std::size_t> taken;
    std::unordered_set<const Candidate*> is_taken;
    Random random = world_->random(World::looks);
    for (std::size_t place = 0; place < pool_of_.size(); ++place) {
      const Pool* pool = pool_of_[place];
      const Candidate* before = chosen.empty() ? nullptr : chosen.back();
      const Candidate*& best = chosen.emplace_back();
      if (pool == nullptr) continue;
      const std::vector<Candidate>& all = pool->candidates;
      auto& last = last_of_par.try_emplace(pool->request.par, -1, 0).first->second;
      const auto looks_same = [&](const Candidate& stage) {
        return before != nullptr && !pool->request.teach && stage.figure == before->figure;
      };
      // A world's first stages are its pools' gentlest, and the spare ones are passed over evenly.
      const std::size_t ideal = world_->is_shuffled ? random.below(static_cast<int>(all.size()))
                                                    : taken[pool]++ * all.size() / pool->needed;
      std::size_t least = SIZE_MAX;
      for (std::size_t index = 0; index < std::min(ends[place], all.size()); ++index) {
        const std::size_t cost =
            (index > ideal ? index - ideal : ideal - index) + (looks_same(all[index]) ? all.size() : 0);
        if (cost >= least || is_taken.contains(&all[index]) ||
            (!world_->is_shuffled && all[index].rank <= last))
          continue;
        least = cost;
        best = &all[index];
      }
      short_par_ = pool->request.par;
      if (best == nullptr || (rounds_of_par_[short_par_] < kRoundsForLooks && looks_same(*best))) return {};
      is_taken.insert(best);
      last = best->rank;
    }
    return chosen;
  }

  bool drop_repeats(const std::vector<const Candidate*>& chosen, const Fingerprints& used) {
    Fingerprints repeats;
    for (const Candidate* stage : chosen) {
      if (stage != nullptr && used.contains(stage->fingerprint)) repeats.insert(stage->fingerprint);
    }
    for (auto& [key, pool] : pools_) {
      std::erase_if(pool.candidates,
                    [&](const Candidate& stage) { return repeats.contains(stage.fingerprint); });
    }
    return !repeats.empty();
  }

  const Campaign* campaign_;
  World* world_;
  double seconds_;
  std::map<std::string, Pool> pools_;
  Fingerprints seen_;
  int short_par_ = 0;  ///< Where the last choice stopped.
  std::map<int, int> rounds_of_par_;
  std::vector<Pool*> pool_of_;  ///< For each place, or null where it is pinned.
};

void generate(const std::vector<Order>& orders, double seconds, Progress& progress) {
  progress.extend(orders.size());
  auto order = orders.begin();
  run_batch(
      orders.size(),
      [&](std::size_t index) {
        return puzzle::generate_stage(orders[index].pool->request, orders[index].seed, Deadline(seconds));
      },
      [&](puzzle::Generation&& made) {
        order->world->take(*order, made);
        ++order;
        progress.advance();
      });
}

}  // namespace

void fill_with_stages(Campaign& campaign, Fingerprints used, const CheckOptions& options, bool quiet) {
  Progress progress(0, "stage", quiet);
  progress.keep_telling();
  std::deque<WorldStages> worlds;
  std::vector<Order> orders;
  for (World& world : campaign.worlds)
    worlds.emplace_back(campaign, world, options.seconds).add_orders(orders);
  for (WorldStages& world : worlds) {
    generate(std::exchange(orders, {}), options.seconds, progress);
    while (!world.choose(used)) {
      world.add_orders(orders);
      generate(std::exchange(orders, {}), options.seconds, progress);
    }
  }
}

}  // namespace dropforge::pack
