-- The hand types, and what a card or a joker may have on it.
return { definitions = {
  hand = {
    high_card = { name = "高牌" },
    pair = { name = "对子" },
    two_pair = { name = "两对" },
    three_of_a_kind = { name = "三条" },
    straight = { name = "顺子" },
    flush = { name = "同花" },
    full_house = { name = "葫芦" },
    four_of_a_kind = { name = "四条" },
    straight_flush = { name = "同花顺" },
    five_of_a_kind = { name = "五条" },
    flush_house = { name = "一色葫芦" },
    flush_five = { name = "完美五条" },
  },
  enhancement = {
    bonus = { name = "加重", text = "计分时 +{chips} 筹码" },
    mult = { name = "烈焰", text = "计分时 +{mult} 倍率" },
    wild = { name = "变色龙", text = "可视为任何花色" },
    glass = { name = "水晶", text = "计分时 x{factor} 倍率，随后有 {odds}/{one_in} 的概率碎裂" },
    steel = { name = "黑铁", text = "留在手中时 x{factor} 倍率" },
    stone = { name = "花岗岩", text = "+{chips} 筹码。没有点数和花色，总是计分" },
    gold = { name = "鎏金", text = "回合结束时若在手中，获得 ${dollars}" },
    lucky = {
      name = "吉运",
      text = "计分时，有 {odds}/{mult_one_in} 的概率 +{mult} 倍率，有 {odds}/{dollars_one_in} 的概率获得 ${dollars}",
    },
  },
  edition = {
    foil = { name = "镀银", text = "+{chips} 筹码" },
    holographic = { name = "欧泊", text = "+{mult} 倍率" },
    polychrome = { name = "彩虹", text = "x{factor} 倍率" },
    negative = { name = "虚影", text = "栏位 +{slots}" },
  },
  seal = {
    gold = { name = "钱币印", text = "计分时获得 ${dollars}" },
    red = { name = "回声印", text = "无论打出还是留在手中，都多触发一次" },
    blue = { name = "星辰印", text = "回合结束时若在手中，生成最后所出牌型的行星" },
    purple = { name = "月亮印", text = "被弃掉时生成一张塔罗" },
  },
  fate = {
    tenured = { name = "终身", text = "不能卖出，也不会被摧毁" },
    fading = { name = "褪色", text = "{lasts} 回合后失效" },
  },
  lease = {
    hired = { name = "雇佣", text = "售价 ${signing_fee}，每回合另付 ${rent}" },
  },
} }
