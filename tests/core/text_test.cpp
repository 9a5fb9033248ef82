#include "libgen/core/text.hpp"

#include <nlohmann/json.hpp>

#include "libgen/core/random.hpp"
#include "libgen/io/exit_status.hpp"
#include "libgen/io/progress.hpp"
#include "tests/support/catch.hpp"

using namespace dropforge;

TEST_CASE("printable text keeps every script and spells out controls") {
  CHECK(printable("面 1 – Уровень 🎈 مرحلة") == "面 1 – Уровень 🎈 مرحلة");
  CHECK(printable("a\x1b[31m\nb\r\x7f") == "a\\u001b[31m\\nb\\u000d\\u007f");
  CHECK(printable("\xc2\x9b") == "\\u009b");
  CHECK(printable(std::string{'\xe2', '\x80', '\xae'}) == "\\u202e");
  CHECK(printable("\xff\xc0\x80\xed\xa0\x80\xe9") == "\\xff\\xc0\\x80\\xed\\xa0\\x80\\xe9");
  CHECK(xml_text("<a href=\"x\">&'\x01") == "&lt;a href=&quot;x&quot;&gt;&amp;&#39;\\u0001");
}

TEST_CASE("a long value is cut between characters") {
  std::string name;
  for (int i = 0; i < 100; ++i) name += "面";
  CHECK(in_quotes(name) == '"' + name.substr(0, 81) + "...\"");
}

TEST_CASE("JSON strings read back as they were, and are JSON whatever the bytes") {
  const std::string text = std::string("\"\\/\b\n\t é 🎈") + '\0' + "\xe2\x80\xa8";
  std::string json;
  append_json_string(json, text);
  CHECK(nlohmann::json::parse(json) == text);

  Random random(2);
  for (int round = 0; round < 2000; ++round) {
    std::string bytes;
    while (random.chance(0.9)) bytes += static_cast<char>(random.below(256));
    json.clear();
    append_json_string(json, bytes);
    REQUIRE(nlohmann::json::accept(json));
  }
}

TEST_CASE("counts and durations read well") {
  CHECK(counted(1, "seed") == "1 seed");
  CHECK(counted(100, "seed") == "100 seeds");
  CHECK(counted(1000001, "tower") == "1,000,001 towers");
  CHECK(duration_text(0.035) == "35 ms");
  CHECK(duration_text(0.9999) == "1.0 s");
  CHECK(duration_text(59.99) == "1 min 0 s");
  CHECK(duration_text(7500) == "2 h 5 min");
}

TEST_CASE("exit status 2 wins over 1, and 1 over 3") {
  CHECK(worse(ExitStatus::wrong, ExitStatus::error) == ExitStatus::error);
  CHECK(worse(ExitStatus::undecided, ExitStatus::wrong) == ExitStatus::wrong);
  CHECK(worse(ExitStatus::proved, ExitStatus::undecided) == ExitStatus::undecided);
}
