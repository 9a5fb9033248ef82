#include "libgen/pack/stage_reader.hpp"

#include <algorithm>

#include "libgen/columns/validation.hpp"
#include "libgen/pack/drop_fields.hpp"

namespace dropforge::pack {
namespace {

constexpr JsonKey kStageKeys[] = {
    {"name", JsonKey::label}, "board", "par", "solution", "metrics", "throws", "seconds"};

/// Whether StageSetting::add would find anything in the stage, be it a key or a slip for one.
bool may_state_setting(const Json& stage) {
  for (const auto& member : stage.members()) {
    const auto resembles = [&](std::string_view key) {
      return member.first == key || differs_in_case(member.first, key) || one_typo_apart(member.first, key);
    };
    if (std::ranges::any_of(kSettingKeys, resembles)) return true;
  }
  return false;
}

void read_board(const Json& json, Stage& stage) {
  read_value(json, stage.board);
  const columns::DropConfig& config = *stage.config;
  try {
    stage.puzzle = {parse_board(config, stage.board), config.rows, config.rules};
  } catch (const Error& error) {
    json.fail("{}", error.what());
  }
}

}  // namespace

StageReader::StageReader(const LevelFile& file, StageSetting given) {
  const std::optional<Json> header = file.header();
  if (header && file.shape() == Shape::drop_config) given.add_drop_config(*header, "the file");
  if (header && file.shape() == Shape::pack && file.format() != Game::towers) given.add(*header, "the pack");
  setting_ = std::make_shared<const StageSetting>(std::move(given));
}

bool StageReader::holds_stage(const Level& level) {
  if (level.kind != LevelKind::drop_config) return level.kind == LevelKind::stage;
  const auto board = level.json().peek("board");
  const auto objective = level.json().peek("objective");
  const auto kind = objective ? objective->peek("kind") : std::nullopt;
  return board && !board->is_null() && kind && kind->string() == "clear";
}

Stage StageReader::read(const Level& level) const {
  const Json json = level.json();
  if (game_of(level.kind) == Game::towers)
    json.fail("this is a tower, not a stage; level-verify checks towers");
  if (!holds_stage(level)) json.fail("this DropConfig has no stages");

  std::shared_ptr<const StageSetting> setting = setting_;
  if (level.kind == LevelKind::stage && may_state_setting(json)) {
    const auto own = std::make_shared<StageSetting>(*setting_);
    own->add(json, "the stage");
    setting = own;
  }
  Stage stage;
  stage.name = level.name;
  stage.config = {setting, &setting->config()};

  const JsonObject members = json.object(kStageKeys);
  read_board(members["board"], stage);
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
