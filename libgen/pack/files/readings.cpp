#include "libgen/pack/readings.hpp"

#include "libgen/json/records.hpp"

namespace dropforge::pack {
namespace {

constexpr std::string_view kKey = "readings";
constexpr Readings kUsual;

}  // namespace

StatedReadings StatedReadings::load(const std::string& file) try {
  StatedReadings stated;
  if (file.empty()) return stated;
  const JsonDocument document = JsonDocument::load(file);
  const Json top = document.root();
  top.peek(kKey) ? stated.add_from(top, kFlag) : stated.add(top, kFlag);
  return stated;
} catch (const Error& error) {
  if (std::string_view(error.what()).starts_with(file)) throw;
  throw Error("{}: {}", file, error.what());
}

void StatedReadings::add(const Json& readings, std::string_view source) {
  Readings read;
  read_record(readings, read, {.traits = Field::closed});
  const auto state = [&](const Field& field, auto& value, const auto& stated) {
    const std::optional<Json> json = readings.peek(field.name);
    if (!json || json->is_null()) return;
    if (const std::string_view first = source_of(field.name); !first.empty() && value != stated) {
      throw Error("readings.{} is {} in {}, but {} in {}", field.name, json_of(stated), source,
                  json_of(value), first);
    }
    value = stated;
    sources_[field.name] = source;
  };
  for_each_field(state, values_, read);
}

void StatedReadings::add_from(const Json& holder, std::string_view source) {
  // Not through Json::object(), since a game's own `reading` or `Readings` is no slip.
  if (!holder.peek(kKey)) return;
  for (const auto& [key, value] : holder.members()) {
    if (key == kKey && !value.is_null()) add(value, source);
  }
}

void StatedReadings::add_around(const Surrounding* around) {
  if (around == nullptr) return;
  add_around(around->outer.get());
  if (around->header.root().peek(kKey)) add_from(around->header.root(), around->name());
}

StatedReadings StatedReadings::with(const Level& level) const {
  StatedReadings all = *this;
  all.add_around(level.surrounding.get());
  all.add_from(level.json(), "the level");
  return all;
}

std::string_view StatedReadings::source_of(std::string_view name) const {
  const auto found = sources_.find(name);
  return found == sources_.end() ? std::string_view() : found->second;
}

std::string StatedReadings::json_with(const Readings& more) const {
  JsonWriter out;
  const auto write = [&](const Field& field, const auto& own, const auto& other, const auto& usual) {
    const bool is_stated = sources_.contains(field.name);
    if (is_stated || other != usual) WriteMember{out}(field, is_stated ? own : other);
  };
  out.begin_object();
  for_each_field(write, values_, more, kUsual);
  return out.end_object().take();
}

void write_readings(JsonWriter& out, const Readings& readings) {
  if (readings != Readings{}) out.key(kKey).raw(StatedReadings().json_with(readings));
}

std::string readings_text(const Readings& readings) {
  std::string text;
  const auto tell = [&](const Field& field, const auto& value, const auto& usual) {
    if (value != usual) text += fmt::format("{}{} {}", text.empty() ? "" : ", ", field.name, json_of(value));
  };
  for_each_field(tell, readings, kUsual);
  return text;
}

}  // namespace dropforge::pack
