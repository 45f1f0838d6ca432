#include "api/printing/settings.hpp"

#include <algorithm>
#include <charconv>
#include <format>
#include <map>

#include "api/bridge.hpp"
#include "drawing/image_file.hpp"
#include "drawing/sheet.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::api {
namespace {

using drawing::FileFormat;

constexpr double smallest_card_side = 20;
constexpr double largest_card_side = 300;
constexpr double most_bleed = 20;
constexpr Range allowed_dpi{36, 1200};
constexpr drawing::Size playing_card_size{63, 88};

double parse_card_side(std::string_view side, std::string_view whole) {
  if (side.ends_with("mm")) side.remove_suffix(2);
  double length = 0;
  const auto result = std::from_chars(side.data(), side.data() + side.size(), length);
  const bool is_number = result.ec == std::errc() && result.ptr == side.data() + side.size();
  if (is_number && length >= smallest_card_side && length <= largest_card_side) return length;
  throw Error(std::format("--size: {} is not like 85 or 63x88, with lengths from {} to {} mm",
                          quote(whole), smallest_card_side, largest_card_side));
}

drawing::CardShape read_card_shape(const Page& page, bool round_by_default) {
  const auto& shape = page.shape;
  const auto& size = page.size;
  if (!size) {
    const bool round = shape ? shape == "round" : round_by_default;
    return round ? drawing::CardShape{} : drawing::CardShape{false, playing_card_size};
  }
  const std::size_t times = size->find_first_of("xX");
  const double width = parse_card_side(std::string_view(*size).substr(0, times), *size);
  if (times == std::string::npos) {
    return {shape ? shape == "round" : round_by_default, {width, width}};
  }
  const double height = parse_card_side(std::string_view(*size).substr(times + 1), *size);
  if (shape == "round" && width != height) {
    throw Error(std::format("--size: a round card has one diameter, not {}", quote(*size)));
  }
  return {shape == "round", {width, height}};
}

void read_destination(const Page& page, PrintJob& job) {
  const std::map<std::string, FileFormat> formats{
      {".pdf", FileFormat::pdf}, {".svg", FileFormat::svg}, {".png", FileFormat::png}};
  job.output = page.output;
  const std::string named = drawing::lower_case_extension(job.output);
  std::string wanted = job.output == "-" ? ".pdf" : named;
  if (page.format) wanted = "." + *page.format;
  if (!formats.contains(wanted) || (formats.contains(named) && named != wanted)) {
    throw Error(std::format("the name {} does not end in {}", quote(job.output.string()),
                            formats.contains(wanted) ? wanted : ".pdf, .svg or .png"));
  }
  job.format = formats.at(wanted);
  if (job.output == "-") {
    if (job.format != FileFormat::pdf) {
      throw Error("'-o -' is for one PDF into a pipe, without --json; name a file");
    }
  } else if (job.format != FileFormat::pdf && named != wanted) {
    job.output /= "card" + wanted;
  }
}

void read_cut_marks(const Page& page, PrintJob& job) {
  const bool has_sheets = job.format == FileFormat::pdf;
  const std::string marks = page.cut_marks.value_or(has_sheets ? "both" : "none");
  job.settings.outlines = marks == "outline" || marks == "both";
  job.settings.crop_marks = marks == "crop" || marks == "both";
  if (job.settings.crop_marks && !has_sheets) {
    throw Error("--cut-marks: a file of one card has no margin for crop marks; use 'outline'");
  }
}

PrintJob checked_job(const Page& page, bool round_by_default) {
  require_choice("format", page.format, {"pdf", "svg", "png"});
  require_choice("shape", page.shape, {"round", "rectangle"});
  require_choice("paper", page.paper, {"a4", "letter"});
  require_choice("cut-marks", page.cut_marks, {"outline", "crop", "both", "none"});
  PrintJob job;
  read_destination(page, job);
  read_cut_marks(page, job);
  drawing::PrintSettings& settings = job.settings;
  settings.shape = read_card_shape(page, round_by_default);
  if (page.paper == "letter") settings.paper = drawing::letter_paper;
  if (!(page.bleed >= 0)) throw Error("--bleed must be 0 or more");
  settings.bleed = page.bleed;
  if (settings.bleed > most_bleed) {
    throw Error(std::format("--bleed: {} is more than {} mm", settings.bleed, most_bleed));
  }
  settings.dpi = static_cast<int>(within("dpi", page.dpi.value_or(settings.dpi), allowed_dpi));
  settings.legend = page.legend;
  settings.backs = page.backs || page.back_image;
  return job;
}

}  // namespace

void validate(const Page& page) {
  checked_job(page, /*round_by_default=*/true);
}

PrintJob print_job(const Page& page, bool round_by_default) {
  PrintJob job = checked_job(page, round_by_default);
  drawing::PrintSettings& settings = job.settings;
  // Refuse a card that is too large before the pictures are read.
  if (job.format == FileFormat::pdf) drawing::grid_of(bled_size(settings), settings.paper);
  if (page.back_image) {
    const int side = pixels_for(settings.shape.size.width, settings);
    settings.back_picture = drawing::read_image(*page.back_image, side).picture;
  }
  return job;
}

}  // namespace decksat::api
