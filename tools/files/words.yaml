# The words by which the parts of a plan are recognised. Lower case, Simplified characters.
not_a_date: memorial, museum, day, hour, hours, 纪念
about_closing: closed, closes, except, 闭馆, 休馆, 不开放, 公休
# A line that begins with one of these is advice, not a stop.
advice: >-
  tip, tips, pro tip, travel tip, travel tips, insider tip, general tips, practical tips, additional tips, note, notes,
  important, reminder, warning, budget, cost, costs, estimated cost, total, price, ticket, tickets, admission, hours,
  opening hours, address, duration, weather, getting there, getting around, transport, transportation, stay, hotel,
  accommodation, where to stay, overnight, optional, option, alternative, alternatives, alternatively, backup, plan b,
  if it rains, rainy day, why, theme, highlights, packing, book ahead, sources, trip-agent, 提示, 贴士, 小贴士, 温馨提示, 实用贴士,
  旅行贴士, 注意, 注意事项, 备注, 建议, 预算, 费用, 合计, 门票, 票价, 开放时间, 地址, 天气, 交通, 交通建议, 住宿, 酒店,
  住宿推荐, 美食推荐, 推荐美食, 备选, 可选, 雨天备选, 亮点, 主题, 提前预订
numbers: one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen
# Column headings, and the keys of a plan in JSON.
columns:
  date: dates, when, day date, travel date, 日期
  day: day no, day number, weekday, day of week, 天, 天数, 日次, 第几天, 星期, 日
  start: time, times, start time, from, begin, begins, arrive, arrival, time slot, time of day, hour, period, 时间, 开始, 开始时间, 时段, 时间段, 到达
  end: end time, to, until, finish, leave, 结束, 结束时间, 离开
  city: town, destination, base, 城市, 目的地
  location: where, 地点, 位置
  place: >-
    name, stop, stops, places, place name, sight, sights, attraction, attractions, venue, spot, poi, site, 名称, 景点,
    景点名称, 地点名称
  activity: >-
    activities, what, plan, item, items, event, events, itinerary, schedule, things to do, visit, title, 活动, 行程, 安排,
    行程安排, 内容, 行程内容, 活动内容, 项目, 事项
  description: details, 描述, 说明
  kind: type, category, 类型, 类别
# Values of a `kind` column.
kinds:
  journey: transport, travel, flight, train, transfer, between cities, 交通, 城际交通
  rest: lodging, hotel, hotels, accommodation, free, free time, check in, check out, leave bags, collect bags, back at the hotel, 入住, 退房, 寄存行李, 取行李, 返回酒店, 返回饭店, 住宿, 酒店, 自由活动, 自由时间, 空闲
days: itinerary, days, daily plan, plan, schedule, trip, 行程, 日程
