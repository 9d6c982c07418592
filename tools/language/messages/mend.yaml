# How a mended plan differs from the original.
nothing: {en: "Nothing needed to change.", zh: "无需改动。"}
no_places:
  en: "I recognised none of the plan's places, so there is nothing to build on. Name the city, or ask me to plan the trip afresh."
  zh: "行程里的地点都没有识别出来，无法修正。请写明城市，或让我重新规划。"
dated:
  en: "The plan had no dates, so it now starts on {start:full}. Tell me yours: closing days depend on them."
  zh: "原行程没有日期，暂定{start:full}出发。休馆日因日期而异，确定后请告诉我。"
past: {en: "The plan's dates are past, so it now starts on {start:full}, the same weekday.", zh: "原行程的日期已过，改为{start:full}出发，星期不变。"}
because: {en: "{change} {why}", zh: "{change}{why}"}
moved: {en: "Moved {name} from {was} to {date} at {time}.", zh: "{name}从{was}移到{date}{time}。"}
retimed: {en: "{name} on {date} is now at {time}, not {was}.", zh: "{date}的{name}从 {was} 改到 {time}。"}
timed: {en: "{name} on {date} is now from {time} to {end}.", zh: "{date}的{name}排在 {time}–{end}。"}
once: {en: "{name} now comes once, on {date}.", zh: "{name}只保留{date}的一次。"}
dropped: {en: "Dropped {name} from {date}: I could not place it.", zh: "{date}的{name}排不进去，已删除。"}
held: {en: "{name} on {date} is booked, so it stays.", zh: "{date}的{name}已预订，保持不变。"}
optional: {en: "{name} ({date}) was only a possibility, so it is kept as a spare.", zh: "{date}的{name}只是备选，已放入备选清单。"}
ride: {en: "“{name}” ({date}) is not a line of the new plan, which times that ride itself.", zh: "{date}的“{name}”没有单独列出，这段路程已另行计算。"}
length: {en: "You gave no length, so I allowed {days:day|days} for these places.", zh: "没有说明天数，按这些地点排了 {days} 天。"}
fitted: {en: "{count} of the {total} saved places are in the plan.", zh: "{total} 个收藏地点中，{count} 个已排入行程。"}
spares: {en: "Kept as spares ({count}): {names}.", zh: "留作备选（{count} 个）：{names}。"}
far: {en: "Too far from this trip ({count}): {names}.", zh: "离这次行程太远（{count} 个）：{names}。"}
outside: {en: "What is booked for {date:full} is outside this trip's dates, so I did not add it.", zh: "{date:full}的预订不在这次行程的日期内，没有加入。"}
other_trip:
  en: "Nothing in the file belongs to this trip, which runs from {start:full} to {end:full}. Ask me to plan a new trip from it."
  zh: "文件内容与这次行程（{start:full}至{end:full}）对不上。可以让我按它另排一次行程。"
whole_plan: {en: "That is a whole plan, not a booking or a list of places. Ask me to check it or fix it.", zh: "这是一份完整行程，不是预订或地点清单。可以让我检查或修正它。"}
no_city: {en: "I could not tell which city these places are in. Name it, and send them again.", zh: "无法判断这些地点在哪个城市。请写明城市后再发一次。"}
vague: {en: "Took out “{name}” on {date}, which named no place.", zh: "{date}的“{name}”没有具体地点，已删除。"}
zigzag: {en: "Put the stops of {date} in a shorter order.", zh: "{date}的顺序已调整，少走回头路。"}
added: {en: "Added {name} on {date}.", zh: "{date}加入了{name}。"}
filled_in:
  en: "The hotel, journeys, costs and any meals or times that the plan left open are my suggestions."
  zh: "酒店、交通、费用，以及原行程没有写明的用餐和时间，都是我的建议。"
recomputed: {en: "Worked out the days, hotels and costs again.", zh: "已重新计算日期、住宿和费用。"}
