# Self-drive.
hire:
  en: "Car hire ({cars:car|cars}) runs from {start} on {first} to {end} on {last}. Hire, fuel and tolls are estimates; parking is extra."
  zh: "{first}在{start}取车（{cars} 辆），{last}在{end}还车。租金、油费和过路费均为估算，停车费另计。"
hire_back:
  en: "Car hire ({cars:car|cars}) is from {start}, {first} to {last}. Hire, fuel and tolls are estimates; parking is extra."
  zh: "{first}在{start}取车（{cars} 辆），{last}原地还车。租金、油费和过路费均为估算，停车费另计。"
own:
  en: "You drive from home, so I count fuel and tolls but no hire; parking is extra."
  zh: "从家里开车出发，只估算油费和过路费，未计租车；停车费另计。"
left_behind:
  en: "Your own car stays in {city}, since the trip goes on without it: allow time to fetch it on the way home."
  zh: "之后的行程不开车，你的车会留在{city}，回程请留出时间取车。"
one_way:
  en: "Hiring at {start} and returning at {end} usually costs a one-way fee, which is not in the total."
  zh: "{start}取车、{end}还车通常要付异地还车费，未计入总价。"
parked:
  en: "Leave the car parked in {city}: the days there are planned without it."
  zh: "在{city}把车停好，当地行程不用开车。"
without: {en: "You need no car in {city}.", zh: "在{city}不需要用车。"}
no_use:
  en: "I planned no driving: in {cities} a car is more trouble than help, or I know too little of the roads. Add a place out of town to drive to, or name a journey to drive."
  zh: "没有安排自驾：在{cities}开车弊大于利，或缺少当地路况资料。可以加一个适合开车去的地方，或指定哪一段要自驾。"
needed:
  en: "{city} is hard to see without a car. Ask for self-drive and I will plan and price one; otherwise book tours or a driver."
  zh: "{city}没有车不太方便。说一声“自驾”即可按租车来排程和估价，否则请预订一日游或包车。"
rules: {en: "Driving in {country}: {rules}", zh: "在{country}开车：{rules}"}
winter:
  en: "Roads in {country} can be icy or shut on your dates, and drives are timed for clear ones. Ask for winter tyres, and check the roads each morning."
  zh: "这段时间{country}的道路可能结冰或封闭，车程按路况良好估算。请选冬季轮胎，每天出发前查路况。"
hire_line: {en: "Hire car from {place}, {days:day|days}", zh: "租车 {days} 天（{place}取车）"}
fuel: {en: Fuel and tolls, zh: 油费和过路费}
hop: {en: by car, zh: 自驾}
and_boat: {en: by car and ferry, zh: 自驾加渡船}
and_lift: {en: by car and mountain lift, zh: 自驾加登山缆车或铁路}
pick_up: {en: "pick up the car, then drive", zh: 取车后自驾}
drop_off: {en: "drive, then return the car", zh: 自驾并还车}
on_the_way:
  en: "Worth a stop on the way, if you allow the time: {places}."
  zh: "时间充裕的话，沿途可以停靠：{places}。"
loop:
  en: "The route comes back to {city} for the last night, to return the car where it was hired."
  zh: "最后一晚回到{city}，在取车地还车。"
