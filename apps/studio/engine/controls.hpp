// A visitor that describes fields for the page's forms, as the Control of page/form.js.
#pragma once

#include "apps/studio/engine/draft.hpp"

namespace dropforge::studio {

struct WriteControl {
  JsonWriter& out;
  /// Set where the flags of level-studio may state the field, which the file then cannot change.
  const pack::StageSetting* given = nullptr;

  template <class Value>
  void operator()(const Field& field, const Value& value) const {
    out.begin_object().field("name", field.name).field("help", field.help);
    pack::write_value(out.key("value"), value);
    using Plain = decltype(std::optional(value))::value_type;
    if constexpr (std::is_enum_v<Plain>) {
      out.key("choices").array(names_of(Plain{}));
    } else if constexpr (std::same_as<Plain, bool>) {
      out.key("choices").array(std::array{false, true});
    } else if (field.is(Field::ends_only)) {
      out.key("choices").array(std::array{field.low, field.high});
    } else {
      out.field("low", field.low).field("high", field.high).field("isWhole", std::integral<Plain>);
    }
    if (given != nullptr) {
      out.field("isGiven", given->states(std::string(field.name)) ||
                               given->states(fmt::format("rules.{}", field.name)) ||
                               !given->readings().source_of(field.name).empty());
    }
    out.end_object();
  }
};

}  // namespace dropforge::studio
