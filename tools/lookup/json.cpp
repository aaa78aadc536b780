#include "lookup/json.hpp"

#include <algorithm>
#include <string>
#include <tilebase/wording.hpp>

namespace tilebase::tools {

void JsonObject::write_text(std::string_view text, bool is_json) {
  const auto is_ascii = [](char letter) { return static_cast<unsigned char>(letter) < 0x7F; };
  const auto write_ascii = [this](char letter) {
    if (letter == '"' || letter == '\\') out_ << '\\';
    if (static_cast<unsigned char>(letter) >= ' ') {
      out_ << letter;
    } else {
      out_ << "\\u00" << letter / 16 << "0123456789abcdef"[letter % 16];
    }
  };
  if (!is_json) out_ << '"';
  while (!text.empty()) {
    const std::size_t wide = std::ranges::find_if(text, is_ascii) - text.begin();
    if (wide == 0 && is_json) out_ << text.front();
    if (wide == 0 && !is_json) write_ascii(text.front());
    if (wide > 0) std::ranges::for_each(printable(text.substr(0, wide)), write_ascii);
    text.remove_prefix(std::max<std::size_t>(wide, 1));
  }
  if (!is_json) out_ << '"';
}

}  // namespace tilebase::tools
