#include "libgen/pack/join/join.hpp"

#include <algorithm>
#include <deque>
#include <unordered_set>

#include "libgen/core/batch.hpp"
#include "libgen/core/text.hpp"
#include "libgen/pack/generate/pack_writer.hpp"
#include "libgen/pack/mend/drops.hpp"
#include "libgen/pack/select/shared_header.hpp"
#include "libgen/pack/stage_reader.hpp"
#include "libgen/pack/tower_read.hpp"

namespace dropforge::pack {
namespace {

/// The members of a pack that are about one run, and those that the new header states.
constexpr std::string_view kNotCarried[] = {"format",  "version", "generator", "request", "shard",
                                            "failed",  "summary", "selection", "cols",    "rows",
                                            "colours", "rules",   "legend",    "readings"};

class Join {
 public:
  explicit Join(const JoinRequest& request) : given_(setting_from(request.setting)) {
    for (const std::string& path : request.paths) {
      const LevelFile& file = files_.emplace_back(LevelFile::open(path));
      file.require_levels();
      survey(file);
    }
  }

  JoinOutcome write_to(Output& output, const Drops& drops) && {
    JsonWriter header;
    const JsonDocument ours('{' + shared_.members() + '}');
    header.raw(shared_.members());
    for (const auto& [key, json] : carried_) {
      if (!ours.root().peek(key)) header.key(key).raw(json);
    }
    PackWriter writer(output, shared_.game(), header.text());
    for (const LevelFile& file : files_) {
      const auto text_of = [&](std::size_t index) {
        std::string text = shared_.text_of(file.level(index));
        if (drops.empty()) return text;
        EditedObject level(std::exchange(text, {}));
        drops.apply(level.root());
        level.append_to(text);
        return text;
      };
      run_batch(file.size(), text_of, [&](const std::string& text) { writer.add_level(text); });
    }
    drops.require_all_known();
    writer.commit(/*with_summary=*/false);
    if (repeated_ids_ > 0)
      outcome_.warnings.push_back(
          fmt::format("an earlier level has the id of {}", counted(repeated_ids_, "level")));
    outcome_.summary =
        fmt::format("wrote {} from {} to {}", counted(writer.counts().levels, level_noun(shared_.game())),
                    counted(files_.size(), "file"), printable(output.name()));
    return std::move(outcome_);
  }

 private:
  struct Seen {
    Result place;
    std::shared_ptr<const columns::DropConfig> config;  ///< Of a stage.
    tower::TowerReadings readings;
    std::optional<std::uint64_t> id;
  };

  void survey(const LevelFile& file) {
    std::optional<StageReader> stages;
    try {
      stages.emplace(file, given_);
    } catch (const Error& error) {
      throw Error("{}: {}", file.name(), error.what());
    }
    shared_.add_origin(file.origin());
    if (file.whole() != nullptr && !file.whole()->is_drop_config) carry_own_members(file);
    run_batch(
        file.size(), [&](std::size_t index) { return look_at(file, *stages, index); },
        [&](const Seen& seen) {
          shared_.add_game(seen.config ? Game::puzzles : Game::towers, seen.place);
          seen.config ? shared_.add_setting(*seen.config, seen.place)
                      : shared_.add_readings(seen.readings, seen.place);
          if (seen.id && !ids_.insert(*seen.id).second) ++repeated_ids_;
        });
  }

  Seen look_at(const LevelFile& file, const StageReader& stages, std::size_t index) const {
    Seen seen;
    seen.place.file = file.name();
    seen.place.line = file.line(index);
    seen.place.name = file.default_name(index);
    try {
      const Level level = file.level(index);
      seen.place.name = level.name;
      if (level.kind == LevelKind::drop_config) throw Error("this DropConfig has no stages");
      if (const auto id = level.json().peek("id")) seen.id = hash_of(id->dump());
      if (game_of(level.kind) == Game::puzzles) {
        seen.config = stages.read(level).config;
      } else {
        seen.readings = read_tower(level, given_.readings()).config.readings;
      }
    } catch (const Error& error) {
      throw Error("{}", about_level(seen.place, error.what()));
    }
    return seen;
  }

  void carry_own_members(const LevelFile& file) {
    const JsonDocument own('{' + file.header_members(kNotCarried) + '}');
    for (const auto& [key, value] : own.root().members()) {
      const auto earlier = std::ranges::find(carried_, key, &decltype(carried_)::value_type::first);
      if (earlier == carried_.end()) {
        carried_.emplace_back(key, value.dump());
      } else if (!JsonDocument(earlier->second).root().equals(value)) {
        outcome_.warnings.push_back(
            fmt::format("{}: its {} is not that of an earlier file, which is the one kept",
                        printable(file.name()), in_quotes(key)));
      }
    }
  }

  StageSetting given_;
  std::deque<LevelFile> files_;
  SharedHeader shared_;
  std::vector<std::pair<std::string, std::string>> carried_;  ///< The games' own members of the packs.
  std::unordered_set<std::uint64_t> ids_;
  std::uint64_t repeated_ids_ = 0;
  JoinOutcome outcome_;
};

}  // namespace

JoinOutcome join_packs(const JoinRequest& request) {
  const Drops drops(request.drops);
  refuse_to_replace_inputs(request.output, request.paths);
  refuse_to_replace_inputs(request.output, {request.setting.config_file, request.setting.readings_file});
  Output output(request.output);
  return Join(request).write_to(output, drops);
}

}  // namespace dropforge::pack
