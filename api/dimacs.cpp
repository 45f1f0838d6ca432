#include "decksat/dimacs.hpp"

#include <format>

#include "api/set_bridge.hpp"
#include "decoder/deck_decoder.hpp"
#include "set/decoder/set_dimacs.hpp"
#include "set/model/all_sets.hpp"
#include "solver/export_cubes.hpp"
#include "solver/export_family.hpp"
#include "solver/outside/proof.hpp"
#include "support/text.hpp"

namespace decksat::api {

std::string encode_as(const Question& question, const FormulaStyle& style, const Options& options) {
  announce(options, "building the formula");
  return stoppable([&] {
    const decksat::Question asked = to_internal(question);
    ExportStyle chosen = style_of(style, question);
    const Stop stop = stop_of(options);
    try {
      return export_formula(asked, chosen, stop).text;
    } catch (const TooLarge&) {
      if (style.encoding || question.group || !asked.maximal.required) throw;
    }
    chosen.encoding = Encoding::anchored;
    std::string text = export_formula(asked, chosen, stop).text;
    remark(options, "--maximal is too large for the encoding incidence, so this is anchored");
    return text;
  });
}

std::int64_t encode_each(const Question& question, const std::filesystem::path& folder,
                         const FormulaStyle& style, const Options& options) {
  constexpr double usual_seconds = 1;
  Effort effort = effort_of(options);
  effort.stop = Stop(options.stop);
  return stoppable([&] {
    return export_family(to_internal(question), style_of(style, question), folder,
                         options.time_limit.value_or(usual_seconds), effort);
  });
}

std::int64_t encode_cubes(const Question& question, const std::filesystem::path& folder,
                          std::int64_t width, const Options& options) {
  const decksat::Question asked = to_internal(question);
  within("cube-width", width, {1, 100'000});
  const Effort effort = effort_of(options);
  return stoppable(
      [&] { return export_cubes(asked, folder, width, effort.stop, effort.progress); });
}

std::string set_encode(Game game, std::int64_t size, bool break_symmetry, const Options& options) {
  const set_game::FreeQuestion question{to_internal(game), within("size", size, {})};
  require_searchable(question.game);
  announce(options, "building the formula");
  const Stop stop = stop_of(options);
  if (stop.fired()) throw Stopped();
  return stoppable([&] { return export_dimacs(question, break_symmetry, stop); });
}

std::variant<Answer, FreeAnswer> decode(const Input& cnf, const Input& model, const Names& names,
                                        const Options& options) {
  const Stop stop = stop_of(options);
  announce(options, "reading " + source_of(cnf));
  const DimacsFile file = stoppable(
      [&] { return parse_dimacs(bytes_of(cnf, most_dimacs_bytes), source_of(cnf), stop); });
  const SatResult result = parse_solver_output(bytes_of(model, most_dimacs_bytes), source_of(model),
                                               file.cnf.variables());
  if (stop.fired()) throw Stopped();
  announce(options, "checking the model");
  const std::string game = string_at(file.header, "game");
  if (game == "deck") return to_public(decode_deck(file, result), names);
  if (game != "set") throw Error(std::format("the game {} is unknown", quote(game)));
  const set_game::FreeAnswer answer = set_game::decode_layout(file, result);
  return to_public(set_game::question_of_dimacs(file), answer);
}

Answer decode_proof(const Input& cnf, const Input& proof, const Options& options) try {
  const Effort effort = effort_of(options);
  const File stream = proof.bytes ? open_scratch_file() : open_for_reading(proof.path);
  if (proof.bytes) {
    const std::string& bytes = *proof.bytes;
    if (std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) != bytes.size() ||
        std::fseek(stream.get(), 0, SEEK_SET) != 0) {
      throw_file_error("write in", scratch_folder());
    }
  }
  announce(options, "reading " + source_of(cnf));
  const DimacsFile file =
      parse_dimacs(bytes_of(cnf, most_dimacs_bytes), source_of(cnf), effort.stop);
  announce(options, "checking the proof");
  return to_public(accept_outside_proof(file, stream.get(), source_of(proof), effort), {});
} catch (const decksat::Stopped&) {
  return to_public({{.reason = "The check of the proof was stopped."}}, {});
}

}  // namespace decksat::api
