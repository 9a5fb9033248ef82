#include "libgen/puzzle/readings/inference.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>

#include "libgen/core/batch.hpp"
#include "libgen/puzzle/measure/stage_search.hpp"
#include "libgen/puzzle/moves/play.hpp"

namespace dropforge::puzzle {
namespace {

constexpr bool has_bit(unsigned mask, std::size_t bit) { return ((mask >> bit) & 1U) != 0; }

/// Bit v of entry i stands for value v of reading i.
using Values = std::array<unsigned, kReadingCount>;

/// Every choice among the values, the nearest to `centre` first.
std::vector<Choice> choices_near(const Choice& centre, const Values& values) {
  std::vector<Choice> choices(1);
  for (std::size_t i = 0; i < kReadingCount; ++i) {
    const std::vector<Choice> shorter = std::exchange(choices, {});
    for (std::uint8_t value = 0; value < all_readings()[i].values; ++value) {
      for (std::size_t j = 0; j < shorter.size() && has_bit(values[i], value); ++j)
        choices.emplace_back(shorter[j])[i] = value;
    }
  }
  std::ranges::stable_sort(choices, {}, [&](const Choice& choice) {
    return std::inner_product(choice.begin(), choice.end(), centre.begin(), 0, std::plus(),
                              std::not_equal_to());
  });
  return choices;
}

/// One stage's answers, each worked out once.
class Witness {
 public:
  Witness(const Evidence& evidence, const SolveLimits& limits)
      : evidence_(&evidence),
        left_(limits),
        open_(readings_in_play(evidence.puzzle.board) & ~evidence.fixed) {}

  ReadingMask open() const { return open_; }
  bool has_objected() const { return has_objected_; }

  /// The answer, if it takes no search.
  std::optional<Answer> at_once(const Choice& choice) {
    const auto [known, is_new] = answers_.try_emplace(under(choice));
    if (is_new && evidence_->solution && !clears(puzzle_under(choice), *evidence_->solution))
      known->second = Answer::no;
    return known->second;
  }

  Answer holds(const Choice& choice) {
    if (const std::optional<Answer> known = at_once(choice)) return *known;
    NodeBudget budget{left_.deadline(), left_.nodes};
    const Answer answer = search(puzzle_under(choice), budget);
    left_.seconds = std::max(0.0, budget.deadline.seconds_left());
    left_.nodes -= std::min<std::uint64_t>(left_.nodes, budget.nodes);
    has_objected_ = has_objected_ || answer == Answer::no;
    return *(answers_[under(choice)] = answer);
  }

 private:
  /// A claim of more throws than this can be refuted, but not proved.
  static constexpr int kDeepest = 200;
  /// A stage that cannot be cleared may take any time to prove so, and would leave none for other readings.
  static constexpr std::uint64_t kNodesForAnySolution = 200'000;

  Choice under(const Choice& choice) const {
    Choice own = choice_of(evidence_->puzzle.readings);
    for (std::size_t i = 0; i < kReadingCount; ++i) own[i] = has_bit(open_, i) ? choice[i] : own[i];
    return own;
  }

  Puzzle puzzle_under(const Choice& choice) const {
    Puzzle puzzle = evidence_->puzzle;
    puzzle.readings = readings_of(under(choice));
    return puzzle;
  }

  /// The solution, if there is one, clears the puzzle.
  Answer search(const Puzzle& puzzle, NodeBudget& budget) const {
    const std::optional<int> par = evidence_->par;
    const int shown = evidence_->solution ? throws_in(*evidence_->solution) : -1;
    if (par || (shown < 0 && evidence_->throw_limit > 0)) {
      const int most = par ? *par - (shown == *par ? 1 : 0) : evidence_->throw_limit;
      const std::optional<int> found =
          par_up_to(puzzle, std::min(most, kDeepest), budget, left_.memory_bytes);
      if (!found || (most > kDeepest && *found > kDeepest)) return Answer::unknown;
      return (par ? *found == *par : *found <= most) ? Answer::yes : Answer::no;
    }
    if (shown >= 0) return Answer::yes;
    SolveLimits limits = left_;
    limits.nodes = std::min(limits.nodes, kNodesForAnySolution);
    limits.parallel = false;
    const SolveResult result = solve(puzzle, limits);
    budget.spend(result.nodes);
    return result.solution                            ? Answer::yes
           : result.status == SolveStatus::unsolvable ? Answer::no
                                                      : Answer::unknown;
  }

  const Evidence* evidence_;
  SolveLimits left_;
  ReadingMask open_;
  bool has_objected_ = false;
  std::map<Choice, std::optional<Answer>> answers_;
};

struct Tally {
  std::size_t wrong = 0;
  std::size_t undecided = 0;

  void add(Answer answer) { (answer == Answer::no ? wrong : undecided) += answer == Answer::yes ? 0 : 1; }
  bool operator<(const Tally& other) const {
    return std::pair(wrong, undecided) < std::pair(other.wrong, other.undecided);
  }
};

/// It stops early once the tally is no better than `to_beat`.
Tally hear(std::vector<Witness>& witnesses, const Choice& choice, Tally to_beat) {
  Tally tally;
  std::vector<Witness*> pending;
  for (Witness& witness : witnesses) {
    const std::optional<Answer> answer = witness.at_once(choice);
    answer ? tally.add(*answer) : pending.push_back(&witness);
    if (!(tally < to_beat)) return tally;
  }
  std::stable_partition(pending.begin(), pending.end(), std::mem_fn(&Witness::has_objected));
  for (std::size_t done = 0, more = 0; done < pending.size() && tally < to_beat; done += more) {
    more = std::min(pending.size() - done, done + thread_count());
    run_batch(
        more, [&](std::uint64_t i) { return pending[done + i]->holds(choice); },
        [&](Answer answer) { tally.add(answer); });
  }
  return tally;
}

/// A value that contradicts no stage's own. The default always will do, since it is left unsaid.
Values values_allowed(std::span<const Evidence> stages) {
  Values allowed;
  allowed.fill(~0U);
  for (const Evidence& stage : stages) {
    const Choice own = choice_of(stage.puzzle.readings);
    for (std::size_t i = 0; i < kReadingCount; ++i)
      allowed[i] &= has_bit(stage.fixed, i) ? 1U | 1U << own[i] : ~0U;
  }
  return allowed;
}

}  // namespace

Inference infer_readings(std::span<const Evidence> stages, const SolveLimits& limits) {
  SolveLimits each = limits;
  each.memory_bytes /= thread_count();
  std::vector<Witness> witnesses;
  for (const Evidence& stage : stages) witnesses.emplace_back(stage, each);
  const Values allowed = values_allowed(stages);

  Choice best{};
  Tally least{SIZE_MAX};
  for (const Choice& choice : choices_near({}, allowed)) {
    if (const Tally tally = hear(witnesses, choice, least); tally < least)
      std::tie(best, least) = std::pair(choice, tally);
    if (least.wrong + least.undecided == 0) break;
  }

  Inference inference{readings_of(best), least.wrong, least.undecided};
  if (least.wrong > 0) return inference;
  for (const Choice& choice : choices_near(best, allowed)) {
    bool is_news = false;
    for (std::size_t i = 0; i < kReadingCount; ++i)
      is_news = is_news || !has_bit(inference.possible[i], choice[i]);
    if (!is_news || hear(witnesses, choice, {1}).wrong > 0) continue;
    for (std::size_t i = 0; i < kReadingCount; ++i) inference.possible[i] |= 1U << choice[i];
  }
  return inference;
}

std::optional<columns::DropReadings> readings_that_hold(const Evidence& stage, const SolveLimits& limits) {
  Witness witness(stage, limits);
  const Choice own = choice_of(stage.puzzle.readings);
  Values values;
  for (std::size_t i = 0; i < kReadingCount; ++i) values[i] = has_bit(witness.open(), i) ? ~0U : 1U << own[i];
  for (const Choice& choice : choices_near(own, values)) {
    if (choice != own && witness.holds(choice) == Answer::yes) return readings_of(choice);
  }
  return std::nullopt;
}

}  // namespace dropforge::puzzle
