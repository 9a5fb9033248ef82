// A file of levels in any shape that a generator writes or a game exports.
//
// Opening one reads it once, to find its shape and where each level lies (outline.hpp), and parses only what
// is outside the levels. So the header is known before the first level whatever the order of keys, and memory
// is 24 bytes a level. level(i) then reads and parses one level, from any thread and in any order.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <string>

#include "libgen/core/input_file.hpp"
#include "libgen/pack/format.hpp"
#include "libgen/pack/json.hpp"
#include "libgen/pack/outline.hpp"

namespace dropforge::pack {

enum class Shape : std::uint8_t {
  pack,         ///< An object with a `levels` or `stages` array, with or without `format`.
  drop_config,  ///< A whole DropConfig. Its levels are its stages or, if it has none, itself.
  array,        ///< A bare array of levels.
  single,       ///< One stage, TowerLevel or TowerConfig.
  foreign,      ///< JSON with none of the keys of a level or pack, such as package.json. It has no levels.
};

enum class LevelKind : std::uint8_t { tower_level, tower_config, stage, drop_config };

constexpr Game game_of(LevelKind kind) {
  return kind == LevelKind::tower_level || kind == LevelKind::tower_config ? Game::towers : Game::puzzles;
}

struct Level {
  JsonDocument document;
  LevelKind kind = LevelKind::stage;
  /// Its own `name`, or else "seed 7", or else LevelFile::default_name().
  std::string name;

  Json json() const { return document.root(); }
  /// Whether a user who gave this name or seed, to --skip or --level, means this level.
  bool is_called(std::string_view name_or_seed) const;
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
  /// `-` is standard input. Both throw a FileError.
  static LevelFile open(const std::string& path);
  static LevelFile from_text(std::string text, const std::string& name = "text");

  const std::string& name() const { return input_.name(); }
  const InputFile& input() const { return input_; }
  Shape shape() const { return shape_; }
  /// The top-level object: of a pack, with its list of levels emptied; of a DropConfig or a single level,
  /// whole. Nothing for other shapes.
  std::optional<Json> header() const;
  /// A pack's top-level members but those in `left_out` and its levels, as compact text for a PackWriter.
  /// Keys keep their order, and numbers their spelling.
  std::string header_members(std::span<const std::string_view> left_out) const;
  /// What `format` says, if there is one.
  std::optional<Game> format() const { return format_; }
  const Origin& origin() const { return origin_; }

  std::size_t size() const { return is_one_level_ ? 1 : outline_.items.size(); }
  /// Throws an Error with the JSON path or the line and column. Like the errors of the level's getters, it
  /// leaves the file and the level's name for the caller to add.
  Level level(std::size_t index) const;
  /// The line on which a level starts.
  std::uint64_t line(std::size_t index) const;
  /// "level 3", counted from 1, or the file's name without its folder and ending if the file is one level.
  std::string default_name(std::size_t index) const;

  /// Throws a FileError if the file is foreign or its list is empty.
  void require_levels() const;

 private:
  explicit LevelFile(InputFile input);
  void read_object();
  void read_array();
  JsonDocument parse_members(bool with_items) const;
  JsonDocument parse_item(std::size_t index) const;
  LevelKind kind_of(const Json& level) const;

  InputFile input_;
  Outline outline_;
  Shape shape_ = Shape::foreign;
  bool is_one_level_ = false;
  std::string list_key_;
  std::optional<JsonDocument> header_;
  std::optional<Game> format_;
  Origin origin_;
};

}  // namespace dropforge::pack
