#pragma once

#include <functional>

#include "tests/harness/brute_force.hpp"

namespace decksat::brute {

inline std::vector<Question> questions_with_up_to_two_flags() {
  std::vector<std::function<void(Question&)>> flags{[](Question&) {}};
  for (const auto property : {&Question::symmetric, &Question::paired, &Question::maximal}) {
    flags.emplace_back([=](Question& question) { (question.*property).required = true; });
    flags.emplace_back([=](Question& question) { (question.*property).forbidden = true; });
  }
  for (const Range range : {Range{2, 2}, Range{2, 3}, Range{3}}) {
    flags.emplace_back([=](Question& question) { question.multiplicity = range; });
  }
  for (const char* const profile : {"2:6", "2:3,3:4", "2:9,3:2", "3:12"}) {
    flags.emplace_back([=](Question& question) { question.profile = parse_profile(profile); });
  }
  for (const int order : {2, 4, 5, 6, 7})
    flags.emplace_back([=](Question& question) { question.automorphism = order; });
  std::vector<Question> questions;
  for (std::size_t second = 0; second < flags.size(); ++second) {
    for (std::size_t first = 0; first <= second; ++first) {
      Question question;
      flags[first](question);
      flags[second](question);
      if (std::ranges::count(questions, question) == 0) questions.push_back(question);
    }
  }
  return questions;
}

inline std::int64_t count_by_brute_force(const Question& question) {
  return std::ranges::count_if(decks_up_to_order_4(),
                               [&](const Facts& deck) { return deck.answers(question); });
}

}  // namespace decksat::brute
