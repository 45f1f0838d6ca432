#include "solver/manifest.hpp"

#include "decoder/format1/split_format.hpp"
#include "encoder/deck/formula.hpp"
#include "solver/ladder.hpp"

namespace decksat {

json::object deck_claim(const Question& question) {
  return {{"game", "deck"}, {"question", to_json(question)}};
}

json::object deck_findings(const Answer& answer, Method method) {
  json::object findings = to_json(answer);
  if (answer.verdict == Verdict::impossible) {
    findings["rules"] = to_string(rules_of(method));
    findings["encoding"] = deck_encoding_name;
  }
  return findings;
}

}  // namespace decksat
