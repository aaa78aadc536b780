#include <tilebase/wording.hpp>
#include <utility>

namespace tilebase {

std::string format_cpp_option(const OptionRef& option) {
  const std::string value = option.value.empty() ? "" : ' ' + option.value;
  switch (option.name) {
    case OptionRef::Name::size: return "the size" + value;
    case OptionRef::Name::goal: return "the goal" + value;
    case OptionRef::Name::pairs: return "ReadOptions::pairs";
    case OptionRef::Name::columns: return "ReadOptions::columns";
    case OptionRef::Name::header: return "Header::present";
    case OptionRef::Name::no_header: return "Header::absent";
    case OptionRef::Name::blank: return "0 or ReadOptions::blank";
    case OptionRef::Name::notation: return "Notation::" + option.value;
    case OptionRef::Name::node_limit: return "node_limit";
    case OptionRef::Name::solve: return "solve()";
    case OptionRef::Name::output: return "a path";
    case OptionRef::Name::generate:
      return "generate() or gendb" + value +
             (option.metric == Metric::multi_tile ? ", in the multi-tile metric" : "");
    case OptionRef::Name::verify: break;
  }
  return "verify()";
}

MessageTemplate::MessageTemplate(const char* text) : MessageTemplate(std::string(text)) {}

MessageTemplate::MessageTemplate(std::string text) {
  if (!text.empty()) parts_.emplace_back(std::move(text));
}

MessageTemplate::MessageTemplate(OptionRef option) { parts_.emplace_back(std::move(option)); }

// Inlining these would enlarge every throw site.
MessageTemplate::MessageTemplate(const MessageTemplate& other) = default;
MessageTemplate& MessageTemplate::operator=(const MessageTemplate& other) = default;
MessageTemplate::~MessageTemplate() = default;

std::string MessageTemplate::format(OptionFormatter formatter) const {
  std::string text;
  for (const Part& part : parts_) {
    const OptionRef* const option = std::get_if<OptionRef>(&part);
    text += option != nullptr ? formatter(*option) : std::get<std::string>(part);
  }
  return text;
}

MessageTemplate& MessageTemplate::operator+=(const MessageTemplate& more) {
  parts_.append_range(more.parts_);
  return *this;
}

MessageTemplate operator+(MessageTemplate first, const MessageTemplate& second) {
  first += second;
  return first;
}

}  // namespace tilebase
