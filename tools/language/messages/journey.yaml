flight: {en: Flight, zh: 航班}
connecting_flight: {en: "Flight, probably with a connection", zh: "航班（多半需要转机）"}
train: {en: "Train, timed from the distance", zh: "火车（按距离估算）"}
road: {en: "Coach or car, timed from the distance", zh: "长途巴士或汽车（按距离估算）"}
crossing: {en: "Boat or road: ask locally", zh: "坐船或坐车，请在当地确认"}
then: {en: "{first} to {city}, then {second}", zh: "{first}，在{city}换乘{second}"}
airport: {en: "{city} Airport", zh: "{city}机场"}
airport_ride: {en: "Airport train, bus or taxi", zh: "机场铁路、巴士或出租车"}
stop_train: {en: "{city} station", zh: "{city}火车站"}
stop_road: {en: "central {city}", zh: "{city}市区"}
stop_ferry: {en: "{city} ferry port", zh: "{city}码头"}
same_airport:
  en: "{start} and {end} share an airport ({code}), so there is no flight between them. Go by train or road."
  zh: "{start}和{end}共用一个机场（{code}），两地之间没有航班，请坐火车或汽车。"
no_airport:
  en: "I know of no airport with scheduled flights near {city}. Name a larger city nearby to travel through."
  zh: "找不到{city}附近有定期航班的机场。请改用附近较大的城市。"
no_such_airport:
  en: "No airport has the code “{code}”. Use a three-letter IATA code such as HND."
  zh: "没有代码为“{code}”的机场。请使用三个字母的IATA代码，如HND。"
by_train: {en: Train, zh: 火车}
by_road: {en: Bus, zh: 巴士}
by_ferry: {en: Ferry, zh: 渡轮}
no_sleeper:
  en: "I know of no night train or night ferry from {start} to {end}, so these go by day."
  zh: "没有查到从{start}到{end}的夜车或夜船，以下是白天的班次。"
leave_by:
  en: "{how}: leave by about {leave} to arrive by {arrive}."
  zh: "{how}：要在{arrive}前到达，最晚约{leave}出发。"
not_in_time:
  en: "{how}: it is unlikely to arrive by {arrive}, unless you leave earlier or the day before."
  zh: "{how}：很难在{arrive}前到达，需要更早或提前一天出发。"
none_then:
  en: "No departure from {start} to {end} keeps to the hours that you gave, so these are the day's others."
  zh: "从{start}到{end}没有符合所给时间的班次，以下是当天的其他班次。"
