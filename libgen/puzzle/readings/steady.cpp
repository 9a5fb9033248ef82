#include "libgen/puzzle/readings/steady.hpp"

#include <algorithm>
#include <unordered_set>

#include "libgen/puzzle/bounds/bound.hpp"
#include "libgen/puzzle/readings/dependence.hpp"
#include "libgen/puzzle/search/prover.hpp"

namespace dropforge::puzzle {
namespace {

template <class Board>
class SteadySearch {
 public:
  /// The first setting is the puzzle's own.
  SteadySearch(std::vector<Setting> settings, const SolveLimits& limits)
      : settings_(std::move(settings)),
        most_held_(limits.memory_bytes / 2 / (sizeof(Hands) + 64)),
        budget_{limits.deadline()},
        prover_(settings_[0], budget_, {limits.memory_bytes / 2, limits.parallel}) {}

  SteadySolution run(const Board& start, const Solution& best) {
    std::vector<Hands> path(1);
    every([&](std::size_t i) { return path[0][i].rest = start, true; });
    for (Hands next = path[0]; path.size() < best.size(); path.push_back(next)) {
      const Move& move = best[path.size() - 1];
      if (!every([&](std::size_t i) { return make_move(next[i].rest, move, settings_[i]); })) break;
    }
    for (; !path.empty(); path.pop_back()) {
      moves_.assign(best.begin(), best.begin() + std::ssize(path) - 1);
      const Answer answer = clear_all(path.back(), throws_in(best) - throws_in(moves_));
      if (answer == Answer::yes) return {std::move(moves_)};
      if (answer == Answer::unknown) return {std::nullopt, budget_.limit_met()};
    }
    return {};
  }

 private:
  using Hands = std::array<Hand<Board>, 4>;

  struct ByBoardsAndHands {
    std::size_t operator()(const Hands& hands) const { return hands[0].rest.hash() + hands[0].stack[1]; }
    bool operator()(const Hands& a, const Hands& b) const {
      return std::ranges::equal(
          a, b, [](const auto& x, const auto& y) { return x.rest == y.rest && x.stack == y.stack; });
    }
  };
  using HandsSet = std::unordered_set<Hands, ByBoardsAndHands, ByBoardsAndHands>;

  bool every(const auto& holds) const {
    for (std::size_t i = 0; i < settings_.size(); ++i) {
      if (!holds(i)) return false;
    }
    return true;
  }

  bool is_cleared(const Hands& hands) const {
    return every([&](std::size_t i) { return hands[i].finishes() && hands[i].rest.empty(); });
  }

  /// From idle boards. A board that keeps par has one number of throws left, so a failure needs no depth.
  Answer clear_all(const Hands& idle, int left) {
    if (is_cleared(idle)) return Answer::yes;
    if (failed_.contains(idle)) return Answer::no;
    HandsSet tried;
    moves_.emplace_back();
    const Answer answer = go_on(idle, left, tried);
    if (answer != Answer::no) return answer;
    moves_.pop_back();
    held_ -= tried.size();
    failed_.insert(idle);
    ++held_;
    return answer;
  }

  /// Tries each throw of the hands, and then each further grab.
  Answer go_on(const Hands& hands, int left, HandsSet& tried) {
    if (is_cleared(hands)) return Answer::yes;
    if (held_ > most_held_ || budget_.spend(1)) return Answer::unknown;
    for (int col = 0; col < settings_[0].cols && left > 0; ++col) {
      if (const Answer answer = try_throw(hands, col, left - 1); answer != Answer::no) return answer;
    }
    for (int col = 0; col < settings_[0].cols; ++col) {
      Hands next = hands;
      if (!every([&](std::size_t i) { return try_grab(next[i], col, settings_[i]); }) ||
          !tried.insert(next).second)
        continue;
      ++held_;
      moves_.back().grabs.push_back(col);
      if (const Answer answer = go_on(next, left, tried); answer != Answer::no) return answer;
      moves_.back().grabs.pop_back();
    }
    return Answer::no;
  }

  Answer try_throw(const Hands& hands, int col, int left) {
    Hands next;
    const auto may_clear = [&](std::size_t i) {
      if (!may_throw_at(hands[i], col, settings_[i])) return false;
      next[i].rest = throw_hand(hands[i], col, settings_[i]).board;
      return lower_bound(next[i].rest, settings_[i]).throws <= left;
    };
    if (!every(may_clear)) return Answer::no;
    Answer answer = prover_.clears(next[0].rest, left);
    if (answer != Answer::yes) return answer;
    moves_.back().throw_col = col;
    answer = clear_all(next, left);
    if (answer == Answer::no) moves_.back().throw_col.reset();
    return answer;
  }

  std::vector<Setting> settings_;
  std::size_t most_held_;
  std::size_t held_ = 0;  ///< In all the sets.
  NodeBudget budget_;
  Prover<Board> prover_;
  HandsSet failed_;
  Solution moves_;
};

}  // namespace

SteadySolution find_steady_solution(const Puzzle& puzzle, const Solution& best, const SolveLimits& limits) {
  if (is_steady(puzzle, best)) return {best};
  std::vector<Setting> settings = {Setting::of(puzzle)};
  Puzzle other = puzzle;
  for (const columns::DropReadings& readings : other_timings(puzzle)) {
    other.readings = readings;
    settings.push_back(Setting::of(other));
  }
  return columns::with_bit_board(puzzle.board, puzzle.rows, [&]<class Board>(const Board& start) {
    return SteadySearch<Board>(std::move(settings), limits).run(start, best);
  });
}

}  // namespace dropforge::puzzle
