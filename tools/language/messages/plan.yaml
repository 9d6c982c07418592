# Names and titles inside an itinerary.
title: {en: "{days:day|days} in {cities}", zh: "{cities} {days} 日游"}
title_long: {en: "{days} days from {first} to {last}, in {count} cities", zh: "从{first}到{last}：{count} 城 {days} 日游"}
same_tour: {en: on with the tour, zh: 随团前往}
title_day_trip: {en: "Day trip to {place}", zh: "{place}一日游"}
title_arrive: {en: "On the way to {city}", zh: "前往{city}"}
title_leave: {en: "Leaving {city}", zh: "离开{city}"}
title_free: {en: "A free day in {city}", zh: "{city}自由活动"}
journey: {en: "{how}: {start} → {end}", zh: "{how}：{start} → {end}"}
arrive: {en: "Arrive at {terminal}", zh: "抵达{terminal}"}
depart: {en: "Depart from {terminal}", zh: "从{terminal}出发"}
own_meal: {en: "Your choice, near {place}", zh: "{place}附近自选"}
ask_for: {en: "ask about {dish}", zh: "可以问问有没有{dish}"}
own_meal_hotel: {en: "Your choice, near the hotel", zh: "酒店附近自选"}
free_around: {en: "Free time around {place}", zh: "{place}周边自由活动"}
free_early: {en: "Time in hand to queue and get in: {place}", zh: "提前到{place}，留出排队入场的时间"}
free_area: {en: "Free time: {place}", zh: "自由活动：{place}"}
free_hotel: {en: "Free time near the hotel", zh: "酒店周边自由活动"}
free_rest: {en: "Rest at the hotel", zh: "回酒店休息"}
free_beach: {en: "The beach by the hotel, or a rest", zh: "在酒店旁的海滩玩水或休息"}
free_day: {en: "Left free, as you asked", zh: "按你的要求留白"}
free_busy: {en: "Your own plans", zh: "你自己的安排"}
free_more: {en: "The rest of {place}", zh: "继续游览{place}"}
hotel_budget: {en: "A budget hotel of your choice in central {city}", zh: "{city}市中心自选经济型酒店"}
hotel_mid: {en: "A mid-range hotel of your choice in central {city}", zh: "{city}市中心自选中档酒店"}
hotel_luxury: {en: "A luxury hotel of your choice in central {city}", zh: "{city}市中心自选豪华酒店"}
hotel_near: {en: "A hotel of your choice near {place}", zh: "{place}附近自选酒店"}
through_town: {en: "by way of central {city}", zh: "经{city}市区换乘"}
way_back: {en: "the same way back from {place}", zh: "从{place}原路返回"}
in_reverse: {en: "back the same way: {how}", zh: "原路返回：{how}"}
taxi: {en: Taxi, zh: 出租车}
transit: {en: "Getting about {city}", zh: "{city}市内交通"}
guide_credit:
  en: "“Guide” is trip-agent's own city guide, written by a language model ({date:full}). Hours and prices change: confirm them on the official sites before you go."
  zh: "“指南”指 trip-agent 自带的城市指南，由语言模型撰写于{date:full}。营业时间和价格会变，出发前请到官网确认。"
no_places:
  en: "I could not find places in {city}, so there is no plan. Try again, or choose another city."
  zh: "没有查到{city}的景点，无法安排行程。请重试，或换一个城市。"
unsound:
  en: "I could not make a plan that passes my own checks ({fault}), so I am not showing one. Try other dates or fewer fixed times."
  zh: "排出的行程没有通过检查（{fault}），所以没有给出。请试试别的日期，或减少固定的时间。"
stale:
  en: "Those look-ups belong to an earlier request. Ask for the trip again."
  zh: "这些查询结果属于先前的需求，请重新提出行程。"
labelled: {en: "{label} · {place}", zh: "{label} · {place}"}
numbered: {en: "{how} {number}", zh: "{how} {number}"}
own_meal_market: {en: "At the stalls of {place}", zh: "在{place}边逛边吃"}
own_meal_in: {en: "Wherever looks good at {place}", zh: "在{place}挑一家"}
own_meal_served: {en: "Served during the visit: {place}", zh: "游览途中用餐：{place}"}
free_nap: {en: "A nap at the hotel", zh: "回酒店午睡"}
free_nap_out: {en: "A nap in the pushchair near {place}", zh: "孩子在推车里午睡，大人在{place}附近歇一歇"}
free_pause: {en: "A rest near {place}", zh: "在{place}附近歇一歇"}
tax: {en: "Tourist tax, {city}", zh: "{city}住宿税"}
by_flight: {en: Flight, zh: 航班}
by_train: {en: Train, zh: 火车}
by_road: {en: Coach, zh: 长途巴士}
by_ferry: {en: Ferry, zh: 渡轮}
by_taxi: {en: Car with a driver, zh: 包车}
by_car: {en: By car, zh: 自驾}
night_train: {en: Night train, zh: 夜间火车}
night_road: {en: Night coach, zh: 夜间巴士}
night_ferry: {en: Overnight ferry, zh: 夜间渡轮}
role_visit: {en: A sight, zh: 一个景点}
role_event: {en: The event, zh: 活动}
role_breakfast: {en: Breakfast, zh: 早餐}
role_lunch: {en: Lunch, zh: 午餐}
role_dinner: {en: Dinner, zh: 晚餐}
role_snack: {en: The snack, zh: 点心}
role_drink: {en: The drink, zh: 小酌}
role_rest: {en: The rest, zh: 休息}
in_fare: {en: in the fare, zh: 已含在车票内}
