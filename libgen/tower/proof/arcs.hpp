// A set of angles, as closed arcs. They are kept sorted and apart within 0 to a full turn, so an arc
// across zero is stored as two.
#pragma once

#include <memory_resource>
#include <vector>

#include "libgen/tower/angle.hpp"

namespace dropforge::tower {

struct Arc {
  double low = 0;
  double high = 0;

  double width() const { return high - low; }
  double middle() const { return (low + high) / 2; }
};

class Arcs {
 public:
  Arcs() = default;
  /// An empty set that grows in that memory. Its copies use the heap.
  explicit Arcs(std::pmr::memory_resource* memory) : arcs_(memory) {}
  /// The angles from `low` to `high`, which may be any numbers. Empty if high is below low.
  Arcs(double low, double high) { add(low, high); }
  static Arcs whole() { return {0, kTurn}; }

  bool empty() const { return arcs_.empty(); }
  bool is_whole() const { return arcs_.size() == 1 && arcs_[0].width() >= kTurn; }
  bool covers(const Arcs& other) const;
  /// The widest arc, joined across zero. The set must not be empty.
  Arc widest() const;
  auto begin() const { return arcs_.begin(); }
  auto end() const { return arcs_.end(); }

  void add(double low, double high);
  Arcs& operator|=(const Arcs& other);
  Arcs operator&(const Arcs& other) const;
  /// Every angle of the set plus every amount from `least` to `most`.
  Arcs moved(double least, double most) const;
  /// The angles that lie at least this far from every edge of the set.
  Arcs inset(double distance) const;

 private:
  void insert(Arc arc);

  std::pmr::vector<Arc> arcs_;
};

}  // namespace dropforge::tower
