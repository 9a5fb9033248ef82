// A stage in DropGame. start_stage() deals it, and each play_stage() takes some input and time, and gives a
// frame, as the StageFrame of page/stage-play.js.
#include <algorithm>

#include "apps/studio/engine/draft.hpp"
#include "libgen/columns/game.hpp"
#include "libgen/columns/records/config_fields.hpp"
#include "libgen/columns/repeater.hpp"
#include "libgen/pack/stages/referee.hpp"
#include "libgen/view/drawing/stage_picture.hpp"
#include "libgen/view/playback.hpp"

namespace dropforge::studio {
namespace {

using namespace columns;
using view::BoardLayout;
using view::tenth;

/// By GrabRefusal, and by DropLoss.
constexpr Names<5> kRefusals = {"Nothing to grab there", "That does not go with the hand",
                                "That is still moving", "The hand is full", "That cannot be grabbed"};
constexpr Names<5> kLosses = {"A new row has filled a column", "Garbage has filled a column",
                              "That throw overflowed the column", "Out of throws", "Out of time"};

class StagePlay {
 public:
  explicit StagePlay(const pack::Stage& stage)
      : game_(pack::config_to_play(*stage.config, stage)),
        start_(game_.snapshot()),
        layout_{stage.config->cols, stage.config->rows} {}

  void write_board(JsonWriter& out) {
    view::write_picture(out.key("board"), draw_board(layout_, {}, pieces_));
    out.field("cell", BoardLayout::kCell).field("ceiling", BoardLayout::kCeiling);
  }

  void take(const Json& input) {
    const double seconds = required(input, "seconds").number();
    const int steps = repeater_.update(seconds, is_on(input, "left"), is_on(input, "right"));
    for (int step = 0; step < std::abs(steps); ++step) game_.move(steps < 0 ? -1 : 1);
    const auto col = option(input, "col");
    if (col) game_.move_to(col->integer());
    if (const auto deed = option(input, "deed")) act(deed->string(), input);
    // The clock waits for the player's first grab.
    if (!undo_.empty() || game_.state().pieces.empty()) game_.advance(seconds);
    for (const DropEvent& happened : game_.drain()) {
      if (const auto* refused = std::get_if<event::GrabRefused>(&happened))
        remark_ = kRefusals.at(std::to_underlying(refused->reason));
    }
  }

  void write_frame(JsonWriter& out) {
    const DropGameState state = game_.state();
    const bool is_cleared = state.status == DropStatus::clear || state.status == DropStatus::complete;
    write_sprites(out, state);
    out.field("playerX", BoardLayout::x(state.clown.col)).field("throws", game_.snapshot().round.throws);
    out.field("throwsLeft", state.throws_left).field("timeLeft", state.time_left);
    out.field("isCleared", is_cleared).field("isLost", state.lost_cause.has_value());
    out.field("remark", state.lost_cause ? kLosses.at(std::to_underlying(*state.lost_cause)) : remark_);
    if (std::string drawings = pieces_.definitions(); drawings != drawings_)
      out.field("drawings", drawings_ = std::move(drawings));
    if (state.status == DropStatus::playing && game_.idle() && !game_.config().has_natural_rows())
      out.field("position", position_json(state));
  }

 private:
  void act(std::string_view deed, const Json& input) {
    remark_ = {};
    if (deed == "retry") {
      game_.restore(start_);
      undo_.clear();
    } else if (deed == "undo") {
      if (undo_.empty()) return;
      game_.restore(std::move(undo_.back()));
      undo_.pop_back();
    } else if (deed == "left" || deed == "right") {
      game_.move(deed == "left" ? -1 : 1);
    } else {
      // A tap on a column's pieces grabs, and so does any tap with an empty hand.
      const DropGameState state = game_.state();
      const bool throws = deed == "tap" ? !state.hand.empty() && required(input, "row").integer() >=
                                                                     state.heights[state.clown.col]
                                        : deed == "throw";
      DropSnapshot before = game_.snapshot();
      if (throws ? game_.throw_hand() : game_.grab()) return undo_.push_back(std::move(before));
      if (throws && state.status == DropStatus::playing)
        remark_ = state.hand.empty() ? "Grab something first" : "That throw is refused";
    }
  }

  void write_sprites(JsonWriter& out, const DropGameState& state) {
    const auto sprite = [&](PieceId id, Piece piece, double col, double row, double cleared) {
      out.begin_array().value(id).value(pieces_.id_of(piece)).value(tenth(BoardLayout::x(col)));
      out.value(tenth(BoardLayout::y(row))).value(cleared).end_array();
    };
    out.key("sprites").begin_array();
    for (const DropPieceState& each : state.pieces) sprite(each.id, each.piece, each.col, each.y, each.clear);
    for (std::size_t i = 0; i < state.hand.size(); ++i) {
      const DropHeldState& held = state.hand[i];
      const bool is_flying = held.y < state.rows;
      sprite(held.id, held.piece,
             is_flying ? held.from_col : layout_.held_col(state.clown.col, i, state.hand.size()),
             is_flying ? held.y : layout_.held_row(), 0);
    }
    out.end_array();
  }

  /// As the library's hint() takes it.
  static std::string position_json(const DropGameState& state) {
    JsonWriter out;
    out.begin_object().field("throwsLeft", state.throws_left).key("pieces").begin_array();
    for (const DropPieceState& each : state.pieces) {
      for_each_field(pack::WriteMember{out.begin_object().field("col", each.col).field("row", each.row)},
                     each.piece);
      out.end_object();
    }
    out.end_array().key("hand").begin_array();
    for (const DropHeldState& held : state.hand) pack::write_value(out, held.piece);
    return out.end_array().end_object().take();
  }

  DropGame game_;
  DropSnapshot start_;
  std::vector<DropSnapshot> undo_;  ///< Before each grab and throw.
  DropRepeater repeater_;
  BoardLayout layout_;
  view::PieceSet pieces_;
  std::string drawings_;  ///< Those that the page has.
  std::string_view remark_;
};

std::optional<StagePlay> play;

}  // namespace

extern "C" const char* start_stage() {
  return answer_about([](const Draft& draft, const Json& /*options*/, JsonWriter& out) {
    play.emplace(draft.stage()).write_board(out);
  });
}

extern "C" const char* play_stage() {
  return library::answer([](const std::string& /*subject*/, const Json& input) {
    if (!play) throw Error("no stage has been started");
    JsonWriter out;
    play->take(input);
    play->write_frame(out.begin_object());
    return out.end_object().take();
  });
}

}  // namespace dropforge::studio
