-- What the collection and the sandbox's picker share: shelves of cards to the left, and a page of one to the right.
local List = require "hotdeck.list"
local fonts = require "view.fonts"
local kit = require "view.screens.kit"
local locale = require "hotdeck.locale"
local session = require "view.session"
local ui = require "hotdeck.ui"

local mark = locale.mark

local gallery = { COLUMNS = 8, WIDTH = 870 }

---@class view.Shelf
---@field id string
---@field label string in English
---@field kinds? string[] by default, its id
---@field page? fun(cards: hotdeck.List): hotdeck.ui.Node in place of a grid of cards

---@type view.Shelf[] those whose cards a run can be given
gallery.SHELVES = {
  { id = "joker", label = mark "Jokers" }, { id = "tarot", label = mark "Tarots" },
  { id = "planet", label = mark "Planets" }, { id = "spectral", label = mark "Spirits" },
  { id = "voucher", label = mark "Vouchers" }, { id = "pack", label = mark "Packs" },
  { id = "tag", label = mark "Tags" }, { id = "boss", label = mark "Bosses" },
}

---@param shelf view.Shelf
---@return hotdeck.List
function gallery.cards(shelf)
  local cards = List.new()
  for _, kind in ipairs(shelf.kinds or { shelf.id }) do
    for _, card in ipairs(session.catalogue(kind)) do cards[#cards + 1] = card end
  end
  return cards
end

---@param shelf view.Shelf
---@param count string
---@param current boolean
---@param choose fun()
---@return hotdeck.ui.Node
function gallery.tab(shelf, count, current, choose)
  return kit.tab("shelf " .. shelf.id, {
    ui.text { locale.text(shelf.label), font = fonts.button, fit = 124 },
    ui.text { count, font = fonts.small, fit = 66, align = "end" },
    padding = { 4, 12 }, grow = 1,
  }, current, choose)
end

---@param content hotdeck.ui.Node
---@param rows integer of cards that there is room for
---@return hotdeck.ui.Node
function gallery.page(content, rows)
  return kit.well { content, min_width = gallery.WIDTH + 28, min_height = rows * 150 + 18 }
end

return gallery
