-- The stock widgets' words in Simplified Chinese, translated by a language model. A mod's own entries win.
return {
  strings = {
    -- Lists
    ["{first}, {next}"] = "{first}、{next}", ["{first} or {next}"] = "{first} 或 {next}",

    -- Prompts
    Yes = "是", No = "否", Done = "完成", Confirm = "确定", Decline = "放弃", Cancel = "取消",
    Yours = "你的", Shared = "公共",
    ["No cards"] = "没有牌",
    ["Page {page} of {pages}"] = "第 {page} 页，共 {pages} 页",
    ["Asked by"] = "来自",
    ["Back to the question"] = "返回问题",
    ["Look at the table"] = "查看牌桌",
    ["Pick {max} ({count} picked)"] = "选择 {max} 张（已选 {count} 张）",
    ["Pick up to {max} ({count} picked)"] = "最多选择 {max} 张（已选 {count} 张）",
    ["Pick {min} to {max} ({count} picked)"] = "选择 {min} 至 {max} 张（已选 {count} 张）",

    -- The table
    You = "你", Undo = "撤销",
    ["Seat {seat}"] = "{seat} 号位",
    ["Player {seat}"] = "玩家 {seat}",
    ["Turn: {who}"] = "轮到：{who}",
    ["Your turn"] = "你的回合",
    ["{who}'s turn"] = "{who}的回合",
    ["There is a question for you. Take the keyboard."] = "有个问题需要你回答，请接过键盘。",
    ["It is your turn. Take the keyboard."] = "轮到你了，请接过键盘。",
    ["Show my cards"] = "显示我的牌",
    ["Game over"] = "游戏结束",
    ["A draw"] = "平局",
    ["You win"] = "你赢了",
    ["{who} wins"] = "{who}获胜",
    ["{who} win"] = "{who}共同获胜",
    ["{some} and {another}"] = "{some}和{another}",
    ["Play again"] = "再来一局",

    -- The log
    ["a hidden card"] = "一张暗牌",
    ["An action is taken back"] = "撤销了一步",
    ["{source} targets {card}"] = "{source}指定了{card}",
    ["{card} is attached to {host}"] = "{card}附加到了{host}上",
    ["{card} is revealed"] = "{card}被翻开",
    ["{card} is destroyed"] = "{card}被摧毁",
    ["{card} goes to the {zone}"] = "{card}进入{zone}",
  },
}
