#include "libgen/pack/format.hpp"

#include "libgen/json/records.hpp"

namespace dropforge::pack {

void for_each_field(auto&& visit, Is<FailedSeed> auto& failure) {
  visit(Field{"seed"}, failure.seed);
  visit(Field{"reason"}, failure.reason);
  visit(Field{"timedOut"}.with(Field::defaulted), failure.timed_out);
}

std::optional<std::string> Origin::other_generator(const Generator& ours) const {
  if (!generator || *generator == ours) return std::nullopt;
  return fmt::format("the pack is from generator {} version {}, and this is {} version {}",
                     in_quotes(generator->name), generator->version, ours.name, ours.version);
}

Game read_format(const Json& top) {
  static constexpr JsonKey kKeys[] = {"format"};
  constexpr std::string_view kFormats[] = {format_name(Game::towers), format_name(Game::puzzles)};
  const auto game = top.object(kKeys).at(0).choice<Game>(kFormats);
  const auto version = top.peek("version");
  if (version && version->integer(1) > kFormatVersion) {
    throw Error("this is a {} pack of version {}, and this dropforge reads version {}; upgrade dropforge",
                format_name(game), version->integer(), kFormatVersion);
  }
  return game;
}

Origin read_origin(const Json& top, Game game) {
  // A tower pack has only the first seven. A game's own "shared" is no typo for "shard".
  static constexpr JsonKey kKeys[] = {"format",
                                      "version",
                                      {"generator", JsonKey::label},
                                      {"shard", JsonKey::label},
                                      "failed",
                                      {"levels", JsonKey::label},
                                      {"stages", JsonKey::label},
                                      "cols",
                                      "rows",
                                      "colours",
                                      "rules",
                                      "legend"};
  const JsonObject pack = top.object(std::span(kKeys).first(game == Game::towers ? 7 : std::size(kKeys)));

  Origin origin;
  // A game may have a "generator" of its own, in any form.
  if (const auto generator = pack.find("generator");
      generator && generator->peek("name") && pack.find("format")) {
    static constexpr JsonKey kGeneratorKeys[] = {"name", "version"};
    const JsonObject fields = generator->object(kGeneratorKeys);
    const auto version = fields.find("version");
    if (version && version->is_number())
      origin.generator = {std::string(fields["name"].string()), version->integer(1)};
  }
  if (const auto shard = pack.find("shard")) {
    static constexpr JsonKey kShardKeys[] = {"index", "count"};
    const JsonObject fields = shard->object(kShardKeys);
    origin.shard.count = fields["count"].integer(1, Shard::kMaxCount);
    origin.shard.index = fields["index"].integer(1, static_cast<int>(origin.shard.count));
  }
  if (const auto failed = pack.find("failed")) read_value(*failed, origin.failed);
  return origin;
}

}  // namespace dropforge::pack
