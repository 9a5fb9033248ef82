#include "libgen/pack/result.hpp"

#include <algorithm>

namespace dropforge::pack {
namespace {

void write_problems(JsonWriter& out, std::string_view key, const std::vector<Problem>& problems) {
  out.key(key).begin_array();
  for (const Problem& problem : problems) {
    out.begin_object().field("code", problem.code).field("message", problem.message).end_object();
  }
  out.end_array();
}

}  // namespace

std::string_view verdict_name(Verdict verdict) {
  constexpr std::string_view kNames[] = {"pass", "skipped", "undecided", "fail", "invalid"};
  return kNames[static_cast<int>(verdict)];
}

void Result::add(Verdict verdict, std::string code, std::string message) {
  verdict_ = std::max(verdict_, verdict);
  note(problems_, std::move(code), std::move(message));
}

void Result::note(std::vector<Problem>& list, std::string code, std::string message) {
  // One change of rules makes most of a level's metrics stale at once.
  const auto same = code == "wrong-metric" ? std::ranges::find(list, code, &Problem::code) : list.end();
  if (same == list.end()) return list.push_back({std::move(code), std::move(message)});
  same->message += "; " + message;
}

std::string Result::to_json() const {
  JsonWriter out;
  out.begin_object().field("file", file).key("index");
  index ? out.value(*index) : out.null();
  out.field("line", line).field("name", name);
  if (!path.empty()) out.field("path", path);
  out.field("ok", ok());
  write_problems(out, "problems", problems_);
  if (!warnings_.empty()) write_problems(out, "warnings", warnings_);
  out.field("status", status.empty() || verdict_ == Verdict::invalid ? verdict_name(verdict_) : status);
  if (failed_floor) out.field("failedFloor", *failed_floor);
  if (failed_throw) out.field("failedThrow", *failed_throw);
  return out.raw(fields.text()).end_object().take();
}

}  // namespace dropforge::pack
