#include "libgen/pack/solve/rewrite.hpp"

#include "tests/support/catch.hpp"

using namespace dropforge::pack;

namespace {

/// The text with a par and a solution written into its last stage.
std::string rewritten(const std::string& text) {
  const LevelFile file = LevelFile::from_text(text);
  StageRewrite rewrite(file);
  rewrite.set(file.size() - 1, R"({"par":1,"solution":[[[0],1]]})");
  return rewrite.rewritten().text;
}

}  // namespace

TEST_CASE("new members follow the layout of their neighbours") {
  CHECK(rewritten(R"({"board":["r"]})") == R"({"board":["r"],"par":1,"solution":[[[0],1]]})");
  CHECK(rewritten(R"([{}, { "z": 1, "board": [] }])") ==
        R"([{}, { "z": 1, "board": [], "par": 1, "solution": [[[0],1]] }])");
  CHECK(
      rewritten("\xef\xbb\xbf{\r\n\r\n\t\"board\": [] // mine\r\n}\r\n") ==
      "\xef\xbb\xbf{\r\n\r\n\t\"board\": [], // mine\r\n\t\"par\": 1,\r\n\t\"solution\": [[[0],1]]\r\n}\r\n");
}

TEST_CASE("only the text of a value that changes is replaced") {
  CHECK(
      rewritten(
          R"({"id":1.10,"stages":[{"p\u0061r" : 4 /* was 5 */,"solution":null,"x":{"par":7},"board":[]}]})") ==
      R"({"id":1.10,"stages":[{"p\u0061r" : 1 /* was 5 */,"solution":[[[0],1]],"x":{"par":7},"board":[]}]})");
  const std::string right = R"({"solution":[ [[0], 1] /* easy */ ],"par":1.0,"board":[]})";
  CHECK(rewritten(right) == right);
}

TEST_CASE("a comment inside a value that must change stops the write") {
  CHECK_THROWS_WITH(rewritten("[\n{\"board\":[],\n\"solution\":[[[2],1] // mine\n]}]"),
                    ContainsSubstring("\"solution\" on line 3 has a comment"));
}
