# The words of a request file. Lower case, Simplified characters; case, spaces and underscores do not matter.
# Other names for the fields of `Wishes`.
keys:
  destinations: locations, location, destination, cities, city, to, where, country, countries, region, route, 目的地, 城市, 地点
  origin: from, departure city, start city, starting city, home, home city, origin city, departing from, 出发地, 出发城市
  start_date: start, date, dates, departure date, date from, from date, begin, when, arrival date, travel dates, 日期, 出发日期, 开始日期
  end_date: end, return date, date to, to date, until, 结束日期, 返程日期, 回程日期
  days: duration, duration days, length, trip length, num days, number of days, total days, 天数, 行程天数
  travellers: travelers, people, persons, party size, group size, guests, pax, num travelers, number of people, 人数, 旅客人数
  adults: 成人, 大人
  children: kids, 儿童, 小孩, 孩子
  budget: total budget, max budget, 预算, 总预算
  budget_each: budget per person, 人均预算
  budget_daily: budget per day, daily budget, 每日预算
  currency: budget currency, 货币, 币种
  pace: speed, tempo, travel pace, 节奏
  interests: interest, likes, themes, activities, preferences, 兴趣, 喜好, 偏好
  dislikes: dislike, not interested in, 不喜欢
  must_see: must sees, must visit, must do, include, sights, attractions, 必去, 必看, 必去景点
  skip: avoid, exclude, 不去
  diets: diet, dietary, dietary restrictions, dietary needs, 饮食
  hotel_theme: theme, hotel style, hotel type, accommodation, 酒店类型, 住宿
  hotels: hotel, 酒店, 饭店
  hotel_budget: 酒店预算
  rooms: 房间数
  language: lang, locale, 语言
  party: who, companions, 同行人, 成员
  places: own places, my places, 自选地点
  outline: day by day, daily plan, 大纲, 每日安排, 日程
  legs: journeys, 交通, 大交通
  limits: limit, 限制
  maybe: optional, nice to have, 备选, 可选
  bookings: booking, reservations, 预订, 预约
  free_days: free day, rest days, 自由活动日
  indoor_days: indoor day, rainy days, 室内日
# Other names for the fields of an entry, such as a leg. One counts only where the entry has that field.
inner_keys:
  departure_city: from, origin, 出发地, 出发城市, 从
  arrival_city: to, destination, 目的地, 到达城市, 到
  depart: departs, departure, departure time, leaves, time, at, 出发, 出发时间
  arrive: arrives, arrival, arrival time, 到达, 到达时间
  number: flight, train, flight number, train number, 航班, 航班号, 车次
  mode: by, transport, 方式, 交通方式
  day: date, on, 日期, 天
  days: day
  at: time, start, 时间
  time: at, 时间
  start: from, 开始
  end: to, until, 结束
  place: name, where, airport, station, 地点, 景点, 名称
  places: place, 地点
  name: place, 名称, 名字, 姓名
  label: what, activity, title, 活动
  items: stops, activities, plan, 安排, 行程
  sleep: hotel, stay, 住宿, 酒店
  minutes: duration, length, 时长
  firm: booked, fixed, 已订
  note: notes, comment, 备注
  why: note, notes, 备注
  reference: ref, booking reference, confirmation, 订单号, 确认号
  diets: diet, 饮食
  lat: latitude, 纬度
  lon: lng, long, longitude, 经度
  kind: type, 类型
  role: type, kind, meal, 类型
  city: 城市
  age: 年龄
  price: cost, 价格
  at_most: max, maximum, 最多
  at_least: min, minimum, 至少
day_words:
  first: first day, 首日
  last: last day, final day, 最后一天
  last night: 最后一晚
  every: every day, daily, each day, all, 每天, 每日
# Other words for the values, besides those in `language/messages/word.yaml`.
values:
  relaxed: slow, easy, leisurely, light, chill, laid back, relax, 轻松, 悠闲, 休闲, 慢
  moderate: normal, medium, balanced, standard, average, 适中, 正常, 中等
  packed: fast, busy, intense, intensive, active, full, 紧凑, 快, 特种兵
  food: cuisine, eating, foodie, restaurants, dining, gastronomy, cooking, 小吃, 吃
  history: historical, historic, heritage, ruins, 古迹
  culture: cultural, 人文
  art: galleries, gallery, 美术馆
  temple: shrine, 神社, 寺院
  nature: outdoors, scenery, mountains, 风景, 风光
  garden: 花园, 庭园
  hiking: hike, trekking, 爬山, 登山
  nightlife: bars, clubs, 酒吧
  neighbourhood: neighborhood, 街区
  market: 市场, 夜市
  view: photography, viewpoint, skyline, 夜景, 摄影
  hot-spring: onsen, spa
  anime: manga
  animals: zoo, wildlife, aquarium
  show: theatre, theater, music, concert, opera
  family: kids, children
  landmark: sightseeing
  church: cathedral
  shopping: shops, 逛街
  flight: flying, fly, plane, air, 飞机, 航班
  train: rail, 火车, 高铁, 动车
  bus: coach, 大巴, 巴士
  ferry: boat, ship, 轮渡, 渡轮, 船
  car: drive, driving, 自驾
  eatery: restaurant, cafe, bar, 餐厅
  sight: attraction, 景点
  hotel: 酒店
  meal: 餐
  event: concert, show, match, 演出
  snack: coffee, cafe, 咖啡
  pushchair: stroller, buggy, pram, 婴儿车
  wheelchair: 轮椅
  walk_km: walk, walking, 步行
  cost: price, 费用
  minutes: time, duration
  day: daily, 天, 每天
  trip: total, 全程
  vegetarian: veggie, 吃素
languages:
  en: english, en-us, en-gb, 英文, 英语
  zh-Hans: zh, zh-cn, zh-sg, cn, chinese, simplified, simplified chinese, 中文, 简体, 简体中文
  zh-Hant: zh-tw, zh-hk, zh-hant-tw, tw, traditional, traditional chinese, 繁体, 繁体中文, 正体中文
per: {person: "per person, each, pp, /person, 每人, 人均, /人", day: "per day, a day, daily, /day, 每天, 每日, /天"}
units: {day: "d, days, 天, 日", night: "nights, 晚", week: "weeks, 周, 星期", count: "people, persons, person, adults, adult, travellers, travelers, kids, children, child, rooms, room, years, years old, 岁, 人, 位, 个人, 名, 间, 个"}
distances: {"1": "km, kms, kilometres, kilometers, 公里, 千米", "1.609": "mi, mile, miles, 英里"}
truth: {"true": "yes, y, on, 1, 是", "false": "no, n, off, 0, 否"}
free: 0, free, 免费
nothing: none, null, n/a, ~, -, any, 无, 不限
# What an error shows as a value that would do, for the keys whose type does not say.
examples:
  destinations: "[Tokyo, Kyoto]"
  start_date: "2030-04-12"
  end_date: "2030-04-19"
  budget: 3000 EUR
  budget_each: 1500 EUR
  budget_daily: 200 EUR
