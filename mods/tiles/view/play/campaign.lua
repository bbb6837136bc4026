-- Where a level stands among the others, and which of them an end board offers.
local campaign = {}

---@param me hotdeck.Player
---@return string? id
function campaign.first(me)
  return (assert(me:query("levels"))[1] or {}).id
end

---@param me hotdeck.Player
---@param id string
---@return integer place from 1, or 0 if its file is gone
function campaign.place_of(me, id)
  for place, level in ipairs(assert(me:query("levels"))) do
    if level.id == id then return place end
  end
  return 0
end

---The likeliest comes first. One with no level plays the same draft again.
---@param me hotdeck.Player whose match is over
---@return { id: string, label: string, level: string? }[]
function campaign.choices(me)
  local view, choices = me:view(), {}
  local won, info = view.result.winners[1] ~= nil, view.info
  local again = won and "Play again" or "Try again"
  if info.level == "draft" then return { { id = "again", label = again } } end

  local function offer(id, label, level) choices[#choices + 1] = { id = id, label = label, level = level } end
  if won and info.next then offer("next", "Next level", info.next) end
  if campaign.place_of(me, info.level) > 1 then offer("again", again, info.level) end
  offer("restart", choices[1] and "Restart from level 1" or "Restart", campaign.first(me))
  return choices
end

return campaign
