# Answers to side questions without a language model. An entry named after a tool is that tool's whole answer, and may
# use the tool's arguments and the fields of its result: `get_tide: {en: "High tide in {city} is at {time}."}`.
plain: {en: "{call} = {value}", zh: "{call} = {value}"}
sentences: {en: "{first} {second}", zh: "{first}{second}"}
cannot:
  en: "I cannot answer “{words}” without a language model."
  zh: "没有语言模型，我回答不了“{words}”。"
too_many: {en: "I answer up to {limit} questions at a time; please ask the rest again.", zh: "一次最多回答{limit}个问题，其余的请再问一次。"}
bad_call: {en: "I cannot make the call {call}. It takes: {parameters}.", zh: "无法执行 {call}，它的参数是：{parameters}。"}
too_deep: {en: "Those calls are nested more than {limit} deep. Split them up.", zh: "调用嵌套超过{limit}层，请拆开再问。"}
date_assumed: {en: "You gave no date, so this is for {date}.", zh: "你没有说日期，以上按{date}查询。"}
date_guessed: {en: "I took “{words}” to mean {date}.", zh: "“{words}”按{date}查询。"}
no_such_date: {en: "“{words}” is not a date on the calendar. Check the day and the month.", zh: "没有“{words}”这一天，请确认日期。"}

need: {en: "To answer “{words}” I need {what}. Please ask again with that.", zh: "要回答“{words}”，我还需要知道{what}，请补上后再问一次。"}
need_city: {en: the city, zh: 哪个城市}
need_start: {en: where you start from, zh: 从哪里出发}
need_end: {en: where you are going, zh: 要去哪里}
need_place: {en: the name of the place, zh: 地点的名称}
need_currency: {en: both currencies, zh: 是哪两种货币}
need_day: {en: the day of the trip, zh: 是行程的第几天}
need_expression: {en: a sum to work out, zh: 要计算的算式}
need_amount: {en: the amount, zh: 金额}
no_figure: {en: "I have no price to work that out from.", zh: "没有查到价格，所以算不出来。"}
need_other: {en: "a value for “{name}”", zh: "“{name}”的值"}

exactly: {en: "{expression} = {result}", zh: "{expression} = {result}"}
roughly: {en: "{expression} ≈ {result}", zh: "{expression} ≈ {result}"}
conversion:
  en: "{amount} is about {result} (1 {start} = {rate} {end} on {date}; source: {source})."
  zh: "{amount} 约合 {result}（{date}的汇率：1 {start} = {rate} {end}；来源：{source}）。"
bundled: {en: bundled rates, zh: 内置汇率}
model_written: {en: the model-written guide, zh: 模型撰写的指南}
time_here: {en: "It is {time} on {date:full} ({offset}).", zh: "现在是{date:full}{time}（{offset}）。"}
time_there: {en: "In {city} it is {time} on {date:full} ({offset}).", zh: "{city}现在是{date:full}{time}（{offset}）。"}
time_later: {en: "In {gap} it will be {time} on {time:day}.", zh: "{gap}后是{time:day}{time}。"}
ahead: {en: "{city} is {gap} ahead of {other}.", zh: "{city}比{other}快{gap}。"}
same_time: {en: "{city} and {other} keep the same time.", zh: "{city}和{other}没有时差。"}

weather_in: {en: "Weather in {city}:", zh: "{city}天气："}
weather_on: {en: "{city}, {day}", zh: "{city}{day}"}
weather_day: {en: "{date}: {facts}.", zh: "{date}：{facts}。"}
weather_days: {en: "{first:short} to {last:short}", zh: "{first:short}至{last:short}"}
degrees: {en: "{low} to {high}°C", zh: "{low}至{high}°C"}
rain: {en: "{chance}% chance of rain", zh: "降雨概率{chance}%", hant: "降雨機率{chance}%"}
comma: {en: ", ", zh: "，"}
forecast: {en: "Forecast: {source}.", zh: "预报来源：{source}。"}
typical: {en: "This is typical for the time of year, not a forecast (source: {source}).", zh: "这是往年同期的情况，不是预报（来源：{source}）。"}
partly_typical: {en: "From {date} on, this is what is typical, not a forecast.", zh: "{date}起是往年同期的情况，不是预报。"}

journeys: {en: "{start} to {end}:", zh: "{start}到{end}："}
journeys_on: {en: "{start} to {end}, {date:full}:", zh: "{date:full}{start}到{end}："}
journey: {en: "{how}: {start} → {end}, {facts}", zh: "{how}：{start} → {end}，{facts}"}
leaves: {en: "leaves {time}", zh: "{time}出发"}
about: {en: "about {value}", zh: "约{value}"}
each: {en: "{fare} each", zh: "每人{fare}"}
changes: {en: "{count:change|changes}", zh: "中转{count}次", hant: "轉乘{count}次"}
not_timetabled: {en: "These are typical or estimated times and fares, not a timetable.", zh: "以上时间和票价是常见值或估算，不是实际班次。"}
live: {en: "Source: {source}.", zh: "来源：{source}。"}
search: {en: "Check at {link}", zh: "实际班次请查：{link}"}
hops: {en: "{start} to {end} ({km} km): {ways}.", zh: "{start}到{end}（{km}公里）：{ways}。"}
walk: {en: "about {time} on foot", zh: "步行约{time}"}
transit: {en: "about {time} by public transport", zh: "公共交通约{time}"}
taxi: {en: "about {time} by taxi", zh: "打车约{time}"}
from_distance: {en: "Estimated from the distance.", zh: "按距离估算。"}

hotels: {en: "Hotels in {city}, {check_in} to {check_out}:", zh: "{city}的酒店（{check_in}至{check_out}）："}
hotel: {en: "**{name}**, {price}.", zh: "**{name}**，{price}。"}
nightly: {en: "about {price} a night", zh: "每晚约{price}"}
unpriced: {en: price unknown, zh: 价格未知}
rooms_unchecked:
  en: "Prices are typical for a double room, from the model-written guide; I have not checked availability."
  zh: "价格是双人房的常见价，来自模型撰写的指南；未查询是否有空房。"

moment: {en: "{date} at {time}", zh: "{date}{time}"}
open: {en: "{place}: open on {when}.", zh: "{place}{when}开放。"}
closed: {en: "{place}: closed on {when}.", zh: "{place}{when}不开放。"}
unknown: {en: "{place}: I don't know the hours for {when}.", zh: "无法确定{place}{when}是否开放。"}
periods: {en: "That day's hours are {periods}.", zh: "当天开放时间为{periods}。"}
last_entry: {en: "Last entry is {minutes} min before closing.", zh: "关门前{minutes}分钟停止入场。"}
next_open: {en: "It next opens on {date} at {time}.", zh: "下次开放是{date}{time}。"}
unverified: {en: "These hours are from the model-written guide, and unverified.", zh: "开放时间来自模型撰写的指南，未经核实。"}
confirm: {en: "Confirm at {site}", zh: "请以官网为准：{site}"}

ideas: {en: "From the cities that I have guides to:", zh: "在有指南的城市里，推荐这几个："}
idea: {en: "**{city}** ({country}, about {days:day|days}).", zh: "**{city}**（{country}，约{days}天）。"}
city_state: {en: "**{city}** (about {days:day|days}).", zh: "**{city}**（约{days}天）。"}
ideas_next: {en: "Name one and I will plan it.", zh: "选定一个，我就可以排行程。"}
ideas_pick: {en: "My pick would be {city}.", zh: "我首推{city}。"}
home_assumed: {en: "I assumed that you start from {city}; tell me if not.", zh: "你没说从哪里出发，我先按{city}算，不对请告诉我。"}
home_unknown: {en: "Tell me where you start from, and I will favour places within reach.", zh: "告诉我从哪里出发，我可以挑近一些的。"}
trip_dates: {en: "Your trip runs from {first} to {last}, {days:day|days}.", zh: "行程从{first}到{last}，共{days}天。"}
trip_ahead: {en: "Your trip starts in {wait:day|days}. It runs from {first} to {last}, {days:day|days}.", zh: "还有{wait}天出发。行程从{first}到{last}，共{days}天。"}
currency_in: {en: "The currency in {place} is the {name} ({code}).", zh: "{place}使用{name}（{code}）。"}
languages_in:
  en: "Official or national languages in {place}: {names}."
  zh: "{place}的官方或通用语言：{names}。"
month: {en: "{date:month}", zh: "{date:month}"}
seasons:
  en: "{city} is warmest in {hot:month} (about {high}°C by day) and coldest in {cold:month} ({low}°C). The wettest months are {wet}, and the driest {dry}."
  zh: "{city}{hot:month}最热（白天约{high}°C），{cold:month}最冷（约{low}°C）。雨雪最多的是{wet}，最少的是{dry}。"
season: {en: "A good time is {first:short} to {last:short}: {note}", zh: "{first:short}至{last:short}值得去：{note}"}
busiest:
  en: "{most} is the fullest day, with {longest} at sights and between them. The lightest is {least}, with {shortest}."
  zh: "{most}最满，游览加路上约{longest}；最轻松的是{least}，约{shortest}。"
stop_price: {en: "The plan allows {cost} for {name}, for {travellers:traveller|travellers}.", zh: "{name}在行程里按 {cost} 计（{travellers} 人合计）。"}
measure: {en: "{amount} {given} is about {result} {wanted}.", zh: "{amount} {given} 约等于 {result} {wanted}。"}
calendar: {en: "That is {date:full}, {wait:day|days} from now.", zh: "是{date:full}，还有 {wait} 天。"}
daily_cost:
  en: "About {each} a day each, or {daily} a day for the party: {total} over {days:day|days}, with hotels and any fares."
  zh: "每人每天约 {each}，全体每天约 {daily}：{days} 天共 {total}，含住宿和已排的交通。"
weighed:
  en: "Of your tastes I could weigh only the broad kind: {things}."
  zh: "你的喜好我只能按大类来筛选：{things}。"
unweighed: {en: "My guides gave me no way to weigh “{words}”.", zh: "“{words}”这一点，我的指南无法用来筛选。"}
easter: {en: "Easter Sunday is {sunday:full}, {wait:day|days} from now, and Good Friday is {friday}.", zh: "复活节是{sunday:full}，还有 {wait} 天；耶稣受难日是{friday}。"}
