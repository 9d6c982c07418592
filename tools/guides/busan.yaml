format: 1
city:
  name: {en: Busan, zh: 釜山, local: 부산}
  aliases: [Pusan]
  country: KR
  lat: 35.1450
  lon: 129.0600
  timezone: Asia/Seoul
  currency: KRW
written: {by: model, date: 2026-12-29}
intro: {en: "Korea's great port: beaches, fish markets and painted villages on steep hills.", zh: "韩国最大的港口，有海滩、鱼市场和山坡上的彩色村落。"}
known_for: [beach, food, market, view]
ideal_days: 4
getting_around: {en: "The city is long: Nampo to Haeundae takes nearly an hour by metro. Use a T-money card, and Naver or Kakao for maps.", zh: "城市狭长，南浦到海云台乘地铁近一小时。刷 T-money 卡，导航用 Naver 或 Kakao 地图。"}
car: burden
mealtimes: {lunch: "12:00", dinner: "18:30"}
costs: {meal: 11000, transit_day: 6000, room: {budget: 60000, mid: 140000, luxury: 400000}}
climate:
  high: [8, 10, 14, 18, 22, 25, 28, 30, 26, 23, 17, 10]
  low: [0, 2, 5, 10, 15, 18, 22, 24, 20, 15, 8, 2]
  wet_days: [4, 5, 7, 8, 8, 9, 11, 10, 8, 4, 5, 3]
  source: model-written
airports:
  - {code: PUS, name: {en: Gimhae Airport, zh: 金海机场}, ride: {minutes: 50, fare: 2200, how: {en: "Light rail to Sasang, then metro", zh: 轻轨到沙上，换乘地铁}}}
stations:
  - {name: {en: Busan Station, zh: 釜山站, local: 부산역}, lat: 35.1152, lon: 129.0422}
seasons:
  - {start: "03-25", end: "04-07", draw: good, rooms: 1.15, note: {en: "Cherry blossom lines Dalmaji Hill.", zh: "迎月岭沿路樱花盛开。"}}
  - {start: "06-25", end: "07-20", draw: poor, note: {en: "The monsoon brings heavy rain and sea fog.", zh: "梅雨季多大雨和海雾。"}}
  - {start: "07-21", end: "08-25", draw: neutral, rooms: 1.6, note: {en: "Swimming season: hot, crowded and dear by the beaches.", zh: "游泳旺季，天热人多，海边住宿贵。"}}
  - {start: "09-20", end: "11-10", draw: good, rooms: 1.1, note: {en: "Clear and mild, with the film and fireworks festivals.", zh: "晴朗温和，有电影节和烟花节。"}}
dishes:
  - {en: pork and rice soup, zh: 猪肉汤饭}
  - {en: milmyeon, zh: 小麦冷面}
  - {en: sashimi, zh: 刺身}
  - {en: fish cake, zh: 鱼糕}
  - {en: seed hotteok, zh: 坚果糖饼}
  - {en: spring onion pancake, zh: 葱饼}
taiwan_words: {广安里: 廣安里}
areas:
  - id: nampo
    name: {en: Nampo and the old port, zh: 南浦与老港区}
    stay: {en: "Markets at the door, and close to the station.", zh: "出门就是市场，离火车站也近。"}
  - id: seomyeon
    name: {en: Seomyeon, zh: 西面}
    stay: {en: "Two metro lines cross here, halfway between port and beaches.", zh: "两条地铁在此交汇，位于港口和海滩中间。"}
  - id: haeundae
    name: {en: Haeundae, zh: 海云台}
    stay: {en: "Wake up by the main beach.", zh: "醒来就是釜山最有名的海滩。"}
  - id: gwangalli
    name: {en: Gwangalli, zh: 广安里}
  - id: yeongdo
    name: {en: Yeongdo, zh: 影岛}
  - id: west
    name: {en: Gamcheon and Songdo, zh: 甘川与松岛}
  - id: gijang
    name: {en: Gijang coast, zh: 机张海岸}
  - id: north
    name: {en: Dongnae and Geumjeong, zh: 东莱与金井}
  - id: gyeongju
    name: {en: Gyeongju, zh: 庆州}
    ride: {minutes: 85, fare: 13000, how: {en: KTX and local bus, zh: KTX 高铁转公交}}
sights:
  - {id: gamcheon-culture-village, name: {en: Gamcheon Culture Village, zh: 甘川文化村, local: 감천문화마을}, aliases: [Gamcheon],
     lat: 35.0975, lon: 129.0106, area: west, tags: [neighbourhood, art, view], rank: 1, minutes: 110,
     hours: "09:00-17:00", price: 0, large: true, strenuous: true, best: morning, step_free: "no",
     why: {en: "Refugees' houses, now painted in pastels, step down a steep valley.", zh: "昔日难民的小屋刷成彩色，顺着山谷层层而下。"},
     tip: {en: "People live here; keep your voice down.", zh: "这里仍有居民，请轻声。"}}
  - {id: haeundae-beach, name: {en: Haeundae Beach, zh: 海云台海水浴场, local: 해운대해수욕장},
     lat: 35.1586, lon: 129.1603, area: haeundae, tags: [beach, family], rank: 2, minutes: 90,
     hours: "24/7", price: 0, large: true, months: [6, 7, 8, 9], then: dongbaek-island,
     why: {en: "Korea's best-known beach curves beneath a wall of towers.", zh: "韩国最有名的海滩，背后高楼林立。"}}
  - {id: haedong-yonggungsa, name: {en: Haedong Yonggungsa, zh: 海东龙宫寺, local: 해동용궁사},
     lat: 35.1884, lon: 129.2233, area: gijang, tags: [temple, view], rank: 3, minutes: 75,
     hours: "05:00-19:00", price: 0, best: morning, step_free: "no",
     why: {en: "A temple on the rocks, with waves breaking under its bridge.", zh: "建在礁石上的寺院，海浪就拍在桥下。"}}
  - {id: jagalchi-market, name: {en: Jagalchi Market, zh: 札嘎其市场, local: 자갈치시장},
     lat: 35.0966, lon: 129.0306, area: nampo, tags: [market, food], rank: 4, minutes: 60,
     hours: "05:00-22:00; Tu[1,3] off", price: 0, indoor: true, then: biff-square,
     features: [{en: seafood, zh: 海鲜}],
     why: {en: "Choose from the tanks downstairs and eat it upstairs.", zh: "楼下水槽里挑海鲜，楼上现做现吃。"}}
  - {id: haeundae-blueline-park, name: {en: Haeundae Blueline Park, zh: 海云台蓝线公园, local: 해운대 블루라인파크}, aliases: [Sky Capsule, 天空胶囊, 胶囊列车],
     lat: 35.1595, lon: 129.1725, area: haeundae, tags: [view, family], rank: 5, minutes: 80,
     hours: "09:30-18:00", book_days: 14, then: cheongsapo-daritdol-observatory,
     why: {en: "Little coloured capsules trundle above the shore from Mipo to Cheongsapo.", zh: "彩色胶囊小火车沿海岸从尾浦慢慢开到青沙浦。"},
     tip: {en: "Capsules are priced by the car and sell out; the beach train is cheaper.", zh: "胶囊列车按车厢计价，常售罄；海岸列车更便宜。"}}
  - {id: gwangalli-beach, name: {en: Gwangalli Beach, zh: 广安里海水浴场, local: 광안리해수욕장}, aliases: [Gwangan Bridge, 广安大桥],
     lat: 35.1532, lon: 129.1187, area: gwangalli, tags: [beach, view, nightlife], rank: 6, minutes: 80,
     hours: "24/7", price: 0, large: true, best: sunset, months: [6, 7, 8, 9],
     features: [{en: night view, zh: 夜景}, {en: drone show, zh: 无人机表演}],
     why: {en: "Sand, cafés and the lit span of Gwangan Bridge.", zh: "沙滩边咖啡馆成排，正对亮灯的广安大桥。"},
     tip: {en: "A drone show is held on most Saturday evenings.", zh: "多数周六晚上有无人机表演。"}}
  - {id: huinnyeoul-culture-village, name: {en: Huinnyeoul Culture Village, zh: 白浅滩文化村, local: 흰여울문화마을},
     lat: 35.0783, lon: 129.0453, area: yeongdo, tags: [neighbourhood, view], rank: 7, minutes: 75,
     price: 0, large: true, step_free: "no",
     why: {en: "A white cliffside lane of cafés looks out on anchored ships.", zh: "崖边白色小巷里开满咖啡馆，海上停着货轮。"}}
  - {id: gukje-market, name: {en: Gukje Market, zh: 国际市场, local: 국제시장},
     lat: 35.1015, lon: 129.0283, area: nampo, tags: [market, shopping], rank: 8, minutes: 60,
     hours: "09:00-19:00", price: 0, large: true,
     why: {en: "A maze of stalls that grew out of the Korean War.", zh: "朝鲜战争时期兴起的市场，巷道如迷宫。"}}
  - {id: taejongdae, name: {en: Taejongdae, zh: 太宗台, local: 태종대},
     lat: 35.0532, lon: 129.0872, area: yeongdo, tags: [nature, view, park], rank: 9, minutes: 120,
     hours: "05:00-22:00", price: 0, large: true,
     why: {en: "Pine woods end in high cliffs and a white lighthouse.", zh: "松林尽头是高耸的海崖和白色灯塔。"},
     checked: {position: Wikipedia}}
  - {id: songdo-marine-cable-car, name: {en: Songdo Marine Cable Car, zh: 松岛海上缆车, local: 송도해상케이블카},
     lat: 35.0764, lon: 129.0235, area: west, tags: [view, family], rank: 10, minutes: 80,
     hours: "09:00-20:00", price: 19000,
     features: [{en: cable car, zh: 缆车}],
     why: {en: "Cabins cross the bay to a wooded headland.", zh: "缆车越过海湾，通往林木葱郁的岬角。"}}
  - {id: beomeosa, name: {en: Beomeosa, zh: 梵鱼寺, local: 범어사},
     lat: 35.2839, lon: 129.0686, area: north, tags: [temple, history, nature], rank: 11, minutes: 100,
     hours: "08:00-17:00", price: 0, months: [5, 11],
     features: [{en: autumn leaves, zh: 红叶}],
     why: {en: "A working mountain monastery founded in 678.", zh: "创建于 678 年的山中古刹，至今有僧人修行。"}}
  - {id: biff-square, name: {en: BIFF Square, zh: BIFF 广场, local: BIFF 광장},
     lat: 35.0986, lon: 129.0288, area: nampo, tags: [food, shopping], rank: 12, minutes: 40,
     hours: "10:00-22:00", price: 0, then: gukje-market,
     features: [{en: street food, zh: 街头小吃}], best: afternoon,
     why: {en: "Film stars' handprints lie between rows of snack carts.", zh: "一排排小吃车之间，地上嵌着影星的手印。"}}
  - {id: busan-tower, name: {en: Busan Tower, zh: 釜山塔, local: 부산타워}, aliases: [Yongdusan Park, 龙头山公园],
     lat: 35.1012, lon: 129.0323, area: nampo, tags: [view, landmark], rank: 13, minutes: 50,
     hours: "10:00-22:00", price: 12000, indoor: true,
     features: [{en: night view, zh: 夜景}], best: sunset,
     why: {en: "See the whole harbour from the top of Yongdusan Park.", zh: "从龙头山公园的塔顶看整个港口。"}}
  - {id: dongbaek-island, name: {en: Dongbaek Island, zh: 冬柏岛, local: 동백섬},
     lat: 35.1539, lon: 129.1522, area: haeundae, tags: [park, view], rank: 14, minutes: 50,
     hours: "24/7", price: 0, large: true,
     why: {en: "A boardwalk circles a headland of camellias and pines.", zh: "木栈道绕着长满山茶和松树的小半岛。"}}
  - {id: spa-land-centum-city, name: {en: Spa Land Centum City, zh: 新世界 Spa Land, local: 스파랜드 센텀시티},
     lat: 35.1688, lon: 129.1295, area: haeundae, tags: [hot-spring], rank: 15, minutes: 150,
     hours: "09:00-22:00", indoor: true,
     features: [{en: jjimjilbang, zh: 汗蒸幕}],
     why: {en: "Hot-spring pools and themed saunas inside a giant department store.", zh: "巨型百货公司里的温泉池和主题汗蒸房。"},
     tip: {en: "Young children are not admitted.", zh: "不接待幼童。"},
     checked: {position: Wikivoyage}}
  - {id: oryukdo-skywalk, name: {en: Oryukdo Skywalk, zh: 五六岛天空步道, local: 오륙도 스카이워크},
     lat: 35.1006, lon: 129.1244, area: gwangalli, tags: [view], rank: 16, minutes: 35,
     hours: "09:00-18:00", price: 0, then: igidae-coastal-walk,
     why: {en: "A glass ledge juts from the cliff towards a row of islets.", zh: "玻璃平台伸出悬崖，正对一列小岛。"}}
  - {id: bupyeong-kkangtong-night-market, name: {en: Bupyeong Kkangtong Night Market, zh: 富平罐头夜市, local: 부평깡통야시장},
     lat: 35.1017, lon: 129.0260, area: nampo, tags: [market, food], rank: 18, meals: [dinner], minutes: 60,
     hours: "19:30-23:30", price: 0, best: evening, indoor: true,
     features: [{en: night market, zh: 夜市}],
     why: {en: "Food carts roll into the covered market after dark.", zh: "入夜后，小吃车推进有顶棚的市场。"}}
  - {id: un-memorial-cemetery, name: {en: UN Memorial Cemetery, zh: 联合国纪念公园, local: 재한유엔기념공원},
     lat: 35.1278, lon: 129.0969, area: gwangalli, tags: [history, park], rank: 19, minutes: 50,
     hours: "09:00-17:00", price: 0, then: busan-museum, step_free: "yes",
     why: {en: "Some 2,300 dead of the Korean War lie among clipped gardens.", zh: "约 2300 名朝鲜战争阵亡者长眠在整齐的花园里。"}}
  - {id: busan-x-sky, name: {en: Busan X the Sky, zh: 釜山 X the Sky 观景台, local: 부산 엑스 더 스카이},
     lat: 35.1598, lon: 129.1697, area: haeundae, tags: [view], rank: 20, minutes: 60,
     hours: "10:00-21:00", indoor: true, best: sunset, step_free: "yes",
     features: [{en: night view, zh: 夜景}],
     why: {en: "The beach seen from the hundredth floor.", zh: "从一百层高处俯瞰海云台。"}}
  - {id: jeonpo-cafe-street, name: {en: Jeonpo Café Street, zh: 田浦咖啡街, local: 전포카페거리},
     lat: 35.1555, lon: 129.0635, area: seomyeon, tags: [neighbourhood, shopping], rank: 21, minutes: 70,
     hours: "11:00-22:00", price: 0, large: true, best: afternoon,
     why: {en: "Tool shops have turned into roasters and small boutiques.", zh: "五金店老街变成了咖啡馆和小店的聚集地。"}}
  - {id: cheongsapo-daritdol-observatory, name: {en: Cheongsapo Daritdol Observatory, zh: 青沙浦踏石观景台, local: 청사포 다릿돌전망대},
     lat: 35.1640, lon: 129.1967, area: haeundae, tags: [view], rank: 22, minutes: 35,
     hours: "09:00-18:00", price: 0,
     why: {en: "A walkway over the waves, near a fishing village's twin lighthouses.", zh: "伸向海面的步道，旁边是渔村的红白双灯塔。"}}
  - {id: igidae-coastal-walk, name: {en: Igidae Coastal Walk, zh: 二妓台海岸步道, local: 이기대 해안산책로},
     lat: 35.1200, lon: 129.1220, area: gwangalli, tags: [hiking, nature, view], rank: 23, minutes: 130,
     price: 0, large: true, strenuous: true, step_free: "no", no_food: true,
     why: {en: "Stairs and rope bridges follow the cliffs for nearly five kilometres.", zh: "台阶和吊桥沿海崖延伸近五公里。"}}
  - {id: bulguksa, name: {en: Bulguksa, zh: 佛国寺, local: 불국사},
     lat: 35.7900, lon: 129.3321, area: gyeongju, tags: [temple, history], rank: 24, minutes: 90,
     hours: "09:00-17:00", price: 0, months: [4, 11],
     why: {en: "The masterpiece of Silla Buddhism, with two 8th-century stone pagodas.", zh: "新罗佛教建筑的杰作，有两座八世纪石塔。"}}
  - {id: daereungwon-tombs, name: {en: Daereungwon Tombs, zh: 大陵苑, local: 대릉원},
     lat: 35.8383, lon: 129.2120, area: gyeongju, tags: [history, park], rank: 25, minutes: 70,
     hours: "09:00-22:00", price: 0, large: true, then: cheomseongdae,
     why: {en: "Walk between the great grass mounds of the Silla kings.", zh: "漫步在新罗王陵巨大的草丘之间。"}}
  - {id: cheomseongdae, name: {en: Cheomseongdae, zh: 瞻星台, local: 첨성대},
     lat: 35.8347, lon: 129.2190, area: gyeongju, tags: [history, landmark], rank: 26, minutes: 25,
     hours: "09:00-22:00", price: 0,
     why: {en: "A bottle-shaped stone observatory from the 7th century.", zh: "七世纪建造的瓶状石砌天文台。"}}
  - {id: donggung-palace-wolji-pond, name: {en: Donggung Palace and Wolji Pond, zh: 东宫与月池, local: 동궁과 월지},
     lat: 35.8347, lon: 129.2266, area: gyeongju, tags: [palace, garden], rank: 27, minutes: 50,
     hours: "09:00-22:00", price: 3000,
     why: {en: "Rebuilt pavilions are mirrored in a royal pleasure pond.", zh: "复原的楼阁倒映在王家苑池中。"},
     checked: {position: Wikipedia}}
  - {id: dadaepo-beach, name: {en: Dadaepo Beach, zh: 多大浦海水浴场, local: 다대포해수욕장},
     lat: 35.0465, lon: 128.9650, area: west, tags: [beach, nature], rank: 28, minutes: 80,
     hours: "24/7", price: 0, large: true, best: sunset, months: [6, 7, 8, 9],
     why: {en: "Wide, shallow sands and reed beds face the setting sun.", zh: "宽阔的浅滩和芦苇荡正对落日。"}}
  - {id: busan-museum, name: {en: Busan Museum, zh: 釜山博物馆, local: 부산박물관},
     lat: 35.1296, lon: 129.0941, area: gwangalli, tags: [museum, history], rank: 29, minutes: 70,
     hours: "Tu-Su 09:00-18:00", price: 0, indoor: true,
     why: {en: "The port's history, from shell mounds to wartime capital.", zh: "从贝冢到战时首都，讲述这座港口的历史。"}}
  - {id: national-maritime-museum, name: {en: National Maritime Museum, zh: 国立海洋博物馆, local: 국립해양박물관},
     lat: 35.0786, lon: 129.0803, area: yeongdo, tags: [museum, family], rank: 30, minutes: 90,
     hours: "Tu-Su 09:00-18:00", price: 0, indoor: true, step_free: "yes",
     why: {en: "An envoy ship replica and a tunnel tank beside the harbour.", zh: "港口边的博物馆，有通信使船模型和水族隧道。"}}
  - {id: sea-life-busan-aquarium, name: {en: SEA LIFE Busan Aquarium, zh: 釜山 SEA LIFE 水族馆, local: 씨라이프 부산아쿠아리움},
     lat: 35.1593, lon: 129.1610, area: haeundae, tags: [animals, family], rank: 31, minutes: 90,
     hours: "10:00-19:00", indoor: true, last_entry: 60,
     features: [{en: aquarium, zh: 水族馆}],
     why: {en: "Sharks and penguins, right under Haeundae's promenade.", zh: "就在海云台步道下方，有鲨鱼和企鹅。"}}
  - {id: bosu-dong-book-street, name: {en: Bosu-dong Book Street, zh: 宝水洞书店街, local: 보수동 책방골목},
     lat: 35.1032, lon: 129.0265, area: nampo, tags: [shopping, culture], rank: 32, minutes: 30,
     hours: "10:00-18:00", price: 0,
     features: [{en: bookshops, zh: 书店}],
     why: {en: "An alley stacked to the awnings with second-hand books.", zh: "旧书一直堆到雨棚的小巷。"}}
  - {id: songjeong-beach, name: {en: Songjeong Beach, zh: 松亭海水浴场, local: 송정해수욕장},
     lat: 35.1786, lon: 129.1997, area: gijang, tags: [beach, sport], rank: 33, minutes: 80,
     hours: "24/7", price: 0, large: true, months: [6, 7, 8, 9],
     features: [{en: surfing, zh: 冲浪}],
     why: {en: "A quieter bay whose gentle waves suit new surfers.", zh: "较清静的海湾，浪小，适合冲浪新手。"}}
  - {id: f1963, name: {en: F1963, zh: F1963 文化空间, local: F1963},
     lat: 35.1770, lon: 129.1150, area: gwangalli, tags: [art, architecture], rank: 34, minutes: 60,
     hours: "10:00-20:00", price: 0, indoor: true,
     why: {en: "A wire factory reborn with a gallery, bookshop and bamboo grove.", zh: "钢丝厂改成的文化空间，有画廊、书店和竹林。"}}
  - {id: lotte-world-adventure-busan, name: {en: Lotte World Adventure Busan, zh: 釜山乐天世界, local: 롯데월드 어드벤처 부산},
     lat: 35.1960, lon: 129.2130, area: gijang, tags: [theme-park, family], rank: 35, minutes: 300,
     hours: "10:00-20:00",
     features: [{en: roller coaster, zh: 过山车}],
     why: {en: "A compact fairy-tale park with a launched coaster.", zh: "小巧的童话主题乐园，有弹射过山车。"}}
  - {id: busan-cinema-center, name: {en: Busan Cinema Center, zh: 电影殿堂, local: 영화의전당},
     lat: 35.1711, lon: 129.1271, area: haeundae, tags: [architecture], rank: 36, minutes: 30,
     price: 0,
     why: {en: "The film festival's home, under a vast cantilevered roof.", zh: "釜山电影节的主场，悬挑屋顶极为巨大。"},
     checked: {position: Wikipedia}}
  - {id: gwangan-bridge-yacht-cruise, name: {en: Gwangan Bridge Yacht Cruise, zh: 广安大桥游艇之旅, local: 수영만 요트투어},
     lat: 35.1600, lon: 129.1410, area: haeundae, tags: [boat, view], rank: 37, minutes: 60,
     price: 30000, on_request: true, best: sunset,
     features: [{en: yacht, zh: 游艇}],
     why: {en: "Shared yachts sail out under the bridge at dusk.", zh: "黄昏时拼船出海，驶到大桥下。"},
     tip: {en: "The pier depends on the operator; check your booking.", zh: "登船码头因商家而异，以订单为准。"}}
  - {id: dalmaji-hill-blossom, name: {en: "Dalmaji Hill Blossom", zh: "迎月岭樱花", local: "달맞이길"},
     lat: 35.1575, lon: 129.1825, area: haeundae, rank: 38, tags: [park, view], minutes: 60, best: any, large: true,
     hours: "Mar 26-Apr 05 07:00-19:00", peak: ["03-26", "04-05"], price: 0, features: [{en: cherry blossom, zh: 樱花}],
     why: {en: "A winding road of cherry trees above the sea at Haeundae.", zh: "海云台海边山坡上，一条开满樱花的弯路。"},
     tip: {en: "Its dates shift from year to year: check them before you go.", zh: "每年日期略有不同，出发前请确认。"}}
  - {id: seomyeon, name: {en: "Seomyeon", zh: "西面"},
     lat: 35.1555, lon: 129.06, area: seomyeon, rank: 17, tags: [nightlife], minutes: 80, best: evening, large: true,
     hours: "18:00-02:00", price: 0,
     why: {en: "Neon lanes of barbecue houses, tent bars and karaoke rooms.", zh: "霓虹小巷里满是烤肉店、路边帐篷酒摊和练歌房。"}}
  - {id: skyline-luge, name: {en: Skyline Luge Busan, zh: 釜山天际线斜坡滑车, local: 스카이라인 루지 부산},
     lat: 35.1940, lon: 129.2185, area: gijang, rank: 39, tags: [family, sport], minutes: 90,
     hours: "10:00-18:00",
     why: {en: "Ride a chairlift up and steer a gravity cart down, near the sea temple.", zh: "在海东龙宫寺附近，坐吊椅上山，再自己驾滑车冲下来。"}}
  - {id: hurshimchung, name: {en: Hurshimchung, zh: 虚心厅温泉, local: 허심청},
     lat: 35.2210, lon: 129.0827, area: north, rank: 40, tags: [hot-spring], minutes: 120,
     hours: "06:00-22:00", indoor: true, features: [{en: jjimjilbang, zh: 汗蒸幕}],
     why: {en: "Dongnae's old hot spring fills dozens of pools under a glass dome.", zh: "玻璃穹顶下的几十个浴池，用的是东莱的古老温泉。"}}
eateries:
  - {id: songjeong-samdae-gukbap, name: {en: Songjeong Samdae Gukbap, zh: 松亭三代猪肉汤饭, local: 송정3대국밥},
     lat: 35.1556, lon: 129.0585, area: seomyeon, rank: 1, style: casual, cuisine: {en: Korean, zh: 韩国料理}, meals: [breakfast, lunch, dinner], minutes: 45,
     price: 10000, diets: [no-beef],
     dishes: [{en: pork and rice soup, zh: 猪肉汤饭}],
     why: {en: "Milky pork soup since 1946; season it with chives and shrimp.", zh: "1946 年开业，乳白猪肉汤里加韭菜和虾酱。"}}
  - {id: bonjeon-dwaeji-gukbap, name: {en: Bonjeon Dwaeji Gukbap, zh: 本钱猪肉汤饭, local: 본전돼지국밥},
     lat: 35.1142, lon: 129.0413, area: nampo, rank: 2, style: casual, cuisine: {en: Korean, zh: 韩国料理}, meals: [breakfast, lunch, dinner], minutes: 45,
     hours: "09:00-20:00", price: 11000,
     dishes: [{en: pork and rice soup, zh: 猪肉汤饭}],
     why: {en: "Pork soup and fresh kimchi beside the station.", zh: "火车站旁的猪肉汤饭，泡菜很出色。"}}
  - {id: choryang-milmyeon, name: {en: Choryang Milmyeon, zh: 草梁小麦冷面, local: 초량밀면},
     lat: 35.1173, lon: 129.0405, area: nampo, rank: 3, style: casual, cuisine: {en: Korean, zh: 韩国料理}, meals: [lunch, dinner], minutes: 45,
     hours: "10:00-20:00", price: 8000,
     dishes: [{en: milmyeon, zh: 小麦冷面}, {en: dumplings, zh: 饺子}],
     why: {en: "Icy wheat noodles and big steamed dumplings.", zh: "冰凉的小麦冷面配大蒸饺。"}}
  - {id: jagalchi-raw-fish-hall, name: {en: Jagalchi Raw Fish Hall, zh: 札嘎其生鱼片食堂, local: 자갈치시장 회센터},
     lat: 35.0967, lon: 129.0304, area: nampo, rank: 4, style: restaurant, cuisine: {en: Korean, zh: 韩国料理}, meals: [lunch, dinner],
     hours: "10:00-21:00; Tu[1,3] off", price: 45000, diets: [no-pork, no-beef],
     dishes: [{en: sashimi, zh: 刺身}, {en: seafood, zh: 海鲜}],
     why: {en: "Sliced flatfish and then a spicy stew; agree the price first.", zh: "先吃比目鱼刺身再喝辣鱼汤，记得先问价。"}}
  - {id: haeundae-amso-galbi, name: {en: Haeundae Amso Galbi, zh: 海云台传闻母牛排骨, local: 해운대암소갈비집},
     lat: 35.1633, lon: 129.1663, area: haeundae, rank: 5, style: fine, cuisine: {en: Korean, zh: 韩国料理}, meals: [lunch, dinner], minutes: 80,
     hours: "11:30-21:00", price: 70000, diets: [no-pork],
     dishes: [{en: barbecue, zh: 烤肉}],
     why: {en: "Charcoal-grilled short ribs, with potato noodles to finish.", zh: "炭烤韩牛排骨，最后加一份土豆面。"}}
  - {id: geumsu-bokguk, name: {en: Geumsu Bokguk, zh: 锦绣河豚汤, local: 금수복국 해운대본점},
     lat: 35.1624, lon: 129.1645, area: haeundae, rank: 6, style: restaurant, cuisine: {en: Korean, zh: 韩国料理}, meals: [breakfast, lunch, dinner],
     hours: "24/7", price: 20000,
     dishes: [{en: pufferfish soup, zh: 河豚汤}],
     why: {en: "Clear pufferfish soup in an earthen pot, since 1970.", zh: "1970 年开业，砂锅河豚汤清爽鲜美。"}}
  - {id: dongnae-halmae-pajeon, name: {en: Dongnae Halmae Pajeon, zh: 东莱奶奶葱饼, local: 동래할매파전},
     lat: 35.2045, lon: 129.0875, area: north, rank: 7, style: restaurant, cuisine: {en: Korean, zh: 韩国料理}, meals: [lunch, dinner],
     hours: "Tu-Su 11:30-15:00,17:00-21:00", price: 25000,
     dishes: [{en: spring onion pancake, zh: 葱饼}],
     why: {en: "A soft seafood pancake made by four generations.", zh: "传了四代的海鲜葱饼，口感软糯。"}}
  - {id: samjin-amook, name: {en: Samjin Amook, zh: 三进鱼糕总店, local: 삼진어묵 본점},
     lat: 35.0925, lon: 129.0425, area: yeongdo, rank: 8, style: casual, cuisine: {en: Korean, zh: 韩国料理}, meals: [lunch, snack], minutes: 45,
     hours: "09:00-19:00", price: 8000,
     dishes: [{en: fish cake, zh: 鱼糕}],
     why: {en: "Pick fish cakes with tongs, as in a bakery.", zh: "像逛面包店一样自己夹各式鱼糕。"}}
  - {id: biff-square-hotteok-carts, name: {en: BIFF Square Hotteok Carts, zh: BIFF 广场坚果糖饼摊, local: BIFF광장 씨앗호떡},
     lat: 35.0985, lon: 129.0290, area: nampo, rank: 9, style: street, cuisine: {en: Korean, zh: 韩国料理}, meals: [snack], minutes: 20,
     hours: "11:00-21:00", price: 2500,
     dishes: [{en: seed hotteok, zh: 坚果糖饼}],
     why: {en: "Fried syrup pancakes, slit and stuffed with seeds.", zh: "油煎糖饼剪开后塞满瓜子仁。"}}
  - {id: gaemijip-nampo, name: {en: Gaemijip Nampo, zh: 蚂蚁家南浦总店, local: 개미집 본점},
     lat: 35.1000, lon: 129.0300, area: nampo, rank: 10, fiery: true, style: casual, cuisine: {en: Korean, zh: 韩国料理}, meals: [lunch, dinner], minutes: 45,
     hours: "11:00-21:00", price: 14000,
     dishes: [{en: spicy octopus stew, zh: 辣炒章鱼锅}],
     why: {en: "Octopus, tripe and shrimp simmered hot and spooned over rice.", zh: "章鱼、肥肠和虾辣煮后拌饭。"}}
  - {id: halmae-gaya-milmyeon, name: {en: Halmae Gaya Milmyeon, zh: 奶奶伽倻小麦冷面, local: 할매가야밀면},
     lat: 35.0990, lon: 129.0312, area: nampo, rank: 11, style: casual, cuisine: {en: Korean, zh: 韩国料理}, meals: [lunch, dinner], minutes: 45,
     hours: "10:30-21:00", price: 9000,
     dishes: [{en: milmyeon, zh: 小麦冷面}],
     why: {en: "Chewy cold noodles in a lane off the shopping street.", zh: "商业街旁小巷里的筋道冷面。"}}
  - {id: eonyang-bulgogi-busanjip, name: {en: Eonyang Bulgogi Busanjip, zh: 彦阳烤肉釜山家, local: 언양불고기 부산집},
     lat: 35.1480, lon: 129.1125, area: gwangalli, rank: 12, style: restaurant, cuisine: {en: Korean, zh: 韩国料理}, meals: [lunch, dinner],
     hours: "11:00-21:00", price: 45000,
     dishes: [{en: bulgogi, zh: 韩式烤牛肉}, {en: barbecue, zh: 烧烤}],
     why: {en: "Thin marinated beef grilled on a mesh over charcoal.", zh: "腌好的薄牛肉放在铁网上炭烤。"}}
  - {id: suminine, name: {en: Suminine, zh: 秀敏家烤贝, local: 수민이네},
     lat: 35.1605, lon: 129.1915, area: haeundae, rank: 13, style: restaurant, cuisine: {en: Korean, zh: 韩国料理}, meals: [lunch, dinner],
     hours: "12:00-24:00", price: 35000,
     dishes: [{en: grilled clams, zh: 烤贝}, {en: seafood, zh: 海鲜}],
     why: {en: "Grill scallops and clams at your table in Cheongsapo.", zh: "在青沙浦渔村自己动手烤扇贝和蛤蜊。"}}
  - {id: vegenarang, name: {en: Vegenarang, zh: Vegenarang 素食, local: 베지나랑},
     lat: 35.1555, lon: 129.1245, area: gwangalli, rank: 14, style: restaurant, cuisine: {en: Korean, zh: 韩国料理}, meals: [lunch],
     price: 18000, diets: [vegan],
     dishes: [{en: temple food, zh: 寺院素食}],
     why: {en: "Temple-style vegan dishes with a view of the sea.", zh: "看着海吃寺院风格的纯素菜。"}}
  - {id: momos-coffee, name: {en: Momos Coffee, zh: Momos 咖啡总店, local: 모모스커피 본점},
     lat: 35.2193, lon: 129.0865, area: north, rank: 15, style: cafe, cuisine: {en: Korean, zh: 韩国料理}, meals: [snack], minutes: 45,
     hours: "08:00-18:00", price: 8000,
     dishes: [{en: coffee, zh: 咖啡}],
     why: {en: "A world champion barista's café, with a bamboo yard.", zh: "出过世界咖啡师冠军的店，带竹林小院。"}}
  - {id: bay-101, name: {en: The Bay 101, zh: The Bay 101 露台酒吧, local: 더베이101},
     lat: 35.1566, lon: 129.1521, area: haeundae, rank: 16, style: bar, cuisine: {en: Korean, zh: 韩国料理}, meals: [drink],
     hours: "17:00-23:00", price: 20000,
     dishes: [{en: beer, zh: 啤酒}],
     why: {en: "Beer on a deck facing Marine City's lit towers.", zh: "在露台上喝啤酒，对面是灯火通明的高楼群。"}}
  - {id: hwangnam-bread, name: {en: Hwangnam Bread, zh: 皇南饼总店, local: 황남빵},
     lat: 35.8408, lon: 129.2135, area: gyeongju, rank: 17, style: cafe, cuisine: {en: Korean, zh: 韩国料理}, meals: [snack], minutes: 20,
     hours: "08:00-22:00", price: 4000,
     dishes: [{en: red bean pastry, zh: 红豆饼}],
     why: {en: "Warm, thin-skinned bean pastries, baked since 1939.", zh: "1939 年起烘制的薄皮红豆饼，趁热吃。"}}
  - {id: cappadocia, name: {en: "Cappadocia", zh: "Cappadocia"},
     lat: 35.269, lon: 129.09, area: north, rank: 18, style: casual, cuisine: {en: Turkish, zh: 土耳其菜},
     price: 20000, diets: [halal], dishes: [{en: kebab, zh: 烤肉串}],
     why: {en: "Halal kebabs and pide beside the city's mosque.", zh: "釜山清真寺旁的清真烤肉和土耳其烤饼。"}}
  - {id: hamyangjip, name: {en: Hamyangjip Bomun, zh: 咸阳家 普门店, local: 함양집 보문점},
     lat: 35.8525, lon: 129.2620, area: gyeongju, rank: 19, minutes: 55, price: 16000, meals: [lunch, dinner],
     style: restaurant, cuisine: {en: Korean, zh: 韩国料理}, dishes: [{en: bibimbap, zh: 拌饭}],
     why: {en: "Beef bibimbap in brass bowls, between Bulguksa and the old town.", zh: "在佛国寺和老城之间，吃铜碗装的牛肉拌饭。"}}
hotels:
  - {id: paradise-hotel-busan, name: {en: Paradise Hotel Busan, zh: 釜山天堂酒店, local: 파라다이스 호텔 부산},
     lat: 35.1601, lon: 129.1645, area: haeundae, band: luxury,
     price: 400000, themes: [beach, family, hot-spring], amenities: [pool, spa, gym, lift, parking],
     why: {en: "Outdoor hot pools right above the sand.", zh: "露天温泉池就在沙滩上方。"},
     checked: {position: Wikivoyage}}
  - {id: park-hyatt-busan, name: {en: Park Hyatt Busan, zh: 釜山柏悦酒店, local: 파크 하얏트 부산},
     lat: 35.1566, lon: 129.1419, area: haeundae, band: luxury,
     price: 520000, themes: [view, romantic], amenities: [pool, spa, gym, lift],
     why: {en: "Glass walls face Gwangan Bridge.", zh: "落地窗正对广安大桥。"}}
  - {id: shilla-stay-haeundae, name: {en: Shilla Stay Haeundae, zh: 海云台新罗舒泰酒店, local: 신라스테이 해운대},
     lat: 35.1597, lon: 129.1587, area: haeundae, band: mid,
     price: 160000, themes: [beach, business], amenities: [pool, gym, lift],
     why: {en: "Neat rooms across the road from the beach.", zh: "客房简洁，过马路就是海滩。"}}
  - {id: lotte-hotel-busan, name: {en: Lotte Hotel Busan, zh: 釜山乐天酒店, local: 롯데호텔 부산},
     lat: 35.1570, lon: 129.0560, area: seomyeon, band: mid,
     price: 230000, themes: [family, business], amenities: [pool, gym, lift, parking],
     why: {en: "Joined to a department store and the metro interchange.", zh: "连着百货公司和地铁换乘站。"}}
  - {id: stanford-hotel-busan, name: {en: Stanford Hotel Busan, zh: 釜山斯坦福酒店, local: 스탠포드호텔 부산},
     lat: 35.0980, lon: 129.0287, area: nampo, band: mid,
     price: 100000, themes: [business], amenities: [lift],
     why: {en: "Between the fish market and BIFF Square.", zh: "位于鱼市场和 BIFF 广场之间。"}}
  - {id: toyoko-inn-busan-station, name: {en: Toyoko Inn Busan Station No. 1, zh: 东横 INN 釜山站 1 号店, local: 토요코인 부산역1},
     lat: 35.1140, lon: 129.0415, area: nampo, band: budget,
     price: 75000, themes: [business], amenities: [breakfast, laundry, lift], check_in: "16:00", check_out: "10:00",
     why: {en: "Small, clean rooms next to the trains.", zh: "房间小而干净，紧挨火车站。"}}
tours:
  - {name: {en: Gamcheon and the port markets, zh: 甘川文化村与港口市场},
     stops: [gamcheon-culture-village, jagalchi-market, jagalchi-raw-fish-hall, biff-square, gukje-market, busan-tower, bupyeong-kkangtong-night-market]}
  - {name: {en: "The sea temple, the capsules and Haeundae", zh: 龙宫寺、胶囊列车与海云台},
     stops: [haedong-yonggungsa, cheongsapo-daritdol-observatory, suminine, haeundae-blueline-park, haeundae-beach, dongbaek-island, geumsu-bokguk]}
  - {name: {en: Yeongdo's cliffs and the Songdo cable car, zh: 影岛海崖与松岛缆车},
     stops: [taejongdae, samjin-amook, huinnyeoul-culture-village, songdo-marine-cable-car, halmae-gaya-milmyeon]}
  - {name: {en: "Beomeosa, a hot spring and Gwangalli", zh: 梵鱼寺、温泉与广安里},
     stops: [beomeosa, dongnae-halmae-pajeon, spa-land-centum-city, gwangalli-beach, eonyang-bulgogi-busanjip]}
  - {name: {en: "Gyeongju, the Silla capital", zh: 新罗古都庆州},
     stops: [bulguksa, hamyangjip, hwangnam-bread, daereungwon-tombs, cheomseongdae, donggung-palace-wolji-pond]}
  - {name: {en: A first afternoon at Haeundae, zh: 初到海云台的午后}, length: half, suits: [slow],
     stops: [haeundae-beach, busan-x-sky, haeundae-amso-galbi]}
  - {name: {en: A last morning in Nampo, zh: 南浦的最后一个上午}, length: half, suits: [slow],
     stops: [bosu-dong-book-street, gukje-market, jagalchi-market, halmae-gaya-milmyeon]}
  - {name: {en: Gwangalli's bridge lights, zh: 广安大桥夜景}, length: evening, suits: [slow],
     stops: [eonyang-bulgogi-busanjip, gwangalli-beach]}
  - {name: {en: A night in Seomyeon, zh: 西面之夜}, length: evening,
     stops: [jeonpo-cafe-street, songjeong-samdae-gukbap, seomyeon]}
  - {name: {en: "Luge, capsules and sharks", zh: 滑车、胶囊列车与鲨鱼}, suits: [children],
     stops: [skyline-luge, suminine, haeundae-blueline-park, sea-life-busan-aquarium, haeundae-beach, haeundae-amso-galbi]}
  - {name: {en: Lotte World Busan, zh: 釜山乐天世界}, suits: [children],
     stops: [lotte-world-adventure-busan, songjeong-beach, suminine]}
  - {name: {en: The Igidae cliff walk, zh: 二妓台海岸徒步},
     stops: [oryukdo-skywalk, igidae-coastal-walk, eonyang-bulgogi-busanjip, gwangalli-beach]}
  - {name: {en: War memory and the harbour, zh: 战争记忆与港口}, suits: [slow],
     stops: [un-memorial-cemetery, busan-museum, choryang-milmyeon, national-maritime-museum, busan-tower, jagalchi-raw-fish-hall]}
  - {name: {en: The mountain temple and Dongnae's baths, zh: 山寺与东莱温泉},
     stops: [beomeosa, dongnae-halmae-pajeon, hurshimchung, songjeong-samdae-gukbap]}
