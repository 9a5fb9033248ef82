#include "libgen/pack/solve/rewrite.hpp"

#include <algorithm>

#include "libgen/core/text.hpp"
#include "libgen/io/output.hpp"
#include "libgen/json/scanner.hpp"
#include "libgen/pack/files/file_index.hpp"

namespace dropforge::pack {
namespace {

constexpr std::string_view kSpaces = " \t\r\n";

bool has_comment(std::string_view json) {
  const InputFile input = InputFile::from_text("", std::string(json));
  Scanner scanner(input);
  scanner.skip_value();
  return scanner.saw_comment();
}

std::vector<RawMember> members_of(const std::string& object) {
  const InputFile input = InputFile::from_text("", object);
  return Scanner(input).members_at({});
}

/// Adds a member after `last`, on a line of its own if `last` has one.
void append_member(std::string& object, const RawMember& last, const MemberUpdate& update) {
  const std::size_t lead_begin = object.find_last_not_of(kSpaces, last.key_offset - 1) + 1;
  std::string lead = object.substr(lead_begin, last.key_offset - lead_begin);
  const std::size_t line_end = lead.rfind('\n');
  const bool own_line = line_end != std::string::npos;
  if (own_line) lead.erase(0, line_end > 0 && lead[line_end - 1] == '\r' ? line_end - 1 : line_end);

  const std::size_t value_end = last.value.offset + last.value.size;
  const char* colon = object[last.value.offset - 1] == ':' ? ":" : ": ";
  // A comment after the last value stays beside it.
  const std::size_t place = own_line ? object.find_last_not_of(kSpaces, object.size() - 2) + 1 : value_end;
  object.insert(place, fmt::format("{}\"{}\"{}{}", lead, update.key, colon, update.json));
  object.insert(value_end, ",");
}

/// `line` is the one on which the object starts in its file.
void update_member(std::string& object, std::uint64_t line, const MemberUpdate& update) {
  const std::vector<RawMember> members = members_of(object);
  const auto member = std::ranges::find(members, update.key, &RawMember::key);
  if (member == members.end()) return append_member(object, members.back(), update);

  const std::string old = object.substr(member->value.offset, member->value.size);
  if (JsonDocument(old).root().equals(JsonDocument(update.json).root())) return;
  if (has_comment(old)) {
    throw Error(
        "not written: the \"{}\" on line {} has a comment inside it, which would be lost; move it outside",
        update.key, line + member->value.line - 1);
  }
  object.replace(member->value.offset, member->value.size, update.json);
}

}  // namespace

StageRewrite::StageRewrite(const LevelFile& file)
    : path_(file.name()), original_(file.index().input.read_all()), updates_(file.size()) {
  for (std::size_t index = 0; index < file.size(); ++index)
    stages_.push_back(file.index().outline.levels[index].text);
}

StageRewrite::Rewritten StageRewrite::rewritten() const {
  Rewritten result;
  std::size_t copied = 0;
  for (std::size_t index = 0; index < updates_.size(); ++index) {
    if (updates_[index].empty()) continue;
    const Extent& stage = stages_[index];
    std::string object = original_.substr(stage.offset, stage.size);
    for (const MemberUpdate& update : updates_[index]) update_member(object, stage.line, update);
    if (original_.compare(stage.offset, stage.size, object) != 0) ++result.stages_changed;
    result.text.append(original_, copied, stage.offset - copied).append(object);
    copied = stage.offset + stage.size;
  }
  result.text.append(original_, copied);
  return result;
}

void StageRewrite::require_writable() const {
  if (module_named_by(path_))
    throw Error("--write changes JSON, and this is a script; --json gives the values to copy");
  if (!is_regular_file(path_)) throw Error("--write needs a regular file to write back into");
  const Output trial(path_);
}

std::size_t StageRewrite::commit() const {
  const Rewritten result = rewritten();
  if (result.stages_changed == 0) return 0;
  Output output(path_, Output::Existing::replace_as_told);
  output.write(result.text);
  // A file that was named twice already has the new text.
  if (const std::string current = InputFile(path_).read_all();
      current != original_ && current != result.text) {
    throw Error("not written: the file was changed while its stages were being solved");
  }
  output.commit();
  return result.stages_changed;
}

}  // namespace dropforge::pack
