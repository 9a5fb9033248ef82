// check_level(): the text to save for a level, and what level-verify will say of that text.
//
// A level that was not edited keeps its text, unless a claim in it is wrong and mending makes it pass.
#include "libgen/pack/stages/check.hpp"
#include "apps/studio/engine/draft.hpp"
#include "libgen/pack/mend/mended.hpp"
#include "libgen/pack/tower_verify.hpp"

namespace dropforge::studio {
namespace {

using namespace pack;

Result verified(const Draft& draft, const CheckOptions& options) {
  Result result;
  draft.is_tower() ? verify_tower(draft.level, draft.level.origin(), options, result, draft.given.readings())
                   : verify_stage(draft.stages, draft.level, options, result);
  return result;
}

/// A slim level stays slim.
std::vector<std::string> left_out_of(const Draft& draft) {
  const Json level = draft.level.json();
  std::vector<std::string> fields;
  if (!level.peek("metrics")) fields.emplace_back("metrics");
  if (!draft.is_tower() && level.peek("par") && !level.peek("solution")) fields.emplace_back("solution");
  return fields;
}

std::string mended_text(const Draft& draft, const CheckOptions& options, bool is_edited, Result& result) {
  const Changes none({});
  const Drops drops(left_out_of(draft));
  const MendPlan plan{none, drops, draft.stages, draft.given.readings(), options};
  Mended mended;
  std::string text = changed(draft.text, [&](ObjectText& level) {
    (draft.is_tower() ? mend_tower : mend_stage)(plan, draft.level, level, mended);
    if (!is_edited) return;
    if (level.has("parameters") && !draft.level.is_mended()) level.set("mended", "true");
    if (ObjectText* metrics = level.object("metrics");
        draft.is_tower() && metrics && metrics->has("structure"))
      metrics->update("structure", JsonDocument(json_of(structure_of(draft.tower().config))).root());
  });
  result = std::move(mended.result);
  return text;
}

}  // namespace

extern "C" const char* check_level() {
  return answer_about([](const Draft& draft, const Json& options, JsonWriter& out) {
    const CheckOptions limits = library::limits_in(options, {.describe = false});
    Result result;
    if (is_on(options, "isEdited")) {
      out.field("text", mended_text(draft, limits, true, result));
    } else if (result = verified(draft, limits); result.verdict() == Verdict::fail) {
      Result after;
      if (const std::string text = mended_text(draft, limits, false, after); after.ok()) {
        write_messages(out.field("text", text), "corrected", result.problems());
        result = std::move(after);
      }
    }
    write_messages(out.field("verdict", verdict_name(result.verdict())), "problems", result.problems());
  });
}

}  // namespace dropforge::studio
