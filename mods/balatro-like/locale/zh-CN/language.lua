-- Simplified Chinese. Every file of this folder was translated by a language model, and no native speaker has read it.
-- After an edit, tools/assets/chinese_font.sh puts any new character in the font.
--
-- ante 底注, blind 盲注, boss 首领, run 本局, round 回合, chips 筹码, mult 倍率, gains 积攒, debuffed 失效,
-- joker 小丑, tarot 塔罗, planet 行星, spirit 幽魂, consumable 消耗牌, voucher 礼券, tag 票签, pack 卡包,
-- enhancement 强化, edition 闪卡, stamp 印章, face card 人头牌, deck 牌组, stake 难度, slot 栏位, reroll 刷新
local SUITS = { Spades = "黑桃", Hearts = "红心", Clubs = "梅花", Diamonds = "方块" }
local RANKS = { Jack = "J", Queen = "Q", King = "K", Ace = "A" }
for number = 2, 10 do RANKS[tostring(number)] = tostring(number) end

local words = {}
for suit, in_chinese in pairs(SUITS) do
  words[suit], words[suit:lower()] = in_chinese, in_chinese
  for rank, short in pairs(RANKS) do
    words[rank], words[rank .. " of " .. suit] = short, in_chinese .. " " .. short
  end
end

return { name = "简体中文", words = words }
