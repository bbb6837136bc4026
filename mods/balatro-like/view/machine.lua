-- Where the player is: one state, and a stack of overlays on it. It draws nothing, and refuses any move not listed.

-- The rules decide which of these follows which, and an add-on may change that, so each leads to all the others.
local RUN = "blind_select hand payout shop pack game_over win"
local IN_RUN = { to = "menu new_run " .. RUN, opens = "pause run_info deck picker hint", run = true }

---@type table<string, { to: string, opens: string?, run: boolean? }>
local STATES = {
  splash = { to = "menu " .. RUN },
  menu = { to = "new_run " .. RUN, opens = "collection options question" },
  new_run = { to = "menu " .. RUN, opens = "question keyboard" },
  blind_select = IN_RUN, hand = IN_RUN, payout = IN_RUN, shop = IN_RUN, pack = IN_RUN, game_over = IN_RUN, win = IN_RUN,
}

---@type table<string, { opens: string? }>
local OVERLAYS = {
  pause = { opens = "run_info deck collection options picker" },
  picker = { opens = "keyboard" },
  hint = { opens = "pause" },
  run_info = {}, deck = {}, collection = {}, options = {}, question = {}, keyboard = {},
}

local machine = {
  state = "splash",
  overlays = {}, ---@type string[] lowest first
}

local function lists(names, name)
  return (" " .. (names or "") .. " "):find(" " .. name .. " ", 1, true) ~= nil
end

---The overlay on top, or else the state.
---@return string
function machine.top()
  return machine.overlays[#machine.overlays] or machine.state
end

---@return boolean
function machine.in_run()
  return STATES[machine.state].run == true
end

---Moves to a state, and closes every overlay.
---@param state string
function machine.go(state)
  if not lists(STATES[machine.state].to, state) then
    error(("%s does not lead to %s"):format(machine.state, state), 2)
  end
  machine.state, machine.overlays = state, {}
end

---Keeps up with a run, under whatever overlays are open.
---@param state string
function machine.follow(state)
  local overlays = machine.overlays
  machine.go(state)
  machine.overlays = overlays
end

---@param overlay string
---@return boolean
function machine.can_open(overlay)
  local top = machine.top()
  return lists((OVERLAYS[top] or STATES[top]).opens, overlay)
end

---@param overlay string
function machine.open(overlay)
  if not machine.can_open(overlay) then error(("%s does not open %s"):format(machine.top(), overlay), 2) end
  table.insert(machine.overlays, overlay)
end

---Closes the overlay on top, if there is one.
function machine.close()
  table.remove(machine.overlays)
end

return machine
