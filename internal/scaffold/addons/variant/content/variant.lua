-- It starts as a copy of one of the game's own, and any key that you add here replaces that one's.
-- `runner check . --list` prints the ids, signals and values that there are.
return BASE_KIND {
  id = "ADDON_ID_variant",
  extends = "BASE_DEFINITION",
  name = "Variant",
}
