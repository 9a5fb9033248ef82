#include "libgen/json/object_text.hpp"

#include <nlohmann/json.hpp>

#include "libgen/core/random.hpp"
#include "tests/support/catch.hpp"

namespace dropforge::pack {
namespace {

std::string edited(const std::string& text, const auto& edit) {
  EditedObject object(text);
  edit(object.root());
  std::string out;
  object.append_to(out);
  return out;
}

TEST_CASE("a member goes with its line and its comma, and its comments stay") {
  const auto without_b = [](ObjectText& object) { object.remove("b"); };
  CHECK(edited(R"({"b":1,"a":2})", without_b) == R"({"a":2})");
  CHECK(edited(R"({ "a": 2, "b": 1 })", without_b) == R"({ "a": 2 })");
  CHECK(edited("{\n  \"a\": 2,\n  \"b\": 1,\n  \"c\": 3\n}", without_b) == "{\n  \"a\": 2,\n  \"c\": 3\n}");
  CHECK(edited("{\"a\":2, // two\n\"b\":1}", without_b) == "{\"a\":2 // two\n}");
  CHECK(edited(R"({"b":[1, /* one */ "/*"]})", without_b) == "{/* one */ }");
}

TEST_CASE(
    "random edits of text with comments anywhere give the value that they should, and lose no comment") {
  for (std::uint64_t seed = 0; seed < 3000; ++seed) {
    Random random(seed);
    int comments = 0;
    const auto gap = [&] {
      const int kind = random.below(9);
      comments += kind < 2 ? 1 : 0;
      return std::array{"/* #, */", " // #,}\r\n", "\n  ", " ", "", "", "", "", ""}[kind];
    };
    std::string text = "{";
    const int members = random.below(4);
    for (int i = 0; i < members; ++i) {
      text += i > 0 ? "," : "";
      const std::string key = fmt::format(R"("{}")", i);
      for (const char* token : {key.c_str(), ":", "{", R"("x")", ":", "1", "}", ""})
        text += gap() + std::string(token);
    }
    text += '}';

    const auto parse = [](const std::string& json) {
      return nlohmann::json::parse(json, nullptr, true, true);
    };
    nlohmann::json expected = parse(text);
    const std::string result = edited(text, [&](ObjectText& object) {
      for (int edits = random.between(1, 4); edits > 0; --edits) {
        const std::string key = std::to_string(random.below(5));
        const int kind = random.below(4);
        if (kind == 0) CHECK(object.remove(key) == (expected.erase(key) == 1));
        if (kind == 1) object.set(key, (expected[key] = {{"z", 2}}).dump());
        if (kind == 2) object.made_object(key).set("y", (expected[key]["y"] = 3).dump());
        if (kind == 3) object.update(key, JsonDocument((expected[key] = {{"y", 4}}).dump()).root());
      }
    });
    INFO(text << "\nbecame\n" << result);
    REQUIRE(parse(result) == expected);
    REQUIRE(std::ranges::count(result, '#') == comments);
  }
}

}  // namespace
}  // namespace dropforge::pack
