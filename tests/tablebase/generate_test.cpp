#include <sys/stat.h>

#include <algorithm>

#include "support/checks.hpp"
#include "support/files.hpp"

namespace tilebase::test {
namespace {

TEST_CASE("every size of up to 10 cells is generated and proved") {
  const TemporaryDirectory temporary;
  for (const auto& [shape, hardest] :
       {std::pair(Shape{2, 2}, 6), {{3, 2}, 21}, {{4, 2}, 36}, {{3, 3}, 31}, {{2, 5}, 55}}) {
    const DatabaseSummary made = generate(shape, temporary / "new/directory/");
    CHECK(made.max_distance == hardest);
    CHECK(made.bytes == fs::file_size(made.file));
    CHECK(made.shape.rows() <= made.shape.cols());
    CHECK(verify(made.file).max_distance == hardest);
  }
  CHECK(fs::file_size(temporary / "new/directory/3x3.tdb") <= 110'000);
}

TEST_CASE("the number of threads does not change the file") {
  const TemporaryDirectory temporary;
  CHECK((read_file(generate({2, 5}, temporary / "one", {.threads = 1}).file) ==
         read_file(generate({2, 5}, temporary / "five", {.threads = 5}).file)));
}

TEST_CASE("progress rises to 1") {
  const TemporaryDirectory temporary;
  std::vector<double> shares;
  generate({2, 5}, temporary / "", {.progress = [&](double share) { shares.push_back(share); }});
  CHECK(std::ranges::is_sorted(shares));
  CHECK(shares.front() < 0.1);
  CHECK(shares.back() == 1);
}

TEST_CASE("a cancelled run leaves the old file and nothing else") {
  const TemporaryDirectory temporary;
  write_file(temporary / "2x5.tdb", "old");
  const auto cancel = [](double share) {
    if (share > 0.5) throw std::bad_alloc();
  };
  CHECK_THROWS_AS(generate({2, 5}, temporary / "", {.progress = cancel}), std::bad_alloc);
  CHECK(list_names(temporary) == std::vector<std::string>{"2x5.tdb"});
  CHECK(read_file(temporary / "2x5.tdb") == "old");
}

TEST_CASE("a link is written through, and what is no file is not replaced") {
  const TemporaryDirectory temporary;
  fs::create_symlink("real", temporary / "link");
  generate({2, 3}, temporary / "link");
  fs::permissions(temporary / "real", fs::perms::owner_read);
  generate({2, 2}, temporary / "link");
  CHECK(fs::status(temporary / "real").permissions() == fs::perms::owner_read);
  CHECK(fs::is_symlink(temporary / "link"));
  CHECK(verify(temporary / "real").max_distance == 6);
  REQUIRE(::mkfifo((temporary / "pipe").c_str(), 0600) == 0);
  CHECK_FAILS(InputError, generate({2, 2}, temporary / "pipe"), "not a regular file");
  CHECK_FAILS(DamagedDatabase, verify(temporary / "pipe"), "not a regular file");
}

}  // namespace
}  // namespace tilebase::test
