-- The bosses.
local SUIT_OFF = "所有{suit}牌失效"
local HIGHER_TARGET = "目标分数为小盲注的 {size} 倍"

return { definitions = {
  boss = {
    bailiff = { name = "执达吏", text = "打出你最常用的{hand}时，资金变为 ${left}" },
    black_frost = { name = "黑霜", text = SUIT_OFF },
    blackout = { name = "停电", text = "出牌后抽到的牌背面朝上" },
    blight = { name = "枯萎病", text = SUIT_OFF },
    cold_open = { name = "冷开场", text = "起手牌背面朝上" },
    colossus = { name = "巨像", text = HIGHER_TARGET },
    critic = { name = "剧评人", text = "本回合内，同一牌型不能重复得分" },
    drought = { name = "大旱", text = "开局时只有 {discards} 次弃牌" },
    dry_rot = { name = "腐朽", text = "打出的牌型永久降低 {levels} 级" },
    ferryman = { name = "摆渡人", text = "所有牌失效，直到你卖出一张小丑" },
    flicker = { name = "闪烁", text = "抽到的牌有 {odds}/{one_in} 的概率背面朝上" },
    heckler = { name = "喝倒彩", text = "每次出牌，随机一张小丑失效" },
    high_tide = { name = "涨潮", text = HIGHER_TARGET },
    incognito = { name = "微服", text = "抽到的人头牌背面朝上" },
    long_memory = { name = "记仇", text = "本底注中此前打出过的牌失效" },
    one_track = { name = "一根筋", text = "本回合只有最先打出的牌型能得分" },
    pea_souper = { name = "浓雾", text = "牌型自身的筹码和倍率 x{factor}" },
    pickpocket = { name = "扒手", text = "每次出牌，随机弃掉 {cards} 张手牌" },
    puppeteer = { name = "牵线人", text = "随机一张牌被强制选中，出牌或弃牌都必须带上它" },
    quorum = { name = "法定人数", text = "出牌少于 {cards} 张则不得分" },
    ration_book = { name = "配给簿", text = "出牌或弃牌后，固定抽 {cards} 张牌" },
    regicide = { name = "弑君", text = "所有人头牌失效" },
    rust = { name = "铁锈", text = SUIT_OFF },
    shell_game = { name = "三仙归洞", text = "你的小丑被翻到背面并打乱顺序" },
    smog = { name = "雾霾", text = SUIT_OFF },
    sudden_death = { name = "一锤定音", text = "只能出牌 {hands} 次" },
    tight_squeeze = { name = "捉襟见肘", text = "手牌上限 +{change}" },
    tollkeeper = { name = "收费站", text = "每打出一张牌，支付 ${toll}" },
  },
} }
