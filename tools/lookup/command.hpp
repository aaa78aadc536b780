#pragma once

#include <span>
#include <string_view>

#include "common/program.hpp"
#include "lookup/context.hpp"

namespace tilebase::tools {

struct Command {
  std::string_view name;  ///< empty for the distance
  std::string_view summary;
  std::string_view help;
  bool takes_queries = false;       ///< as arguments, or with kInputOptions
  std::span<const Option> options;  ///< besides those and kCommonOptions
  Status (*run)(Context&) = nullptr;
  std::span<const Exclusion> exclusions;
  bool needs_goal = true;  ///< where not, the name of a goal may stand for the start
};

extern const Command kDistanceCommand;
extern const Command kPathCommand;
extern const Command kHintCommand;
extern const Command kSolveCommand;
extern const Command kSolvableCommand;
extern const Command kCheckCommand;
extern const Command kApplyCommand;
extern const Command kDrawCommand;
extern const Command kScrambleCommand;
extern const Command kStatsCommand;
extern const Command kExportCommand;
extern const Command kSearchCommand;
extern const Command kAuditCommand;

}  // namespace tilebase::tools
