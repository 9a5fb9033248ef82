#include "libgen/pack/generate/pack_writer.hpp"

#include "libgen/json/writer.hpp"

namespace dropforge::pack {

PackWriter::PackWriter(Output& output, Game game, std::string_view header) : output_(output) {
  JsonWriter line;
  line.begin_object().field("format", format_name(game)).field("version", kFormatVersion).raw(header);
  first_line_ = line.key(list_key(game)).begin_array().take();
}

void PackWriter::start() { output_.write(std::exchange(first_line_, {})); }

void PackWriter::add_level(std::string_view json) {
  add_levels(kSeparator, 1);
  output_.write(json);
}

void PackWriter::add_levels(std::string_view separated_levels, std::uint64_t count) {
  if (count == 0) return;
  start();
  output_.write(separated_levels.substr(counts_.levels == 0 ? 1 : 0));
  counts_.levels += count;
}

void PackWriter::add_failure(const FailedSeed& failure) {
  constexpr std::size_t kFailuresKept = 5;
  if (first_failures_.size() < kFailuresKept) first_failures_.push_back(failure);
  counts_.timed_out += failure.timed_out ? 1 : 0;
  if (++counts_.failed > kMaxListedFailures) return;
  failures_.write(kSeparator.substr(counts_.failed == 1 ? 1 : 0));
  JsonWriter json;
  json.begin_object().field("seed", failure.seed).field("reason", failure.reason);
  if (failure.timed_out) json.field("timedOut", true);
  failures_.write(json.end_object().text());
}

void PackWriter::commit(bool with_summary) {
  start();
  output_.write("\n]");
  if (counts_.failed > 0) {
    output_.write(",\"failed\":[");
    failures_.copy_to(output_);
    output_.write("\n]");
  }
  if (with_summary) {
    output_.write(fmt::format(R"(,"summary":{{"seeds":{},"levels":{},"failed":{},"filtered":{}{}}})",
                              counts_.seeds(), counts_.levels, counts_.failed, counts_.filtered,
                              counts_.repeats > 0 ? fmt::format(R"(,"repeats":{})", counts_.repeats) : ""));
  }
  output_.write("}\n");
  output_.commit();
}

}  // namespace dropforge::pack
