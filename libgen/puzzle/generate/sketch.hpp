// A stage in the making: a silhouette, painted in a pattern that every change to it keeps.
//
// The pattern ties cells together into tiles, such as a cell and its mirror image. A change repaints whole
// tiles, so the stage still looks designed after any number of them. A sketch always has the colours and
// kinds that were asked for, and never a resting line.
#pragma once

#include <vector>

#include "libgen/puzzle/generate/silhouette.hpp"
#include "libgen/puzzle/generate/stage_request.hpp"
#include "libgen/puzzle/measure/inventory.hpp"
#include "libgen/puzzle/puzzle.hpp"

namespace dropforge::puzzle {

struct Pattern {
  enum class Echo : std::uint8_t {
    none,
    mirror,    ///< The right half mirrors the left.
    swapped,   ///< The same, with colours swapped in pairs.
    marching,  ///< The right half repeats the left, each colour replaced by the next.
  };
  enum class Grain : std::uint8_t { single, stacked_pairs, side_pairs };

  Echo echo = Echo::none;
  Grain grain = Grain::single;
};

Pattern::Echo draw_echo(Random& random);
Pattern::Grain draw_grain(Pattern::Echo echo, const StageRequest& request, Random& random);

constexpr bool needs_symmetry(Pattern::Echo echo) {
  return echo == Pattern::Echo::mirror || echo == Pattern::Echo::swapped;
}

class Sketch {
 public:
  /// It is blank until paint() succeeds. The request must outlive it.
  Sketch(const StageRequest& request, const Silhouette& silhouette, Pattern pattern);

  /// Paints every tile afresh. False if that did not give what was asked for.
  bool paint(Random& random);
  /// Repaints one tile, or swaps two. False, with nothing changed, if no change was found.
  bool change(Random& random);
  /// Takes back the last change.
  void undo();

  /// Its colours are the first ones.
  const Puzzle& puzzle() const { return puzzle_; }

 private:
  struct Cell {
    int col = 0;
    int row = 0;
    bool echoed = false;
  };
  struct Tile {
    std::vector<Cell> cells;
    columns::Piece piece;
  };
  struct Edit {
    int tile = 0;
    columns::Piece before;
  };

  columns::Piece echo_of(columns::Piece piece) const;
  void set(int tile, columns::Piece piece);
  bool makes_line(int tile) const;
  bool has_what_was_asked() const;
  bool keeps_its_colour(columns::DropKind kind) const;
  void place_kinds(std::vector<int>& free_tiles, Random& random);
  bool give_colour(int tile, columns::DropKind kind, Random& random);
  bool paint_once(Random& random);
  void edit(int tile, columns::Piece piece);

  const StageRequest* request_;
  Pattern pattern_;
  Puzzle puzzle_;
  std::vector<Tile> tiles_;
  Inventory inventory_;
  std::vector<Edit> edits_;
  std::array<int, columns::kDropKinds.size()> most_of_kind_{};
};

}  // namespace dropforge::puzzle
