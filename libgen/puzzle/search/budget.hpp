// What a search may spend. A limit on nodes gives the same answer on every machine; a deadline does not.
#pragma once

#include <atomic>
#include <cstdint>
#include <limits>

#include "libgen/core/deadline.hpp"

namespace dropforge::puzzle {

/// `unknown`: the budget ran out first.
enum class Answer : std::uint8_t { no, yes, unknown };

struct NodeBudget {
  Deadline deadline = Deadline();
  std::uint64_t most_nodes = std::numeric_limits<std::uint64_t>::max();
  std::atomic<std::uint64_t> nodes = 0;

  /// For a search with no limit on nodes that has stopped short: only its memory is left to blame.
  Limit limit_met() const { return deadline.passed() ? deadline.limit() : Limit::memory; }

  /// Counts more nodes, and gives whether the budget is now spent.
  bool spend(std::uint64_t more) {
    return nodes.fetch_add(more, std::memory_order_relaxed) + more > most_nodes || deadline.passed();
  }
};

}  // namespace dropforge::puzzle
