// One thread's depth-first search for a way to clear a position within a number of throws.
//
// The order of moves depends on the position alone, and the table holds only true failures. So the first
// solution in that order is the one found, whatever the table holds and whichever threads filled it.
//
// Threads all search from the same root. One that meets a position where another is at work puts it off until
// it has tried the later ones, so they spread over the tree with no queue of tasks (ABDADA).
#pragma once

#include <algorithm>
#include <atomic>
#include <deque>
#include <functional>
#include <optional>
#include <vector>

#include "libgen/puzzle/search/budget.hpp"
#include "libgen/puzzle/search/table.hpp"

namespace dropforge::puzzle {

/// The hashes of positions that some thread is searching. Only a hint: a wrong entry changes no answer.
using BusyMarks = std::array<std::atomic<std::uint64_t>, 4096>;

template <class Game>
class DepthSearch {
 public:
  using Position = typename Game::Position;
  using Table = FailureTable<Position>;

  /// `spend(nodes)` is told now and then of the nodes expanded since, and gives whether to stop.
  DepthSearch(Game game, Table& table, std::function<bool(std::uint64_t)> spend, BusyMarks* busy = nullptr)
      : game_(std::move(game)), table_(table), spend_(std::move(spend)), busy_(busy) {}

  /// The position must pass the game's bound. After `yes`, path() leads from it to the empty board.
  Answer clears(const Position& position, int throws) {
    stopped_ = false;
    path_.clear();
    if (Game::is_cleared(position)) return Answer::yes;
    const Answer answer = look_up_or_search(position, throws, 0);
    std::reverse(path_.begin(), path_.end());
    return stopped_ ? Answer::unknown : answer;
  }

  const std::vector<Position>& path() const { return path_; }

  /// Hands over the count of nodes, and gives whether the search should stop.
  bool report() { return stopped_ = spend_(std::exchange(nodes_, 0)); }

  /// For after the table has made room.
  void drop_cursor() { cursor_ = {}; }

 private:
  /// A very wide board has too many moves to hold at once.
  static constexpr std::uint32_t kBatchSize = 256;

  static constexpr int kStepsBetweenReports = 128;
  /// Threads stay together above this ply, so that they work on the earliest moves first.
  static constexpr std::size_t kFirstSharedPly = 2;
  /// A smaller search is over before a mark would reach another core.
  static constexpr int kFewestSharedThrows = 3;

  struct Child {
    Position position;
    std::uint64_t hash;
  };

  struct Batch {
    std::vector<Child> children;
    std::vector<Position> guards;      ///< One for each child, or none.
    std::vector<std::uint32_t> order;  ///< Untidiness times kBatchSize, plus the index of the child.

    void clear() {
      children.clear();
      guards.clear();
      order.clear();
    }
  };

  /// Stays true, so that a game may drop part of an expansion and say so at its next question.
  bool should_stop() { return stopped_ || (++steps_ % kStepsBetweenReports == 0 && report()); }

  Answer look_up_or_search(const Position& position, int throws, std::size_t ply) {
    const Child node{position, position.hash()};
    return table_.fails(position, node.hash, throws) ? Answer::no : search(node, nullptr, throws, ply);
  }

  /// Where a guard fails, so does the position that it stands for.
  bool guard_fails(const Position& guard, int throws, std::size_t ply) {
    if (stopped_ || Game::is_cleared(guard)) return false;
    const Answer answer = look_up_or_search(guard, throws, ply);
    path_.clear();
    return answer == Answer::no;
  }

  /// For a node that the table does not know to fail.
  Answer search(const Child& node, const Position* guard, int throws, std::size_t ply) {
    if (guard != nullptr && guard_fails(*guard, throws, ply)) return Answer::no;
    const std::optional<Position> fresh = game_.fresh_guard(node.position, guard, throws);
    if (fresh) guard = &*fresh;
    if (fresh && guard_fails(*fresh, throws, ply)) return Answer::no;
    if (stopped_) return Answer::unknown;

    ++nodes_;
    if (batches_.size() <= ply) batches_.resize(ply + 1);
    Batch& batch = batches_[ply];
    batch.clear();
    const int left = throws - 1;
    Answer answer = Answer::no;
    const auto add = [&](const Position& next, int untidiness, const Position* its_guard) {
      if (its_guard != nullptr) batch.guards.push_back(*its_guard);
      batch.order.push_back(untidiness * kBatchSize + batch.children.size());
      batch.children.push_back({next, next.hash()});
      table_.prefetch(batch.children.back().hash);
      if (batch.children.size() == kBatchSize || Game::is_cleared(next))
        answer = search_batch(batch, left, ply + 1);
      return answer != Answer::no;
    };
    const bool cut_short = game_.expand(node.position, guard, throws, add, [&] { return should_stop(); });
    if (cut_short) return answer == Answer::yes ? answer : Answer::unknown;
    if (!batch.order.empty()) answer = search_batch(batch, left, ply + 1);
    if (answer == Answer::no && Game::is_worth_recording(node.position, throws))
      table_.record(node.position, node.hash, throws, cursor_);
    return answer;
  }

  Answer search_batch(Batch& batch, int throws, std::size_t ply) {
    std::sort(batch.order.begin(), batch.order.end());
    const bool shared = busy_ != nullptr && ply >= kFirstSharedPly && throws >= kFewestSharedThrows;
    std::size_t put_off = 0;
    Answer answer = Answer::no;
    for (std::size_t i = 0; i < batch.order.size() && answer == Answer::no; ++i) {
      const Child& child = batch.children[batch.order[i] % kBatchSize];
      if (shared && mark_of(child).load(std::memory_order_relaxed) == child.hash) {
        batch.order[put_off++] = batch.order[i];
      } else {
        answer = try_child(batch, i, throws, ply, shared);
      }
    }

    // A real solution through an earlier child comes first, so those put off count even after a success.
    if (put_off != 0 && !stopped_ && (answer == Answer::no || Game::is_exact(batch.children[0].position))) {
      std::vector<Position> later = std::exchange(path_, {});
      for (std::size_t i = 0; i < put_off; ++i) {
        if (const Answer earlier = try_child(batch, i, throws, ply, false); earlier != Answer::no)
          return earlier;
      }
      path_ = std::move(later);
    }
    batch.clear();
    return stopped_ ? Answer::unknown : answer;
  }

  Answer try_child(const Batch& batch, std::size_t rank, int throws, std::size_t ply, bool marked) {
    const std::size_t index = batch.order[rank] % kBatchSize;
    const Child& child = batch.children[index];
    if (!Game::is_cleared(child.position)) {
      if (Game::is_worth_recording(child.position, throws) &&
          table_.fails(child.position, child.hash, throws))
        return Answer::no;
      if (marked) mark_of(child).store(child.hash, std::memory_order_relaxed);
      const Answer answer = search(child, batch.guards.empty() ? nullptr : &batch.guards[index], throws, ply);
      if (marked) mark_of(child).store(0, std::memory_order_relaxed);
      if (answer != Answer::yes) return answer;
    }
    path_.push_back(child.position);
    return Answer::yes;
  }

  std::atomic<std::uint64_t>& mark_of(const Child& child) const {
    return (*busy_)[(child.hash >> 32) % busy_->size()];
  }

  Game game_;
  Table& table_;
  std::function<bool(std::uint64_t)> spend_;
  BusyMarks* busy_;
  std::deque<Batch> batches_;
  std::vector<Position> path_;

  std::uint64_t nodes_ = 0;
  typename Table::Cursor cursor_;
  unsigned steps_ = 0;
  bool stopped_ = false;
};

}  // namespace dropforge::puzzle
