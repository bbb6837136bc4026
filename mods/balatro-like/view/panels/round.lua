-- What a round adds to the table: the marquee with chips and mult, the buttons under the hand, and the deck.
local board = require "view.board"
local faces = require "view.faces"
local fonts = require "view.fonts"
local format = require "view.format"
local input = require "view.input"
local locale = require "hotdeck.locale"
local palette = require "view.palette"
local parts = require "view.panels.parts"
local run = require "view.run"
local skin = require "view.skin"
local stage = require "view.stage"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

local T, mark = locale.text, locale.mark

local CARDS_PER_LAYER = 12 -- the deck is drawn thinner as it runs down
local HOW_TO_PICK = {
  mouse = mark "Click them, or drag to reorder",
  keys = mark "Enter picks; Q and E reorder",
  pad = mark "A picks; LB and RB reorder",
}

local function in_round(view)
  return view.phase == "round" and not view.prompt and not view.result
end

local function factor(name, colour)
  return ui.row { parts.counter(name, { format = format.number, fit = 124 }), colour = colour, padding = { 3, 8 } }
end

local function subtitle()
  return run.shown.refused or run.shown.note
end

local function or_instruction(text)
  return { run.shown.refused and palette.mult or palette.muted, text ~= "" and text or T(HOW_TO_PICK[input.device]) }
end

local function or_invitation(hand)
  return hand ~= "" and hand or { palette.muted, T "Pick your cards" }
end

---@type view.Panel
local marquee = {
  place = { x = stage.MIDDLE, y = 236, anchor = { 0.5, 0.5 } },
  slide = -30,
  build = function(view)
    return in_round(view) and ui.row {
      ui.column {
        parts.counter("hand", { font = fonts.heading, colour = palette.white, fit = 240, format = or_invitation }),
        ui.text { subtitle, format = or_instruction, font = fonts.small, fit = 240, align = "center" },
      },
      factor("chips", palette.blue),
      ui.text { "×", font = fonts.number, colour = palette.gold },
      factor("mult", palette.red),
      id = "score", colour = palette.panel, style = "panel", padding = { 10, 12 }, gap = 10,
      tooltip = T "A hand scores its chips times its mult",
    }
  end,
}

local function draw_preview(x, y)
  local text = run.shown.preview
  if not text or run.busy then return end
  local width = fonts.button:getWidth(text) + 36
  love.graphics.setColor(run.shown.enough and palette.green or palette.plain)
  skin.slice("plate", x - width / 2, y - 16, width, 32)
  love.graphics.setColor(palette.cream)
  fonts.button:label(text, x, y, width)
end

---@type view.Panel
local preview = {
  place = { x = stage.MIDDLE, y = 294 },
  build = function(view) return in_round(view) and ui.object { draw_preview } end,
}

local function sort_button(view, order, label)
  return parts.action(view:can("sort", order), {
    label, id = "sort_" .. order, font = fonts.small, min_width = 68,
    colour = view.state.sort == order and palette.amber or nil,
  })
end

local function main_button(view, name, label, colour, command)
  local spec = { label, id = name, colour = colour, min_width = 200, min_height = 48 }
  return view.phase == "round" and parts.action(view:can(name), spec, command)
end

local function has_hand(view)
  return view.phase == "round" or #view:zone("hand") > 0
end

---@type view.Panel
local controls = {
  place = { x = stage.MIDDLE, y = 710, anchor = { 0.5, 1 } },
  slide = 60,
  build = function(view)
    return has_hand(view) and not view.prompt and not view.result and ui.row {
      main_button(view, "play", T "Play hand", palette.blue, "primary"),
      ui.row {
        widgets.caption(T "Sort"), sort_button(view, "rank", T "Rank"), sort_button(view, "suit", T "Suit"),
        parts.key_cap("sort"), gap = 6, padding = { 0, 12 },
      },
      main_button(view, "discard", T "Discard", palette.red, "secondary"),
      gap = 12, min_height = 48,
    }
  end,
}

local function draw_deck(x, y, w, h)
  for layer = 1, math.min(4, math.ceil(run.shown.deck / CARDS_PER_LAYER)) do
    love.graphics.push()
    love.graphics.translate(x + w / 2 + layer - 3, y + h / 2 - 2 * layer + 2)
    faces.draw(nil)
    love.graphics.pop()
  end
end

---@type view.Panel
local deck = {
  place = { x = board.DECK.x - faces.WIDTH / 2, y = board.DECK.y - faces.HEIGHT / 2 },
  slide = 60,
  build = function(view)
    local function of_all(count) return count .. " / " .. view.info.deck_size end
    return has_hand(view) and ui.column {
      ui.object { draw_deck, min_width = faces.WIDTH, min_height = faces.HEIGHT },
      parts.request("deck", {
        parts.counter("deck", { font = fonts.small, format = of_all, fit = faces.WIDTH - 16 }),
        id = "pile", focusable = false, padding = 8, tooltip = T "See the cards still to be drawn",
      }),
      gap = 8,
    }
  end,
}

return { marquee = marquee, preview = preview, controls = controls, deck = deck }
