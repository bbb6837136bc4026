local test = require "hotdeck.test"
local tiled = require "hotdeck.tiled"

local MAP = [[
<map orientation="orthogonal" width="2" height="2" tilewidth="10" tileheight="10">
 <properties>
  <property name="door" type="class">
   <properties><property name="locked" type="bool" value="true"/></properties></property>
 </properties>
 <tileset firstgid="1" name="small" tilewidth="10" tileheight="10" tilecount="4" objectalignment="center"/>
 <tileset firstgid="5" source="sets/big.tsj"/>
 <group offsetx="100" opacity="0.5" visible="0"><layer name="ground" offsety="7" opacity="0.5"><data encoding="csv">
0,2147483652,
1342177286,0
  </data></layer>
 </group>
 <objectgroup name="things">
  <object id="4" gid="2" x="50" y="50" width="20" height="20"/>
  <object id="5" class="path" x="1" y="2"><polyline points="0,0 3,-4"/></object>
  <object id="6"><text>Hello</text></object>
 </objectgroup>
 <imagelayer name="sky"><image source="art/sky.png"/></imagelayer>
</map>]]

local BIG = [[{ "type": "tileset", "name": "big", "tilewidth": 20, "tileheight": 30, "image": "../big.png",
  "tileoffset": { "x": 1, "y": 2 },
  "tiles": [{ "id": 1, "type": "tree", "properties": [{ "name": "age", "type": "int", "value": 9 }] }] }]]

local function decode(tileset)
  return tiled.decode(MAP, function(path) return path == "sets/big.tsj" and tileset or nil, "it is gone" end)
end

test("a cell has its tile, its flips, its line and the box that Tiled draws it in", function(t)
  local map = decode(BIG)
  local ground = map.layers[1]
  t:equal({ ground.name, ground.type, ground.line }, { "ground", "tiles", 8 })
  t:equal({ ground.visible, ground.opacity }, { false, 0.25 })
  local small = { id = 3, tileset = map.tilesets[1], width = 10, height = 10, properties = {} }
  local tree = { id = 1, tileset = map.tilesets[2], width = 20, height = 30, class = "tree", properties = { age = 9 } }
  t:equal(ground.tiles, {
    { tile = small, column = 1, row = 0, x = 110, y = 7, width = 10, height = 10, flip_x = true, line = 9 },
    { tile = tree, column = 0, row = 1, x = 101, y = -1, width = 20, height = 30, flip_y = true, line = 10 },
  })
  t:equal(map.tilesets[2].image, "big.png")
  t:equal({ map.properties, map.property_lines }, { { door = { locked = true } }, { door = 3 } })
end)

test("objects keep their shapes, and one with a tile is among the tiles too", function(t)
  local map = decode(BIG)
  local placed, objects = map.layers[2].tiles[1], map.layers[2].objects
  assert(placed.object == objects[1] and #map.layers[2].tiles == 1)
  t:equal({ placed.x, placed.y, placed.width, placed.tile.id, objects[1].shape }, { 40, 40, 20, 1, "tile" })
  t:equal({ objects[2].shape, objects[2].class, objects[2].points[2] }, { "polyline", "path", { x = 3, y = -4 } })
  t:equal({ objects[3].shape, objects[3].text }, { "text", "Hello" })
  t:equal({ map.layers[3].type, map.layers[3].image }, { "image", "art/sky.png" })
end)

test("a missing tileset is noted, and a broken one is refused at its own line", function(t)
  t:equal(decode(nil).tilesets[2].missing, "it is gone")
  t:equal({ decode('{\n"tilewidth": "wide" }') },
    { nil, '"tilewidth" must be a number of ordinary size, not "wide"', 2, "sets/big.tsj" })
  t:fails(function() tiled.decode(MAP, function() error "no disk" end) end, "no disk")
end)

test("what is no map is refused", function(t)
  t:equal({ tiled.decode(BIG) }, { nil, 'this is not a Tiled map: it holds a "tileset"', 1 })
  t:equal({ tiled.decode((MAP:gsub("1342177286,0", "1"))) },
    { nil, 'layer "ground" has 3 cells, but 2 by 2 needs 4', 8 })
end)
