-- The window's words in Simplified Chinese, translated by a language model.
-- After an edit here, run tools/assets/chinese_font.sh.
return {
  strings = {
    -- The title
    ["Dou Dizhu"] = "斗地主",
    ["Two peasants against the landlord"] = "农民联手，智斗地主",
    Continue = "继续游戏",
    ["New match"] = "开始游戏",
    ["{count} deal(s)"] = "每场 {count} 局",
    ["Sound on"] = "音效：开", ["Sound off"] = "音效：关",

    -- The table
    Ming = "阿明", Mei = "小梅", ["Old Li"] = "老李",
    Landlord = "地主", Peasant = "农民",
    ["No bid"] = "不叫", ["Bid {amount}"] = "{amount} 分",
    Pass = "不出", Hint = "提示", Play = "出牌",
    Bid = "底分", Multiplier = "倍数",
    ["Deal {deal} of {deals}"] = "第 {deal} / {deals} 局",
    ["Nobody bid. Dealing again"] = "无人叫分，重新发牌",
    ["Nothing in your hand beats that"] = "没有牌能大过上家",
    ["{play}!"] = "{play}",
    ["Spring!"] = "春天", ["Anti-spring!"] = "反春天",
    ["{name}: show my cards"] = "轮到{name}：查看手牌",
    Watching = "观战中",
    ["Waiting for players"] = "等待玩家加入",

    -- The result
    Victory = "胜利", Defeat = "失败",
    ["Bombs: {count}"] = "炸弹 {count} 个",
    Spring = "春天", ["Anti-spring"] = "反春天", ["No spring"] = "无春天",
    ["Each peasant"] = "每位农民",
    ["This deal"] = "本局", Total = "总分",
    ["You win the match"] = "你赢得本场",
    ["{name} wins the match"] = "{name}赢得本场",
    ["{first} and {second} share the match"] = "{first}和{second}并列第一",
    ["Next deal"] = "下一局",
    ["Waiting for the next deal"] = "等待下一局开始",

    -- The menu
    Menu = "菜单", ["Main menu"] = "主菜单", Quit = "退出", ["Back to the table"] = "返回牌桌",
    Controls = "操作说明",
    ["Click or drag"] = "点击或拖动", ["Choose cards"] = "选牌",
    ["Arrows, space"] = "方向键、空格", ["Choose cards one by one"] = "逐张选牌",
    ["Choose a card by its rank"] = "按点数选牌",
    ["Right click, backspace"] = "右键、退格", ["Put them back"] = "取消选择",
    Enter = "回车",
    ["Make a bid"] = "叫分",
    ["Language, sound, full screen"] = "语言、音效、全屏",
  },
}
