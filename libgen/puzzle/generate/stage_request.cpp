#include "libgen/puzzle/generate/stage_request.hpp"

#include <algorithm>

#include "libgen/core/error.hpp"
#include "libgen/core/text.hpp"

namespace dropforge::puzzle {
namespace {

using columns::DropKind;
using columns::Piece;

int default_colours(const StageRequest& request, const std::optional<int>& pieces) {
  // One colour more than throws leaves room for a chain, and further ones give the kinds work to do.
  const int spare = 1 + static_cast<int>(request.with.size()) / 2;
  const int wanted = std::min(request.palette, std::max(request.par, request.min_chain) + spare);
  if (!pieces) return wanted;
  const int roomy = (*pieces - request.colourless()) / (request.rules.match_length + 1);
  return std::min(wanted, std::max(roomy, request.par));
}

int default_pieces(const StageRequest& request) {
  const int length = request.rules.match_length;
  // Two colours get the pieces of three, since too few smaller boards clear in one throw.
  const int sized_for = request.par == 1 && request.colours == 2 ? 3 : request.colours;
  const int for_par = std::max(length * request.par, (length + 1) * (sized_for + 1));
  const int for_chain = request.min_chain > 1 ? length * (request.min_chain + request.par + 1) : 0;
  const int wanted = std::max(for_par, for_chain) + 2 * request.colourless();
  if (request.colours == 1 && request.with.empty()) return std::min(wanted, request.cols * (length - 1));
  // An even number makes a symmetric shape in the middle of an even board.
  return std::min(wanted + wanted % 2, request.cols * request.rows * 2 / 3);
}

void check_board(const StageRequest& request) {
  const int length = request.rules.match_length;
  if (request.cols < 2) throw Error("a stage needs 2 columns or more, or no piece can move");
  if (request.rows < length) {
    throw Error("a line of {} does not fit in {}, so nothing could clear", length,
                counted(request.rows, "row"));
  }
  if (request.pieces > request.cols * request.rows - length) {
    throw Error("--pieces {} leaves no room to throw on a board of {} x {}; {} is the most", request.pieces,
                request.cols, request.rows, request.cols * request.rows - length);
  }
}

void check_pieces(const StageRequest& request) {
  const int length = request.rules.match_length;
  const int colourless = request.colourless();
  const int coloured_kinds = static_cast<int>(request.with.size()) - colourless;
  if (const int least = std::max(length, coloured_kinds + 1) + colourless; request.pieces < least) {
    throw Error("a line of {}{} takes {} pieces, so --pieces {} is too few", length,
                request.with.empty() ? "" : " and one piece of each kind in --with", least, request.pieces);
  }
  if (request.par >= request.pieces) {
    throw Error(
        "par {} cannot come from {}: that is a throw or more for every piece, and puzzlegen makes only "
        "stages with more pieces than throws; raise --pieces or lower --par",
        request.par, counted(request.pieces, "piece"));
  }
  if (request.min_chain * length > request.pieces) {
    throw Error("a chain of {} clears {} pieces or more, so --pieces {} is too few", request.min_chain,
                request.min_chain * length, request.pieces);
  }
  if (request.colours > 1 || !request.with.empty()) return;
  if (const int most = request.cols * (length - 1); request.pieces > most) {
    throw Error(
        "more than {} pieces of one colour always leave a resting line of {}; raise --colours or lower "
        "--pieces",
        most, length);
  }
}

void check_legend(const StageRequest& request, const columns::Legend& legend) {
  std::vector<DropKind> kinds = request.with;
  kinds.push_back(DropKind::normal);
  for (const DropKind kind : kinds) {
    for (Piece piece : variants_of(kind)) {
      for (int colour = 0; colour < (has_colour(kind) ? request.palette : 1); ++colour) {
        if (has_colour(kind)) piece = Piece::of(kind, colour);
        if (std::ranges::any_of(legend, [&](const auto& entry) { return entry.second == piece; })) continue;
        throw Error(
            "the legend has no character for {} {}; add one to the legend of a --config file",
            has_colour(kind) ? fmt::format("colour {} of the kind", colour) : "every piece of the kind",
            columns::kDropKinds[static_cast<std::size_t>(kind)]);
      }
    }
  }
}

StageRequest resolve_lesson(StageRequest request, const StageOptions& options,
                            const columns::Legend& legend) {
  const std::optional<DropKind> kind = kind_of(*request.teach);
  if (request.par > 2) throw Error("a lesson has par 1 or 2, not {}", request.par);
  if (request.par < 2 && request.teach == Idea::park)
    throw Error("a park clears nothing, so its lesson needs par 2");
  if (request.unique || request.min_chain > 0)
    throw Error("a lesson is made to its idea alone, so it takes neither unique nor minChain");
  if (std::ranges::any_of(request.with, [&](DropKind other) { return other != kind; })) {
    throw Error("a lesson has no kind but the one that it teaches");
  }
  request.with.assign(kind ? 1 : 0, kind.value_or(DropKind::normal));
  const int length = request.rules.match_length;
  request.pieces = options.pieces.value_or(
      std::min(std::max(10, 3 * length + 1), std::max(length, request.cols * request.rows - length)));
  request.colours = options.colours.value_or(std::min(3, request.palette));
  check_board(request);
  if (request.pieces < length)
    throw Error("a line takes {} pieces, so --pieces {} is too few", length, request.pieces);
  check_legend(request, legend);
  return request;
}

}  // namespace

int StageRequest::colourless() const {
  return static_cast<int>(std::ranges::count_if(with, [](DropKind kind) { return !has_colour(kind); }));
}

std::vector<Piece> variants_of(DropKind kind) {
  using enum columns::ArrowDir;
  if (kind == DropKind::arrow)
    return {Piece::arrow(up), Piece::arrow(down), Piece::arrow(left), Piece::arrow(right)};
  if (kind == DropKind::bomb) return {Piece::bomb(1), Piece::bomb(2), Piece::bomb(3)};
  return {Piece::of(kind, has_colour(kind) ? 0 : columns::kNoColour)};
}

StageRequest resolve(const StageOptions& options, const columns::DropConfig& config) {
  if (options.colours && (*options.colours < 1 || *options.colours > config.colours)) {
    throw Error("colours must be from 1 to the {} in play", config.colours);
  }
  for_each_field(CheckRange{}, options);
  StageRequest request{.par = options.par.value_or(options.teach ? 2 : 4),
                       .with = options.with,
                       .unique = options.unique,
                       .min_chain = options.min_chain,
                       .effort = options.effort,
                       .teach = options.teach,
                       .cols = config.cols,
                       .rows = config.rows,
                       .palette = config.colours,
                       .rules = config.rules,
                       .readings = config.readings,
                       .timing = config.timing};
  std::erase(request.with, DropKind::normal);
  std::ranges::sort(request.with);
  request.with.erase(std::unique(request.with.begin(), request.with.end()), request.with.end());

  if (request.teach) return resolve_lesson(std::move(request), options, config.legend);
  request.colours = options.colours ? *options.colours : default_colours(request, options.pieces);
  request.pieces = options.pieces ? *options.pieces : default_pieces(request);
  const int lines = (request.pieces - request.colourless()) / request.rules.match_length;
  request.colours = std::max(1, std::min(request.colours, lines));

  check_board(request);
  check_pieces(request);
  check_legend(request, config.legend);
  return request;
}

}  // namespace dropforge::puzzle
