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

  /// `should_stop(nodes)` is asked now and then, with the nodes expanded since it was last asked.
  DepthSearch(Game game, Table& table, std::function<bool(std::uint64_t)> should_stop,
              BusyMarks* busy = nullptr)
      : game_(std::move(game)), table_(table), should_stop_(std::move(should_stop)), busy_(busy) {}

  /// The position must pass the game's bound. After `yes`, path() leads from it to the empty board.
  Answer clears(const Position& position, int throws) {
    stopped_ = false;
    path_.clear();
    if (Game::is_cleared(position)) return Answer::yes;
    const Child root{position, position.hash()};
    const bool cleared = !table_.fails(position, root.hash, throws) && search(root, nullptr, throws, 0);
    std::reverse(path_.begin(), path_.end());
    return stopped_ ? Answer::unknown : cleared ? Answer::yes : Answer::no;
  }

  const std::vector<Position>& path() const { return path_; }

  /// Hands over the count of nodes, and gives whether the search should stop.
  bool report() { return stopped_ = should_stop_(std::exchange(nodes_, 0)); }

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

  /// A last throw is quicker to try again than to look up.
  static constexpr int kFewestRecordedThrows = 2;

  struct Child {
    Position position;
    std::uint64_t hash;
  };

  struct Batch {
    std::vector<Child> children;
    std::vector<Position> guards;      ///< One for each child, or none.
    std::vector<std::uint32_t> order;  ///< Untidiness times kBatchSize, plus the index of the child.
  };

  /// Stays true, so that a game may drop part of an expansion and say so at its next question.
  bool tired() { return stopped_ || (++steps_ % kStepsBetweenReports == 0 && report()); }

  /// True if the node clears or the search must stop. The table does not know it to fail.
  bool search(const Child& node, const Position* guard, int throws, std::size_t ply) {
    if (guard != nullptr && !may_clear(*guard, throws, ply)) return false;
    const std::optional<Position> fresh = game_.fresh_guard(node.position, guard, throws);
    if (fresh && !stopped_ && !may_clear(*(guard = &*fresh), throws, ply)) return false;
    if (stopped_) return true;

    ++nodes_;
    if (batches_.size() <= ply) batches_.resize(ply + 1);
    Batch& batch = batches_[ply];
    batch.children.clear();
    batch.order.clear();
    batch.guards.clear();
    const int left = throws - 1;
    const auto add = [&](const Position& next, int untidiness, const Position* its_guard) {
      if (its_guard != nullptr) batch.guards.push_back(*its_guard);
      batch.order.push_back(untidiness * kBatchSize + batch.children.size());
      batch.children.push_back({next, next.hash()});
      table_.prefetch(batch.children.back().hash);
      return (batch.children.size() == kBatchSize || Game::is_cleared(next)) &&
             search_batch(batch, left, ply + 1);
    };
    if (game_.expand(node.position, guard, throws, add, [&] { return tired(); })) return true;
    if (!batch.order.empty() && search_batch(batch, left, ply + 1)) return true;
    if (throws >= kFewestRecordedThrows) table_.record(node.position, node.hash, throws, cursor_);
    return false;
  }

  bool search_batch(Batch& batch, int throws, std::size_t ply) {
    std::sort(batch.order.begin(), batch.order.end());
    const bool shared = busy_ != nullptr && ply >= kFirstSharedPly && throws >= kFewestSharedThrows;
    std::size_t put_off = 0;
    bool ended = false;
    for (std::size_t i = 0; i < batch.order.size() && !ended; ++i) {
      const Child& child = batch.children[batch.order[i] % kBatchSize];
      if (shared && mark_of(child).load(std::memory_order_relaxed) == child.hash) {
        batch.order[put_off++] = batch.order[i];
      } else {
        ended = try_child(batch, i, throws, ply, shared);
      }
    }

    // A real solution through an earlier child comes first, so those put off count even after a success.
    if (put_off != 0 && !stopped_ && (!ended || Game::is_exact(batch.children[0].position))) {
      std::vector<Position> later = std::exchange(path_, {});
      for (std::size_t i = 0; i < put_off; ++i) {
        if (try_child(batch, i, throws, ply, false)) return true;
      }
      path_ = std::move(later);
    }
    batch.children.clear();
    batch.order.clear();
    batch.guards.clear();
    return ended;
  }

  bool may_clear(const Position& guard, int throws, std::size_t ply) {
    if (Game::is_cleared(guard)) return true;
    const Child node{guard, guard.hash()};
    const bool cleared = !table_.fails(guard, node.hash, throws) && search(node, nullptr, throws, ply);
    path_.clear();
    return cleared;
  }

  bool try_child(const Batch& batch, std::size_t rank, int throws, std::size_t ply, bool marked) {
    const std::size_t index = batch.order[rank] % kBatchSize;
    const Child& child = batch.children[index];
    if (!Game::is_cleared(child.position)) {
      if (throws >= kFewestRecordedThrows && table_.fails(child.position, child.hash, throws)) return false;
      if (marked) mark_of(child).store(child.hash, std::memory_order_relaxed);
      const bool ended = search(child, batch.guards.empty() ? nullptr : &batch.guards[index], throws, ply);
      if (marked) mark_of(child).store(0, std::memory_order_relaxed);
      if (!ended) return false;
    }
    path_.push_back(child.position);
    return true;
  }

  std::atomic<std::uint64_t>& mark_of(const Child& child) const {
    return (*busy_)[(child.hash >> 32) % busy_->size()];
  }

  Game game_;
  Table& table_;
  std::function<bool(std::uint64_t)> should_stop_;
  BusyMarks* busy_;
  std::deque<Batch> batches_;
  std::vector<Position> path_;
  std::uint64_t nodes_ = 0;
  typename Table::Cursor cursor_;
  unsigned steps_ = 0;
  bool stopped_ = false;
};

}  // namespace dropforge::puzzle
