// The size, rules and readings of a level. They can be read even if its board or its floors cannot.
#include "apps/studio/engine/controls.hpp"
#include "libgen/columns/records/config_fields.hpp"
#include "libgen/pack/stages/writer.hpp"

namespace dropforge::studio {

extern "C" const char* setting_controls() {
  return answer_about([](const Draft& draft, const Json& /*options*/, JsonWriter& out) {
    const WriteControl control{out, &draft.given};
    const pack::Readings readings = draft.readings();
    out.key("rules").begin_array();
    if (!draft.is_tower()) {
      const auto config = draft.stages.config_of(draft.level);
      control(columns::kColsField, config->cols);
      control(columns::kRowsField, config->rows);
      control(columns::kColoursField, config->colours);
      for_each_field(control, config->rules);
    }
    out.end_array().key("readings").begin_array();
    draft.is_tower() ? for_each_field(control, readings.tower) : for_each_field(control, readings.puzzle);
    out.end_array();
  });
}

/// A level's setting, as the options of the library's hint(), or else of its generators.
extern "C" const char* level_setting() {
  return answer_about([](const Draft& draft, const Json& options, JsonWriter& out) {
    if (draft.is_tower()) return pack::write_readings(out, {.tower = draft.readings().tower});
    const auto config = draft.stages.config_of(draft.level);
    JsonWriter whole;
    pack::write_pack_setting(whole.begin_object(), *config);
    const pack::JsonDocument setting(whole.end_object().take());
    // Told the colours, the generator would put them all on the board.
    const bool chooses_colours =
        is_on(options, "isForGenerator") && config->colours >= columns::DropConfig().colours;
    for (const auto& [key, value] : setting.root().members()) {
      if (key != "colours" || !chooses_colours) out.key(key).raw(value.dump());
    }
  });
}

}  // namespace dropforge::studio
