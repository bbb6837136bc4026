local g = love.graphics
local font = g.newFont(12)
local text = g.newText(font)
show("type", text:type(), text:typeOf("Drawable"), text:getFont() == font, text:getDimensions())
for _, content in ipairs { "Hello", "Hello  ", "", "\n", "a\n", "a\n\nbcd", 12.5, { { 1, 0, 0 }, "red ", "too" } } do
  for _, height in ipairs { 1, 1.33 } do
    font:setLineHeight(height)
    text:set(content)
    show("set", text:getDimensions())
    text:setf(content, 25, "center")
    show("setf", text:getWidth(), text:getHeight())
  end
end
font:setLineHeight(1)
text:clear()
show("add", text:add("one"), text:add("", 5, 5), text:addf("three or more", 40, "right", 1, 2, 3, 4))
show("transform", text:add("four", love.math.newTransform(9, 9, 1, 3)))
for index = -1, 5 do show("index", index, text:getDimensions(index)) end
local large = g.newFont(24)
text:setFont(large)
show("setFont", text:getFont() == large, text:getWidth(1), text:getHeight(3), text:getWidth())
text:set("")
show("emptied", text:add("a"))
raises("no font", g.newText)
raises("no text", text.set, text)
raises("no alignment", text.setf, text, "a", 10)
raises("bad alignment", text.addf, text, "a", 10, "middle")
raises("bad UTF-8", text.add, text, "\255")
large:release()
show("outlives its font", text:getFont():getHeight(), text:getWidth())
