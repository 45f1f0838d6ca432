#include "decksat/verify.hpp"

#include "api/bridge.hpp"
#include "support/text.hpp"
#include "sweep/regeneration.hpp"
#include "verifier/statement.hpp"
#include "verifier/sweep/stored.hpp"

namespace decksat::api {

static_assert(Standing::verified == static_cast<Standing>(decksat::Standing::verified) &&
              Standing::rejected == static_cast<Standing>(decksat::Standing::rejected) &&
              Standing::cited == static_cast<Standing>(decksat::Standing::cited) &&
              Standing::partly_checked == static_cast<Standing>(decksat::Standing::partly_checked));

Verification verify(const std::filesystem::path& certificate, const Options& options,
                    const Verifying& verifying) {
  const Effort effort = effort_of(options);
  announce(options, "checking " + quote(certificate.string()));
  sweep::SweepCallbacks callbacks{effort.progress};
  if (verifying.regenerate && sweep::is_sweep_folder(certificate))
    callbacks.regenerate = sweep::regeneration_of(certificate, effort);
  const Statement found = stoppable([&] {
    return verify_folder(certificate, {effort.threads, effort.stop, verifying.write_cnf},
                         callbacks);
  });
  return {static_cast<Standing>(found.standing),
          found.detail,
          found.question,
          static_cast<Verdict>(found.verdict),
          found.optimal,
          output_of(static_cast<Outcome>(found.exit_code()), found.as_json, found.as_text)};
}

}  // namespace decksat::api
