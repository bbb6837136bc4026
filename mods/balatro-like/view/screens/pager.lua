-- Remembers which page of a list a screen shows.
local kit = require "view.screens.kit"
local locale = require "hotdeck.locale"
local ui = require "hotdeck.ui"

---@class view.Pager
---@field number integer
---@field count integer
local Pager = {}
Pager.__index = Pager

---@return view.Pager
function Pager.new()
  return setmetatable({ number = 1, count = 1 }, Pager)
end

---The present page of a list.
---@generic T
---@param items T[]
---@param size integer
---@return T[]
function Pager:take(items, size)
  local page
  page, self.number, self.count = ui.page(items, size, self.number)
  return page
end

---@param by integer
function Pager:turn(by)
  self.number = (self.number - 1 + by) % self.count + 1
end

---Its stepper, for after `take`. There is none for a single page.
---@return hotdeck.ui.Node|false
function Pager:node()
  local label = locale.text("Page {page} of {pages}", { page = self.number, pages = self.count })
  return self.count > 1 and kit.stepper("page", label, 260, {
    value = self.number, count = self.count, change = function(number) self.number = number end,
  })
end

return Pager
