#include "libgen/pack/level_file.hpp"

#include <algorithm>
#include <filesystem>

#include "libgen/core/batch.hpp"
#include "libgen/core/text.hpp"
#include "libgen/pack/json_syntax.hpp"
#include "libgen/pack/json_writer.hpp"

namespace dropforge::pack {
namespace {

/// Text below this size is not worth counting against the memory limit, or leaving out of a header.
constexpr std::size_t kSmallBytes = 64 << 10;
/// Other people's files are parsed up to this size. In larger ones only the structure is checked.
constexpr std::size_t kLargestForeignParsed = 1 << 20;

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

bool is_list(const Outline::Member& member) { return member.first == '[' && is_list_key(member.key); }

}  // namespace

const Origin& Level::origin() const {
  return surrounding && surrounding->origin ? *surrounding->origin : kNoOrigin;
}

bool Level::is_called(std::string_view text) const {
  if (text == name || text == label || (text == path && !path.empty())) return true;
  const auto seed = json().peek("seed");
  return kind != LevelKind::drop_config && seed && seed->is_number() &&
         fmt::format("{}", seed->number()) == text;
}

LevelFile LevelFile::open(const std::string& path, std::size_t memory_bytes) {
  return naming_the_file(path, [&] { return LevelFile(InputFile(path), memory_bytes); });
}

LevelFile LevelFile::from_text(std::string text, const std::string& name) {
  return naming_the_file(name,
                         [&] { return LevelFile(InputFile::from_text(name, std::move(text)), SIZE_MAX); });
}

LevelFile::LevelFile(InputFile input, std::size_t memory_bytes)
    : input_(std::move(input)), memory_bytes_(memory_bytes), outline_(read_outline(input_)) {
  if (is_foreign() && input_.size() <= kLargestForeignParsed) JsonDocument(input_.read_all()).root();
  std::size_t memory_used = 0;
  for (const Outline::Holder& holder : outline_.holders)
    surroundings_.push_back(read_surrounding(holder, memory_used));
  for (const Outline::Place& level : outline_.levels)
    largest_level_ = std::max<std::size_t>(largest_level_, level.text.size);
  find_repeated_labels();
}

std::shared_ptr<const Surrounding> LevelFile::read_surrounding(const Outline::Holder& holder,
                                                               std::size_t& memory_used) {
  const bool is_top = holder.parent == Outline::kNone;
  std::shared_ptr<const Surrounding> outer = is_top ? nullptr : surroundings_[holder.parent];
  const bool is_ours = holder.likeness == Likeness::pack || holder.likeness == Likeness::drop_config;
  if (holder.is_array ||
      (!is_top && !is_ours && std::ranges::all_of(holder.members, &Outline::Member::holds_levels)))
    return outer;

  std::string text = header_text(holder, false);
  constexpr std::size_t kBytesPerDocument = 2048;
  memory_used += kBytesPerDocument + JsonDocument::memory_to_read(text);
  require_memory({}, memory_used);
  const auto parse = [&]() {
    try {
      return JsonDocument(std::move(text), holder.path);
    } catch (const SyntaxError&) {
      // That error's place is in the joined text. Parsing each value alone finds its place in the file.
      return JsonDocument(header_text(holder, true), holder.path);
    }
  };
  Surrounding around{parse(), outer, holder.likeness == Likeness::drop_config};
  if (outer) std::tie(around.format, around.origin) = std::tie(outer->format, outer->origin);

  const Json header = around.header.root();
  const auto list = std::ranges::find_if(holder.members, is_list);
  around.is_whole_file = is_top && (is_ours || list != holder.members.end() || size() == 0);
  if (holder.likeness == Likeness::pack) {
    const Game game = *(around.format = read_format(header));
    const JsonKey key[] = {list_key(game)};
    if (std::ranges::none_of(holder.members, &Outline::Member::holds_levels))
      header.object(key).at(0).array();
  }
  if (holder.likeness == Likeness::pack || (around.is_whole_file && !around.is_drop_config)) {
    const bool lists_towers = list != holder.members.end() && list->key == "levels";
    around.origin = origins_.emplace_back(std::make_shared<const Origin>(
        read_origin(header, around.format.value_or(lists_towers ? Game::towers : Game::puzzles))));
  }
  return std::make_shared<const Surrounding>(std::move(around));
}

std::string LevelFile::header_text(const Outline::Holder& holder, bool parses_each) const {
  constexpr std::string_view kMayBeLarge[] = {"failed", "legend", "rules"};
  const bool is_drop_config = holder.likeness == Likeness::drop_config;
  JsonWriter out;
  out.begin_object();
  for (const Outline::Member& member : holder.members) {
    const Extent& value = member.value;
    if (is_list(member)) {
      // A DropConfig's `levels.start` is checked against the number of its stages.
      out.key(member.key).begin_array();
      for (std::uint32_t i = 0; is_drop_config && i < member.items; ++i) out.null();
      out.end_array();
    } else if (!member.holds_levels && (value.size < kSmallBytes || is_drop_config ||
                                        std::ranges::count(kMayBeLarge, member.key) > 0)) {
      const std::string text = read_extent(input_, value);
      require_memory(text);
      out.key(member.key)
          .raw(parses_each ? JsonDocument(text, {}, {value.line, value.column}).compact_text() : text);
    }
  }
  return out.end_object().take();
}

std::size_t LevelFile::require_memory(std::string_view text, std::size_t used) const {
  const std::size_t needed = used + (text.size() < kSmallBytes ? 0 : JsonDocument::memory_to_read(text));
  // A quarter is kept for the search.
  if (needed <= std::max(memory_bytes_ / 4 * 3, JsonDocument::memory_to_read(kSmallBytes))) return needed;
  throw Error("it is too large to read within the memory limit of {} MB; --memory {} would do",
              memory_bytes_ >> 20, (needed / 3 * 4 >> 20) + 1);
}

void LevelFile::find_repeated_labels() {
  if (size() < 2) return;
  std::vector<std::uint64_t> hashes;
  hashes.reserve(size());
  for (std::size_t i = 0; i < size(); ++i) {
    const std::uint64_t hash = outline_.levels[i].label_hash;
    hashes.push_back(hash != 0 ? hash : std::hash<std::string>()(default_name(i)));
  }
  std::ranges::sort(hashes);
  for (std::size_t i = 1; i < hashes.size(); ++i) {
    if (hashes[i] == hashes[i - 1]) repeated_labels_.push_back(hashes[i]);
  }
}

const Surrounding* LevelFile::whole() const {
  return !surroundings_.empty() && surroundings_[0] && surroundings_[0]->is_whole_file
             ? surroundings_[0].get()
             : nullptr;
}

const Origin& LevelFile::origin() const {
  return whole() != nullptr && whole()->origin ? *whole()->origin : kNoOrigin;
}

std::string LevelFile::header_members(std::span<const std::string_view> left_out) const {
  JsonWriter out;
  for (const Outline::Member& member : outline_.holders.at(0).members) {
    if (is_list(member) || member.holds_levels || std::ranges::count(left_out, member.key) > 0) continue;
    out.key(member.key).raw(JsonDocument(read_extent(input_, member.value)).compact_text());
  }
  return out.take();
}

Level LevelFile::level(std::size_t index) const {
  if (index >= size()) require_levels();
  const Outline::Place& place = outline_.levels.at(index);
  require_memory({}, place.text.size);
  std::string text = read_extent(input_, place.text);
  const std::size_t memory_bytes = require_memory(text);
  std::string path = outline_.path_of(place);
  Level level{JsonDocument(std::move(text), path, {place.text.line, place.text.column})};
  level.path = std::move(path);
  level.memory_bytes = memory_bytes;
  const Json json = level.json();
  if (place.holder != Outline::kNone) level.surrounding = surroundings_[place.holder];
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
  const bool needs_path = !is_in_own_list(place) ||
                          std::ranges::binary_search(repeated_labels_, std::hash<std::string>()(level.label));
  level.name = needs_path && !level.path.empty() && level.label != level.path
                   ? fmt::format("{} ({})", level.label, level.path)
                   : level.label;
  return level;
}

bool LevelFile::is_in_own_list(const Outline::Place& level) const {
  if (level.holder == Outline::kNone || level.step == Outline::kNone) return false;
  const Outline::Holder& holder = outline_.holders[level.holder];
  return holder.is_array && (holder.path.empty() || is_list_key(holder.path));
}

std::string LevelFile::default_name(std::size_t index) const {
  const Outline::Place& place = outline_.levels[index];
  if (is_in_own_list(place)) {
    return fmt::format("{} {}", outline_.holders[place.holder].path == "stages" ? "stage" : "level",
                       place.step + 1);
  }
  if (std::string path = outline_.path_of(place); !path.empty()) return path;
  return name() == "-" ? "level" : std::filesystem::path(name()).stem().string();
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
