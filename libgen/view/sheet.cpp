#include "libgen/view/sheet.hpp"

#include <algorithm>
#include <cmath>

#include "libgen/view/drawing/stage_picture.hpp"
#include "libgen/view/drawing/tower_picture.hpp"

namespace dropforge::view {
namespace {

using pack::Verdict;

constexpr double kGap = 12;
constexpr double kSheetWidth = 1300;
constexpr double kNarrowestTile = 128;
constexpr double kWidestTile = 176;
constexpr double kTallestTile = 460;
constexpr int kFloorsOnTile = 50;
constexpr int kMaxPanels = 48;

std::string_view colour_of(Verdict verdict) {
  return verdict <= Verdict::skipped ? "" : verdict == Verdict::undecided ? kHighlight : kAlarm;
}

/// The verdict in a word, since a colour alone would not tell it, and then the problem.
std::string finding(const LevelRow& row, const std::string& problem) {
  return fmt::format("{}: {}", verdict_name(row.verdict), problem);
}

/// The columns, of at most `limit`, that leave the last row fullest.
std::size_t columns_for(std::size_t count, std::size_t limit) {
  const std::size_t rows = (count + limit - 1) / limit;
  return (count + rows - 1) / rows;
}

Picture grid(std::span<const Picture> cells, std::size_t most_columns) {
  const auto columns = static_cast<double>(columns_for(cells.size(), most_columns));
  return flow(cells, columns * (cells.front().width + kGap) - kGap, kGap);
}

double most(std::span<const Picture> pictures, double Picture::* size) {
  return (*std::ranges::max_element(pictures, {}, size)).*size;
}

int longest_column(const Survey& survey) {
  std::size_t rows = 1;
  for (const DrawnLevel& level : survey.drawn) {
    const auto* stage = std::get_if<ShownStage>(&level.shown);
    if (stage == nullptr) continue;
    for (const columns::Column& column : stage->puzzle.board) rows = std::max(rows, column.size());
  }
  return static_cast<int>(rows);
}

class SheetPainter {
 public:
  explicit SheetPainter(const Survey& survey) : survey_(survey) {}

  std::string one_level(const DrawnLevel& level) {
    Picture body;
    if (const auto* tower = std::get_if<ShownTower>(&level.shown)) body = tower_in_full(*tower);
    if (const auto* stage = std::get_if<ShownStage>(&level.shown)) body = stage_in_full(*stage);
    const LevelRow& row = survey_.rows[level.row];
    const double width = std::max(body.width, 420.0);
    Picture heading = paragraph(row.name, {20, kInk, true}, width, 2);
    heading.append(paragraph(level.headline, {13, kFaintInk}, width, 3), 2);
    for (const std::string& problem : row.problems) {
      heading.append(paragraph(finding(row, problem), {13, colour_of(row.verdict)}, width, 6), 4);
    }
    return finish(std::move(heading), body, row.name);
  }

  std::string contact_sheet() {
    const int rows = longest_column(survey_);
    std::vector<Picture> pictures;
    pictures.reserve(survey_.drawn.size());
    for (const DrawnLevel& level : survey_.drawn) pictures.push_back(miniature(level, rows));
    const double width = std::max(kNarrowestTile, most(pictures, &Picture::width));
    const double height = most(pictures, &Picture::height);
    std::vector<Picture> captions;
    captions.reserve(survey_.drawn.size());
    for (const DrawnLevel& level : survey_.drawn) captions.push_back(caption(level, width));
    const double caption_height = most(captions, &Picture::height);

    std::vector<Picture> tiles;
    for (std::size_t i = 0; i < pictures.size(); ++i) {
      // Towers stand on the ground, and boards hang from the ceiling.
      const bool stands = std::holds_alternative<ShownTower>(survey_.drawn[i].shown);
      Picture tile(width, height + 8 + caption_height);
      tile.place(pictures[i], (width - pictures[i].width) / 2, stands ? height - pictures[i].height : 0);
      tile.place(captions[i], 0, height + 8);
      tiles.push_back(on_panel(tile, 10, colour_of(survey_.rows[survey_.drawn[i].row].verdict)));
    }
    const Picture body =
        grid(tiles, std::max(kSheetWidth / (tiles.front().width + kGap), std::sqrt(tiles.size())));
    Picture heading = paragraph(survey_.title(), {20, kInk, true}, body.width);
    heading.append(paragraph(survey_.tally(), {13, kFaintInk}, body.width, 2), 2);
    heading.append(survey_.curve, 14);
    return finish(std::move(heading), body, survey_.title());
  }

 private:
  std::string finish(Picture sheet, const Picture& body, std::string_view title) {
    sheet.append(body, 14);
    std::vector<Picture> key = pieces_.key();
    key.append_range(marks_);
    sheet.append(flow(key, sheet.width, 10), 14);
    sheet.markup.insert(0, pieces_.definitions());
    return svg_document(sheet, title);
  }

  Picture tower_in_full(const ShownTower& tower) {
    const TowerRun run = run_tower(tower::Course(tower.config), tower.replay);
    const Picture scene = draw_scene(tower, floors_to_show(tower, tower::kMaxLayers), "f").picture;
    const double scale = std::clamp(640 / scene.height, 0.7, 1.0);
    Picture map = paragraph(
        fmt::format("Floors unrolled, and {}", tower.is_attempt ? "the hint's attempt" : "the ball's run"),
        {11, kFaintInk}, TowerMap::kStripWidth);
    map.append(draw_map(tower, run, scene.height * scale - map.height - 20).picture);
    marks_ = tower_key(run);
    Picture both;
    both.place(scene, 0, 0, scale);
    both.place(on_panel(map, 10), both.width + 20, 0);
    return both;
  }

  Picture stage_in_full(const ShownStage& stage) {
    const StageSteps steps = steps_of(stage);
    const StageStep& start = steps.steps.front();
    const int cols = static_cast<int>(stage.puzzle.board.size());
    Picture both;
    both.place(draw_board({cols, stage.puzzle.rows}, start, pieces_), 0, 0);
    const std::vector<Picture> panels = draw_throws(stage, steps, kMaxPanels, pieces_);
    if (panels.empty()) return both;
    marks_ = throw_key();
    Picture throws = grid(panels, panels.size() <= 4 ? 2 : panels.size() <= 9 ? 3 : 4);
    if (panels.size() < stage.solution.size() && steps.steps.back().kind != StageStep::illegal) {
      const std::string part =
          fmt::format("{} of the {} throws are shown.", panels.size(), stage.solution.size());
      throws.append(paragraph(part, {12, kFaintInk}, throws.width), kGap);
    }
    both.place(throws, both.width + 20, 0);
    return both;
  }

  Picture miniature(const DrawnLevel& level, int rows) {
    Picture full;
    if (const auto* tower = std::get_if<ShownTower>(&level.shown)) {
      full =
          draw_scene(*tower, floors_to_show(*tower, kFloorsOnTile), fmt::format("t{}f", level.row)).picture;
      marks_ = tower_key({});
    } else if (const auto* stage = std::get_if<ShownStage>(&level.shown)) {
      const StageStep start = steps_of({stage->puzzle}).steps.front();
      full = draw_board({static_cast<int>(stage->puzzle.board.size()), rows}, start, pieces_);
    } else {
      return full;
    }
    Picture small;
    small.place(full, 0, 0, std::min({kWidestTile / full.width, kTallestTile / full.height, 0.6}));
    return small;
  }

  Picture caption(const DrawnLevel& level, double width) const {
    const LevelRow& row = survey_.rows[level.row];
    Picture text = paragraph(fmt::format("#{}", row.index + 1), {11, kFaintInk}, width);
    text.append(paragraph(row.name, {13, kInk, true}, width, 2), 1);
    text.append(row.problems.empty()
                    ? paragraph(level.summary, {11, kFaintInk}, width, 3)
                    : paragraph(finding(row, row.problems.front()), {11, colour_of(row.verdict)}, width, 5));
    return text;
  }

  const Survey& survey_;
  PieceSet pieces_;
  std::vector<Picture> marks_;  // The key, but for the pieces.
};

}  // namespace

std::string svg_of(const Survey& survey) {
  SheetPainter painter(survey);
  return survey.drawn.size() == 1 ? painter.one_level(survey.drawn.front()) : painter.contact_sheet();
}

}  // namespace dropforge::view
