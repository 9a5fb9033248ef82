#include "libgen/json/json.hpp"

#include "libgen/json/writer.hpp"
#include "tests/support/catch.hpp"

using namespace dropforge;
using namespace dropforge::pack;

TEST_CASE("a whole number may be spelt in any way") {
  for (const char* text : {"3", "3.0", "3e0", "30E-1"}) CHECK(JsonDocument(text).root().integer(0, 9) == 3);
  for (const char* text : {"3.5", "10", "-1", "\"3\"", "true", "null", "1e300", "18446744073709551615",
                           "99999999999999999999999"}) {
    CHECK_THROWS_WITH(JsonDocument(text).root().integer(0, 9),
                      ContainsSubstring("must be a whole number from 0 to 9, not"));
  }
}

TEST_CASE("an error gives the path, the rule and the value") {
  const JsonDocument document(R"({"a":[0,{"b":50,"x y":"z"}]})", "levels[3]");
  const auto [zero, inner] = document.root().members()[0].second.tuple<2>();
  const auto members = inner.members();
  CHECK_THROWS_WITH(members[0].second.number(2, 40),
                    "levels[3].a[1].b: must be a number from 2 to 40, not 50");
  constexpr std::string_view kNames[] = {"p", "q", "r"};
  CHECK_THROWS_WITH(members[1].second.choice(kNames),
                    R"(levels[3].a[1]["x y"]: must be "p", "q" or "r", not the string "z")");
  CHECK_THROWS_WITH(zero.array(8, 40), "levels[3].a[0]: must be an array of 8 to 40 items, not 0");
}

TEST_CASE("choices are told apart at every length") {
  constexpr std::string_view kNames[] = {"",
                                         "a",
                                         "gap",
                                         "gab",
                                         "hazard",
                                         "hazarb",
                                         "colour-ice",
                                         "colour-icy",
                                         "alternating-bands",
                                         "alternatXng-bands"};
  const JsonDocument document(JsonWriter().array(kNames).take());
  std::array<std::uint8_t, 10> found{};
  document.root().array().choices(kNames, found.data());
  CHECK(found == std::array<std::uint8_t, 10>{0, 1, 2, 3, 4, 5, 6, 7, 8, 9});
  CHECK_THROWS_WITH(JsonDocument(R"(["gap",1])").root().array().choices(kNames, found.data()),
                    ContainsSubstring("[1]: must be"));
}

TEST_CASE("keys that would switch a check off in silence are refused") {
  static constexpr JsonKey kKeys[] = {"board", "par", {"name", JsonKey::label}};
  const auto read = [](const char* text, OtherKeys others = OtherKeys::allowed) {
    return JsonDocument(text).root().object(kKeys, others).find("par").has_value();
  };
  CHECK(read(R"({"music":1,"game":2,"par":3,"parr":4})"));
  CHECK_FALSE(read(R"({"par":null,"stars":3})"));
  CHECK_THROWS_WITH(read(R"({"par":3,"PAR":3})"), R"(the key "PAR" must be written "par")");
  CHECK_THROWS_WITH(read(R"({"Name":"a"})"), R"(the key "Name" must be written "name")");
  for (const char* text : {R"({"parr":3})", R"({"pra":3})", R"({"ar":3})", R"({"Pat":3})", R"({"par ":3})"}) {
    CHECK_THROWS_WITH(read(text), ContainsSubstring(R"(looks like a typo for "par")"));
  }
  CHECK_THROWS_WITH(read(R"({"par":3,"par":4})"), R"(the key "par" is given twice)");
  CHECK_THROWS_WITH(read(R"({"par":3,/**/"par":4})"), R"(the key "par" is given twice)");
  CHECK_THROWS_WITH(read(R"({"music":1})", OtherKeys::refused),
                    ContainsSubstring("the keys here are board, par, name"));
  CHECK_THROWS_WITH(JsonDocument("{}").root().object(kKeys)["board"], R"(the key "board" is missing)");
}

TEST_CASE("comments, a byte-order mark and huge integers are read") {
  const JsonDocument document(
      "\xef\xbb\xbf{ // one\r\n\"a\": /* two */ [1.50, \"//\"], \"id\": 123456789012345678901 }");
  CHECK(document.compact_text() == R"({"a":[1.50,"//"],"id":123456789012345678901.0})");
  CHECK(document.root().equals(JsonDocument(R"({"id":1.23456789012345678901e20,"a":[1.5,"//"]})").root()));
  CHECK_FALSE(
      document.root().equals(JsonDocument(R"({"id":1.23456789012345678901e20,"a":[1.5,"/"]})").root()));
}

TEST_CASE("a syntax error is placed in the file, not in the part that was parsed") {
  CHECK_THROWS_WITH(JsonDocument("[1,,2]", "", {7, 10}),
                    ContainsSubstring("line 7, column 13: unexpected ','"));
  CHECK_THROWS_WITH(JsonDocument("[1,\n  x]", "", {7, 10}),
                    ContainsSubstring("line 8, column 3: invalid literal"));
  CHECK_THROWS_WITH(JsonDocument("[1e999]"), ContainsSubstring("number overflow"));
  CHECK_THROWS_WITH(JsonDocument("\"caf\xe9\""), ContainsSubstring("UTF-8"));
  CHECK_THROWS_WITH(JsonDocument(std::string("1\0 2", 4)), ContainsSubstring("column 2: a zero byte"));
  CHECK_THROWS_AS(JsonDocument(""), SyntaxError);
}

TEST_CASE("nesting has one limit on both of the parser's paths") {
  for (const std::string comment : {"", "/**/"}) {
    const auto nested = [&](std::size_t depth) {
      return std::string(depth, '[') + comment + '1' + std::string(depth, ']');
    };
    CHECK_NOTHROW(JsonDocument(nested(JsonDocument::kMaxDepth)));
    CHECK_THROWS_WITH(JsonDocument(nested(JsonDocument::kMaxDepth + 1)),
                      ContainsSubstring("nests more than 64"));
  }
}
