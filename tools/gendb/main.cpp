#include <array>
#include <chrono>
#include <csignal>
#include <tilebase/tilebase.hpp>

#include "common/command_line.hpp"
#include "common/program.hpp"
#include "common/terminal.hpp"

namespace tilebase::tools {
namespace {

constexpr Option kOutput{"--output", "FILE", "Output file or directory (default: see above)", "-o"};
constexpr Option kVerify{"--verify", "FILE", "Check the checksums and prove every value"};
constexpr std::array kOptions{kOutput, kMetric, kThreads, kVerify, kHelp, kVersion};
constexpr std::array kExclusions{Exclusion{kVerify, kOutput}, Exclusion{kVerify, kMetric}};

constexpr std::string_view kUsage = R"(Generates or verifies the database for a sliding-tile puzzle.

Usage: gendb SIZE [-o FILE] [--metric mtm] [--threads N]
       gendb --verify FILE

Up to 12 cells, the file is a tablebase with every distance. For 4x4, 3x5, 2x7
and 2x8 it holds pattern databases, which speed up batches of searches. For 5x5
it saves their start-up, if the goal's blank is in a corner. With --metric mtm,
4x4 is the only size with pattern databases. A file serves one metric, and also
the transposed size. The default output directory is
$XDG_DATA_HOME/tilebase (~/.local/share/tilebase), which lookup searches. The
tablebases for up to 9 cells are built into lookup.

Examples:
  gendb 4x4
  gendb 3x4 --metric mtm
  gendb 2x5 -o data/2x5.tdb
  gendb --verify data/2x5.tdb
)";

volatile std::sig_atomic_t stop_signal = 0;

void catch_stop_signals() {
  for (const int signal :
       {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGALRM, SIGXCPU, SIGUSR1, SIGUSR2}) {
    const auto before = std::signal(signal, [](int caught) { stop_signal = caught; });
    if (before == SIG_IGN) std::signal(signal, SIG_IGN);  // As nohup asked.
  }
}

WorkOptions make_work_options(const CommandLine& line, ProgressBar& bar, const std::string& label) {
  return {.threads = get_thread_count(line),
          .progress =
              [&bar, label](double fraction) {
                if (stop_signal != 0) {
                  throw Stopped(stop_signal);  // Unwinding removes the temporary file.
                }
                bar.show(fraction, label);
              },
          .metric = get_metric(line)};
}

DatabaseSummary run_generate(const CommandLine& line) {
  if (line.words().size() != 1) {
    throw InputError("expected one size, as in: gendb 3x4 (see --help)");
  }
  const Shape shape = Shape::parse(line.words().front());
  const std::optional<std::string> output = line.value(kOutput);
  ProgressBar bar;
  return generate(
      shape,
      output ? std::filesystem::path(*output) : Database::default_path(shape, get_metric(line)),
      make_work_options(line, bar, "building " + shape.to_string()));
}

DatabaseSummary run_verify(const CommandLine& line, const std::string& file) {
  if (!line.words().empty()) throw InputError("--verify expects one file and no size");
  ProgressBar bar;
  return verify(file, make_work_options(line, bar, "proving"));
}

Status run(const CommandLine& line, Output& out) {
  if (line.has(kHelp) || line.has(kVersion)) {
    out << (line.has(kHelp) ? std::string(kUsage) + format_option_list(kOptions)
                            : format_version("gendb"));
    return Status::answered;
  }
  catch_stop_signals();
  const auto began = std::chrono::steady_clock::now();
  const std::optional<std::string> file = line.value(kVerify);
  const DatabaseSummary summary = file ? run_verify(line, *file) : run_generate(line);
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - began;
  out << (file ? "proved " : "wrote ") << printable(summary.file.string()) << ": "
      << summary.shape.to_string() << (summary.metric == Metric::multi_tile ? " mtm, " : ", ")
      << format_count(summary.states, summary.patterns ? "pattern state" : "state") << ", up to "
      << summary.max_distance << " moves, " << format_count(summary.bytes, "byte") << ", "
      << std::format("{:.2f}", time.count()) << " s\n";
  return Status::answered;
}

}  // namespace
}  // namespace tilebase::tools

int main(int argc, char** argv) {
  using namespace tilebase::tools;
  const int status = run_program("gendb", [&](Output& out) {
    return run(CommandLine(std::vector<std::string>(argv + 1, argv + argc), kOptions, kExclusions,
                           "gendb"),
               out);
  });
  if (stop_signal != 0) {  // Re-raising the signal tells a calling script to stop too.
    std::signal(stop_signal, SIG_DFL);
    std::raise(stop_signal);
  }
  return status;
}
