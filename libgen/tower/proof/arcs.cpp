#include "libgen/tower/proof/arcs.hpp"

#include <algorithm>
#include <span>

namespace dropforge::tower {

[[gnu::always_inline]] inline void ArcList::replace(const Arc* first, const Arc* last, Arc arc) {
  const std::ptrdiff_t at = first - begin();
  const std::ptrdiff_t gone = last - first;
  if (gone == 0 && size_ >= std::max(few_.size(), more_.size())) [[unlikely]] {
    if (more_.empty()) more_.assign(few_.begin(), few_.end());
    more_.resize(2 * size_);
  }
  Arc* const place = begin() + at;
  if (gone == 0) {
    for (Arc* each = place; each != end(); ++each) std::swap(*each, arc);
    *end() = arc;
  } else {
    *place = arc;
    if (gone > 1) std::copy(place + gone, end(), place + 1);
  }
  size_ += 1 - gone;
}

bool Arcs::covers(const Arcs& other) const {
  auto mine = arcs_.begin();
  for (const Arc& arc : other) {
    while (mine != arcs_.end() && mine->high < arc.high) ++mine;
    if (mine == arcs_.end() || mine->low > arc.low) return false;
  }
  return true;
}

Arc Arcs::widest() const {
  const Arc best = *std::ranges::max_element(arcs_, {}, &Arc::width);
  if (arcs_.size() == 1 || arcs_.front().low > 0 || arcs_.back().high < kTurn) return best;
  const Arc across{arcs_.back().low, arcs_.front().high + kTurn};
  return across.width() > best.width() ? across : best;
}

inline void Arcs::insert(Arc arc) {
  if (empty() || arcs_.back().high < arc.low) return arcs_.replace(end(), end(), arc);
  join(arc);
}

void Arcs::join(Arc arc) {
  auto first = arcs_.end();
  while (first != arcs_.begin() && (first - 1)->high >= arc.low) --first;
  auto last = first;
  for (; last != arcs_.end() && last->low <= arc.high; ++last) {
    arc = {std::min(arc.low, last->low), std::max(arc.high, last->high)};
  }
  arcs_.replace(first, last, arc);
}

void Arcs::add(double low, double high) {
  if (high < low) return;
  if (high - low >= kTurn) return insert({0, kTurn});
  const double turns = kTurn * std::floor(low * (1 / kTurn));
  low = std::clamp(low - turns, 0.0, kTurn);
  high = std::max(low, high - turns);
  if (high > kTurn) insert({0, std::min(high - kTurn, kTurn)});
  insert({low, std::min(high, kTurn)});
}

Arcs& Arcs::operator|=(const Arcs& other) {
  for (const Arc& arc : other) insert(arc);
  return *this;
}

Arcs Arcs::operator&(const Arcs& other) const {
  Arcs both;
  for (auto a = begin(), b = other.begin(); a != end() && b != other.end(); a->high < b->high ? ++a : ++b) {
    const Arc shared{std::max(a->low, b->low), std::min(a->high, b->high)};
    if (shared.low <= shared.high) both.insert(shared);
  }
  return both;
}

Arcs Arcs::inset(double distance) const {
  if (empty()) return {};
  const bool crosses_zero = arcs_.front().low <= 0 && arcs_.back().high >= kTurn;
  if (is_whole()) return *this;
  Arcs result;
  for (const Arc& arc : std::span(begin(), end()).subspan(crosses_zero ? 1 : 0)) {
    const double high = crosses_zero && &arc == &arcs_.back() ? kTurn + arcs_.front().high : arc.high;
    result.add(arc.low + distance, high - distance);
  }
  return result;
}

Arcs Arcs::moved(double least, double most) const {
  if (is_whole()) return *this;
  Arcs result;
  for (const Arc& arc : arcs_) result.add(arc.low + least, arc.high + most);
  return result;
}

}  // namespace dropforge::tower
