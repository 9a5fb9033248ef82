#include "libgen/columns/validation.hpp"

#include <cmath>

#include "libgen/core/error.hpp"

namespace dropforge::columns {
namespace {

constexpr double kMaxPoints = 1e15;
constexpr int kMaxDoubling = 64;

template <class Number>
void require_range(std::string_view name, Number value, Number low, Number high) {
  if (!(value >= low && value <= high))
    throw Error("{} is {}, but must be from {} to {}", name, value, low, high);
}

void require_count(std::string_view name, int value, int low = 0) {
  require_range(name, value, low, kMaxCount);
}

void require_seconds(std::string_view name, double value) {
  if (!(value >= 0)) throw Error("{} is {}, but must be 0 or more", name, value);
}

void require_positive(std::string_view name, double value) {
  if (!(value > 0)) throw Error("{} is {}, but must be above 0", name, value);
}

/// Runs a check whose errors do not know where in the config they are.
void check_at(std::string_view place, const auto& check) {
  try {
    check();
  } catch (const Error& error) {
    throw Error("{}: {}", place, error.what());
  }
}

void validate_timing(const DropTiming& timing) {
  require_seconds("timing.pop", timing.pop);
  require_seconds("timing.riseBase", timing.rise_base);
  require_seconds("timing.risePerRow", timing.rise_per_row);
  require_positive("timing.throwSpeed", timing.throw_speed);
  require_positive("timing.grabSpeed", timing.grab_speed);
  require_seconds("timing.pushSlide", timing.push_slide);
  require_seconds("timing.garbageLine", timing.garbage_line);
  require_seconds("timing.ready", timing.ready);
  require_seconds("timing.clear", timing.clear);
}

void validate_legend(const Legend& legend) {
  for (const auto& [character, piece] : legend) {
    if (characters_of(character).size() != 1)
      throw Error("the legend key \"{}\" is not one character", character);
    // A legend may name colours that are not in play, as the default one does. Only using them is an error.
    if (piece) validate_piece(*piece, kMaxColours, "legend." + character);
  }
}

void validate_generator(const DropConfig& config) {
  const DropGenerator& generator = config.generator;
  if (generator.kind == GeneratorKind::random) require_range("generator.repeat", generator.repeat, 0.0, 1.0);
  if (generator.kind != GeneratorKind::strip) return;
  if (generator.rows.empty()) throw Error("generator.rows is empty, but a strip needs a row");
  for (std::size_t row = 0; row < generator.rows.size(); ++row) {
    check_at(fmt::format("generator.rows[{}]", row), [&] {
      const auto characters = characters_of(generator.rows[row]);
      if (std::ssize(characters) != config.cols) {
        throw Error("it has {} characters, but cols is {}", characters.size(), config.cols);
      }
      for (const std::string_view character : characters) piece_of(character, config.board_format());
    });
  }
}

void validate_level(const DropConfig& config, const DropLevel& level) {
  if (config.has_natural_rows()) require_positive("pushInterval", level.push_interval);
  require_seconds("pushInterval", level.push_interval);
  if (level.repeat) require_range("repeat", *level.repeat, 0.0, 1.0);
  double total = 0;
  for (std::size_t i = 0; i < level.specials.size(); ++i) {
    validate_piece(level.specials[i].spec, config.colours, fmt::format("specials[{}].spec", i));
    require_range(fmt::format("specials[{}].chance", i), level.specials[i].chance, 0.0, 1.0);
    total += level.specials[i].chance;
  }
  if (total > 1 + 1e-9) throw Error("the chances of its specials add up to {}, which is more than 1", total);
}

void validate_levels(const DropConfig& config) {
  const DropLevels& levels = config.levels;
  if (levels.table.empty()) throw Error("levels.table is empty, but needs a row");
  for (std::size_t i = 0; i < levels.table.size(); ++i) {
    check_at(fmt::format("levels.table[{}]", i), [&] { validate_level(config, levels.table[i]); });
  }
  require_count("levels.start", levels.start, 1);
  require_count("levels.every", levels.every);
}

void validate_objective(const DropConfig& config) {
  const DropObjective& objective = config.objective;
  if (objective.kind == ObjectiveKind::quota) require_count("objective.count", objective.count, 1);
  if (objective.kind == ObjectiveKind::time) require_positive("objective.seconds", objective.seconds);
  if (objective.kind != ObjectiveKind::clear) return;
  if (config.stages.empty() && !config.board) throw Error("the clear objective needs stages or a board");
  require_range("levels.start", config.levels.start, 1, last_level(config));
}

void validate_versus(const DropConfig& config) {
  require_range("scoring.perPiece", config.scoring.per_piece, 0.0, kMaxPoints);
  require_range("scoring.chainBase", config.scoring.chain_base, 0.0, kMaxPoints);
  require_range("scoring.doubleUntil", config.scoring.double_until, 0, kMaxDoubling);
  require_range("scoring.linearStep", config.scoring.linear_step, 0.0, kMaxPoints);
  for (std::size_t i = 0; i < config.attack.table.size(); ++i) {
    if (config.attack.table[i] < 0) require_count(fmt::format("attack.table[{}]", i), config.attack.table[i]);
  }
  require_count("attack.minChain", config.attack.min_chain);
  require_range("garbage.cap", config.garbage.cap, 0, kMaxGarbageCap);
}

}  // namespace

void validate_piece(Piece piece, int colours, std::string_view place) {
  if (piece.kind > DropKind::bomb || piece.dir > ArrowDir::right)
    throw Error("{} is no kind of piece", place);
  const std::string_view kind = kDropKinds[static_cast<int>(piece.kind)];
  if (piece.colour < kNoColour || piece.colour >= colours) {
    throw Error("{} has colour {}, but the colours are 0 to {}", place, static_cast<int>(piece.colour),
                colours - 1);
  }
  if (piece.kind == DropKind::bomb && piece.count == 0) throw Error("{} is a bomb with no count", place);
  if ((!has_colour(piece.kind) && piece.colour != kNoColour) ||
      (piece.kind != DropKind::bomb && piece.count != 0) ||
      (piece.kind != DropKind::arrow && piece.dir != ArrowDir::up)) {
    throw Error("{} sets a field that the kind \"{}\" does not have", place, kind);
  }
}

void validate_field(int cols, int rows, const DropRules& rules) {
  require_range("cols", cols, 1, kMaxCols);
  require_range("rows", rows, 1, kMaxRows);
  require_range("rules.matchLength", rules.match_length, kMinMatchLength, kMaxRows);
  require_count("rules.handLimit", rules.hand_limit);
}

void validate_settings(const DropConfig& config) {
  validate_field(config.cols, config.rows, config.rules);
  require_range("colours", config.colours, 1, kMaxColours);
  validate_timing(config.timing);
  validate_legend(config.legend);
  require_range("startRows", config.start_rows, 0, config.rows);
  if (config.board) check_at("board", [&] { parse_board(config, *config.board); });
  validate_generator(config);
  validate_levels(config);
  validate_objective(config);
  require_count("limits.throws", config.limits.throws);
  require_seconds("limits.seconds", config.limits.seconds);
  require_seconds("limits.fastPush", config.limits.fast_push);
  require_range("clown.start", config.clown.start, 0, config.cols - 1);
  validate_versus(config);
}

void validate_stage(const DropConfig& config, const DropStage& stage) {
  if (stage.throws) require_count("throws", *stage.throws);
  if (stage.seconds) require_seconds("seconds", *stage.seconds);
  check_at("board", [&] { parse_board(config, stage.board); });
}

void validate_drop_config(const DropConfig& config) {
  validate_settings(config);
  for (std::size_t i = 0; i < config.stages.size(); ++i) {
    check_at(fmt::format("stages[{}]", i), [&] { validate_stage(config, config.stages[i]); });
  }
}

}  // namespace dropforge::columns
