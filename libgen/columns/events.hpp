// What happens in a timed game, in order. Lists of ids run column by column, each from the ceiling down.
#pragma once

#include <array>
#include <string_view>
#include <variant>
#include <vector>

#include "libgen/columns/game_state.hpp"
#include "libgen/columns/rules.hpp"

namespace dropforge::columns {

enum class ClearCause : std::uint8_t { match, wipe, arrow, bomb };

namespace event {

using Ids = std::vector<PieceId>;

struct Move {
  int col = 0;
  bool wrapped = false;
  bool operator==(const Move&) const = default;
};

struct Grab {
  int col = 0;
  Ids ids;
  std::vector<int> rows;
  bool operator==(const Grab&) const = default;
};

struct GrabRefused {
  int col = 0;
  GrabRefusal reason = GrabRefusal::empty;
  bool operator==(const GrabRefused&) const = default;
};

struct Throw {
  int col = 0;
  Ids ids;
  bool operator==(const Throw&) const = default;
};

/// A thrown stack has arrived.
struct Land {
  int col = 0;
  Ids ids;
  bool operator==(const Land&) const = default;
};

/// A piece is in one Clear at most. Bubbles are in a BubblePop instead, whatever removed them.
struct Clear {
  Ids ids;
  int colour = kNoColour;
  int chain = 0;
  int count = 0;
  ClearCause cause = ClearCause::match;
  bool operator==(const Clear&) const = default;
};

struct BubblePop {
  Ids ids;
  bool operator==(const BubblePop&) const = default;
};

struct Thaw {
  Ids ids;
  int colour = kNoColour;
  DropKind into = DropKind::normal;
  bool operator==(const Thaw&) const = default;
};

struct Wipe {
  int colour = kNoColour;
  int chain = 0;
  bool operator==(const Wipe&) const = default;
};

struct Vanish {
  Ids ids;
  bool operator==(const Vanish&) const = default;
};

/// A chain has gained its second or a later link.
struct Chain {
  int chain = 0;
  bool operator==(const Chain&) const = default;
};

/// `attack` is in lines.
struct ChainEnd {
  int chain = 0;
  int cleared = 0;
  double score = 0;
  int attack = 0;
  bool operator==(const ChainEnd&) const = default;
};

struct Attack {
  int chain = 0;
  int cleared = 0;
  int level = 0;
  int lines = 0;
  bool operator==(const Attack&) const = default;
};

struct BombTick {
  PieceId id = 0;
  int count = 0;
  bool operator==(const BombTick&) const = default;
};

struct Push {
  bool manual = false;
  Ids ids;
  bool operator==(const Push&) const = default;
};

struct Garbage {
  Ids ids;
  std::vector<int> cols;
  bool operator==(const Garbage&) const = default;
};

struct GarbageQueued {
  int lines = 0;
  int pending = 0;
  bool operator==(const GarbageQueued&) const = default;
};

struct Score {
  double points = 0;
  double total = 0;
  bool operator==(const Score&) const = default;
};

struct LevelUp {
  int level = 0;
  bool operator==(const LevelUp&) const = default;
};

struct LevelStart {
  int level = 0;
  bool operator==(const LevelStart&) const = default;
};

struct LevelClear {
  int level = 0;
  bool operator==(const LevelClear&) const = default;
};

struct Lost {
  DropLoss cause = DropLoss::push;
  bool operator==(const Lost&) const = default;
};

struct Complete {
  double score = 0;
  bool operator==(const Complete&) const = default;
};

}  // namespace event

using DropEvent = std::variant<event::Move, event::Grab, event::GrabRefused, event::Throw, event::Land,
                               event::Clear, event::BubblePop, event::Thaw, event::Wipe, event::Vanish,
                               event::Chain, event::ChainEnd, event::Attack, event::BombTick, event::Push,
                               event::Garbage, event::GarbageQueued, event::Score, event::LevelUp,
                               event::LevelStart, event::LevelClear, event::Lost, event::Complete>;

/// The API's name for the kind of an event.
constexpr std::string_view kind_of(const DropEvent& happened) {
  constexpr std::array<std::string_view, std::variant_size_v<DropEvent>> kKinds = {
      "move",       "grab",        "grab-refused", "throw",   "land",           "clear",
      "bubble-pop", "thaw",        "wipe",         "vanish",  "chain",          "chain-end",
      "attack",     "bomb-tick",   "push",         "garbage", "garbage-queued", "score",
      "level-up",   "level-start", "level-clear",  "lost",    "complete"};
  return kKinds[happened.index()];
}

}  // namespace dropforge::columns
