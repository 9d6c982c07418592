# What the traveller has added to a plan or holds for it, and how sure each fact is.
breakfast: {en: Breakfast, zh: 早餐}
lunch: {en: Lunch, zh: 午餐}
dinner: {en: Dinner, zh: 晚餐}
snack: {en: Snack, zh: 小吃}
drink: {en: Drinks, zh: 喝一杯}
event: {en: Event, zh: 活动}
rest: {en: Rest, zh: 休息}
night_train: {en: Night train, zh: 夜车}
overnight: {en: "the night is spent on board", zh: "在途中过夜"}
numbered: {en: "{name} ({number})", zh: "{name}（{number}）"}
booked: {en: booked, zh: 已预订}
who: {en: "{names} only", zh: "仅{names}"}
guessed: {en: "position is a guess", zh: "位置为推测"}
unknown: {en: "position unknown", zh: "位置未知"}
step_free_yes: {en: step-free, zh: 无障碍通行}
step_free_partly: {en: partly step-free, zh: 部分区域无障碍}
step_free_no: {en: not step-free, zh: 有台阶，非无障碍}
step_free_unknown: {en: step-free access unknown, zh: 无障碍情况未知}
shut: {en: "closed that day, by the hours that I have", zh: "按现有资料当天不开放"}
guess_mark: {en: "A dashed ring marks a guessed position.", zh: "虚线圈表示位置为推测。"}
model: {en: "the model's memory, unverified", zh: "模型记忆，未核实"}
dishes: {en: "Known for {dishes}", zh: "招牌：{dishes}"}
address: {en: "Address: {address}", zh: "地址：{address}"}
reference: {en: "Reference: {reference}", zh: "预订号：{reference}", hant: "訂位代號：{reference}"}
paid: {en: "Paid: {money}", zh: "已付：{money}"}
note: {en: "Note: {note}", zh: "备注：{note}"}
wallet: {en: Your bookings and notes, zh: 预订与备注}
missed: {en: "{name} (missed)", zh: "{name}（未成行）"}
spares_line: {en: "If there is time: {places}.", zh: "有空再去：{places}。"}
not_on_map: {en: "Not on the map, for want of a position: {places}.", zh: "位置未知，未标在地图上：{places}。"}
to_book: {en: Still to book, zh: 还要预订}
nothing_held:
  en: "I hold no bookings for this trip yet. Tell me when you book something, with its reference."
  zh: "这趟行程还没有记录任何预订。订好后把名称和预订号告诉我就行。"
all_booked: {en: "I know of nothing left to book.", zh: "据我所知，没有要再预订的了。"}
book_ticket: {en: "Book {name} for {date}, by {by}.", zh: "预订{name}（{date:short}），请在{by:short}前完成。"}
book_journey: {en: "Book the journey on {date}: {name}.", zh: "预订{date:short}的交通：{name}。"}
book_hotel: {en: "Book {name}, {date} to {until}.", zh: "预订{name}，{date:short}至{until:short}。"}
sales_open: {en: " Sales open on {date} at {time}, local time there.", zh: "当地时间{date:short} {time} 开售。"}
sales_open_day: {en: " Sales open on {date}.", zh: "{date:short}开售。"}
overdue: {en: " That date has passed, so try now.", zh: "已过建议日期，请尽快。"}
on_sale: {en: "Sales open: {place} for {date}", zh: "开售：{place}，{date}"}
