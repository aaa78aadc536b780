#include <array>
#include <vector>

#include "lookup/command.hpp"
#include "lookup/input.hpp"
#include "lookup/json.hpp"

namespace tilebase::tools {
namespace {

constexpr std::string_view kPathHelp = R"(Usage: lookup path [START [GOAL]] [OPTIONS]

Prints an optimal solution. By default each letter is the direction of the
blank. A solved board gives an empty line, and an unreachable goal gives -1.

Examples:
  lookup path 413726058                    UURDDR
  lookup path 413726058 --moves number     7 4 1 2 5 8
  lookup path 413726058 --metric mtm       U2RD2R
  lookup path 867254301 --count            40
  lookup path 413726058 --show
)";

constexpr std::array kPathOptions{kMetric, kNotation, kCompact,         kOrder,   kAll,  kCount,
                                  kShow,   kSvg,      kSolverNodeLimit, kThreads, kStats};
constexpr std::array kPathExclusions{Exclusion{kCount, kAll}, Exclusion{kShow, kCount},
                                     Exclusion{kShow, kJson}, Exclusion{kSvg, kAll},
                                     Exclusion{kSvg, kCount}, Exclusion{kSvg, kShow},
                                     Exclusion{kSvg, kJson}};

class PathPrinter {
 public:
  explicit PathPrinter(Context& context)
      : context_(context),
        out_(context.out),
        show_(context.line.has(kShow)),
        format_(get_move_format(context.line)),
        drawing_(get_draw_options(context.line)) {}

  QueryQueue::Handlers make_first_handlers() {
    const auto find = [this](const Query& query, const QueryOptions& options) {
      return context_.solver.path(query.start, query.goal, options);
    };
    QueryQueue::Handlers handlers =
        make_handlers(context_, find, std::bind_front(&PathPrinter::print, this));
    handlers.answer_batch = [this](std::span<const Board> starts, std::span<const Board> goals) {
      const auto print_one = [&](std::size_t i, std::optional<std::span<const Move>> moves) {
        print({starts[i], goals[i]}, moves);
      };
      context_.solver.paths(starts, goals, print_one, context_.query_options);
    };
    return handlers;
  }

  QueryQueue::Handlers make_all_handlers() {
    const auto find = [this](const Query& query, const QueryOptions& options) {
      std::vector<Moves> all;
      const auto add = [&](std::span<const Move> moves) {
        all.emplace_back(moves.begin(), moves.end());
      };
      context_.solver.all_paths(query.start, query.goal, add, options);
      return all;
    };
    return make_handlers(context_, find, std::bind_front(&PathPrinter::print_all, this));
  }

  QueryQueue::Handlers make_count_handlers() {
    const auto find = [this](const Query& query, const QueryOptions& options) {
      const Solver& solver = context_.solver;
      return Count{
          solver.count_paths(query.start, query.goal, options),
          context_.json ? solver.distance(query.start, query.goal, options) : std::nullopt};
    };
    return make_handlers(context_, find, std::bind_front(&PathPrinter::print_count, this));
  }

 private:
  struct Count {
    std::uint64_t solutions;
    std::optional<int> distance;  // For JSON alone.
  };

  void print_all(const Query& query, const std::vector<Moves>& all) {
    if (all.empty()) return print_no_moves(context_, query);
    std::vector<FormattedMoves> texts;
    texts.reserve(all.size());
    for (const Moves& moves : all) texts.push_back({query.start, moves, format_});
    if (context_.json) {
      return begin_object(context_, query, count_moves(all.front(), drawing_.metric))
          .add("moves", texts)
          .end_line();
    }
    begin_line(out_, query.kept) << texts << '\n';
    if (!show_) return;
    for (const Moves& moves : all) out_ << '\n' << draw(query.start, moves, drawing_);
  }

  void print_count(const Query& query, Count count) {
    if (context_.json) {
      begin_object(context_, query, count.distance).add("count", count.solutions).end_line();
    } else {
      begin_line(out_, query.kept)
          << (count.solutions == 0 ? "-1" : std::to_string(count.solutions)) << '\n';
    }
    if (count.solutions == 0) context_.notices.explain_unreachable(query.start, query.goal);
  }

  void print(const Query& query, std::optional<std::span<const Move>> moves) {
    if (!moves) return print_no_moves(context_, query);
    const FormattedMoves text{query.start, *moves, format_};
    if (drawing_.svg) {
      begin_line(out_, query.kept) << draw(query.start, *moves, drawing_);
    } else if (context_.json) {
      begin_object(context_, query, count_moves(*moves, drawing_.metric))
          .add_moves(text)
          .end_line();
    } else {
      begin_line(out_, query.kept) << text << '\n';
    }
    if (show_) out_ << draw(query.start, *moves, drawing_);
  }

  Context& context_;
  Output& out_;
  bool show_;
  MoveFormat format_;
  DrawOptions drawing_;
};

Status run_path(Context& context) {
  const CommandLine& line = context.line;
  PathPrinter printer(context);
  if (line.has(kAll)) return answer_queries(context, {.handlers = printer.make_all_handlers()});
  return answer_queries(context, {.handlers = line.has(kCount) ? printer.make_count_handlers()
                                                               : printer.make_first_handlers()});
}

}  // namespace

const Command kPathCommand{"path",         "Print an optimal solution, all of them, or their count",
                           kPathHelp,      true,
                           kPathOptions,   run_path,
                           kPathExclusions};

}  // namespace tilebase::tools
