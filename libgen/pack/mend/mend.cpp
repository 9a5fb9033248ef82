#include "libgen/pack/mend/mend.hpp"

#include "libgen/core/batch.hpp"
#include "libgen/core/text.hpp"
#include "libgen/io/progress.hpp"
#include "libgen/pack/files/file_index.hpp"
#include "libgen/pack/mend/mend_report.hpp"
#include "libgen/pack/select/shared_header.hpp"
#include "libgen/pack/solve/rewrite.hpp"

namespace dropforge::pack {
namespace {

struct Chunk {
  std::string text;
  std::vector<Mended> levels;
  bool is_changed = false;
};

class FileMend {
 public:
  FileMend(const MendRequest& request, const Changes& changes, const Drops& drops, LevelFile file,
           const StageSetting& given)
      : request_(request),
        file_(std::move(file)),
        stages_(file_, given),
        around_(file_, changes),
        plan_{changes, drops, stages_, given.readings(), request.options, request.regenerates} {
    plan_.options.describe = request.json;
  }

  /// Gives whether the text has changed.
  bool run(Output* output, MendReport& report) {
    Progress progress(file_.size(), "level", request_.quiet);
    bool is_changed = !around_.edits.empty();
    std::array<bool, 2> has_game{};
    const auto drain = [&](Chunk& chunk) {
      if (output != nullptr) output->write(chunk.text);
      for (const Mended& level : chunk.levels) {
        has_game.at(std::to_underlying(level.game)) = true;
        report.add(level);
      }
      is_changed = std::exchange(chunk.is_changed, false) || is_changed;
      progress.advance(chunk.levels.size());
      chunk.text.clear();
      chunk.levels.clear();
    };
    run_within_memory(file_.memory_per_level(), request_.options.memory_bytes, [&] {
      plan_.options.memory_bytes /= std::min<std::size_t>(file_.size(), thread_count());
      run_chunked_batch<Chunk>(
          file_.size(), [&](Chunk& chunk, std::uint64_t index) { mend(index, chunk); }, drain);
    });
    for (const Game game : {Game::towers, Game::puzzles}) {
      if (!has_game.at(std::to_underlying(game))) plan_.changes.refuse_those_for(game);
    }
    plan_.drops.require_all_known();
    std::string rest;
    append_text_before(file_.size(), rest);
    if (output != nullptr) output->write(rest);
    return is_changed;
  }

 private:
  /// From the end of the level before.
  void append_text_before(std::size_t index, std::string& out) const {
    const FileIndex& file = file_.index();
    const Extent before = index > 0 ? file.outline.levels[index - 1].text : Extent{};
    const std::uint64_t end =
        index < file_.size() ? file.outline.levels[index].text.offset : file.input.size();
    if (end < before.offset + before.size)
      throw Error("it lies inside another level, so its text cannot be changed");
    append_edited(out, file.input, before.offset + before.size, end, around_.edits);
  }

  void mend(std::size_t index, Chunk& chunk) const {
    Mended& mended = chunk.levels.emplace_back();
    Result& result = mended.result;
    result.file = file_.name();
    result.index = index;
    result.line = file_.line(index);
    try {
      const Level level = file_.level(index);
      const Outline::Place& place = file_.index().outline.levels[index];
      result.name = level.name;
      if (level.name != level.label || level.label == level.path) result.path = level.path;
      mended.game = game_of(level.kind);
      EditedObject text(read_extent(file_.index().input, place.text));
      (mended.game == Game::towers ? mend_tower : mend_stage)(plan_, level, text.root(), mended);
      plan_.changes.write_into(
          text.root(), mended.game,
          place.holder == Outline::kNone ? Changes::Set() : around_.stated[place.holder]);
      if (level.kind == LevelKind::tower_config && text.root().has("readings")) {
        throw Error("a bare TowerConfig has no place for readings; give them with --readings");
      }
      append_text_before(index, chunk.text);
      chunk.is_changed = text.append_to(chunk.text) || chunk.is_changed;
    } catch (const Error& error) {
      if (result.name.empty()) result.name = file_.default_name(index);
      throw Error("{}", about_level(result, error.what()));
    }
  }

  const MendRequest& request_;
  const LevelFile file_;
  const StageReader stages_;
  const EditsAround around_;
  MendPlan plan_;
};

/// The file is closed when this returns, as Windows needs it to be before it is replaced.
bool mend_levels(const MendRequest& request, const Changes& changes, const Drops& drops, Output* output,
                 MendReport& report) {
  const StageSetting given = setting_from(request.setting);
  LevelFile file = LevelFile::open(request.input, request.options.memory_bytes);
  file.require_levels();
  if (file.format()) changes.refuse_those_for(*file.format() == Game::towers ? Game::puzzles : Game::towers);
  std::optional<FileMend> mend;
  try {
    mend.emplace(request, changes, drops, std::move(file), given);
  } catch (const Error& error) {
    throw Error("{}: {}", request.input, error.what());
  }
  return mend->run(output, report);
}

}  // namespace

ExitStatus mend_file(const MendRequest& request) {
  if (request.writes_back && !request.output.empty()) throw Error("give -o or --write, and not both");
  if (request.json && request.output == "-") throw Error("--json and -o - cannot share standard output");
  const Stopwatch watch;
  const Changes changes(request.assignments);
  const Drops drops(request.drops);
  std::optional<Output> output;
  const std::optional<std::string> version = version_of(request.input);
  if (request.writes_back) {
    try {
      require_rewritable(request.input);
    } catch (const Error& error) {
      throw std::string_view(error.what()).starts_with(request.input)
          ? error
          : Error("{}: {}", request.input, error.what());
    }
    output.emplace(request.input, Output::Existing::replace_as_told);
  } else if (!request.output.empty()) {
    refuse_to_replace_inputs(request.output,
                             {request.input, request.setting.config_file, request.setting.readings_file});
    output.emplace(request.output);
  }

  std::string aside;  // The report, where the pack has standard output.
  Output told = request.output == "-" ? Output(&aside) : Output("-");
  MendReport report(told, request.json);
  const bool is_changed = mend_levels(request, changes, drops, output ? &*output : nullptr, report);
  const bool is_written = output && (is_changed || !request.writes_back);
  if (is_written && request.writes_back && version_of(request.input) != version) {
    throw Error("{}: not written: the file was changed while its levels were being mended", request.input);
  }
  if (is_written) output->commit();
  const ExitStatus status = report.finish(output.has_value());
  std::fputs(aside.c_str(), stderr);
  if (!request.quiet) {
    fmt::print(stderr, "level-pack: {} ({})\n",
               is_written   ? "wrote " + printable(output->name())
               : is_changed ? "nothing was written; --write or -o FILE does that"
                            : "nothing to write",
               duration_text(watch.seconds()));
  }
  return status;
}

}  // namespace dropforge::pack
