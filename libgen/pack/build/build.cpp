#include "libgen/pack/build/build.hpp"

#include <cctype>
#include <ranges>
#include <set>

#include "libgen/json/records.hpp"
#include "libgen/pack/build/campaign.hpp"
#include "libgen/pack/check/report.hpp"
#include "libgen/pack/generate/pack_writer.hpp"
#include "libgen/pack/mend/mended.hpp"
#include "libgen/pack/select/shared_header.hpp"
#include "libgen/pack/stages/recipe.hpp"
#include "libgen/pack/tower_read.hpp"
#include "libgen/pack/towers/recipe.hpp"
#include "libgen/puzzle/generate/epithets.hpp"
#include "libgen/puzzle/measure/canonical.hpp"
#include "libgen/tower/angle.hpp"

namespace dropforge::pack {
namespace {

/// Letters of any script stay.
std::string slug_of(std::string_view name) {
  std::string slug;
  for (const unsigned char c : name) {
    if (c >= 0x80 || std::isalnum(c) != 0) {
      slug += static_cast<char>(c >= 0x80 ? c : std::tolower(c));
    } else if (!slug.empty() && !slug.ends_with('-')) {
      slug += '-';
    }
  }
  return slug.empty() || slug.ends_with('-') ? slug : slug + '-';
}

class Builder {
 public:
  explicit Builder(const BuildRequest& request)
      : request_(request), drops_(request.drops), campaign_(read_campaign(request.recipe)) {
    if (!request.readings_file.empty()) {
      const JsonDocument readings(StatedReadings::load(request.readings_file).json_with({}));
      StatedReadings all = campaign_.setting.readings();
      all.add(readings.root(), StatedReadings::kFlag);
      campaign_.setting.set_readings(std::move(all));
    }
    const Result recipe{};
    header_.add_game(campaign_.game, recipe);
    campaign_.game == Game::towers ? header_.add_readings(campaign_.setting.readings().values().tower, recipe)
                                   : header_.add_setting(campaign_.setting.config(), recipe);
    header_.add_origin({campaign_.game == Game::towers ? kTowerGenerator : kStageGenerator});
  }

  BuildOutcome run() {
    const Stopwatch watch;
    std::vector<std::string> inputs = {request_.recipe, request_.readings_file};
    for (const World& world : campaign_.worlds)
      inputs.append_range(world.slots | std::views::transform(&Slot::pinned));
    std::erase(inputs, "");
    refuse_to_replace_inputs(request_.output, inputs);
    Output output(request_.output);

    for (World& world : campaign_.worlds) {
      for (Slot& slot : world.slots) {
        const Result result = slot.pinned.empty() ? Result() : pin(world, slot);
        if (!result.ok()) {
          return {about_level(result, "a pinned level does not pass, so nothing was written: " +
                                          printable(result.problems().front().message)),
                  exit_status(result.verdict())};
        }
      }
    }
    (campaign_.game == Game::towers ? fill_with_towers : fill_with_stages)(campaign_, pinned_,
                                                                           request_.options, request_.quiet);

    PackWriter writer(output, campaign_.game, header_.members());
    for (const World& world : campaign_.worlds) {
      Random random = world.random(World::names);
      for (const Slot& slot : world.slots) writer.add_level(text_of(world, slot, random));
    }
    drops_.require_all_known();
    writer.commit(/*with_summary=*/false);
    return {fmt::format(
        "wrote {} in {} to {} in {}", counted(writer.counts().levels, level_noun(campaign_.game)),
        counted(campaign_.worlds.size(), "world"), printable(output.name()), duration_text(watch.seconds()))};
  }

 private:
  /// Mends it as it will stand in the pack.
  Result pin(const World& world, Slot& slot) try {
    const LevelFile file = LevelFile::open(slot.pinned, request_.options.memory_bytes);
    file.require_levels();
    if (file.size() > 1)
      throw Error("{}: it has {} levels, and a pinned file has one", file.name(), file.size());
    Mended mended;
    Result& result = mended.result;
    result.file = file.name();
    result.line = file.line(0);
    try {
      mend_pinned(file, slot, mended);
    } catch (const Error& error) {
      if (std::string_view(error.what()).starts_with(printable(file.name()))) throw;
      throw Error("{}: {}", file.name(), error.what());
    }
    return result;
  } catch (const Error& error) {
    campaign_.refuse(world, fmt::format("level {} is pinned to {}", slot.place + 1, error.what()));
  }

  void mend_pinned(const LevelFile& file, Slot& slot, Mended& mended) {
    const Level source = file.level(0);
    mended.result.name = source.name;
    const StageSetting& setting = campaign_.setting;
    header_.add_game(game_of(source.kind), mended.result);
    if (source.kind == LevelKind::drop_config) throw Error("a DropConfig is no level to pin");
    if (campaign_.game == Game::towers) {
      const TowerRecord record = read_tower(source, setting.readings());
      header_.add_readings(record.config.readings, mended.result);
      pinned_.insert(fingerprint(record.config));
    } else {
      const Stage stage = StageReader(file, setting).read(source);
      header_.add_setting(*stage.config, mended.result);
      pinned_.insert(puzzle::fingerprint(stage.puzzle.board));
    }

    std::string text = header_.text_of(source);
    const LevelFile alone = LevelFile::from_text(
        fmt::format(R"({{{},"{}":[{}]}})", header_.members(), list_key(campaign_.game), text), file.name());
    const Changes no_changes({});
    const Drops no_drops({});
    const StageReader stages(alone);
    const MendPlan plan{no_changes, no_drops, stages, setting.readings(), request_.options};
    EditedObject edited(std::move(text));
    (campaign_.game == Game::towers ? mend_tower : mend_stage)(plan, alone.level(0), edited.root(), mended);
    if (!edited.root().has("name")) edited.root().set("name", json_of(source.label));
    edited.append_to(slot.json);
    const JsonDocument level(slot.json);
    if (!names_.insert(level.root().peek("name")->dump()).second)
      throw Error("another pinned level has its name");
  }

  /// The world's name is part of it, so no other world has a say in it.
  std::string fresh_name(const World& world, std::string_view noun, Random& random) {
    constexpr int kTriesForEachWord = 20;
    for (int tries = 0;; ++tries) {
      std::string name = world.name + ": ";
      for (int words = 0; words <= tries / kTriesForEachWord; ++words)
        name.append(random.pick(puzzle::kEpithets)) += ' ';
      name += noun;
      if (names_.insert(json_of(name)).second) return name;
    }
  }

  std::string text_of(const World& world, const Slot& slot, Random& random) {
    const JsonDocument level(slot.json);
    const std::optional<Json> own_id = slot.pinned.empty() ? std::nullopt : level.root().peek("id");
    const std::string id = own_id && !own_id->is_null()
                               ? own_id->dump()
                               : json_of(slug_of(world.name) + std::to_string(slot.place + 1));
    if (!ids_.insert(id).second)
      campaign_.refuse(world, fmt::format("level {} would have the id {}, as an earlier level has",
                                          slot.place + 1, printable(id)));

    JsonWriter front;
    front.key("id").raw(id).field("world", world.name);
    EditedObject rest(slot.pinned.empty() ? slot.json : header_.text_of({level}));
    for (const char* key : {"id", "world"}) rest.root().remove(key);
    if (slot.pinned.empty()) {
      rest.root().remove("name");
      front.field("name", fresh_name(world, slot.noun, random))
          .field("target", tower::round_to_thousandth(slot.target));
    }
    std::string text;
    rest.append_to(text);
    EditedObject whole(fmt::format("{{{},{}", front.text(), text.substr(1)));
    drops_.apply(whole.root());
    whole.append_to(text = {});
    return text;
  }

  const BuildRequest& request_;
  const Drops drops_;
  Campaign campaign_;
  SharedHeader header_;
  Fingerprints pinned_;
  std::set<std::string> names_;  ///< As JSON, like the ids.
  std::set<std::string> ids_;
};

}  // namespace

BuildOutcome build_campaign(const BuildRequest& request) { return Builder(request).run(); }

}  // namespace dropforge::pack
