#include "libgen/json/object_text.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "libgen/json/writer.hpp"

namespace dropforge::pack {
namespace {

constexpr std::string_view kSpaces = " \t\r\n";

Extent span_of(std::uint64_t begin, std::uint64_t end) {
  return {begin, static_cast<std::uint32_t>(end - begin)};
}

std::string quoted(std::string_view key) { return JsonWriter().value(key).take(); }

}  // namespace

void append_edited(std::string& out, const InputFile& input, std::uint64_t begin, std::uint64_t end,
                   std::span<const Edit> edits) {
  const auto copy_to = [&](std::uint64_t until) {
    const std::size_t size = out.size();
    out.resize(size + (until - begin));
    input.read(begin, out.data() + size, until - begin);
  };
  for (const Edit& edit : std::span(std::ranges::lower_bound(edits, begin, {}, &Edit::offset), edits.end())) {
    if (edit.offset >= end) break;
    copy_to(edit.offset);
    out += edit.text;
    begin = edit.offset + edit.size;
  }
  copy_to(end);
}

ObjectText::ObjectText(Scanner& scanner, std::span<const RawMember> members) : scanner_(&scanner) {
  members_.reserve(members.size());
  for (const RawMember& member : members) members_.push_back({member});
}

ObjectText::ObjectText(Scanner& scanner, const Extent& object)
    : ObjectText(scanner, scanner.members_at(object)) {
  offset_ = object.offset;
}

const ObjectText::Member* ObjectText::find(std::string_view key) const {
  const auto found =
      std::ranges::find_if(members_, [&](const Member& m) { return m.key == key && !m.is_removed; });
  return found == members_.end() ? nullptr : &*found;
}

ObjectText::Member* ObjectText::find(std::string_view key) {
  return const_cast<Member*>(std::as_const(*this).find(key));
}

bool ObjectText::has(std::string_view key) const {
  const Member* member = find(key);
  return member != nullptr && (member->is_rewritten() || member->first != 'n');
}

bool ObjectText::empty() const { return std::ranges::all_of(members_, &Member::is_removed); }

ObjectText* ObjectText::object(std::string_view key) {
  Member* member = find(key);
  if (member == nullptr) return nullptr;
  if (member->json && member->json->starts_with('{')) {
    const JsonDocument value(*member->json);
    ObjectText& made = *(fresh(key).object = std::make_unique<ObjectText>(ObjectText(*scanner_)));
    for (const auto& [name, part] : value.root().members()) made.set(name, part.dump());
  } else if (!member->object && !member->json && member->first == '{') {
    member->object = std::make_unique<ObjectText>(*scanner_, member->value);
  }
  return member->object.get();
}

ObjectText& ObjectText::made_object(std::string_view key) {
  if (object(key) == nullptr) set(key, "{}");
  return *object(key);
}

std::span<ObjectText> ObjectText::items(std::string_view key) {
  Member& member = *find(key);
  if (member.items.empty()) {
    std::vector<Extent> extents;
    scanner_->seek(member.value);
    scanner_->for_each_item([&] { extents.push_back(scanner_->skip_value()); });
    for (const Extent& item : extents) member.items.emplace_back(*scanner_, item);
  }
  return member.items;
}

ObjectText::Member& ObjectText::fresh(std::string_view key) {
  Member* member = find(key);
  if (member == nullptr) member = &members_.emplace_back(Member{{std::string(key)}, /*is_new=*/true});
  member->json.reset();
  member->object.reset();
  member->items.clear();
  return *member;
}

void ObjectText::set(std::string_view key, std::string json) { fresh(key).json = std::move(json); }

void ObjectText::update(std::string_view key, const Json& value) {
  if (ObjectText* inner = value.is_object() ? object(key) : nullptr) {
    for (Member& member : inner->members_) member.is_removed = member.is_removed || !value.peek(member.key);
    return inner->update_members(value);
  }
  std::string json = value.dump();
  if (const Member* member = find(key); member != nullptr && !member->is_rewritten()) {
    const std::string old = scanner_->text_at(member->value);
    if (old == json || JsonDocument(old).root().equals(value)) return;
  }
  set(key, std::move(json));
}

void ObjectText::update_members(const Json& object) {
  for (const auto& [key, value] : object.members()) update(key, value);
}

bool ObjectText::remove(std::string_view key) {
  Member* member = find(key);
  if (member == nullptr) return false;
  // The comma that would have to go is somewhere after the list.
  const bool is_last = member == &members_.back() || member[1].is_new;
  const bool follows_list = is_last && member != members_.data() && member[-1].value.size == 0;
  member->is_removed = member->is_new || !follows_list;
  if (!member->is_removed) set(key, member->first == '{' ? "{}" : "null");
  return true;
}

ObjectText::Touch ObjectText::touch_of(const Member& member) {
  if (member.is_removed) return Touch::none;
  if (member.is_rewritten()) return member.is_new || member.first == 'n' ? Touch::added : Touch::replaced;
  Touch most = Touch::none;
  const auto look_in = [&](const ObjectText& inner) {
    for (const Member& part : inner.members_) most = std::max(most, touch_of(part));
  };
  if (member.object) look_in(*member.object);
  std::ranges::for_each(member.items, look_in);
  return most;
}

ObjectText::Touch ObjectText::touch(std::string_view key) const {
  const Member* member = find(key);
  return member == nullptr ? Touch::none : touch_of(*member);
}

std::string ObjectText::new_value(const Member& member) {
  if (member.json) return *member.json;
  JsonWriter out;
  out.begin_object();
  for (const Member& part : member.object->members_) {
    if (!part.is_removed) out.key(part.key).raw(new_value(part));
  }
  return out.end_object().take();
}

std::string ObjectText::comments_in(std::uint64_t begin, std::uint64_t end) const {
  std::string comments;
  if (!scanner_->text_at(span_of(begin, end)).contains('/')) return comments;
  for (scanner_->seek({begin}); scanner_->here().offset < end;) {
    const std::uint64_t gap = scanner_->here().offset;
    const int token = scanner_->next_token();
    const std::string between = scanner_->text_at(span_of(gap, scanner_->here().offset));
    comments += between.substr(std::min(between.find('/'), between.size()));
    token == '"' ? void(scanner_->skip_value()) : void(scanner_->take(static_cast<char>(token)));
  }
  return comments;
}

std::string ObjectText::space_before(std::uint64_t offset) const {
  constexpr std::uint64_t kLongest = 200;
  const std::string text = scanner_->text_at(span_of(offset - std::min(offset, kLongest), offset));
  return text.substr(text.find_last_not_of(kSpaces) + 1);
}

std::uint64_t ObjectText::token_after(std::uint64_t offset) const {
  scanner_->seek({offset});
  scanner_->next_token();
  return scanner_->here().offset;
}

void ObjectText::add_removal(const Member& member, std::vector<Edit>& edits) const {
  const std::string comments = comments_in(member.key_offset, member.end());
  const std::string lead = space_before(member.key_offset);
  // The line break before it may be the end of a comment, so it goes only if another follows.
  const std::uint64_t next = token_after(member.end());
  const bool has_comma = scanner_->next_token() == ',';
  const std::string after =
      scanner_->text_at(span_of(member.end(), has_comma ? token_after(next + 1) : next));
  const bool ends_line = after.find_first_not_of(" \t\r,") == after.find('\n') && after.contains('\n');
  const std::size_t more = comments.empty() && (ends_line || !lead.contains('\n')) ? lead.size() : 0;
  edits.push_back({member.key_offset - more, member.end() - member.key_offset + more, comments});
}

void ObjectText::add_new_members(std::vector<Edit>& edits) const {
  const auto first_new = std::ranges::find_if(members_, &Member::is_new);
  const auto list =
      std::find_if(members_.begin(), first_new, [](const Member& m) { return m.value.size == 0; });
  const Member* model = list != first_new               ? &*list
                        : first_new != members_.begin() ? &*(first_new - 1)
                                                        : nullptr;
  std::string lead = model != nullptr ? space_before(model->key_offset) : "";
  const std::size_t line_end = lead.rfind('\n');
  if (line_end != std::string::npos)
    lead.erase(0, line_end > 0 && lead[line_end - 1] == '\r' ? line_end - 1 : line_end);
  const char* colon = model == nullptr || space_before(model->value.offset).empty() ? ":" : ": ";

  std::string text;
  for (const Member& member : std::span(first_new, members_.end())) {
    if (member.is_removed) continue;
    text +=
        fmt::format("{}{}{}{}", text.empty() ? "" : ',' + lead, quoted(member.key), colon, new_value(member));
  }
  if (model == nullptr) return edits.push_back({offset_ + 1, 0, text});
  if (list != first_new) return edits.push_back({model->key_offset, 0, text + ',' + lead});
  if (!model->is_removed) edits.push_back({model->end(), 0, ","});
  // A comment after the last value stays beside it.
  const std::uint64_t brace = token_after(model->end());
  const bool breaks_line = line_end != std::string::npos;
  edits.push_back({breaks_line ? brace - space_before(brace).size() : model->end(), 0, lead + text});
}

void ObjectText::add_edits(std::vector<Edit>& edits) const {
  const bool has_new =
      std::ranges::any_of(members_, [](const Member& m) { return m.is_new && !m.is_removed; });
  const bool has_list =
      std::ranges::any_of(members_, [](const Member& m) { return !m.is_new && m.value.size == 0; });
  for (auto member = members_.begin(); member != members_.end() && !member->is_new; ++member) {
    const bool has_comma = member + 1 != members_.end() && !member[1].is_new;
    const bool is_followed = std::any_of(member + 1, members_.end(), [&](const Member& later) {
      return !later.is_removed && !(later.is_new && has_list);
    });
    if (member->is_removed) {
      add_removal(*member, edits);
    } else if (member->is_rewritten()) {
      edits.push_back({member->value.offset, member->value.size,
                       comments_in(member->value.offset, member->end()) + new_value(*member)});
    } else {
      if (member->object) member->object->add_edits(edits);
      for (const ObjectText& item : member->items) item.add_edits(edits);
    }
    if (has_comma && (member->is_removed || !is_followed)) edits.push_back({token_after(member->end()), 1});
  }
  if (has_new) add_new_members(edits);
}

const RawMember* ObjectText::member_with_moved_comment() const {
  for (const Member& member : members_) {
    if (member.is_new) break;
    if (member.is_removed || member.is_rewritten()) {
      if (!comments_in(member.value.offset, member.end()).empty()) return &member;
    } else if (member.object && member.object->member_with_moved_comment() != nullptr) {
      return &member;
    }
  }
  return nullptr;
}

bool EditedObject::append_to(std::string& out) const {
  std::vector<Edit> edits;
  root_.add_edits(edits);
  std::ranges::stable_sort(edits, {}, &Edit::offset);
  append_edited(out, input_, 0, input_.size(), edits);
  return !edits.empty();
}

}  // namespace dropforge::pack
