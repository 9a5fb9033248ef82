#include "libgen/json/list_text.hpp"

#include <algorithm>

#include "libgen/core/text.hpp"
#include "libgen/json/scanner.hpp"

namespace dropforge::pack {
namespace {

constexpr std::string_view kSpaces = " \t\r\n";

std::string take_front(std::string& text, std::size_t size) {
  std::string front = text.substr(0, size);
  text.erase(0, size);
  return front;
}

/// Takes the first line of a gap between items, if that is one whole comment.
std::string take_comment_beside(std::string& gap) {
  const std::size_t end = gap.find_first_of("\r\n");
  if (end == std::string::npos) return {};
  const std::string_view line = std::string_view(gap).substr(0, end);
  const std::string_view comment = line.substr(std::min(line.find_first_not_of(kSpaces), line.size()));
  return comment.starts_with("//") || comment.ends_with("*/") ? take_front(gap, end) : "";
}

}  // namespace

ListText::ListText(const std::string& text, std::uint64_t offset) : head_(text, 0, offset + 1) {
  const InputFile input = InputFile::from_text("", text);
  Scanner scanner(input);
  std::uint64_t done = offset + 1;
  const auto up_to = [&](std::uint64_t end) {
    const std::uint64_t start = std::exchange(done, end);
    return text.substr(start, end - start);
  };
  const auto next_gap = [&](std::uint64_t end) {
    std::string gap = up_to(end);
    if (!items_.empty()) items_.back().comment_beside = take_comment_beside(gap);
    return gap;
  };
  const auto read_item = [&](std::uint64_t start) {
    std::string gap = next_gap(start);
    spacing_.push_back(take_front(gap, gap.find_first_not_of(kSpaces)));
    const Extent value = scanner.skip_value();
    Item& item = items_.emplace_back(Item{.key = up_to(value.offset), .comments_above = std::move(gap)});
    item.value = up_to(value.offset + value.size);
    if (scanner.next_token() != ',') return;
    item.before_comma = up_to(scanner.here().offset);
    ++done;
  };
  scanner.seek({offset});
  if (text[offset] == '[') {
    scanner.for_each_item([&] { read_item((scanner.next_token(), scanner.here().offset)); });
  } else {
    scanner.for_each_member([&](const RawMember& member) { read_item(member.key_offset); });
  }
  tail_ = next_gap(scanner.here().offset - 1);
  tail_ += up_to(text.size());
}

ListText ListText::at(const std::string& text, std::span<const std::string_view> keys) {
  const InputFile input = InputFile::from_text("", text);
  Scanner scanner(input);
  Extent value;
  for (const std::string_view key : keys) {
    const std::vector<RawMember> members = scanner.members_at(value);
    const auto found = std::ranges::find(members, key, &RawMember::key);
    if (found == members.end()) throw Error("there is no {}", in_quotes(key));
    value = found->value;
  }
  return {text, value.offset};
}

// The first item's spacing may be unlike the others', so it stays first.
void ListText::insert(std::size_t index, Item item) {
  spacing_.push_back(spacing_.empty() ? std::string() : std::string(spacing_.back()));
  items_.insert(items_.begin() + static_cast<std::ptrdiff_t>(index), std::move(item));
}

ListText::Item ListText::take(std::size_t index) {
  Item item = std::move(items_.at(index));
  items_.erase(items_.begin() + static_cast<std::ptrdiff_t>(index));
  spacing_.pop_back();
  return item;
}

void ListText::assign(std::span<const std::string> values) {
  while (size() > values.size()) take(size() - 1);
  for (std::size_t index = 0; index < values.size(); ++index) {
    if (index == size()) insert(index, {values[index]});
    std::string& value = items_[index].value;
    if (value != values[index] && !JsonDocument(value).root().equals(JsonDocument(values[index]).root()))
      value = values[index];
  }
}

std::string ListText::text() const {
  std::string out = head_;
  bool needs_line_end = false;
  const auto go_on_with = [&](const std::string& more) {
    if (needs_line_end && !more.starts_with('\n') && !more.starts_with('\r')) out += '\n';
    out += more;
  };
  for (std::size_t index = 0; index < size(); ++index) {
    const Item& item = items_[index];
    go_on_with(spacing_[index]);
    out.append(item.comments_above).append(item.key).append(item.value).append(item.before_comma);
    out.append(index + 1 < size() ? "," : "").append(item.comment_beside);
    needs_line_end = item.comment_beside.contains("//");
  }
  go_on_with(tail_);
  return out;
}

}  // namespace dropforge::pack
