# The itinerary as text.
dates: {en: "{start} to {end:full}", zh: "{start:full}至{end}"}
origin: {en: "from {city}", zh: "{city}出发"}
party: {en: "{count:traveller|travellers}", zh: "{count} 人"}
party_children: {en: "{count} travellers, with {children:child|children}", zh: "{count} 人（含儿童 {children} 名）"}
likes: {en: "for {things}", zh: "喜欢{things}"}
dislikes: {en: "no {things:or}", zh: "不安排{things}"}
must_see: {en: "must see {things}", zh: "必去{things}"}
theme: {en: "lodging: {theme}", zh: "{theme}类酒店"}
avoid_modes: {en: "not {things:or}", zh: "不乘{things}"}
day_start: {en: "nothing before {time}", zh: "{time} 前不安排"}
day_end: {en: "back by {time}", zh: "{time} 前回酒店"}
hotel_budget: {en: "rooms up to {money} a night", zh: "每间每晚不超过 {money}"}
food_budget: {en: "food up to {money} a day each", zh: "每人每天餐费不超过 {money}"}
budget: {en: "budget {money}", zh: "预算 {money}"}
changes: {en: "What changed", zh: "修改内容"}
unmet: {en: "What I could not do", zh: "未能满足"}
assumed: {en: "What I assumed", zh: "说明与假设"}
warnings: {en: "Good to know", zh: "请留意"}
hotels: {en: "Where you stay", zh: "住宿"}
book_ahead: {en: "Book ahead", zh: "提前预订"}
spares: {en: "If there is time", zh: "有空再去"}
before_you_go: {en: "Before you go", zh: "行前须知"}
sources: {en: "Sources", zh: "资料来源"}
costs: {en: "Costs", zh: "费用"}
legend:
  en: "Times are local and prices are for the whole party. Hops within a city and walking distances are estimates unless a source is named."
  zh: "时间均为当地时间，价格为全员合计。市内交通时间和步行距离未注明来源的都是估算。"
day: {en: "Day {number} · {date} · {city}: {title}", zh: "第 {number} 天 · {date} · {city}：{title}"}
in_transit: {en: "In transit all day.", zh: "全天在途中。"}
walking: {en: "about {km} km on foot", zh: "步行约 {km} 公里"}
forecast: {en: "Forecast {low} to {high} °C", zh: "预报 {low}～{high} °C"}
typical: {en: "Typically {low} to {high} °C", zh: "往年同期 {low}～{high} °C"}
rain: {en: "{chance}% chance of rain", zh: "降雨概率 {chance}%"}
comma: {en: ", ", zh: "，"}
swap: {en: "If it rains: {place} instead of {instead_of}.", zh: "雨天备选：把{instead_of}换成{place}。"}
label: {en: "{label}:", zh: "{label}："}
hop: {en: "{time} {how}", zh: "{how} {time}"}
ride: {en: "{time}, {how}", zh: "{how} {time}"}
to_terminal: {en: "to get there: {hop}", zh: "前往：{hop}"}
hours: {en: "Open {hours}", zh: "开放 {hours}"}
always_open: {en: "Always open", zh: "全天开放"}
hours_unknown: {en: "Hours unknown", zh: "营业时间未知"}
free: {en: "free", zh: "免费"}
unpriced: {en: "price unknown", zh: "价格未知"}
about: {en: "about {money} (estimate)", zh: "约 {money}（估算）"}
unverified: {en: "guide, unverified", zh: "指南，未核实"}
verified: {en: "guide, {facts} checked with {sources}", zh: "指南，{facts}已与 {sources} 核对"}
fact_position: {en: position, zh: 位置}
fact_hours: {en: hours, zh: 时间}
fact_price: {en: price, zh: 价格}
be_early: {en: "be there {time} early", zh: "提前 {time}到"}
local_times: {en: "local times", zh: "均为当地时间"}
search: {en: "search", zh: "查询班次"}
alternatives: {en: "Or: {others:or}", zh: "备选：{others}"}
bed: {en: "{city}, {start} to {end}, {nights:night|nights}, {rooms:room|rooms}", zh: "{city}，{start}至{end}，{nights} 晚，{rooms} 间"}
rate: {en: "about {rate} a room a night", zh: "每间每晚约 {rate}"}
book_by: {en: ", for {date}: book by {by}.", zh: "（{date:short}）：请在{by:short}前预订。"}
cost_line: {en: "{name}: {cost}", zh: "{name}：{cost}"}
all_estimated: {en: "All of this is estimated from typical prices, not quoted.", zh: "以上全部按常见价格估算，不是实时报价。"}
estimated: {en: "{share}% of this is estimated; the rest is live quotes.", zh: "其中 {share}% 为估算，其余为实时报价。"}
rates: {en: "Exchange rates: {source}, {date}.", zh: "汇率：{source}，{date}。"}
allowance: {en: "Allow about {money} more for what these lines leave out.", zh: "以上各项之外，建议另留约 {money}。"}
not_counted: {en: "Not counted, for want of a price: {things}.", zh: "价格未知、未计入：{things}。"}
total: {en: "Total {total} for {count}, or {each} each", zh: "合计 {total}（{count} 人，人均 {each}）"}
total_alone: {en: "Total {total}", zh: "合计 {total}"}
within: {en: ", {gap} under your budget of {budget}", zh: "，在预算 {budget} 之内，还剩 {gap}"}
over: {en: ", {gap} over your budget of {budget}", zh: "，超出预算 {budget} 共 {gap}"}
