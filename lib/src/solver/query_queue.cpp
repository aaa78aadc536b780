#include <deque>
#include <tilebase/query_queue.hpp>
#include <utility>

namespace tilebase {
namespace {

/// A query that owns its text.
struct QueuedQuery {
  Query query;
  std::vector<Field> kept;
  std::string text;
  QueryQueue::Delivery delivery;

  explicit QueuedQuery(const Query& borrowed)
      : query(borrowed), kept(std::from_range, borrowed.kept), text(borrowed.rest) {
    for (const Field& field : kept) text.append(field.name).append(field.text);
    std::size_t offset = 0;
    const auto rebind = [&](std::string_view& view) {
      view =
          std::string_view(text).substr(std::exchange(offset, offset + view.size()), view.size());
    };
    rebind(query.rest);
    for (Field& field : kept) {
      rebind(field.name);
      rebind(field.text);
    }
    query.kept = kept;
  }
};

}  // namespace

class TILEBASE_HIDDEN QueryQueue::Impl {
 public:
  Impl(Solver solver, Handlers handlers, QueryOptions options)
      : solver_(std::move(solver)), handlers_(std::move(handlers)), options_(std::move(options)) {}

  void submit(const Queries& queries) {
    constexpr std::size_t kMaxQueued = 4096;
    const std::span<const Board> starts = queries.get_starts();
    if (handlers_.answer_batch && !starts.empty() && has_tablebase(starts.front().shape())) {
      flush();
      return handlers_.answer_batch(starts, queries.get_goals());
    }
    queries.for_each([this](const Query& query) {
      const bool needs_search = handlers_.search && !has_tablebase(query.start.shape());
      if (needs_search) queue_.emplace_back(query);
      if (!needs_search || queue_.size() == kMaxQueued) flush();
      if (!needs_search) handlers_.answer(query);
    });
  }

  void flush() {
    if (queue_.empty()) return;
    std::deque<QueuedQuery> batch = std::exchange(queue_, {});
    solver_.for_each(
        batch.size(),
        [&](std::size_t i, const QueryOptions& options) {
          batch[i].delivery = handlers_.search(batch[i].query, options);
        },
        [&](std::size_t i) { std::exchange(batch[i].delivery, nullptr)(); }, options_);
  }

 private:
  /// Cached for the last size, because the Solver looks for a missing file on every call.
  bool has_tablebase(Shape shape) {
    if (shape != last_shape_) {
      has_tablebase_ = solver_.has_table(shape);
      last_shape_ = shape;
    }
    return has_tablebase_;
  }

  Solver solver_;
  Handlers handlers_;
  QueryOptions options_;
  std::deque<QueuedQuery> queue_;
  std::optional<Shape> last_shape_;
  bool has_tablebase_ = false;
};

QueryQueue::QueryQueue(Solver solver, Handlers handlers, QueryOptions options)
    : impl_(std::make_unique<Impl>(std::move(solver), std::move(handlers), std::move(options))) {}

QueryQueue::~QueryQueue() = default;

void QueryQueue::submit(const Queries& queries) { impl_->submit(queries); }

void QueryQueue::flush() { impl_->flush(); }

}  // namespace tilebase
