---@meta

---@alias love.Key "a"|"b"|"c"|"d"|"e"|"f"|"g"|"h"|"i"|"j"|"k"|"l"|"m"|"n"|"o"|"p"|"q"|"r"|"s"|"t"|"u"|"v"|"w"|"x"|"y"|"z"|"0"|"1"|"2"|"3"|"4"|"5"|"6"|"7"|"8"|"9"|"space"|"'"|","|"-"|"."|"/"|";"|"="|"["|"\\"|"]"|"`"|"kp0"|"kp1"|"kp2"|"kp3"|"kp4"|"kp5"|"kp6"|"kp7"|"kp8"|"kp9"|"kp."|"kp,"|"kp/"|"kp*"|"kp-"|"kp+"|"kpenter"|"kp="|"up"|"down"|"right"|"left"|"home"|"end"|"pageup"|"pagedown"|"insert"|"backspace"|"tab"|"clear"|"return"|"delete"|"escape"|"f1"|"f2"|"f3"|"f4"|"f5"|"f6"|"f7"|"f8"|"f9"|"f10"|"f11"|"f12"|"f13"|"f14"|"f15"|"f16"|"f17"|"f18"|"f19"|"f20"|"f21"|"f22"|"f23"|"f24"|"numlock"|"capslock"|"scrolllock"|"rshift"|"lshift"|"rctrl"|"lctrl"|"ralt"|"lalt"|"rgui"|"lgui"|"mode"|"www"|"mail"|"calculator"|"computer"|"pause"|"help"|"printscreen"|"sysreq"|"menu"|"application"|"power"|"undo"|"cut"|"copy"|"paste"|"find"|"select"|"execute"|"stop"|"again"|"mute"|"volumeup"|"volumedown"|"audionext"|"audioprev"|"audiostop"|"audioplay"|"audiomute"|"mediaselect"|"brightnessdown"|"brightnessup"|"eject"|"sleep"|"displayswitch"|"kbdillumdown"|"kbdillumtoggle"|"kbdillumup"|"alterase"|"cancel"|"clearagain"|"oper"|"out"|"prior"|"return2"|"separator"|"currencyunit"|"currencysubunit"|"decimalseparator"|"thsousandsseparator"|"nonusbackslash"|"unknown"|"!"|'"'|"#"|"$"|"%"|"&"|"("|")"|"*"|"+"|":"|"<"|">"|"?"|"@"|"^"|"_"|"appsearch"|"apphome"|"appback"|"appforward"|"appstop"|"apprefresh"|"appbookmarks"

---@class love.keyboard
---@field getKeyFromScancode fun(scancode: string): love.Key
---@field getScancodeFromKey fun(key: love.Key): string
---@field hasKeyRepeat fun(): boolean
---@field hasScreenKeyboard fun(): boolean
---@field hasTextInput fun(): boolean
---@field isDown fun(key: love.Key|love.Key[], ...: love.Key): boolean # any of them
---@field isScancodeDown fun(scancode: string|string[], ...: string): boolean # by place, as on a US keyboard
---@field setKeyRepeat fun(enable: boolean)
---@field setTextInput fun(enable: boolean, x?: number, y?: number, width?: number, height?: number)
