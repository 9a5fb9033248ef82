// One thread's depth-first search for a way to clear a position within a number of throws.
//
// The order of moves depends on the position alone, and the table holds only true failures. So the first
// solution found is the same whatever the table holds, and whichever threads filled it.
#pragma once

#include <algorithm>
#include <atomic>
#include <deque>
#include <functional>
#include <vector>

#include "libgen/puzzle/table.hpp"

namespace dropforge::puzzle {

enum class Answer : std::uint8_t { no, yes, unknown };

template <class Game>
class DepthSearch {
 public:
  using Position = typename Game::Position;
  using Table = FailureTable<Position>;

  struct Child {
    Position position;
    std::uint64_t hash;
  };

  /// `should_stop(nodes)` is asked now and then, with the nodes expanded since it was last asked.
  DepthSearch(const Game& game, Table& table, std::function<bool(std::uint64_t)> should_stop)
      : game_(game), table_(table), should_stop_(std::move(should_stop)) {}

  /// The position must pass the game's bound. After `yes`, path() leads from it to the empty board.
  Answer clears(const Position& position, int throws) {
    stopped_ = false;
    path_.clear();
    const bool cleared = Game::is_cleared(position) || search({position, position.hash()}, throws, 0);
    const Answer answer = cleared ? Answer::yes : stopped_ ? Answer::unknown : Answer::no;
    std::reverse(path_.begin(), path_.end());
    return answer;
  }

  const std::vector<Position>& path() const { return path_; }

  /// Hands over the counts of nodes and entries, and gives whether the search should stop.
  bool report() {
    table_.count_new_entries(std::exchange(new_entries_, 0));
    return stopped_ = should_stop_(std::exchange(nodes_, 0));
  }

  /// Calls `visit(child)` for the positions one move away, tidiest first, until it returns true.
  template <class Visit>
  bool for_each_child(const Position& position, int throws, std::size_t ply, Visit&& visit) {
    if (batches_.size() <= ply) batches_.resize(ply + 1);
    Batch& batch = batches_[ply];
    batch.children.clear();
    batch.order.clear();
    const auto flush = [&] {
      std::sort(batch.order.begin(), batch.order.end());
      for (const std::uint32_t entry : batch.order) {
        if (visit(batch.children[entry % kBatchSize])) return true;
      }
      batch.children.clear();
      batch.order.clear();
      return false;
    };
    const auto add = [&](const Position& next, int untidiness) {
      batch.order.push_back(untidiness * kBatchSize + batch.children.size());
      batch.children.push_back({next, next.hash()});
      table_.prefetch(batch.children.back().hash);
      return (batch.children.size() == kBatchSize || Game::is_cleared(next)) && flush();
    };
    return game_.expand(position, throws, add, [&] { return tired(); }) || flush();
  }

  bool stopped() const { return stopped_; }

 private:
  /// A very wide board has too many moves to hold at once.
  static constexpr std::uint32_t kBatchSize = 256;
  static constexpr int kStepsBetweenReports = 512;

  struct Batch {
    std::vector<Child> children;
    std::vector<std::uint32_t> order;
  };

  bool tired() { return ++steps_ % kStepsBetweenReports == 0 && report(); }

  bool search(const Child& node, int throws, std::size_t ply) {
    if (table_.fails(node.position, node.hash, throws)) return false;
    ++nodes_;
    const bool ended = for_each_child(node.position, throws, ply, [&](const Child& child) {
      if (!Game::is_cleared(child.position) && !search(child, throws - 1, ply + 1)) return stopped_;
      path_.push_back(child.position);
      return true;
    });
    if (ended) return !stopped_;
    new_entries_ += table_.record(node.position, node.hash, throws) ? 1 : 0;
    return false;
  }

  const Game& game_;
  Table& table_;
  std::function<bool(std::uint64_t)> should_stop_;
  std::deque<Batch> batches_;
  std::vector<Position> path_;
  std::uint64_t nodes_ = 0;
  std::size_t new_entries_ = 0;
  unsigned steps_ = 0;
  bool stopped_ = false;
};

}  // namespace dropforge::puzzle
