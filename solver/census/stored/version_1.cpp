#include "solver/census/stored/version_1.hpp"

#include <format>
#include <unordered_set>

#include "solver/enumerate.hpp"
#include "solver/symmetry/isomorphism.hpp"
#include "support/decimal.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace decksat::census {
namespace {

// All the cells up to this order are counted in half a second.
constexpr int greatest_quick_order = 6;
constexpr double seconds_for_larger_orders = 2;

// Whether the question takes every deck of its cells, and the listing drops none but by its group.
bool takes_all_decks(const Question& question) {
  return question == Question{question.order, question.cards, question.symbols};
}

// The balance is made before the question drops any class, and a term below 0 comes only from
// classes that the search has kept. So it tells of classes that a narrower question has dropped.
void require_own_classes(const Folder& folder, const Entry& entry) {
  const Question& question = folder.question;
  const std::string cell = to_string(entry.cell);
  for (const auto& [order, classes] : entry.count.by_group_order) {
    if (!folder.group_order.contains(saturated(order)) || !divides(question.automorphism, order) ||
        (classes.maximal > 0 && !question.maximal.allows(true)) ||
        (classes.maximal < classes.all && !question.maximal.allows(false)))
      throw Rejected(std::format("it counts decks {} that this question excludes", cell));
  }
  if (!takes_all_decks(question)) return;
  for (const auto& [order, excess] : entry.count.balance.excess) {
    if (excess < 0 && folder.group_order.contains(order) &&
        !entry.count.by_group_order.contains(std::to_string(order)))
      throw Rejected(std::format("it lacks decks {} that its search has met", cell));
  }
}

class Version1Check {
 public:
  Version1Check(const Folder& folder, const ChosenSplits& chosen, const Effort& effort)
      : folder_(folder),
        chosen_(chosen),
        effort_(effort),
        survey_(folder.question, counting::Rules::basic) {}

  void run() {
    for (int shard = 0; shard < folder_.shards; ++shard) check_shard(read_progress(folder_, shard));
    for (const auto& [cell, count] : sums_) {
      if (!count.balance.holds()) refuse_cell(cell, "the two counts of its labelled decks differ");
    }
    count_again();
  }

 private:
  bool counts(const Entry& entry) const { return entry.is_from_version_1() && chosen_.uses(entry); }

  void check_shard(const Progress& progress) {
    if (!progress.has_counts_from_version_1()) return;
    Classes found;
    try {
      require_cells_of_question(progress);
      for (const Entry& entry : progress.entries) {
        if (!entry.is_from_version_1()) continue;
        require_own_classes(folder_, entry);
        found += entry.count.total();
        if (counts(entry)) sums_[entry.cell].add(entry.count);
      }
    } catch (const Rejected& fault) {
      refuse_part(folder_, progress.shard, folder_.progress_file(progress.shard),
                  std::format("{}, so it was edited, or is of another census", fault.what()));
    }
    all_classes_ += found;
    if (found.all > 0 && (found.maximal == 0 || found.maximal == found.all))
      has_one_sided_shard_ = true;
    if (folder_.keeps_decks) check_stored_decks(progress);
  }

  // Version 1 went through the cells that counting leaves open, in their order. It may have
  // searched an empty one that counting rules out today.
  void require_cells_of_question(const Progress& progress) {
    std::size_t next = 0;
    for (const Entry& entry : progress.entries) {
      if (!entry.is_from_version_1()) continue;
      if (open_cell(next) == entry.cell) {
        ++next;
      } else if (!folder_.question.admits(entry.cell) || entry.count.total().all > 0) {
        throw Rejected(std::format("the cell {} is out of place in it", to_string(entry.cell)));
      }
    }
    // A later run that has gone through the cells has also left a checksum.
    if (!progress.complete || progress.decks_checksum) return;
    if (const auto missing = open_cell(next))
      throw Rejected(std::format("it lacks the cell {}", to_string(*missing)));
  }

  std::optional<Cell> open_cell(std::size_t position) {
    const Meter until_interrupted = [this](std::int64_t) {
      if (effort_.stop.requested()) throw Stopped();
    };
    while (open_cells_.size() <= position) {
      const auto open = survey_.next(Stop(), until_interrupted);
      if (!open) return std::nullopt;
      open_cells_.push_back(open->cell);
    }
    return open_cells_[position];
  }

  // So that even a run with no time reads a small census.
  Stop stop_for_deck(Cell cell) const {
    if (cell.order <= greatest_quick_order) return {};
    return effort_.stop.fired() ? grace_ : effort_.stop;
  }

  void check_stored_decks(const Progress& progress) {
    Counts found;
    for_each_deck_line(folder_, progress, [&](const Entry& entry, std::string_view line) {
      if (!counts(entry)) return;
      const Stop stop = stop_for_deck(entry.cell);
      stop.check();
      DeckClass stored = class_in_line(folder_, entry.cell, line, stop);
      const CanonicalForm form = canonical_form(stored.deck, stop);
      stored.automorphisms = form.group.order;
      if (to_json(stored) != parse_json_object(line, "it"))
        throw Rejected("it says of its deck what is not true");
      if (!classes_.insert(sha256(json::serialize(decksat::to_json(form.deck)))).second)
        throw Rejected("its class is stored twice");
      found[entry.cell].add(stored);
    });
    for (const Entry& entry : progress.entries) {
      if (counts(entry) && found[entry.cell].by_group_order != entry.count.by_group_order) {
        refuse_part(
            folder_, progress.shard, folder_.progress_file(progress.shard),
            std::format("its counts of {} are not those of its decks", to_string(entry.cell)));
      }
    }
  }

  // Whether a shard may have been copied in from a question that differs in a way that its counts
  // do not show: by --maximal or its opposite, or by given cards or a given group.
  bool is_in_doubt() const {
    if (folder_.shards == 1) return false;
    const bool has_both_kinds = 0 < all_classes_.maximal && all_classes_.maximal < all_classes_.all;
    return (has_one_sided_shard_ && has_both_kinds) || !folder_.question.given.empty() ||
           !folder_.question.group.empty();
  }

  void count_again() const {
    const bool needs_all = is_in_doubt();
    double seconds_left = seconds_for_larger_orders;
    for (const auto& [cell, stored] : sums_) {
      if (effort_.stop.requested()) throw Stopped();
      effort_.progress(std::format("{}: confirming the stored count", to_string(cell)));
      if (cell.order <= greatest_quick_order) {
        confirms(cell, stored, Stop());
      } else if (needs_all) {
        if (!confirms(cell, stored, effort_.stop)) throw Stopped();
      } else if (seconds_left > 0) {
        // No one cell may use up the time.
        const Stopwatch clock;
        confirms(cell, stored, effort_.stop.after(seconds_left / 4));
        seconds_left -= clock.seconds();
      }
    }
  }

  // False if the stop came first.
  bool confirms(Cell cell, const CellCount& stored, const Stop& stop) const {
    Enumeration again =
        enumerate(folder_.question.at(cell), {.threads = effort_.threads, .stop = stop},
                  {.group_order = folder_.group_order}, nullptr);
    if (!again.cut_short.empty()) return false;
    const CellCount& right = again.cells[cell];
    if (right.by_group_order == stored.by_group_order) return true;
    refuse_cell(cell, right.total().all == stored.total().all
                          ? "its decks have other groups, or others are maximal"
                          : std::format("it has {}, and not {}", counted(right.total().all, "deck"),
                                        with_commas(stored.total().all)));
  }

  // A sum does not tell which shard is at fault.
  [[noreturn]] void refuse_cell(Cell cell, std::string_view reason) const {
    const std::string fault = std::format("the cell {} is wrong, as {}", to_string(cell), reason);
    if (folder_.shards == 1) refuse_part(folder_, 0, folder_.progress_file(0), fault);
    throw Error(std::format("one of {} to {} was edited, or is of another census: {}",
                            quote(folder_.progress_file(0).string()),
                            quote(folder_.progress_file(folder_.shards - 1).string()), fault));
  }

  const Folder& folder_;
  const ChosenSplits& chosen_;
  const Effort& effort_;
  counting::Survey survey_;
  std::vector<Cell> open_cells_;
  // Of the entries that count.
  Counts sums_;
  Classes all_classes_;
  // Whether all the classes of some shard are maximal, or none is.
  bool has_one_sided_shard_ = false;
  // The hashes of canonical forms.
  std::unordered_set<std::string> classes_;
  Stop grace_ = Stop().after(seconds_for_larger_orders);
};

}  // namespace

void check_version_1(const Folder& folder, const ChosenSplits& chosen, const Effort& effort) {
  Version1Check(folder, chosen, effort).run();
}

}  // namespace decksat::census
