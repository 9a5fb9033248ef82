// The body of Prover: one table, the calling thread's search, and more searches for a hard question.
#pragma once

#include "libgen/core/batch.hpp"
#include "libgen/puzzle/search/depth_search.hpp"
#include "libgen/puzzle/search/guided_game.hpp"
#include "libgen/puzzle/search/prover.hpp"

namespace dropforge::puzzle {

template <class Board>
class Prover<Board>::Searches {
 public:
  using Game = GuidedGame<Board>;
  using Position = typename Game::Position;

  Searches(const Setting& setting, NodeBudget& budget, const ProverOptions& options)
      : game_(setting, options.guarded),
        budget_(budget),
        parallel_(options.parallel && thread_count() > 1),
        table_(options.memory_bytes),
        search_(game_, table_, [this](std::uint64_t nodes) {
          if (table_.crowded()) {
            table_.make_room();
            search_.drop_cursor();
          }
          return budget_.spend(nodes) || budget_.nodes > pause_at_;
        }) {}

  Answer ask(const Position& root, int throws) {
    pause_at_ = parallel_ ? budget_.nodes + kNodesAlone : kNoPause;
    const Answer answer = search_.clears(root, throws);
    pause_at_ = kNoPause;
    path_ = search_.path();
    return answer == Answer::unknown && parallel_ ? share_out(root, throws) : answer;
  }

 private:
  friend Prover;
  using Search = DepthSearch<Game>;
  static constexpr std::uint64_t kNoPause = ~std::uint64_t{0};

  /// The first thread to finish has the answer, and the path is the same whichever that is.
  Answer share_out(const Position& root, int throws) {
    const auto busy = std::make_unique<BusyMarks>();
    std::atomic<Answer> answer = Answer::unknown;
    // Threads stop when the table needs room. It keeps what they have proved, so they soon catch up again.
    while (answer == Answer::unknown && !search_.report()) {
      run_on_workers([&] {
        const auto should_stop = [&](std::uint64_t nodes) {
          return budget_.spend(nodes) || table_.crowded() || answer != Answer::unknown;
        };
        Search search(game_, table_, should_stop, busy.get());
        if (search.report()) return;
        const Answer found = search.clears(root, throws);
        search.report();
        if (found != Answer::unknown && answer.exchange(found) == Answer::unknown) path_ = search.path();
      });
    }
    return answer;
  }

  Game game_;
  NodeBudget& budget_;
  bool parallel_;
  typename Search::Table table_;
  Search search_;
  std::vector<Position> path_;
  std::uint64_t pause_at_ = kNoPause;
};

template <class Board>
Prover<Board>::Prover(const Setting& setting, NodeBudget& budget, const ProverOptions& options)
    : searches_(std::make_unique<Searches>(setting, budget, options)) {}

template <class Board>
Prover<Board>::~Prover() = default;

template <class Board>
Answer Prover<Board>::clears(const Board& board, int throws) {
  if (searches_->game_.bound(board) > throws) return Answer::no;
  return searches_->ask(GuidedGame<Board>::real(board), throws);
}

template <class Board>
Answer Prover<Board>::may_clear(const Board& board, int throws) {
  if (searches_->game_.bound(board) > throws) return Answer::no;
  const auto twin = searches_->game_.fresh_guard(GuidedGame<Board>::real(board), nullptr, throws);
  return twin ? searches_->ask(*twin, throws) : Answer::yes;
}

template <class Board>
std::vector<Board> Prover<Board>::path() const {
  std::vector<Board> boards;
  for (const auto& position : searches_->path_) boards.push_back(position.board);
  return boards;
}

template <class Board>
void Prover<Board>::limit_memory(std::size_t bytes) {
  searches_->table_.limit_to(bytes);
}

template <class Board>
bool Prover<Board>::has_forgotten() const {
  return searches_->table_.has_forgotten();
}

template <class Board>
void Prover<Board>::flush() {
  searches_->search_.report();
}

}  // namespace dropforge::puzzle
