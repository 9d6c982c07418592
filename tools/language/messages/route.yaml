# Which cities, in what order.
chosen:
  en: "For {region} I chose {cities}, to suit the length, the season and your interests."
  zh: "按天数、季节和兴趣，{region}选了{cities}。"
only_known:
  en: "For {region} this plan has {cities}, which is what I know without the internet. A trip this long would usually take in {missed} too: ask again when I am online, or tell me what you want to see there."
  zh: "没有联网时，{region}我只排得了{cities}。这么长的行程通常还会去{missed}：可以联网后再问，或告诉我想去那里的哪些地方。"
why: {en: "{city}: {intro}", zh: "{city}：{intro}"}
empty_region:
  en: "I know no city in {region} that fits. Which cities would you like?"
  zh: "{region}没有合适的已知城市。想去哪些城市呢？"
day_trip:
  en: "{place} is a day trip from {base}, which saves a change of hotel."
  zh: "{place}安排为{base}出发的一日游，省去换酒店。"
too_short:
  en: "{origin} to {city} takes about {time} each way, so {days:day|days} would leave no time there. Allow more days, or choose somewhere nearer."
  zh: "{origin}到{city}单程约{time}，{days} 天没有时间游玩。请增加天数，或换个近一点的地方。"
no_time:
  en: "Arriving in {city} at {arrive} leaves no time before you must be at the terminal at {due}. Check the two times, or allow more days."
  zh: "{arrive} 抵达{city}，{due} 就得赶到机场或车站，来不及。请核对这两个时间，或增加天数。"
too_many:
  en: "{count} cities are too many for {days:day|days}: you would mostly be travelling. This plan keeps {kept} and leaves out {dropped}; all of them would need about {needed} days."
  zh: "{days} 天去 {count} 个城市太赶，时间都会花在路上。这份行程保留{kept}，略去{dropped}；全部都去大约需要 {needed} 天。"
rushed:
  en: "{count} cities in {days} days means a new hotel almost every night. {better:city|cities} would leave more time to see them."
  zh: "{days} 天去 {count} 个城市，几乎每晚都要换酒店。减到 {better} 个城市会从容得多。"
reordered:
  en: "The order is {cities}, which suits the journeys best."
  zh: "城市顺序排为 {cities}，路上最顺。"
open_jaw:
  en: "You arrive in {first} and go home from {last}, which saves doubling back."
  zh: "{first}进、{last}出，不走回头路。"
nights:
  en: "You asked for {asked:night|nights} in {city}; a trip of {days:day|days} gives it {given}. Change the length to have both."
  zh: "你想在{city}住 {asked} 晚，{days} 天的行程里排了 {given} 晚。调整总天数就能两全。"
