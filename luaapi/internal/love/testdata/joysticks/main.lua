-- Works a joystick. want.txt is the output of LÖVE 11.4, with SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS=1.
local bench = BENCH or require "sdl"
local module, stick = love.joystick, nil

local function show(...)
  local words = {}
  for i = 1, select("#", ...) do
    local value = select(i, ...)
    if type(value) == "number" then value = ("%.2f"):format(value) end
    words[i] = type(value) == "userdata" and value:type() or tostring(value)
  end
  print(table.concat(words, " "))
end

local function raises(label, ...) print(label .. (pcall(...) and " passes" or " raises")) end

local function names(functions)
  local all = {}
  for name in pairs(functions) do all[#all + 1] = name:match("^%l.*") end
  table.sort(all)
  show(unpack(all))
end

local function act(name, ...)
  show(">", name, ...)
  bench[name](...)
  love.event.pump()
  local last, heard = {}, {} -- SDL tells where an axis was before it first moves
  for event, a, b, c in love.event.poll() do last[event] = { event, a, b, c } end
  for _, event in pairs(last) do heard[#heard + 1] = event end
  table.sort(heard, function(x, y) return x[1] < y[1] end)
  for _, event in ipairs(heard) do
    stick = stick or event[2]
    show(event[1], event[2] == stick, event[3], event[4])
  end
end

-- Sorts the parts of a mapping, some of which SDL repeats.
local function line(text)
  local parts, seen = {}, {}
  for part in text:gsub("platform:[^,\n]*", "platform"):gmatch("[^,%s]+") do
    if not seen[part] then seen[part], parts[#parts + 1] = true, part end
  end
  table.sort(parts)
  return table.concat(parts, " ")
end

local function describe()
  show("state", stick:isConnected(), stick:isGamepad(), stick:getConnectedIndex(), module.getJoystickCount(), stick:getID())
  show("counts", stick:getAxisCount(), stick:getButtonCount(), stick:getHatCount(), #module.getJoysticks())
  show("axes", stick:getAxis(1), stick:getAxis(0), stick:getAxis(9), stick:getAxes())
  show("buttons", stick:isDown(2), stick:isDown(0, 1, 99), stick:isDown { 1, 2 })
  show("hats", stick:getHat(1), stick:getHat(2))
  show("pad", stick:isGamepadDown("a"), stick:isGamepadDown { "b", "dpup" }, stick:getGamepadAxis("leftx"), stick:getGamepadAxis("triggerleft"))
end

function love.run()
  show("none", module.getJoystickCount(), #module.getJoysticks(), module.saveGamepadMappings())
  act("plug")
  names(module)
  names(getmetatable(stick))
  local guid = stick:getGUID()
  show("same", module.getJoysticks()[1] == stick, stick:typeOf("Object"), guid, stick:getDeviceInfo())
  show("vibration", stick:isVibrationSupported(), stick:setVibration(1, 1, 2), stick:getVibration())
  show("unmapped", stick:getGamepadMappingString(), module.getGamepadMappingString(guid), stick:getGamepadMapping("a"))
  act("button", 2, 1)
  act("axis", 1, 0.5)
  act("axis", 1, -1)
  act("hat", 1, 3)
  describe()
  act("button", 2, 0)
  act("axis", 1, 0)
  act("hat", 1, 0)

  raises("no button", stick.isDown, stick)
  raises("no pad button", stick.isGamepadDown, stick)
  raises("button name", stick.isGamepadDown, stick, "A")
  raises("axis name", stick.getGamepadAxis, stick, "left")
  raises("input name", stick.getGamepadMapping, stick, "left")
  raises("short guid", module.setGamepadMapping, "abc", "a", "button", 1)
  raises("input type", module.setGamepadMapping, guid, "a", "knob", 1)
  raises("hat direction", module.setGamepadMapping, guid, "a", "hat", 1, "up")
  raises("no mappings", module.loadGamepadMappings, "nonsense")
  raises("empty mappings", module.loadGamepadMappings, "")
  raises("other platform", module.loadGamepadMappings, guid .. ",Other,a:b3,platform:Android,")
  show("still unmapped", stick:isGamepad())

  module.loadGamepadMappings("# a comment\r\n" .. guid .. ",Bench,a:b1,leftx:a0,dpup:h0.1,lefttrigger:b3,\r\n")
  show("mapped", stick:isGamepad(), stick:getGamepadMapping("a"))
  show("stick", stick:getGamepadMapping("leftx"))
  show("hat", stick:getGamepadMapping("dpup"))
  show("unbound", stick:getGamepadMapping("y"))
  show("line", line(stick:getGamepadMappingString()), line(module.getGamepadMappingString(guid)))
  act("button", 2, 1)
  act("button", 4, 1)
  act("axis", 1, -0.5)
  act("hat", 1, 1)
  describe()
  act("button", 2, 0)
  act("button", 4, 0)
  act("axis", 1, 0)
  act("hat", 1, 0)

  for _ = 1, 2 do show("set", module.setGamepadMapping(guid, "start", "button", 3)) end -- LÖVE loses every other change
  for _ = 1, 2 do show("set", module.setGamepadMapping(guid, "dpleft", "hat", 1, "l")) end
  show("start", stick:getGamepadMapping("start"))
  act("button", 3, 1)
  act("button", 3, 0)
  show("saved", line(module.saveGamepadMappings()))
  act("unplug")
  describe()
  act("plug")
  describe()
  return function() return 0 end
end
