// The verifier decides whether a folder shows what it claims, and links none of the searches. A
// certificate goes to the checker of its game, in decoder/ or set/decoder/. A sweep is checked cell
// by cell: first its line, and then the certificate that the line names. docs/soundness.md lists
// the code that this trusts. The parts are:
//
//   verify.*              a certificate of either game
//   statement.*           the verdict on a certificate or sweep, as text and JSON
//   sweep/verification.*  a whole sweep
//   sweep/stored.*        reads its header and journals
//   sweep/row.*           one line of a journal
//   sweep/results.*       merges the lines of all shards
//   sweep/tally.*         counts the cells by status
//   sweep/*_rules.*       which cells a game's table has, and what their lines must show
//   program/              decksat-verify
#include "verifier/verify.hpp"

#include <format>

#include "decoder/certificate.hpp"
#include "decoder/verify_deck.hpp"
#include "set/decoder/set_certificate.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat {

Verification verify_certificate(const Path& folder, const VerifyOptions& options) {
  const json::object manifest = read_manifest(folder);
  const std::string game = string_at(manifest, "game");
  Verification verification{.standing = Standing::verified,
                            .version = static_cast<int>(integer_at(manifest, "version")),
                            .conclusion = conclusion_from_json(manifest)};
  try {
    if (game == "deck") {
      verification.detail = verify_deck_certificate(folder, manifest, options, verification);
    } else if (game == "set") {
      set_game::verify_set(folder, manifest, options, verification);
    } else {
      throw Error(std::format("the game {} is unknown", quote(game)));
    }
  } catch (const Rejected& rejection) {
    verification.standing = Standing::rejected;
    verification.detail = rejection.what();
  }
  return verification;
}

}  // namespace decksat
