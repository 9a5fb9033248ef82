// A set of angles, as closed arcs. They are kept sorted and apart within 0 to a full turn, so an arc
// across zero is stored as two.
#pragma once

#include <array>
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

/// A list with room for the usual few arcs inside it, since most sets last only for one step.
class ArcList {
 public:
  ArcList() = default;
  explicit ArcList(std::pmr::memory_resource* memory) : more_(memory) {}

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Arc* begin() { return more_.empty() ? few_.data() : more_.data(); }
  const Arc* begin() const { return more_.empty() ? few_.data() : more_.data(); }
  Arc* end() { return begin() + size_; }
  const Arc* end() const { return begin() + size_; }
  const Arc& front() const { return *begin(); }
  const Arc& back() const { return end()[-1]; }

  /// Puts `arc` in the place of those from `first` up to `last`, which may be none.
  void replace(const Arc* first, const Arc* last, Arc arc);

 private:
  std::array<Arc, 3> few_;
  std::pmr::vector<Arc> more_;
  std::size_t size_ = 0;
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
  bool is_whole() const { return arcs_.size() == 1 && arcs_.front().width() >= kTurn; }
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
  /// For an arc that is not simply the new last one.
  void join(Arc arc);

  ArcList arcs_;
};

}  // namespace dropforge::tower
