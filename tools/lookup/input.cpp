#include "lookup/input.hpp"

#include <algorithm>
#include <chrono>
#include <format>
#include <utility>

#include "common/option_names.hpp"
#include "common/terminal.hpp"
#include "lookup/arguments.hpp"
#include "lookup/formats.hpp"
#include "lookup/search_progress.hpp"

namespace tilebase::tools {
namespace {

/// Moves are read after the reader is done, and without its options.
std::string normalize_blanks(std::string_view text, std::string_view blank) {
  std::string plain;
  for (std::size_t at = 0; (at = text.find(blank)) != std::string_view::npos;) {
    plain.append(text.substr(0, at)) += '_';
    text.remove_prefix(at + blank.size());
  }
  return plain.append(text);
}

/// Times each query on its own, also those that a tablebase answers.
QueryQueue::Handlers add_statistics(Context& context, const QueryQueue::Handlers& handlers) {
  const auto search = [&context, find = handlers.search](const Query& query, QueryOptions options) {
    QueryStatistics statistics;
    options.node_count = &statistics.node_count;
    const auto start_time = std::chrono::steady_clock::now();
    const QueryQueue::Delivery print = find(query, options);
    statistics.seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start_time).count();
    return [&context, print, statistics] {
      context.statistics = statistics;
      print();
      if (context.json) return;
      context.out.flush();
      write_error_stream(std::format("{}, {} s\n", format_count(statistics.node_count, "node"),
                                     format_seconds(statistics.seconds)));
    };
  };
  return {
      .answer = [&context, search](const Query& query) { search(query, context.query_options)(); },
      .search = search};
}

/// Passes queries to a command, and adds the source location to errors.
class Dispatcher final : public QuerySink {
 public:
  Dispatcher(Context& context, const QueryHandler& handler)
      : context_(context), handler_(handler) {}

  Status run() {
    ReadOptions options = get_read_options(context_.line);
    options.rest = handler_.rest;
    if (!context_.line.words().empty()) {
      read_and_flush([&] { read_arguments(options); });
      return status_;
    }
    LibraryFormats formats;
    options.formats = &formats;
    if (!context_.line.has(kFile)) read_file("-", options);
    for (const std::string& path : context_.line.values(kFile)) read_file(path, options);
    return status_;
  }

  void answer(const Queries& queries) override {
    if (handler_.rest != RestKind::boards || !context_.line.has(kBlank)) {
      return queue_.submit(queries);
    }
    queries.for_each([this](const Query& query) {
      const std::string rest = normalize_blanks(query.rest, *context_.line.value(kBlank));
      queue_.submit(Queries({query.start, query.goal, query.line, rest, query.kept}));
    });
  }

  void skip(std::uint64_t line, const std::string& cause, std::span<const Field> kept) override {
    queue_.flush();
    status_ = Status::bad_input;
    if (context_.json) {
      begin_object(context_, kept)
          .add("line", std::max<std::uint64_t>(line, 1))
          .add("error", cause)
          .end_line();
    } else {
      begin_line(context_.out, kept) << "error\n";
    }
    context_.notices.warn(source_ + (line > 0 ? ", line " + std::to_string(line) : "") + ": " +
                          cause);
  }

  void note(const std::string& text) override {
    queue_.flush();
    context_.notices.warn(source_ + ": " + text);
  }

 private:
  /// The command's handlers, with error reporting.
  QueryQueue::Handlers wrap_handlers() {
    const QueryQueue::Handlers handlers =
        context_.line.has(kStats) ? add_statistics(context_, handler_.handlers) : handler_.handlers;
    QueryQueue::Handlers wrapped = handlers;
    wrapped.answer = [this, answer = handlers.answer](const Query& query) {
      try {
        answer(query);
      } catch (InputError& error) {
        handle_error(query, error)();
      }
    };
    if (!wrapped.search) return wrapped;
    wrapped.search = [this, search = handlers.search](const Query& query,
                                                      const QueryOptions& options) {
      try {
        return search(query, options);
      } catch (InputError& error) {
        return handle_error(query, error);
      }
    };
    return wrapped;
  }

  /// Called in the handler of `error`: rethrows it, unless --keep-going skips the line.
  QueryQueue::Delivery handle_error(const Query& query, InputError& error) {
    if (!source_.empty() && context_.line.has(kKeepGoing)) {
      return [this, &query, cause = error.message(format_command_line_option)] {
        skip(query.line, cause, query.kept);
      };
    }
    if (!source_.empty()) error.locate({source_, query.line});
    throw;
  }

  /// The queries before an input error are answered first.
  void read_and_flush(const std::function<void()>& read) {
    try {
      read();
    } catch (const Error&) {
      queue_.flush();
      throw;
    }
    queue_.flush();
  }

  void read_arguments(const ReadOptions& options) {
    const ArgumentQuery given(context_.line, options);
    const Query& query = given.query();
    if (context_.line.has(kFile)) return read_solutions(query);
    if (handler_.needs_moves && !given.has_moves() && query.start != query.goal) {
      throw InputError(
          "there are no moves",
          "give them after the board, or in a file with -f FILE, or on standard input with -f -");
    }
    answer(Queries(query));
  }

  /// Each file is one solution for `query`.
  void read_solutions(Query query) {
    query.line = 0;
    for (const std::string& path : context_.line.values(kFile)) {
      const InputFile file(path);
      source_ = file.name();
      std::string text;
      try {
        query.rest = text = file.read_all();
      } catch (InputError& error) {
        handle_error(query, error)();
        continue;
      }
      answer(Queries(query));
      queue_.flush();
    }
  }

  void read_file(const std::string& path, const ReadOptions& options) {
    const InputFile file(path);
    source_ = file.name();
    if (file.is_terminal()) {
      write_error_stream(std::string("Type a board on each line, such as 8 6 7/2 5 4/3 0 1, ") +
                         (options.rest ? "and what goes with it.\n" : "and perhaps its goal.\n") +
                         "Ctrl-D ends the input, and lookup --help says more.\n");
    }
    const ReadSome read = [&](std::span<char> buffer) {
      queue_.flush();
      context_.out.flush();  // The writer may be waiting for these answers.
      return file.read(buffer);
    };
    try {
      read_and_flush([&] { read_queries(read, options, *this); });
    } catch (InputError& error) {
      if (error.place().line > 0) error.locate({.source = source_});
      throw;
    }
  }

  Context& context_;
  const QueryHandler& handler_;
  SearchProgressDisplay display_{context_};
  QueryQueue queue_ = display_.make_queue(wrap_handlers());
  std::string source_;  // Empty for arguments.
  Status status_ = Status::answered;
};

}  // namespace

Status answer_queries(Context& context, const QueryHandler& handler) {
  return Dispatcher(context, handler).run();
}

void print_no_moves(Context& context, const Query& query) {
  if (context.json) {
    begin_object(context, query, std::nullopt).add("moves", std::nullopt).end_line();
  } else {
    begin_line(context.out, query.kept) << "-1\n";
  }
  context.notices.explain_unreachable(query.start, query.goal);
}

}  // namespace tilebase::tools
