#include "libgen/pack/stages/answer.hpp"

#include "libgen/pack/stages/metrics_json.hpp"
#include "libgen/pack/stages/writer.hpp"

namespace dropforge::pack {
namespace {

using puzzle::SolveStatus;

std::string par_text(const StageAnswer& answer) {
  if (answer.status == SolveStatus::unsolvable) return "unsolvable";
  if (!answer.solution)
    return answer.lower_bound > 0 ? fmt::format("par is {} or more", answer.lower_bound) : "no par";
  const int best = puzzle::throws_in(*answer.solution);
  if (answer.status == SolveStatus::solved)
    return fmt::format("par {}, in {:.1f} s of play", best, answer.seconds.value_or(0));
  if (best == answer.lower_bound) return fmt::format("par would be {}", best);
  return fmt::format("par is from {} to {}", answer.lower_bound, best);
}

}  // namespace

void write_hints(JsonWriter& out, const puzzle::Hints& hints, const columns::Legend& legend) {
  out.key("hints").raw(solution_json(hints.moves)).field("hintsComplete", hints.stopped_by == Limit::none);
  out.key("allHints").raw(solution_json(hints.all_moves)).field("allHintsComplete", hints.has_all_moves);
  try {
    JsonWriter boards;
    for (const columns::Board& board : hints.boards) boards.array(columns::format_board(board, legend));
    out.key("hintBoards").begin_array().raw(boards.text()).end_array();
  } catch (const Error&) {
    out.key("hintBoards").null();  // A thaw or a count has made a piece that the legend cannot write.
  }
}

std::string proved_members(const Stage& stage, const StageAnswer& answer) {
  if (answer.status != SolveStatus::solved || !answer.solution) return {};
  JsonWriter out;
  out.begin_object().field("par", answer.lower_bound).key("solution").raw(solution_json(*answer.solution));
  if (answer.metrics && answer.has_better_metrics)
    out.key("metrics").raw(metrics_json(*answer.metrics, stage.metrics));
  return out.end_object().take();
}

std::string_view status_name(SolveStatus status) {
  constexpr std::string_view kNames[] = {"solved", "unsolvable", "undecided"};
  return kNames[static_cast<int>(status)];
}

void describe_answer(const Stage& stage, const StageAnswer& answer, Result& result) {
  result.headline = fmt::format("{} ({})", par_text(answer), setting_text(*stage.config));

  JsonWriter& out = result.fields;
  if (answer.status == SolveStatus::solved) out.field("par", answer.lower_bound);
  if (answer.status == SolveStatus::undecided) {
    out.field("lowerBound", answer.lower_bound);
    if (answer.solution) out.field("upperBound", puzzle::throws_in(*answer.solution));
  }
  if (answer.solution) out.key("solution").raw(solution_json(*answer.solution));
  if (answer.closest) {
    out.key("closestPlay").raw(solution_json(answer.closest->moves));
    out.field("piecesLeft", columns::piece_count(answer.closest->left));
  }
  if (answer.depends_on) out.key("dependsOn").array(*answer.depends_on);
  if (stage.par) out.field("claimedPar", *stage.par);
  if (answer.seconds) out.field("seconds", *answer.seconds);
  if (answer.status != SolveStatus::solved) out.field("reason", answer.reason);
  if (answer.metrics) out.key("metrics").raw(metrics_json(*answer.metrics));
  if (answer.hints) write_hints(out, *answer.hints, stage.config->legend);
  write_setting_used(out, *stage.config);
}

}  // namespace dropforge::pack
