# What the look-up tools say about their arguments, and about what they could not find.
past_date:
  en: "{date:full} is in the past. Give a date from {today:full} on."
  zh: "{date:full}已经过去，请给出{today:full}或之后的日期。"
far_date:
  en: "{date:full} is more than {years} years away. Check the year."
  zh: "{date:full}距今超过{years}年，请确认年份。"
dates_reversed:
  en: "The last date, {end:full}, comes before the first, {start:full}. Swap them, or check the year."
  zh: "结束日期{end:full}早于开始日期{start:full}，请对调或确认年份。"
too_long:
  en: "That covers {days} days, and the limit is {limit}. Ask for a shorter stretch."
  zh: "这段时间共{days}天，上限是{limit}天，请缩短一些。"
no_night:
  en: "Check-out, {check_out:full}, must be at least a day after check-in, {check_in:full}."
  zh: "退房日期{check_out:full}至少要比入住日期{check_in:full}晚一天。"
travellers:
  en: "I can search for 1 to {limit} travellers, not {travellers}."
  zh: "可查询的人数是1到{limit}人，不能是{travellers}人。"
same_city:
  en: "Both ends of that journey are {city}. Name two different cities."
  zh: "出发地和目的地都是{city}，请给出两个不同的城市。"
no_overland:
  en: "I know of no train, road or ferry from {start} to {end}. Ask for a flight instead."
  zh: "据我所知，{start}到{end}没有火车、公路或渡轮可走，请改查航班。"
currency:
  en: "I have no exchange rate for “{code}”. Use a three-letter code such as USD, EUR or JPY."
  zh: "没有“{code}”的汇率，请使用三个字母的货币代码，如 USD、EUR 或 JPY。"
amount:
  en: "I cannot convert {amount}. Give an amount from 0 up to a trillion."
  zh: "无法换算 {amount}，请给出 0 到一万亿之间的金额。"
no_guide_offline:
  en: "I don't know {city} well enough to plan it without the internet. Tell me the places you want to see there and I will arrange them, choose somewhere else, or ask again when I am online. (While online, `trip-agent guide \"{label}\"` saves a guide for later.)"
  zh: "没有联网时，我对{city}了解不够，排不出行程。可以告诉我想去的地点由我来安排，或换个目的地，也可以联网后再问。（联网时运行 `trip-agent guide \"{label}\"` 可存下指南备用。）"
no_guide:
  en: "I could not look up {city} just now. {reasons} Try again later, or tell me the places you want to see there and I will arrange them."
  zh: "暂时查不到{city}的资料。{reasons}请稍后再试，或告诉我想去的地点，由我来安排。"
no_sights:
  en: "I have no guide to {city}, and the open sources list no sights there. Name a larger town nearby, set GOOGLE_MAPS_API_KEY, or put a guide of your own in the TRIP_GUIDES folder."
  zh: "没有{city}的指南，公开资料里也没有当地的景点。可以改用附近较大的城镇、设置 GOOGLE_MAPS_API_KEY，或把自己的指南放入 TRIP_GUIDES 文件夹。"
place_unknown:
  en: "I could not find “{name}”. Check the spelling, or tell me which city it is in."
  zh: "找不到“{name}”，请确认名称，或告诉我它在哪个城市。"
place_unknown_in:
  en: "I could not find “{name}” in {city}. Check the spelling, or name a landmark near it."
  zh: "在{city}找不到“{name}”，请确认名称，或改用附近的地标。"
place_which:
  en: "There is a “{name}” in more than one city. Do you mean the one in {cities:or}?"
  zh: "不止一个城市有“{name}”，你指的是{cities:or}的？"
no_weather:
  en: "I have no weather for {city} on those dates: it has no guide, and no weather service could be asked."
  zh: "没有{city}这几天的天气资料：既没有当地指南，也无法查询天气服务。"
no_hotels:
  en: "I know no hotels in {city}. With SERPAPI_API_KEY set, I can search for real rooms and prices."
  zh: "没有{city}的酒店资料。设置 SERPAPI_API_KEY 后可以查询真实的房间和价格。"
guide_offline:
  en: "Saving a guide needs the network. Unset TRIP_OFFLINE and try again."
  zh: "保存指南需要联网，请取消 TRIP_OFFLINE 后再试。"
guide_incomplete:
  en: "The guide to {city} was not saved, because it would be incomplete. {reasons} Try again later."
  zh: "{city}的指南会不完整，因此没有保存。{reasons}请稍后再试。"
guide_edited:
  en: "{file} has been edited, so I left it alone. Move or delete it to save a fresh guide."
  zh: "{file} 已被修改，因此没有覆盖。如要重新保存，请先移走或删除它。"
guide_unwritable:
  en: "I could not write a guide into {folder}: {problem}. Choose another folder."
  zh: "无法把指南写入 {folder}：{problem}。请换一个文件夹。"
