// The pieces of the grab-throw game.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace dropforge::columns {

inline constexpr int kMaxColours = 12;
inline constexpr int kMaxBombCount = 255;
/// The colour of a colourless kind. On a coloured kind it asks for a random colour (`?` and `$`).
inline constexpr int kNoColour = -1;

enum class DropKind : std::uint8_t { normal, special, rainbow, ice, colour_ice, bubble, arrow, bomb };
/// DROP_KINDS, indexed by DropKind.
inline constexpr std::array<std::string_view, 8> kDropKinds = {"normal",     "special", "rainbow", "ice",
                                                               "colour-ice", "bubble",  "arrow",   "bomb"};

/// Up is towards the ceiling.
enum class ArrowDir : std::uint8_t { up, down, left, right };
inline constexpr std::array<std::string_view, 4> kArrowDirs = {"up", "down", "left", "right"};

constexpr bool has_colour(DropKind kind) {
  return kind == DropKind::normal || kind == DropKind::special || kind == DropKind::colour_ice;
}

/// A DropSpec. Fields that a kind does not use keep their defaults, so that equal pieces compare equal.
struct Piece {
  DropKind kind = DropKind::normal;
  std::int8_t colour = kNoColour;
  ArrowDir dir = ArrowDir::up;
  std::uint8_t count = 0;

  static constexpr Piece of(DropKind kind, int colour = kNoColour) {
    return {kind, static_cast<std::int8_t>(colour)};
  }
  static constexpr Piece arrow(ArrowDir dir) { return {DropKind::arrow, kNoColour, dir}; }
  static constexpr Piece bomb(int count) {
    return {DropKind::bomb, kNoColour, ArrowDir::up, static_cast<std::uint8_t>(count)};
  }

  constexpr bool has_random_colour() const { return has_colour(kind) && colour == kNoColour; }
  bool operator==(const Piece&) const = default;
};

}  // namespace dropforge::columns
