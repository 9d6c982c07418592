# A wish that the finished plan falls short of, by the form that it was lowered into.
over_limit:
  en: "{what}: {found} {scope}, above your limit of {bound}. I chose the lesser options where I knew any; dropping something that you asked for, or a higher limit, would close the gap."
  zh: "{what}：{scope}为 {found}，超过你的上限 {bound}。能换的已尽量换过；去掉一项指定的安排或放宽上限，就可以满足。"
over_journey_fares:
  en: "{what}: {found} {scope}, above your limit of {bound}. No fares that I know keep to it and leave time for your plans. If you find a cheaper ticket, tell me its time and price."
  zh: "{what}：{scope}为 {found}，超过你的上限 {bound}。我知道的班次里，没有既不超额又留得出游玩时间的。如果你查到更便宜的票，请告诉我时间和票价。"
over_hop_fares:
  en: "{what}: {found} {scope}, above your limit of {bound}. That counts any rides to and from airports and stations, and to the places that you asked for."
  zh: "{what}：{scope}为 {found}，超过你的上限 {bound}。其中包括往返机场、车站以及前往你指定地点的车费。"
under_limit:
  en: "{what}: {found} {scope}, short of the {bound} that you asked for. I know nothing more that fits; name a place, and I will try it."
  zh: "{what}：{scope}为 {found}，没有达到你要求的 {bound}。没有更多合适的已知选择，可以直接指定地点。"
missing:
  en: "{place} did not fit beside your other wishes. Give it a day, and I will plan round it."
  zh: "{place}与其他要求冲突，没有排入。指定一天，我会围绕它来安排。"
no_night:
  en: "No night is spent at {place}: each night is elsewhere, or at another hotel that you named. Tell me which nights it is for."
  zh: "没有哪一晚住在{place}：每晚都在别处，或住在你指定的另一家酒店。请告诉我哪几晚住这里。"
each_over:
  en: "{place}: up to {found}, above your limit of {bound}; I know nothing that fits and keeps to it."
  zh: "{place}最高为 {found}，超过你的上限 {bound}；没有找到合适又不超限的选择。"
each_under:
  en: "{place}: as little as {found}, short of the {bound} that you asked for."
  zh: "{place}最低为 {found}，没有达到你要求的 {bound}。"
each_unconfirmed:
  en: "I could not confirm your limit of {bound} for {place}, for want of a price."
  zh: "{place}没有已知价格，无法确认是否符合 {bound} 的限制。"
forbidden:
  en: "{place} goes against a wish of yours (“{what}” ruled out): I know no other way that fits."
  zh: "{place}不符合你不要{what}的要求：没有找到其他可行的安排。"
way:
  en: "The way to {place} is {what}, which you ruled out; I found no other way there."
  zh: "前往{place}用了你不想要的{what}：没有找到别的走法。"
lacking:
  en: "I could not confirm “{what}” for {place}, and know no place that has it and fits your budget and other wishes."
  zh: "无法确认{place}符合“{what}”，也没有找到既符合又合乎预算和其他要求的选择。"
not_clear:
  en: "{place} on {date} falls in the hours that you wanted free ({span}), since another of your wishes puts it there."
  zh: "{date}的{place}是按你的另一项要求安排的，占用了你想留空的时段（{span}）。"
off_hour:
  en: "{place} on {date} is not at the hour that you asked for, which its own hours or the rest of the day rule out."
  zh: "{date}的{place}没能排在你要求的时段，与开放时间或当天其他安排冲突。"
order:
  en: "{then} does not follow {first} as you asked, because of their hours or your other wishes."
  zh: "受开放时间或其他要求限制，{then}没能按要求排在{first}之后。"
item:
  en: "{place} on {date} could not be kept just as you gave it. Another time or a shorter stay would work."
  zh: "{date}的{place}无法完全按原样安排。换个时间或缩短停留就可以。"
turn:
  en: "{place} on {date} is out of the order that you gave, to keep to the hours."
  zh: "为配合开放时间，{date}的{place}调整了先后顺序。"
bed: {en: "The night of {date} could not be at {place}.", zh: "{date}晚上无法住在{place}。"}
city:
  en: "{date} could not end in {place}, given the journeys and the other days."
  zh: "受交通和其他几天的安排限制，{date}无法在{place}结束。"
leg:
  en: "The route has no journey {place}. Check its cities and its day against the trip's."
  zh: "路线里没有{place}这一段。请核对它的城市和日期。"
leg_hours:
  en: "The journey {place} could not be had on the day, by the mode and at the hours that you gave; the plan has the nearest that works."
  zh: "{place}这一段无法按你给的日期、方式和时间安排，行程里是最接近的可行方案。"
"on": {en: "on {dates}", zh: "{dates}"}
all_day: {en: all day, zh: 全天}
hours: {en: "{start} to {end}", zh: "{start} 至 {end}"}
at_worst: {en: "on {date}, the worst of {days} such days", zh: "有 {days} 天不符，差得最多的{date}"}
in_all: {en: in all, zh: 合计}
km: {en: "{km} km", zh: "{km} 公里"}
these: {en: "{words}", zh: "{words}"}
everything: {en: Spending, zh: 花费}
kind_sight: {en: Sights, zh: 景点}
kind_meal: {en: Meals, zh: 餐饮}
kind_hotel: {en: Hotels, zh: 住宿}
kind_journey: {en: Journeys, zh: 城际交通}
kind_hop: {en: Getting about, zh: 市内出行}
kind_stay: {en: Cities, zh: 城市}
