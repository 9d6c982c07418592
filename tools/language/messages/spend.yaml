# Money spent on the trip.
speaker: {en: "me i myself you", zh: "我 我自己 本人 你"}
you: {en: you, zh: 你}
someone: {en: "Traveller {number}", zh: "同伴{number}"}
unnamed: {en: expense, zh: 支出}
repayment: {en: repayment, zh: 还款}
line: {en: "#{number} {what}: {money}, paid by {payer}, split between {names}", zh: "#{number} {what}：{money}，{payer}付，由{names}平摊"}
line_alone: {en: "#{number} {what}: {money}, paid by {payer}", zh: "#{number} {what}：{money}，{payer}付"}
line_for: {en: "#{number} {what}: {money}, paid by {payer} for {names}", zh: "#{number} {what}：{money}，{payer}替{names}付"}
line_repayment: {en: "#{number} {money}, paid back by {payer} to {names}", zh: "#{number} {payer}还给{names} {money}"}
converted: {en: "{money} ({worth})", zh: "{money}（{worth}）"}
recorded: {en: "Recorded {line}.", zh: "已记下 {line}。"}
corrected: {en: "Corrected {line}.", zh: "已改为 {line}。"}
removed: {en: "Removed {line}.", zh: "已删除 {line}。"}
total: {en: "Spent so far: {money}.", zh: "目前共花了 {money}。"}
debts: {en: "To settle up, in {count:payment|payments}:", zh: "转 {count} 笔就能结清："}
payment: {en: "{payer} → {payee}: {money}", zh: "{payer} → {payee}：{money}"}
square: {en: "Nobody owes anything.", zh: "现在谁也不欠谁。"}
mixed: {en: "Other currencies are converted at the rate of the day that each was recorded.", zh: "其他货币按记账当天的汇率换算。"}
prepaid: {en: "Paid for bookings: {money}.", zh: "预订已付 {money}。"}
left: {en: "{money} is left of your budget of {budget}.", zh: "预算 {budget}，还剩 {money}。"}
over: {en: "You are {money} over your budget of {budget}.", zh: "预算 {budget}，已超出 {money}。"}
no_budget: {en: "This trip has no budget.", zh: "这趟行程没有设预算。"}
ahead: {en: "From tomorrow on, the plan comes to about {money}.", zh: "从明天起，行程预计还要花约 {money}。"}
ahead_all: {en: "The plan has about {money} still to pay.", zh: "行程预计还要花约 {money}。"}
spare: {en: "That leaves {money} to spare.", zh: "扣除后还余 {money}。"}
short: {en: "That is {money} more than is left.", zh: "比剩下的多 {money}。"}
none: {en: "No expenses are recorded yet. Say, for instance, “I paid 40 euros for lunch”.", zh: "还没有记过账。可以说“午餐我付了 40 欧元”。"}
no_such: {en: "No expense matches “{which}”. Ask for the list, and give its number.", zh: "没有与“{which}”相符的支出。可以先看账单，再告诉我编号。"}
several: {en: "“{which}” could be {numbers:or}. Which one?", zh: "“{which}”可能是 {numbers:or}，是哪一笔？"}
nothing: {en: "An expense must be more than nothing, and {amount} is not.", zh: "支出金额必须大于零，{amount} 不行。"}
too_many: {en: "A trip holds at most {most} expenses. Remove or combine some.", zh: "一趟行程最多记 {most} 笔支出，请删除或合并一些。"}
who_are_you: {en: "Which of you is that: {names:or}? Say it again with the name, and I will record it.", zh: "你是{names:or}中的哪一位？请带上名字再说一次，我就记下。"}
stranger:
  en: "I already have names for all {count} adults on this trip, and {name} is not one. Use the same name as before, or say who shares this expense."
  zh: "这趟行程的 {count} 位成人都已有名字，其中没有{name}。请用之前的称呼，或说明这笔钱由谁分摊。"
