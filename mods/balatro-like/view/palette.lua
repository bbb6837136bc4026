local function hex(rgb, alpha)
  return { math.floor(rgb / 0x10000) / 255, math.floor(rgb / 0x100) % 0x100 / 255, rgb % 0x100 / 255, alpha or 1 }
end

return {
  white = hex(0xffffff),
  cream = hex(0xfbf3df),
  muted = hex(0xa3a8d4),
  gold = hex(0xf5c352),
  brass = hex(0xb9863a),
  ink = hex(0x161a38),
  night = hex(0x0a0c24),
  veil = hex(0x05061a, 0.72),
  panel = hex(0x11142f),
  shelf = hex(0x05061a, 0.45),
  faint = hex(0x6a70ad),
  well = hex(0x1f2450),

  chips = hex(0x62bdff),
  mult = hex(0xff7080),
  focus = hex(0x8ff4ff),
  good = hex(0x6fe0ae),

  blue = hex(0x2a72dc),
  red = hex(0xdc3550),
  green = hex(0x169c78),
  amber = hex(0xd98a1f),
  plain = hex(0x444c94),
  disabled = hex(0x2a2e52),

  -- By rarity, else by kind.
  badges = {
    common = hex(0x3f86e0), uncommon = hex(0x1fa878), rare = hex(0xe03a58), legendary = hex(0xa860e8),
    planet = hex(0x2a8fb0), tarot = hex(0x8a55cc), spectral = hex(0x1c8f86), voucher = hex(0x2f8a4c),
    pack = hex(0xb8365a), tag = hex(0xc47a1c), boss = hex(0xb8365a),
  },
  suits = { heart = hex(0xff7d92), diamond = hex(0xffa257), club = hex(0x55d6c4), spade = hex(0xa9b4ff) },
  editions = {
    foil = hex(0xcfe2ff), holographic = hex(0xff8fd8), polychrome = hex(0xa47bff), negative = hex(0x6fffd0),
  },
  placeholders = { hex(0xff6f7d), hex(0xffa94d), hex(0x4fd1a1), hex(0x58a6ff), hex(0xb388ff), hex(0xff8ad0) },
}
