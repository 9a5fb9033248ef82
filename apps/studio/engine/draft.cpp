#include "apps/studio/engine/draft.hpp"

#include "apps/studio/engine/given.hpp"

namespace dropforge::studio {
namespace {

using namespace pack;

/// None of its surroundings counts as the whole file, so a reader takes the setting from them all.
Level level_of(const std::string& text, const Json& around) {
  Origin made_by;
  if (const auto name = option(around, "generator"))
    made_by.generator = {std::string(name->string()), required(around, "generatorVersion").integer()};
  const auto origin = std::make_shared<const Origin>(std::move(made_by));
  Level level{JsonDocument(text), static_cast<LevelKind>(required(around, "kind").integer())};
  for (const Json each : required(around, "headers").array()) {
    level.surrounding = std::make_shared<const Surrounding>(
        Surrounding{.header = JsonDocument(required(each, "header").dump()),
                    .outer = level.surrounding,
                    .is_drop_config = is_on(each, "isDropConfig"),
                    .origin = origin});
  }
  return level;
}

}  // namespace

Draft::Draft(std::string level_text, const Json& around)
    : text(std::move(level_text)),
      level(level_of(text, around)),
      given(read_given(around.peek("given").value())),
      stages(LevelFile::from_text("{}"), given) {}

const char* answer_about(const std::function<void(const Draft&, const Json&, JsonWriter&)>& call) {
  return library::answer([&](std::string subject, const Json& options) {
    const JsonDocument around{std::string(required(options, "around").string())};
    JsonWriter out;
    call(Draft(std::move(subject), around.root()), options, out.begin_object());
    return out.end_object().take();
  });
}

Json required(const Json& options, std::string_view key) {
  const std::optional<Json> value = option(options, key);
  if (!value) throw Error("{} needs a value", key);
  return *value;
}

std::string changed(const std::string& text, const std::function<void(ObjectText&)>& change) {
  EditedObject object(text);
  change(object.root());
  std::string out;
  object.append_to(out);
  return out;
}

void set_or_remove(ObjectText& object, const Json& options) {
  const std::string_view name = required(options, "name").string();
  const std::optional<Json> value = option(options, "value");
  value ? object.update(name, *value) : void(object.remove(name));
}

void write_messages(JsonWriter& out, std::string_view key, const std::vector<Problem>& problems) {
  out.key(key).begin_array();
  for (const Problem& problem : problems) out.value(problem.message);
  out.end_array();
}

}  // namespace dropforge::studio
