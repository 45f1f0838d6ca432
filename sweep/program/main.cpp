// decksat-worker: the process in which a sweep's searches run. See sweep/workers/workers.hpp.
#include <cstdio>

#include "sweep/workers/serving.hpp"

int main(int count, char** words) try {
  if (count == 2 && decksat::sweep::serve_requests(words[1], decksat::sweep::table_described))
    return 0;
  std::fputs("decksat-worker is not run by hand; 'decksat sweep' starts it\n", stderr);
  return 2;
} catch (...) {
  return 2;
}
