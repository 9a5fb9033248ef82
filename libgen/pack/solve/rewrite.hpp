// Writes members, such as a proved `par`, into the stages of a user's own file, and leaves the rest of its
// text as it is (json/object_text.hpp).
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "libgen/json/scanner.hpp"
#include "libgen/pack/level_file.hpp"

namespace dropforge::pack {

/// Throws unless --write could put a new version of this input in its place.
void require_rewritable(const std::string& path);

class StageRewrite {
 public:
  /// Keeps a copy of the file's text.
  explicit StageRewrite(const LevelFile& file);

  /// `members` is a JSON object. Threads may set different stages at once.
  void set(std::size_t stage, std::string members) { updates_[stage] = std::move(members); }

  struct Rewritten {
    std::string text;
    std::size_t stages_changed = 0;
  };
  /// Throws where a value to be replaced has a comment inside it, which would be lost.
  Rewritten rewritten() const;

  /// Replaces the file in one step, if any stage changes, and gives their number. Throws, and leaves the file
  /// alone, if someone else has changed it since it was read.
  std::size_t commit() const;

  const std::string& path() const { return path_; }

 private:
  std::string path_;
  std::string original_;
  std::vector<Extent> stages_;
  std::vector<std::string> updates_;
};

}  // namespace dropforge::pack
