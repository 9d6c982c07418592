# Checking someone's plan.
heading: {en: "Itinerary check", zh: "行程检查"}
verdict_faults: {en: "{faults:fault|faults} found.", zh: "发现 {faults} 个问题。"}
verdict_sound: {en: "No faults found.", zh: "没有发现问题。"}
verdict_partly: {en: "No faults in what I could check.", zh: "能检查的部分没有发现问题。"}
verdict_nothing_checked: {en: "I could not check this plan.", zh: "无法检查这份行程。"}
scope:
  en: "I recognised {places:place|places} over {days:day|days}, with {unchecked:thing|things} left unchecked."
  zh: "{days} 天的行程中识别出 {places} 个地点，有 {unchecked} 项未能检查。"
basis:
  en: "Travel times are estimates, and hours change: confirm them on the official sites before you go."
  zh: "交通时间为估算，营业时间也可能变动，出发前请到官网确认。"
day: {en: "Day {number}", zh: "第 {number} 天"}
found: {en: "Recognised: {places}.", zh: "已识别：{places}。"}
none_found: {en: "No place recognised.", zh: "没有识别出地点。"}
label_fault: {en: "Fault:", zh: "问题"}
label_unchecked: {en: "Unchecked:", zh: "未检查"}
morning: {en: "in the morning", zh: "上午"}
midday: {en: "at midday", zh: "中午"}
afternoon: {en: "in the afternoon", zh: "下午"}
dusk: {en: "at dusk", zh: "傍晚"}
evening: {en: "in the evening", zh: "晚上"}
whole_day: {en: "in one day", zh: "一天"}
after: {en: "after {time}", zh: "{time} 以后"}
weekdays: {en: "{date:weekday}s", zh: "{date:weekday}"}

closed: {en: "{name} is closed on {date:full}.", zh: "{name}在{date:full}不开放。"}
closed_weekly: {en: "{name} is closed on {date:weekday}s, and {date:short} is one.", zh: "{name}每逢{date:weekday}不开放，{date:short}正是{date:weekday}。"}
closed_between:
  en: "{name} is closed on {date:short}: it is expected to be shut every day from {first:full} to {last:full}."
  zh: "{name}在{date:short}不开放：预计{first:full}至{last:full}连续关闭。"
closed_weekday: {en: "{name} is closed on {date:weekday}s.", zh: "{name}每逢{date:weekday}不开放。"}
shut_at: {en: "{name} is closed at {time}: its hours are {hours}.", zh: "{name}在 {time} 不开放，开放时间是 {hours}。"}
shut_then: {en: "{name} is closed {when}: its hours are {hours}.", zh: "{name}{when}不开放，开放时间是 {hours}。"}
last_entry: {en: "Last entry to {name} is at {last}, and the plan arrives at {time}.", zh: "{name} {last} 停止入场，行程 {time} 才到。"}
closes_first: {en: "{name} closes at {closes}, and the plan stays until {end}.", zh: "{name} {closes} 关门，行程却排到 {end}。"}
too_far:
  en: "{name} is {km} km from {before}, about {needed} by the quickest way, and the plan allows {gap}."
  zh: "{name}距{before} {km} 公里，最快也要约{needed}，行程只留了{gap}。"
at_once: {en: "{name} and {before} begin at the same time.", zh: "{name}与{before}排在了同一时间。"}
overlap: {en: "{name} begins {time} before {before} ends.", zh: "{name}与{before}的时间重叠了{time}。"}
overfull:
  en: "{count} sights {when} is too many: they usually take about {time} with the travel between them, before any meal."
  zh: "{when}排 {count} 个景点太满：连同路程通常要约{time}，还不算用餐。"
zigzag:
  en: "The day doubles back across town. This order is about {km} km shorter: {order}."
  zh: "这一天来回折返。按这个顺序可少走约 {km} 公里：{order}。"
before_arrival: {en: "{name} comes before you arrive, at {time}.", zh: "{name}排在了 {time} 抵达之前。"}
after_departure: {en: "{name} comes after you leave, at {time}.", zh: "{name}排在了 {time} 离开之后。"}
on_board: {en: "{name} falls during the journey from {time} to {end}.", zh: "{name}排在了 {time}–{end} 的旅途之中。"}
wrong_city: {en: "{name} is in {home}, about {km} km from {city}.", zh: "{name}在{home}，距{city}约 {km} 公里。"}
repeat: {en: "{name} is already in the plan on day {number}.", zh: "{name}在第 {number} 天已经安排过了。"}
vague: {en: "“{name}” names no place to go to.", zh: "“{name}”没有写明要去哪里。"}
wrong_weekday:
  en: "{date:short} {year} is a {date:weekday}, not a {said:weekday}. I went by the date."
  zh: "{year}年{date:short}是{date:weekday}，不是{said:weekday}。已按日期检查。"

if_optional: {en: "{fault} That matters only if you do go in on this day.", zh: "{fault}只有这天确实要去才有影响。"}
if_special: {en: "{fault} An event, a night opening or a look from outside may not keep those hours.", zh: "{fault}演出、夜间开放或只看外观，不一定受此限制。"}
if_inside: {en: "{fault} But I am not sure that the plan has you go in on this day.", zh: "{fault}不过无法确定这天是否要入内参观。"}
if_early: {en: "{fault} That is fine if you mean to queue.", zh: "{fault}如果是提前去排队则没有问题。"}
if_loose: {en: "{fault} But I am not sure that the plan means this place.", zh: "{fault}不过无法确定行程指的就是这个地点。"}
if_timed: {en: "{fault} But I am not sure that this is when you get there.", zh: "{fault}不过无法确定这就是到达的时间。"}
if_year: {en: "{fault} But the text does not say which year it is.", zh: "{fault}不过原文没有写明年份。"}
if_there: {en: "{fault} But I am not sure which city this day is in.", zh: "{fault}不过无法确定这一天在哪个城市。"}
only_places:
  en: "Saved places have no day, so their closing days were not checked. Ask me to make a trip of them, or use --fix."
  zh: "收藏的地点没有日期，无法检查休馆日。可以让我把它们排成行程，或使用 --fix。"
unknown_saved: {en: "I could not find “{name}”.", zh: "没有找到“{name}”。"}
no_dates:
  en: "The plan has no dates, so closing days were not checked. Add the first day's date and check again."
  zh: "行程没有日期，无法检查休馆日。请加上第一天的日期后再检查。"
no_places: {en: "The plan has days, but I found no place named in them.", zh: "行程里有日期，但没有找到任何地点。"}
only_weekdays:
  en: "The plan has weekdays but no dates, so holidays and seasonal hours were not checked."
  zh: "行程只有星期、没有日期，无法检查节假日和季节性的开放时间。"
closing_days: {en: "{name} is closed on {weekdays}, and this day has no date.", zh: "{name}每逢{weekdays}不开放，而这一天没有写日期。"}
hours_unknown: {en: "I found {name} but not its hours.", zh: "找到了{name}，但不知道它的开放时间。"}
too_soon:
  en: "{name} is {gap} after you leave {before}, but the journey takes more than {needed}."
  zh: "从{before}出发{gap}后就安排了{name}，但路上不止{needed}。"
hours_of_other:
  en: "For “{name}” I know only the hours of {other}, which is closed then."
  zh: "关于“{name}”，只知道{other}的开放时间，那时它不开放。"
unknown: {en: "I could not find “{name}” in {city}.", zh: "在{city}没有找到“{name}”。"}
unknown_like:
  en: "I could not find “{name}” in {city}. If you mean {like}, write that and check again."
  zh: "在{city}没有找到“{name}”。如果指的是{like}，请改用这个名称再检查。"
no_guide:
  en: "I could not look up “{name}”: I have no guide to {city}, and no live source answered."
  zh: "无法查询“{name}”：没有{city}的指南，也没有取得在线资料。"
unknown_city: {en: "I could not find “{name}”. Say which city this day is in.", zh: "没有找到“{name}”。请写明这一天在哪个城市。"}

# For our own format. The checker's detail is in English, so Chinese says the rule instead.
own_days: {en: "{detail}.", zh: "{name}日期与所在的那一天或行程天数不符。"}
own_beds: {en: "{detail}.", zh: "这一晚没有住处。"}
own_ends: {en: "{detail}.", zh: "行程的开头或结尾与抵达、离开的安排不符。"}
own_hotel: {en: "{detail}.", zh: "{name}的入住、退房或取行李安排不成立。"}
own_hours: {en: "{detail}.", zh: "{name}的安排超出了开放时间。"}
own_gaps: {en: "{detail}.", zh: "{name}与前一项之间的时间不够，或起止时间有误。"}
own_zones: {en: "{detail}.", zh: "{name}的时间不是当地时区的时间。"}
own_city: {en: "{detail}.", zh: "{name}离当天所在的城市太远。"}
own_repeat: {en: "{detail}.", zh: "{name}安排了两次。"}
own_wishes: {en: "{detail}.", zh: "{name}的安排不符合你提出的要求。"}
own_rhythm: {en: "{detail}.", zh: "{name}排在了你要求留空的时间。"}
own_money: {en: "{detail}.", zh: "{name}费用与明细、合计或预算对不上。"}
own_other: {en: "{detail}.", zh: "{name}未通过检查（{detail}）。"}
own_renamed:
  en: "{name} has the position and hours of another place, as if only its name was changed."
  zh: "{name}的位置和开放时间属于另一个地点，像是只改了名称。"
own_bad_hours:
  en: "The hours of {name}, “{hours}”, are not in OpenStreetMap syntax such as “Tu-Su 09:00-17:00”. Mend them, or set them to null."
  zh: "{name}的开放时间“{hours}”不是 OpenStreetMap 写法（如“Tu-Su 09:00-17:00”）。请改正，或设为 null。"
