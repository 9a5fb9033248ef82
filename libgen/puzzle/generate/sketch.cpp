#include "libgen/puzzle/generate/sketch.hpp"

#include <limits>
#include <numeric>

#include "libgen/puzzle/measure/canonical.hpp"

namespace dropforge::puzzle {
namespace {

using columns::DropKind;
using columns::Piece;
using Echo = Pattern::Echo;
using Grain = Pattern::Grain;

/// Stands in a cell that is not painted yet. It has no colour, and makes no line.
constexpr Piece kBlank = Piece::of(DropKind::normal);

/// From this par on, a stage has one rainbow, and it starts buried. A rainbow within reach joins any hand in
/// any order, which multiplies the moves and the solutions, and makes the stage loose and slow to prove.
constexpr int kLowestParForOneRainbow = 3;

int most_of(DropKind kind, const StageRequest& request) {
  if (kind == DropKind::rainbow && request.par >= kLowestParForOneRainbow) return 1;
  // Ice and bubbles look best in groups. All the kinds together take a quarter of the board or so.
  const bool groups = kind == DropKind::ice || kind == DropKind::colour_ice || kind == DropKind::bubble;
  const int share = request.pieces / (4 * static_cast<int>(request.with.size()));
  return std::max(1, std::min(share, (groups ? 4 : 2) * std::max(1, request.pieces / 20)));
}

}  // namespace

Echo draw_echo(Random& random) {
  using enum Pattern::Echo;
  constexpr Echo kEchoes[] = {mirror, mirror, mirror, mirror, swapped, swapped, marching, none, none};
  return random.pick(kEchoes);
}

Grain draw_grain(Echo echo, const StageRequest& request, Random& random) {
  // Large tiles would leave too few for each colour and kind to have its own.
  const int sorts = request.colours + static_cast<int>(request.with.size());
  if (request.pieces < sorts * (echo == Echo::none ? 3 : 5)) return Grain::single;
  if (echo != Echo::none && random.below(2) == 0) return Grain::single;
  return request.rules.match_length > 2 && random.below(2) == 0 ? Grain::stacked_pairs : Grain::side_pairs;
}

Sketch::Sketch(const StageRequest& request, const Silhouette& silhouette, Pattern pattern)
    : request_(&request),
      pattern_(pattern),
      puzzle_{columns::Board(request.cols), request.rows, request.rules, request.readings, request.timing},
      inventory_(puzzle_.board) {
  const int width = static_cast<int>(silhouette.heights.size());
  const int half = (width + 1) / 2;
  std::vector<int> tile_at(static_cast<std::size_t>(width) * request.rows, -1);
  for (int x = 0; x < width; ++x) {
    const int col = silhouette.first_col + x;
    const bool echoed = pattern.echo != Echo::none && x >= half;
    const int source = !echoed ? x : pattern.echo == Echo::marching ? x - half : width - 1 - x;
    puzzle_.board[col].assign(silhouette.heights[x], kBlank);
    for (int row = 0; row < silhouette.heights[x]; ++row) {
      // Pairs are staggered, as bricks are.
      const int tile_col = pattern.grain == Grain::side_pairs ? (source + row / 2 % 2) / 2 : source;
      const int tile_row = pattern.grain == Grain::stacked_pairs ? (row + source % 2) / 2 : row;
      int& tile = tile_at[tile_col * request.rows + tile_row];
      if (tile < 0) {
        tile = static_cast<int>(tiles_.size());
        tiles_.push_back({{}, kBlank});
      }
      tiles_[tile].cells.push_back({col, row, echoed});
    }
  }
  inventory_ = Inventory(puzzle_.board);
}

Piece Sketch::echo_of(Piece piece) const {
  if (pattern_.echo != Echo::marching) piece = mirrored(piece);
  if (piece.colour == columns::kNoColour || pattern_.echo == Echo::mirror) return piece;
  const int other =
      pattern_.echo == Echo::marching ? (piece.colour + 1) % request_->colours : piece.colour ^ 1;
  return other < request_->colours ? Piece::of(piece.kind, other) : piece;
}

void Sketch::set(int tile, Piece piece) {
  tiles_[tile].piece = piece;
  for (const Cell& cell : tiles_[tile].cells) {
    Piece& on_board = puzzle_.board[cell.col][cell.row];
    inventory_.add(on_board, -1);
    on_board = cell.echoed ? echo_of(piece) : piece;
    inventory_.add(on_board, 1);
  }
}

bool Sketch::makes_line(int tile) const {
  return std::ranges::any_of(tiles_[tile].cells, [&](const Cell& cell) {
    return has_resting_line(puzzle_.board[cell.col], request_->rules.match_length);
  });
}

bool Sketch::has_what_was_asked() const {
  // No colour may dwindle to a token, or the changes would let one colour take the board over.
  const int least = std::max(request_->rules.match_length, request_->pieces / (2 * request_->colours));
  for (int colour = 0; colour < request_->colours; ++colour) {
    if (inventory_.of_colour[colour] < least) return false;
  }
  if (request_->par >= kLowestParForOneRainbow && inventory_[DropKind::rainbow] > 0) {
    const auto bares_rainbow = [](const columns::Column& column) {
      return !column.empty() && column.back().kind == DropKind::rainbow;
    };
    if (inventory_[DropKind::rainbow] > 1 || std::ranges::any_of(puzzle_.board, bares_rainbow)) return false;
  }
  return std::ranges::all_of(request_->with, [&](DropKind kind) {
    return inventory_[kind] > 0 && inventory_[kind] <= most_of_kind_[static_cast<std::size_t>(kind)];
  });
}

/// Tries the colours with the fewest pieces first, give or take, until one makes no line.
bool Sketch::give_colour(int tile, DropKind kind, Random& random) {
  std::array<int, columns::kMaxColours> order{};
  for (int colour = 0; colour < request_->colours; ++colour) {
    order[colour] = (8 * inventory_.of_colour[colour] + random.below(20)) * columns::kMaxColours + colour;
  }
  for (int tried = 0; tried < request_->colours; ++tried) {
    int& next = *std::min_element(order.begin(), order.begin() + request_->colours);
    set(tile, Piece::of(kind, next % columns::kMaxColours));
    if (!makes_line(tile)) return true;
    next = std::numeric_limits<int>::max();
  }
  return false;
}

/// Specials that match only each other need a line of their own, so they are all of the first colour.
bool Sketch::keeps_its_colour(DropKind kind) const {
  return kind == DropKind::special && request_->rules.special_match == columns::SpecialMode::separate;
}

void Sketch::place_kinds(std::vector<int>& free_tiles, Random& random) {
  for (const DropKind kind : request_->with) {
    const int most = most_of(kind, *request_);
    const int wanted =
        keeps_its_colour(kind) ? request_->rules.match_length : random.between((most + 1) / 2, most);
    const std::vector<Piece> variants = variants_of(kind);
    for (; inventory_[kind] < wanted && !free_tiles.empty(); free_tiles.pop_back()) {
      if (has_colour(kind) && !keeps_its_colour(kind)) {
        give_colour(free_tiles.back(), kind, random);
      } else {
        set(free_tiles.back(), random.pick(variants));
      }
    }
    most_of_kind_[static_cast<std::size_t>(kind)] = std::max(most, inventory_[kind]);
  }
}

bool Sketch::paint(Random& random) {
  constexpr int kTries = 12;
  for (int tries = 0; tries < kTries; ++tries) {
    if (paint_once(random)) return true;
  }
  return false;
}

bool Sketch::paint_once(Random& random) {
  std::vector<int> free_tiles(tiles_.size());
  std::iota(free_tiles.begin(), free_tiles.end(), 0);
  for (const int tile : free_tiles) set(tile, kBlank);
  random.shuffle(free_tiles);
  place_kinds(free_tiles, random);
  for (const int tile : free_tiles) {
    if (!give_colour(tile, DropKind::normal, random)) return false;
  }
  return has_what_was_asked() && std::ranges::none_of(puzzle_.board, [&](const columns::Column& column) {
           return has_resting_line(column, request_->rules.match_length);
         });
}

void Sketch::edit(int tile, Piece piece) {
  edits_.push_back({tile, tiles_[tile].piece});
  set(tile, piece);
}

bool Sketch::change(Random& random) {
  constexpr int kTries = 24;
  for (int tries = 0; tries < kTries; ++tries) {
    edits_.clear();
    const int tile = random.below(static_cast<int>(tiles_.size()));
    const Piece piece = tiles_[tile].piece;
    if (random.below(2) == 0) {
      const int other = random.below(static_cast<int>(tiles_.size()));
      edit(tile, tiles_[other].piece);
      edit(other, piece);
    } else if (has_colour(piece.kind) && !keeps_its_colour(piece.kind)) {
      edit(tile, Piece::of(piece.kind, random.below(request_->colours)));
    } else {
      const std::vector<Piece> variants = variants_of(piece.kind);
      edit(tile, random.pick(variants));
    }
    if (tiles_[tile].piece != piece && has_what_was_asked() &&
        std::ranges::none_of(edits_, [&](const Edit& made) { return makes_line(made.tile); })) {
      return true;
    }
    undo();
  }
  return false;
}

void Sketch::undo() {
  for (; !edits_.empty(); edits_.pop_back()) set(edits_.back().tile, edits_.back().before);
}

}  // namespace dropforge::puzzle
