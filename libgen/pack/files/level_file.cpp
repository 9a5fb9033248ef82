#include "libgen/pack/level_file.hpp"

#include <algorithm>

#include "libgen/core/batch.hpp"
#include "libgen/core/text.hpp"
#include "libgen/json/syntax.hpp"
#include "libgen/json/writer.hpp"
#include "libgen/pack/files/file_index.hpp"

namespace dropforge::pack {
namespace {

const Origin kNoOrigin;

template <class Open>
LevelFile naming_the_file(const std::string& name, Open open) {
  try {
    return open();
  } catch (const SyntaxError& error) {
    throw FileError(name, advice_for_script(name).value_or(error.what()), error.position.line);
  } catch (const Error& error) {
    const std::string message = error.what();
    throw FileError(name, message.starts_with(name + ": ") ? message.substr(name.size() + 2) : message, 1);
  }
}

/// The outline has found that it is a level. The keys of one game are the other's to use as it likes.
LevelKind kind_of(const Json& level) {
  const std::optional<Json> config = level.peek("config");
  const bool has_board = level.peek("board").has_value();
  if (config && (!has_board || config->peek("layers"))) return LevelKind::tower_level;
  if (level.peek("layers") && (!has_board || level.peek("preset"))) return LevelKind::tower_config;
  if (has_board) return LevelKind::stage;
  static constexpr JsonKey kKeys[] = {"config", "layers", "board"};
  level.object(kKeys);  // Names the misspelt key, if that is the cause.
  if (level.peek("timing")) level.fail(R"(this is no whole DropConfig: it has no "objective")");
  level.fail(R"(this is no level: a stage needs "board", and a tower "config" or "layers")");
}

}  // namespace

std::string Surrounding::name() const {
  const std::string path = header.root().path();
  return !path.empty() ? path : is_drop_config || !is_whole_file ? "the file" : "the pack";
}

const Origin& Level::origin() const {
  return surrounding && surrounding->origin ? *surrounding->origin : kNoOrigin;
}

bool Level::is_mended() const {
  const std::optional<Json> mark = json().peek("mended");
  return mark && mark->is_boolean() && mark->boolean();
}

bool Level::is_called(std::string_view text) const {
  if (text == name || text == label || (text == path && !path.empty())) return true;
  const auto seed = json().peek("seed");
  return kind != LevelKind::drop_config && seed && seed->is_number() &&
         fmt::format("{}", seed->number()) == text;
}

LevelFile LevelFile::open(const std::string& path, std::size_t memory_bytes) {
  return naming_the_file(
      path, [&] { return LevelFile(std::make_shared<FileIndex>(InputFile(path), memory_bytes)); });
}

LevelFile LevelFile::from_text(std::string text, const std::string& name) {
  return naming_the_file(name, [&] {
    return LevelFile(std::make_shared<FileIndex>(InputFile::from_text(name, std::move(text)), SIZE_MAX));
  });
}

const std::string& LevelFile::name() const { return index_->input.name(); }
bool LevelFile::is_foreign() const { return index_->outline.empty(); }
const std::vector<std::shared_ptr<const Origin>>& LevelFile::origins() const { return index_->origins; }
std::size_t LevelFile::size() const { return index_->outline.levels.size(); }
std::uint64_t LevelFile::line(std::size_t index) const { return index_->outline.levels[index].text.line; }
std::string LevelFile::default_name(std::size_t index) const { return index_->default_name(index); }
std::size_t LevelFile::memory_per_level() const {
  return JsonDocument::memory_to_read(index_->largest_level);
}

const Surrounding* LevelFile::whole() const {
  const Surrounding* top = index_->surroundings.empty() ? nullptr : index_->surroundings[0].get();
  return top != nullptr && top->is_whole_file ? top : nullptr;
}

const Origin& LevelFile::origin() const {
  return whole() != nullptr && whole()->origin ? *whole()->origin : kNoOrigin;
}

std::string LevelFile::header_members(std::span<const std::string_view> left_out) const {
  JsonWriter out;
  for (const Outline::Member& member : index_->outline.holders.at(0).members) {
    if (member.is_list() || member.holds_levels || std::ranges::contains(left_out, member.key)) continue;
    out.key(member.key).raw(JsonDocument(read_extent(index_->input, member.value)).compact_text());
  }
  return out.take();
}

Level LevelFile::level(std::size_t index) const {
  if (index >= size()) require_levels();
  const Outline::Place& place = index_->outline.levels.at(index);
  index_->require_memory({}, place.text.size);
  std::string text = read_extent(index_->input, place.text);
  const std::size_t memory_bytes = index_->require_memory(text);
  std::string path = index_->outline.path_of(place);
  Level level{JsonDocument(std::move(text), path, {place.text.line, place.text.column})};
  level.path = std::move(path);
  level.memory_bytes = memory_bytes;
  const Json json = level.json();
  if (place.holder != Outline::kNone) level.surrounding = index_->surroundings[place.holder];
  level.kind = level.surrounding && place.step == Outline::kNone ? LevelKind::drop_config : kind_of(json);
  if (const auto format = level.surrounding ? level.surrounding->format : std::nullopt;
      format && game_of(level.kind) != *format) {
    json.fail("a {} does not belong in a {} pack", level_noun(game_of(level.kind)), format_name(*format));
  }

  const auto own_name = json.peek("name");
  const auto seed = level.kind == LevelKind::drop_config ? std::nullopt : json.peek("seed");
  level.label = label_of(own_name && own_name->is_string() ? own_name->string() : "",
                         seed && seed->is_number() ? std::optional(seed->number()) : std::nullopt);
  if (level.label.empty()) level.label = default_name(index);
  const bool needs_path = index_->needs_path(place, level.label);
  level.name = needs_path && !level.path.empty() && level.label != level.path
                   ? fmt::format("{} ({})", level.label, level.path)
                   : level.label;
  return level;
}

void LevelFile::require_levels() const {
  if (is_foreign())
    throw FileError(name(), "this is no level or pack: nothing in it is a stage or a tower", 1);
  if (size() == 0) throw FileError(name(), "its list of levels is empty, so there is nothing to read", 1);
}

void run_within_memory(std::size_t memory_per_level, std::size_t memory_bytes,
                       const std::function<void()>& body) {
  const std::size_t fitting = std::max<std::size_t>(1, memory_bytes / 2 / (memory_per_level + 1));
  fitting >= static_cast<std::size_t>(thread_count()) ? body()
                                                      : run_with_jobs(static_cast<int>(fitting), body);
}

}  // namespace dropforge::pack
