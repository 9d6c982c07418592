format: 1
city:
  name: {en: Sapporo, zh: 札幌, local: 札幌}
  aliases: [札幌市]
  country: JP
  lat: 43.0610
  lon: 141.3540
  timezone: Asia/Tokyo
  currency: JPY
written: {by: model, date: 2026-12-29}
intro: {en: "Hokkaido's snowy grid of a capital, for ramen, crab and beer, with Otaru and hot springs close by.", zh: "街道方正的北海道雪城，有拉面、螃蟹和啤酒，小樽和温泉都不远。"}
known_for: [food, park, view, nature, hot-spring]
ideal_days: 3
getting_around: {en: "Three subway lines and a tram take IC cards. An underground walk links the station, Ōdōri and Susukino.", zh: "三条地铁和市电都可刷 IC 卡，地下步道连通札幌站、大通和薄野。"}
car: burden
advice:
  - {en: "Pavements and roads are icy from December to March: wear shoe grips and take trains. Snow can stop flights, and bear sightings can close parks and trails.", zh: "12 月至次年 3 月路面结冰，请穿防滑鞋，出行宜乘火车。大雪可能导致停飞，有熊出没时公园和步道会封闭。"}
  - {en: "Furano, Biei and Asahiyama Zoo are two to three hours each way: take a full-day coach tour, or spend a night in Furano.", zh: "富良野、美瑛和旭山动物园单程两三个小时，可参加巴士一日游，或在富良野住一晚。"}
mealtimes: {lunch: "12:00", dinner: "18:30"}
costs: {meal: 1200, transit_day: 830, room: {budget: 9000, mid: 19000, luxury: 48000}}
tax: {per_person: 300}
climate:
  high: [0, 0, 5, 12, 18, 22, 25, 26, 23, 16, 9, 2]
  low: [-6, -6, -2, 3, 9, 13, 18, 19, 15, 8, 2, -4]
  wet_days: [18, 16, 14, 9, 9, 8, 8, 9, 10, 12, 15, 16]
  source: model-written
airports:
  - {code: CTS, name: {en: New Chitose Airport, zh: 新千岁机场}, ride: {minutes: 50, fare: 1230, how: {en: JR Rapid Airport train, zh: JR 机场快速列车}}}
stations:
  - {name: {en: Sapporo Station, zh: 札幌站, local: 札幌駅}, lat: 43.0686, lon: 141.3508}
seasons:
  - {start: "02-03", end: "02-12", draw: good, rooms: 2, note: {en: "The Snow Festival usually fills Ōdōri with giant sculptures.", zh: "通常是冰雪节期间，大通公园立满巨型雪雕。"}}
  - {start: "03-15", end: "04-20", draw: poor, rooms: 0.8, note: {en: "The thaw is grey and slushy, and some gardens are shut.", zh: "融雪期泥泞灰暗，部分园区未开放。"}}
  - {start: "04-28", end: "05-31", draw: good, note: {en: "Cherry blossom, then lilac.", zh: "先开樱花，再开丁香。"}}
  - {start: "07-01", end: "08-31", draw: good, rooms: 1.4, note: {en: "Mild summer days, with beer gardens in the park.", zh: "夏日凉爽，公园里开起啤酒花园。"}}
  - {start: "10-10", end: "10-31", draw: good, note: {en: "Autumn colour fills Jōzankei and the campus.", zh: "定山溪和北大校园秋色正浓。"}}
dishes:
  - {en: miso ramen, zh: 味噌拉面}
  - {en: soup curry, zh: 汤咖喱}
  - {en: jingisukan, zh: 成吉思汗烤羊肉}
  - {en: seafood bowl, zh: 海鲜盖饭}
  - {en: crab, zh: 螃蟹}
  - {en: sushi, zh: 寿司}
  - {en: parfait, zh: 芭菲}
areas:
  - id: station
    name: {en: Sapporo Station, zh: 札幌站}
    stay: {en: "Trains to the airport and Otaru, and malls under cover.", zh: "去机场和小樽方便，商场都在室内相连。"}
  - id: odori
    name: {en: Ōdōri and Susukino, zh: 大通与薄野}
    stay: {en: "Most of the city's food and nightlife is on foot.", zh: "美食和夜生活大多步行可达。"}
  - id: west
    name: {en: Maruyama and the west, zh: 圆山与西区}
  - id: outer
    name: {en: Outer Sapporo, zh: 市郊}
  - id: otaru
    name: {en: Otaru, zh: 小樽}
    ride: {minutes: 50, fare: 800, how: {en: JR rapid train, zh: JR 快速列车}}
  - id: jozankei
    name: {en: Jōzankei, zh: 定山溪}
    ride: {minutes: 70, fare: 1100, how: {en: Kappa Liner bus, zh: 河童号巴士}}
  - id: noboribetsu
    name: {en: Noboribetsu, zh: 登别}
    ride: {minutes: 110, fare: 3800, how: {en: "Express bus, or train and bus", zh: 高速巴士，或火车转公交}}
sights:
  - {id: odori-park, name: {en: Ōdōri Park, zh: 大通公园, local: 大通公園},
     lat: 43.0598, lon: 141.3475, area: odori, tags: [park, landmark], rank: 1, minutes: 50,
     hours: "24/7", price: 0, large: true, step_free: "yes", then: sapporo-tv-tower,
     why: {en: "A ribbon of lawns and fountains that hosts every festival.", zh: "横贯市中心的草坪和喷泉，各种节庆都在这里办。"}}
  - {id: otaru-canal, name: {en: Otaru Canal, zh: 小樽运河, local: 小樽運河}, aliases: [Otaru, 小樽],
     lat: 43.1990, lon: 141.0020, area: otaru, tags: [neighbourhood, history, view], rank: 2, minutes: 60,
     hours: "24/7", price: 0, large: true,
     why: {en: "Stone warehouses and gas lamps along a herring port's canal.", zh: "鲱鱼港的运河边，排着石造仓库和煤气灯。"}}
  - {id: mount-moiwa, name: {en: Mount Moiwa, zh: 藻岩山, local: 藻岩山},
     lat: 43.0317, lon: 141.3332, area: west, tags: [view], rank: 3, minutes: 100,
     hours: "11:00-22:00", price: 2100, best: evening, large: true, last_entry: 30, fares: {child: 1050, child_under: 13},
     why: {en: "A ropeway climbs to the lights of the whole Ishikari plain.", zh: "乘缆车上山，看石狩平原的万家灯火。"},
     tip: {en: "It shuts for maintenance for a few weeks a year.", zh: "每年停运检修数周。"}}
  - {id: shiroi-koibito-park, name: {en: Shiroi Koibito Park, zh: 白色恋人公园, local: 白い恋人パーク},
     lat: 43.0888, lon: 141.2717, area: west, tags: [family, food], rank: 4, minutes: 100,
     hours: "10:00-18:00", indoor: true, last_entry: 90, step_free: "yes",
     why: {en: "Watch the famous biscuits being made in a mock-Tudor factory.", zh: "在英伦风的工厂里，看白色恋人饼干出炉。"}}
  - {id: hokkaido-shrine, name: {en: Hokkaido Shrine, zh: 北海道神宫, local: 北海道神宮}, aliases: [Hokkaido Jingu],
     lat: 43.0543, lon: 141.3078, area: west, tags: [temple, park], rank: 5, minutes: 60,
     hours: "07:00-16:00", price: 0, best: morning, months: [5], peak: ["04-28", "05-07"],
     why: {en: "The pioneers' shrine, in woods with squirrels and late cherry blossom.", zh: "林中供奉开拓之神，有松鼠和迟开的樱花。"},
     checked: {position: Wikipedia}}
  - {id: sapporo-beer-museum, name: {en: Sapporo Beer Museum, zh: 札幌啤酒博物馆, local: サッポロビール博物館},
     lat: 43.0715, lon: 141.3690, area: station, tags: [museum, food, history], rank: 6, for_adults: true, minutes: 60,
     hours: "Tu-Su 11:00-18:00", price: 0, indoor: true, last_entry: 30, step_free: "yes",
     why: {en: "A red-brick hall of brewing history, ending in a paid tasting.", zh: "红砖厂房里看酿酒史，最后可付费品尝。"}}
  - {id: susukino, name: {en: Susukino, zh: 薄野, local: すすきの},
     lat: 43.0555, lon: 141.3533, area: odori, tags: [nightlife, neighbourhood], rank: 7, minutes: 50,
     hours: "24/7", price: 0, best: evening, large: true,
     why: {en: "Neon blocks of bars and ramen counters, under the Nikka sign.", zh: "Nikka 招牌之下，满街霓虹、酒吧和拉面店。"}}
  - {id: sakaimachi-street, name: {en: Sakaimachi Street, zh: 堺町通, local: 堺町通り}, aliases: [Otaru Music Box Museum, 小樽八音盒堂],
     lat: 43.1930, lon: 141.0065, area: otaru, tags: [shopping, food, neighbourhood], rank: 8, then: otaru-canal, minutes: 110,
     hours: "09:30-18:00", price: 0, large: true,
     why: {en: "Glass, music boxes and cheesecake in old merchants' buildings.", zh: "老商号里卖玻璃、八音盒和芝士蛋糕。"}}
  - {id: nijo-market, name: {en: Nijō Market, zh: 二条市场, local: 二条市場},
     lat: 43.0583, lon: 141.3585, area: odori, tags: [market, food], rank: 9, minutes: 45,
     hours: "07:00-17:00", price: 0, best: morning, indoor: true,
     why: {en: "A block of crab stalls and rice-bowl counters.", zh: "一整个街区的螃蟹摊和海鲜饭小店。"},
     checked: {position: Wikipedia}}
  - {id: former-hokkaido-government-office, name: {en: Former Hokkaido Government Office, zh: 北海道厅旧本厅舍, local: 北海道庁旧本庁舎}, aliases: [Akarenga],
     lat: 43.0640, lon: 141.3480, area: station, tags: [history, architecture], rank: 10, minutes: 45,
     hours: "08:45-21:00", price: 300, indoor: true,
     why: {en: "The domed red-brick seat of 1888, behind lily ponds.", zh: "1888 年的红砖穹顶官厅，门前有莲池。"},
     checked: {position: Wikipedia}}
  - {id: hokkaido-university, name: {en: Hokkaido University, zh: 北海道大学, local: 北海道大学},
     lat: 43.0745, lon: 141.3420, area: station, tags: [park, museum], rank: 11, minutes: 80,
     hours: "24/7", price: 0, large: true, months: [6, 10, 11], peak: ["10-24", "11-05"],
     why: {en: "Elm lawns, a poplar walk and a ginkgo avenue.", zh: "有榆树草坪、白杨道和银杏大道。"}}
  - {id: tanukikoji, name: {en: Tanukikōji, zh: 狸小路, local: 狸小路商店街},
     lat: 43.0572, lon: 141.3510, area: odori, tags: [shopping], rank: 12, minutes: 60,
     hours: "10:00-21:00", price: 0, indoor: true, large: true, step_free: "yes", best: afternoon,
     why: {en: "Seven covered blocks of drugstores, sweets and taverns.", zh: "七个街区的拱廊，满是药妆店、点心铺和酒馆。"}}
  - {id: hill-buddha, name: {en: Hill of the Buddha, zh: 头大佛, local: 真駒内滝野霊園 頭大仏},
     lat: 42.9270, lon: 141.3850, area: outer, tags: [architecture, art], rank: 13, minutes: 70,
     hours: "10:00-15:00; Apr-Oct 09:00-16:00", months: [7],
     why: {en: "Tadao Ando buried a Buddha to the neck in a hill of lavender.", zh: "安藤忠雄用薰衣草山丘围住大佛，只露出头顶。"}}
  - {id: moerenuma-park, name: {en: Moerenuma Park, zh: 莫埃来沼公园, local: モエレ沼公園},
     lat: 43.1225, lon: 141.4260, area: outer, tags: [park, art, family], rank: 14, minutes: 120,
     hours: "07:00-22:00", price: 0, large: true, months: [5, 6, 7, 8, 9, 10],
     why: {en: "Isamu Noguchi's landscape of geometric hills and a glass pyramid.", zh: "野口勇设计的大地雕塑，有几何山丘和玻璃金字塔。"},
     checked: {price: Wikivoyage}}
  - {id: sapporo-clock-tower, name: {en: Sapporo Clock Tower, zh: 札幌钟楼, local: 札幌市時計台}, aliases: [时计台],
     lat: 43.0626, lon: 141.3536, area: odori, tags: [history, landmark], rank: 15, minutes: 25,
     hours: "08:45-17:10; Jan 01-03 off", indoor: true,
     why: {en: "A small wooden drill hall of 1878, whose clock still strikes.", zh: "1878 年的木造演武场，大钟至今仍在报时。"}}
  - {id: sapporo-tv-tower, name: {en: Sapporo TV Tower, zh: 札幌电视塔, local: さっぽろテレビ塔},
     lat: 43.0611, lon: 141.3564, area: odori, tags: [view, landmark], rank: 16, minutes: 35,
     hours: "09:00-22:00", indoor: true, best: sunset,
     why: {en: "Look straight down the length of Ōdōri Park.", zh: "从塔上笔直望尽整条大通公园。"},
     checked: {position: Wikivoyage}}
  - {id: noboribetsu-jigokudani, name: {en: Noboribetsu Jigokudani, zh: 登别地狱谷, local: 登別地獄谷}, aliases: [Noboribetsu, Hell Valley, 登别],
     lat: 42.4975, lon: 141.1490, area: noboribetsu, tags: [nature, hot-spring, hiking], rank: 17, minutes: 90,
     hours: "08:00-18:00", price: 0, then: dai-ichi-takimotokan-baths,
     why: {en: "Boardwalks cross a steaming, sulphur-stained crater.", zh: "栈道穿过蒸汽弥漫的硫磺火山口。"}}
  - {id: hoheikyo-onsen, name: {en: Hōheikyō Onsen, zh: 丰平峡温泉, local: 豊平峡温泉},
     lat: 42.9495, lon: 141.1555, area: jozankei, tags: [hot-spring, nature], rank: 18, meals: [lunch], minutes: 120,
     hours: "10:00-22:30", price: 1300, months: [1, 2, 10],
     why: {en: "Huge open-air baths in the forest, with Indian curry afterwards.", zh: "森林里的大露天温泉，泡完还能吃印度咖喱。"}}
  - {id: historical-village-hokkaido, name: {en: Historical Village of Hokkaido, zh: 北海道开拓村, local: 北海道開拓の村},
     lat: 43.0480, lon: 141.4970, area: outer, tags: [museum, history, family], rank: 19, minutes: 150,
     hours: "Tu-Su 09:00-16:30; May-Sep 09:00-17:00; Dec 29-Jan 03 off", price: 1000, large: true, fares: {free_under: 16},
     why: {en: "Some fifty pioneer buildings, along a horse-tram street.", zh: "五十来座开拓时代的建筑，街上跑着马拉轨道车。"},
     checked: {position: Wikipedia}}
  - {id: okurayama-ski-jump, name: {en: Ōkurayama Ski Jump, zh: 大仓山跳台, local: 大倉山ジャンプ競技場},
     lat: 43.0513, lon: 141.2900, area: west, tags: [view, sport], rank: 20, minutes: 60,
     hours: "09:00-17:00", price: 1000,
     why: {en: "Ride the chairlift to see what an Olympic jumper sees.", zh: "坐吊椅上去，体会奥运跳台选手的视角。"},
     tip: {en: "The lift is closed to visitors for competitions and spring maintenance.", zh: "比赛和春季检修期间缆车不对游客开放。"}}
  - {id: maruyama-zoo, name: {en: Maruyama Zoo, zh: 圆山动物园, local: 札幌市円山動物園},
     lat: 43.0490, lon: 141.3060, area: west, tags: [animals, family], rank: 21, minutes: 130,
     hours: "09:30-16:00", price: 800, fares: {free_under: 16},
     why: {en: "Polar bears swim over an underwater tunnel.", zh: "北极熊从水下隧道上方游过。"},
     tip: {en: "It shuts on some weekdays, and for a week in April and November.", zh: "部分工作日休园，4 月和 11 月各休约一周。"}}
  - {id: jozankei-gorge, name: {en: Jōzankei Gorge, zh: 定山溪温泉街, local: 定山渓温泉}, aliases: [Jozankei, 定山溪],
     lat: 42.9660, lon: 141.1630, area: jozankei, tags: [nature, hot-spring], rank: 22, minutes: 70,
     hours: "24/7", price: 0, large: true, months: [10], peak: ["10-05", "10-20"],
     why: {en: "A red footbridge and free footbaths in a wooded gorge.", zh: "林谷里有红色吊桥和免费足汤。"}}
  - {id: mount-tengu, name: {en: Mount Tengu, zh: 小樽天狗山, local: 天狗山},
     lat: 43.1775, lon: 140.9750, area: otaru, tags: [view], rank: 23, minutes: 80,
     hours: "09:00-21:00", best: sunset, large: true,
     why: {en: "A ropeway to the harbour view seen in the film Love Letter.", zh: "乘缆车上山，看电影《情书》里的港湾。"}}
  - {id: dai-ichi-takimotokan-baths, name: {en: Dai-ichi Takimotokan Baths, zh: 第一泷本馆温泉, local: 第一滝本館},
     lat: 42.4955, lon: 141.1445, area: noboribetsu, tags: [hot-spring], rank: 24, minutes: 100,
     hours: "09:00-18:00", price: 2250, indoor: true,
     why: {en: "Five kinds of spring fill a vast bathhouse facing the crater.", zh: "五种泉质的大浴场，窗外就是地狱谷。"}}
  - {id: sapporo-teine, name: {en: Sapporo Teine, zh: 札幌手稻滑雪场, local: サッポロテイネ},
     lat: 43.0830, lon: 141.2020, area: outer, tags: [sport, view], rank: 25, minutes: 300,
     hours: "Dec-Mar 09:00-16:00", on_request: true, strenuous: true, large: true, months: [12, 1, 2, 3],
     features: [{en: skiing, zh: 滑雪}],
     why: {en: "Olympic slopes and beginners' runs, with a view of the sea.", zh: "有奥运雪道和初级道，滑雪时能看到海。"}}
  - {id: sapporo-white-illumination, name: {en: "Sapporo White Illumination", zh: "札幌白色灯树节", local: "さっぽろホワイトイルミネーション"},
     lat: 43.0607, lon: 141.354, area: odori, rank: 26, tags: [view, family], minutes: 60, best: evening, large: true,
     hours: "Nov 25-Dec 25 16:30-22:00", peak: ["11-25", "12-25"], price: 0, features: [{en: illuminations, zh: 灯饰}],
     why: {en: "Lights through Ōdōri Park, with a German Christmas market.", zh: "大通公园的灯饰，还有德式圣诞市集。"},
     tip: {en: "Its dates shift from year to year: check them before you go.", zh: "每年日期略有不同，出发前请确认。"}}
  - {id: sapporo-snow-festival, name: {en: "Sapporo Snow Festival", zh: "札幌雪祭", local: "さっぽろ雪まつり"},
     lat: 43.0598, lon: 141.348, area: odori, rank: 27, tags: [culture, family], minutes: 120, best: afternoon, large: true,
     hours: "Feb 05-Feb 11 09:00-22:00", peak: ["02-05", "02-11"], price: 0, features: [{en: festival, zh: 节庆}],
     why: {en: "Snow sculptures as tall as houses along Ōdōri Park, lit after dark.", zh: "大通公园里楼房般高的雪雕，天黑后点灯。"},
     tip: {en: "Its dates shift from year to year: check them before you go.", zh: "每年日期略有不同，出发前请确认。"}}
  - {id: odori-beer-garden, name: {en: "Ōdōri Beer Garden", zh: "大通啤酒花园", local: "大通ビアガーデン"},
     lat: 43.0597, lon: 141.347, area: odori, rank: 28, tags: [culture, food], minutes: 75, best: evening, large: true,
     hours: "Jul 25-Aug 12 12:00-21:00", peak: ["07-25", "08-12"], price: 0, features: [{en: festival, zh: 节庆}], for_adults: true,
     why: {en: "The breweries fill the park's blocks with open-air tables.", zh: "各家啤酒厂在公园里摆满露天座位。"},
     tip: {en: "Its dates shift from year to year: check them before you go.", zh: "每年日期略有不同，出发前请确认。"}}
  - {id: otaru-aquarium, name: {en: Otaru Aquarium, zh: 小樽水族馆, local: おたる水族館},
     lat: 43.2370, lon: 141.0120, area: otaru, rank: 29, tags: [animals, family], minutes: 130,
     hours: "Mar 20-Nov 23 09:00-16:00; Dec 15-Feb 23 10:00-16:00", price: 1800, features: [{en: aquarium, zh: 水族馆}, {en: penguins, zh: 企鹅}],
     why: {en: "Seals live in a fenced-off cove, and the penguins ignore their own show.", zh: "海豹住在围起来的天然海湾里，企鹅表演时总不听指挥。"}}
eateries:
  - {id: sumire-susukino, name: {en: Sumire Susukino, zh: Sumire 拉面 薄野店, local: すみれ 札幌すすきの店},
     lat: 43.0565, lon: 141.3545, area: odori, rank: 1, style: casual, cuisine: {en: Japanese, zh: 日本料理}, meals: [dinner], minutes: 45,
     hours: "17:00-24:00", price: 1300, diets: [no-beef],
     dishes: [{en: miso ramen, zh: 味噌拉面}, {en: ramen, zh: 拉面}],
     why: {en: "Rich miso broth kept scalding under a layer of lard.", zh: "浓厚的味噌汤，被一层猪油封得滚烫。"}}
  - {id: daruma-honten, name: {en: Daruma Honten, zh: 达摩成吉思汗 本店, local: 成吉思汗だるま 本店},
     lat: 43.0540, lon: 141.3525, area: odori, rank: 2, style: casual, cuisine: {en: Japanese, zh: 日本料理}, meals: [dinner], minutes: 45,
     hours: "17:00-24:00", price: 3800, diets: [no-beef, no-spice],
     dishes: [{en: jingisukan, zh: 成吉思汗烤羊肉}],
     why: {en: "Grill mutton on an iron dome at a smoky counter.", zh: "在烟气腾腾的吧台上，用铁盔锅烤羊肉。"}}
  - {id: soup-curry-garaku, name: {en: Soup Curry Garaku, zh: Garaku 汤咖喱, local: スープカレーGARAKU},
     lat: 43.0580, lon: 141.3555, area: odori, rank: 3, style: casual, cuisine: {en: Japanese, zh: 日本料理}, meals: [lunch, dinner], minutes: 45,
     hours: "11:30-15:00,17:00-21:00", price: 1700,
     dishes: [{en: soup curry, zh: 汤咖喱}],
     why: {en: "A chicken leg and big vegetables in spiced broth; take a ticket.", zh: "香料汤里是整只鸡腿和大块蔬菜，须取号。"}}
  - {id: nemuro-hanamaru-stellar-place, name: {en: Nemuro Hanamaru Stellar Place, zh: 根室花丸 札幌站店, local: 根室花まる JRタワーステラプレイス店},
     lat: 43.0680, lon: 141.3515, area: station, rank: 4, style: casual, cuisine: {en: Japanese, zh: 日本料理}, meals: [lunch, dinner], minutes: 45,
     hours: "11:00-22:00", price: 3000, diets: [no-pork, no-beef, no-spice],
     dishes: [{en: sushi, zh: 寿司}],
     why: {en: "Conveyor-belt sushi from the eastern ports; the wait can be long.", zh: "鱼货来自道东渔港的回转寿司，常要久等。"}}
  - {id: sapporo-beer-garden, name: {en: Sapporo Beer Garden, zh: 札幌啤酒园, local: サッポロビール園},
     lat: 43.0718, lon: 141.3695, area: station, rank: 5, style: restaurant, cuisine: {en: Japanese, zh: 日本料理}, meals: [lunch, dinner],
     hours: "11:30-21:00", price: 4800, diets: [no-beef, no-spice], book_days: 5,
     dishes: [{en: jingisukan, zh: 成吉思汗烤羊肉}, {en: beer, zh: 啤酒}],
     why: {en: "Lamb and draught beer beneath a giant copper kettle.", zh: "在巨大的铜酿酒釜下吃烤羊肉、喝生啤。"}}
  - {id: oiso, name: {en: Ōiso, zh: 大矶海鲜饭, local: 大磯},
     lat: 43.0584, lon: 141.3588, area: odori, rank: 6, style: casual, cuisine: {en: Japanese, zh: 日本料理}, meals: [breakfast, lunch], minutes: 45,
     hours: "07:30-15:00", price: 3500, diets: [no-pork, no-beef, no-spice],
     dishes: [{en: seafood bowl, zh: 海鲜盖饭}],
     why: {en: "Sea urchin, roe and crab on rice, inside Nijō Market.", zh: "二条市场里的海胆、鲑鱼子和蟹肉盖饭。"}}
  - {id: ganso-ramen-yokocho, name: {en: Ganso Ramen Yokochō, zh: 元祖拉面横丁, local: 元祖さっぽろラーメン横丁}, aliases: [Ramen Alley],
     lat: 43.0547, lon: 141.3543, area: odori, rank: 7, style: casual, cuisine: {en: Japanese, zh: 日本料理}, meals: [lunch, dinner], minutes: 45,
     hours: "11:00-24:00", price: 1200, diets: [no-beef],
     dishes: [{en: miso ramen, zh: 味噌拉面}, {en: ramen, zh: 拉面}],
     why: {en: "Seventeen tiny counters in one alley; add butter and corn.", zh: "一条窄巷挤着十七家小店，可加黄油和玉米。"},
     checked: {position: Wikivoyage}}
  - {id: kani-honke-ekimae, name: {en: Kani Honke Ekimae, zh: 札幌蟹本家 站前总店, local: 札幌かに本家 札幌駅前本店},
     lat: 43.0660, lon: 141.3530, area: station, rank: 8, style: fine, cuisine: {en: Japanese, zh: 日本料理}, meals: [lunch, dinner], minutes: 110,
     hours: "11:30-22:00", price: 11000, diets: [no-pork, no-beef, no-spice], book_days: 5,
     dishes: [{en: crab, zh: 螃蟹}],
     why: {en: "Courses of hairy, snow and king crab in tatami rooms.", zh: "在榻榻米包间里吃毛蟹、雪蟹和帝王蟹套餐。"}}
  - {id: suage, name: {en: Suage+, zh: Suage+ 汤咖喱, local: すあげプラス},
     lat: 43.0558, lon: 141.3513, area: odori, rank: 9, style: casual, cuisine: {en: Japanese, zh: 日本料理}, meals: [lunch, dinner], minutes: 45,
     hours: "11:30-21:00", price: 1600,
     dishes: [{en: soup curry, zh: 汤咖喱}],
     why: {en: "Skewered chicken and fried vegetables, with heat to order.", zh: "鸡肉串和素炸蔬菜配汤咖喱，辣度自选。"}}
  - {id: holistic-bio-cafe-veggy, name: {en: Holistic Bio Café Veggy Way, zh: Veggy Way 纯素咖啡馆},
     lat: 43.0575, lon: 141.3230, area: west, rank: 10, style: cafe, cuisine: {en: Japanese, zh: 日本料理}, meals: [lunch], minutes: 45,
     price: 1700, diets: [vegan, no-spice],
     dishes: [{en: vegetable plate, zh: 蔬菜套餐}],
     why: {en: "Vegan bowls and soy cutlets, near Maruyama.", zh: "圆山附近的纯素盖饭和素炸排。"}}
  - {id: otaru-masazushi, name: {en: Otaru Masazushi, zh: 小樽政寿司 本店, local: おたる政寿司 本店},
     lat: 43.1945, lon: 140.9995, area: otaru, rank: 11, style: restaurant, cuisine: {en: Japanese, zh: 日本料理}, meals: [lunch, dinner],
     hours: "Th-Tu 11:00-15:00,17:00-21:00", price: 6000, diets: [no-pork, no-beef, no-spice],
     dishes: [{en: sushi, zh: 寿司}],
     why: {en: "The senior house of Sushi Street, known for squid cut like noodles.", zh: "寿司街上的老店，招牌是乌贼细面。"}}
  - {id: naruto-honten, name: {en: Naruto Honten, zh: 若鸡时代 Naruto 本店, local: 若鶏時代なると 本店},
     lat: 43.2005, lon: 140.9945, area: otaru, rank: 12, style: casual, cuisine: {en: Japanese, zh: 日本料理}, meals: [lunch, dinner], minutes: 45,
     hours: "11:00-21:00", price: 1400, diets: [no-pork, no-beef, no-spice],
     dishes: [{en: fried chicken, zh: 炸鸡}],
     why: {en: "Half a young chicken, salted and fried whole.", zh: "半只嫩鸡，抹盐后整块油炸。"}}
  - {id: rokkatei-sapporo, name: {en: Rokkatei Sapporo, zh: 六花亭 札幌本店, local: 六花亭 札幌本店},
     lat: 43.0655, lon: 141.3490, area: station, rank: 13, style: cafe, cuisine: {en: Café, zh: 咖啡馆}, meals: [snack], minutes: 45,
     hours: "11:00-16:00", price: 900,
     dishes: [{en: cake, zh: 蛋糕}, {en: coffee, zh: 咖啡}],
     why: {en: "Butter sandwiches downstairs, and cakes in the tearoom above.", zh: "楼下买奶油夹心饼，楼上茶室吃蛋糕。"}}
  - {id: parfait-sato, name: {en: Parfait Satō, zh: 佐藤芭菲, local: パフェ、珈琲、酒、佐藤},
     lat: 43.0585, lon: 141.3560, area: odori, rank: 14, style: bar, cuisine: {en: Bar, zh: 酒吧}, meals: [snack, drink],
     price: 2000,
     dishes: [{en: parfait, zh: 芭菲}, {en: cocktails, zh: 鸡尾酒}],
     why: {en: "End the night as locals do, with a parfait and a drink.", zh: "学札幌人，用一杯芭菲和酒为夜晚收尾。"}}
  - {id: toriton-maruyama, name: {en: Toriton Maruyama, zh: Toriton 回转寿司 圆山店, local: 回転寿し トリトン 円山店},
     lat: 43.0615, lon: 141.3215, area: west, rank: 15, minutes: 60, price: 2800, meals: [lunch, dinner], hours: "11:00-22:00", diets: [no-pork, no-beef, no-spice],
     style: casual, cuisine: {en: Japanese, zh: 日本料理}, dishes: [{en: sushi, zh: 寿司}],
     why: {en: "Generous conveyor-belt sushi from a Kitami firm; expect a wait.", zh: "来自北见的回转寿司，鱼料厚实，通常要等位。"}}
  - {id: ajino-daio, name: {en: Aji no Daiō Noboribetsu Onsen, zh: 味之大王 登别温泉店, local: 味の大王 登別温泉店},
     lat: 42.4925, lon: 141.1430, area: noboribetsu, rank: 16, minutes: 40, price: 1100, meals: [lunch],
     style: casual, cuisine: {en: Japanese, zh: 日本料理}, dishes: [{en: ramen, zh: 拉面}],
     why: {en: "Hell ramen, as hot as you dare, or a mild bowl, on the spa town's main street.", zh: "温泉街上的地狱拉面，辣度自选，也有不辣的。"}}
hotels:
  - {id: jr-tower-hotel-nikko, name: {en: JR Tower Hotel Nikko, zh: 札幌 JR 塔日航酒店, local: JRタワーホテル日航札幌},
     lat: 43.0682, lon: 141.3527, area: station, band: luxury,
     price: 42000, themes: [view, hot-spring], amenities: [onsen, spa, lift],
     why: {en: "High above the station, with a hot-spring spa.", zh: "高踞车站之上，有天然温泉。"}}
  - {id: sapporo-grand-hotel, name: {en: Sapporo Grand Hotel, zh: 札幌格兰大酒店, local: 札幌グランドホテル},
     lat: 43.0628, lon: 141.3508, area: station, band: mid,
     price: 22000, themes: [historic, business], amenities: [lift, parking],
     why: {en: "Open since 1934, and joined to the underground walk.", zh: "1934 年开业，直通地下步道。"}}
  - {id: dormy-inn-premium-sapporo, name: {en: Dormy Inn Premium Sapporo, zh: 札幌多美迎高级酒店, local: ドーミーインPREMIUM札幌},
     lat: 43.0570, lon: 141.3485, area: odori, band: mid,
     price: 18000, themes: [business], amenities: [lift, laundry],
     why: {en: "On the arcade, with a big bath and seafood at breakfast.", zh: "就在狸小路上，有大浴场，早餐供应海鲜。"}}
  - {id: keio-plaza-sapporo, name: {en: Keio Plaza Sapporo, zh: 札幌京王广场酒店, local: 京王プラザホテル札幌},
     lat: 43.0670, lon: 141.3445, area: station, band: mid,
     price: 21000, themes: [family], amenities: [gym, lift, parking],
     why: {en: "Roomy family options, five minutes from the station.", zh: "有宽敞的家庭房，离车站五分钟。"}}
  - {id: toyoko-inn-susukino-kosaten, name: {en: Toyoko Inn Susukino Kōsaten, zh: 东横 INN 薄野十字路口, local: 東横INN札幌すすきの交差点},
     lat: 43.0558, lon: 141.3540, area: odori, band: budget,
     price: 9500, themes: [business], amenities: [breakfast, lift, laundry], check_out: "10:00",
     why: {en: "Small rooms with breakfast, by the subway.", zh: "地铁口旁的小房间，含早餐。"}}
tours:
  - {name: {en: "Red brick, Ōdōri and beer", zh: 红砖厅舍、大通公园与啤酒},
     stops: [nijo-market, odori-park, sapporo-clock-tower, former-hokkaido-government-office, nemuro-hanamaru-stellar-place, hokkaido-university, sapporo-beer-museum, sapporo-beer-garden]}
  - {name: {en: Otaru's shops and canal, zh: 小樽的老街与运河},
     stops: [sakaimachi-street, otaru-masazushi, otaru-canal, mount-tengu, naruto-honten]}
  - {name: {en: "The shrine, chocolate and Moiwa's lights", zh: 神宫、白色恋人与藻岩山夜景},
     stops: [hokkaido-shrine, toriton-maruyama, shiroi-koibito-park, mount-moiwa, daruma-honten, susukino]}
  - {name: {en: Jōzankei's gorge and baths, zh: 定山溪的溪谷与温泉}, suits: [slow],
     stops: [jozankei-gorge, hoheikyo-onsen]}
  - {name: {en: Noboribetsu's crater and baths, zh: 登别地狱谷与温泉},
     stops: [noboribetsu-jigokudani, ajino-daio, dai-ichi-takimotokan-baths]}
  - {name: {en: A first afternoon in Ōdōri, zh: 初到大通的午后}, length: half, suits: [slow],
     stops: [odori-park, sapporo-tv-tower, tanukikoji, soup-curry-garaku]}
  - {name: {en: A last morning near the station, zh: 车站附近的最后一个上午}, length: half, suits: [slow],
     stops: [former-hokkaido-government-office, hokkaido-university, nemuro-hanamaru-stellar-place]}
  - {name: {en: "Ramen, neon and a parfait", zh: 拉面、霓虹与芭菲}, length: evening,
     stops: [sumire-susukino, susukino, parfait-sato]}
  - {name: {en: Polar bears and chocolate, zh: 北极熊与巧克力}, suits: [children],
     stops: [maruyama-zoo, hokkaido-shrine, toriton-maruyama, shiroi-koibito-park, nemuro-hanamaru-stellar-place]}
  - {name: {en: Otaru's seals and music boxes, zh: 小樽的海豹与八音盒}, suits: [children],
     stops: [otaru-aquarium, naruto-honten, otaru-canal, sakaimachi-street, otaru-masazushi]}
  - {name: {en: Ando's Buddha and Noguchi's park, zh: 安藤的大佛与野口勇的公园},
     stops: [hill-buddha, suage, moerenuma-park, sapporo-beer-garden]}
