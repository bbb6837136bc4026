-- The tarots, planets and spirits, and the packs.
local DYE = "将最多 {targets} 张牌变为{suit}"
local ENHANCE_ONE = "将一张牌强化为{enhancement}牌"
local ENHANCE_SOME = "将最多 {targets} 张牌强化为{enhancement}牌"
local LEVEL_UP = "升级{hand}：+{chips_gained} 筹码，+{mult_gained} 倍率"
local STAMP = "给一张牌盖上{seal}"
local TAROTS = "从 {shows} 张塔罗中选 {picks} 张使用"
local PLANETS = "从 {shows} 张行星中选 {picks} 张使用"
local SPIRITS = "从 {shows} 张幽魂中选 {picks} 张使用"
local JOKERS = "从 {shows} 张小丑中选 {picks} 张带走"
local CARDS = "从 {shows} 张扑克牌中选 {picks} 张加入牌组"

return { definitions = {
  tarot = {
    sexton = { name = "掘墓人", text = DYE },
    suitor = { name = "求婚者", text = DYE },
    forester = { name = "护林人", text = DYE },
    jeweller = { name = "珠宝匠", text = DYE },
    herald = { name = "传令官", text = "将最多 {targets} 张牌的点数加一，A 变为 2" },
    reaper = { name = "收割者", text = "摧毁最多 {targets} 张牌" },
    forger = { name = "仿造者", text = "选 {targets} 张牌，将左边的变为右边的副本" },
    porter = { name = "挑夫", text = ENHANCE_SOME },
    kindler = { name = "点火人", text = ENHANCE_SOME },
    mimic = { name = "模仿者", text = ENHANCE_ONE },
    glazier = { name = "琉璃匠", text = ENHANCE_ONE },
    smith = { name = "铁匠", text = ENHANCE_ONE },
    mason = { name = "石匠", text = ENHANCE_ONE },
    gilder = { name = "金匠", text = ENHANCE_ONE },
    charmer = { name = "祈福人", text = ENHANCE_SOME },
    miser = { name = "守财奴", text = "资金翻倍，最多增加 ${most}" },
    appraiser = { name = "估价师", text = "获得你所有小丑的卖价之和，最多 ${most}（当前 ${current}）" },
    gambler = { name = "赌徒", text = "有 {odds}/{one_in} 的概率将随机一张小丑变为闪卡" },
    chronicler = { name = "史官", text = "生成你上次使用的塔罗或行星：{current}" },
    stargazer = { name = "观星者", text = "随机生成最多 {count} 张行星" },
    dealer = { name = "荷官", text = "随机生成最多 {count} 张塔罗" },
    impresario = { name = "班主", text = "随机生成 {count} 张小丑" },
  },
  planet = {
    cinder = { name = "余烬星", text = LEVEL_UP },
    gemel = { name = "孪生星", text = LEVEL_UP },
    tandem = { name = "并辔星", text = LEVEL_UP },
    trine = { name = "三合星", text = LEVEL_UP },
    meridian = { name = "子午星", text = LEVEL_UP },
    marina = { name = "碧港星", text = LEVEL_UP },
    hearth = { name = "炉火星", text = LEVEL_UP },
    bastion = { name = "堡垒星", text = LEVEL_UP },
    aurora = { name = "极光星", text = LEVEL_UP },
    quintal = { name = "五曜星", text = LEVEL_UP },
    halcyon = { name = "翠鸟星", text = LEVEL_UP },
    zenith = { name = "天顶星", text = LEVEL_UP },
  },
  spectral = {
    ransom = { name = "赎金", text = "随机生成一张稀有小丑，资金变为 ${left}" },
    possession = { name = "附身", text = "将随机一张小丑变为虚影。手牌上限 -{current}，每次使用减得更多" },
    changeling = { name = "调包", text = "复制随机一张小丑，摧毁其余小丑" },
    coronation = { name = "加冕", text = "将随机一张小丑变为彩虹，摧毁其余小丑" },
    legend = { name = "传说", text = "生成一张传奇小丑" },
    eclipse = { name = "日蚀", text = "所有牌型提升 {levels} 级" },
    obol = { name = "冥币", text = STAMP },
    knell = { name = "丧钟", text = STAMP },
    wisp = { name = "鬼火", text = STAMP },
    nightmare = { name = "梦魇", text = STAMP },
    glamour = { name = "幻术", text = "将一张牌变为随机一种闪卡" },
    doppelganger = { name = "分身", text = "将一张牌的 {copies} 张副本加入牌组，并抽到手中" },
    procession = { name = "夜行", text = "用随机一张手牌换来 {count} 张强化过的人头牌" },
    revenant = { name = "还魂", text = "用随机一张手牌换来 {count} 张强化过的 A" },
    swarm = { name = "虫群", text = "用随机一张手牌换来 {count} 张强化过的数字牌" },
    shroud = { name = "殓衣", text = "将所有手牌变为同一随机花色" },
    dirge = { name = "挽歌", text = "将所有手牌变为同一随机点数。手牌上限 -{shrink}" },
    pyre = { name = "火葬", text = "随机摧毁 {count} 张手牌，获得 ${dollars}" },
  },
  pack = {
    tarot_packet = { name = "塔罗小包", text = TAROTS },
    tarot_parcel = { name = "塔罗大包", text = TAROTS },
    tarot_crate = { name = "塔罗宝箱", text = TAROTS },
    planet_packet = { name = "行星小包", text = PLANETS },
    planet_parcel = { name = "行星大包", text = PLANETS },
    planet_crate = { name = "行星宝箱", text = PLANETS },
    spectral_packet = { name = "幽魂小包", text = SPIRITS },
    spectral_parcel = { name = "幽魂大包", text = SPIRITS },
    spectral_crate = { name = "幽魂宝箱", text = SPIRITS },
    joker_packet = { name = "小丑小包", text = JOKERS },
    joker_parcel = { name = "小丑大包", text = JOKERS },
    joker_crate = { name = "小丑宝箱", text = JOKERS },
    card_packet = { name = "扑克小包", text = CARDS },
    card_parcel = { name = "扑克大包", text = CARDS },
    card_crate = { name = "扑克宝箱", text = CARDS },
  },
} }
