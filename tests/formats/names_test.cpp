#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "formats/names/name_list.hpp"
#include "support/text.hpp"

namespace decksat::testing::name_lists {
namespace {

using Catch::Matchers::ContainsSubstring;

std::string names_of(const std::string& text, std::optional<std::size_t> heading = {}) {
  std::vector<std::string> texts;
  for (const SymbolName& name : read_name_list(text, "names", {}, heading).names)
    texts.push_back(name.text);
  return join(texts, "+");
}

TEST_CASE("what stands around the names is left out") {
  const std::string text = GENERATE(
      as<std::string>{}, "ice cube, owl, fox, key", "ice cube;\nowl;\nfox;\nkey;",
      "ice cube\r\n\r\nowl\r\n\r\n\"fox\"\r\n\r\nkey", "- ice cube\n- owl\n- fox\n- key",
      "Tiere\n1. ice cube\n2) owl\n3 fox\n4 - key", "Nr;Wort\n1;ice cube\n2;owl\n3;fox\n4;key",
      ",0\n0,ice cube\n1,owl\n2,fox\n3,key", "Name\nice cube\nowl\nfox\nkey",
      "Suomi\nice cube\nowl\nfox\nkey", "word\nice cube\nowl\nfox\nkey",
      "Semaine 3\n\nice cube\nowl\nfox\nkey", "Class 3\n\nName\nice cube\nowl\nfox\nkey",
      "Kylmä:\nice cube\nMuut:\nowl\nfox\nkey", "Слова:\nice cube, owl, fox, key",
      "## Words\nice cube\nowl\nfox\nkey", "Name, Sens\nice cube, a\nowl, b\nfox, c\nkey, d",
      "suomi,English\nice cube,a\nowl,b\nfox,c\nkey,d",
      "en,de\nice cube,Eis\nowl,Eule\nfox,Fuchs\nkey,Key",
      "picture,word\nice cube,こおり\nowl,梟\nfox,きつね\nkey,かぎ",
      "Liste\nid,a,b\n1,ice cube,x\n2,owl,y\n3,fox,z\n4,key,w",
      "| Mot | Sens |\n|---|---|\n| ice cube | a |\n| owl | b |\n| fox | c |\n| key | d |",
      R"({"title": "x", "mots": ["ice cube", "owl", "fox", "key"]})",
      R"([{"w": "ice cube"}, {"w": "owl"}, {"w": "fox"}, {"w": "key"}])");
  CAPTURE(text);
  CHECK(names_of(text) == "ice cube+owl+fox+key");
}

TEST_CASE("a line is a name as it stands") {
  const std::string names = GENERATE(
      as<std::string>{}, "Curie, Marie+Noether, Emmy+Lovelace, Ada", "1 × 7+2 × 7+3 × 7+4 × 7",
      "1 o'clock+2 o'clock+3 o'clock", "25%+1/3+2020-03-14+2.50+007+half", "1+2+3+4", "1.5+2.5+3.5",
      "English+French+German+Polish", "Ann+Bob+Cy+Di", "owl+Paris+fox+key",
      "7×2 / 14+7×3 / 21+7×4 / 28", "red, ripe+owl+fox", "ice cube+light bulb",
      "猫+いぬ+サル+とり");
  std::string text = names;
  std::ranges::replace(text, '+', '\n');
  CHECK(names_of(text) == names);
  CHECK(names_of(R"(["Name", "a:", "1. b", "c", "d"])") == "Name+a:+1. b+c+d");
  CHECK(names_of("Name,Sinn\nСова,Eule\na,Ei\nb,Ohr\nc,Uhr") == "Сова+a+b+c");
}

TEST_CASE("a list that can be read in two ways is refused, and --heading settles it") {
  const auto [text, message] = GENERATE(table<std::string, std::string>({
      {"Paris\nowl\nfox\nkey", "line 1: 'Paris' may be a heading or a name"},
      {"Dyr\nko\nhund\n\nFrugt\nfigen\nblomme", "--heading"},
      {"Dier,Jong\nkoe,kalf\nhond,pup\nkat,kitten", "--heading"},
      {"animal\nсова\nлиса\nкот", "--heading"},
      {"pets\nowl,Eule\nfox,Fuchs\ncat,Katze", "--heading"},
      {"Animal,Young,Home\ncow,calf,barn\ndog,puppy,kennel", "the list has 3 columns"},
      {"a, b, c\nd, e, f\ng, h, i", "the list has 3 columns"},
      {"owl,Eule\n,Fuchs\nkey,Schlüssel", "line 2"},
      {"\n", "holds no name"},
  }));
  CHECK_THROWS_WITH(names_of(text), ContainsSubstring(message));
  CHECK(names_of("Paris\nowl\nfox\nkey", 0) == "Paris+owl+fox+key");
  CHECK(names_of("a\nb\n\nc\nd\ne\nf") == "a+b+c+d+e+f");
  CHECK_THROWS_WITH(names_of("Class 3\nMay\n\nAnn\nBob\nCy\nDi"), ContainsSubstring("--heading"));
  CHECK(names_of("tiere\nowl\nfox\nkey", 1) == "owl+fox+key");
}

TEST_CASE("two faces come from columns, from the parts of a line, or from the numbering") {
  using From = NameList::FacesFrom;
  const auto [text, from, is_doubtful] = GENERATE(table<std::string, From, bool>({
      {"7;sept\n2;deux\n9;neuf", From::columns, false},
      {"7;sept\n2;\n9;", From::columns, true},
      {"7 / sept\n2 / deux\n9 / neuf", From::parts, true},
      {"7 = sept\n8 - 6 = deux\n9 = neuf", From::parts, true},
      {"7 - sept\n2 - deux\n9 - dix-neuf", From::parts, true},
      {"7/sept\n2/deux\n9/neuf", From::parts, false},
      {"7,sept\n8,huit\n9,neuf", From::numbering, false},
  }));
  CAPTURE(text);
  const NameList list = read_name_list(text, "names");
  CHECK(list.faces_from == from);
  CHECK(list.doubt_about_faces.empty() != is_doubtful);
  const Faces& faces = list.faces.at(list.names[0].text);
  CHECK(faces.first + " " + faces.second == "7 sept");
}

}  // namespace
}  // namespace decksat::testing::name_lists
