---@meta

---@class love.thread
---@field getChannel fun(name: string): love.Channel
---@field newChannel fun(): love.Channel
---@field newThread fun(path_or_code: love.Readable): love.Thread

---@class love.Thread: love.Object
---@field getError fun(self): string?
---@field isRunning fun(self): boolean
---@field start fun(self, ...: any): boolean
---@field wait fun(self)

---@class love.Channel: love.Object
---@field clear fun(self)
---@field demand fun(self, timeout?: number): any # waits for a value
---@field getCount fun(self): integer
---@field hasRead fun(self, id: number): boolean
---@field peek fun(self): any
---@field performAtomic fun(self, run: fun(channel: love.Channel, ...: any), ...: any): ...
---@field pop fun(self): any
---@field push fun(self, value: any): (id: integer)
---@field supply fun(self, value: any, timeout?: number): boolean # waits until it is read
