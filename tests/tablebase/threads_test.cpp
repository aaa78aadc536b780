// CI runs these under ThreadSanitizer.
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <future>
#include <latch>

#include "support/checks.hpp"
#include "support/files.hpp"
#include "support/oracle.hpp"
#include "tablebase/block_cache.hpp"

namespace tilebase::test {
namespace {

TEST_CASE("many threads load the blocks of one database at once") {
  constexpr int kThreads = 8;
  constexpr Shape kTen{2, 5};
  const TemporaryDirectory temporary;
  const fs::path file = generate(kTen, temporary / "", {.threads = 4}).file;
  CHECK(verify(file, {.threads = 4}).max_distance == 55);

  oracle::Random random;
  std::vector<Board> starts(2000);
  std::vector<Board> goals(2000);
  for (Board& start : starts) start = random.board(kTen);
  for (Board& goal : goals) goal = random.board(kTen);
  std::vector<std::int8_t> expected(starts.size());
  Database::open(file).distances(starts, goals, expected);

  for (int round = 0; round < 5; ++round) {
    const Database db = Database::open(file);
    std::latch ready(kThreads);
    const auto ask = [&](bool singly) {
      std::vector<std::int8_t> answers(starts.size());
      ready.arrive_and_wait();
      if (!singly) db.distances(starts, goals, answers);
      for (std::size_t i = 0; singly && i < starts.size(); ++i) {
        answers[i] = static_cast<std::int8_t>(db.distance(starts[i], goals[i]).value_or(-1));
      }
      return answers;
    };
    std::array<std::future<std::vector<std::int8_t>>, kThreads> results;
    for (int thread = 0; thread < kThreads; ++thread) {
      results[thread] = std::async(std::launch::async, ask, thread % 2 == 0);
    }
    for (auto& result : results) CHECK(result.get() == expected);
  }
}

TEST_CASE("generators that race for one name leave one whole file") {
  const TemporaryDirectory temporary;
  const auto build = [&] { return generate({3, 3}, temporary / "raced.tdb"); };
  std::array racers{std::async(std::launch::async, build), std::async(std::launch::async, build)};
  for (auto& racer : racers) CHECK(racer.get().max_distance == 31);
  CHECK(list_names(temporary) == std::vector<std::string>{"raced.tdb"});
  CHECK(verify(temporary / "raced.tdb").max_distance == 31);
}

/// Keeps the thread that first reads a block inside that read, and so inside the lock.
class StalledSource final : public Source {
 public:
  StalledSource(const fs::path& file, std::latch& inside, std::latch& go_on)
      : file_(open_file(file)), inside_(inside), go_on_(go_on) {}

  [[nodiscard]] std::string name() const override { return file_->name(); }
  [[nodiscard]] std::uint64_t size() const override { return file_->size(); }
  [[nodiscard]] bool read(std::uint64_t offset, std::span<std::byte> out) const override {
    if (++reads_ == 3) {  // After the header and the index.
      inside_.count_down();
      go_on_.wait();
    }
    return file_->read(offset, out);
  }

 private:
  std::unique_ptr<Source> file_;
  std::latch& inside_;
  std::latch& go_on_;
  mutable std::atomic<int> reads_ = 0;
};

TEST_CASE("the child of a fork loads blocks, though a thread of its parent was loading one") {
  const fs::path file = get_project_file("tests/cases/2x4-version-1.tdb");
  std::latch inside(1);
  std::latch go_on(1);
  const BlockCache tables(std::make_unique<StalledSource>(file, inside, go_on));
  const BlockCache expected(open_file(file));
  const auto all_right = [&] {
    bool right = true;
    for (std::size_t block = 0; block < tables.geometry().blocks(); ++block) {
      right &= std::equal(tables.block(block), tables.block(block) + tables.geometry().block_size(),
                          expected.block(block));
    }
    return right;
  };
  auto loader = std::async(std::launch::async, all_right);
  inside.wait();
  const pid_t child = ::fork();
  if (child == 0) {
    ::alarm(60);
    ::_exit(all_right() ? 0 : 1);
  }
  go_on.count_down();
  int status = -1;
  ::waitpid(child, &status, 0);
  CHECK(status == 0);
  CHECK(loader.get());
}

}  // namespace
}  // namespace tilebase::test
