// Writes members, such as a proved `par`, into the stages of a user's own file.
//
// The file is never printed anew. Only the text of a value that changes is replaced, and a new member goes at
// the end of its stage in the layout of its neighbours. So comments, key order, line ends, a byte-order mark
// and the spelling of numbers all stay, and the diff shows just what changed.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "libgen/json/scanner.hpp"
#include "libgen/pack/level_file.hpp"

namespace dropforge::pack {

struct MemberUpdate {
  std::string key;
  std::string json;
};

class StageRewrite {
 public:
  /// Keeps a copy of the file's text.
  explicit StageRewrite(const LevelFile& file);

  /// Threads may set different stages at once.
  void set(std::size_t stage, std::vector<MemberUpdate> members) { updates_[stage] = std::move(members); }

  struct Rewritten {
    std::string text;
    std::size_t stages_changed = 0;
  };
  /// Throws where a value to be replaced has a comment inside it, which would be lost.
  Rewritten rewritten() const;

  /// Throws unless the file is a regular one that can be replaced.
  void require_writable() const;
  /// Replaces the file in one step, if any stage changes, and gives their number. Throws, and leaves the file
  /// alone, if someone else has changed it since it was read.
  std::size_t commit() const;

  const std::string& path() const { return path_; }

 private:
  std::string path_;
  std::string original_;
  std::vector<Extent> stages_;
  std::vector<std::vector<MemberUpdate>> updates_;
};

}  // namespace dropforge::pack
