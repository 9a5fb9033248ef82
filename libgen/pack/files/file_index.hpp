// All that opening a file learns of it: its outline, the objects around its levels, and repeated names.
#pragma once

#include "libgen/pack/files/outline.hpp"
#include "libgen/pack/level_file.hpp"

namespace dropforge::pack {

struct FileIndex {
  FileIndex(InputFile file, std::size_t memory_bytes);

  /// Gives what reading the text takes, or 0 if that is next to nothing. Throws if it is too much.
  std::size_t require_memory(std::string_view text, std::size_t used = 0) const;
  std::string default_name(std::size_t index) const;
  /// Whether the label alone does not tell which level it is.
  bool needs_path(const Outline::Place& level, const std::string& label) const;

  InputFile input;
  Outline outline;
  std::vector<std::shared_ptr<const Surrounding>> surroundings;  ///< For each holder, the innermost.
  std::vector<std::shared_ptr<const Origin>> origins;
  std::size_t largest_level = 0;

 private:
  std::shared_ptr<const Surrounding> read_surrounding(const Outline::Holder& holder,
                                                      std::size_t& memory_used);
  std::string header_text(const Outline::Holder& holder, bool parses_each) const;
  bool is_in_own_list(const Outline::Place& level) const;
  void find_repeated_labels();

  std::size_t memory_bytes_;
  std::vector<std::uint64_t> repeated_labels_;  ///< Their hashes, sorted.
};

}  // namespace dropforge::pack
