# The packing and to-do list. Each line gives its reason.
title: {en: Checklist, zh: 行前清单}
do: {en: To do, zh: 要办的事}
pack: {en: To pack, zh: 要带的东西}
nothing: {en: "This trip calls for nothing beyond what you always take.", zh: "这趟行程没有需要特别准备的东西。"}
tick: {en: "You can tick these off on the trip's web page: say “export the page”.", zh: "这份清单可以在行程网页上勾选，说“导出网页”即可。"}
link: {en: link, zh: 链接, hant: 連結}
more: {en: "{count} more", zh: "另外 {count} 处"}
forecast: {en: forecast, zh: 预报}
typical: {en: typical, zh: 往年同期}
unverified: {en: "Check the hours of {places}: they come from the model's memory.", zh: "核实{places}的营业时间：资料来自模型记忆。"}
address: {en: "Find the address of {places}: the plan has no position, so the travel time is only a margin.", zh: "查好{places}的地址：位置未知，路上时间只是预留。"}
step_free: {en: "Ask about step-free access at {places}: it is unknown.", zh: "询问{places}是否无障碍：目前未知。"}
entry: {en: "Check the entry rules of {country} for each passport.", zh: "按每个人的证件查好{country}的入境规定。"}
entry_if_abroad: {en: "If you come from abroad, check the entry rules of {country}.", zh: "如从境外前往，查好{country}的入境规定。"}
passport: {en: "Passports or entry documents, for {countries}.", zh: "护照或通行证件：要入境{countries}。"}
adapter: {en: "A plug adapter: {country} has type {plugs}.", zh: "转换插头：{country}的插座是 {plugs} 型。"}
adapter_unless: {en: "An adapter for any plug that is not type {plugs}, for {country}.", zh: "转换插头：{country}的插座是 {plugs} 型，其他插头用不了。"}
volts: {en: " The mains are {volts} V, not your {own} V, so check hair dryers and the like.", zh: "电压 {volts} V，与出发地的 {own} V 不同，吹风机等电器请先确认。"}
coat: {en: "A warm coat, hat and gloves: down to {degrees} °C in {city} ({basis}).", zh: "厚外套、帽子和手套：{city}最低 {degrees} °C（{basis}）。"}
layer: {en: "A warm layer for mornings and evenings: down to {degrees} °C in {city} ({basis}).", zh: "早晚穿的外套：{city}最低 {degrees} °C（{basis}）。"}
sun: {en: "Sunscreen, a hat and a water bottle: up to {degrees} °C in {city} ({basis}).", zh: "防晒霜、帽子和水壶：{city}最高 {degrees} °C（{basis}）。", hant: "防曬乳、帽子和水壺：{city}最高 {degrees} °C（{basis}）。"}
umbrella: {en: "An umbrella: rain is forecast for {dates}.", zh: "雨伞：预报{dates}可能下雨。"}
umbrella_usual: {en: "An umbrella: at this time of year it rains on about {wet} of your {days} days.", zh: "雨伞：按往年同期，{days} 天里约有 {wet} 天下雨。"}
shoes: {en: "Shoes that are walked in: about {km} km on foot on {date}.", zh: "好走的鞋：{date}要步行约 {km} 公里。"}
cover_up: {en: "Clothes that cover shoulders and knees, for {places}.", zh: "遮住肩膀和膝盖的衣服：要去{places}。"}
mosque: {en: "Long sleeves and trousers, and a headscarf for women, for {places}.", zh: "长袖长裤，女士另备头巾：要去{places}。"}
socks: {en: "Socks, and shoes that slip off: indoor halls at {places} may be shoeless.", zh: "袜子和好穿脱的鞋：{places}的室内可能要脱鞋。"}
swim: {en: "Swimwear and a towel, for {places}.", zh: "泳衣和毛巾：要去{places}。"}
hot_spring: {en: "A small towel, for {places}; ask about swimwear and tattoos.", zh: "小毛巾：要去{places}，泳衣和纹身的规定请先问清。"}
trail: {en: "Shoes with grip and a day pack, for {places}.", zh: "防滑的鞋和小背包：要去{places}。"}
overnight: {en: "Earplugs and a small overnight bag: the night of {dates} is spent on board.", zh: "耳塞和随身过夜小包：{dates}在途中过夜。"}
laundry: {en: "A week's clothes and laundry soap, rather than clothes for all {days} days.", zh: "一周的衣服和洗衣用品，不必带足 {days} 天的。"}
toddler: {en: "Nappies and a change of clothes in the day bag, for {names}.", zh: "随身包里放尿布和替换衣物，给{names}用。"}
cot: {en: "Ask each hotel for a cot for {names}.", zh: "向酒店为{names}预约婴儿床。"}
assistance: {en: "Ask the airline or railway for boarding assistance for {names}, at least two days ahead.", zh: "至少提前两天，向航空公司或铁路为{names}申请轮椅协助。"}
diet_card: {en: "A card to show waiters, in the local language: {diets}.", zh: "用当地语言写的饮食说明卡：{diets}。"}
