# What was refused, assumed or not used in a request.
where:
  en: "Where would you like to go? Name a city, a region or a country."
  zh: "想去哪里呢？告诉我城市、地区或国家就可以。"
backwards:
  en: "The trip would end on {end:full}, before it starts on {start:full}. Which dates did you mean?"
  zh: "结束日期{end:full}早于出发日期{start:full}。请再告诉我一次日期。"
days:
  en: "A trip can last from 1 to {limit} days, and this one would be {days}. How many days would you like?"
  zh: "行程可以是 1 到 {limit} 天，这次是 {days} 天。想玩几天呢？"
past:
  en: "{date:full} is in the past: today is {today:full}. When would you like to go?"
  zh: "{date:full}已经过去了，今天是{today:full}。想哪天出发呢？"
far:
  en: "{date:full} is more than {limit} years away, too far for hours and prices to mean anything. When would you like to go?"
  zh: "{date:full}在 {limit} 年以后，营业时间和价格都无从谈起。想哪天出发呢？"
travellers:
  en: "I can plan for 1 to {limit} travellers, and this party is {travellers}. How many are going?"
  zh: "我可以为 1 到 {limit} 人规划，这次是 {travellers} 人。一共几位呢？"
cities:
  en: "A trip can have up to {limit} cities, and this one has {cities}. Split it into shorter trips."
  zh: "一趟行程最多 {limit} 个城市，这次有 {cities} 个。请拆成几趟来规划。"
too_long:
  en: "That message has {length} characters, and the limit is 20,000. Send a shorter one."
  zh: "这条消息有 {length} 个字符，上限是 20,000。请缩短后再发送。"
currency:
  en: "I have no exchange rate for {currency}, so I cannot hold the trip to that budget. Give it in another currency, such as USD."
  zh: "没有 {currency} 的汇率，无法按这个预算规划。请改用其他货币，例如 USD。"
assumed_dates:
  en: "No dates were given, so it starts on {start:full}. Tell me yours: closing days depend on them."
  zh: "没有指定日期，暂定{start:full}出发。休馆日因日期而异，确定后请告诉我。"
assumed_days:
  en: "No length was given, so it lasts {days:day|days}."
  zh: "没有指定天数，暂定 {days} 天。"
assumed_travellers:
  en: "No party was given, so prices are for {travellers:traveller|travellers}."
  zh: "没有指定人数，费用按 {travellers} 人计算。"
guessed_dates:
  en: "I read “{said}” as {start:full} to {end:full}."
  zh: "“{said}”理解为{start:full}至{end:full}。"
guessed_days:
  en: "I read “{said}” as {days:day|days}."
  zh: "“{said}”理解为 {days} 天。"
guessed_travellers:
  en: "I read “{said}” as {travellers:traveller|travellers}."
  zh: "“{said}”理解为 {travellers} 人。"
guessed_budget:
  en: "I read “{said}” as {budget} for everyone and the whole trip."
  zh: "“{said}”理解为全程总预算 {budget}。"
dates_win:
  en: "You said {said:day|days}, but your dates span {days}; I kept to the dates."
  zh: "你提到 {said} 天，但所给日期共 {days} 天，已按日期安排。"
no_origin:
  en: "No starting city was given, so the plan begins in {city}; getting there and home is not included."
  zh: "没有指定出发地，行程从{city}开始，不含往返交通。"
unplaced_gate:
  en: "I have no position for {place}, so the time to reach it is a rough one."
  zh: "没有{place}的位置，往返那里的时间是粗估的。"
unknown_gate:
  en: "I know no airport or station called “{place}” in these cities, so I used the usual one. Its three-letter code would help."
  zh: "在这些城市找不到名为“{place}”的机场或车站，已改用常用的那个。可以告诉我机场的三字代码。"
no_such_day:
  en: "“{day}” is not a day of this trip, which runs from {start} to {end}."
  zh: "“{day}”不在行程内，行程是{start}至{end}。"
unused:
  en: "I did not use {words}. Say it another way if it matters."
  zh: "{words}没有用上。如果重要，请换个说法告诉我。"
quoted: {en: "“{words}”", zh: "“{words}”"}
origin_region:
  en: "Which city in {region} do you start from?"
  zh: "从{region}的哪个城市出发呢？"
rooms: {en: "I can plan for up to {limit} rooms, and this is {rooms}.", zh: "最多可以安排 {limit} 间房，这次是 {rooms} 间。"}
party_size:
  en: "travellers is {travellers}, but party lists {party} people. Correct one of them."
  zh: "travellers 是 {travellers}，但 party 列出了 {party} 人。请改正其中一项。"
entry_day:
  en: "{entry}: “{day}” is not a day. Write a number such as 3, a date such as 2030-05-14, a weekday, or “last”."
  zh: "{entry}：“{day}”不是有效的日期。请写第几天（如 3）、日期（如 2030-05-14）或 last。"
entry_outside:
  en: "{entry}: “{day}” is not a day of this trip, which runs from {start} to {end}."
  zh: "{entry}：“{day}”不在行程内，行程是{start}至{end}。"
entry_twice: {en: "{entry} repeats {other}. Give each once.", zh: "{entry}与 {other} 重复，请只写一次。"}
entry_differs:
  en: "{entry} and {other} give different times for one journey. Correct one of them."
  zh: "{entry}与 {other} 是同一段交通，时间却不同。请改正其中一项。"
entry_who:
  en: "{entry}: “{name}” is not in party. Add them there, or correct the name."
  zh: "{entry}：party 里没有“{name}”。请加入，或改正名字。"
entry_same_city: {en: "{entry}: the journey would begin and end in {city}.", zh: "{entry}：这段交通的起点和终点都是{city}。"}
avoided:
  en: "I left out the places that are known for what you want to avoid. Others may still have it, so ask."
  zh: "以你想避开的东西为招牌的地方都没有排；其他店家仍可能有，请先问一声。"
