#include "libgen/tower/options.hpp"

#include <string>

namespace dropforge::tower {
namespace {

struct Defaults {
  int floors;
  int gap_width;
  int hazards;
  double helix_spin;
  double smash_spin;
};

/// By Difficulty.
constexpr std::array<Defaults, 4> kDefaults = {
    {{9, 7, 3, 0, 0.65}, {14, 5, 6, 0, 0.95}, {20, 4, 9, 0.3, 1.35}, {28, 3, 12, 0.45, 1.7}}};

}  // namespace

TowerParameters resolve(const TowerOptions& options) {
  TowerParameters p{
      .seed = options.seed.value_or(1),
      .difficulty = options.difficulty.value_or(options.descent ? Difficulty::very_hard : Difficulty::medium),
      .preset = options.preset.value_or(Preset::helix),
      .sectors = 24,
      .shape = ShapeOption::auto_};
  CheckRange{}(Field{"difficulty"}, p.difficulty);
  const Defaults& defaults = kDefaults[static_cast<std::size_t>(p.difficulty)];
  p.floors = defaults.floors + static_cast<int>(p.seed % 3);
  p.gap_width = defaults.gap_width;
  p.hazards = defaults.hazards;
  p.spin = p.preset == Preset::helix ? defaults.helix_spin : defaults.smash_spin;
  p.physics = tower_physics(p.preset);
  for_each_field(Overlay{}, p, options);
  if (p.descent && p.style == Style::plain)
    throw Error("a descent is built from set pieces, so its style cannot be plain");
  if (p.descent) p.style = Style::varied;
  if (p.style == Style::plain) p.style.reset();

  validate(p.physics);
  for_each_field(CheckRange{}, p);
  const auto origin = [&](const std::optional<int>& given) {
    return given ? std::string() : fmt::format(" (the default for {})", name_of(p.difficulty));
  };
  if (p.gap_width > p.sectors / 2) {
    throw Error("gapWidth is {}{}, but with sectors {} it must be from 2 to {}", p.gap_width,
                origin(options.gap_width), p.sectors, p.sectors / 2);
  }
  if (p.hazards == 0 && !p.style)
    throw Error("hazards is 0, but must be 1 or more unless the style is varied");
  if (p.hazards > p.sectors - p.gap_width - 2) {
    throw Error("hazards is {}{}, but with sectors {} and gapWidth {} it must be from 1 to {}", p.hazards,
                origin(options.hazards), p.sectors, p.gap_width, p.sectors - p.gap_width - 2);
  }
  return p;
}

TowerOptions as_options(const TowerParameters& parameters) {
  TowerOptions options;
  for_each_field(Overlay{}, options, parameters);
  return options;
}

}  // namespace dropforge::tower
