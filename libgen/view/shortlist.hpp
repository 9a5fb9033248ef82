// Decides which levels are drawn, as they stream by, and holds only those that still may be.
//
// Levels with a problem come first. Then three tenths of the places go to the top of the file, as many to the
// hardest levels, and the rest to both ends of every measure: whatever a reader sorts by, the first rows
// play.
#pragma once

#include <map>
#include <memory>

#include "libgen/view/survey.hpp"

namespace dropforge::view {

class Shortlist {
 public:
  explicit Shortlist(std::size_t places) : places_(places) {}

  /// In the order of the rows.
  void add(DrawnLevel level, const Facts& facts, bool has_problem);
  std::vector<DrawnLevel> take();

 private:
  using Entry = std::shared_ptr<DrawnLevel>;
  /// The most extreme first, and of equals the earliest.
  using End = std::multimap<double, Entry>;

  std::size_t share() const { return (3 * places_ + 9) / 10; }

  std::size_t places_;
  std::vector<Entry> troubled_;
  std::vector<Entry> top_;
  End hardest_;
  std::map<std::string, std::array<End, 2>> ends_;
};

}  // namespace dropforge::view
