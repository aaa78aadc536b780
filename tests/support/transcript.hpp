// All that a reader reports for a text, as text. The tests and the fuzzer compare these.
#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>
#include <tilebase/error.hpp>
#include <tilebase/reader.hpp>

namespace tilebase::test {

class Transcript final : public QuerySink {
 public:
  using Reader = void (*)(const ReadSome&, const ReadOptions&, QuerySink&);

  /// Each read takes as many bytes as `next_size` says. A byte at a time, no whole query ever lies
  /// ahead of the reader, so the fast path has nothing to take.
  static std::string of(
      std::string_view text, const ReadOptions& options,
      const std::function<std::size_t()>& next_size = [] { return SIZE_MAX; },
      Reader reader = read_queries) {
    Transcript transcript;
    const auto read = [&](std::span<char> buffer) {
      const std::size_t size = text.copy(buffer.data(), std::min(buffer.size(), next_size()));
      text.remove_prefix(size);
      return size;
    };
    try {
      reader(read, options, transcript);
    } catch (const InputError& error) {
      transcript.text_ += error.what();
    }
    return transcript.text_ + transcript.notes_;
  }

  static std::string entry(std::uint64_t line, const Grid& start, const Grid& goal,
                           std::string_view rest = "") {
    return (std::to_string(line) + ": " + start.to_string() + " > " + goal.to_string())
               .append(rest) +
           '\n';
  }

  void answer(const Queries& queries) override {
    queries.for_each([this](const Query& query) {
      add_kept(query.kept);
      text_ += entry(query.line, query.start, query.goal, query.rest);
    });
  }
  void skip(std::uint64_t line, const std::string& cause, std::span<const Field> kept) override {
    add_kept(kept);
    text_ += "skipped " + std::to_string(line) + ": " + cause + '\n';
  }
  void note(const std::string& text) override { notes_ += "note: " + text + '\n'; }

 private:
  void add_kept(std::span<const Field> kept) {
    for (const Field& field : kept) text_.append(field.name).append("=").append(field.text) += ' ';
  }

  std::string text_;
  std::string notes_;
};

}  // namespace tilebase::test
