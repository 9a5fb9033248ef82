#include "libgen/pack/stage_reader.hpp"

#include "libgen/columns/validation.hpp"
#include "libgen/json/records.hpp"

namespace dropforge::pack {
namespace {

constexpr JsonKey kStageKeys[] = {
    {"name", JsonKey::label}, "board", "par", "solution", "metrics", "throws", "seconds"};

void add_surrounding(StageSetting& setting, const Surrounding& around) {
  const Json header = around.header.root();
  const std::string source = around.name();
  if (around.is_drop_config) return setting.add_drop_config(header, source);
  if (const auto config = header.peek("config");
      config && config->is_object() && StageSetting::is_stated_in(*config)) {
    config->fail("the size and rules of stages belong beside them, not in \"config\"");
  }
  setting.add(header, source);
}

/// Adds what the objects around a stage state, from the outside in. The whole file's is in `setting` already.
void add_surroundings(std::shared_ptr<const StageSetting>& setting, const Surrounding* around) {
  if (around == nullptr || around->is_whole_file) return;
  add_surroundings(setting, around->outer.get());
  const Json header = around->header.root();
  if (!around->is_drop_config && !header.peek("config") && !StageSetting::is_stated_in(header)) return;
  const auto inner = std::make_shared<StageSetting>(*setting);
  add_surrounding(*inner, *around);
  setting = inner;
}

}  // namespace

columns::Board read_board(const Json& json, const columns::DropConfig& config,
                          std::vector<std::string>& rows) {
  json.array(0, kMaxBoardLines);
  read_value(json, rows);
  try {
    return parse_board(config, rows);
  } catch (const Error& error) {
    json.fail("{}", error.what());
  }
}

StageReader::StageReader(const LevelFile& file, StageSetting given) {
  if (file.whole() != nullptr && file.format() != Game::towers) add_surrounding(given, *file.whole());
  setting_ = std::make_shared<const StageSetting>(std::move(given));
}

bool StageReader::holds_stage(const Level& level) {
  if (level.kind != LevelKind::drop_config) return level.kind == LevelKind::stage;
  const auto board = level.json().peek("board");
  const auto objective = level.json().peek("objective");
  const auto kind = objective ? objective->peek("kind") : std::nullopt;
  return board && !board->is_null() && kind && kind->string() == "clear";
}

std::shared_ptr<const columns::DropConfig> StageReader::config_of(const Level& level) const {
  const std::shared_ptr<const StageSetting> setting = setting_of(level);
  return {setting, &setting->config()};
}

std::shared_ptr<const StageSetting> StageReader::setting_of(const Level& level) const {
  std::shared_ptr<const StageSetting> setting = setting_;
  add_surroundings(setting, level.surrounding.get());
  if (level.kind == LevelKind::stage && StageSetting::is_stated_in(level.json())) {
    const auto own = std::make_shared<StageSetting>(*setting);
    own->add(level.json(), "the stage");
    setting = own;
  }
  return setting;
}

Stage StageReader::read(const Level& level) const {
  return read_in(level, holds_stage(level) ? setting_of(level) : setting_);
}

Stage StageReader::read_in(const Level& level, std::shared_ptr<const StageSetting> setting) {
  const Json json = level.json();
  if (game_of(level.kind) == Game::towers)
    json.fail("this is a tower, not a stage; level-verify checks towers");
  if (!holds_stage(level)) json.fail("this DropConfig has no stages");

  Stage stage;
  stage.name = level.name;
  stage.setting = std::move(setting);
  stage.config = {stage.setting, &stage.setting->config()};
  stage.source = level.document;

  const JsonObject members = json.object(kStageKeys);
  stage.puzzle = puzzle_on(read_board(members["board"], *stage.config, stage.board), *stage.config);
  if (level.kind == LevelKind::drop_config) return stage;
  if (const auto throws = members.find("throws")) stage.throws = throws->integer(0, columns::kMaxCount);
  if (const auto seconds = members.find("seconds")) stage.seconds = seconds->number(0);
  if (const auto par = members.find("par")) stage.par = par->integer(0, columns::kMaxCount);
  if (const auto solution = members.find("solution")) stage.solution = read_solution(*solution);
  stage.metrics = members.find("metrics");
  return stage;
}

puzzle::Solution read_solution(const Json& json) {
  puzzle::Solution solution;
  for (const Json pair : json.array(0, kMaxSolutionMoves)) {
    const auto [grabs, target] = pair.tuple<2>();
    puzzle::Move& move = solution.emplace_back();
    for (const Json col : grabs.array(0, kMaxGrabsInMove)) move.grabs.push_back(col.integer());
    if (!target.is_null()) move.throw_col = target.integer();
  }
  return solution;
}

}  // namespace dropforge::pack
