# What the keyless model says of its own reading.
child: {en: "child {number}", zh: "孩子{number}"}
someone: {en: one of you, zh: 同行者}
nothing_asked: {en: "Nothing has changed. What would you like me to do?", zh: "目前没有任何改动。你想让我做什么？"}
undo_expense: {en: undo that expense, zh: 撤销上一笔}

ask_request: {en: "I am not sure about “{words}”. Did you mean {reading}?", zh: "“{words}”我不太确定。你是想：{reading}吗？"}
ask_revision: {en: "I am not sure about “{words}”. Shall I do this: {reading}?", zh: "“{words}”我不太确定。是要这样改吗：{reading}？"}
ask_again:
  en: "I am not sure about “{words}”, so nothing has changed. Could you put it another way, one thing at a time?"
  zh: "“{words}”我不太确定，所以没有改动。可以换个说法，一次说一件事吗？"
ask_day:
  en: "Which day is {place} booked for, at {time}? Or shall I choose the day?"
  zh: "{place}订的是哪一天的{time}？还是由我来选一天？"
carry_on: {en: "Say yes, or put it another way.", zh: "回答“是”，或换个说法。"}
destinations: {en: "{value}", zh: "去{value}"}
origin: {en: "starting from {value}", zh: "从{value}出发"}
days: {en: "{value:day|days}", zh: "{value}天"}
start_date: {en: "from {value}", zh: "{value}开始"}
end_date: {en: "until {value}", zh: "{value}结束"}
travellers: {en: "{value:traveller|travellers}", zh: "{value}人"}
budget: {en: "a budget of {value}", zh: "预算{value}"}
must_see: {en: "make sure of {value}", zh: "一定去{value}"}
maybe: {en: "fit in {value} if there is room", zh: "有空就去{value}"}
skip: {en: "leave out {value}", zh: "不去{value}"}
bookings: {en: "fix the time of {value}", zh: "固定{value}的时间"}
timings: {en: "see {value} at that time of day", zh: "在你说的时段去{value}"}
orders: {en: see them in that order, zh: 按这个顺序游览}
hotels: {en: "stay at {value}", zh: "住{value}"}
hotel_budget: {en: "find a hotel under {value} a night", zh: "换每晚{value}以内的酒店"}
hotel_theme: {en: find that kind of hotel, zh: 换成这类酒店}
legs: {en: change that journey, zh: 调整这段交通}
avoid_modes: {en: change how you travel, zh: 调整交通方式}
arrival: {en: change your arrival, zh: 修改抵达安排}
departure: {en: change your departure, zh: 修改返程安排}
busy: {en: keep those hours free, zh: 把这段时间空出来}
free_days: {en: leave that day free, zh: 把那天空出来}
indoor_days: {en: keep that day indoors, zh: 那天改为室内}
day_start: {en: "start every day at {value}", zh: "每天{value}开始"}
day_end: {en: "end every day by {value}", zh: "每天{value}前结束"}
pace: {en: change the pace of the whole trip, zh: 调整整个行程的节奏}
diets: {en: apply that diet to everyone, zh: 所有人都按这个饮食要求}
dislikes: {en: leave out all sights of that kind, zh: 这类景点都不去}
interests: {en: lean towards that interest, zh: 多安排这类内容}
limits: {en: keep to that limit, zh: 遵守这个限制}
walks_less: {en: walk less, zh: 少走路}
nights: {en: change the nights in each city, zh: 调整各城市住几晚}
lift: {en: lift that wish, zh: 取消这项要求}
today: {en: plan the rest of today again, zh: 重排今天剩下的行程}
other_wish: {en: note that wish, zh: 记下这项要求}

add: {en: "add {what}", zh: "加上{what}"}
drop: {en: "drop {what}", zh: "去掉{what}"}
move: {en: "move {what}", zh: "移动{what}"}
replace: {en: "replace {what}", zh: "换掉{what}"}
repeat: {en: "visit {what} again", zh: "再去一次{what}"}
book: {en: "mark {what} as booked", zh: "把{what}记为已预订"}
lighten: {en: plan less, zh: 少排一些}
fill: {en: plan more, zh: 多排一些}
swap_days: {en: swap the plans, zh: 对调行程}
other_hotel: {en: "change the hotel {what}", zh: "换{what}酒店"}
cheaper: {en: make the trip cheaper, zh: 让行程便宜些}
add_city: {en: "add {what} to the route", zh: "路线加上{what}"}
drop_city: {en: "take {what} off the route", zh: "路线去掉{what}"}
add_days: {en: "add {count:day|days} {what}", zh: "{what}多玩{count}天"}
add_days_back: {en: "cut {count:day|days} {what}", zh: "{what}少玩{count}天"}
shift_dates: {en: "start {count:day|days} later", zh: "推迟{count}天"}
shift_dates_back: {en: "start {count:day|days} earlier", zh: "提前{count}天"}
undo: {en: undo the last change, zh: 撤销上一次修改}
lunch: {en: lunch, zh: 午餐}
dinner: {en: dinner, zh: 晚餐}
day: {en: "day {day}", zh: "第{day}天"}
first: {en: the first day, zh: 第一天}
last: {en: the last day, zh: 最后一天}
on_day: {en: "on {day}", zh: "（{day}）"}
to_day: {en: "to {day}", zh: "到{day}"}
time: {en: "at {value}", zh: "{value}"}
new: {en: "with {value}", zh: "改为{value}"}
already_served:
  en: "You already have “{name}” on {date}, at {place}, so I changed nothing."
  zh: "{date}已经安排了{place}，吃的就是{name}，行程不用改。"
fine_dining: {en: fine dining, zh: 高级餐厅}
breakfast: {en: breakfast, zh: 早餐}
