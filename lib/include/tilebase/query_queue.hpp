#pragma once

#include <functional>
#include <memory>
#include <span>
#include <tilebase/reader.hpp>
#include <tilebase/solver.hpp>

namespace tilebase {

/// Answers a stream of queries of mixed sizes in order. A query that a tablebase serves is answered
/// at once; the others are copied and queued, so that their searches run on all threads.
class TILEBASE_API QueryQueue {
 public:
  /// Outputs a result. It runs on the calling thread, in the order of the queries.
  using Delivery = std::function<void()>;

  struct Handlers {
    /// Computes and outputs one result.
    std::function<void(const Query&)> answer;
    /// Optional: the same for consecutive boards, through a batch call of the Solver.
    std::function<void(std::span<const Board> starts, std::span<const Board> goals)> answer_batch;
    /// Optional: computes one result on any thread, passing the options on to the Solver. The query
    /// stays valid until the delivery has run. Without this handler nothing is queued.
    std::function<Delivery(const Query&, const QueryOptions&)> search;
  };

  /// `options` apply to the queued searches.
  QueryQueue(Solver solver, Handlers handlers, QueryOptions options = {});
  QueryQueue(const QueryQueue&) = delete;
  QueryQueue& operator=(const QueryQueue&) = delete;
  /// Discards the queries that have not been flushed.
  ~QueryQueue();

  void submit(const Queries& queries);
  /// Answers all queued queries. An exception from a handler discards the later ones.
  void flush();

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace tilebase
