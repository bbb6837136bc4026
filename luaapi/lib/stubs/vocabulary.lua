---@meta
-- What stands for a game's vocabulary where there are no rules. A rules mod gets a generated file in place of this.

---@alias hotdeck.ActionName string
---@alias hotdeck.AlteredName string
---@alias hotdeck.CounterName string
---@alias hotdeck.Id string
---@alias hotdeck.KindName string
---@alias hotdeck.SignalName string
---@alias hotdeck.TaskName string
---@alias hotdeck.ValueName string
---@alias hotdeck.ZoneName string

---@class hotdeck.Scripts
---@field [string] hotdeck.Script

---@class hotdeck.Options
---@field [string] any
