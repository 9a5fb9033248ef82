// A tower in DropTower. start_tower() sets it up, and each play_tower() takes some input and time, and gives
// a frame, as the TowerFrame of page/tower-play.js.
#include <algorithm>

#include "apps/studio/engine/draft.hpp"
#include "libgen/tower/drop_tower.hpp"
#include "libgen/view/drawing/tower_picture.hpp"
#include "libgen/view/playback.hpp"

namespace dropforge::studio {
namespace {

using namespace tower;
using view::tenth;

/// The scene has only the floors near the ball, and is drawn again each time that it has fallen this many.
constexpr int kFloorsPerScene = 32;
constexpr int kFloorsAbove = 8;

class TowerPlay {
 public:
  explicit TowerPlay(TowerConfig config) : shown_{config}, game_(std::move(config)) {}

  void take(const Json& input) {
    if (const auto deed = option(input, "deed")) act(deed->string());
    // To the right on the screen, under either angleSign.
    const double right = -game_.course().through_pattern(1);
    const double seconds = required(input, "seconds").number();
    if (const auto drag = option(input, "drag")) game_.drag(right * drag->number());
    const int way = int{is_on(input, "right")} - int{is_on(input, "left")};
    game_.rotate(right * way * game_.config().physics.turn_speed * seconds);
    game_.hold(!game_.course().helix() && is_on(input, "hold"));
    if (!is_waiting_) game_.step(seconds);
    lowest_ = std::min(lowest_, game_.round().ball.y);
  }

  void write_frame(JsonWriter& out, bool with_hint) {
    const Course course = game_.course();
    const TowerState state = game_.state();
    const view::Elevation& height = scene_for(state.layer, out).ball;
    out.field("ballY", tenth(height.of(state.y))).field("cameraY", tenth(height.of(lowest_)));
    out.key("poses").begin_array();
    for (int floor = floors_.first; floor < floors_.end; ++floor) {
      const bool is_broken = std::ranges::binary_search(state.broken, floor);
      out.begin_array().value(tenth(height.of(course.rest(floor))));
      out.value(tenth(view::scene_angle(course, floor, game_.round().ticks, state.rotation)));
      out.value(is_broken ? "broken" : floor < state.layer ? "passed" : "whole").end_array();
    }
    out.end_array().field("isCharged", course.charged(state.streak)).field("isDiving", state.holding);
    out.field("isHelix", course.helix()).field("isWaiting", is_waiting_);
    out.field("isWon", game_.solved()).field("isLost", state.lost).field("remark", state.last);
    out.field("time", state.time).field("floor", state.layer).field("floors", course.floors());
    out.field("score", state.score).field("checkpoint", state.checkpoint);
    if (with_hint) out.field("hint", hint());
  }

 private:
  void act(std::string_view deed) {
    is_waiting_ = deed != "press";
    if (deed == "press") return game_.press();
    if (deed == "undo") game_.undo();
    if (deed == "retry") game_.reset();
    if (deed == "checkpoint") game_.retry_checkpoint();
    lowest_ = game_.round().ball.y;
  }

  std::string_view hint() {
    const std::optional<Input> input = game_.hint();
    if (!input) return "";
    if (!game_.course().helix()) return input->hold ? "Hold" : "Let go";
    const double leftward = game_.course().through_pattern(input->rotate);
    return leftward == 0 ? "Wait" : leftward > 0 ? "Turn left" : "Turn right";
  }

  const view::TowerScene& scene_for(int floor, JsonWriter& out) {
    const int floors = game_.course().floors();
    const int top = std::min(floor, floors - 1) / kFloorsPerScene * kFloorsPerScene;
    const int first = std::max(0, top - kFloorsAbove);
    if (scene_ && first == floors_.first) return *scene_;
    floors_ = {first, std::min(floors, top + 2 * kFloorsPerScene)};
    const view::TowerScene& scene = scene_.emplace(view::draw_scene(shown_, floors_, "live"));
    view::write_picture(out.key("scene"), scene.picture);
    return scene;
  }

  view::ShownTower shown_;
  DropTower game_;
  std::optional<view::TowerScene> scene_;
  view::Floors floors_;
  /// The camera does not follow a bounce.
  double lowest_ = game_.round().ball.y;
  /// Time stands still at the start and after an undo, until the next press.
  bool is_waiting_ = true;
};

std::optional<TowerPlay> play;

}  // namespace

extern "C" const char* start_tower() {
  return answer_about([](const Draft& draft, const Json& /*options*/, JsonWriter& /*out*/) {
    play.emplace(draft.tower().config);
  });
}

extern "C" const char* play_tower() {
  return library::answer([](const std::string& /*subject*/, const Json& input) {
    if (!play) throw Error("no tower has been started");
    JsonWriter out;
    play->take(input);
    play->write_frame(out.begin_object(), is_on(input, "hint"));
    return out.end_object().take();
  });
}

}  // namespace dropforge::studio
