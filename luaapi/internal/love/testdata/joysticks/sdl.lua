-- Under LÖVE, the bench is one of SDL's virtual joysticks: 2 axes, 4 buttons and a hat.
local ffi = require "ffi"
ffi.cdef [[
  typedef struct {
    uint16_t version, type, axes, buttons, hats, vendor, product, padding;
    uint32_t button_mask, axis_mask;
    const char *name;
    void *callbacks[7];
  } Description;
  int SDL_JoystickAttachVirtualEx(const Description *description);
  int SDL_JoystickDetachVirtual(int index);
  void *SDL_JoystickFromInstanceID(int id);
  int SDL_JoystickGetDeviceInstanceID(int index);
  int SDL_JoystickSetVirtualAxis(void *joystick, int axis, int16_t value);
  int SDL_JoystickSetVirtualButton(void *joystick, int button, uint8_t value);
  int SDL_JoystickSetVirtualHat(void *joystick, int hat, uint8_t value);
]]
local C = ffi.C
local function stick() return C.SDL_JoystickFromInstanceID(C.SDL_JoystickGetDeviceInstanceID(0)) end
return {
  -- A name would put its checksum in the GUID, and SDL would then find no mapping for that.
  plug = function() C.SDL_JoystickAttachVirtualEx(ffi.new("Description", 1, 0, 2, 4, 1, 0x1234, 0x5678, 0, 0, 0, "")) end,
  unplug = function() C.SDL_JoystickDetachVirtual(0) end,
  axis = function(n, value) C.SDL_JoystickSetVirtualAxis(stick(), n - 1, math.min(value * 32768, 32767)) end,
  button = function(n, value) C.SDL_JoystickSetVirtualButton(stick(), n - 1, value) end,
  hat = function(n, value) C.SDL_JoystickSetVirtualHat(stick(), n - 1, value) end,
}
