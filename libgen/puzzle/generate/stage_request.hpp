// What a designer asks of the stage generator, its defaults, and the requests that cannot be met.
#pragma once

#include <optional>
#include <vector>

#include "libgen/columns/records/config_fields.hpp"

namespace dropforge::puzzle {

inline constexpr int kMaxPar = 30;
inline constexpr int kMaxPieces = columns::kMaxCols * columns::kMaxRows;

/// What a lesson can teach: five ideas, in the order that they are learnt, and then the kinds of DropKind.
enum class Idea : std::uint8_t {
  line,
  gather,
  flood,
  chain,
  park,
  special,
  rainbow,
  ice,
  colour_ice,
  bubble,
  arrow,
  bomb
};
constexpr Names<12> names_of(Idea) {
  return {"line",    "gather", "flood",      "chain",  "park",  "special",
          "rainbow", "ice",    "colour-ice", "bubble", "arrow", "bomb"};
}
constexpr std::optional<columns::DropKind> kind_of(Idea idea) {
  return from_name<columns::DropKind>(name_of(idea));
}

/// What is left out gets a default that suits the rest.
struct StageOptions {
  std::optional<int> par;
  std::optional<int> pieces;
  /// The most colours on a board. All are used, if the pieces make a line of each.
  std::optional<int> colours;
  std::vector<columns::DropKind> with;
  bool unique = false;
  int min_chain = 0;
  /// Multiplies the work spent on a seed before it fails. A stage that is found does not depend on it.
  int effort = 1;
  /// Makes a lesson, for which `pieces` and `colours` are the most that it may have.
  std::optional<Idea> teach = {};
};

/// As a stage's `parameters` have them.
void for_each_field(auto&& visit, Is<StageOptions> auto& options) {
  visit(Field{"par", 1, kMaxPar}, options.par);
  visit(Field{"pieces", 1, kMaxPieces, "Pieces of all kinds; by default, about four a throw"},
        options.pieces);
  visit(Field{"colours", 1, columns::kMaxColours}, options.colours);
  visit(Field{"with"}.with(Field::defaulted), options.with);
  visit(Field{"unique"}.with(Field::defaulted), options.unique);
  visit(Field{"minChain", 0, 30, "The solution has a chain of this many waves", Field::defaulted},
        options.min_chain);
  visit(Field{"effort", 1, 1000, "Multiplies the work spent on a seed before it fails", Field::defaulted},
        options.effort);
  visit(Field{.name = "teach", .help = "A small lesson, whose every par solution uses that idea or kind"},
        options.teach);
}

/// Options with every default filled in, and the setting that they apply to.
struct StageRequest {
  int par = 0;
  int pieces = 0;
  int colours = 0;                      ///< On each board.
  std::vector<columns::DropKind> with;  ///< In the order of DROP_KINDS, each once, and without normals.
  bool unique = false;
  int min_chain = 0;
  int effort = 1;
  std::optional<Idea> teach = {};

  int cols = 0;
  int rows = 0;
  int palette = 0;  ///< The colours in play, from which a board's are drawn.
  columns::DropRules rules;
  columns::DropReadings readings;
  columns::DropTiming timing;

  /// The fewest pieces of no colour that a board has: one of each such kind.
  int colourless() const;
};

/// Takes the size, colours and rules from `config`. Throws, with the reason, for options that conflict.
StageRequest resolve(const StageOptions& options, const columns::DropConfig& config);

/// The pieces of a kind that the generator places, with colour 0 where the kind has a colour.
std::vector<columns::Piece> variants_of(columns::DropKind kind);

}  // namespace dropforge::puzzle
