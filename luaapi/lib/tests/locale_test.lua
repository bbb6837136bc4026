local host = require "hotdeck.locale.host"
local test = require "hotdeck.test"

local SPARK = { name = "火花", text = "{hand}：+{mult} 倍率，{suit}，{left}，{odds}" }

function host.languages()
  return {
    de = { name = "Deutsch", strings = {}, words = {}, definitions = {}, names = {} },
    zh = {
      name = "中文",
      strings = {
        Play = "出牌", ["Round {n}"] = "第 {n} 回合", ["Draw {n} card(s)"] = "抽 {n} 张牌", ["Got {card}"] = "获得{card}",
        ["Got {card} [50%] for ${price}"] = "花 ${price} 获得{card}", ["{a} {b}"] = "{b}{a}",
      },
      words = { spades = "黑桃" },
      definitions = {
        joker = { ["base:spark"] = SPARK, spark = SPARK, ["base:mute"] = { name = "哑巴" } },
        hand = { two_pair = { name = "两对" } },
        seal = { gold = { name = "金印" } },
      },
      names = { two_pair = "两对", gold = "金牌" },
    },
  }
end

local locale = require "hotdeck.locale"
local T = locale.text

local function spark(changes)
  local card = {
    kind = "joker", definition = "base:spark", key = "spark", name = "Spark", text = "+4 Mult",
    config = { mult = 1.5, hand = "two_pair" }, state = { suit = "spades", left = 0 }, odds = 2,
  }
  for key, value in pairs(changes or {}) do card[key] = value end
  return card
end

test("English comes first, and stands in for a language that is gone", function(t)
  t:equal(locale.languages(), {
    { code = "en", name = "English" }, { code = "de", name = "Deutsch" }, { code = "zh", name = "中文" },
  })
  t:equal({ locale.set("zh"), locale.current(), T "Play" }, { true, "zh", "出牌" })
  t:equal({ locale.set("fr"), locale.current(), T "Play" }, { false, "en", "Play" })
  t:equal({ locale.set(nil), locale.current() }, { false, "en" })
end)

test("each plural follows its own number", function(t)
  locale.set("en")
  for n, want in pairs { [0] = "0 cards", [1] = "1 card", [11] = "11 cards", [1.5] = "1.5 cards" } do
    t:equal(T("{n} card(s)", { n = n }), want)
  end
  t:equal(T("{a} more hand(s), {b} discard(s)", { a = 1, b = "1,001" }), "1 more hand, 1,001 discards")
  t:equal(T "Any card(s)", "Any cards")
end)

test("a value is put in as it is, and a placeholder with none stays", function(t)
  locale.set("en")
  t:equal(T("{a} and {b}", { a = "100% {b}" }), "100% {b} and {b}")
  t:equal(T("+{n} Mult", { n = -2 }), "-2 Mult")
  t:fails(function() T(nil) end, "takes a string")
end)

test("a missing string falls back to English, with its values translated", function(t)
  locale.set("zh")
  t:equal(T("Draw {n} card(s)", { n = 2 }), "抽 2 张牌")
  t:equal(T("Lose {n} {suit} card(s)", { n = 1, suit = "spades" }), "Lose 1 黑桃 card")
  t:equal(locale.mark "Play", "Play")
end)

test("a value may be a card, an id or a name, and its key settles the kind", function(t)
  locale.set("zh")
  t:equal(T("Got {card}", { card = spark() }), "获得火花")
  t:equal(T("{seal} {other} {name}", { seal = "gold", other = "gold", name = "Two Pair" }), "金印 金牌 两对")
end)

test("a list reads as alternatives, each translated", function(t)
  locale.set("zh")
  t:equal(T("{ranks}", { ranks = { 2, "spades", 5 } }), "2, 黑桃 or 5")
  t:equal(T("{ranks}", { ranks = { "spades" } }), "黑桃")
end)

test("a card's text is filled from its config, state and fields", function(t)
  locale.set("zh")
  t:equal({ locale.name(spark()), locale.describe(spark()) }, { "火花", "两对：+1.5 倍率，黑桃，0，2" })
  t:equal(locale.name { kind = "joker", definition = "spark" }, "火花")
  locale.set("en")
  t:equal({ locale.name(spark()), locale.describe(spark()) }, { "Spark", "+4 Mult" })
end)

test("a card keeps the English that its language lacks", function(t)
  locale.set("zh")
  t:equal(locale.name(spark { definition = "add-on:spark" }), "Spark")
  t:equal(locale.describe(spark { definition = "base:mute" }), "+4 Mult")
  t:equal(locale.describe(spark { inert = true, text = "" }), "")
  t:equal({ locale.name { hidden = true }, locale.describe { hidden = true } }, { "", "" })
end)

test("a sentence from the rules is known by the most exacting string that fits it", function(t)
  locale.set("zh")
  t:equal(locale.relay("Round 3"), "第 3 回合")
  t:equal({ locale.relay("Draw 1 card"), locale.relay("Draw 2 cards") }, { "抽 1 张牌", "抽 2 张牌" })
  t:equal(locale.relay("Got Two Pair [50%] for $4"), "花 $4 获得两对")
  t:equal(locale.relay("Something else"), "Something else")
end)

local ONE_EACH = { getWidth = function(_, text) return select(2, text:gsub("[^\128-\191]", "")) end }

test("Chinese breaks between characters, but not around punctuation or inside a number", function(t)
  t:equal(locale.wrap("每 2 张牌获得筹码", ONE_EACH, 6), "每 2 张牌\n获得筹码")
  t:equal(locale.wrap("一二三四。五", ONE_EACH, 4), "一二三\n四。五")
  t:equal(locale.wrap("一二三（四）", ONE_EACH, 4), "一二三\n（四）")
  t:equal(locale.wrap("一二+100筹码", ONE_EACH, 5), "一二\n+100筹\n码")
  t:equal(locale.wrap("一二\n三四五", ONE_EACH, 3), "一二\n三四五")
  t:equal(locale.wrap("English is left to LÖVE", ONE_EACH, 4), "English is left to LÖVE")
end)

test("a number stays with its unit and brackets stay whole, if the line can break elsewhere", function(t)
  t:equal(locale.wrap("一二选 1 张牌", ONE_EACH, 5), "一二选 \n1 张牌")
  t:equal(locale.wrap("一二三（当前）", ONE_EACH, 5), "一二三\n（当前）")
  t:equal(locale.wrap("一（二三四五六）", ONE_EACH, 4), "一\n（二三四\n五六）")
end)

test("coloured text breaks where plain text does", function(t)
  local red = { 1, 0, 0 }
  t:equal(locale.wrap({ red, "一二", red, "三四", red, "。五" }, ONE_EACH, 4), { red, "一二", red, "三\n四", red, "。五" })
  t:equal(locale.wrap({ red, "一二", red, 34 }, ONE_EACH, 2), { red, "一二", red, "\n34" })
end)

test("at any width, wrapping loses nothing and no line starts with closing punctuation", function(t)
  local text = "每弃掉一张牌，积攒 x0.5 倍率（当前 x12）。花色、点数会变！"
  for limit = 6, 40 do
    local wrapped = locale.wrap(text, ONE_EACH, limit)
    t:equal((wrapped:gsub("\n", "")), text)
    for line in wrapped:gmatch("[^\n]+") do
      assert(ONE_EACH:getWidth((line:gsub(" $", ""))) <= limit, line)
      assert(not ("，。、）！ "):find(line:match("^.[\128-\191]*"), 1, true), line)
    end
  end
end)
