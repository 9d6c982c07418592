# The words around the names in a plan. Lower case, without accents, in Simplified characters.
# Words that say what kind of place a name is, under the tag that such a place has.
kinds:
  museum: museum, museums, musee, museo, museu, musei, gallery, galleries, galleria, 博物馆, 博物院, 美术馆, 纪念馆, 艺术馆
  temple: temple, shrine, taisha, jinja, jingu, pagoda, monastery, wat, 寺, 庙, 神社, 大社, 神宫
  church: church, cathedral, basilica, chapel, abbey, duomo, 教堂, 大教堂, 大殿
  mosque: mosque, 清真寺
  palace: palace, palais, palazzo, chateau, schloss, 宫, 皇宫
  castle: castle, fort, fortress, 城堡
  park: park, parc, parco, garden, gardens, jardin, grove, forest, 公园, 花园, 植物园, 园
  market: market, markets, bazaar, 市场, 夜市
  animals: zoo, aquarium, 动物园, 水族馆, 海洋馆
  view: tower, observatory, hill, 塔, 观景台, 展望台, 山
  boat: cruise, boat, ferry, 游船, 游轮
  beach: beach, 海滩
  street: street, road, avenue, lane, square, plaza, piazza, place, bridge, pont, ponte, rue, 街, 路, 巷, 胡同, 广场, 桥, 湖, 古镇
  business: >-
    hotel, hostel, inn, cafe, restaurant, bistro, brasserie, bar, bakery, shop, store, station, airport, university,
    酒店, 饭店, 宾馆, 民宿, 餐厅, 咖啡, 咖啡馆, 烤鸭, 店, 站, 机场, 大学
# Tags that also let a name take the words of a kind.
akin: {park: "garden, nature", museum: "art, science", palace: castle, castle: palace, view: landmark, street: "neighbourhood, shopping"}
# Words inside a name that do not tell it from another.
joining: the, of, de, du, des, d, l, la, le, les, di, del, della, dei, el, il, s, st, saint
# Capitalised in a plan without being part of any name.
ordinary: >-
  a, an, and, or, at, in, on, to, for, from, with, by, of, the, your, my, our, we, i, you, it, its, this, that, if, as, after,
  before, then, next, first, last, finally, later, afterwards, also, optional, day, days, trip, half, full, early, late,
  morning, afternoon, evening, night, noon, sunset, sunrise, breakfast, brunch, lunch, dinner, coffee, drinks, snack,
  picnic, dessert, farewell, welcome, visit, visiting, see, explore, exploring, tour, guided, walk, walking, stroll, wander,
  climb, ascend, head, go, take, ride, hike, enjoy, experience, discover, admire, browse, start, begin, end, finish,
  continue, spend, stop, return, arrive, arrival, depart, departure, leave, check, relax, rest, eat, dine, have, try, grab,
  catch, watch, book, get, make, do, don, be, soak, immerse, sample, taste, savor, savour, marvel, cross, enter, meet, travel,
  transfer, fly, flight, train, metro, subway, bus, taxi, free, time, leisure, local, city, town, culture, cultural, art, food,
  history, historic, iconic, famous, classic, highlights, shopping, sightseeing, souvenirs, ticket, tickets, entry, show,
  summit, top, view, views, area, district, quarter, neighborhood, neighbourhood, complex, grounds, back, out, up, am, pm,
  rer, jr, unesco, french, italian, japanese, chinese, parisian, roman, spanish, thai, korean, british, english, european,
  monday, tuesday, wednesday, thursday, friday, saturday, sunday, mondays, tuesdays, wednesdays, thursdays, fridays, saturdays, sundays,
  pack, bags, home, use, buy, note, no, not, near, nearby
# Just before a name: the traveller goes there.
going: >-
  visit, visiting, see, explore, tour, climb, then, to, at, through, enter, and, followed by, afterwards, later, next, 乘船, 坐船, 步行, 或, 游览, 参观, 前往, 打卡, 漫步, 探访, 游玩, 夜游, 登上,
  登顶, 登, 逛逛, 逛, 去, 到, 游, 看, 爬, 在, 和, 与, 及, 再, 然后, 接着, 随后, 之后, 先, 抵达, 探索, 体验, 欣赏, 乘坐, 乘, 坐, 至, 的, 品尝,
  了, 是, 进, 完, 出, 来, 站, 上午, 下午, 晚上, 早上, 中午, 傍晚, 天, 奔, 玩, 游完, 参拜, 观看, 午餐, 晚餐, 早餐, 吃
# Just before a name: it is a stop even in the midst of a description, and even if no guide has it.
visiting: visit, explore, head to, go to, continue to, then, followed by, 游览, 参观, 前往, 打卡
# Just before a name: it is seen, passed or left, and not entered.
passing_before: >-
  near, nearby, beside, behind, opposite, outside, past, facing, overlooking, towards, from, across, pass by, passing, close
  to, next to, in front of, view of, views of, views over, view over, photos of, photo of, pictures of, exterior of, banks of, instead
  of, skip, avoid, not, than, like, unlike, rest of, after, leave, leaving, 远眺, 眺望, 俯瞰, 遥望, 远观, 途经, 路过, 经过, 外观, 靠近, 位于,
  沿着, 沿, 从, 不去, 离开, 继续游览, 比, 不如, 像, 想起, 可看, 拍摄
# The same, but only of a meal or a rest: "lunch in the Marais", yet "a morning in the Louvre".
loosely_before: in, on, by, around, along
# Just after a name: the same.
passing_after: >-
  area, view, views, exterior, from outside, from the outside, outside only, photo stop, light show,
  is closed, 附近, 周边, 周围, 旁, 边, 畔, 一带, 对面, 门口, 外观, 外景, 外拍照, 全景, 闭馆, 出发
# A line about getting from one city to another.
journey: >-
  land, lands, landed, landing, flew, arrived, 落地, 起飞, 飞, train, flight, fly, ferry, coach, bus, road, drive, rail, shinkansen, eurostar, 欧洲之星, tgv, railjet, ave to, renfe, amtrak, frecciarossa, italo, ktx, transfer, travel, depart, departs, departure, leave,
  leaves, leaving, arrive, arrival, head to, go to, return, airport, 高铁, 动车, 火车, 列车, 新干线, 飞机, 航班, 飞往, 飞抵, 大巴, 巴士, 自驾, 渡轮, 公路, 前往,
  抵达, 到达, 出发, 离开, 返回, 返程, 机场
# Just before a city's name: the traveller goes there.
bound_for: to, for, into, reach, 到, 到了, 去, 回, 往, 至, 赴, 飞, 抵
# A line that needs no place.
routine: >-
  breakfast, brunch, lunch, dinner, supper, coffee, drinks, snack, picnic, eat, dine, meal, hotel, check in, check-in, check out,
  check-out, rest, relax, nap, sleep, break, free, leisure, bags, luggage, pack, metro, subway, taxi, transit, home, wake, souvenirs,
  early night, lie-in, sleep in, your choice, 早餐, 午餐, 晚餐, 午饭, 晚饭, 早饭, 用餐, 夜宵, 下午茶, 品尝, 吃, 酒店, 饭店, 入住, 退房, 休息, 午休, 自由, 自选, 行李, 地铁, 打车, 起床, 回家, 途中,
  留白, 伴手礼, 纪念品, 结束
# The names in such a line are of a bed, not of a stop.
lodging: >-
  check in, check-in, check into, check out, check-out, leave bags, collect bags, drop bags, back at the hotel, stay at, your choice,
  free time, 入住, 退房, 寄存行李, 取行李, 返回酒店, 返回饭店, 自选, 自由活动
# A line with no name and one of these promises a sight and gives none.
vague: >-
  local, culture, cultural, explore, sightseeing, sights, attractions, landmarks, around, city, town, atmosphere, hidden gems, some,
  a museum, museums, wander, 当地, 本地, 文化, 风情, 感受, 体验, 市区, 市内, 城市, 观光, 景点, 名胜, 随便, 闲逛, 氛围
# Cities whose names are also everyday words.
doubtful_cities: nice, split, bath, reading, mobile, orange, cork, tours, victoria, page, hue, male, 大同, 长治, 日光, 中山, 朝阳
# After a word of `lodging`: the line goes on to something else.
onwards: then, visit, explore, see, head, walk, stroll, 后, 游览, 参观, 前往, 逛
# Names that many cities have, and the words that such names are made of.
anywhere: >-
  the, of, national, central, old, new, town, city, royal, grand, botanic, botanical, imperial, chinatown, art, modern, history,
  natural, science, night, hall, opera, house, people, s, disneyland, disney, universal, studios, jewish, quarter, gothic, 唐人街, 老城,
  老城区, 皇宫, 王宫, 大皇宫, 国家博物馆, 国家美术馆, 中央公园, 人民公园, 中山公园, 人民广场, 城隍庙, 孔庙, 文庙, 音乐喷泉, 免税店, 钟楼, 鼓楼, 城墙, 古城墙, 迪士尼, 迪士尼乐园,
  环球影城, 大教堂, 歌剧院, 西湖, 植物园, 动物园
# Beside a plan: the traveller wants it checked.
checking: >-
  check this, check my, check it, check the, audit, review, verify, doable, feasible, realistic, does this work, will this work,
  anything wrong, fix, 检查, 看看, 看一下, 可行, 合理, 有问题, 有没有问题, 行得通, 修正
# In one paragraph that names dates: it tells what is fixed about a trip still to be planned.
arranged: >-
  flight, flights, fly, flying, land, landing, arrive, arriving, airport, booked, tickets, people, adults, kids, of us, trip, budget,
  班机, 航班, 飞机, 机票, 机场, 落地, 抵达, 出发, 回程, 返程, 高铁, 门票, 买好, 订好, 订了, 个人, 两人, 大人, 一家, 预算, 连假
# In a short message that names days: it asks for a plan or a change, and is not one.
asking: >-
  plan a, plan me, plan my, plan the, plan us, i want, we want, i'd like, we'd like, please, can you, could you, add, move, swap,
  drop, remove, replace, instead, make, lighter, too, should, 帮我, 规划, 我想, 我们想, 想去, 请, 换成, 改成, 改到, 改去, 加上, 删掉, 去掉, 不要,
  不去, 移到, 挪到, 对调, 轻松, 太
# Things to do that name no place.
pastimes: >-
  shopping, laundry, packing, souvenir, souvenirs, gifts, swim, pool, spa, massage, photos, buffer, tbd, wherever, anything, more, other, nearby,
  streets, neighbourhoods, own, pace, little, bit, 逛街, 购物, 买, 拍照, 散步, 洗衣, 按摩, 机动, 待定, 一下, 自己, 附近, 周边, 特色, 人文, 生活, 一些
# What a line is for, where it says.
roles:
  breakfast: breakfast, brunch, 早餐, 早饭
  lunch: lunch, 午餐, 午饭
  dinner: dinner, supper, 晚餐, 晚饭
  snack: snack, coffee, gelato, afternoon tea, 下午茶, 夜宵, 宵夜, 小吃
  drink: drinks, cocktails, aperitivo, 小酌
  event: event, concert, match, workshop, class, performance, 演出, 音乐会, 演唱会, 比赛
  rest: nap, siesta, 午休, 午睡
checking_in: check in, check-in, check into, stay at, staying at, 入住
modes:
  flight: flight, flights, fly, flying, flew, plane, land, lands, landed, landing, 航班, 飞机, 班机, 飞往, 飞抵, 飞回, 起飞, 落地, 直飞, 机票
  train: >-
    train, shinkansen, eurostar, tgv, frecciarossa, italo, railjet, ave to, renfe, amtrak, nozomi, hikari, ktx, sleeper, 高铁, 动车, 火车, 列车, 新干线, 欧洲之星, 卧铺
  bus: coach, flixbus, night bus, 大巴, 长途汽车, 客运
  ferry: ferry, 渡轮
arriving: gets in, get in, land, lands, landed, landing, arrive, arrives, arrived, arriving, arrival, 抵达, 到达, 落地, 飞抵
departing: fly, flew, depart, departs, departure, leave, leaves, take off, 起飞, 出发, 飞往, 返程, 回程
homeward: home, 回家, 返程, 回程, 回国, 返台
leaving_from: from, leave, leaves, leaving, depart, departs, 从, 由, 离开
# The line is about getting to or from a terminal, and its time is not the flight's or the train's.
to_the_terminal: >-
  to the airport, to airport, for the airport, to the station, for the station, taxi, transfer, uber, check in for, for flight, for the flight,
  for our flight, for your flight, express, hours early, hours before, at the airport by, 前往机场, 去机场, 到机场, 赴机场, 送机, 接机, 值机, 去火车站, 前往火车站, 前往高铁站, 打车
# Between names, one of them is chosen.
choosing: or, either, whichever, 或, 或者, 二选一, 任选
# The visit may not happen.
unsure: >-
  if, optional, maybe, perhaps, possibly, backup, alternative, alternatively, skip, skipped, skipping, cancelled, tbc, might, instead, closed,
  shut, 如果, 若, 可选, 备选, 也许, 看情况, 可以考虑, 视体力, 视情况, 有时间, 取消, 不去, 闭馆, 休馆, 关门了, 已关门, 公休, 不开, 没开
# The same, even in a comment on the stop.
perhaps: optional, maybe, if time, if there is time, if we have time, backup, tbc, cancelled, 可选, 备选, 看情况, 视体力, 取消
# Before a name in its clause: the visit is another day's.
other_day: tomorrow, yesterday, next time, last time, 明天, 昨天, 前天, 后天, 下次, 上次
# In a story: the place belongs to another day, or to none.
recalling: >-
  tomorrow, yesterday, next time, last time, last year, years ago, earlier in, later in the, another day, the other day, day before, didn't, did not,
  couldn't, could not, never, wanted to, meant to, planned to, hoped to, wish, would, could, missed, saving, saved, save, compared, reminded,
  gave up, sold out, recommend, 明天, 昨天, 前天, 后天, 下次, 上次, 去年, 以前, 改天, 没去, 没有去, 没能, 没进, 本来, 原本, 原计划, 放弃, 错过, 留到,
  留给, 没约到, 没抢到, 据说, 听说
# In a sentence with a time: the time may be this thing's.
setting_out: >-
  left, leave, woke, wake, up at, alarm, breakfast, lunch, dinner, train, bus, hotel, after, before, until, back, home, 起床, 出门, 出发, 早饭, 早餐,
  午饭, 晚饭, 酒店, 回, 之后, 出来, 结束, 离开
# Before a name: the time is that of setting out.
heading_for: leave for, depart for, head to, train to, bus to, taxi to, metro to, rer, drive to, travel to, walk to, set off, transfer to, 出门, 出发, 前往, 乘车, 坐车, 打车, 地铁
queueing: queue, line up, meet, meeting point, 排队, 集合
# The place is not entered, or is entered outside its usual hours.
outside: >-
  outside, exterior, facade, photo stop, walk past, walk by, pass by, not going in, from the street, courtyard, pyramid, 外观, 外景, 不进, 不入内, 路过,
  门口, 外面, 远观, 远眺
special: >-
  sparkle, sparkles, sparkling, lit up, illuminated, by night, at night, 夜景, 灯光, concert, illumination, illuminations, night opening, evening opening, evening event, night visit, late opening, late entry, after hours, after-hours, early access, early entry, night tour,
  light-up, light up, festival, performance, mass, angelus, blessing, papal audience, evensong, opera, 演出, 音乐会, 夜间参拜, 夜间开放, 夜游, 夜花园, 夜场, 点灯, 夜枫, 夜樱, 灯光秀, 喷泉, 升旗
# Before a name, anywhere in its line: it is for one case only.
supposing: >-
  in case, should it, should we, unless, otherwise, failing that, time permitting, weather permitting, rain, rains, raining, rainy, wet weather,
  bad weather, fallback, option a, option b, option 1, option 2, plan b, 要是, 万一, 假如, 否则, 不然, 的话, 来得及, 有空, 有余力, 还有力气, 雨天, 下雨, 遇雨, 雨备,
  备用, 备案, 方案a, 方案b, 方案一, 方案二, a方案, b方案
# Before a name in its clause: the visit is denied, or only possible.
denying: >-
  no, not, never, without, won't, don't, didn't, doesn't, isn't, wasn't, can't, cannot, couldn't, wouldn't, shouldn't, haven't, hadn't, can see, could see,
  used to, tried, too tired, too late, 不, 没, 未能, 无法, 别去, 本想, 原想, 推荐, 懒得
# These hold such a word, and deny nothing.
idioms: >-
  can't wait, cannot wait, don't miss, do not miss, can't miss, cannot miss, not to be missed, skip the line, skip-the-line, skip the queue, skip-the-queue,
  no rush, 不能错过, 不容错过, 不要错过, 不得不, 少不了, 不愧, 差不多, 不久, 不远, 不少, 不错, 不用, 不夜城, 迫不及待, 马不停蹄, 没想到, 不走回头路
# Just before a name: the line is about getting a ticket for it.
ticketing: book, buy, reserve, pick up, collect, print, order, 抢, 预约, 预订, 订, 买
looking: 看, 拍, 望, 赏, see, watch
# Just before a name: a preposition or the like that does not lead into it, unless it ends one of `into_after_all`.
not_into: >-
  by, via, under, beneath, below, above, over, off, on, against, as, beyond, alongside, along, between, toward, of, for, with, 离, 跟, 绕, 往, 朝,
  向, 把, 开过, 走过, 驶过, 骑过, 拍, 对着, 整个
into_after_all: >-
  followed by, tour of, tours of, visit of, highlights of, day of, morning of, afternoon of, hours of, all of, more of, top of, inside of, ticket for,
  tickets for, slot for, booking for, time for, head for, heading for, headed for, straight for, make for, made for, leave for, left early for, depart for, off for,
  is for, reserved for, saved for, early for, queue for, queued for, start with, starts with, started with, starting with, begin with, begins with, began with,
  day with, off with, finish with, finished with, end with, ends with, ended with, continue with, focus on, spent on, take on, 前往, 去往
# Just after a name: something outside it.
beside: >-
  steps, metro, station, stop, exit, shop, store, bookshop, gift shop, square, piazza, forecourt, colonnade, arcade, terrace, railings, end, side, moat, loop, 角楼, 门前, 门外, 外围, 外墙, 墙外, 红墙, 护城河, 广场, 商城,
  文创, 地铁, 下车, 上车, 集合, 放票, 开票, 抢票, 预约开启
# In a line: it is done in the open, unless the line has a word of `entering` too.
outdoors: >-
  run, running, jog, jogging, bike, bikes, cycle, cycling, segway, bus tour, hop-on, drive past, selfie, selfies, photos, pictures, photoshoot, photo shoot,
  photo walk, sunrise, after dark, passeggiata, cut through, pickup, pick-up, drop-off, meeting point, 集合, 解散, 骑行, 骑车, 跑步, 晨跑, 夜跑, 拍照, 合影, 机位, 看灯, 亮灯, 灯会, 遛弯, 日出, 观光巴士
# The last word of a name for one of several sites.
branches: east, west, north, south, annex, branch
# The last word of a name for a whole quarter.
quarters: island, quarter, district, mile, 岛, 区
# Before a colon or a dash and a list of names: they lie along the way.
touring: stroll, walk, walking tour, ride, cruise, ferry, boat, citywalk, 散步, 漫步, 游船
entering: >-
  visit, tour of, inside, ticket, tickets, entry, enter, guided, guide, audio, climb, summit, exhibition, collection, 参观, 游览, 门票, 入园, 入馆, 入场, 讲解, 预约, 登, 展
# Beside a stroll or a view by night: the traveller goes in all the same.
through_the_gate: go in, going in, inside, enter, 入园, 进园, 入馆, 进馆, 入场, 进场, 入内, 进去
# Just after a name: something is said about the place, which is not that it is visited.
said_of: >-
  will have, won't, would, wouldn't, isn't, aren't, doesn't, has finished, is over, ends, looks, sounds, seems, only opens, only runs, is too,
  太远, 太贵, 来不及, 已经, 那时, 到时候, 还没
because: because, 因为
# Even in a comment on the stop: the place is only looked at.
only_a_look: >-
  just the square, just the piazza, just the grounds, grounds only, park only, just a look, just to look, won't go in, not go in, no entry, no need to go in, twinkle,
  只看, 只逛, 只拍, 不登, 不上去, 不买票, 门外
# After a name, even in a comment or a note.
called_off: >-
  is out, are out, ruled out, off the table, skipped, moved to, postponed, dropped, scrapped, only if, time permitting, weather permitting, next time, can wait, 改到, 挪到, 改天, 作罢, 没去成, 下次再, 来得及再
# In a later clause that names the place again: the visit is taken back.
dropping: >-
  skip, drop, cut, scrap, ditch, forget, cancel, cancelled, swap, move, replace, instead of, another trip, another time, another day, not doing, no more,
  不去, 别去, 不排, 取消, 删掉, 去掉, 拿掉, 砍掉, 算了, 换成, 换掉, 改成, 改去, 下次
# In a line: the visit lasts too long to be a look from the street.
lasting: hour, hours, hr, hrs, 小时, 钟头
shut: closed, shut, doesn't open, not open, 闭馆, 闭园, 休馆, 休园, 不开, 没开, 公休, 周一休息
by_night: >-
  stroll, walk, wander, lit, lights, illuminated, floodlit, night, view, views, photos, sunset, around, area, 夜景, 夜游, 散步, 漫步, 亮灯, 拍照, 日落, 逛,
  周边, 附近, 《
again: again, revisit, return, back to, second, one more, last look, more of, continue, 再, 重游, 二刷, 继续
hotel_words: hotel, hotels, hostel, ryokan, guesthouse, airbnb, 酒店, 民宿, 旅馆, 客栈, 住宿
eatery_words: >-
  restaurant, restaurants, ristorante, trattoria, osteria, pizzeria, bistro, bistrot, brasserie, cafe, café, caffe, coffee, bar, bakery, gelateria, ramen,
  sushi, izakaya, taverna, tapas, kitchen, grill, noodle, noodles, food, eat, eats, dinner, lunch, 餐厅, 餐馆, 火锅, 面馆, 拉面, 寿司, 咖啡, 小吃, 美食, 食堂, 酒家, 烧肉
