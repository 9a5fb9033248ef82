#include "libgen/pack/files/file_index.hpp"

#include <algorithm>
#include <filesystem>

#include "libgen/core/text.hpp"
#include "libgen/json/writer.hpp"
#include "libgen/system/paths.hpp"

namespace dropforge::pack {
namespace {

/// Text below this size is not worth counting against the memory limit, or leaving out of a header.
constexpr std::size_t kSmallBytes = 64 << 10;
/// Other people's files are parsed up to this size. In larger ones only the structure is checked.
constexpr std::size_t kLargestForeignParsed = 1 << 20;

}  // namespace

FileIndex::FileIndex(InputFile file, std::size_t memory_bytes)
    : input(std::move(file)), outline(read_outline(input)), memory_bytes_(memory_bytes) {
  if (outline.empty() && input.size() <= kLargestForeignParsed) JsonDocument(input.read_all()).root();
  std::size_t memory_used = 0;
  for (const Outline::Holder& holder : outline.holders)
    surroundings.push_back(read_surrounding(holder, memory_used));
  for (const Outline::Place& level : outline.levels)
    largest_level = std::max<std::size_t>(largest_level, level.text.size);
  find_repeated_labels();
}

std::shared_ptr<const Surrounding> FileIndex::read_surrounding(const Outline::Holder& holder,
                                                               std::size_t& memory_used) {
  const bool is_top = holder.parent == Outline::kNone;
  std::shared_ptr<const Surrounding> outer = is_top ? nullptr : surroundings[holder.parent];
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
  const auto list = std::ranges::find_if(holder.members, &Outline::Member::is_list);
  around.is_whole_file = is_top && (is_ours || list != holder.members.end() || outline.levels.empty());
  if (holder.likeness == Likeness::pack) {
    const Game game = *(around.format = read_format(header));
    const JsonKey key[] = {list_key(game)};
    if (std::ranges::none_of(holder.members, &Outline::Member::holds_levels))
      header.object(key).at(0).array();
  }
  if (holder.likeness == Likeness::pack || (around.is_whole_file && !around.is_drop_config)) {
    const bool lists_towers = list != holder.members.end() && list->key == "levels";
    around.origin = origins.emplace_back(std::make_shared<const Origin>(
        read_origin(header, around.format.value_or(lists_towers ? Game::towers : Game::puzzles))));
  }
  return std::make_shared<const Surrounding>(std::move(around));
}

std::string FileIndex::header_text(const Outline::Holder& holder, bool parses_each) const {
  constexpr std::string_view kMayBeLarge[] = {"failed", "legend", "rules", "readings"};
  const bool is_drop_config = holder.likeness == Likeness::drop_config;
  JsonWriter out;
  out.begin_object();
  for (const Outline::Member& member : holder.members) {
    const Extent& value = member.value;
    if (member.is_list()) {
      // A DropConfig's `levels.start` is checked against the number of its stages.
      out.key(member.key).begin_array();
      for (std::uint32_t i = 0; is_drop_config && i < member.items; ++i) out.null();
      out.end_array();
    } else if (!member.holds_levels && (value.size < kSmallBytes || is_drop_config ||
                                        std::ranges::contains(kMayBeLarge, member.key))) {
      const std::string text = read_extent(input, value);
      require_memory(text);
      out.key(member.key)
          .raw(parses_each ? JsonDocument(text, {}, {value.line, value.column}).compact_text() : text);
    }
  }
  return out.end_object().take();
}

std::size_t FileIndex::require_memory(std::string_view text, std::size_t used) const {
  const std::size_t needed = used + (text.size() < kSmallBytes ? 0 : JsonDocument::memory_to_read(text));
  // A quarter is kept for the search.
  if (needed <= std::max(memory_bytes_ / 4 * 3, JsonDocument::memory_to_read(kSmallBytes))) return needed;
  throw Error("it is too large to read within the memory limit of {} MB; --memory {} would do",
              memory_bytes_ >> 20, (needed / 3 * 4 >> 20) + 1);
}

void FileIndex::find_repeated_labels() {
  if (outline.levels.size() < 2) return;
  std::vector<std::uint64_t> hashes;
  hashes.reserve(outline.levels.size());
  for (std::size_t i = 0; i < outline.levels.size(); ++i) {
    const std::uint64_t hash = outline.levels[i].label_hash;
    hashes.push_back(hash != 0 ? hash : hash_of(default_name(i)));
  }
  std::ranges::sort(hashes);
  for (std::size_t i = 1; i < hashes.size(); ++i) {
    if (hashes[i] == hashes[i - 1]) repeated_labels_.push_back(hashes[i]);
  }
}

bool FileIndex::is_in_own_list(const Outline::Place& level) const {
  if (level.holder == Outline::kNone || level.step == Outline::kNone) return false;
  const Outline::Holder& holder = outline.holders[level.holder];
  return holder.is_array && (holder.path.empty() || is_list_key(holder.path));
}

std::string FileIndex::default_name(std::size_t index) const {
  const Outline::Place& place = outline.levels[index];
  if (is_in_own_list(place)) {
    return fmt::format("{} {}", outline.holders[place.holder].path == "stages" ? "stage" : "level",
                       place.step + 1);
  }
  if (std::string path = outline.path_of(place); !path.empty()) return path;
  return input.name() == "-" ? "level" : std::filesystem::path(file_name_of(input.name())).stem().string();
}

bool FileIndex::needs_path(const Outline::Place& level, const std::string& label) const {
  return !is_in_own_list(level) || std::ranges::binary_search(repeated_labels_, hash_of(label));
}

}  // namespace dropforge::pack
