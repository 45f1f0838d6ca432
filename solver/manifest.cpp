#include "solver/manifest.hpp"

#include "decoder/format1/split_format.hpp"
#include "encoder/deck/formula.hpp"
#include "solver/format1/cell_search.hpp"
#include "solver/ladder.hpp"
#include "solver/sat/sat_solver.hpp"

namespace decksat {

json::object deck_claim(const Question& question) {
  return {{"game", "deck"}, {"question", to_json(question)}};
}

json::object deck_findings(const CertificateWriter& certificate, const ProvedAnswer& answer,
                           Method method) {
  json::object findings = to_json(answer);
  if (answer.verdict == Verdict::impossible && certificate.version() == 1) {
    findings["rules"] = to_string(format1::frozen(rules_of(method)));
    findings["encoding"] = deck_encoding_name;
  } else if (!answer.cells.empty()) {
    findings["cells"] = answer.cells;
  }
  if (!answer.formulas.empty()) findings["formulas"] = answer.formulas;
  return findings;
}

void publish(CertificateWriter& certificate, json::object findings) {
  if (certificate.version() > 1)
    findings["made_by"] = {{"decksat", DECKSAT_VERSION}, {"cadical", cadical_version()}};
  certificate.publish(findings);
}

}  // namespace decksat
