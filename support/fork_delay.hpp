#pragma once

// A forked child has only the thread that forked, so a lock that another thread held stays locked
// in it for ever. Code that may hold a lock which outlives the call, its own or another library's,
// therefore makes a fork wait until it is done.
namespace decksat {

// No fork starts while one of these lives. They nest. Never wait for input or a caller under one.
class ForkDelay {
 public:
  ForkDelay() { begin(); }
  ~ForkDelay() { end(); }
  ForkDelay(const ForkDelay&) = delete;
  ForkDelay& operator=(const ForkDelay&) = delete;

  // For a delay that is no scope.
  static void begin();
  static void end();

  // Makes the forks of this process heed the delays. Call it once, if the host may fork and go on
  // to call the library in the child, as Python does.
  static void enforce();
};

}  // namespace decksat
