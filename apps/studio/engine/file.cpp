// open_file() and change_file(): the calls about a whole file.
#include "apps/studio/engine/draft.hpp"
#include "apps/studio/engine/given.hpp"
#include "apps/studio/engine/opened.hpp"
#include "libgen/json/list_text.hpp"
#include "libgen/pack/files/file_index.hpp"
#include "libgen/pack/mend/changes.hpp"
#include "libgen/pack/stages/writer.hpp"

namespace dropforge::studio {
namespace {

using namespace pack;

class FileChange {
 public:
  FileChange(std::string text, const Json& options)
      : name_(required(options, "name").string()),
        given_(options.peek("given").value()),
        file_(open_levels(name_, std::move(text), given_)) {}

  const LevelFile& file() const { return file_; }
  int last() const { return static_cast<int>(file_.size()) - 1; }

  /// A new level goes after the one at `index`.
  void add(std::size_t index, std::string level) {
    const bool is_stageless = kind_at(index) == LevelKind::drop_config && !holds_stage(index);
    if (is_stageless) return replace(index, with_stages(index, level));
    if (place(index).step == Outline::kNone) make_list(index);
    if (const auto config = JsonDocument(level); kind_at(index) == LevelKind::tower_config)
      level = config.root().peek("config").value_or(config.root()).dump();
    insert_after(index, std::move(level));
  }

  void copy(std::size_t index) {
    const bool is_stageless = kind_at(index) == LevelKind::drop_config && !holds_stage(index);
    if (is_stageless) throw Error("this DropConfig has no stage to copy; add one");
    if (place(index).step == Outline::kNone) make_list(index);
    std::string level = text_at(index);
    const Level original = file_.level(index);
    if (const auto name = original.json().peek("name"); name && name->is_string())
      level = changed(level, [&](ObjectText& text) { text.set("name", json_of(original.label + " copy")); });
    insert_after(index, std::move(level));
  }

  void remove(std::size_t index) {
    if (file_.size() == 1) throw Error("a file needs one level at least");
    ListText list = list_of(index);
    list.take(place(index).step);
    reopen(list.text(), file_.size() - 1);
  }

  void move(std::size_t from, std::size_t to) {
    const Outline::Place origin = place(from);
    const Outline::Place target = place(to);
    ListText list = list_of(from);
    ListText::Item item = list.take(origin.step);
    if (origin.holder == target.holder) {
      list.insert(target.step, std::move(item));
      return reopen(list.text(), file_.size());
    }
    if (!item.key.empty() || !list_of(to)[target.step].key.empty())
      throw Error("a level under a key of its own can only move among the others of its object");
    // The list that it joins has moved, if it opens after the gap that it leaves.
    const std::string rest = list.text();
    std::uint64_t offset = holder(to).offset;
    if (offset > origin.text.offset) offset -= file_.index().input.size() - rest.size();
    if ((holder(to).offset < holder(from).offset) == (to > from))
      throw Error("a level cannot move between a list and a group inside it");
    ListText joined(rest, offset);
    joined.insert(target.step + (to > from ? 1 : 0), std::move(item));
    reopen(joined.text(), file_.size());
  }

  /// As level-pack mend --set, but that the levels' claims are left for the check.
  void set(const std::string& assignment) {
    const Changes changes({assignment});
    if (place(0).holder == Outline::kNone && kind_at(0) == LevelKind::tower_config) make_list(0);
    const FileIndex& index = file_.index();
    EditsAround around(file_, changes);
    Scanner scanner(index.input);
    for (std::size_t i = 0; i < file_.size(); ++i) {
      const std::optional<LevelKind> kind = kind_at(i);
      if (!kind) continue;
      ObjectText level(scanner, place(i).text);
      const bool is_alone = place(i).holder == Outline::kNone;
      changes.write_into(level, game_of(*kind), is_alone ? Changes::Set() : around.stated[place(i).holder]);
      if (kind == LevelKind::tower_config && level.has("readings"))
        throw Error("a bare TowerConfig has no place for readings; make the page with --readings");
      level.add_edits(around.edits);
    }
    std::ranges::stable_sort(around.edits, {}, &Edit::offset);
    std::string text;
    append_edited(text, index.input, 0, index.input.size(), around.edits);
    reopen(std::move(text), file_.size());
  }

  /// For a level that is the whole file, or a DropConfig whose board is its one stage.
  void make_list(std::size_t index) {
    const Level level = file_.level(index);
    if (level.kind != LevelKind::drop_config) return replace(index, pack_of(level, text_at(index)));
    const std::string board = level.json().peek("board").value().dump();
    replace(index, with_stages(index, fmt::format(R"({{"name":"Stage 1","board":{}}})", board)));
  }

 private:
  const Outline::Place& place(std::size_t index) const { return file_.index().outline.levels.at(index); }
  const Outline::Holder& holder(std::size_t index) const {
    return file_.index().outline.holders.at(place(index).holder);
  }
  std::string text_at(std::size_t index) const { return read_extent(file_.index().input, place(index).text); }
  bool holds_stage(std::size_t index) const { return StageReader::holds_stage(file_.level(index)); }

  /// Nothing for a level that cannot be read.
  std::optional<LevelKind> kind_at(std::size_t index) const try {
    return file_.level(index).kind;
  } catch (const Error&) {
    return std::nullopt;
  }

  ListText list_of(std::size_t index) const {
    if (place(index).step == Outline::kNone)
      throw Error("a whole DropConfig cannot be moved or deleted here");
    return {file_.index().input.read_all(), holder(index).offset};
  }

  std::string with_stages(std::size_t index, const std::string& first) const {
    return changed(text_at(index), [&](ObjectText& config) { config.set("stages", '[' + first + ']'); });
  }

  void replace(std::size_t index, const std::string& level) {
    const Extent old = place(index).text;
    reopen(file_.index().input.read_all().replace(old.offset, old.size, level), file_.size());
  }

  std::string pack_of(const Level& level, const std::string& text) const {
    const Game game = game_of(level.kind);
    JsonWriter header;
    header.field("format", format_name(game)).field("version", kFormatVersion);
    if (game == Game::puzzles)
      write_pack_setting(header, *StageReader(file_, read_given(given_)).config_of(level));
    return fmt::format(
        "{{{},\"{}\":[\n{}\n]}}", header.text(), list_key(game),
        level.kind == LevelKind::tower_config ? fmt::format(R"({{"config":{}}})", text) : text);
  }

  void insert_after(std::size_t index, std::string level) {
    ListText list = list_of(index);
    ListText::Item item{std::move(level)};
    if (const Outline::Holder& object = holder(index); !object.is_array) {
      std::string key = object.members[place(index).step].key;
      while (std::ranges::contains(object.members, key, &RawMember::key)) key += "Copy";
      item.key = json_of(key) + ": ";
    }
    list.insert(place(index).step + 1, std::move(item));
    reopen(list.text(), file_.size() + 1);
    if (kind_at(index)) file_.level(index + 1);  // Throws for a level of the other game.
  }

  void reopen(std::string text, std::size_t levels) {
    file_ = open_levels(name_, std::move(text), given_);
    if (file_.size() != levels) throw Error("that would change which parts of the file are levels");
  }

  std::string name_;
  Json given_;
  LevelFile file_;
};

/// Only the part that differs, since the page has the rest: [from, to, what takes its place].
void write_splice(JsonWriter& out, std::string_view before, std::string_view after) {
  const auto is_inside_character = [&](std::size_t at) {
    return at < before.size() && (before[at] & 0xc0) == 0x80;
  };
  std::size_t head = std::ranges::mismatch(before, after).in1 - before.begin();
  while (is_inside_character(head)) --head;
  std::size_t tail = std::mismatch(before.rbegin(), before.rend() - static_cast<std::ptrdiff_t>(head),
                                   after.rbegin(), after.rend() - static_cast<std::ptrdiff_t>(head))
                         .first -
                     before.rbegin();
  while (is_inside_character(before.size() - tail)) --tail;
  const std::size_t from = length_in_page(before.substr(0, head));
  out.key("splice").begin_array().value(from).value(
      from + length_in_page(before.substr(head, before.size() - head - tail)));
  out.value(after.substr(head, after.size() - head - tail)).end_array();
}

}  // namespace

extern "C" const char* open_file() {
  return library::answer([](std::string text, const Json& options) {
    const Json given = options.peek("given").value();
    const LevelFile file =
        open_levels(std::string(required(options, "name").string()), std::move(text), given);
    require_utf8(file);
    JsonWriter out;
    write_opened(out.begin_object(), file, given);
    return out.end_object().take();
  });
}

extern "C" const char* change_file() {
  return library::answer([](const std::string& text, const Json& options) {
    FileChange file(text, options);
    const std::string_view deed = required(options, "deed").string();
    const auto place = [&](std::string_view key) { return required(options, key).integer(0, file.last()); };
    if (deed == "add") file.add(place("index"), std::string(required(options, "level").string()));
    if (deed == "copy") file.copy(place("index"));
    if (deed == "delete") file.remove(place("index"));
    if (deed == "move") file.move(place("index"), place("to"));
    if (deed == "set") file.set(std::string(required(options, "assignment").string()));
    if (deed == "pack") file.make_list(0);
    JsonWriter out;
    write_splice(out.begin_object(), text, file.file().index().input.read_all());
    write_opened(out, file.file(), options.peek("given").value());
    return out.end_object().take();
  });
}

}  // namespace dropforge::studio
