#!/usr/bin/env bash
# The archive works in another folder, with the checkout and its environment out of reach.
# shellcheck source=tests/installing/common.sh
source "$(dirname "$0")/common.sh"

environment=$(sed -n 's/^set(environment "\(.*\)")$/\1/p' "$BUILD/bundle.cmake")
[[ -d $environment/conda-meta ]] || { echo "not built in a conda environment"; exit 77; }
cpack --config "$BUILD/CPackConfig.cmake" -B packed -D CPACK_ARCHIVE_COMPRESSION_LEVEL=1 >/dev/null
mkdir 'some where' pictures
tar -xf packed/decksat-*.tar.gz -C 'some where' --strip-components 1
cp "$SOURCE"/tests/data/images/{gradient.jpg,greeting.svg,wide.heic} pictures

# Only the C library may come from outside.
expect_nothing "$(env -i ldd 'some where/bin/'* | grep -Fv "$scratch/some where/" |
  grep -Ev '^some where|linux-vdso|ld-linux|lib(c|m|dl|rt|pthread|resolv|util)\.so')"
expect 'cairo-.*' "$(<'some where/share/decksat/licenses/packages.txt')"

cat >use.sh <<'SH'
set -e
decksat solve -n 4 --paired --certificate proof >deck.txt
decksat verify proof
decksat sweep -n 6 -c 13 -l 29 --out table
decksat print deck.txt --legend -o deck.pdf
printf 'cat 🐙\ncat Привет\n🐙 Привет\n' >words.txt
decksat print words.txt -o words.png
decksat print words.txt --images pictures -o pictures.pdf
SH
# Where the system allows it, a private mount namespace hides those folders and the system's fonts.
hide=()
if [[ $scratch != "$SOURCE"/* ]] && unshare -rm mount -t tmpfs none "$SOURCE" 2>/dev/null; then
  # shellcheck disable=SC2016
  hide=(unshare -rm sh -ec 'for each in "$1" "$2" "$3" /usr/share/fonts /etc/fonts; do
    [ ! -d "$each" ] || mount -t tmpfs none "$each"; done; shift 3; exec "$@"'
    sh "$environment" "$BUILD" "$SOURCE")
fi
output=$(env -i HOME="$scratch" PATH="$scratch/some where/bin:/usr/bin:/bin" "${hide[@]}" \
  sh use.sh 2>errors) || { cat errors; exit 1; }
expect_nothing "$(<errors)"
expect 'wrote 13 cards on 4 pages to deck.pdf' "$output"
expect 'wrote 3 cards to words-1.png ... words-3.png' "$output"
expect 'wrote 3 cards on 1 page to pictures.pdf' "$output"
echo "folders hidden: ${hide[0]:-no}"
