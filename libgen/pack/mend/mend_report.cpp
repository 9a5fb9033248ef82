#include "libgen/pack/mend/mend_report.hpp"

#include <cmath>
#include <utility>

#include "libgen/core/text.hpp"
#include "libgen/pack/check/annotations.hpp"

namespace dropforge::pack {
namespace {

constexpr double kLargeWinRateMove = 0.15;
constexpr double kLargeDifficultyMove = 10;

/// The warnings that a retune can bring, and that a count is enough for.
constexpr std::pair<std::string_view, std::string_view> kWarnings[] = {
    {"below-standard", "a replay that lacks the generator's margin, or loses at 60 frames a second"},
    {"hint-loses", "a hint() that loses"},
    {"unsafe-start", "a start that ends before the first bounce"}};

std::string_view measure_name(Game game) { return game == Game::towers ? "winRate" : "difficulty"; }

std::string measure_text(const Mended& mended) {
  if (!mended.measure) return {};
  return fmt::format("{} was {}, and is {}", measure_name(mended.game), mended.measure->before,
                     mended.measure->after);
}

/// Not one about a claim, which is gone.
std::string cause_of(const Result& result) {
  std::string text;
  for (const Problem& problem : result.problems()) {
    const bool is_claim = problem.code.starts_with("solution-") || problem.code.starts_with("wrong-") ||
                          problem.code == "illegal-move";
    if (!is_claim) text += (text.empty() ? "" : "; ") + problem.message;
  }
  return text;
}

}  // namespace

MendReport::MendReport(Output& out, bool json) : out_(out), json_(json) {
  if (json_) out_.write("{\"results\":[\n");
}

void MendReport::add(const Mended& mended) {
  ++levels_;
  ++changes_[std::to_underlying(mended.change)];
  const bool is_broken = mended.change == Change::broken;
  const bool is_undecided = !is_broken && !mended.result.ok();
  status_ = worse(status_, is_broken      ? ExitStatus::wrong
                           : is_undecided ? ExitStatus::undecided
                                          : ExitStatus::proved);
  if (json_) return write_json(mended);

  for (const Problem& warning : mended.result.warnings()) ++warnings_[warning.code];
  const double large = mended.game == Game::towers ? kLargeWinRateMove : kLargeDifficultyMove;
  if (is_broken) return list(broken, mended, cause_of(mended.result));
  if (mended.idle_now_wins) list(idle, mended, "idle play now wins it");
  if (is_undecided) list(undecided, mended, cause_of(mended.result));
  if (mended.change == Change::replaced) {
    list(replaced, mended, mended.why_replaced + (mended.measure ? "; " : "") + measure_text(mended));
  } else if (mended.par) {
    list(pars, mended, fmt::format("par was {}, and is {}", mended.par->before, mended.par->after));
  } else if (mended.measure && std::abs(mended.measure->after - mended.measure->before) >= large) {
    list(moves, mended, measure_text(mended));
  }
}

void MendReport::list(Section section, const Mended& mended, std::string_view text) {
  const Result& result = mended.result;
  std::string line =
      "  " + printable(fmt::format("{}:{}: {}: {}", result.file, result.line, result.name, text)) + '\n';
  lines_[section].write(runs_on_github() ? without_commands(std::move(line)) : line);
  ++listed_[section];
}

void MendReport::write_json(const Mended& mended) {
  Result result = mended.result;
  result.fields.field("change", name_of(mended.change));
  if (mended.par) result.fields.field("oldPar", mended.par->before);
  if (mended.measure) {
    result.fields.field(mended.game == Game::towers ? "oldWinRate" : "oldDifficulty", mended.measure->before);
    result.fields.field(measure_name(mended.game), mended.measure->after);
  }
  if (mended.idle_now_wins) result.warn("idle-now-wins", "idle play now wins it");
  out_.write(levels_ == 1 ? "" : ",\n");
  out_.write(runs_on_github() ? json_without_commands(result.to_json()) : result.to_json());
}

void MendReport::write_text(bool is_written) {
  const std::string_view headings[] = {"Broken",    "Won by idle play",
                                       "Undecided", is_written ? "Replaced" : "To be replaced",
                                       "New pars",  "Large moves in difficulty"};
  for (int section = 0; section < kSections; ++section) {
    if (listed_[section] == 0) continue;
    out_.write(fmt::format("{} ({}):\n", headings[section], listed_[section]));
    lines_[section].copy_to(out_);
  }
  for (const auto& [code, words] : kWarnings) {
    if (const auto found = warnings_.find(code); found != warnings_.end()) {
      out_.write(fmt::format("{} with {}; --json names them\n", counted(found->second, "level"), words));
    }
  }
  const auto count = [&](Change change) { return changes_[std::to_underlying(change)]; };
  out_.write(fmt::format("{} {} only a fresh solution or metrics, and {} nothing\n",
                         counted(count(Change::refreshed), "level"),
                         is_written                      ? "needed"
                         : count(Change::refreshed) == 1 ? "needs"
                                                         : "need",
                         count(Change::none)));
}

ExitStatus MendReport::finish(bool is_written) {
  if (json_) {
    JsonWriter summary;
    for (std::size_t i = 0; i < changes_.size(); ++i) summary.field(names_of(Change{})[i], changes_[i]);
    out_.write(fmt::format("\n],\"summary\":{{{}}}}}\n", summary.text()));
  } else {
    write_text(is_written);
  }
  out_.commit();
  return status_;
}

}  // namespace dropforge::pack
