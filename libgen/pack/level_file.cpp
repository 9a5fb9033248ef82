#include "libgen/pack/level_file.hpp"

#include <algorithm>
#include <filesystem>

#include "libgen/core/text.hpp"
#include "libgen/pack/json_writer.hpp"
#include "libgen/pack/limits.hpp"

namespace dropforge::pack {
namespace {

constexpr std::string_view kLevelKeysInWords = "\"levels\", \"stages\", \"config\", \"layers\" or \"board\"";

/// The keys that mark JSON as meant for us. Any file may have a `name`, a `version` or `rules`.
constexpr JsonKey kTellingKeys[] = {"format", "objective", "config", "layers",   "stages",
                                    "levels", "board",     "par",    "solution", "replay"};

/// A near miss counts only if it holds what a level would, since "players" is one letter from "layers".
bool has_telling_key(const Json& json) {
  if (!json.is_object()) return false;
  for (const auto& [name, value] : json.members()) {
    for (const JsonKey& key : kTellingKeys) {
      if (name == key.name || differs_in_case(name, key.name)) return true;
      if (!one_typo_apart(name, key.name)) continue;
      const bool filled = value.is_array() && !value.array().empty();
      const Json sample = filled ? *value.array().begin() : value;
      if (has_telling_key(sample) || sample.peek("sectors")) return true;
      if (key.name == "board" && filled && sample.is_string()) return true;
    }
  }
  return false;
}

[[noreturn]] void refuse_unknown_shape(const Json& json) {
  json.object(kTellingKeys);  // Names the misspelt key, if that is the cause.
  for (const char* key : {"levels", "stages"}) {
    if (const auto list = json.peek(key)) list->array();
  }
  json.fail("this is no level or pack: it has no {}", kLevelKeysInWords);
}

template <class Open>
LevelFile naming_the_file(const std::string& name, Open open) {
  try {
    return open();
  } catch (const SyntaxError& error) {
    throw FileError(name, error.what(), error.position.line);
  } catch (const Error& error) {
    const std::string message = error.what();
    throw FileError(name, message.starts_with(name + ": ") ? message.substr(name.size() + 2) : message, 1);
  }
}

}  // namespace

bool Level::is_called(std::string_view name_or_seed) const {
  if (name == name_or_seed) return true;
  const auto seed = json().peek("seed");
  return kind != LevelKind::drop_config && seed && seed->is_number() &&
         fmt::format("{}", seed->number()) == name_or_seed;
}

LevelFile LevelFile::open(const std::string& path) {
  return naming_the_file(path, [&] { return LevelFile(InputFile(path)); });
}

LevelFile LevelFile::from_text(std::string text, const std::string& name) {
  return naming_the_file(name, [&] { return LevelFile(InputFile::from_text(name, std::move(text))); });
}

LevelFile::LevelFile(InputFile input) : input_(std::move(input)), outline_(read_outline(input_)) {
  if (outline_.top == Outline::Top::object) read_object();
  if (outline_.top == Outline::Top::array) read_array();
}

void LevelFile::read_array() {
  for (std::size_t i = 0; i < outline_.items.size() && shape_ == Shape::foreign; ++i) {
    try {
      if (has_telling_key(parse_item(i).root())) shape_ = Shape::array;
    } catch (const SyntaxError&) {
      shape_ = Shape::array;  // level(i) reports it, and the other levels are still read.
    }
  }
  if (shape_ == Shape::foreign) outline_.items.clear();
}

void LevelFile::read_object() {
  for (const Outline::Member& member : outline_.members) {
    if (member.is_list) list_key_ = member.key;
  }
  header_ = parse_members(/*with_items=*/false);
  const Json top = header_->root();
  format_ = read_format(top);

  if (!format_ && top.peek("objective")) {
    shape_ = Shape::drop_config;
    is_one_level_ = list_key_ != "stages" || outline_.items.empty();
  } else if (!format_ &&
             (top.peek("config") || top.peek("layers") || (list_key_.empty() && top.peek("board")))) {
    shape_ = Shape::single;
    is_one_level_ = true;
  } else if (format_ || !list_key_.empty()) {
    shape_ = Shape::pack;
    const Game game = format_.value_or(list_key_ == "levels" ? Game::towers : Game::puzzles);
    const JsonKey list[] = {list_key(game)};
    top.object(list).at(0).array();
    const auto other_list = top.peek(game == Game::towers ? "stages" : "levels");
    if (other_list && other_list->is_array())
      top.fail(R"(a pack has a "levels" or a "stages" array, not both)");
    origin_ = read_origin(top, game);
  } else if (has_telling_key(top)) {
    refuse_unknown_shape(top);
  } else {
    header_.reset();
  }
  if (shape_ != Shape::pack && !outline_.items.empty()) header_ = parse_members(/*with_items=*/true);
}

JsonDocument LevelFile::parse_members(bool with_items) const {
  const auto join = [&](const auto& text_of) {
    std::string text = "{";
    for (const Outline::Member& member : outline_.members) {
      if (text.size() > 1) text += ',';
      append_json_string(text, member.key);
      text += ':';
      if (!member.is_list) {
        text += text_of(member.value);
        continue;
      }
      text += '[';
      for (std::size_t i = 0; with_items && i < outline_.items.size(); ++i) {
        if (text.size() > kMaxValueBytes)
          throw Error("a level or DropConfig may be {} MiB long", kMaxValueBytes >> 20);
        text += (i == 0 ? "" : ",") + text_of(outline_.items[i]);
      }
      text += ']';
    }
    return text + '}';
  };
  try {
    return JsonDocument(join([&](const Extent& value) { return read_extent(input_, value); }));
  } catch (const SyntaxError&) {
    // That error's place is in the joined text. Parsing each value alone finds its place in the file.
    return JsonDocument(join([&](const Extent& value) {
      return JsonDocument(read_extent(input_, value), {}, {value.line, value.column}).compact_text();
    }));
  }
}

JsonDocument LevelFile::parse_item(std::size_t index) const {
  const Extent& item = outline_.items[index];
  return JsonDocument(read_extent(input_, item), list_key_ + '[' + std::to_string(index) + ']',
                      {item.line, item.column});
}

std::optional<Json> LevelFile::header() const {
  if (!header_) return std::nullopt;
  return header_->root();
}

std::string LevelFile::header_members(std::span<const std::string_view> left_out) const {
  JsonWriter out;
  for (const Outline::Member& member : outline_.members) {
    if (member.is_list || std::find(left_out.begin(), left_out.end(), member.key) != left_out.end()) continue;
    out.key(member.key).raw(JsonDocument(read_extent(input_, member.value)).compact_text());
  }
  return out.take();
}

LevelKind LevelFile::kind_of(const Json& level) const {
  if (shape_ == Shape::drop_config) return is_one_level_ ? LevelKind::drop_config : LevelKind::stage;
  std::optional<LevelKind> kind;
  if (level.peek("config")) {
    kind = LevelKind::tower_level;
  } else if (level.peek("layers")) {
    kind = LevelKind::tower_config;
  } else if (level.peek("timing") && level.peek("objective")) {
    level.fail("a DropConfig must be in a file of its own");
  } else if (level.peek("board")) {
    kind = LevelKind::stage;
  } else {
    static constexpr JsonKey kKeys[] = {"config", "layers", "board"};
    level.object(kKeys);
    level.fail(R"(this is no level: a stage needs "board", and a tower "config" or "layers")");
  }
  if (format_ && game_of(*kind) != *format_) {
    level.fail("a {} does not belong in a {} pack", level_noun(game_of(*kind)), format_name(*format_));
  }
  return *kind;
}

Level LevelFile::level(std::size_t index) const {
  Level level{is_one_level_ ? JsonDocument(header_->compact_text()) : parse_item(index)};
  const Json json = level.json();
  level.kind = kind_of(json);
  const auto own_name = json.peek("name");
  const auto seed = json.peek("seed");
  if (own_name && own_name->is_string() && !own_name->string().empty()) {
    level.name = own_name->string();
  } else if (seed && seed->is_number() && level.kind != LevelKind::drop_config) {
    level.name = fmt::format("seed {}", seed->number());
  } else {
    level.name = default_name(index);
  }
  return level;
}

std::uint64_t LevelFile::line(std::size_t index) const {
  return is_one_level_ ? outline_.start.line : outline_.items[index].line;
}

std::string LevelFile::default_name(std::size_t index) const {
  if (is_one_level_) return name() == "-" ? "level" : std::filesystem::path(name()).stem().string();
  return fmt::format("{} {}", list_key_ == "stages" ? "stage" : "level", index + 1);
}

void LevelFile::require_levels() const {
  if (shape_ == Shape::foreign) {
    throw FileError(name(), fmt::format("this is no level or pack: it has no {}", kLevelKeysInWords), 1);
  }
  if (size() == 0)
    throw FileError(name(), fmt::format("\"{}\" is empty, so there is nothing to read", list_key_), 1);
}

}  // namespace dropforge::pack
