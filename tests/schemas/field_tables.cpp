// Prints the tables of fields as JSON Schema definitions, for scripts/make-schemas.mjs.
#include <iostream>

#include <nlohmann/json.hpp>

#include "libgen/columns/rules.hpp"
#include "libgen/pack/readings.hpp"
#include "libgen/tower/options.hpp"

namespace {

using namespace dropforge;
using Json = nlohmann::ordered_json;

void add_range(Json& schema, const Field& field, const char* low, const char* high) {
  if (field.low > -kMaxFinite) schema[low] = field.low;
  if (field.high < kMaxFinite) schema[high] = field.high;
}

/// In a `complete` record, a file has even the fields that have defaults.
template <class Value>
Json schema_of(const Field& field = {}, bool complete = false) {
  Json schema;
  if constexpr (std::is_same_v<Value, bool>) {
    schema["type"] = "boolean";
  } else if constexpr (Optional<Value>) {
    return schema_of<typename Value::value_type>(field, complete);
  } else if constexpr (std::is_enum_v<Value>) {
    schema["enum"] = names_of(Value{});
  } else if constexpr (std::is_arithmetic_v<Value>) {
    if (field.is(Field::ends_only))
      return {{"enum", {static_cast<int>(field.low), static_cast<int>(field.high)}}};
    schema["type"] = std::is_integral_v<Value> ? "integer" : "number";
    add_range(schema, field, "minimum", "maximum");
  } else if constexpr (HasFields<const Value>) {
    schema = {{"type", "object"}, {"required", Json::array()}};
    const auto add = [&]<class Member>(const Field& member, const Member&) {
      if ((complete && !Optional<Member>) || !may_be_absent<Member>(member))
        schema["required"].push_back(member.name);
      schema["properties"][std::string(member.name)] = schema_of<Member>(member, complete);
    };
    const Value record{};
    for_each_field(add, record);
    if (schema["required"].empty()) schema.erase("required");
  } else {
    schema["type"] = "array";
    add_range(schema, field, "minItems", "maxItems");
    schema["items"] = std::is_same_v<Value, tower::Sectors> ? schema_of<tower::TowerSector>()
                                                            : Json{{"$ref", "#/definitions/layer"}};
  }
  return schema;
}

}  // namespace

int main() {
  Json readings = schema_of<pack::Readings>();
  readings["additionalProperties"] = false;
  Json options = schema_of<tower::TowerOptions>();
  for (const char* not_in_a_recipe : {"seed", "descent"}) options["properties"].erase(not_in_a_recipe);
  std::cout << Json{{"rules", schema_of<columns::DropRules>()},
                    {"readings", readings},
                    {"config", schema_of<tower::TowerConfig>()},
                    {"physics", schema_of<tower::TowerPhysics>()},
                    {"partialPhysics", schema_of<tower::PartialPhysics>()},
                    {"towerOptions", options},
                    {"layer", schema_of<tower::TowerLayer>()},
                    {"parameters", schema_of<tower::TowerParameters>({}, true)}};
}
