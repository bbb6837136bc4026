local blinds = require "rules.blinds"
local items = require "rules.items"
local packs = require "rules.packs"
local run = require "rules.run"

--- How --give, the workbench and the sandbox give each kind that is more than a card in a zone.
---@type table<string, fun(definition: any, game: hotdeck.Game): string?>
local gifts = {}

function gifts.voucher(voucher, game)
  items.redeem(game:zone("shop_vouchers"):spawn(voucher))
end

function gifts.tag(tag, game)
  run.give_tag(game, tag)
  if game.phase == "blinds" then game:signal("blinds_shown") end
  if game.phase == "blinds" or game.phase == "shop" then packs.open_due(game) end
end

function gifts.pack(pack, game)
  run.award_pack(game, pack.id)
  if game.phase == "blinds" or game.phase == "shop" then packs.open_due(game) end
end

function gifts.boss(boss, game)
  blinds.set_boss(game, boss)
end

function gifts.deck(deck)
  return "it shapes a whole run, so start one with --set deck=" .. deck.key
end

function gifts.stake(stake)
  return "it shapes a whole run, so start one with --set stake=" .. stake.level
end

return gifts
