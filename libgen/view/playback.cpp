#include "libgen/view/playback.hpp"

#include <algorithm>
#include <ranges>

#include "libgen/view/drawing/stage_picture.hpp"
#include "libgen/view/drawing/tower_picture.hpp"

namespace dropforge::view {
namespace {

using pack::JsonWriter;

/// What the page can show whole.
constexpr double kMapHeight = 580;
/// More than are ever played.
constexpr int kMostMovesListed = 2000;

void write_key(JsonWriter& out, const std::vector<Picture>& key) {
  out.key("key").begin_array();
  for (const Picture& entry : key) write_picture(out, entry);
  out.end_array();
}

void write_frames(JsonWriter& out, const tower::Course& course, const TowerRun& run, const TowerScene& scene,
                  const TowerMap& map) {
  const auto track = [&](std::string_view name, auto value_of) {
    out.key(name).begin_array();
    for (const TowerFrame& frame : run.frames) out.value(value_of(frame));
    out.end_array();
  };
  const double unturned = scene_angle(course, 0, 0, 0);
  out.key("frames").begin_object();
  track("tick", [](const TowerFrame& f) { return f.round.ticks; });
  track("turn", [&](const TowerFrame& f) { return tenth(scene_angle(course, 0, 0, f.turned) - unturned); });
  track("sceneY", [&](const TowerFrame& f) { return tenth(scene.ball.of(f.round.ball.y)); });
  track("mapX", [&](const TowerFrame& f) { return tenth(map.along(f.travelled)); });
  track("mapY", [&](const TowerFrame& f) { return tenth(map.ball.of(f.round.ball.y)); });
  track("floor", [](const TowerFrame& f) { return f.round.layer; });
  track("streak", [](const TowerFrame& f) { return f.round.streak; });
  track("score", [](const TowerFrame& f) { return f.round.score; });
  track("diving", [](const TowerFrame& f) { return f.diving ? 1 : 0; });
  track("charged", [&](const TowerFrame& f) { return course.charged(f.round.streak) ? 1 : 0; });
  out.end_object();
}

void write_tower(JsonWriter& out, const ShownTower& tower) {
  const tower::Course course(tower.config);
  const TowerRun run = run_tower(course, tower.replay);
  const TowerScene scene = draw_scene(tower, floors_to_show(tower, tower::kMaxLayers), "f");
  const TowerMap map = draw_map(tower, run, std::min(scene.picture.height * 1.15, kMapHeight));
  const tower::Round& end = run.frames.back().round;

  out.key("tower").begin_object();
  write_picture(out.key("scene"), scene.picture);
  write_picture(out.key("map"), map.picture);
  write_key(out, tower_key(run));
  out.field("stripLeft", TowerMap::kLeft).field("stripWidth", TowerMap::kStripWidth);
  out.field("ticksPerSecond", tower::kTicksPerSecond).field("isAttempt", tower.is_attempt);
  out.field("ending", course.solved(end) ? "Won" : end.lost ? "Lost" : "The play ends here");
  if (tower.failed_floor) {
    out.field("failedFloor", *tower.failed_floor);
    out.field("failedMapY",
              tenth(map.ball.of(course.rest(std::min(*tower.failed_floor, course.floors() - 1)))));
  }
  write_frames(out, course, run, scene, map);
  out.key("floors").begin_array();
  for (int floor = 0; floor < course.floors(); ++floor) {
    out.begin_array().value(tenth(scene.ball.of(course.rest(floor))));
    out.value(tenth(scene_angle(course, floor, 0, 0)))
        .value(tenth(scene_angle(course, floor, end.ticks, 0)))
        .end_array();
  }
  out.end_array().key("contacts").begin_array();
  for (const TowerContact& met : run.contacts) {
    out.begin_array().value(run.frames[met.frame].round.ticks).value(met.contact.layer);
    out.value(outcome_name(met.contact.outcome)).end_array();
  }
  out.end_array().end_object();
}

struct Sprite {
  std::string id;
  double x = 0;
  double y = 0;
  std::string_view status;

  bool operator==(const Sprite&) const = default;
};

std::vector<Sprite> sprites_of(const StageStep& step, const BoardLayout& layout, PieceSet& pieces) {
  constexpr std::array<std::string_view, 4> kStatuses = {"resting", "held", "clearing", "gone"};
  std::vector<Sprite> sprites;
  sprites.reserve(step.pieces.size());
  for (const PieceState& state : step.pieces) {
    sprites.push_back({pieces.id_of(state.piece), BoardLayout::x(state.col), BoardLayout::y(state.row),
                       kStatuses.at(state.status)});
  }
  if (step.kind == StageStep::landing) return sprites;
  for (std::size_t i = 0; i < step.hand.size(); ++i) {
    Sprite& sprite = sprites[step.hand[i]];
    sprite.x = tenth(BoardLayout::x(layout.held_col(step.col, i, step.hand.size())));
    sprite.y = BoardLayout::y(layout.held_row());
  }
  return sprites;
}

/// Each step lists only the pieces that it changes.
void write_steps(JsonWriter& out, const StageSteps& steps, const BoardLayout& layout, PieceSet& pieces) {
  constexpr std::array<std::string_view, 6> kKinds = {"start", "grab", "landing", "clear", "rise", "illegal"};
  std::vector<Sprite> before(steps.steps.front().pieces.size());
  out.key("steps").begin_array();
  for (const StageStep& step : steps.steps) {
    std::vector<Sprite> sprites = sprites_of(step, layout, pieces);
    out.begin_object().field("kind", kKinds.at(step.kind)).field("move", step.move);
    out.field("playerX", BoardLayout::x(step.col))
        .field("caption", step.caption)
        .key("changes")
        .begin_array();
    for (std::size_t i = 0; i < sprites.size(); ++i) {
      const Sprite& sprite = sprites[i];
      if (sprite == before[i]) continue;
      out.begin_array()
          .value(i)
          .value(sprite.id)
          .value(sprite.x)
          .value(sprite.y)
          .value(sprite.status)
          .end_array();
    }
    out.end_array().end_object();
    before = std::move(sprites);
  }
  out.end_array();
}

void write_stage(JsonWriter& out, const ShownStage& stage) {
  const StageSteps steps = steps_of(stage);
  const StageStep& start = steps.steps.front();
  const BoardLayout layout{static_cast<int>(stage.puzzle.board.size()), stage.puzzle.rows};
  PieceSet pieces;
  out.begin_object();
  write_steps(out, steps, layout, pieces);
  Picture board = draw_board(layout, start, pieces);
  board.markup.insert(0, pieces.definitions());
  write_picture(out.key("board"), board);
  write_key(out, pieces.key());
  out.field("filledHeight", BoardLayout{layout.cols, rows_reached(start)}.height())
      .field("cutShort", steps.cut_short);
  if (stage.failed_throw) out.field("failedThrow", *stage.failed_throw);
  out.key("moves").begin_array();
  for (const puzzle::Move& move : stage.solution | std::views::take(kMostMovesListed))
    out.value(move_caption(move));
  out.end_array().end_object();
}

}  // namespace

void write_picture(JsonWriter& out, const Picture& picture) {
  // No quote in a picture for the page is a user's, and single ones need no escape in JSON.
  std::string markup = picture.markup;
  std::ranges::replace(markup, '"', '\'');
  out.begin_object().field("width", tenth(picture.width)).field("height", tenth(picture.height));
  out.field("markup", markup).end_object();
}

std::string playback_json(const DrawnLevel& level) {
  JsonWriter out;
  out.begin_object().field("headline", level.headline).field("summary", level.summary);
  if (const auto* tower = std::get_if<ShownTower>(&level.shown)) write_tower(out, *tower);
  if (const auto* stage = std::get_if<ShownStage>(&level.shown)) {
    write_stage(out.key("stage"), *stage);
    if (stage->better) write_stage(out.key("better"), {stage->puzzle, *stage->better});
  }
  return out.end_object().take();
}

}  // namespace dropforge::view
