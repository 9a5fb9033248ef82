#include "libgen/pack/format.hpp"

namespace dropforge::pack {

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
  if (const auto failed = pack.find("failed")) {
    static constexpr JsonKey kFailureKeys[] = {"seed", "reason"};
    for (const Json failure : failed->array()) {
      const JsonObject fields = failure.object(kFailureKeys);
      origin.failed.push_back({static_cast<std::uint32_t>(fields["seed"].integer64(0, UINT32_MAX)),
                               std::string(fields["reason"].string())});
    }
  }
  return origin;
}

}  // namespace dropforge::pack
