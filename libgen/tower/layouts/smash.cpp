// The six smash families. Each has its own outline, its own way of turning from floor to floor, and its
// own way of splitting the hazards. The tower is then turned as a whole so that a player who just holds
// meets a hazard early.
#include <algorithm>
#include <bit>
#include <cmath>

#include "libgen/tower/layouts/layout.hpp"
#include "libgen/tower/play/standard.hpp"

namespace dropforge::tower {
namespace {

/// By Difficulty: closer floors leave less time to let go.
constexpr std::array<double, 4> kSpacings = {0.7, 0.46, 0.41, 0.38};
/// How far one floor is turned against the next, by Difficulty.
constexpr std::array<double, 4> kTwists = {0.14, 0.38, 0.48, 0.56};

/// The same within a drum, as a share of that.
constexpr std::array<double, 4> kStaggers = {0, 0.6, 0.8, 1};

class SmashLayout {
 public:
  SmashLayout(const LayoutRequest& request, Random& random, std::vector<TowerLayer>& layers)
      : request_(request), p_(request.parameters), random_(random), layers_(layers) {
    shape_choice_ = random.below(3);
    twist_ = kTwists[request.level()] * random.uniform(0.85, 1.25);
    if (random.chance(0.5)) twist_ = -twist_;
    // A player who lets go between frames can stop between any two floors.
    const double least_spacing = kTicksPerFrame * p_.physics.dive_speed * kTick + 0.02;
    const double spacing = std::max(least_spacing, kSpacings[request.level()] + 0.01 * random.between(-2, 2));
    const double radius = request.base_radius() + 0.01 * random.below(40);
    const double spin = random.chance(0.5) ? p_.spin : 0 - p_.spin;
    for (int floor = 0; floor < p_.floors; ++floor) {
      layers[floor] = {.y = -floor * spacing,
                       .spin = spin,
                       .radius = radius,
                       .shape = request.shape(shape_choice_),
                       .sectors = {.count = p_.sectors}};
    }
    // A stretch between hazards must hold the ball for a fifth of a second.
    const double stretch = 2 * (request.half_footprint + kMargin) + 0.2 * p_.spin + 0.02;
    least_safe_ = static_cast<int>(stretch / layers[0].sectors.width()) + 1;
  }

  /// Widens downwards, with one block of hazards that sways from side to side.
  void cone() {
    const int swing = random_.between(3, 5);
    const double flare = random_.uniform(1.4, 2.0);
    for (int floor = 0; floor < p_.floors; ++floor) {
      TowerLayer& layer = layers_[floor];
      layer.radius += flare * depth(floor);
      layer.phase = 1.5 * twist_ * std::abs(floor % (2 * swing) - swing);
      spread(layer.sectors, 1);
    }
  }

  /// Narrows to a waist, where two blocks of hazards close into one and the twist turns back.
  void hourglass() {
    const double flare = random_.uniform(1.3, 1.9);
    const int safe = p_.sectors - p_.hazards;
    const int widest = std::clamp(safe - least_safe_, 0, safe / 2);
    for (int floor = 0; floor < p_.floors; ++floor) {
      TowerLayer& layer = layers_[floor];
      const double from_waist = std::abs(2 * depth(floor) - 1);
      layer.radius += flare * from_waist * (0.5 + 0.5 * from_waist);
      layer.phase = 0.6 * twist_ * from_waist * (p_.floors - 1) / 2;
      const int apart = static_cast<int>(std::floor(from_waist * widest + 0.5));
      const int first = p_.hazards / 2;
      layer.sectors.hazards = layer.sectors.block(-first - apart / 2, first) |
                              layer.sectors.block(apart - apart / 2, p_.hazards - first);
    }
  }

  /// Stacks, each with its own radius and pattern, and a space between them. Their floors are in line on
  /// easy, and stagger ever more, since a stack in line is one decision.
  void drums() {
    double phase = 0;
    int size = random_.below(3);
    for_each_section(3, 5, [&](int section, int first, int end) {
      size = (size + random_.between(1, 2)) % 3;
      phase += twist_ * random_.uniform(3, 7);
      const int blocks = random_.between(1, 2) + (request_.level() > 1 ? 1 : 0);
      const double stagger = kStaggers[request_.level()] * twist_;
      for (int floor = first; floor < end; ++floor) {
        TowerLayer& layer = layers_[floor];
        layer.y -= 0.4 * section;
        layer.radius += 0.65 * size;
        layer.phase = phase + stagger * (floor - first);
        spread(layer.sectors, blocks);
      }
    });
  }

  /// A slim column with a steady twist: a block of hazards and a lone tooth wind down it as two threads.
  void corkscrew() {
    const int space = std::min(random_.between(1, 2), p_.sectors - p_.hazards - least_safe_);
    for (int floor = 0; floor < p_.floors; ++floor) {
      TowerLayer& layer = layers_[floor];
      layer.radius += 0.1 * std::abs(floor % 6 - 3);
      // Twisted against its spin, every floor would need the same wait.
      layer.phase = std::copysign(1.6 * twist_, layer.spin) * floor;
      layer.sectors.hazards = layer.sectors.block(0, p_.hazards - 1) |
                              layer.sectors.block(p_.hazards - 1 + std::max(space, 0), 1);
    }
  }

  /// Hazards in three or four spokes, on ribs that are wide and narrow by turns and staggered in pairs.
  void split_sectors() {
    const int blocks = random_.between(3, 4);
    for (int floor = 0; floor < p_.floors; ++floor) {
      TowerLayer& layer = layers_[floor];
      const int pair = floor / 2;
      layer.radius += floor % 2 == 0 ? 0.9 : 0.2;
      layer.phase = twist_ * (pair % 2 == 0 ? 0 : 1.5) + 0.25 * twist_ * pair;
      spread(layer.sectors, blocks);
    }
  }

  /// Bands that spin against each other, each tapering, with its own shape and one or two blocks.
  void alternating_bands() {
    for_each_section(3, 4, [&](int section, int first, int end) {
      const bool odd = section % 2 != 0;
      const double phase = random_.uniform(0, kTurn);
      for (int floor = first; floor < end; ++floor) {
        TowerLayer& layer = layers_[floor];
        layer.radius += odd ? 0.15 * (floor - first) : 1.3 - 0.15 * (floor - first);
        layer.phase = phase + (odd ? -twist_ : twist_) * (floor - first);
        if (odd) layer.spin = 0 - layer.spin;
        layer.shape = request_.shape(shape_choice_ + section);
        spread(layer.sectors, odd ? 2 : 1);
      }
    });
  }

  /// Turns the tower so that a hazard meets an unbroken dive on an early floor.
  void set_trap() {
    int trap = random_.between(1, std::max(1, std::min(p_.floors * 6 / 10, 6)));
    if (trap % (p_.physics.smash_after + 1) == p_.physics.smash_after) --trap;  // Not a power smash.
    const TowerLayer& layer = layers_[trap];
    const double width = layer.sectors.width();
    const double drop = p_.physics.start_height - p_.physics.ball_radius - layer.y;
    const double time = drop / p_.physics.dive_speed;
    if (p_.spin < 0.2) return clear_path(trap, time);
    const int sector = random_.below(p_.sectors);
    const int hazard = sector + std::countr_zero(layer.sectors.from(sector, layer.sectors.hazards));
    const double turn = -(hazard + random_.uniform(0.1, 0.9)) * width - layer.phase - layer.spin * time;
    for (TowerLayer& each : layers_) each.phase += turn;
  }

 private:
  double depth(int floor) const { return static_cast<double>(floor) / (p_.floors - 1); }

  template <class Visit>
  void for_each_section(int least, int most, Visit visit) {
    for (int section = 0, first = 0; first < p_.floors; ++section) {
      const int size = std::min(random_.between(least, most), (p_.floors + 1) / 2);
      const int end = std::min(p_.floors, first + size);
      visit(section, first, end);
      first = end;
    }
  }

  /// Spaces the hazards evenly in blocks: as many as wanted, if the stretches between stay wide enough.
  void spread(Sectors& sectors, int wanted) {
    SectorMask& hazards = spreads_[wanted];
    if (hazards == 0) {
      const int safe = p_.sectors - p_.hazards;
      const int blocks = std::max(1, std::min({wanted, p_.hazards, safe / least_safe_}));
      for (int i = 0; i < blocks; ++i) {
        const int before = p_.hazards * i / blocks;
        hazards |= sectors.block(before + safe * i / blocks, p_.hazards * (i + 1) / blocks - before);
      }
    }
    sectors.hazards = hazards;
  }

  /// Where hazards take too long to turn away, each floor starts with its widest safe stretch under the
  /// ball. The trap's hazard is then just leaving.
  void clear_path(int trap, double trap_time) {
    for (int floor = 0; floor < p_.floors; ++floor) {
      TowerLayer& layer = layers_[floor];
      const Sectors& sectors = layer.sectors;
      int start = 0;
      int longest = 0;
      sectors.for_each_block(sectors.all() & ~sectors.hazards, [&](int first, int length) {
        if (length <= longest) return;
        start = first;
        longest = length;
      });
      const double room = longest * sectors.width() / 2 - request_.half_footprint;
      const double from_middle = floor == trap && p_.spin > 0
                                     ? std::copysign(room + p_.spin * (trap_time + 0.5) + 0.002, layer.spin)
                                     : std::max(0.0, room - 0.05) * random_.uniform(-0.8, 0.8);
      layer.phase = -(start + longest / 2.0) * sectors.width() - from_middle;
    }
  }

  const LayoutRequest& request_;
  const TowerParameters& p_;
  Random& random_;
  std::vector<TowerLayer>& layers_;
  int shape_choice_ = 0;
  double twist_ = 0;
  int least_safe_ = 1;
  std::array<SectorMask, 5> spreads_{};
};

}  // namespace

void lay_out_smash(const LayoutRequest& request, Random& random, std::vector<TowerLayer>& layers) {
  // By Family.
  constexpr std::array kFamilies = {&SmashLayout::cone,          &SmashLayout::hourglass,
                                    &SmashLayout::drums,         &SmashLayout::corkscrew,
                                    &SmashLayout::split_sectors, &SmashLayout::alternating_bands};
  SmashLayout layout(request, random, layers);
  (layout.*kFamilies[static_cast<std::size_t>(family_of(Preset::smash, request.parameters.seed))])();
  layout.set_trap();
}

}  // namespace dropforge::tower
