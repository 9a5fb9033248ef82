// Flags from a table of fields.
#pragma once

#include <string>

#include "apps/common/command.hpp"
#include "libgen/core/field.hpp"
#include "libgen/io/flag_name.hpp"

namespace dropforge::app {

/// A visitor that adds a flag for each field that has help. A record's flags get a heading of their own.
struct AddFlag {
  Command& command;

  template <class Target>
  void operator()(const Field& field, Target& target) const {
    using Value = typename decltype(std::optional(target))::value_type;
    const std::string name = flag_name(field.name);
    const std::string help(field.help);
    if (help.empty()) return;
    if constexpr (HasFields<Value>) {
      command.group(help);
      for_each_field(*this, target);
    } else if constexpr (std::is_enum_v<Value>) {
      static constexpr auto kNames = names_of(Value{});
      command.choice(name, target, kNames, help);
    } else if constexpr (std::is_same_v<Value, bool>) {
      static constexpr std::string_view kWords[] = {"false", "true"};
      command.choice(name, target, kWords, help);
    } else if constexpr (std::is_arithmetic_v<Value>) {
      command.option(name, target, static_cast<Value>(field.low), static_cast<Value>(field.high), help);
    }
  }
};

}  // namespace dropforge::app
