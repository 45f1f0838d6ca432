#!/usr/bin/env bash
# The checker is installed beside the program, and runs on its own.
# shellcheck source=tests/installing/common.sh
source "$(dirname "$0")/common.sh"

install_component program
expect verified "$(env -i prefix/bin/decksat-verify "$SOURCE/tests/data/certificates-2/search")"
