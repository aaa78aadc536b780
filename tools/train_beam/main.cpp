// Trains the weights of the beam search, and prints weights.inc. Usage: train_beam ROUNDS WIDTH,
// where WIDTH is the beam width on 6x6. Larger boards get a narrower beam.
//
// A round solves random boards with the current weights. At each level one node of the beam lies on
// the solution, and logistic regression learns to score it below the others. Training starts from
// the compiled-in weights, unless the features have changed.
#include <algorithm>
#include <cmath>
#include <deque>
#include <iostream>
#include <numeric>
#include <string>
#include <tilebase/goal.hpp>

#include "domain/random_board.hpp"
#include "domain/walk.hpp"
#include "heuristic/beam/reference_score.hpp"
#include "platform/parallel.hpp"
#include "search/beam.hpp"

namespace tilebase::beam {
namespace {

constexpr float kUnit = 64;  // The fixed-point value of a weight of 1.
constexpr std::size_t kNegativeCount = 8;

/// The features of a negative example minus those of the board on the solution.
using Difference = std::vector<std::pair<std::int16_t, std::int16_t>>;
using Example = std::array<Difference, kNegativeCount>;

struct Instance {
  Grid start;
  Grid goal;
};

/// Mostly the sizes that people use, half of them shuffled and half only partly.
Instance sample_instance(Random& random) {
  constexpr std::array kSides{5, 5, 5, 5, 5, 6, 6,  6,  6,  6,  7,
                              7, 7, 7, 8, 8, 9, 10, 10, 12, 14, 18};
  const int side = kSides[random.below(kSides.size())];
  const Shape shape = random.below(6) == 0
                          ? Shape(2 + random.below(side - 1), side + random.below(8))
                          : Shape(side, side);
  Grid goal = Goal().grid(shape);
  if (random.below(6) == 0) goal = shuffle_board(goal, random);
  const int moves = shape.cells() << random.below(7);
  return {
      random.below(2) == 0 ? shuffle_board(goal, random) : apply_random_walk(goal, moves, random),
      goal};
}

std::vector<int> get_feature_amounts(const Problem& problem, Disorder disorder) {
  std::vector<int> amounts(get_weight_count());
  for_each_feature(problem, disorder, [&](const FeatureVector& features, int times) {
    for (const FeatureVector::Item& item : features.items()) {
      amounts[item.weight] += times * item.amount;
    }
  });
  return amounts;
}

Example make_example(const Problem& chosen, std::span<const Problem> negatives) {
  const Disorder disorder = Disorder::measure(chosen);
  const std::vector<int> own = get_feature_amounts(chosen, disorder);
  Example example;
  for (std::size_t negative = 0; negative < kNegativeCount; ++negative) {
    const std::vector<int> other = get_feature_amounts(negatives[negative], disorder);
    for (std::size_t i = 0; i < own.size(); ++i) {
      if (other[i] != own[i]) example[negative].emplace_back(i, other[i] - own[i]);
    }
  }
  return example;
}

/// Nothing is learned from a search that fails, or from the first and last levels.
std::vector<Example> collect_examples(std::uint64_t seed, Weights weights, int width) {
  constexpr std::size_t kMargin = 10;
  Random random(seed);
  const auto [start, goal] = sample_instance(random);
  const Problem problem = Problem::make(start, goal);
  const Scorer scorer(problem.shape, problem.blank_goal, weights);
  const int displacements = 2 * problem.shape.cells();
  std::vector<Problem> negatives;
  const auto sample_negatives = [&](std::span<const Displacement> boards) {
    const int count = static_cast<int>(boards.size()) / displacements;
    for (std::size_t i = 0; i < kNegativeCount && count > 0; ++i) {
      negatives.push_back(scorer.decode_board(&boards[displacements * random.below(count)]));
    }
  };
  const Moves moves =
      search(scorer, problem, {width * 72 / displacements, INT32_MAX}, sample_negatives);
  if (apply_moves(start, moves) != goal) return {};
  std::vector<Example> examples;
  Walk walk(start);
  for (std::size_t made = 0; made + kMargin < moves.size(); ++made) {
    walk.step(moves[made]);
    if (made < kMargin || random.below(2 + problem.shape.cells() / 40) != 0) continue;
    examples.push_back(
        make_example(Problem::make(walk.grid(), goal),
                     std::span(negatives).subspan(made * kNegativeCount, kNegativeCount)));
  }
  return examples;
}

/// Stochastic gradient descent by AdaGrad, on the softmax of the scores.
class Trainer {
 public:
  Trainer() {
    if (std::ssize(get_trained_weights()) == get_weight_count()) {
      std::ranges::transform(get_trained_weights(), weights_.begin(),
                             [](float w) { return w / kUnit; });
      return;
    }
    // Initial weights that solve a few boards.
    for (const FeatureVector& features :
         {get_displacement_features({1, 1}), get_conflict_features(false),
          get_conflict_features(true)}) {
      for (const FeatureVector::Item& item : features.items()) weights_[item.weight] = 0.5F;
    }
    squares_.assign(squares_.size(), 1);
  }

  [[nodiscard]] std::vector<std::int16_t> weights() const {
    std::vector<std::int16_t> whole(weights_.size());
    std::ranges::transform(weights_, whole.begin(), [](float w) { return std::lround(w * kUnit); });
    return whole;
  }

  /// Returns the loss before the step.
  float train_on(const Example& example) {
    constexpr float kRate = 0.06F;
    std::array<float, kNegativeCount> odds{};
    for (std::size_t negative = 0; negative < kNegativeCount; ++negative) {
      float lead = 0;
      for (const auto& [i, amount] : example[negative]) {
        lead += weights_[i] * static_cast<float>(amount);
      }
      odds[negative] = std::exp(std::min(-lead / kUnitAmount, 20.0F));
    }
    const float all = std::accumulate(odds.begin(), odds.end(), 1.0F);
    for (std::size_t negative = 0; negative < kNegativeCount; ++negative) {
      const float fraction = odds[negative] / all / kUnitAmount;
      for (const auto& [i, amount] : example[negative]) {
        gradient_[i] += fraction * static_cast<float>(amount);
      }
    }
    for (std::size_t i = 0; i < weights_.size(); ++i) {
      const float gradient = std::exchange(gradient_[i], 0);
      squares_[i] += gradient * gradient;
      weights_[i] += kRate * gradient / std::sqrt(squares_[i]);
    }
    return std::log(all);
  }

 private:
  std::vector<float> weights_ = std::vector<float>(get_weight_count());
  std::vector<float> gradient_ = weights_;
  std::vector<float> squares_ = std::vector<float>(get_weight_count(), 300);
};

void train_weights(int rounds, int width) {
  constexpr std::size_t kBoardsPerRound = 400;
  constexpr std::size_t kMaxExamples = 150'000;
  Trainer trainer;
  Random random(width);
  std::deque<Example> examples;
  for (int round = 0; round < rounds; ++round) {
    const std::vector<std::int16_t> weights = trainer.weights();
    const std::uint64_t seed = random.next();
    std::vector<std::vector<Example>> found(kBoardsPerRound);
    run_in_parallel(count_usable_cores(), found.size(), 1,
                    [&](std::size_t board, std::size_t /*last*/) {
                      found[board] = collect_examples(seed + board, weights, width);
                    });
    for (std::vector<Example>& some : found) std::ranges::move(some, std::back_inserter(examples));
    while (examples.size() > kMaxExamples) examples.pop_front();
    double loss = 0;
    for (std::size_t step = 0; step < kMaxExamples; ++step) {
      loss += trainer.train_on(examples[random.below(static_cast<int>(examples.size()))]);
    }
    std::cerr << "round " << round << ": loss " << loss / kMaxExamples << ", boards not solved "
              << std::ranges::count(found, 0, &std::vector<Example>::size) << '\n';
  }
  std::cout << "// Printed by train_beam.";
  for (std::size_t i = 0; const int weight : trainer.weights()) {
    std::cout << (i++ % 20 == 0 ? '\n' : ' ') << weight << ',';
  }
  std::cout << '\n';
}

}  // namespace
}  // namespace tilebase::beam

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  tilebase::beam::train_weights(std::stoi(argv[1]), std::stoi(argv[2]));
}
