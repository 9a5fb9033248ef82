#include "libgen/pack/check/check_files.hpp"

#include <algorithm>
#include <memory>

#include "libgen/core/batch.hpp"

namespace dropforge::pack {
namespace {

/// Bounds the descriptors and the memory that open files hold.
constexpr std::size_t kFilesInGroup = 128;
/// Kept back from --memory for the program itself, its open files and the results in flight.
constexpr std::size_t kReservedBytes = std::size_t{12} << 20;

struct OpenFile {
  std::unique_ptr<LevelFile> levels;  ///< On the heap, since `check` may refer to it.
  LevelCheck check;                   ///< Empty if the levels cannot be checked.
  Result own;
  bool passed_over = false;
  std::uint64_t first_item = 0;

  /// A file's items are its own result, if it has something to say, and then its levels.
  bool has_own_item() const { return !own.ok() || !own.warnings().empty(); }
  std::uint64_t items() const { return (has_own_item() ? 1 : 0) + (check ? levels->size() : 0); }
};

template <class Action>
void catch_as_invalid(Result& result, Action action) {
  try {
    action();
  } catch (const FileError& error) {
    result.line = error.line;
    result.invalid("invalid-file", error.cause);
  } catch (const SyntaxError& error) {
    result.line = error.position.line;
    result.invalid("invalid-json", error.what());
  } catch (const Error& error) {
    result.invalid(result.index ? "invalid-level" : "invalid-file", error.what());
  }
}

OpenFile open_file(const InputPath& input, const CheckPlan& plan) {
  OpenFile file;
  file.own.file = input.path;
  catch_as_invalid(file.own, [&] {
    file.levels = std::make_unique<LevelFile>(
        input.opened ? *input.opened : LevelFile::open(input.path, plan.options.memory_bytes));
    file.passed_over = input.found && file.levels->is_foreign();
    if (file.passed_over) return;
    if (file.levels->origin().shard.whole())
      file.levels->require_levels();  // One shard of many may be empty.
    file.check = plan.prepare(*file.levels, file.own);
  });
  return file;
}

Result check_item(const OpenFile& file, std::uint64_t item, const CheckOptions& options) {
  if (file.has_own_item() && item-- == 0) return file.own;
  Result result;
  result.file = file.own.file;
  result.index = item;
  result.line = file.levels->line(item);
  catch_as_invalid(result, [&] {
    const Level level = file.levels->level(item);
    result.name = level.name;
    if (level.name != level.label || level.label == level.path) result.path = level.path;
    file.check(level, options.less(level.memory_bytes), result);
  });
  if (result.name.empty()) result.name = file.levels->default_name(item);
  return result;
}

CheckOptions share_of(CheckOptions options, std::uint64_t items) {
  options.memory_bytes -= std::min(kReservedBytes, options.memory_bytes / 2);
  options.memory_bytes /= std::clamp<std::uint64_t>(items, 1, thread_count());
  return options;
}

/// Checks the shard's items among `begin` to `end`, which are the items of `files`.
void check_group(const std::vector<OpenFile>& files, std::uint64_t begin, std::uint64_t end,
                 const CheckPlan& plan, Report& report) {
  const std::uint64_t stride = plan.shard.count;
  const std::uint64_t first = begin + (plan.shard.index - 1 + stride - begin % stride) % stride;
  const std::uint64_t count = first < end ? (end - first + stride - 1) / stride : 0;
  const CheckOptions options = share_of(plan.options, count);
  report.expect(count);
  run_batch(
      count,
      [&](std::uint64_t nth) {
        const std::uint64_t item = first + nth * stride;
        const OpenFile& file =
            *(std::partition_point(files.begin(), files.end(),
                                   [&](const OpenFile& f) { return f.first_item <= item; }) -
              1);
        return check_item(file, item - file.first_item, options);
      },
      [&](Result&& result) {
        if (plan.review) plan.review(result);
        report.add(result);
      });
}

}  // namespace

void check_files(const std::vector<InputPath>& inputs, const CheckPlan& plan, Report& report) {
  std::uint64_t items = 0;
  for (std::size_t next = 0; next < inputs.size(); next += kFilesInGroup) {
    const std::uint64_t begin = items;
    std::vector<OpenFile> files;
    run_batch(
        std::min(kFilesInGroup, inputs.size() - next),
        [&](std::uint64_t i) { return open_file(inputs[next + i], plan); },
        [&](OpenFile&& file) {
          if (file.passed_over) return report.pass_over(file.own.file, "it holds no levels");
          file.first_item = items;
          items += file.items();
          files.push_back(std::move(file));
        });
    std::size_t per_level = 0;
    for (const OpenFile& file : files)
      per_level = std::max(per_level, file.levels ? file.levels->memory_per_level() : 0);
    run_within_memory(per_level, plan.options.memory_bytes,
                      [&] { check_group(files, begin, items, plan, report); });
  }
}

}  // namespace dropforge::pack
