// stopwatch RUNS INPUT PROGRAM [ARGUMENT...] prints the median wall and CPU seconds and the peak
// bytes of memory. It is a program apart because a child inherits its parent's peak.
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <iostream>
#include <vector>

namespace {

double seconds(timeval time) {
  return static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[(values.size() - 1) / 2];
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 4) return 2;
  posix_spawn_file_actions_t redirect{};
  posix_spawn_file_actions_init(&redirect);
  posix_spawn_file_actions_addopen(&redirect, STDIN_FILENO, argv[2], O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&redirect, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  std::vector<double> wall;
  std::vector<double> cpu;
  long peak_kilobytes = 0;
  for (long runs = std::max(1L, std::strtol(argv[1], nullptr, 10)); runs > 0; --runs) {
    const auto began = std::chrono::steady_clock::now();
    pid_t child = 0;
    int status = 0;
    rusage usage{};
    if (posix_spawnp(&child, argv[3], &redirect, nullptr, argv + 3, environ) != 0 ||
        wait4(child, &status, 0, &usage) != child || status != 0) {
      return 1;
    }
    wall.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count());
    cpu.push_back(seconds(usage.ru_utime) + seconds(usage.ru_stime));
    peak_kilobytes = std::max(peak_kilobytes, usage.ru_maxrss);
  }
  std::cout << median(wall) << ' ' << median(cpu) << ' ' << peak_kilobytes * 1024 << '\n';
}
