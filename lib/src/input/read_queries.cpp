#include "input/query_parser.hpp"
#include "input/readers.hpp"

namespace tilebase {

std::uint64_t read_stream(const ReadSome& read, const ReadOptions& options, QuerySink& sink) {
  // Bad options are reported before any wait for input.
  require_valid_columns(options);
  static_cast<void>(QuerySyntax::from_options(options));
  QueryEmitter emitter(options, sink);
  InputBuffer input([&](std::span<char> buffer) {
    emitter.flush();
    return read(buffer);
  });
  std::uint64_t fast_count = 0;
  try {
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    if (input.has_prefix(0, kByteOrderMark)) input.consume(kByteOrderMark.size());
    InputFormat format = detect_format(input, options);
    emitter.set_titles(std::move(format.titles));
    if (format.is_first_row_ambiguous) emitter.set_ambiguous_line(input.get_line_number());
    switch (format.kind) {
      case InputFormat::Kind::plain:
        fast_count = read_plain_text(input, format, options, emitter);
        break;
      case InputFormat::Kind::table:
        fast_count = read_table(input, format, options, emitter);
        break;
      case InputFormat::Kind::json: fast_count = read_json(input, options, emitter); break;
    }
  } catch (const InputError&) {
    emitter.flush();
    throw;
  }
  emitter.flush();
  return fast_count;
}

void read_queries(const ReadSome& read, const ReadOptions& options, QuerySink& sink) {
  read_stream(read, options, sink);
}

}  // namespace tilebase
