-- The line that counts the tiles, and the buttons below it.
local field = require "view.editor.field"
local palette = require "view.palette"
local tile = require "view.tile"
local ui = require "hotdeck.ui"
local widgets = require "view.widgets"

local toolbar = {}

local WIDTH, PLACE = 432, { x = 9, y = 610 }
local BRUSH_SCALE = 0.5
local PADDING = { 10, 8 }

---@param draft tiles.Draft
---@return string text
---@return number[] colour
local function status_of(draft)
  local count = #draft.now.tiles
  local tiles = count == 1 and "1 tile" or count .. " tiles"
  if count == 0 then return "Click or drag to place tiles", palette.white end
  if count % 3 > 0 then return ("%s: add %d or erase %d"):format(tiles, 3 - count % 3, count % 3), palette.gold end
  if not draft:check() then return tiles .. ": the fixed kinds make no triples", palette.gold end
  return tiles .. ": ready to play", palette.white
end

---A picture of what a brush paints.
---@param brush tiles.Brush
---@param scale number
---@return hotdeck.ui.Node
function toolbar.swatch(brush, scale)
  local layers, lean = brush.stack and 3 or 1, 6 * scale
  local function draw(x, y, w, h)
    for layer = 1, layers do
      local left = x + (w - tile.WIDTH * scale) / 2 + (layer - (layers + 1) / 2) * lean
      field.draw_face(brush, left, y + (h - tile.HEIGHT * scale) / 2 - 2, scale, palette.white)
    end
  end
  return ui.object { draw, min_width = tile.WIDTH * scale + (layers - 1) * lean, min_height = tile.HEIGHT * scale }
end

---@param screen hotdeck.ui.Screen
---@param pen tiles.Pen
---@param commands table<string, function> by the buttons' ids
function toolbar.show(screen, pen, commands)
  local function button(id, label, tooltip, spec)
    spec = spec or {}
    spec.id, spec.label, spec.tooltip, spec.callback = id, label, tooltip, commands[id]
    spec.padding, spec.grow = spec.padding or PADDING, 1
    return widgets.button(spec)
  end
  local function switch(on) return { colour = on and palette.orange or nil } end
  local draft = pen.draft
  local status, colour = status_of(draft)
  screen:show("toolbar", ui.column {
    ui.text { status, id = "status", colour = colour, fit = WIDTH, align = "center" },
    ui.row {
      ui.stepper {
        function(layer) return "Layer " .. layer end,
        id = "layer", value = pen.layer, count = math.max(draft:top_layer(), pen.layer) + 1, change = commands.layer,
        min_width = 190, colour = palette.wood, tooltip = "The wheel, or Page Up and Page Down",
      },
      button("brush", "Brush", "A dealt tile, a blind one, or a kind",
        { toolbar.swatch(pen.brush, BRUSH_SCALE), padding = 6 }),
      button("erase", "Erase", "E, or the right button", switch(pen.erasing)),
      gap = 8,
    },
    ui.row {
      button("mirror", "Mirror", "X: work on both sides at once", switch(pen.mirroring)),
      button("reflect", "Reflect", "R: add this layer's mirror image"),
      button("undo", "Undo", "Ctrl+Z", { disabled = not draft:can_undo() }),
      button("redo", "Redo", "Ctrl+Y", { disabled = not draft:can_redo() }),
      gap = 8,
    },
    ui.row {
      button("open", "Open", "Start empty, or from any level", { colour = palette.wood }),
      button("deal", "Deal", "The kinds and the difficulty", { colour = palette.wood }),
      button("test", "Test", "T: play it as it is", { colour = palette.green }),
      button("save", "Save", "Ctrl+S", { colour = palette.green }),
      gap = 8,
    },
    gap = 8, min_width = WIDTH,
  }, PLACE)
end

return toolbar
