// What the generator is asked for. TowerOptions leaves any field open; TowerParameters has them all.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "libgen/tower/config.hpp"

namespace dropforge::tower {

enum class Difficulty : std::uint8_t { easy, medium, hard, very_hard };
constexpr std::array<std::string_view, 4> names_of(Difficulty) {
  return {"easy", "medium", "hard", "very-hard"};
}

/// A Shape, or the generator's choice.
enum class ShapeOption : std::uint8_t { circle, square, hexagon, auto_ };
constexpr std::array<std::string_view, 4> names_of(ShapeOption) {
  return {"circle", "square", "hexagon", "auto"};
}

/// Plain keeps to the API page's counts on every floor. Varied takes them as typical, and builds from set
/// pieces.
enum class Style : std::uint8_t { plain, varied };
constexpr std::array<std::string_view, 2> names_of(Style) { return {"plain", "varied"}; }

template <template <class> class Slot>
struct BasicOptions {
  Slot<std::uint32_t> seed{};
  Slot<Difficulty> difficulty{};
  Slot<Preset> preset{};
  Slot<int> floors{};
  Slot<int> sectors{};
  Slot<int> gap_width{};
  Slot<int> hazards{};
  Slot<double> spin{};
  Slot<ShapeOption> shape{};
  BasicPhysics<Slot> physics{};
  // Not on the API page, so a plain tower's parameters have neither.
  std::optional<Style> style = {};
  std::optional<int> descent = {};  ///< Its floors in all. `floors` is then the length of a wave.

  bool operator==(const BasicOptions&) const = default;
};
using TowerOptions = BasicOptions<Maybe>;
using TowerParameters = BasicOptions<Given>;

void for_each_field(auto&& visit, Is<TowerOptions, TowerParameters> auto&... options) {
  visit(Field{"seed", 0, 4294967295.0}, options.seed...);
  visit(
      Field{.name = "difficulty", .help = "Sets the other defaults, and how far floors turn; default medium"},
      options.difficulty...);
  visit(Field{.name = "preset", .help = "Turn to find gaps, or hold to break floors; default helix"},
        options.preset...);
  visit(Field{"floors", 3, 50, "Platforms; default 9, 14, 20 or 28, plus seed % 3"}, options.floors...);
  visit(Field{"sectors", 12, 32, "Sectors on a platform; default 24"}, options.sectors...);
  visit(Field{"gapWidth", 2, 16, "Sectors in a helix gap, at most half of them; default 7, 5, 4 or 3"},
        options.gap_width...);
  visit(Field{"hazards", 0, 28,
              "On a platform, at most sectors - gap width - 2, and 0 only if varied; default 3, 6, 9 or 12"},
        options.hazards...);
  visit(Field{"spin", 0, 2.5, "In rad/s; default 0, 0, 0.3 or 0.45, in smash 0.65, 0.95, 1.35 or 1.7"},
        options.spin...);
  visit(Field{.name = "shape", .help = "Outline of the platforms; default auto"}, options.shape...);
  visit(
      Field{.name = "style", .help = "Every floor alike, or set pieces that play differently; default plain"},
      options.style...);
  visit(
      Field{"descent", 3, kMaxLayers, "One long varied tower of this many floors, in waves that grow harder"},
      options.descent...);
  visit(Field{.name = "physics", .help = "Physics", .traits = Field::defaulted}, options.physics...);
}

/// A visitor that copies the fields that are set in one record over those of another.
struct Overlay {
  template <class Target, class T>
  void operator()(const Field&, Target& target, const T& value) const {
    target = value;
  }
  template <class Target, class T>
  void operator()(const Field& field, Target& target, const std::optional<T>& value) const {
    if (value) (*this)(field, target, *value);
  }
  template <template <class> class To, template <class> class From>
  void operator()(const Field&, BasicPhysics<To>& target, const BasicPhysics<From>& physics) const {
    for_each_field(*this, target, physics);
  }
};

/// Fills in the defaults. Throws if an option is out of range.
TowerParameters resolve(const TowerOptions& options);
TowerOptions as_options(const TowerParameters& parameters);

}  // namespace dropforge::tower
