#!/usr/bin/env bash
# Cuts Noto Sans CJK SC down to the characters of the roguelike's Chinese, its add-ons' and the stock widgets'.
# It needs Debian's fonts-noto-cjk and libharfbuzz-bin, or else hb-subset and the fonts' folder in NOTO.
set -euo pipefail
cd "$(dirname "$0")/../.."

noto=${NOTO:-/usr/share/fonts/opentype/noto}
simplified=2 # the face's place in the collection

text=$(mktemp)
trap 'rm "$text"' EXIT
find luaapi/lib/hotdeck/locale/stock mods -ipath '*/zh-cn*' -name '*.lua' -exec cat {} + | LC_ALL=C tr -cd '\200-\377' >"$text"

for weight in Regular Bold; do
  hb-subset "$noto/NotoSansCJK-$weight.ttc" --face-index=$simplified --text-file="$text" \
    --no-hinting --desubroutinize --layout-features= --drop-tables+=BASE,GPOS,GSUB,VORG,vhea,vmtx --name-IDs='*' \
    --output-file="mods/balatro-like/assets/fonts/NotoSansSC-$weight-subset.otf"
done
