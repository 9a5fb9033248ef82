#include "libgen/puzzle/measure/solution_count.hpp"

#include <algorithm>
#include <unordered_map>

#include "libgen/core/random.hpp"

namespace dropforge::puzzle {
namespace {

/// A description is a 64-bit hash, and a solution the sum of its throws' hashes, which forgets their order.
using Signatures = std::vector<std::uint64_t>;

class SolutionCounter {
 public:
  SolutionCounter(const SolutionGraph& graph, int cap)
      : graph_(graph), cap_(cap), size_(graph.census_size), salts_(size_ + size_ / graph.cols) {
    Random random;
    for (std::uint64_t& salt : salts_) salt = random.next();
    // Grabs that finish the board are one move more than par.
    unthrown_.resize(size_ * (graph.nodes[0].throws_left + 2));
    std::ranges::copy(graph.census_of(0), unthrown_.begin());
  }

  int count() { return static_cast<int>(std::min(endings(0, 0, 0).size(), cap_)); }

 private:
  /// The ways to finish from a node. `taken` is the hash of the pieces that have left their starting columns.
  const Signatures& endings(std::uint32_t node, std::size_t depth, std::uint64_t taken) {
    const auto [entry, is_new] = known_.try_emplace(mix_bits(node) + taken);
    Signatures& found = entry->second;
    if (!is_new) return found;
    if (graph_.nodes[node].pieces == 0) found.push_back(0);

    for (const SolutionGraph::Edge& edge : graph_.edges_of(node)) {
      const std::uint64_t takes = take(edge.to, depth);
      const std::uint64_t description = mix_bits(takes + totals(node) - totals(edge.to));
      for (const std::uint64_t rest : endings(edge.to, depth + 1, taken + takes)) {
        const auto place = std::ranges::lower_bound(found, rest + description);
        if (place == found.end() || *place != rest + description) found.insert(place, rest + description);
      }
      // Endings that differ stay different behind any one beginning, so the stage has reached the cap too.
      if (found.size() >= cap_) break;
    }
    return found;
  }

  /// A column's unthrown pieces of a sort are the fewest that it has held: thrown ones hang lowest, and are
  /// taken to leave first. Sets those of the next depth, and gives the hash of the difference.
  std::uint64_t take(std::uint32_t to, std::size_t depth) {
    const std::uint8_t* before = &unthrown_[depth * size_];
    std::uint8_t* after = &unthrown_[(depth + 1) * size_];
    const auto census = graph_.census_of(to);
    std::uint64_t hash = 0;
    for (std::size_t i = 0; i < size_; ++i) {
      after[i] = std::min(before[i], census[i]);
      hash += salts_[i] * static_cast<std::uint64_t>(before[i] - after[i]);
    }
    return hash;
  }

  /// The hash of how many pieces of each sort a node has.
  std::uint64_t totals(std::uint32_t node) const {
    const auto census = graph_.census_of(node);
    std::uint64_t hash = 0;
    for (std::size_t first = 0, sort = size_; first < size_; first += graph_.cols, ++sort) {
      unsigned total = 0;
      for (const std::uint8_t count : census.subspan(first, graph_.cols)) total += count;
      hash += salts_[sort] * total;
    }
    return hash;
  }

  const SolutionGraph& graph_;
  std::size_t cap_;
  std::size_t size_;
  std::vector<std::uint64_t> salts_;    ///< One for each entry of a census, then one for each sort.
  std::vector<std::uint8_t> unthrown_;  ///< A census for each depth of the current path.
  std::unordered_map<std::uint64_t, Signatures> known_;
};

}  // namespace

int count_solutions(const SolutionGraph& graph, int cap) {
  return graph.nodes[0].pieces == 0 ? 1 : SolutionCounter(graph, cap).count();
}

}  // namespace dropforge::puzzle
