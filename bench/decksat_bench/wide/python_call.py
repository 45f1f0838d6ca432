"""Makes one call of a build's Python package, and prints its results as the command line does.

Arguments: the folder that holds the package, the function, and its operands and keywords as JSON.
"""

import importlib
import json
import sys
import warnings
from collections.abc import Iterator

REFUSED = 2
# Of a list, only so many decks are written out, as a user's program would keep them in memory.
MOST_WRITTEN = 100


def main() -> int:
    folder, name, operands, keywords = sys.argv[1:]
    sys.path.insert(0, folder)
    warnings.simplefilter("ignore")
    try:
        function = getattr(importlib.import_module("decksat"), name)
        result = function(*json.loads(operands), **json.loads(keywords))
        if isinstance(result, Iterator):
            for place, each in enumerate(result):
                keys = (
                    each.to_dict()
                    if place < MOST_WRITTEN
                    else {"automorphisms": each.automorphisms}
                )
                print(json.dumps(keys))
        elif not isinstance(result, str):
            for each in result if isinstance(result, list) else [result]:
                print(json.dumps(each.to_dict()))
    except (AttributeError, TypeError, ValueError) as error:
        print(error, file=sys.stderr)
        return REFUSED
    return 0


if __name__ == "__main__":
    sys.exit(main())
