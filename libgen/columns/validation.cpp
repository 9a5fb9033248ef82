#include "libgen/columns/validation.hpp"

#include "libgen/columns/records/config_fields.hpp"
#include "libgen/core/text.hpp"

namespace dropforge::columns {
namespace {

constexpr CheckRange kCheck;

/// Runs a check whose errors do not know where in the config they are.
void check_at(std::string_view place, const auto& check) {
  try {
    check();
  } catch (const Error& error) {
    throw Error("{}: {}", place, error.what());
  }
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
  if (config.has_natural_rows())
    kCheck(seconds_field("pushInterval").with(Field::above_low), level.push_interval);
  for_each_field(kCheck, level);
  double total = 0;
  for (std::size_t i = 0; i < level.specials.size(); ++i) {
    validate_piece(level.specials[i].spec, config.colours, fmt::format("specials[{}].spec", i));
    kCheck({fmt::format("specials[{}]", i)}, level.specials[i]);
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
}

void validate_objective(const DropConfig& config) {
  if (config.objective.kind != ObjectiveKind::clear) return;
  if (config.stages.empty() && !config.board) throw Error("the clear objective needs stages or a board");
  kCheck({"levels.start", 1, static_cast<double>(last_level(config))}, config.levels.start);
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
  kCheck(kColsField, cols);
  kCheck(kRowsField, rows);
  kCheck(kRulesField, rules);
}

// The tables have each field's own range. What follows them is what depends on another field or is in a list.
void validate_settings(const DropConfig& config) {
  for_each_field(kCheck, config);
  kCheck({"readings"}, config.readings);
  validate_legend(config.legend);
  kCheck({"startRows", 0, static_cast<double>(config.rows)}, config.start_rows);
  if (config.board) check_at("board", [&] { parse_board(config, *config.board); });
  validate_generator(config);
  validate_levels(config);
  validate_objective(config);
  kCheck({"clown.start", 0, config.cols - 1.0}, config.clown.start);
  for (std::size_t i = 0; i < config.attack.table.size(); ++i) {
    if (config.attack.table[i] < 0)
      kCheck({fmt::format("attack.table[{}]", i), 0, kMaxCount}, config.attack.table[i]);
  }
}

void validate_stage(const DropConfig& config, const DropStage& stage) {
  for_each_field(kCheck, stage);
  check_at("board", [&] { parse_board(config, stage.board); });
}

void validate_drop_config(const DropConfig& config) {
  validate_settings(config);
  for (std::size_t i = 0; i < config.stages.size(); ++i) {
    check_at(fmt::format("stages[{}]", i), [&] { validate_stage(config, config.stages[i]); });
  }
}

}  // namespace dropforge::columns
