---@meta

---@alias love.CursorType "arrow"|"ibeam"|"crosshair"|"hand"|"sizewe"|"sizens"|"sizenesw"|"sizenwse"|"sizeall"|"no"|"wait"|"waitarrow"

---@class love.mouse
---@field getCursor fun(): love.Cursor?
---@field getPosition fun(): (x: number, y: number)
---@field getRelativeMode fun(): boolean
---@field getSystemCursor fun(type: love.CursorType): love.Cursor
---@field getX fun(): number
---@field getY fun(): number
---@field isCursorSupported fun(): boolean
---@field isDown fun(button: number|number[], ...: number): boolean # 1 is the left, 2 the right and 3 the middle
---@field isGrabbed fun(): boolean
---@field isVisible fun(): boolean
---@field newCursor fun(image: love.Readable|love.ImageData, hot_x?: number, hot_y?: number): love.Cursor
---@field setCursor fun(cursor?: love.Cursor)
---@field setGrabbed fun(grab: boolean)
---@field setPosition fun(x: number, y: number)
---@field setRelativeMode fun(enable: boolean): boolean
---@field setVisible fun(visible: boolean)
---@field setX fun(x: number)
---@field setY fun(y: number)

---@class love.Cursor: love.Object
---@field getType fun(self): love.CursorType|"image"
