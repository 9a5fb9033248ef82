#include "libgen/json/syntax.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "libgen/core/text.hpp"
#include "libgen/json/writer.hpp"

namespace dropforge::pack {
namespace {

TextPosition position_after(TextPosition start, std::string_view text) {
  const std::size_t last_break = text.rfind('\n');
  if (last_break == std::string_view::npos) return {start.line, start.column + text.size()};
  return {start.line + static_cast<std::uint64_t>(std::count(text.begin(), text.end(), '\n')),
          text.size() - last_break};
}

/// nlohmann_json's words for the cause, without its position, which is within the text and not the file.
std::string cause_of(std::string_view message) {
  const std::size_t dash = message.find(" - ");
  message.remove_prefix(dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2);
  return printable(message.substr(0, std::min<std::size_t>(message.find("; last read"), 160)));
}

/// Writes each event of the parse out again.
class Rewriter final : public nlohmann::json_sax<nlohmann::json> {
 public:
  Rewriter(std::string_view text, TextPosition start) : text_(text), start_(start) {}

  std::string take() { return out_.take(); }

  bool null() override { return go_on(out_.null()); }
  bool boolean(bool value) override { return go_on(out_.value(value)); }
  bool number_integer(number_integer_t value) override { return go_on(out_.value(value)); }
  bool number_unsigned(number_unsigned_t value) override { return go_on(out_.value(value)); }
  bool number_float(number_float_t /*value*/, const string_t& spelling) override {
    // An integer beyond 64 bits, which simdjson takes only as a real number.
    return go_on(out_.raw(spelling.find_first_of(".eE") == std::string::npos ? spelling + ".0" : spelling));
  }
  bool string(string_t& value) override { return go_on(out_.value(value)); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool key(string_t& name) override { return go_on(out_.key(name)); }
  bool start_object(std::size_t /*size*/) override { return deeper(1) && go_on(out_.begin_object()); }
  bool end_object() override { return deeper(-1) && go_on(out_.end_object()); }
  bool start_array(std::size_t /*size*/) override { return deeper(1) && go_on(out_.begin_array()); }
  bool end_array() override { return deeper(-1) && go_on(out_.end_array()); }

  bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    const std::string_view before = text_.substr(0, std::max<std::size_t>(bytes_read, 1) - 1);
    const std::size_t last = before.find_last_not_of(" \t\r\n");
    if (last != std::string_view::npos && before[last] == ',' &&
        text_.find_first_of("]}", last) == before.size()) {
      throw SyntaxError(position_after(start_, before.substr(0, last)), kTrailingComma);
    }
    throw SyntaxError(position_after(start_, before), cause_of(error.what()));
  }

 private:
  static bool go_on(const JsonWriter& /*written*/) { return true; }

  bool deeper(int step) {
    depth_ += step;
    if (depth_ <= JsonDocument::kMaxDepth) return true;
    throw SyntaxError(start_, fmt::format("this value nests more than {} deep", JsonDocument::kMaxDepth));
  }

  std::string_view text_;
  TextPosition start_;
  JsonWriter out_;
  int depth_ = 0;
};

}  // namespace

bool Json::equals(const Json& other) const {
  return nlohmann::json::parse(dump()) == nlohmann::json::parse(other.dump());
}

std::optional<std::string> advice_for_script(const std::string& file) {
  if (!module_named_by(file)) return std::nullopt;
  return "this is a script, which only the npm package of dropforge can run; use that, or export what the "
         "script "
         "holds, as with fs.writeFileSync('stages.json', JSON.stringify(DROP_PUZZLES)), and name that file";
}

std::string strict_json(std::string_view text, TextPosition start) {
  // nlohmann_json would take a zero byte for the end of the text.
  if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
    throw SyntaxError(position_after(start, text.substr(0, zero)),
                      "a zero byte; the file must be UTF-8 text");
  }
  Rewriter rewriter(text, start);
  nlohmann::json::sax_parse(text, &rewriter, nlohmann::json::input_format_t::json, /*strict=*/true,
                            /*ignore_comments=*/true);
  return rewriter.take();
}

}  // namespace dropforge::pack
