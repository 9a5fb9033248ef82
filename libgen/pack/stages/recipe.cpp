#include "libgen/pack/stages/recipe.hpp"

#include <memory>
#include <mutex>

#include "libgen/core/text.hpp"
#include "libgen/json/records.hpp"
#include "libgen/pack/stages/metrics_json.hpp"
#include "libgen/pack/stages/nearby_requests.hpp"
#include "libgen/pack/stages/writer.hpp"
#include "libgen/puzzle/generate/generator.hpp"
#include "libgen/puzzle/measure/canonical.hpp"

namespace dropforge::pack {
namespace {

using puzzle::StageRequest;

/// Members with no braces. Options that are off are left out.
std::string parameters_of(const StageRequest& request) {
  JsonWriter out;
  out.field("par", request.par).field("pieces", request.pieces).field("colours", request.colours);
  out.field("palette", request.palette);
  if (!request.with.empty()) write_value(out.key("with"), request.with);
  if (request.unique) out.field("unique", true);
  if (request.min_chain > 0) out.field("minChain", request.min_chain);
  if (request.teach) out.field("teach", name_of(*request.teach));
  if (request.effort > 1) out.field("effort", request.effort);
  return out.take();
}

/// Such as "puzzles-par5-24-pieces-5-colours-ice-unique".
std::string file_stem(const StageRequest& request) {
  std::string stem =
      fmt::format("puzzles-par{}-{}-pieces-{}-colours", request.par, request.pieces, request.colours);
  for (const columns::DropKind kind : request.with) stem += fmt::format("-{}", name_of(kind));
  if (request.teach) stem += fmt::format("-teach-{}", name_of(*request.teach));
  if (request.unique) stem += "-unique";
  if (request.min_chain > 0) stem += fmt::format("-chain{}", request.min_chain);
  return stem;
}

/// What a recipe's threads share.
class StageSource {
 public:
  StageSource(puzzle::StageOptions options, columns::DropConfig config, std::optional<double> seconds)
      : options_(std::move(options)),
        config_(std::move(config)),
        request_(puzzle::resolve(options_, config_)),
        seconds_(seconds) {}

  const StageRequest& request() const { return request_; }

  SeedOutcome make(std::uint32_t seed, std::string& out) {
    puzzle::Generation made = generate(seed);
    if (made.was_stopped)
      return SeedOutcome::timed_out(fmt::format("the time limit of {} s was reached", seconds_.value_or(0)));
    if (!made.stage) {
      std::call_once(tried_, [&] { try_first_seeds(seed, made); });
      if (!hopeless_.empty()) throw HopelessRequest("{}", hopeless_);
      return SeedOutcome::failed(std::move(made.failure));
    }
    out += generated_stage_json(*made.stage, request_, seed, config_.legend);
    return SeedOutcome::level(puzzle::fingerprint(made.stage->puzzle.board));
  }

 private:
  puzzle::Generation generate(std::uint32_t seed) const {
    return puzzle::generate_stage(request_, seed, seconds_ ? Deadline(*seconds_) : Deadline());
  }

  /// The same seeds whatever was asked for, so that shards and threads agree on the outcome.
  void try_first_seeds(std::uint32_t failed_seed, const puzzle::Generation& its_failure) {
    constexpr std::uint32_t kTrialSeeds = 3;
    puzzle::Generation made;
    for (std::uint32_t seed = 0; seed < kTrialSeeds && made.came_near; ++seed) {
      made = seed == failed_seed ? its_failure : generate(seed);
      if (made.stage || made.was_stopped) return;
    }
    hopeless_ =
        fmt::format("the request seems out of reach, so nothing was written: {}; {}--effort tries for longer",
                    made.failure, nearby_requests_that_work(options_, config_));
  }

  puzzle::StageOptions options_;
  columns::DropConfig config_;
  StageRequest request_;
  std::optional<double> seconds_;
  std::once_flag tried_;
  std::string hopeless_;
};

/// Why the stage is not the one made, or nothing.
std::string difference(const Stage& stage, const puzzle::Generation& made) {
  if (!made.stage) return "its seed and parameters give no stage: " + made.failure;
  if (made.stage->puzzle.board != stage.puzzle.board) return "its seed and parameters give another board";
  if (stage.solution && made.stage->solution != *stage.solution)
    return "its seed and parameters give another solution";
  return {};
}

}  // namespace

puzzle::StageOptions read_stage_parameters(const Json& json, columns::DropConfig& config) {
  constexpr JsonKey kPalette[] = {"palette"};
  puzzle::StageOptions options;
  read_record(json, options);
  read_value(json.object(kPalette).at(0), config.colours, columns::kColoursField);
  return options;
}

std::string generated_stage_json(const puzzle::GeneratedStage& stage, const StageRequest& request,
                                 std::uint32_t seed, const columns::Legend& legend) {
  JsonWriter json;
  write_stage(json.begin_object(),
              {{stage.name, columns::format_board(stage.puzzle.board, legend)}, request.par, stage.solution});
  json.key("metrics").raw(metrics_json(stage.metrics)).field("seed", seed);
  json.key("parameters").begin_object().raw(parameters_of(request)).end_object();
  return json.end_object().take();
}

Recipe stage_recipe(const puzzle::StageOptions& options, const columns::DropConfig& config,
                    std::optional<double> seconds, int more_pars) {
  std::vector<std::shared_ptr<StageSource>> sources = {
      std::make_shared<StageSource>(options, config, seconds)};
  const StageRequest& lowest = sources.front()->request();
  Recipe recipe{.game = Game::puzzles,
                .generator = kStageGenerator,
                .file_stem = file_stem(lowest),
                .request = parameters_of(lowest),
                .may_be_slow = true};
  JsonWriter asked;
  for (puzzle::StageOptions next = options; std::ssize(sources) <= more_pars;) {
    next.par = sources.back()->request().par + 1;
    sources.push_back(std::make_shared<StageSource>(next, config, seconds));
  }
  if (more_pars > 0) {
    for (const auto& source : sources)
      asked.begin_object().raw(parameters_of(source->request())).end_object();
    recipe.request = fmt::format(R"("byTurns":[{}])", asked.text());
    recipe.file_stem += fmt::format("-to-par{}", sources.back()->request().par);
  }
  JsonWriter header;
  write_pack_setting(header, config);
  recipe.header = header.take();
  recipe.make = [sources](std::uint32_t seed, std::string& out) {
    return sources[seed % sources.size()]->make(seed, out);
  };
  return recipe;
}

void check_stage_reproduces(const Level& level, const Stage& stage, const Origin& origin,
                            const CheckOptions& options, Result& result) {
  constexpr JsonKey kKeys[] = {"parameters", {"seed", JsonKey::label}};
  const JsonObject members = level.json().object(kKeys);
  const std::optional<Json> parameters = members.find("parameters");
  if (!parameters || !members.find("seed"))
    return result.warn("no-parameters",
                       "the stage has no seed or no parameters, so it was not generated again");
  if (level.is_mended())
    return result.warn("mended",
                       "the stage was changed after it was generated, so it was not generated again");
  const auto seed = static_cast<std::uint32_t>(members["seed"].integer64(0, UINT32_MAX));
  columns::DropConfig config = *stage.config;
  const puzzle::StageOptions asked = read_stage_parameters(*parameters, config);

  const Deadline deadline(options.seconds);
  std::string problem;
  try {
    const auto under = [&](const columns::DropReadings& readings) {
      config.readings = readings;
      return difference(stage, puzzle::generate_stage(puzzle::resolve(asked, config), seed, deadline));
    };
    const columns::DropReadings recorded = StatedReadings().with(level).values().puzzle;
    problem = under(recorded);
    // A stage made under the defaults may have been given readings since.
    if (!problem.empty() && recorded != columns::DropReadings{} && under({}).empty()) problem.clear();
  } catch (const Error& error) {
    problem = fmt::format("its parameters give no stage: {}", error.what());
  }

  if (!problem.empty() && deadline.passed()) {
    result.undecided("reproduce-limit", "the stage could not be generated again within the time limit");
  } else if (const auto other = origin.other_generator(kStageGenerator)) {
    problem.empty()
        ? result.warn("generator-changed", *other + ", which gives the same stage")
        : result.undecided("generator-changed", fmt::format("{}, whose stages differ; {}", *other, problem));
  } else if (!problem.empty()) {
    result.fail("not-reproduced", problem);
  }
}

}  // namespace dropforge::pack
