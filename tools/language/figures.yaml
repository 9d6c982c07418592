# The words in dates, times, numbers and sums of money. Lower case, Simplified characters.
parts:
  morning: morning, early morning, late morning, mid-morning, sunrise, 上午, 早上, 早晨, 清晨, 一早
  midday: midday, noon, lunchtime, 中午
  afternoon: afternoon, early afternoon, late afternoon, mid-afternoon, 下午, 午后
  dusk: sunset, dusk, early evening, 傍晚, 黄昏
  evening: evening, late evening, night, tonight, 晚上, 夜晚, 晚间, 夜间, 夜里
  day: all day, all-day, full day, full-day, daytime, 全天, 白天
# A part of the day followed by one of these is a name or a thing, not a time.
not_a_part: market, markets, safari, tea, watch, view, views, bazaar, boulevard, strip, 茶, 开放, 营业
# A time after one of these says when a place is open, not when the traveller is there.
not_a_visit_time: >-
  open, opens, opening, open from, opens at, open daily, hours, closes, close, closes at, closing, closing at, until,
  till, last entry, last admission, before, by, 开放, 开放时间, 营业, 营业时间, 闭馆, 关门, 开门, 截止
clock_words: {"12:00": "noon, midday, 中午, 正午", "00:00": "midnight, 午夜, 半夜"}
digits: {
  "0": "zero, 零, 〇", "1": "a, an, one, first, 一, 单", "2": "two, couple, second, 二, 两, 俩, 双", "3": "three, third, 三, 仨",
  "4": "four, fourth, 四", "5": "five, fifth, 五", "6": "six, sixth, 六", "7": "seven, seventh, 七", "8": "eight, eighth, 八",
  "9": "nine, ninth, 九", "10": "ten, tenth", "11": "eleven, eleventh", "12": "twelve, twelfth", "13": "thirteen, thirteenth",
  "14": "fourteen, fourteenth", "15": fifteen, "16": sixteen, "17": seventeen, "18": eighteen, "19": nineteen, "20": twenty,
  "30": thirty, "40": forty, "50": fifty, "60": sixty, "70": seventy, "80": eighty, "90": ninety}
scales: {
  "10": 十, "100": "hundred, 百", "1000": "thousand, grand, k, 千", "10000": "w, 万", "100000": lakh, "1000000": "million, m",
  "100000000": 亿}
# Names and signs of one currency, besides its code and those that Babel has.
currencies:
  USD: us$, us dollars, 美金, 美刀
  EUR: euros, 欧
  GBP: pound, pounds, quid, sterling, 镑
  JPY: yen, 円, 日币, 日圆
  CNY: rmb, yuan, renminbi, 元人民币
  TWD: ntd, nt, 台币, 新台币, 元台币, 元新台币
  HKD: 港币
  SGD: s$, 新币
  KRW: won, 韩币, 韩元
  THB: baht, ฿
  MYR: rm, ringgit, 马币
  CHF: francs, 瑞郎
# Signs that several currencies share, and those currencies, the usual one first.
signs: {dollar: "$, dollars, bucks", yen-sign: ¥, yuan: "元, 块, 块钱, 圆", peso: pesos, krone: "kr, kroner, kronor", rupee: "rupees, rs"}
sharing:
  dollar: USD, AUD, CAD, NZD, SGD, HKD, TWD, MXN
  yen-sign: JPY, CNY
  yuan: CNY, TWD, HKD, MOP
  peso: MXN, PHP, ARS, CLP, COP
  krone: SEK, NOK, DKK, ISK, CZK
  rupee: INR, PKR, LKR, NPR
language_currencies: {en: USD, zh-Hans: CNY, zh-Hant: TWD}
lengths: {"60": "h, hr, hrs, hour, hours, 小时, 个小时, 钟头, 个钟头", "1": "min, mins, minute, minutes, 分钟, 分"}
