// A file of levels, in any shape that a generator writes or a game exports.
//
// Opening one reads it once, to find where each level lies (files/outline.hpp), and parses only what is
// around the levels. So their size and rules are known before the first whatever the order of keys, and
// memory is 40 bytes a level. level(i) then reads and parses one level, from any thread and in any order.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "libgen/json/json.hpp"
#include "libgen/pack/format.hpp"

namespace dropforge::pack {

struct FileIndex;

enum class LevelKind : std::uint8_t { tower_level, tower_config, stage, drop_config };

constexpr Game game_of(LevelKind kind) {
  return kind == LevelKind::tower_level || kind == LevelKind::tower_config ? Game::towers : Game::puzzles;
}

/// An object around some levels that bears on them: a pack, a DropConfig or a game's own
/// group.
struct Surrounding {
  JsonDocument header;  ///< The object, without its levels.
  std::shared_ptr<const Surrounding> outer;
  bool is_drop_config = false;
  /// The whole file is this pack or DropConfig, so a fault in it is the file's and not one level's.
  bool is_whole_file = false;
  std::optional<Game> format;  ///< Of the nearest pack that has one.
  std::shared_ptr<const Origin> origin;

  /// For a message: its path, or else "the pack" or "the file".
  std::string name() const;
};

struct Level {
  JsonDocument document;
  LevelKind kind = LevelKind::stage;
  /// Its own `name`, or else "seed 7", or else LevelFile::default_name().
  std::string label;
  /// The label, with the path after it unless the label is unique and the level is in the file's own list.
  std::string name;
  std::string path;
  std::shared_ptr<const Surrounding> surrounding;  ///< The innermost, or null.
  std::size_t memory_bytes = 0;                    ///< What it takes to hold, if that is worth counting.

  Json json() const { return document.root(); }
  /// What made the pack that it is in.
  const Origin& origin() const;
  /// It was generated and then changed, so its parameters no longer give it.
  bool is_mended() const;
  /// Whether a user who gave this name, label, path or seed, to --skip or --level, means this level.
  bool is_called(std::string_view text) const;
};

/// A file that cannot be read at all. what() is "FILE: CAUSE".
class FileError : public Error {
 public:
  FileError(const std::string& file, std::string error_cause, std::uint64_t error_line)
      : Error("{}: {}", file, error_cause), cause(std::move(error_cause)), line(error_line) {}

  std::string cause;
  std::uint64_t line;
};

class LevelFile {
 public:
  /// `-` is standard input. A level that would take most of `memory_bytes` to read is refused. Both throw a
  /// FileError.
  static LevelFile open(const std::string& path, std::size_t memory_bytes = SIZE_MAX);
  static LevelFile from_text(std::string text, const std::string& name = "text");

  const std::string& name() const;
  /// The text, and where the levels lie in it.
  const FileIndex& index() const { return *index_; }
  /// JSON that has no levels and is no pack, such as package.json.
  bool is_foreign() const;

  /// The pack or DropConfig that the whole file is, or null.
  const Surrounding* whole() const;
  /// Its members but those in `left_out` and its levels, as compact text for a PackWriter. Keys keep their
  /// order, and numbers their spelling.
  std::string header_members(std::span<const std::string_view> left_out) const;
  /// What its `format` says, if it has one.
  std::optional<Game> format() const { return whole() != nullptr ? whole()->format : std::nullopt; }
  const Origin& origin() const;
  /// Those of all the packs in the file.
  const std::vector<std::shared_ptr<const Origin>>& origins() const;

  std::size_t size() const;
  /// Throws an Error with the JSON path or the line and column. Like the errors of the level's getters, it
  /// leaves the file and the level's name for the caller to add.
  Level level(std::size_t index) const;
  /// The line on which a level starts.
  std::uint64_t line(std::size_t index) const;
  /// "level 3", counted from 1, in the file's own list; the file's name without its folder and ending if it
  /// is one level; and else the level's path.
  std::string default_name(std::size_t index) const;
  /// The most memory that reading any one level could take.
  std::size_t memory_per_level() const;

  /// Throws a FileError if the file is foreign or its list is empty.
  void require_levels() const;

 private:
  explicit LevelFile(std::shared_ptr<const FileIndex> index) : index_(std::move(index)) {}

  std::shared_ptr<const FileIndex> index_;
};

/// Runs `body` on few enough threads that levels of this size, one on each, take half the memory at most.
void run_within_memory(std::size_t memory_per_level, std::size_t memory_bytes,
                       const std::function<void()>& body);

}  // namespace dropforge::pack
