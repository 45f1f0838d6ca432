#pragma once

#include "decksat/printing.hpp"
#include "drawing/output.hpp"

namespace decksat::api {

struct PrintJob {
  Path output;
  drawing::FileFormat format = drawing::FileFormat::pdf;
  drawing::PrintSettings settings;
};

// Checks the settings that `print` and `set print` share.
PrintJob print_job(const Page& page, bool round_by_default);

}  // namespace decksat::api
