#!/usr/bin/env bash
# Cuts Noto CJK SC down to the characters of each game's Chinese, its add-ons' and the stock widgets'.
# It needs Debian's fonts-noto-cjk and libharfbuzz-bin, or else hb-subset and the fonts' folder in NOTO.
set -euo pipefail
cd "$(dirname "$0")/../.."

noto=${NOTO:-/usr/share/fonts/opentype/noto}
simplified=2 # the face's place in the collection

text=$(mktemp)
trap 'rm "$text"' EXIT

# gather FOLDER... collects the Chinese that is in those mods.
gather() {
  find luaapi/lib/hotdeck/locale/stock "$@" -ipath '*/zh-cn*' -name '*.lua' -exec cat {} + | LC_ALL=C tr -cd '\200-\377' >"$text"
}

# subset GAME FAMILY WEIGHT [OPTION...] writes a font of what was gathered.
subset() {
  hb-subset "$noto/Noto$2CJK-$3.ttc" --face-index=$simplified --text-file="$text" "${@:4}" \
    --no-hinting --desubroutinize --layout-features= --drop-tables+=BASE,GPOS,GSUB,VORG,vhea,vmtx --name-IDs='*' \
    --output-file="mods/$1/assets/fonts/Noto$2SC-$3-subset.otf"
}

gather mods/balatro-like mods/harbour
subset balatro-like Sans Regular
subset balatro-like Sans Bold

gather mods/doudizhu mods/space-shuttle
subset doudizhu Sans Bold
subset doudizhu Serif Bold --unicodes+=20-7e # it sets the English headlines too
