#include "libgen/pack/stages/metrics_json.hpp"

#include "tests/support/catch.hpp"

namespace dropforge::pack {
namespace {

using Messages = std::vector<std::string>;

const puzzle::StageMetrics kMeasured = {.pieces = 9,
                                        .colours = 2,
                                        .kinds = {"ice", "bomb"},
                                        .first_moves = {20},
                                        .optimal_first_moves = {2},
                                        .optimal_solutions = {100, false},
                                        .quiet_throws = 1,
                                        .longest_chain = 3,
                                        .greedy_clears = false,
                                        .difficulty = 40};

MetricsVerdict verdict_on(const std::string& recorded, const puzzle::StageMetrics& measured = kMeasured) {
  return check_metrics(JsonDocument(recorded).root(), measured);
}

bool passes(const std::string& recorded) {
  const MetricsVerdict verdict = verdict_on(recorded);
  return verdict.wrong.empty() && verdict.undecided.empty();
}

TEST_CASE("written stage metrics pass, and mark their lower bounds") {
  const std::string text = metrics_json(kMeasured);
  CHECK(text.ends_with(R"("lowerBounds":["optimalSolutions"]})"));
  CHECK(passes(text));
  CHECK(passes(R"({"pieces":9.0,"kinds":["bomb","ice"],"stars":3})"));
}

TEST_CASE("a wrong stage metric is named with its right value") {
  CHECK(verdict_on(R"({"difficulty":41})").wrong == Messages{"metrics.difficulty is 40, not 41"});
  CHECK(verdict_on(R"({"greedyClears":true})").wrong == Messages{"metrics.greedyClears is false, not true"});
  CHECK(verdict_on(R"({"kinds":[]})").wrong == Messages{R"(metrics.kinds is ["ice","bomb"], not [])"});
  CHECK(verdict_on(R"({"longestChain":2})").wrong == Messages{"metrics.longestChain is 3, not 2"});
  CHECK(verdict_on(R"({"optimalSolutions":1})").wrong ==
        Messages{"metrics.optimalSolutions is at least 100, not 1"});
}

TEST_CASE("a lower bound passes only where it is proved") {
  CHECK(passes(R"({"firstMoves":19,"lowerBounds":["firstMoves"]})"));
  CHECK(verdict_on(R"({"firstMoves":21,"lowerBounds":["firstMoves"]})").wrong.size() == 1);
  CHECK(verdict_on(R"({"optimalSolutions":100})").undecided.size() == 1);
  CHECK(verdict_on(R"({"optimalSolutions":101,"lowerBounds":["optimalSolutions"]})").undecided.size() == 1);
  CHECK(verdict_on(R"({"difficulty":40})", {}).undecided.size() == 1);
}

TEST_CASE("malformed stage metrics are refused") {
  CHECK(!claims_metrics(JsonDocument(R"({"stars":3})").root()));
  for (const char* text :
       {R"({"longestchain":3})", R"({"dificulty":3})", R"({"pieces":"9"})", R"({"kinds":[1]})", "[]"}) {
    CHECK_THROWS_AS(claims_metrics(JsonDocument(text).root()), Error);
  }
}

TEST_CASE("refreshed stage metrics keep the user's members and order, and drop stale ones") {
  puzzle::StageMetrics measured = kMeasured;
  measured.optimal_solutions = {4};
  const JsonDocument old(R"({"longestChain":1,"stars":[3],"lowerBounds":["firstMoves"]})");
  const std::string text = metrics_json(measured, old.root());
  CHECK(text.starts_with(R"({"longestChain":3,"stars":[3],"difficulty":40,)"));
  CHECK(!text.contains("lowerBounds"));
}

}  // namespace
}  // namespace dropforge::pack
