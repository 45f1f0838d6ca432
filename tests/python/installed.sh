#!/usr/bin/env bash
# installed.sh PYTHON: tests the package, its docstrings and its page, once it is installed outside
# the checkout.
# shellcheck source=tests/installing/common.sh
source "$(dirname "$0")/../installing/common.sh"

install_component python
package=$(echo "$scratch"/prefix/lib/python*/site-packages/decksat)
PYTHONPATH=$(dirname "$package") "$1" -B -m pytest --quiet -p no:cacheprovider \
  --doctest-modules --doctest-glob=python.md "$SOURCE/tests/python" "$SOURCE/docs/python.md" "$package"
