#include "common/option_names.hpp"

namespace tilebase::tools {
namespace {

/// The path as a word that a shell takes as it is.
std::string quote_for_shell(const std::string& path) {
  std::string text = printable(path);
  if (text.find_first_of(" !\"#$&'()*;<>?[\\]^`{|}~") == std::string::npos) return text;
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? "'\\''" : std::string(1, letter);
  return word + '\'';
}

const char* get_option_name(OptionRef::Name name) {
  switch (name) {
    case OptionRef::Name::size: return "--size";
    case OptionRef::Name::goal: return "--goal";
    case OptionRef::Name::pairs: return "--pairs";
    case OptionRef::Name::columns: return "--columns";
    case OptionRef::Name::header: return "--header";
    case OptionRef::Name::no_header: return "--no-header";
    case OptionRef::Name::blank: return "--blank";
    case OptionRef::Name::notation: return "--moves";
    case OptionRef::Name::node_limit: return "--node-limit";
    case OptionRef::Name::solve: return "lookup solve";
    case OptionRef::Name::output: return "-o FILE";
    case OptionRef::Name::generate: return "gendb";
    case OptionRef::Name::verify: break;
  }
  return "gendb --verify";
}

}  // namespace

std::string format_command_line_option(const OptionRef& option) {
  return get_option_name(option.name) + (option.value.empty() ? "" : ' ' + option.value) +
         (option.metric == Metric::multi_tile ? " --metric mtm" : "") +
         (option.file.empty() ? "" : " -o " + quote_for_shell(option.file));
}

}  // namespace tilebase::tools
