#include "libgen/pack/generate/generate.hpp"

#include <cstdio>

#include "libgen/core/batch.hpp"
#include "libgen/core/text.hpp"
#include "libgen/io/progress.hpp"
#include "libgen/json/writer.hpp"
#include "libgen/system/files.hpp"

namespace dropforge::pack {
namespace {

struct Chunk {
  std::string text;
  std::uint64_t levels = 0;
  std::uint64_t filtered = 0;
  std::vector<FailedSeed> failed;
  std::vector<std::uint64_t> fingerprints;
};

void make_level(const Recipe& recipe, std::uint32_t seed, Chunk& chunk) {
  const std::size_t before = chunk.text.size();
  chunk.text += PackWriter::kSeparator;
  SeedOutcome outcome = recipe.make(seed, chunk.text);
  if (outcome.kind == SeedOutcome::Kind::level) {
    ++chunk.levels;
    if (outcome.fingerprint) chunk.fingerprints.push_back(*outcome.fingerprint);
    return;
  }
  chunk.text.resize(before);
  if (outcome.kind == SeedOutcome::Kind::filtered) {
    ++chunk.filtered;
  } else {
    chunk.failed.push_back({seed, std::move(outcome.reason), outcome.kind == SeedOutcome::Kind::timed_out});
  }
}

std::string header_of(const Recipe& recipe, const RunOptions& options) {
  JsonWriter header;
  header.raw(recipe.header).key("generator").begin_object();
  header.field("name", recipe.generator.name).field("version", recipe.generator.version).end_object();
  header.key("request").begin_object().field("seeds", options.seeds.text()).raw(recipe.request).end_object();
  if (!options.shard.whole()) {
    header.key("shard")
        .begin_object()
        .field("index", options.shard.index)
        .field("count", options.shard.count)
        .end_object();
  }
  return header.take();
}

/// "0-10000" or "1_5-9". A long list gives its ends and a hash instead.
std::string seeds_in_name(const Seeds& seeds) {
  std::string text;
  for (const char c : seeds.text()) {
    if (c != '.' || text.back() != '-') text += c == '.' ? '-' : c == ',' ? '_' : c;
  }
  return text.size() <= 40
             ? text
             : fmt::format("{}-{}-{:08x}", seeds[0], seeds[seeds.size() - 1], hash_of(seeds.text()) >> 32);
}

}  // namespace

std::string default_file_name(const Recipe& recipe, const RunOptions& options) {
  const Shard shard = options.shard;
  return fmt::format("{}-{}{}.json", recipe.file_stem, seeds_in_name(options.seeds),
                     shard.whole() ? "" : fmt::format("-shard-{}-of-{}", shard.index, shard.count));
}

RunOutcome generate_pack(const Recipe& recipe, const RunOptions& options) {
  const Stopwatch watch;
  const bool named = !options.output.empty();
  Output output(named ? options.output : default_file_name(recipe, options),
                named ? Output::Existing::replace : Output::Existing::keep);
  PackWriter writer(output, recipe.game, header_of(recipe, options));
  const std::uint64_t begin = options.shard.begin(options.seeds.size());
  const std::uint64_t count = options.shard.end(options.seeds.size()) - begin;
  Progress progress(count, "seed", options.quiet || (options.output == "-" && is_terminal(stdout)));

  if (recipe.may_be_slow) progress.keep_telling();

  RunOutcome outcome;
  outcome.chose_name = !named;
  run_chunked_batch<Chunk>(
      count,
      [&](Chunk& chunk, std::uint64_t item) { make_level(recipe, options.seeds[begin + item], chunk); },
      [&](Chunk& chunk) {
        progress.advance(chunk.levels + chunk.filtered + chunk.failed.size());
        const bool first = writer.counts().levels == 0;
        writer.add_levels(chunk.text, std::exchange(chunk.levels, 0));
        if (first) output.flush();  // A full disk, or a different file of the default name, shows at once.
        writer.add_filtered(std::exchange(chunk.filtered, 0));
        for (const FailedSeed& failure : chunk.failed) writer.add_failure(failure);
        for (const std::uint64_t fingerprint : chunk.fingerprints) writer.note_fingerprint(fingerprint);
        chunk.fingerprints.clear();
        chunk.text.clear();
        chunk.failed.clear();
      });
  finish_run(writer, output, options.shard, outcome);
  outcome.seconds = watch.seconds();
  return outcome;
}

void finish_run(PackWriter& writer, const Output& output, Shard shard, RunOutcome& outcome) {
  outcome.counts = writer.counts();
  outcome.first_failures = writer.first_failures();
  if (outcome.counts.levels > 0 || !shard.whole()) {
    writer.commit(/*with_summary=*/true);
    outcome.written = output.name();
  }
  const auto [levels, failed, filtered, timed_out, repeats] = outcome.counts;
  outcome.status = failed > timed_out || (outcome.written.empty() && timed_out == 0) ? ExitStatus::wrong
                   : timed_out > 0                                                   ? ExitStatus::undecided
                                                                                     : ExitStatus::proved;
}

void print_outcome(std::string_view program, Game game, const RunOutcome& outcome, bool quiet) {
  if (quiet && outcome.status == ExitStatus::proved && !outcome.chose_name) return;
  const SeedCounts& counts = outcome.counts;
  std::string text;
  for (const FailedSeed& failure : outcome.first_failures) {
    text += fmt::format("{}: seed {}: {}\n", program, failure.seed, printable(failure.reason));
  }
  text += fmt::format("{}: {}", program,
                      outcome.written.empty()
                          ? fmt::format("no seed gave a {}, so nothing was written", level_noun(game))
                          : fmt::format("wrote {} to {} in {}", counted(counts.levels, level_noun(game)),
                                        printable(outcome.written), duration_text(outcome.seconds)));
  if (counts.repeats > 0) text += fmt::format("; {} of an earlier one", counted(counts.repeats, "repeat"));
  if (counts.failed > 0) text += fmt::format("; {} failed", counted(counts.failed, "seed"));
  if (counts.filtered > 0) text += fmt::format("; {} filtered out", counted(counts.filtered, "seed"));
  std::fputs((text + '\n').c_str(), stderr);
}

}  // namespace dropforge::pack
