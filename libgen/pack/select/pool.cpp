#include "libgen/pack/select/pool.hpp"

#include <algorithm>

#include "libgen/core/batch.hpp"
#include "libgen/core/text.hpp"
#include "libgen/io/progress.hpp"
#include "libgen/pack/towers/recipe.hpp"

namespace dropforge::pack {

struct Pool::Reading {
  Candidate candidate;
  Result result;
  Game game = Game::towers;
  std::shared_ptr<const columns::DropConfig> config;
  tower::TowerReadings tower_readings = {};
  std::vector<std::optional<bool>> conditions_met;
};

Pool::Pool(const SelectRequest& request) : request_(request), is_name_known_(request.conditions.size()) {
  const StageSetting given = setting_from(request.setting);
  given_readings_ = given.readings();
  std::vector<std::size_t> ends;
  for (const std::string& path : request.paths) {
    LevelFile file = LevelFile::open(path, request.options.memory_bytes);
    memory_per_level_ = std::max(memory_per_level_, file.memory_per_level());
    file.require_levels();
    shared_.add_origin(file.origin());
    ends.push_back(file.size() + (ends.empty() ? 0 : ends.back()));
    try {
      StageReader reader(file, given);
      sources_.push_back({std::move(file), std::move(reader)});
    } catch (const Error& error) {
      throw Error("{}: {}", path, error.what());
    }
  }
  if (ends.empty()) throw Error("there are no files to select from");

  Progress progress(ends.back(), "level", request.quiet);
  const auto read_one = [&](std::size_t item) {
    const auto file = static_cast<std::size_t>(std::ranges::upper_bound(ends, item) - ends.begin());
    return read(file, item - (file == 0 ? 0 : ends[file - 1]));
  };
  run_within_memory(memory_per_level_, request.options.memory_bytes, [&] {
    run_batch(ends.back(), read_one, [&](Reading&& reading) {
      add(std::move(reading));
      progress.advance();
    });
  });

  if (!candidates_.empty() || filtered_out_ == 0) return;
  if (const auto unknown = std::ranges::find(is_name_known_, false); unknown != is_name_known_.end()) {
    throw Error("no level that meets the other conditions has a metric or member called {}",
                in_quotes(request.conditions[unknown - is_name_known_.begin()].name()));
  }
}

Pool::Reading Pool::read(std::size_t file, std::size_t index) const {
  const Source& source = sources_[file];
  Reading reading{.candidate = {file, index}};
  Result& result = reading.result;
  result.file = source.file.name();
  result.line = source.file.line(index);
  result.name = source.file.default_name(index);
  const auto test_conditions = [&](const Json& level) {
    reading.conditions_met.clear();
    for (const Condition& condition : request_.conditions)
      reading.conditions_met.push_back(condition.is_met_by(level));
  };

  try {
    const Level level = source.file.level(index);
    result.name = level.name;
    reading.game = game_of(level.kind);
    if (level.kind == LevelKind::drop_config) throw Error("this DropConfig has no stages");
    test_conditions(level.json());
    if (std::ranges::contains(reading.conditions_met, std::optional(false))) return reading;

    // A condition may ask for a metric that the level does not record yet.
    const bool remeasure =
        std::ranges::any_of(reading.conditions_met, [](std::optional<bool> met) { return !met.has_value(); });
    CheckOptions options = request_.options;
    options.memory_bytes /= thread_count();
    options = options.less(level.memory_bytes);
    options.describe = false;
    Rating& rating = reading.candidate.rating;
    if (reading.game == Game::towers) {
      // Another generator's win rates are another simulated player's.
      const bool foreign = level.origin().other_generator(kTowerGenerator).has_value();
      const TowerRecord record = read_tower(level, given_readings_);
      reading.tower_readings = record.config.readings;
      rating = rate_tower(record, remeasure || foreign, options, result);
    } else {
      const Stage stage = source.reader.read(level);
      reading.config = stage.config;
      rating = rate_stage(level, stage, remeasure, options, result);
    }
    if (!rating.additions.empty() && !request_.conditions.empty()) {
      test_conditions(JsonDocument(level_text(level, rating.additions)).root());
    }
  } catch (const Error& error) {
    result.invalid("invalid", error.what());
  }
  return reading;
}

void Pool::add(Reading&& reading) {
  const Result& result = reading.result;
  if (result.verdict() == Verdict::invalid)
    throw Error("{}", about_level(result, result.problems().back().message));
  ++levels_read_;
  shared_.add_game(reading.game, result);
  bool wanted = true;
  for (std::size_t i = 0; i < reading.conditions_met.size(); ++i) {
    if (reading.conditions_met[i].has_value()) is_name_known_[i] = true;
    wanted = wanted && reading.conditions_met[i].value_or(false);
  }
  if (!result.ok()) {
    unrated_.push_back(std::move(reading.result));
  } else if (!wanted) {
    ++filtered_out_;
  } else {
    reading.config ? shared_.add_setting(*reading.config, result)
                   : shared_.add_readings(reading.tower_readings, result);
    candidates_.push_back(std::move(reading.candidate));
  }
}

std::string Pool::text_of(const Candidate& candidate) const {
  return shared_.text_of(sources_[candidate.file].file.level(candidate.index), candidate.rating.additions);
}

Result Pool::result_for(const Candidate& candidate) const {
  const LevelFile& file = sources_[candidate.file].file;
  Result result;
  result.file = file.name();
  result.line = file.line(candidate.index);
  result.name = file.level(candidate.index).name;
  return result;
}

}  // namespace dropforge::pack
