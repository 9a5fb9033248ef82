// --drop: the fields that a slim pack leaves out of each level.
#pragma once

#include <atomic>
#include <string>
#include <vector>

#include "libgen/json/object_text.hpp"

namespace dropforge::pack {

class Drops {
 public:
  /// Each list is such as "replay,metrics.structure". Throws for a field that a level cannot do without.
  explicit Drops(const std::vector<std::string>& lists);

  bool empty() const { return paths_.empty(); }
  bool has(std::string_view path) const;
  /// From any thread.
  void apply(ObjectText& level) const;
  /// Throws for a field that is not one of ours and that no level had, since that is a slip.
  void require_all_known() const;

 private:
  std::vector<std::string> paths_;
  mutable std::vector<std::atomic<bool>> is_known_;
};

}  // namespace dropforge::pack
