#include "libgen/pack/solve/rewrite.hpp"

#include "libgen/core/text.hpp"
#include "libgen/io/output.hpp"
#include "libgen/json/object_text.hpp"
#include "libgen/pack/files/file_index.hpp"

namespace dropforge::pack {

void require_rewritable(const std::string& path) {
  if (module_named_by(path))
    throw Error("--write changes JSON, and this is a script; --json gives the values to copy");
  if (!is_regular_file(path)) throw Error("--write needs a regular file to write back into");
  const Output trial(path);
}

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
    EditedObject object(original_.substr(stage.offset, stage.size));
    object.root().update_members(JsonDocument(updates_[index]).root());
    if (const RawMember* member = object.root().member_with_moved_comment()) {
      throw Error(
          "not written: the \"{}\" on line {} has a comment inside it, which would be lost; move it outside",
          member->key, stage.line + member->value.line - 1);
    }
    result.text.append(original_, copied, stage.offset - copied);
    if (object.append_to(result.text)) ++result.stages_changed;
    copied = stage.offset + stage.size;
  }
  result.text.append(original_, copied);
  return result;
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
