# Suggestions of where to go.
climate:
  en: "In {month:month}, about {high}°C by day and {low}°C at night, with {wet:wet day|wet days}."
  zh: "{month:month}白天约{high}°C，夜间约{low}°C，雨天约{wet}天。"
see: {en: "For you: {places}.", zh: "适合你的有{places}。"}
eat: {en: "Eat at {places}.", zh: "可以去{places}吃。"}
cost: {en: "Roughly {daily} a day each for a shared room, meals and transit.", zh: "食宿和市内交通每人每天约{daily}。"}
month_assumed: {en: "You named no month, so these are for {month:month}.", zh: "你没有说月份，以上按{month:month}推荐。"}
no_such_weather:
  en: "None of the cities that I have guides to, within your limits, has that weather then; these come nearest."
  zh: "符合条件且有指南的城市在那时都没有这样的天气，以上是最接近的。"
month: {en: "There is no month {month}. Give one from 1 to 12.", zh: "没有{month}月，请给出1到12之间的月份。"}
region:
  en: "I don't know a region called “{name}”. Name a country or a continent."
  zh: "找不到叫“{name}”的地区，请给出国家或大洲。"
no_guides:
  en: "I have no guides to compare in {region}. Name a city there and I will plan it from open sources."
  zh: "没有{region}的指南可供比较。告诉我当地的一个城市，我可以用公开资料来规划。"
journey: {en: "About {hours:hour|hours} away, and roughly {fare} each there and back.", zh: "路上约{hours}小时，往返每人约{fare}。"}
least: {en: "From roughly {total} in all for {days:day|days}, in a simple hotel.", zh: "住经济型酒店，{days}天总共约{total}起。"}
over_budget:
  en: "I estimate that none of these fits within {budget}; they are the cheapest. A shorter trip or a nearer region would help."
  zh: "按估算，这些地方都会超出{budget}，以上是最便宜的。可以缩短天数，或改去近一些的地区。"
no_origin: {en: "Getting there is not counted; tell me where you start from.", zh: "未计入往返交通，请告诉我从哪里出发。"}
no_rate: {en: "I have no rate for {currency}, so the budget was not applied.", zh: "没有 {currency} 的汇率，因此未按预算筛选。"}
days: {en: "A trip lasts from 1 to {limit} days, not {days}.", zh: "行程须为1到{limit}天，不能是{days}天。"}
no_way: {en: "I know of no way from {city} to any of those places. Name a larger city to start from.", zh: "找不到从{city}前往这些地方的路线，请改用附近较大的城市。"}
none_so_near: {en: "None of the cities that I have guides to is that near; these are the nearest.", zh: "有指南的城市都没有那么近，以上是最近的。"}
unguided: {en: "I have no guide to {name}, so I cannot weigh it fairly, though I can still plan it.", zh: "我没有{name}的指南，无法公平比较，但仍然可以排行程。"}
by_train: {en: "About {hours:hour|hours} away by train, and roughly {fare} each there and back.", zh: "坐火车约{hours}小时，往返每人约{fare}。"}
by_air: {en: "A flight of about {hours:hour|hours}, and roughly {fare} each there and back.", zh: "飞行约{hours}小时，往返每人约{fare}。"}
quiet: {en: "I favoured smaller places and the outdoors; I have no live figures on crowds.", zh: "已优先挑规模较小、靠近自然的地方；我没有实时客流数据，节假日各地都会比平时挤。"}
easy: {en: "I favoured short journeys and places with little climbing.", zh: "已优先挑路程短、少爬坡的地方。"}
few_with_weather: {en: "Few of my cities within your limits have that weather then, so the later ones only come near it.", zh: "符合条件又有这种天气的城市不多，后面几个只是比较接近。"}
