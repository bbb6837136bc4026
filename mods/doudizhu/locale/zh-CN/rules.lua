-- The rules' words in Simplified Chinese, translated by a language model.
-- After an edit here, run tools/assets/chinese_font.sh.
return {
  name = "简体中文",
  strings = {
    ["Bid more than {stake}, or pass"] = "叫分必须高于 {stake} 分，或者不叫",
    ["Name cards by their ranks, 3456789TJQKA2BR, as in 33344"] = "请用 3456789TJQKA2BR 表示点数，如 33344",
    ["Choose some cards to play"] = "请先选择要出的牌",
    ["You do not hold those cards"] = "你手里没有这些牌",
    ["Those cards are not a combination"] = "所选的牌不符合任何牌型",
    ["{combination} does not beat {other}"] = "{combination}管不上{other}",
    ["{other} on the table has {n} cards: match that"] = "桌上的{other}有 {n} 张，张数必须相同",
    ["{other} on the table is as high or higher"] = "你的牌没有大过桌上的{other}",
    ["You lead, so you cannot pass"] = "轮到你先出，必须出牌",
    ["The landlord wins"] = "地主获胜",
    ["The peasants win"] = "农民获胜",
    ["The match is a draw"] = "本场打平",
    ["Seat {seat} wins the match"] = "{seat} 号位赢得本场",
    ["Seats {seat} and {other} share the match"] = "{seat} 号位和 {other} 号位并列第一",
  },
  definitions = {
    combination = {
      solo = { name = "单张" },
      pair = { name = "对子" },
      trio = { name = "三张" },
      trio_solo = { name = "三带一" },
      trio_pair = { name = "三带一对" },
      solo_chain = { name = "顺子" },
      pair_chain = { name = "连对" },
      trio_chain = { name = "飞机" },
      trio_solo_chain = { name = "飞机带单" },
      trio_pair_chain = { name = "飞机带对" },
      four_two_solo = { name = "四带二" },
      four_two_pair = { name = "四带两对" },
      bomb = { name = "炸弹" },
      rocket = { name = "王炸" },
    },
  },
}
