-- Only this add-on's words: they join the game's own for the language.
return { definitions = {
  joker = {
    gull = { name = "海鸥", text = "每张打出但不计分的牌给予 ${dollars}" },
    lighthouse = { name = "灯塔", text = "若出牌包含{hand}，x{factor} 倍率" },
    lobster_pot = { name = "龙虾笼", text = "每弃掉一张人头牌，积攒 +{gain} 筹码（当前 +{chips}）" },
    mainsail = { name = "主帆", text = "每回合第一次出牌前，手牌上限 +{cards}" },
    tide_clock = { name = "潮汐钟", text = "奇数回合 +{mult} 倍率，偶数回合 +{chips} 筹码" },
  },
  boss = { undertow = { name = "暗流", text = "点数为 2 到 {highest} 的牌失效" } },
  hand = { captains_table = { name = "船长宴" } },
  planet = {
    lodestar = { name = "引航星", text = "升级{hand}（K、Q、J）：+{chips_gained} 筹码，+{mult_gained} 倍率" },
  },
} }
