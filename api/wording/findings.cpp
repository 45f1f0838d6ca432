#include "api/wording/findings.hpp"

#include <format>

#include "api/wording/decks.hpp"
#include "api/wording/groups.hpp"
#include "formats/writing/deck_writer.hpp"
#include "support/text.hpp"

namespace decksat::wording {
namespace {

json::object profile_to_json(const Profile& profile) {
  json::object counts;
  for (const auto& [multiplicity, count] : profile) counts[std::to_string(multiplicity)] = count;
  return counts;
}

void add_properties(const NamedDeck& named, const Findings& findings, json::object& result) {
  const DeckFacts& facts = *findings.facts;
  result["symmetric"] = facts.symmetric;
  result["paired"] = facts.paired;
  if (facts.maximal) result["maximal"] = *facts.maximal;
  if (facts.maximal == false) result["addable"] = to_json(facts.addable, named.names);
  result["multiplicities"] = profile_to_json(facts.profile);
  result["unaligned_pairs"] = facts.unaligned_pairs;
  json::array& types = result["card_types"].emplace_array();
  for (const auto& [type, cards] : findings.card_types) {
    types.emplace_back(json::object{{"multiplicities", profile_to_json(type)}, {"cards", cards}});
  }
  result["resolvable"] = json::value_from(findings.resolvable);
  for (const char* const key : {"automorphisms", "generators", "orbits"}) result[key] = nullptr;
  if (!findings.group) return;
  result["automorphisms"] = findings.group->order;
  add_group(named, *findings.group, result);
}

std::string describe_card_types(const std::map<Profile, int>& types) {
  constexpr std::size_t most_shown = 12;
  std::vector<std::string> lines;
  for (const auto& [type, cards] : types) {
    if (lines.size() == most_shown) {
      lines.push_back(std::format("and {} more", types.size() - most_shown));
      break;
    }
    std::vector<std::string> parts;
    for (const auto& [multiplicity, count] : type) {
      parts.push_back(std::format("{} of multiplicity {}", count, multiplicity));
    }
    lines.push_back(counted(cards, "card") + ": " + join(parts, ", "));
  }
  return join(lines, "\n" + std::string(fact_label_width, ' '));
}

std::string describe_valid(const NamedDeck& named, const Findings& findings) {
  std::string text = "valid\n" + fact_line("parameters", describe_parameters(cell_of(named.deck)));
  if (!findings.facts) return text;
  text += describe_facts(named, *findings.facts) +
          fact_line("unaligned pairs", with_commas(findings.facts->unaligned_pairs)) +
          fact_line("card types", describe_card_types(findings.card_types));
  if (!findings.group_was_sought) return text;
  text += fact_line("automorphisms",
                    findings.group ? findings.group->order : "not computed; raise --time-limit");
  if (findings.group) text += describe_group(named.deck, *findings.group);
  if (!findings.resolvable) return text + fact_line("resolvable", "not decided");
  return text + fact_line("resolvable", *findings.resolvable ? "yes" : "no");
}

}  // namespace

json::object findings_to_json(const DeckFile& file, const Findings& findings) {
  const Violations& violations = findings.violations;
  Cell cell = cell_of(file.named.deck);
  cell.order = violations.order;
  json::object result{{"valid", violations.none()},
                      {"playable", violations.playable},
                      {"parameters", to_json(cell)},
                      {"symmetric", nullptr},
                      {"paired", nullptr},
                      {"maximal", nullptr},
                      {"violations", violations_to_json(file, violations)}};
  if (violations.none()) {
    if (findings.facts) add_properties(file.named, findings, result);
    if (findings.wants_repair) result["deck"] = to_json(file.named);
    return result;
  }
  json::object& counts = result["violation_counts"].emplace_object();
  for (const auto& [flaw, count] : violations.counts) counts[to_string(flaw)] = count;
  if (findings.repair) result["repair"] = nullptr;
  if (!findings.mended) return result;
  result["repair"] = {{"edits", edits_to_json(file, *findings.repair, findings.names)},
                      {"optimal", findings.repair->proved},
                      {"deck", to_json(*findings.mended)}};
  if (findings.wants_repair) result["deck"] = to_json(*findings.mended);
  return result;
}

std::string describe_findings(const DeckFile& file, const Findings& findings) {
  if (findings.violations.none()) return describe_valid(file.named, findings);
  std::string text = describe_violations(file, findings.violations) + "\n";
  if (!findings.repair) return text;
  text += describe_repair(file, *findings.repair, findings.names);
  if (findings.violations.playable) text += "'decksat complete' looks for cards to add instead\n";
  if (findings.mended && !findings.wants_repair) text += "--repair writes the mended deck\n";
  return text;
}

}  // namespace decksat::wording
