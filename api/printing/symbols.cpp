#include "api/printing/symbols.hpp"

#include <format>

#include "api/bridge.hpp"
#include "support/text.hpp"

namespace decksat::api {

SymbolArtist::SymbolArtist(const Pictures& wanted, const PrintJob& job)
    : wanted_(wanted), job_(job) {
  require_choice("draw", wanted.draw, {"auto", "pictures", "text"});
  require_choice("crop", wanted.crop, {"trim", "round", "none"});
  if (wanted.crop && !wanted.images) throw Error("--crop needs --images");
  if (wanted.font) drawing::require_font(lettering_.font = *wanted.font);
  if (wanted.colour) lettering_.colour = drawing::colour_named(*wanted.colour);
  const Names::Data* const names = wanted.names.data.get();
  const bool has_column = names != nullptr && !names->second_faces.empty();
  has_two_faces_ =
      within("faces",
             wanted.faces.value_or(has_column || (names != nullptr && wanted.images) ? 2 : 1),
             {1, 2}) == 2;
  if (has_two_faces_ && !has_column && !wanted.images && wanted.draw != "pictures")
    throw Error("--faces 2 needs --names with two columns, --images or --draw pictures");
  if (!wanted.images) return;
  if (wanted.draw) throw Error("--draw and --images both say how to draw the symbols; give one");
  std::error_code ignored;
  if (job.format != drawing::FileFormat::pdf &&
      equivalent(absolute(job.output).parent_path(), *wanted.images, ignored)) {
    throw Error("the cards would land among the pictures of --images; write to another folder");
  }
  folder_.emplace(*wanted.images);
}

std::string SymbolArtist::second_face(const std::string& name) const {
  if (!wanted_.names.data) return name;
  const auto& column = wanted_.names.data->second_faces;
  return column.contains(name) ? column.at(name) : name;
}

drawing::SymbolPictures SymbolArtist::draw(const NamedDeck& named, const Stop& stop) const {
  using drawing::Crop;
  using drawing::SymbolStyle;
  const std::string style = wanted_.draw.value_or(wanted_.names.data ? "text" : "auto");
  const Crop crop = wanted_.crop == "round"  ? Crop::round
                    : wanted_.crop == "none" ? Crop::none
                                             : Crop::trim;
  drawing::SymbolPictures drawn =
      folder_
          ? folder_pictures(*folder_, named.names,
                            {image_side_for(named.deck, job_.settings), crop, has_two_faces_}, stop)
          : built_in_pictures(named.names,
                              style == "text"       ? SymbolStyle::text
                              : style == "pictures" ? SymbolStyle::pictures
                                                    : SymbolStyle::automatic,
                              lettering_);
  if (!has_two_faces_) return drawn;

  // By word: the symbol that it stands for. One word for two symbols would make a false match.
  std::map<std::string, std::string> meanings;
  for (std::size_t symbol = 0; symbol < named.names.size(); ++symbol) {
    if (drawn.pictures[symbol].font_size > 0)
      meanings[named.names[symbol].text] = named.names[symbol].text;
  }
  for (int symbol = 0; symbol < std::ssize(named.names); ++symbol) {
    const std::string& name = named.names[symbol].text;
    const std::string word = second_face(name);
    if (const std::string& other = meanings.try_emplace(word, name).first->second; other != name) {
      throw Error(std::format("{} would stand for both {} and {}; change one, or give --faces 1",
                              quote(word), quote(other), quote(name)));
    }
    // In another colour than the first face, which would give the match away.
    drawn.pictures.push_back(text_picture(word, symbol + 1 + (symbol / 3 % 7), lettering_));
  }
  return drawn;
}

}  // namespace decksat::api
