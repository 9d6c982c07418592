# Answers on the road: now and next, journeys, somewhere to eat, passes and tourist tax.
clock: {en: "It is {time} on {date}, local time.", zh: "现在是当地时间{date}{time}。"}
before: {en: "The trip starts on {date}, in {days:day|days}.", zh: "行程{date}开始，还有 {days} 天。"}
after: {en: "This trip ended on {date}.", zh: "这趟行程已于{date}结束。"}
nothing_more: {en: "Nothing more is planned.", zh: "后面没有安排了。"}
now: {en: Now, zh: 现在}
next: {en: Next, zh: 接下来}
first: {en: First, zh: 第一站}
fixed: {en: Later today, zh: 今天稍后}
until: {en: "{name}, until {time}", zh: "{name}，到 {time}"}
at: {en: "{name}, at {time}", zh: "{time} {name}"}
on_at: {en: "{name}, on {date} at {time}", zh: "{date}{time} {name}"}
leave: {en: "Leave by {time}", zh: "最晚 {time} 出发"}
leave_in: {en: "Leave by {time}, in {wait}", zh: "最晚 {time} 出发，还有 {wait}"}
leave_now: {en: "Time to be on your way: the plan sets off at {time}", zh: "该在路上了：原定 {time} 出发"}
suggested: {en: "This hour is only a suggestion, not a timetabled departure.", zh: "这个时间只是建议，不是实际班次。"}
no_journeys: {en: "This plan has no journey between cities. Tell me yours, with its time, and I will plan around it.", zh: "这份行程里没有城际交通。告诉我你的班次和时间，我来据此安排。"}
no_such_journey: {en: "No journey in this plan matches “{name}”. These are the ones that it has:", zh: "行程里没有与“{name}”相符的交通。现有的是："}
where: {en: "Where are you? Name a sight, hotel or district nearby.", zh: "你现在在哪里？说一个附近的景点、酒店或街区就行。"}
here: {en: "where the plan has you", zh: "行程中的当前位置"}
open_near: {en: "Open near {place} at {time}, local time:", zh: "当地时间 {time}，{place}附近还在营业的："}
shut_near: {en: "I know of nowhere near {place} that is sure to be open at {time}, local time. The next best:", zh: "当地时间 {time}，{place}附近没有我确知在营业的餐厅。可以考虑："}
none_near: {en: "I know of nowhere to eat near {place}.", zh: "{place}附近没有我知道的餐厅。"}
suiting: {en: "I kept to places known to suit: {diets}.", zh: "只列出确知符合{diets}的店。"}
no_craving: {en: "None that I know of nearby is known for {craving}.", zh: "附近我知道的店里没有以{craving}出名的。"}
open_until: {en: "open until {time}", zh: "营业到 {time}"}
opens: {en: "opens at {time}", zh: "{time} 开门"}
opens_tomorrow: {en: "opens tomorrow at {time}", zh: "明天 {time} 开门"}
each: {en: "about {money} each", zh: "人均约 {money}"}
needs_booking: {en: usually needs a booking, zh: 通常要订位}
map: {en: map, zh: 地图}
more_nearby: {en: More on the map, zh: 在地图上找更多}
restaurants: {en: restaurants, zh: 餐厅}
pass_yes: {en: "{offer} is worth it: it saves about {gap} an adult.", zh: "{offer}值得买：每位成人约省 {gap}。"}
pass_no: {en: "{offer} is not worth it on this plan: paying as you go is about {gap} cheaper an adult.", zh: "按这份行程，{offer}不划算：单独买票每位成人约便宜 {gap}。"}
pass_even: {en: "{offer} costs the same as paying as you go.", zh: "{offer}与单独买票花费相同。"}
pass_sum: {en: "It costs {price} for {days:day|days}. Started on {date}, it covers {worth}: {things}.", zh: "票价 {price}，有效 {days} 天。从{date}起用，可抵 {worth}：{things}。"}
pass_unused: {en: "It costs {price}, and covers nothing that you still have to pay for.", zh: "票价 {price}，行程里还要付费的项目都不在其中。"}
pass_item: {en: "{name} {price}", zh: "{name} {price}"}
pass_fares: {en: "local transport, about {price}", zh: "市内交通约 {price}"}
pass_unpriced: {en: "It also covers {places}, whose price I do not know.", zh: "另含{places}，价格未知。"}
pass_caveat: {en: "Prices are the guide's, for adults, and unverified. A pass may still need timed reservations.", zh: "价格为指南中的成人价，未核实。持通票仍可能需要预约时段。"}
no_pass: {en: "I know of no pass for {cities:or}.", zh: "我没有{cities}的通票资料。"}
no_such_pass: {en: "I have no price for “{name}”.", zh: "我没有“{name}”的价格。"}
pass_compare: {en: "To compare one yourself, this plan spends about this much a person: {things}.", zh: "可以自己比一比，这份行程每人大约花费：{things}。"}
tax_counted: {en: "{city}: yes, the total includes about {money} of tourist tax.", zh: "{city}：总价已包含约 {money} 的住宿税。"}
tax_uncounted: {en: "{city}: the total does not include tourist tax.", zh: "{city}：总价不含住宿税。"}
tax_rule: {en: " It is {rule}, by the guide (unverified), and is often paid at the hotel.", zh: "据指南（未核实），税额为{rule}，通常在酒店支付。"}
tax_person: {en: "{money} a person a night", zh: "每人每晚 {money}"}
tax_percent: {en: "{percent}% of the room's price", zh: "房价的 {percent}%"}
tax_free_under: {en: " Under-{age}s do not pay.", zh: "未满 {age} 岁免缴。"}
tax_most_nights: {en: " At most {nights:night|nights} are taxed.", zh: "最多征收 {nights} 晚。"}
tax_none: {en: "{city}: the guide says that there is no tourist tax to add.", zh: "{city}：据指南，无需另付住宿税。"}
tax_unknown: {en: "{city}: I know of no tourist tax on top of the room's price, and the total includes none. Ask the hotel.", zh: "{city}：我没有房价之外另收住宿税的资料，总价里也没有计入。请向酒店确认。"}
tax_no_nights: {en: "This trip has no night in a hotel, so I have counted no tourist tax.", zh: "这趟行程不住酒店，所以没有计入住宿税。"}
# What travellers call these, for matching and not for showing.
words_flight: {en: "flight, flights, plane", zh: "飞机, 航班, 机票, 班机"}
words_train: {en: "train, trains, rail", zh: "火车, 高铁, 列车, 动车, 新干线, 车票"}
words_ferry: {en: "ferry, boat", zh: "渡轮, 船, 轮渡"}
words_road: {en: "road, bus, coach, car", zh: "大巴, 巴士, 客运, 汽车"}
words_pass: {en: "pass, passes, city pass, tourist pass, city card, tourist card", zh: "通票, 套票, 城市通票, 通行证, 周游券"}
words_hotel: {en: "hotel, hotels, room", zh: "酒店, 饭店, 旅馆, 住处"}
