#include "libgen/pack/join/merge.hpp"

#include <algorithm>
#include <map>

#include "libgen/core/batch.hpp"
#include "libgen/core/deadline.hpp"
#include "libgen/core/text.hpp"
#include "libgen/pack/stages/recipe.hpp"
#include "libgen/puzzle/measure/canonical.hpp"

namespace dropforge::pack {
namespace {

/// The members that differ between shards, and those that PackWriter writes itself.
constexpr std::string_view kOwnMembers[] = {"format", "version", "shard", "failed", "summary"};

/// What all the shards of a request have in common.
struct Request {
  std::string path;  ///< Of the first shard given.
  Game game = Game::towers;
  std::uint32_t shards = 1;
  Seeds seeds;
  std::string header;
};

struct Part {
  std::string path;
  std::optional<LevelFile> held;  ///< A pipe cannot be opened again.
};

template <class Action>
auto in_file(const std::string& path, Action action) {
  try {
    return action();
  } catch (const Error& error) {
    throw Error("{}: {}", path, error.what());
  }
}

Request request_of(const LevelFile& file) {
  return in_file(file.name(), [&] {
    const std::optional<Game> game = file.format();
    const auto request = game ? file.whole()->header.root().peek("request") : std::nullopt;
    const auto seeds = request ? request->peek("seeds") : std::nullopt;
    if (!seeds) throw Error("this is no shard from towergen or puzzlegen; level-pack select takes any pack");
    return Request{file.name(), *game, file.origin().shard.count, Seeds::parse(seeds->string()),
                   file.header_members(kOwnMembers)};
  });
}

/// In words, the first member that `theirs` lacks or has otherwise.
std::optional<std::string> difference(const Json& mine, const Json& theirs) {
  for (const auto& [key, value] : mine.members()) {
    const auto other = theirs.peek(key);
    if (!other) return fmt::format("only one has {}", value.path());
    if (value.is_object() && other->is_object()) {
      if (auto inner = difference(value, *other)) return inner;
    } else if (!value.equals(*other)) {
      return fmt::format("{} is {} in one and {} in the other", value.path(), value.dump(), other->dump());
    }
  }
  return std::nullopt;
}

void require_same(const Request& first, const Request& next) {
  const JsonDocument mine('{' + first.header + '}');
  const JsonDocument theirs('{' + next.header + '}');
  std::optional<std::string> cause = difference(mine.root(), theirs.root());
  if (!cause) cause = difference(theirs.root(), mine.root());
  if (first.game != next.game) cause = "they are for different games";
  if (!cause && first.shards != next.shards) {
    cause = fmt::format("the seeds are split {} ways in one and {} in the other", first.shards, next.shards);
  }
  if (cause) throw Error("{} and {} are not shards of one request: {}", first.path, next.path, *cause);
}

void require_all(const std::map<std::uint32_t, Part>& parts, std::uint32_t shards) {
  if (parts.size() == shards) return;
  constexpr int kListed = 10;
  std::string list;
  int listed = 0;
  for (std::uint32_t index = 1; index <= shards && listed <= kListed; ++index) {
    if (parts.contains(index)) continue;
    list += listed == 0 ? "" : ", ";
    list += ++listed > kListed ? "..." : fmt::format("{}/{}", index, shards);
  }
  throw Error("missing {}: {}", counted(shards - parts.size(), "shard"), list);
}

/// Checks that the levels, failures and filtered seeds add up to the shard's share.
SeedCounts require_whole_share(const LevelFile& file, std::uint64_t share) {
  static constexpr JsonKey kHeaderKeys[] = {"summary"};
  static constexpr JsonKey kSummaryKeys[] = {"failed", "filtered"};
  const JsonObject summary = file.whole()->header.root().object(kHeaderKeys)["summary"].object(kSummaryKeys);
  const auto stated = [&](std::string_view key) {
    return static_cast<std::uint64_t>(summary[key].integer64(0, std::int64_t{1} << 32));
  };
  const std::uint64_t listed = file.origin().failed.size();
  const SeedCounts counts{file.size(),
                          listed < kMaxListedFailures ? listed : std::max(listed, stated("failed")),
                          stated("filtered")};
  if (counts.seeds() != share) {
    throw Error("this shard should account for {}, but has {}", counted(share, "seed"), counts.seeds());
  }
  return counts;
}

void copy_shard(const LevelFile& file, const Seeds& seeds, PackWriter& writer) {
  const std::uint64_t begin = file.origin().shard.begin(seeds.size());
  const std::uint64_t end = file.origin().shard.end(seeds.size());
  const SeedCounts counts = in_file(file.name(), [&] { return require_whole_share(file, end - begin); });

  struct Item {
    std::string text;
    std::optional<std::int64_t> seed;
    std::optional<std::uint64_t> fingerprint;
  };
  const StageReader stages = in_file(file.name(), [&] { return StageReader(file); });
  // Earlier generators did not count repeats, and their shards merge to what they would have written.
  const bool counts_repeats = file.origin().generator == kStageGenerator;
  const auto read = [&](std::uint64_t index) {
    return in_file(file.name(), [&] {
      const Level level = file.level(index);
      Item item{level.document.compact_text()};
      if (const auto seed = level.json().peek("seed"))
        item.seed = seed->integer64(seeds[begin], seeds[end - 1]);
      if (counts_repeats) item.fingerprint = puzzle::fingerprint(stages.read(level).puzzle.board);
      return item;
    });
  };
  std::int64_t last_seed = -1;
  run_batch(file.size(), read, [&](const Item& item) {
    if (item.seed && *item.seed <= last_seed)
      throw Error("{}: seed {} is repeated or out of order", file.name(), *item.seed);
    last_seed = item.seed.value_or(last_seed);
    writer.add_level(item.text);
    if (item.fingerprint) writer.note_fingerprint(*item.fingerprint);
  });
  for (const FailedSeed& failure : file.origin().failed) writer.add_failure(failure);
  writer.add_unlisted_failures(counts.failed - file.origin().failed.size());
  writer.add_filtered(counts.filtered);
}

}  // namespace

MergeOutcome merge_shards(const std::vector<std::string>& paths, const std::string& output_path) {
  if (paths.empty()) throw Error("there are no shards to merge");
  const Stopwatch watch;
  refuse_to_replace_inputs(output_path, paths);
  Output output(output_path);
  Request request;
  std::map<std::uint32_t, Part> parts;
  for (const std::string& path : paths) {
    LevelFile file = LevelFile::open(path);
    if (parts.empty()) request = request_of(file);
    require_same(request, request_of(file));
    const Shard shard = file.origin().shard;
    const auto [place, is_new] = parts.emplace(shard.index, Part{path});
    if (!is_new)
      throw Error("{} and {} overlap: both are shard {}/{}", place->second.path, path, shard.index,
                  shard.count);
    if (!is_regular_file(path)) place->second.held = std::move(file);
  }
  require_all(parts, request.shards);

  PackWriter writer(output, request.game, request.header);
  for (auto& [index, part] : parts) {
    const LevelFile file = part.held ? std::move(*part.held) : LevelFile::open(part.path);
    require_same(request, request_of(file));  // A worker that was thought dead may have replaced it.
    copy_shard(file, request.seeds, writer);
  }
  MergeOutcome outcome{request.game};
  finish_run(writer, output, Shard{}, outcome.run);
  outcome.run.seconds = watch.seconds();
  return outcome;
}

}  // namespace dropforge::pack
