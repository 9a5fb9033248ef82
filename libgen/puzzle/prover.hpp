// Answers "can this position be cleared within so many throws?", on one thread or on many, and remembers
// failures from one question to the next.
//
// Threads take the positions a few moves down in depth-first order. The earliest of them that clears gives
// the solution, so it is the one that a single thread finds.
#pragma once

#include <map>
#include <mutex>

#include "libgen/core/batch.hpp"
#include "libgen/puzzle/budget.hpp"
#include "libgen/puzzle/depth_search.hpp"
#include "libgen/puzzle/workers.hpp"

namespace dropforge::puzzle {

template <class Game>
class Prover {
 public:
  using Position = typename Game::Position;
  using Path = std::vector<Position>;

  Prover(const Game& game, Budget& budget, std::size_t memory_bytes)
      : game_(game),
        budget_(budget),
        table_(memory_bytes),
        search_(game_, table_, [this](std::uint64_t nodes) {
          if (table_.crowded()) table_.grow();
          return budget_.spend(nodes) || budget_.nodes > pause_at_;
        }) {}

  /// `unknown` means that the budget ran out. After `yes`, path() holds the position after each move.
  Answer clears(const Position& position, int throws) {
    if (game_.bound(position) > throws) return Answer::no;
    const Answer answer = search_.clears(position, throws);
    path_ = search_.path();
    return answer;
  }

  /// The same answer and path, with the help of the arena's idle threads once the question proves hard.
  Answer clears_in_parallel(const Position& position, int throws) {
    if (thread_count() == 1) return clears(position, throws);
    pause_at_ = budget_.nodes + kNodesAlone;
    const Answer answer = clears(position, throws);
    pause_at_ = kNoPause;
    if (answer != Answer::unknown || search_.report()) return answer;
    return share_out(position, throws);
  }

  const Path& path() const { return path_; }
  void limit_memory(std::size_t bytes) { table_.limit_to(bytes); }
  /// Brings the budget's count of nodes up to date.
  void flush() { search_.report(); }

 private:
  using Search = DepthSearch<Game>;
  static constexpr std::uint64_t kNoPause = ~std::uint64_t{0};
  static constexpr std::uint64_t kNodesAlone = 2000;
  static constexpr std::size_t kEnoughTasks = 400;
  static constexpr std::size_t kMostTasks = 20000;

  /// The paths to the positions a few moves down, in the order that one thread would reach them.
  std::vector<Path> split(const Position& root, int throws) {
    std::vector<Path> tasks = {{root}};
    for (int depth = 0; depth + 2 < throws && tasks.size() < kEnoughTasks; ++depth) {
      std::vector<Path> deeper;
      std::map<std::uint64_t, std::size_t> listed;
      for (const Path& path : tasks) {
        const bool cut = search_.for_each_child(path.back(), throws - depth, 0, [&](const auto& child) {
          const auto twin = listed.find(child.hash);
          if (twin != listed.end() && deeper[twin->second].back() == child.position) return false;
          listed.emplace(child.hash, deeper.size());
          deeper.push_back(path);
          deeper.back().push_back(child.position);
          return Game::is_cleared(child.position) || deeper.size() > kMostTasks;
        });
        if (cut) return tasks;
      }
      tasks = std::move(deeper);
    }
    return tasks;
  }

  Answer share_out(const Position& root, int throws) {
    const std::vector<Path> tasks = split(root, throws);
    std::vector<std::uint8_t> failed(tasks.size());
    std::atomic<std::size_t> first_cleared = tasks.size();
    std::mutex path_mutex;
    const auto unfinished = [&] {
      return std::count(failed.begin(), failed.begin() + first_cleared, 0) != 0;
    };

    // Workers stop when the table needs to grow. It keeps what they have proved, so they soon catch up again.
    while (unfinished()) {
      if (search_.report()) return Answer::unknown;
      std::atomic<std::size_t> next = 0;
      run_on_workers([&] {
        std::size_t task = 0;
        Search search(game_, table_, [&](std::uint64_t nodes) {
          return budget_.spend(nodes) || table_.crowded() || task > first_cleared;
        });
        while ((task = next++) < first_cleared) {
          if (failed[task] != 0) continue;
          const Path& start = tasks[task];
          const Answer answer = search.clears(start.back(), throws + 1 - static_cast<int>(start.size()));
          if (answer == Answer::unknown) break;
          failed[task] = answer == Answer::no ? 1 : 0;
          if (answer == Answer::no) continue;
          const std::lock_guard lock(path_mutex);
          if (task > first_cleared) break;
          first_cleared = task;
          path_.assign(start.begin() + 1, start.end());
          path_.insert(path_.end(), search.path().begin(), search.path().end());
        }
        search.report();
      });
    }
    return first_cleared < tasks.size() ? Answer::yes : Answer::no;
  }

  Game game_;
  Budget& budget_;
  typename Search::Table table_;
  Search search_;
  Path path_;
  std::uint64_t pause_at_ = kNoPause;
};

}  // namespace dropforge::puzzle
