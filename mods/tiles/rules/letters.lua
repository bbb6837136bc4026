-- Kinds are written as letters: in pictures, in the state and in text play.

local letters = { KINDS = 16, BEFORE_A = ("A"):byte() - 1 } -- a letter's byte is BEFORE_A plus its kind

---@type table<integer, string>
letters.of_kind = {}
---@type table<string, integer> in either letter case
letters.to_kind = {}

for kind = 1, letters.KINDS do
  local letter = string.char(letters.BEFORE_A + kind)
  letters.of_kind[kind], letters.to_kind[letter], letters.to_kind[letter:lower()] = letter, kind, kind
end

return letters
