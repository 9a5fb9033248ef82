#include "libgen/pack/select/shared_header.hpp"

#include "libgen/core/text.hpp"
#include "libgen/pack/select/rating.hpp"
#include "libgen/pack/stages/writer.hpp"

namespace dropforge::pack {

std::string about_level(const Result& level, std::string_view cause) {
  return fmt::format("{}:{}: {}: {}", printable(level.file), level.line, in_quotes(level.name), cause);
}

void SharedHeader::add_game(Game game, const Result& level) {
  if (!game_) game_ = game;
  if (game == game_) return;
  throw Error("{}", about_level(level, fmt::format("a {} cannot share a pack with the {}s before it",
                                                   level_noun(game), level_noun(*game_))));
}

void SharedHeader::add_setting(const columns::DropConfig& config, const Result& level) {
  if (!setting_) setting_ = config;
  // More colours in play change no par.
  setting_->colours = std::max(setting_->colours, config.colours);
  if (!has_same_pars(config, *setting_)) {
    throw Error(
        "{}", about_level(level, fmt::format("its setting ({}) is not that of the stages before it ({}), and "
                                             "a par holds for one size and one set of rules and readings",
                                             setting_text(config), setting_text(*setting_))));
  }
  if (config.legend != setting_->legend) {
    throw Error(
        "{}",
        about_level(level, "its legend is not that of the stages before it, and a pack has one legend"));
  }
}

void SharedHeader::add_readings(const tower::TowerReadings& readings, const Result& level) {
  if (!tower_readings_) tower_readings_ = readings;
  if (readings == tower_readings_) return;
  const auto text = [](const tower::TowerReadings& some) {
    return some == tower::TowerReadings{} ? "the defaults" : readings_text({.tower = some});
  };
  throw Error("{}",
              about_level(level, fmt::format("its readings ({}) are not those of the towers before it ({})",
                                             text(readings), text(*tower_readings_))));
}

void SharedHeader::add_origin(const Origin& origin) {
  if (!std::exchange(has_origin_, true)) generator_ = origin.generator;
  if (origin.generator != generator_) generator_.reset();
}

std::string SharedHeader::members() const {
  JsonWriter out;
  if (setting_) write_pack_setting(out, *setting_);
  if (tower_readings_) write_readings(out, {.tower = *tower_readings_});
  if (generator_)
    out.key("generator")
        .begin_object()
        .field("name", generator_->name)
        .field("version", generator_->version)
        .end_object();
  return out.take();
}

std::string SharedHeader::text_of(const Level& level, const std::string& additions) const {
  std::string text = level_text(level, additions);
  if (!setting_ || !level.json().peek("colours")) return text;
  // A stage that states its own colours may not contradict its new pack.
  return level_text({JsonDocument(std::move(text))}, fmt::format(R"({{"colours":{}}})", setting_->colours));
}

}  // namespace dropforge::pack
