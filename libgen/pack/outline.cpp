#include "libgen/pack/outline.hpp"

#include "libgen/core/text.hpp"
#include "libgen/pack/limits.hpp"
#include "libgen/pack/scanner.hpp"

namespace dropforge::pack {
namespace {

constexpr std::size_t kMaxTopLevelKeys = 100'000;

void read_items(const InputFile& input, Scanner& scanner, std::deque<Extent>& items) {
  scanner.take('[');
  if (scanner.take(']')) return;
  do {
    if (items.size() == max_levels_in_file(input.size())) {
      throw SyntaxError(scanner.position(), "this list has more items than any pack of this size has levels");
    }
    items.push_back(scanner.skip_value());
  } while (scanner.take_comma());
  if (!scanner.take(']')) scanner.expected("',' or ']'");
}

void read_members(const InputFile& input, Scanner& scanner, Outline& outline) {
  scanner.take('{');
  if (scanner.take('}')) return;
  bool has_list = false;
  std::uint64_t bytes = 0;
  do {
    if (scanner.next_token() != '"') scanner.expected("a key in double quotes");
    const Extent key = scanner.skip_value();
    Outline::Member member;
    member.key = JsonDocument(read_extent(input, key), {}, {key.line, key.column}).root().string();
    if (!scanner.take(':')) scanner.expected("':'");
    member.is_list =
        !has_list && (member.key == "levels" || member.key == "stages") && scanner.next_token() == '[';
    if (member.is_list) {
      has_list = true;
      read_items(input, scanner, outline.items);
    } else {
      member.value = scanner.skip_value();
    }
    bytes += key.size + member.value.size;
    if (bytes > kMaxValueBytes || outline.members.size() == kMaxTopLevelKeys) {
      throw SyntaxError(scanner.position(),
                        fmt::format("a file may hold {} MiB and {} outside its list of levels",
                                    kMaxValueBytes >> 20, counted(kMaxTopLevelKeys, "key")));
    }
    outline.members.push_back(std::move(member));
  } while (scanner.take_comma());
  if (!scanner.take('}')) scanner.expected("',' or '}'");
}

}  // namespace

Outline read_outline(const InputFile& input) {
  Scanner scanner(input);
  Outline outline;
  const int first = scanner.next_token();
  outline.start = scanner.position();
  if (first == '{') {
    outline.top = Outline::Top::object;
    read_members(input, scanner, outline);
  } else if (first == '[') {
    outline.top = Outline::Top::array;
    read_items(input, scanner, outline.items);
  } else {
    const JsonDocument checked(read_extent(input, scanner.skip_value()), {}, outline.start);
  }
  if (scanner.next_token() != Scanner::kEnd) scanner.expected("the end of the file");
  return outline;
}

std::string read_extent(const InputFile& input, const Extent& extent) {
  std::string text;
  text.reserve(extent.size + JsonDocument::kPadding);
  text.resize(extent.size);
  input.read(extent.offset, text.data(), text.size());
  return text;
}

}  // namespace dropforge::pack
