// How pieces look. A kind has its own outline and a colour its own emblem, so neither rests on colour vision.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "libgen/columns/piece.hpp"
#include "libgen/view/drawing/picture.hpp"

namespace dropforge::view {

/// "red" and so on, for the colours of the default legend.
std::string_view colour_name(int colour);

/// The pieces that some pictures use, each drawn once from the parts in art.svg.
class PieceSet {
 public:
  /// The id of the piece's drawing, which fills a cell of 40 units around the origin.
  const std::string& id_of(columns::Piece piece);

  /// The <defs> for those ids.
  std::string definitions() const;
  /// What the pieces mean: each colour, and one piece of each other kind.
  std::vector<Picture> key() const;

 private:
  struct Entry {
    columns::Piece piece;
    std::string id;
  };

  std::map<int, Entry> used_;
};

}  // namespace dropforge::view
