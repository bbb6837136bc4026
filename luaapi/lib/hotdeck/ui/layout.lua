-- Gives every node of a tree its size (upwards), then its place (downwards).
local locale = require "hotdeck.locale"

local layout = {}

local SHARE = { start = 0, center = 0.5, ["end"] = 1, stretch = 0 }

local function plain(text)
  if type(text) ~= "table" then return text end
  local parts = {}
  for _, part in ipairs(text) do
    if type(part) ~= "table" then parts[#parts + 1] = part end
  end
  return table.concat(parts)
end

---Reads a text node's content, and measures it if it has changed.
---@param node hotdeck.ui.Node
---@param theme hotdeck.ui.Theme
---@return boolean resized whether the layout is now out of date
function layout.read_text(node, theme)
  local content = node[1]
  if type(content) == "function" then content = content() end
  if content == node.content and node.text then return false end
  node.content = content
  if node.format then content = node.format(content) end
  node.text = type(content) == "table" and content or tostring(content or "")

  local font, text = node.font or theme.font, plain(node.text)
  local width, lines
  if node.wrap then
    local _, wrapped = font:getWrap(locale.wrap(text, font, node.wrap), node.wrap)
    width, lines = node.wrap, math.max(1, #wrapped)
  else
    width, lines = font:getWidth(text), 1 + select(2, text:gsub("\n", ""))
  end
  local height = lines * font:getHeight()
  local resized = height ~= node.text_h or (width ~= node.text_w and not node.fit)
  node.text_w, node.text_h = width, height
  return resized
end

local function padding_of(box, theme)
  local padding = box.padding or box.kind == "button" and theme.button_padding or 0
  if type(padding) == "table" then return padding[2], padding[1] end
  return padding, padding
end

local function measure(node, theme)
  local w, h = 0, 0
  if node.kind == "text" then
    layout.read_text(node, theme)
    w, h = node.fit or node.text_w, node.text_h
  elseif node.kind ~= "object" then
    local vertical, along, across = node.kind == "column", (node.gap or 0) * math.max(0, #node.children - 1), 0
    for _, child in ipairs(node.children) do
      measure(child, theme)
      along = along + (vertical and child.h or child.w)
      across = math.max(across, vertical and child.w or child.h)
    end
    local pad_x, pad_y = padding_of(node, theme)
    node.used = along
    w, h = (vertical and across or along) + 2 * pad_x, (vertical and along or across) + 2 * pad_y
  end
  node.w, node.h = math.max(w, node.min_width or 0), math.max(h, node.min_height or 0)
end

local function place(node, theme)
  if #node.children == 0 then return end
  local pad_main, pad_cross = padding_of(node, theme)
  local main, cross, length, breadth = "x", "y", "w", "h"
  if node.kind == "column" then
    main, cross, length, breadth = "y", "x", "h", "w"
    pad_main, pad_cross = pad_cross, pad_main
  end
  local align = node.align or (node.kind == "column" and "stretch" or "center")
  local justify = node.justify or (node.kind == "button" and "center" or "start")
  local spare, room, shares = node[length] - 2 * pad_main - node.used, node[breadth] - 2 * pad_cross, 0
  for _, child in ipairs(node.children) do shares = shares + (child.grow or 0) end

  local at = node[main] + pad_main + (shares > 0 and 0 or spare * SHARE[justify])
  for _, child in ipairs(node.children) do
    if shares > 0 then child[length] = child[length] + spare * (child.grow or 0) / shares end
    if align == "stretch" then child[breadth] = room end
    child[main] = math.floor(at) -- whole pixels keep text sharp
    child[cross] = math.floor(node[cross] + pad_cross + (room - child[breadth]) * SHARE[align])
    at = at + child[length] + (node.gap or 0)
    place(child, theme)
  end
end

---Lays a tree out where `locate` says, which is told the tree's size.
---@param root hotdeck.ui.Node
---@param theme hotdeck.ui.Theme
---@param locate fun(w: number, h: number): number, number
function layout.run(root, theme, locate)
  measure(root, theme)
  local x, y = locate(root.w, root.h)
  root.x, root.y = math.floor(x), math.floor(y)
  place(root, theme)
end

---Where a text node's letters are centred, and how much they are scaled.
---@param node hotdeck.ui.Node
---@return number x
---@return number y
---@return number scale
function layout.text_centre(node)
  local scale = node.fit and node.text_w > node.w and node.w / node.text_w or 1
  local width = node.text_w * scale
  local x = node.x + math.floor((node.w - width) * SHARE[node.align or "start"]) + width / 2
  local y = node.y + math.floor((node.h - node.text_h) / 2) + node.text_h / 2
  return x, y, node.scale and scale * node.scale() or scale
end

return layout
