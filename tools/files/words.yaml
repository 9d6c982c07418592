# The words by which the parts of a plan are recognised. Lower case, Simplified characters.
numbers: >-
  zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen,
  seventeen, eighteen, nineteen, twenty, twenty-one
ordinals: first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth
# These start the day after the one before.
named_days: >-
  arrival day, departure day, last day, final day, travel day, next day, the next day, the next morning, next morning,
  the following day, the following morning, the day after, the last day, the final day, our last day, our final day,
  my last day, last full day, our last full day, our last morning, our final morning, on our last day, on our final day,
  on the last day, on the final day, on my last day, on your last day, on your final day, on our last morning, on our first morning,
  our first morning, on our first evening, our first evening, our first afternoon, 首日, 次日, 翌日, 隔天, 隔日, 最后一天, 最后一日, 最终日, 抵达日, 到达日, 出发日, 返程日, 回程日, 离开日, 头一天
before_a_label: on, by, come, early, the, our, my, your, for, so, and, then, date, 到了, 日期, 今天是, 今天, 行程, 旅程的, 旅行的
not_a_date: memorial, museum, day, hour, hours, price, mile, 纪念
not_a_weekday: market, markets, roast, brunch, mass, service, times, night market, closures, closure, hours, to, 至, 到, 闭馆, 休馆, 公休, 市集, 夜市
about_closing: closed, closes, except, 闭馆, 休馆, 不开放, 公休
# In the opening: its date is when the text was written, or when the trip starts.
posted: >-
  posted, published, updated, written, sent, created, last edited, printed, booked on, wrote, min read, comments, by admin, 发布, 发表, 更新,
  写于, 储存日期, 保存日期, 导出时间, 编辑于, 发送时间, 制表, 阅读
# A date beside one of these is not a day of the trip.
not_the_trip: >-
  booked, bought, book, paid, posted, updated, last year, ago, deadline, expires, due, closed, closes, 订的, 买的, 订了, 买了, 预订, 去年, 截止, 闭馆, 起有
# Beside a date in the opening: the trip is not then after all, or that was another trip.
other_dates: can't, cannot, won't, instead of, originally, was going to, were going to, last time, 原定, 原本, 本来, 不行, 上次
mail_headers:
  person: from, to, cc, bcc, reply-to, 发件人, 收件人, 寄件者, 收件者, 寄件人, 抄送, 副本
  date: date, sent, 日期, 时间, 发送时间, 寄件日期
  subject: subject, 主题, 主旨
# Under a date apart from the trip's: something to be done by then.
chores: >-
  due, deadline, expires, expire, runs out, pay, payment, balance, deposit, refund, cancel, cancellation, submit, apply, renew, rsvp, expenses, book, buy,
  on sale, sales open, online check-in, insurance, visa, 保险, 抢, reminder, 截止, 报销, 报名, 缴, 尾款, 订金, 定金, 付款, 付清, 转账, 转帐, 退款, 取消, 提交, 签证, 抢票, 开抢, 放票, 开售, 开票, 到期, 说明会
# In brackets, a chat's stand-in for what was not text.
attachments: omitted, attached, photo, image, video, sticker, gif, 贴图, 图片, 照片, 表情, 语音, 视频, 影片, 红包
sign_off: love, cheers, thanks, regards, best, best wishes, xx, sent from my iphone
starting: from, start, starts, starting, arrive, arriving, land, landed, arrived, dates, leave, flew, 出发, 抵达, 出行, 日期, 时间, 开始
about_the_trip: title, subtitle, description, summary, start, trip, dates, travel, city, location, destination
narrating: i, we, our, my, us, you, your, 我, 我们, 咱们, 你, 大家
booked: >-
  booked, prebooked, pre-booked, reserved, paid, prepaid, confirmed, tickets bought, have tickets, e-ticket, 已订, 已预订, 已预约, 已购, 已买,
  已付, 已出票, 已约, 订好, 买好, 约好, 已抢到
not_booked: >-
  not booked, not yet, to be booked, be booked, fully booked, not paid, not confirmed, not reserved, be reserved, unbooked, 未订, 还没, 未预约, 待订
reference: ref, reference, confirmation, conf, pnr, booking, 订单号, 确认号, 预约号, 订位代号, 订单编号
before_a_time: at, for, from, around, about, entry, slot, ticket, tickets, tour, timed, table, 约, 预约, 入场, 门票, 上午, 下午, 晚上, 早上, 中午
"yes": yes, y, true, x, done, ok, booked, paid, confirmed, ✓, ✔, ✅, ☑, √, 是, 已, 有
blank: >-
  n/a, none, tbd, tbc, x, yes, no, included, own, own expense, hotel, at hotel, same, ditto, plane, on plane, in flight, home, 无, 含, 自理,
  待定, 同上, 同左, 同前, 续住, 酒店, 饭店, 酒店内, 饭店内, 机上, 敬请自理, 温暖的家, 家
vehicles: >-
  flight, flights, fly, flying, flew, plane, land, lands, landing, train, trains, shinkansen, eurostar, tgv, frecciarossa, italo, ave, ice,
  nozomi, hikari, ktx, amtrak, railjet, ferry, coach, 航班, 飞机, 机票, 班机, 飞往, 起飞, 落地, 去程, 回程, 高铁, 动车, 火车, 列车, 车次, 新干线, 渡轮, 大巴
beds: hotel, hostel, airbnb, apartment, ryokan, inn, guesthouse, 酒店, 饭店, 民宿, 旅馆, 客栈, 青旅
meals:
  breakfast: brunch, breakfast, 早餐, 早饭
  lunch: lunch, 午餐, 午饭, 中餐
  dinner: dinner, supper, 晚餐, 晚饭
# A line that begins with one of these and a colon says what it holds; alone, it says so of the lines under it.
tags:
  advice: >-
    tip, tips, pro tip, travel tip, travel tips, insider tip, top tip, general tips, practical tips, additional tips, note, notes,
    important, reminder, warning, budget, cost, costs, estimated cost, daily cost, spent, spend, total, price, ticket, tickets, admission,
    entry fee, hours, opening hours, open, address, duration, time needed, weather, steps, mood, getting there, getting around, if it rains,
    rainy day, why, what, theme, packing, book ahead, sources, photo, website, phone, nearest metro, trip-agent, 提示, 贴士, 小贴士, 温馨提示,
    实用贴士, 旅行贴士, 提醒, 注意, 注意事项, 备注, 建议, 预算, 费用, 花费, 今日花费, 合计, 门票, 票价, 开放时间, 营业时间, 地址, 天气, 步数, 心情, 美食推荐,
    推荐美食, 雨天备选, 雨天备案, 主题, 提前预订, 避坑, 用餐, 餐食, 游玩时间, 建议时长, 推荐理由
  optional: if there is time, 有空再去, optional, option, options, alternative, alternatives, alternatively, backup, plan b, maybe, if time, if time allows, 备选, 可选, 备案, 备用
  bed: stay, hotel, accommodation, lodging, where to stay, overnight, sleep, staying at, 住宿, 酒店, 饭店, 住, 宿, 夜宿, 住宿推荐
  journey: transport, transportation, travel, 交通, 交通建议, 交通方式
  stops: highlights, route, sights, stops, plan, itinerary, schedule, 亮点, 路线, 线路, 行程, 景点, 今日行程, 今日路线, 行程安排
  city: city, base, 城市
# In a heading within a day: the stops under it are not, or not surely, part of the day.
spares: >-
  if, alternative, alternatives, backup, backups, optional, option a, option b, plan b, rainy day, wet weather, skipped, missed, didn't, did not, next time, 如果, 要是,
  备选, 备用, 备案, 可选, 雨天, 下雨, 方案a, 方案b, 方案一, 方案二, 没去, 未去, 下次
# In a heading or a sheet's name: what follows is not the days.
appendix: >-
  tips, notes, budget, cost, costs, expenses, spending, money, packing, packing list, checklist, to do, todo, to book, bookings, reservations, flights,
  hotels, accommodation, where to stay, where to eat, transport, getting around, getting there, contacts, faq, comments, ideas, backup,
  alternatives, plan b, rainy day, wish list, if there is time, 有空再去, wishlist, final thoughts, sources, before you go, book ahead, good to know, what i assumed,
  where you stay, key dates, deadlines, reminders, 待办, 贴士, 小贴士, 提示, 注意事项, 备注, 预算, 费用, 花费, 开销, 账单, 记账, 行李, 清单, 行前准备, 准备, 预订, 预约, 机票, 航班, 住宿, 酒店,
  交通, 联系, 评论, 须知, 来源, 资料来源, 备选, 备案, 总结, 后记, 避坑
footer: total, totals, subtotal, grand total, sum, notes, note, tips, budget, credit, 资料来源, 合计, 总计, 小计, 总费用, 备注, 注, 注意事项, 说明, 预算
days: itinerary, days, daily plan, plan, schedule, trip, day by day, 行程, 日程
# Column headings, and the keys of a plan in JSON.
columns:
  date: dates, when, day date, travel date, 日期
  day: day no, day number, weekday, day of week, dow, 天, 天数, 日次, 第几天, 星期, 周几, 日, 天次
  start: time, times, start time, from, begin, begins, arrive, arrival, time slot, slot, time of day, hour, period, 时间, 开始, 开始时间, 时段, 时间段, 到达
  end: end time, to, until, finish, leave, 结束, 结束时间, 离开
  city: town, from to, destination, base, 城市, 目的地, 所在城市, 所在地
  location: where, area, district, neighbourhood, neighborhood, region, 地点, 位置, 区域, 地区
  place: >-
    name, stop, stops, places, place name, sight, sights, attraction, attractions, venue, spot, poi, site, 名称, 景点,
    景点名称, 地点名称
  activity: >-
    activities, what, plan, plans, item, items, event, events, itinerary, schedule, things to do, visit, title, subject, agenda,
    programme, program, highlights, 活动, 行程, 安排, 行程安排, 内容, 行程内容, 活动内容, 项目, 事项, 路线, 线路, 日程
  description: details, detail, desc, 描述, 说明, 详情
  theme: focus, summary, 主题
  notes: note, comments, comment, remarks, tips, 备注, 注意事项, 提示
  kind: type, category, 类型, 类别
  bed: hotel, sleep, sleeping, stay, overnight, accommodation, lodging, 住宿, 酒店, 饭店, 住, 住宿地
  transport: travel, transportation, 交通, 交通方式, 交通工具
  booked: status, booking, reserved, reservation, 预订, 预约, 状态, 是否预约
  reference: ref, booking ref, confirmation, 订单号, 确认号, 预订号, 订位代号
  unused: "all day, all day event, private, local price, paid, no, local name, getting there, open, source, latitude, longitude, lat, lon, lng, map, currency, trip id, 序号, 纬度, 经度, 地图, 币种, 币别, 行程编号, 已付, 当地名称, 前往方式, 来源"
# Words that settle a longer heading, the first list that has one.
column_words:
  unused: cost, costs, price, budget, fee, link, url, address, duration, hours, weather, phone, who, id, 费用, 花费, 价格, 预算, 门票, 票价, 地址, 时长, 用时, 耗时, 开放, 营业, 天气, 电话, 链接, 餐, 美食
  notes: notes, note, tips, 备注
  reference: ref, reference, confirmation
  booked: booked, booking, 预约, 预订
  date: date, 日期
  bed: hotel, accommodation, sleep, stay, staying, 住宿, 酒店
  transport: transport, travel, transit, 交通
  end: end, 结束
  start: time, 时间
  city: city, 城市
  place: place, sight, sights, attraction, attractions, 景点
  location: location, 地点
  activity: activity, activities, plan, doing, do, event, itinerary, 行程, 活动, 安排, 内容
slots: {morning: "am, a.m., 早", afternoon: "pm, p.m., 午", evening: "eve, 晚, 夜"}
# Values of a `kind` column.
kinds:
  journey: night train, 夜车, transport, travel, flight, train, transfer, between cities, 交通, 城际交通
  bed: lodging, hotel, hotels, accommodation, check in, 入住, 住宿, 酒店
  rest: other cost, spare, rest, 其他费用, 备选, 休息, free, free time, check out, leave bags, collect bags, back at the hotel, 退房, 寄存行李, 取行李, 返回酒店, 返回饭店, 自由活动, 自由时间, 空闲
# In the opening, beside a number: the party and the budget.
party: people, persons, adults, travellers, travelers, of us, pax, guests, 人, 位, 个人, 大人
party_lead: family of, party of, group of, party, people, travellers, travelers, 人数, 一家
budget: budget, 预算
per_person: each, per person, pp, 人均, 每人, /人
not_the_budget: a day, per day, daily, a night, per night, hotel, food, /day, 每天, 每日, 每晚, 酒店, 住宿
# Columns of a list of saved places.
saved_columns:
  name: title, place, place name, 标题, 名称, 地点, 景点, titel, titre, título
  note: notes, comment, description, 备注, 记事, 附注, 评论
  url: link, map, google maps url, 网址, 链接
  address: 地址
  city: 城市
  lat: latitude, 纬度
  lon: lng, longitude, long, 经度
# In a calendar: an event that is a bed, the words before its name, and one that is only a reminder.
staying: stay, hotel, hostel, airbnb, apartment, ryokan, inn, guesthouse, check-in, check in, accommodation, 酒店, 饭店, 民宿, 旅馆, 客栈, 入住, 住宿
stay_lead: stay at, your stay at, stay, reservation at, check-in, check in at, check in, accommodation, 入住, 住宿
reminder: sales open, 开售, 放票, 开票, book, buy, pay, renew, remember, reminder, 预订, 预约, 购买, 提醒
bed_layer: hotel, hotels, stay, accommodation, 住宿, 酒店, 饭店
