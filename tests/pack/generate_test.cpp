#include "libgen/pack/generate/generate.hpp"

#include <algorithm>

#include "libgen/pack/generate/pack_writer.hpp"
#include "libgen/pack/join/merge.hpp"
#include "libgen/pack/level_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

using namespace dropforge;
using namespace dropforge::pack;

namespace {

/// Seeds that end in 3 fail, and those that end in 4 are filtered out.
Recipe toy_recipe(const std::string& request = R"("spin":1e-07)") {
  const auto make = [](std::uint32_t seed, std::string& out) {
    out += fmt::format(R"({{"seed":{},"board":[]}})", seed);
    if (seed % 10 == 3) return SeedOutcome::failed("no \"luck\"");
    return seed % 10 == 4 ? SeedOutcome::filtered() : SeedOutcome::level();
  };
  return {Game::puzzles, {"toy", 2}, "toys", request, R"("cols":8)", make};
}

std::vector<std::string> write_shards(const test::Scratch& scratch, const char* seeds, std::uint32_t count,
                                      const Recipe& recipe = toy_recipe()) {
  std::vector<std::string> paths;
  for (std::uint32_t index = 1; index <= count; ++index) {
    paths.push_back(scratch.path(fmt::format("{}.json", index)));
    generate_pack(recipe, {Seeds::parse(seeds), {index, count}, paths.back()});
  }
  return paths;
}

}  // namespace

TEST_CASE("a pack has its header, one level a line, the failed seeds and a summary") {
  const test::Scratch scratch;
  const RunOutcome outcome = generate_pack(toy_recipe(), {Seeds::parse("2..5"), {}, scratch.path("a.json")});
  CHECK(outcome.status == ExitStatus::wrong);
  CHECK(scratch.read("a.json") ==
        R"({"format":"drop-puzzles","version":1,"cols":8,"generator":{"name":"toy","version":2},)"
        R"("request":{"seeds":"2..5","spin":1e-07},"stages":[
{"seed":2,"board":[]},
{"seed":5,"board":[]}
],"failed":[
{"seed":3,"reason":"no \"luck\""}
],"summary":{"seeds":4,"levels":2,"failed":1,"filtered":1}}
)");
}

TEST_CASE("filtered seeds are no fault unless none remains, and then nothing is written") {
  const test::Scratch scratch;
  CHECK(generate_pack(toy_recipe(), {Seeds::parse("4,14"), {}, scratch.path("a.json")}).status ==
        ExitStatus::wrong);
  CHECK(scratch.names().empty());
  CHECK(generate_pack(toy_recipe(), {Seeds::parse("4,5"), {}, scratch.path("a.json")}).status ==
        ExitStatus::proved);
}

TEST_CASE("the default name says what was asked for, and stays short") {
  CHECK(default_file_name(toy_recipe(), {Seeds::parse("0..10000")}) == "toys-0-10000.json");
  CHECK(default_file_name(toy_recipe(), {Seeds::parse("5..9,1"), {2, 8}}) == "toys-1_5-9-shard-2-of-8.json");
  std::string list = "0";
  for (int seed = 2; seed < 400; seed += 2) list += fmt::format(",{}", seed);
  CHECK(default_file_name(toy_recipe(), {Seeds::parse(list)}).size() < 40);
}

TEST_CASE("shards merge to the bytes of one run, even those with no level or no seed") {
  const test::Scratch scratch;
  const char* seeds = GENERATE("3..5", "0..999,2000");
  const std::uint32_t count = GENERATE(1, 3, 7);
  generate_pack(toy_recipe(), {Seeds::parse(seeds), {}, scratch.path("whole.json")});
  std::vector<std::string> paths = write_shards(scratch, seeds, count);
  std::reverse(paths.begin(), paths.end());
  CHECK(merge_shards(paths, scratch.path("merged.json")).run.status == ExitStatus::wrong);
  CHECK(scratch.read("merged.json") == scratch.read("whole.json"));
}

TEST_CASE("a pack with too many failed seeds to list still opens, counts them all, and merges") {
  const test::Scratch scratch;
  Recipe recipe = toy_recipe();
  recipe.make = [usual = recipe.make](std::uint32_t seed, std::string& out) {
    return seed == 0 ? usual(seed, out) : SeedOutcome::failed("");
  };
  generate_pack(recipe, {Seeds::parse("0..200009"), {}, scratch.path("whole.json")});
  CHECK(LevelFile::open(scratch.path("whole.json")).origin().failed.size() == kMaxListedFailures);
  const auto paths = write_shards(scratch, "0..200009", 2, recipe);
  CHECK(merge_shards(paths, scratch.path("merged.json")).run.counts.failed == 200009);
  CHECK((scratch.read("merged.json") == scratch.read("whole.json")));
}

TEST_CASE("merge refuses missing, overlapping, mismatched and edited shards") {
  const test::Scratch scratch;
  const test::Scratch other;
  const auto paths = write_shards(scratch, "5..10", 3);
  const auto merge_with = [&](const std::string& second) {
    merge_shards({paths[0], second, paths[2]}, scratch.path("merged.json"));
  };
  const auto edited = [&](const std::string& from, const std::string& to) {
    std::string text = scratch.read("2.json");
    return other.write("edited.json", text.replace(text.find(from), from.size(), to));
  };
  CHECK_THROWS_WITH(merge_shards({paths[1]}, scratch.path("merged.json")), "missing 2 shards: 1/3, 3/3");
  CHECK_THROWS_WITH(merge_with(paths[0]), ContainsSubstring("overlap: both are shard 1/3"));
  CHECK_THROWS_WITH(merge_with(write_shards(other, "5..10", 2)[1]),
                    ContainsSubstring("split 3 ways in one and 2"));
  CHECK_THROWS_WITH(merge_with(write_shards(other, "5..11", 3)[1]), ContainsSubstring("request.seeds is"));
  CHECK_THROWS_WITH(merge_with(write_shards(other, "5..10", 3, toy_recipe(""))[1]),
                    ContainsSubstring("only one has request.spin"));
  CHECK_THROWS_WITH(merge_with(edited(R"("version":2)", R"("version":3)")),
                    ContainsSubstring("generator.version is 2"));
  CHECK_THROWS_WITH(merge_with(edited(R"({"seed":7,"board":[]},)", "")),
                    ContainsSubstring("for 2 seeds, but has 1"));
  CHECK_THROWS_WITH(merge_with(edited(R"("seed":7)", R"("seed":6)")),
                    ContainsSubstring("from 7 to 8, not 6"));
  CHECK_THROWS_WITH(merge_with(edited(R"("seed":7)", R"("seed":8)")),
                    ContainsSubstring("seed 8 is repeated"));
  CHECK_THROWS_WITH(merge_with(other.write("stage.json", R"({"board":[]})")),
                    ContainsSubstring("this is no shard"));
  CHECK_FALSE(scratch.names().contains("merged.json"));
}
