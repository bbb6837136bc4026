-- What a round adds to the table: the marquee with chips and mult, the buttons under the hand, and the deck.
local board = require "view.board"
local faces = require "view.faces"
local fonts = require "view.fonts"
local format = require "view.format"
local palette = require "view.palette"
local run = require "view.run"
local stage = require "view.stage"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

local CARDS_PER_LAYER = 12 -- the deck is drawn thinner as it runs down

local function factor(name, colour)
  return ui.row { widgets.counter(name, { format = format.number, fit = 116 }), colour = colour, padding = { 3, 8 } }
end

local function subtitle()
  return run.shown.refused or run.shown.note
end

local function colour_subtitle(text)
  return { run.shown.refused and palette.mult or palette.muted, text }
end

local function or_invitation(hand)
  return hand ~= "" and hand or { palette.muted, "Pick your cards" }
end

---@type view.Panel
local marquee = {
  place = { x = stage.MIDDLE, y = 236, anchor = { 0.5, 0.5 } },
  slide = -30,
  build = function(view)
    return view.phase == "round" and not view.prompt and ui.row {
      ui.column {
        widgets.counter("hand", { font = fonts.heading, colour = palette.white, fit = 230, format = or_invitation }),
        ui.text { subtitle, format = colour_subtitle, font = fonts.small, fit = 230, align = "center" },
      },
      factor("chips", palette.blue),
      ui.text { "×", font = fonts.number, colour = palette.gold },
      factor("mult", palette.red),
      colour = palette.panel, style = "panel", padding = { 10, 12 }, gap = 10,
      tooltip = "A hand scores its chips times its mult",
    }
  end,
}

local function sort_button(view, order)
  return widgets.action(view:can("sort", order), {
    format.capital(order), id = "sort_" .. order, font = fonts.small, min_width = 68, tooltip = "Key: S",
    colour = view.state.sort == order and palette.amber or nil,
  })
end

---@type view.Panel
local controls = {
  place = { x = stage.MIDDLE, y = 708, anchor = { 0.5, 1 } },
  slide = 60,
  build = function(view)
    return view.phase == "round" and not view.prompt and not view.result and ui.row {
      widgets.pick("play", { "Play hand", colour = palette.blue, min_width = 180, min_height = 48 }),
      ui.row {
        widgets.caption("Sort"), sort_button(view, "rank"), sort_button(view, "suit"),
        gap = 6, padding = { 0, 12 },
      },
      widgets.pick("discard", { "Discard", colour = palette.red, min_width = 180, min_height = 48 }),
      gap = 12,
    }
  end,
}

local function draw_deck(x, y, w, h)
  for layer = 1, math.min(5, math.ceil(run.shown.deck / CARDS_PER_LAYER)) do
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
    return view.phase == "round" and ui.column {
      ui.object { draw_deck, min_width = faces.WIDTH, min_height = faces.HEIGHT },
      widgets.counter("deck", { font = fonts.small, format = of_all, fit = faces.WIDTH }),
      gap = 6, tooltip = "Cards still to be drawn",
    }
  end,
}

return { marquee = marquee, controls = controls, deck = deck }
