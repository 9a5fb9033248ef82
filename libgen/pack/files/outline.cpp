#include "libgen/pack/files/outline.hpp"

#include <algorithm>

#include "libgen/core/text.hpp"
#include "libgen/io/real_number.hpp"

namespace dropforge::pack {
namespace {

/// The reader keeps 40 bytes for each level. A generated one is longer than 100, so no real pack is refused.
constexpr std::uint64_t max_levels_in_file(std::uint64_t file_bytes) { return 1'000'000 + file_bytes / 100; }

constexpr std::uint32_t kNone = Outline::kNone;

std::string path_below(std::string path, bool is_array, std::uint32_t index, std::string_view key) {
  path += is_array ? fmt::format("[{}]", index) : path_step(key);
  return path.starts_with('.') ? path.substr(1) : path;
}

/// A pack that has lost its levels must not pass for someone else's file.
bool is_bare_pack(const std::vector<Outline::Member>& members) {
  constexpr std::string_view kOtherKeys[] = {"version", "cols",     "rows",  "colours",
                                             "rules",   "readings", "legend"};
  const auto is_empty_list = [](const Outline::Member& member) {
    const bool is_empty = member.first == '[' && member.items == 0 && member.value.size <= 2;
    return is_empty && (resembles(member.key, "stages") || resembles(member.key, "levels"));
  };
  return std::ranges::any_of(members, is_empty_list) &&
         std::ranges::all_of(members, [&](const Outline::Member& member) {
           return is_empty_list(member) || std::ranges::contains(kOtherKeys, member.key);
         });
}

/// An object or array that the search is inside. It becomes a holder when a level is found in it.
struct Frame {
  Frame* parent = nullptr;
  bool is_array = false;
  bool is_level_list = false;  ///< A `levels` or `stages` array.
  int depth = parent == nullptr ? 1 : parent->depth + 1;
  std::uint32_t step = 0;  ///< The item or member that is being searched.
  std::string_view key;
  std::uint32_t holder = kNone;
  std::uint64_t offset = 0;
};

class LevelSearch {
 public:
  explicit LevelSearch(const InputFile& input) : input_(input), scanner_(input) {}

  Outline run() && {
    const int first = scanner_.next_token();
    if (first == '{') {
      search_object(nullptr);
    } else if (first == '[') {
      search_array({.is_array = true});
    } else {
      scanner_.skip_value();
    }
    if (scanner_.next_token() != Scanner::kEnd) scanner_.expected("the end of the file");
    const auto offset = [](const Outline::Place& level) { return level.text.offset; };
    if (!std::ranges::is_sorted(outline_.levels, {}, offset)) std::ranges::sort(outline_.levels, {}, offset);
    return std::move(outline_);
  }

 private:
  enum class Found : std::uint8_t { nothing, level, group };

  struct Mark {
    std::size_t holders = 0;
    std::size_t levels = 0;
  };

  Mark mark() const { return {outline_.holders.size(), outline_.levels.size()}; }
  bool has_found_since(Mark mark) const { return outline_.levels.size() > mark.levels; }

  /// Takes back what was found in `frame` since the mark.
  void forget(Mark mark, Frame* frame) {
    outline_.holders.resize(mark.holders);
    outline_.levels.resize(mark.levels);
    for (; frame != nullptr && (frame->holder == kNone || frame->holder >= mark.holders);
         frame = frame->parent) {
      frame->holder = kNone;
    }
  }

  std::uint32_t holder_for(Frame* frame) {
    if (frame == nullptr) return kNone;
    if (frame->holder != kNone) return frame->holder;
    Outline::Holder holder{
        .parent = holder_for(frame->parent), .is_array = frame->is_array, .offset = frame->offset};
    if (const Frame* parent = frame->parent) {
      holder.path =
          path_below(outline_.holders[holder.parent].path, parent->is_array, parent->step, parent->key);
    }
    outline_.holders.push_back(std::move(holder));
    return frame->holder = static_cast<std::uint32_t>(outline_.holders.size() - 1);
  }

  void add_level(Frame* frame, Extent text, std::uint64_t end, std::uint64_t label_hash = 0) {
    if (end - text.offset > kMaxValueBytes) {
      throw SyntaxError({text.line, text.column},
                        fmt::format("this value is over {} MiB long", kMaxValueBytes >> 20));
    }
    if (outline_.levels.size() == max_levels_in_file(input_.size())) {
      throw SyntaxError(scanner_.position(),
                        "this list has more items than any pack of this size has levels");
    }
    text.size = static_cast<std::uint32_t>(end - text.offset);
    outline_.levels.push_back({text, holder_for(frame), frame == nullptr ? kNone : frame->step, label_hash});
  }

  /// Takes the value that comes next.
  Found search_value(Frame& frame) {
    const int first = scanner_.next_token();
    if (first != '{' && first != '[') return scanner_.skip_value(), Found::nothing;
    if (frame.depth == JsonDocument::kMaxDepth) {
      throw SyntaxError(scanner_.position(),
                        fmt::format("this value nests more than {} deep", JsonDocument::kMaxDepth));
    }
    if (first == '{') return search_object(&frame);
    const Mark before = mark();
    search_array(
        {.parent = &frame, .is_array = true, .is_level_list = !frame.is_array && is_list_key(frame.key)});
    return has_found_since(before) ? Found::group : Found::nothing;
  }

  /// An item that is broken may be a level, where levels are expected. Its parser then says what is wrong.
  Found search_item(Frame& list) {
    if (!list.is_level_list && list.parent != nullptr) return search_value(list);
    const Mark before = mark();
    const Extent start = (scanner_.next_token(), scanner_.here());
    try {
      return search_value(list);
    } catch (const SyntaxError&) {
      forget(before, &list);
      scanner_.seek(start);
      const Extent text = scanner_.skip_value();
      add_level(&list, text, text.offset + text.size);
      return Found::level;
    }
  }

  /// Beside a level, an item that holds none is a broken one. Gives the number of items.
  std::uint32_t search_array(Frame list) {
    const Extent start = scanner_.here();
    list.offset = start.offset;
    std::vector<bool> is_stray;
    bool has_level = false;
    bool has_stray = false;
    scanner_.for_each_item([&] {
      const Found found = search_item(list);
      has_level = has_level || found == Found::level;
      has_stray = has_stray || found == Found::nothing;
      is_stray.push_back(found == Found::nothing);
      ++list.step;
    });
    if (has_level && has_stray) add_strays(list, start, is_stray);
    return static_cast<std::uint32_t>(is_stray.size());
  }

  /// Walks the list again, since most lists that have such items are other people's, and may be very long.
  void add_strays(Frame& list, const Extent& start, const std::vector<bool>& is_stray) {
    scanner_.seek(start);
    list.step = 0;
    scanner_.for_each_item([&] {
      const Extent item = scanner_.skip_value();
      if (is_stray[list.step]) add_level(&list, item, item.offset + item.size);
      ++list.step;
    });
  }

  /// Searches the lists of levels as they come, since they may be too long to come back to.
  std::vector<Outline::Member> read_members(Frame& object, std::vector<RawMember>& raw) {
    std::vector<Outline::Member> lists;
    std::uint64_t bytes = 0;
    scanner_.for_each_member([&](RawMember member) {
      object.key = member.key;
      if (member.first == '[' && is_list_key(member.key) && object.depth < JsonDocument::kMaxDepth) {
        const Mark before = mark();
        const std::uint32_t items =
            search_array({.parent = &object, .is_array = true, .is_level_list = true});
        lists.push_back({member, has_found_since(before), items});
      } else {
        member.value = scanner_.skip_value();
      }
      bytes += member.key.size() + member.value.size;
      if (bytes > kMaxValueBytes || raw.size() == kMaxKeysInObject) {
        throw SyntaxError(scanner_.position(),
                          fmt::format("an object may hold {} MiB and {} outside its list of levels",
                                      kMaxValueBytes >> 20, counted(kMaxKeysInObject, "key")));
      }
      raw.push_back(std::move(member));
    });
    return lists;
  }

  Found search_object(Frame* parent) {
    const Mark before = mark();
    const Extent start = scanner_.here();
    Frame object{.parent = parent, .offset = start.offset};
    std::vector<RawMember> raw;
    raw.reserve(8);
    const std::vector<Outline::Member> lists = read_members(object, raw);
    const Extent end = scanner_.here();
    const Likeness likeness = likeness_of(raw, parent != nullptr && parent->is_level_list, scanner_);
    // A whole file with a list of stages is a pack, even if it has a board too.
    const bool is_level = likeness == Likeness::tower ||
                          (likeness == Likeness::stage && (parent != nullptr || !has_found_since(before)));
    Found found = Found::group;
    if (!is_level) search_group(object, likeness, raw, lists, start, end);
    if (is_level || (likeness == Likeness::broken_level && !has_found_since(before))) {
      forget(before, &object);
      add_level(parent, start, end.offset, label_hash(raw));
      found = Found::level;
    } else if (object.holder == kNone) {
      found = Found::nothing;
    }
    scanner_.seek(end);
    return found;
  }

  void search_group(Frame& object, Likeness likeness, const std::vector<RawMember>& raw,
                    const std::vector<Outline::Member>& lists, const Extent& start, const Extent& end) {
    const bool is_ours = likeness == Likeness::pack || likeness == Likeness::drop_config;
    std::vector<Outline::Member> members;
    auto list = lists.begin();
    bool has_list = false;
    for (const RawMember& each : raw) {
      const bool was_searched = list != lists.end() && list->key_offset == each.key_offset;
      Outline::Member& member = members.emplace_back(was_searched ? *list++ : Outline::Member{each});
      object.step = static_cast<std::uint32_t>(members.size() - 1);
      object.key = each.key;
      scanner_.seek(member.value);
      if (!was_searched && (member.first == '{' || member.first == '[')) {
        member.holds_levels = search_value(object) != Found::nothing;
      } else if (was_searched && is_ours && member.items > 0 && !member.holds_levels) {
        Frame broken{.parent = &object, .is_array = true, .offset = member.value.offset};
        add_strays(broken, member.value, std::vector(member.items, true));
        member.holds_levels = true;
      }
      has_list = has_list || (was_searched && member.holds_levels);
    }
    if (likeness == Likeness::drop_config && !has_list) {
      object.step = kNone;
      add_level(&object, start, end.offset);
    }
    const bool is_empty_pack = object.parent == nullptr && is_bare_pack(members);
    if (object.holder == kNone && !is_ours && !is_empty_pack) return;
    Outline::Holder& holder = outline_.holders[holder_for(&object)];
    holder.likeness = likeness;
    holder.members = std::move(members);
  }

  std::uint64_t label_hash(const std::vector<RawMember>& members) {
    std::string name;
    std::optional<double> seed;
    for (const RawMember& member : members) {
      if (member.key == "name" && member.first == '"') name = scanner_.string_at(member.value);
      if (member.key == "seed") seed = real_number_in(scanner_.text_at(member.value));
    }
    const std::string label = label_of(name, seed);
    return label.empty() ? 0 : hash_of(label);
  }

  const InputFile& input_;
  Scanner scanner_;
  Outline outline_;
};

}  // namespace

std::string Outline::path_of(const Place& level) const {
  if (level.holder == kNone) return {};
  const Holder& holder = holders[level.holder];
  if (level.step == kNone) return holder.path;
  return path_below(holder.path, holder.is_array, level.step,
                    holder.is_array ? "" : holder.members[level.step].key);
}

std::string label_of(std::string_view name, std::optional<double> seed) {
  return name.empty() && seed ? fmt::format("seed {}", *seed) : std::string(name);
}

Outline read_outline(const InputFile& input) { return LevelSearch(input).run(); }

}  // namespace dropforge::pack
