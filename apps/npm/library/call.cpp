#include "apps/npm/library/call.hpp"

#include <array>
#include <new>

namespace dropforge::library {
namespace {

std::array<std::string, 2> texts;
std::string reply;

}  // namespace

extern "C" char* room_for_text(int which, std::size_t bytes) {
  texts.at(which).resize(bytes);
  return texts.at(which).data();
}

const char* answer(const std::function<std::string(std::string, const Json&)>& call) {
  pack::JsonWriter out;
  out.begin_object();
  try {
    const pack::JsonDocument options(std::exchange(texts[1], {}));
    const std::string value = call(std::exchange(texts[0], {}), options.root());
    out.key("value").raw(value);
  } catch (const std::bad_alloc&) {
    out.field("error", "out of memory");
  } catch (const std::exception& error) {
    out.field("error", printable(error.what()));
  }
  reply = out.end_object().take();
  return reply.c_str();
}

void allow_options(const Json& options, std::vector<pack::JsonKey> own) {
  own.append_range(pack::kSettingKeys);
  own.append_range(std::array{"readings", "timing", "timeLimit", "memory"});
  for (const auto& [key, value] : options.members()) {
    if (std::ranges::contains(own, key, &pack::JsonKey::name)) continue;
    const auto near = std::ranges::find_if(own, [&](const pack::JsonKey& known) {
      return pack::differs_in_case(key, known.name) || pack::one_typo_apart(key, known.name);
    });
    throw Error("there is no option called {}{}", in_quotes(key),
                near == own.end() ? "" : fmt::format("; did you mean {}?", in_quotes(near->name)));
  }
}

std::optional<Json> option(const Json& options, std::string_view key) {
  const std::optional<Json> value = options.peek(key);
  return value && !value->is_null() ? value : std::nullopt;
}

pack::CheckOptions limits_in(const Json& options, pack::CheckOptions limits) {
  if (const auto seconds = option(options, "timeLimit"))
    limits.seconds = seconds->number(0, pack::kMostSeconds);
  if (const auto megabytes = option(options, "memory"))
    limits.set_megabytes(megabytes->integer(1, pack::kMostMegabytes));
  return limits;
}

}  // namespace dropforge::library
