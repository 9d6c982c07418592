format: 1
city:
  name: {en: Hoi An, zh: 会安, local: Hội An}
  aliases: [Hoian, 会安古城]
  country: VN
  lat: 15.8790
  lon: 108.3290
  timezone: Asia/Ho_Chi_Minh
  currency: VND
written: {by: model, date: 2026-12-29}
intro: {en: "An old trading port of yellow houses and silk lanterns, with rice fields and a beach nearby.", zh: "黄墙与丝灯笼的古老商港，不远处就是稻田和海滩。"}
known_for: [neighbourhood, history, food, beach, shopping]
ideal_days: 3
taxis: usual
getting_around: {en: "The old town is for walking. Borrow a bicycle for the fields and beach, or use Grab.", zh: "古城内步行，去稻田和海滩可骑单车或用 Grab。"}
car: burden
advice:
  - {en: "One 120,000-dong ticket admits you to the old town and five of its houses and halls. Riverside streets often flood in October and November.", zh: "一张 12 万越南盾的古城票可任选五处老宅和会馆。10、11 月沿河街道常被水淹。"}
  - {en: "The sea is rough from October to February: swim only where there are lifeguards.", zh: "10 月至次年 2 月风浪大，只在有救生员的地方下水。"}
mealtimes: {lunch: "12:00", dinner: "18:30"}
costs: {meal: 80000, transit_day: 120000, room: {budget: 550000, mid: 1600000, luxury: 6500000}}
climate:
  high: [25, 26, 28, 31, 33, 34, 34, 34, 32, 29, 27, 25]
  low: [19, 20, 21, 23, 25, 26, 25, 25, 24, 23, 22, 20]
  wet_days: [12, 6, 3, 4, 7, 6, 6, 9, 13, 19, 19, 18]
  source: model-written
airports:
  - {code: DAD, name: {en: Da Nang Airport, zh: 岘港机场}, ride: {minutes: 50, fare: 200000, how: {en: Taxi or hotel car, zh: 出租车或酒店接送}}}
seasons:
  - {start: "02-10", end: "04-30", draw: good, note: {en: "Dry and not yet hot, with green rice fields.", zh: "少雨又不太热，稻田正绿。"}}
  - {start: "06-01", end: "08-15", draw: neutral, note: {en: "Very hot at midday, but the sea is calm.", zh: "正午酷热，但海面平静。"}}
  - {start: "09-20", end: "12-15", draw: poor, rooms: 0.8, note: {en: "Rain and typhoons can flood the old town, and island boats stop.", zh: "暴雨和台风可能淹没古城，去占婆岛的船停航。"}}
dishes:
  - {en: cao lau, zh: 高楼面}
  - {en: white rose dumplings, zh: 白玫瑰饺}
  - {en: banh mi, zh: 越南法棍}
  - {en: chicken rice, zh: 鸡饭}
  - {en: mi quang, zh: 广南面}
taiwan_words: {高楼面: 高樓麵, 广南面: 廣南麵}
areas:
  - id: old-town
    name: {en: Old Town, zh: 古城}
    stay: {en: "Walk the lanes early, before the coaches come.", zh: "可赶在旅行团之前逛老街。"}
  - id: river
    name: {en: An Hội and the riverside, zh: 安会岛与河畔}
    stay: {en: "Pools and river views, a short walk from the lanterns.", zh: "有泳池和河景，步行即到灯笼街。"}
  - id: fields
    name: {en: Trà Quế and Cẩm Thanh, zh: 茶桂与锦清}
  - id: beach
    name: {en: An Bàng and Cửa Đại, zh: 安邦与大门海滩}
    stay: {en: "By the sea, ten minutes by taxi from town.", zh: "住在海边，打车十分钟到古城。"}
  - id: my-son
    name: {en: Mỹ Sơn, zh: 美山}
    ride: {minutes: 65, fare: 200000, how: {en: Tour bus or hired driver, zh: 旅游巴士或包车}}
  - id: cham
    name: {en: Chàm Islands, zh: 占婆岛}
    ride: {minutes: 50, by: boat, fare: 250000, how: {en: Speedboat from Cửa Đại, zh: 从大门码头乘快艇}}
  - id: da-nang
    name: {en: Da Nang, zh: 岘港}
    ride: {minutes: 45, fare: 180000, how: {en: Taxi or Grab, zh: 出租车或 Grab}}
    guide: Da Nang
sights:
  - {id: hoi-an-ancient-town, name: {en: Hoi An Ancient Town, zh: 会安古城, local: Phố cổ Hội An},
     lat: 15.8770, lon: 108.3285, area: old-town, tags: [neighbourhood, history, landmark], rank: 1, minutes: 100,
     hours: "24/7", price: 120000, large: true, best: morning,
     why: {en: "Three streets of ochre merchant houses, hung with bougainvillea.", zh: "三条老街上都是黄墙商宅，墙头垂着三角梅。"}}
  - {id: japanese-covered-bridge, name: {en: Japanese Covered Bridge, zh: 日本桥, local: Chùa Cầu}, aliases: [Japanese Bridge, 来远桥],
     lat: 15.8771, lon: 108.3261, area: old-town, tags: [landmark, history], rank: 2, minutes: 20,
     hours: "24/7", then: cantonese-assembly-hall,
     why: {en: "A roofed bridge with a shrine, built by Japanese traders 400 years ago.", zh: "四百年前日本商人建的廊桥，桥上有小庙。"}}
  - {id: lantern-boats, name: {en: Lantern Boats, zh: 秋盆河灯笼船, local: Sông Hoài},
     lat: 15.8760, lon: 108.3270, area: old-town, tags: [boat, view], rank: 3, minutes: 40,
     hours: "17:00-21:30", price: 100000, best: evening, then: hoi-an-night-market,
     features: [{en: lanterns, zh: 灯笼}],
     why: {en: "A short row among floating candles and lantern-lit fronts.", zh: "坐小船穿行在水灯之间，两岸灯笼通明。"},
     tip: {en: "The lantern festival is on the 14th night of each lunar month.", zh: "每月农历十四晚上是灯笼节。"}}
  - {id: an-bang-beach, name: {en: An Bàng Beach, zh: 安邦海滩, local: Bãi biển An Bàng},
     lat: 15.9140, lon: 108.3400, area: beach, tags: [beach, family], rank: 4, minutes: 180,
     hours: "24/7", price: 0, large: true, months: [3, 4, 5, 6, 7, 8],
     features: [{en: swimming, zh: 游泳}],
     why: {en: "Loungers and seafood shacks, facing the Chàm Islands.", zh: "躺椅和海鲜小馆一字排开，对面是占婆岛。"}}
  - {id: my-son-sanctuary, name: {en: Mỹ Sơn Sanctuary, zh: 美山圣地, local: Thánh địa Mỹ Sơn}, aliases: [My Son, 美山],
     lat: 15.7640, lon: 108.1240, area: my-son, tags: [history, temple], rank: 5, minutes: 150,
     hours: "06:00-17:00", price: 150000, large: true, best: morning,
     why: {en: "Brick towers of the Cham kings stand in a jungle valley.", zh: "占婆王朝的红砖塔群，散落在丛林山谷里。"}}
  - {id: fujian-assembly-hall, name: {en: Fujian Assembly Hall, zh: 福建会馆, local: Hội quán Phúc Kiến},
     lat: 15.8775, lon: 108.3306, area: old-town, tags: [temple, history], rank: 6, minutes: 30,
     hours: "07:00-17:00", then: hoi-an-market,
     why: {en: "Incense coils hang before Mazu, protector of sailors.", zh: "盘香高悬，供奉着护佑航海的妈祖。"}}
  - {id: tan-ky-house, name: {en: Tấn Ký House, zh: 进记古宅, local: Nhà cổ Tấn Ký},
     lat: 15.8765, lon: 108.3277, area: old-town, tags: [history, architecture], rank: 7, minutes: 25,
     hours: "08:30-17:30", indoor: true,
     why: {en: "A merchant's dark timber home, with flood heights marked on the wall.", zh: "深色木构的商人老宅，墙上标着历年洪水线。"}}
  - {id: cam-thanh-coconut-forest, name: {en: Cẩm Thanh Coconut Forest, zh: 迦南岛水椰林, local: Rừng dừa Bảy Mẫu}, aliases: [迦南岛],
     lat: 15.8775, lon: 108.3725, area: fields, tags: [boat, family, nature], rank: 8, minutes: 75,
     hours: "08:00-17:00", price: 150000,
     features: [{en: basket boat, zh: 簸箕船}],
     why: {en: "Spin through water palms in a round basket boat; it can be noisy.", zh: "坐圆形簸箕船穿过水椰林，有时很喧闹。"}}
  - {id: hoi-an-night-market, name: {en: Hoi An Night Market, zh: 会安夜市, local: Chợ đêm Hội An},
     lat: 15.8752, lon: 108.3258, area: river, tags: [market, shopping], rank: 9, minutes: 50,
     hours: "18:00-22:00", price: 0, best: evening, large: true,
     why: {en: "Walls of silk lanterns for sale, across the footbridge.", zh: "过了桥，整面整面的丝灯笼等人挑选。"}}
  - {id: hoi-an-market, name: {en: Hoi An Market, zh: 会安中央市场, local: Chợ Hội An},
     lat: 15.8768, lon: 108.3315, area: old-town, tags: [market, food], rank: 10, minutes: 40,
     hours: "06:00-18:00", price: 0, best: morning, indoor: true,
     why: {en: "Herbs, river fish and a hall of noodle counters.", zh: "卖香草和河鱼，还有一厅的面摊。"}}
  - {id: tra-que-vegetable-village, name: {en: Trà Quế Vegetable Village, zh: 茶桂菜园村, local: Làng rau Trà Quế},
     lat: 15.9025, lon: 108.3370, area: fields, tags: [nature, food, culture], rank: 11, minutes: 60,
     hours: "07:00-17:00", price: 35000,
     features: [{en: cycling, zh: 骑行}],
     why: {en: "Cycle out to neat plots of the herbs that flavour the town's food.", zh: "骑车去看整齐的菜畦，会安菜里的香草都出自这里。"}}
  - {id: precious-heritage-museum, name: {en: Precious Heritage Museum, zh: 珍贵遗产博物馆, local: Bảo tàng Di sản Vô giá},
     lat: 15.8775, lon: 108.3338, area: old-town, tags: [museum, art, culture], rank: 12, minutes: 50,
     hours: "08:00-20:00", price: 0, indoor: true,
     why: {en: "Portraits and costumes of Vietnam's 54 peoples.", zh: "展出越南五十四个民族的肖像和服饰。"}}
  - {id: hoi-an-memories-show, name: {en: Hoi An Memories Show, zh: 会安记忆实景演出, local: Ký Ức Hội An},
     lat: 15.8750, lon: 108.3390, area: river, tags: [show, culture], rank: 13, minutes: 60,
     hours: "We-Mo 19:30-21:30", price: 600000, best: evening, starts: ["20:00"],
     why: {en: "Hundreds of performers tell the port's story on an open-air stage.", zh: "数百名演员在露天舞台上讲述古港往事。"},
     tip: {en: "It usually rests one night a week.", zh: "通常每周停演一晚。"}}
  - {id: cantonese-assembly-hall, name: {en: Cantonese Assembly Hall, zh: 广肇会馆, local: Hội quán Quảng Đông},
     lat: 15.8773, lon: 108.3267, area: old-town, tags: [temple, history], rank: 14, minutes: 25,
     hours: "08:00-17:00",
     why: {en: "A mosaic dragon coils in the court of Guan Yu's hall.", zh: "供奉关公的会馆，院中盘着一条碎瓷龙。"}}
  - {id: cham-islands, name: {en: Chàm Islands, zh: 占婆岛, local: Cù Lao Chàm},
     lat: 15.9550, lon: 108.5090, area: cham, tags: [beach, boat, nature], rank: 15, meals: [lunch], minutes: 270, arrive_by: "10:30", best: morning,
     hours: "Mar-Sep 08:00-16:00", price: 70000, large: true, months: [4, 5, 6, 7, 8],
     features: [{en: snorkelling, zh: 浮潜}],
     why: {en: "Snorkel over coral, then eat lunch on a fishing island's beach.", zh: "在珊瑚上浮潜，再到渔岛沙滩吃午饭。"}}
  - {id: thanh-ha-pottery-village, name: {en: Thanh Hà Pottery Village, zh: 清河陶艺村, local: Làng gốm Thanh Hà},
     lat: 15.8775, lon: 108.2995, area: river, tags: [culture, family, art], rank: 16, minutes: 60,
     hours: "08:00-17:30", price: 35000,
     why: {en: "Try a foot-turned wheel in a riverside village of kilns.", zh: "在河边的窑村里，试试脚蹬的陶轮。"}}
  - {id: quan-cong-temple, name: {en: Quan Công Temple, zh: 关公庙, local: Miếu Quan Công},
     lat: 15.8775, lon: 108.3314, area: old-town, tags: [temple], rank: 17, minutes: 20,
     hours: "08:00-17:00",
     why: {en: "A red temple of 1653, where merchants swore to their bargains.", zh: "建于 1653 年的红色庙宇，商人曾在此立誓守约。"}}
  - {id: museum-trade-ceramics, name: {en: Museum of Trade Ceramics, zh: 贸易陶瓷博物馆, local: Bảo tàng Gốm sứ Mậu dịch},
     lat: 15.8772, lon: 108.3297, area: old-town, tags: [museum, history], rank: 18, minutes: 30,
     hours: "08:00-17:00", indoor: true,
     why: {en: "Shipwreck porcelain in a restored wooden house with a balcony.", zh: "带阳台的木构老宅里，陈列沉船瓷器。"}}
  - {id: kim-bong-carpentry-village, name: {en: Kim Bồng Carpentry Village, zh: 金蓬木工村, local: Làng mộc Kim Bồng},
     lat: 15.8680, lon: 108.3260, area: river, tags: [culture, neighbourhood], rank: 19, minutes: 70,
     hours: "08:00-17:00", large: true,
     why: {en: "Boatbuilders and carvers work on a quiet island of fields.", zh: "田园小岛上，造船匠和木雕师仍在做活。"}}
  - {id: red-bridge-cooking-school, name: {en: Red Bridge Cooking School, zh: 红桥烹饪学校},
     lat: 15.8830, lon: 108.3640, area: fields, tags: [food, culture], rank: 20, meals: [lunch], minutes: 240,
     price: 900000, on_request: true, starts: ["08:15"], book_days: 3,
     features: [{en: cooking class, zh: 烹饪课}],
     why: {en: "A market tour, a boat ride and a lesson in rice paper and pancakes.", zh: "逛市场、坐船，再学做米纸和煎饼。"}}
  - {id: yaly-couture, name: {en: Yaly Couture, zh: Yaly 裁缝店},
     lat: 15.8765, lon: 108.3300, area: old-town, tags: [shopping], rank: 21, minutes: 60,
     hours: "08:00-21:00", on_request: true, indoor: true,
     features: [{en: tailor, zh: 定制服装}],
     why: {en: "Be measured for a suit or áo dài; allow two days for fittings.", zh: "量身定做西装或奥黛，请留两天试衣。"}}
  - {id: vinwonders-nam-hoi-an, name: {en: VinWonders Nam Hội An, zh: 南会安珍珠乐园, local: VinWonders Nam Hội An},
     lat: 15.7875, lon: 108.4110, area: beach, tags: [theme-park, family, animals], rank: 22, minutes: 330, meals: [lunch],
     price: 650000, large: true, features: [{en: water park, zh: 水上乐园}],
     why: {en: "A boat safari, rides and a water park, half an hour down the coast.", zh: "沿海岸南行半小时，可坐船看动物，还有游乐设施和水上乐园。"}}
eateries:
  - {id: banh-mi-phuong, name: {en: Bánh Mì Phượng, zh: Phượng 法棍},
     lat: 15.8785, lon: 108.3320, area: old-town, rank: 1, style: street, cuisine: {en: Vietnamese, zh: 越南菜}, meals: [breakfast, lunch], minutes: 40,
     hours: "06:30-21:00", price: 40000,
     dishes: [{en: banh mi, zh: 越南法棍}],
     why: {en: "The best-known sandwich counter, with a quick-moving queue.", zh: "名气最大的法棍店，队伍走得很快。"}}
  - {id: morning-glory, name: {en: Morning Glory, zh: Morning Glory 餐厅},
     lat: 15.8766, lon: 108.3275, area: old-town, rank: 2, style: restaurant, cuisine: {en: Vietnamese, zh: 越南菜}, meals: [lunch, dinner],
     hours: "11:00-22:00", price: 280000,
     dishes: [{en: cao lau, zh: 高楼面}, {en: white rose dumplings, zh: 白玫瑰饺}, {en: banh xeo, zh: 越南煎饼}],
     why: {en: "Street dishes cooked in an open kitchen in an old house.", zh: "老宅里的开放厨房，做各式会安小吃。"}}
  - {id: white-rose-restaurant, name: {en: White Rose Restaurant, zh: 白玫瑰餐厅},
     lat: 15.8830, lon: 108.3250, area: old-town, rank: 3, style: casual, cuisine: {en: Vietnamese, zh: 越南菜}, meals: [lunch, dinner], minutes: 45,
     hours: "07:30-20:00", price: 110000, diets: [no-beef, no-spice],
     dishes: [{en: white rose dumplings, zh: 白玫瑰饺}],
     why: {en: "The family that folds the town's prawn dumplings serves them here.", zh: "全城的白玫瑰虾饺多出自这一家。"}}
  - {id: com-ga-ba-buoi, name: {en: Cơm Gà Bà Buội, zh: Bà Buội 鸡饭},
     lat: 15.8785, lon: 108.3305, area: old-town, rank: 4, style: casual, cuisine: {en: Vietnamese, zh: 越南菜}, meals: [lunch, dinner], minutes: 45,
     hours: "10:30-20:00", price: 60000, diets: [no-pork, no-beef],
     dishes: [{en: chicken rice, zh: 鸡饭}],
     why: {en: "Turmeric rice with torn chicken and herbs, since the 1950s.", zh: "上世纪五十年代的老店，姜黄饭配手撕鸡。"}}
  - {id: cao-lau-thanh, name: {en: Cao Lầu Thanh, zh: Thanh 高楼面},
     lat: 15.8817, lon: 108.3285, area: old-town, rank: 5, style: street, cuisine: {en: Vietnamese, zh: 越南菜}, meals: [breakfast, lunch], minutes: 40,
     price: 40000, diets: [no-beef, no-spice],
     dishes: [{en: cao lau, zh: 高楼面}],
     why: {en: "One dish: chewy noodles with roast pork and greens.", zh: "只卖一样：筋道的粗面配叉烧和生菜。"}}
  - {id: madam-khanh, name: {en: Madam Khánh, zh: Madam Khánh 法棍},
     lat: 15.8806, lon: 108.3280, area: old-town, rank: 6, style: street, cuisine: {en: Vietnamese, zh: 越南菜}, meals: [breakfast, lunch], minutes: 40,
     hours: "07:00-19:00", price: 35000,
     dishes: [{en: banh mi, zh: 越南法棍}],
     why: {en: "A mixed roll with omelette, pâté and roast pork.", zh: "综合法棍里有煎蛋、肉酱和烤肉。"}}
  - {id: bale-well, name: {en: Bale Well, zh: Bale Well 餐厅},
     lat: 15.8790, lon: 108.3300, area: old-town, rank: 7, style: casual, cuisine: {en: Vietnamese, zh: 越南菜}, meals: [lunch, dinner], minutes: 45,
     hours: "10:00-22:00", price: 150000, diets: [no-beef],
     dishes: [{en: banh xeo, zh: 越南煎饼}],
     why: {en: "A set feast of skewers and pancakes to roll, down an alley.", zh: "小巷里的固定套餐，烤串和煎饼卷着吃。"}}
  - {id: mi-quang-ong-hai, name: {en: Mì Quảng Ông Hai, zh: Ông Hai 广南面},
     lat: 15.8778, lon: 108.3345, area: old-town, rank: 8, style: casual, cuisine: {en: Vietnamese, zh: 越南菜}, meals: [lunch, dinner], minutes: 45,
     price: 55000, diets: [no-beef],
     dishes: [{en: mi quang, zh: 广南面}, {en: cao lau, zh: 高楼面}],
     why: {en: "Two kinds of noodles in a family's front room.", zh: "在自家前厅里，只卖两种面。"}}
  - {id: minh-hien-vegetarian, name: {en: Minh Hiển Vegetarian, zh: 明显素食},
     lat: 15.8815, lon: 108.3270, area: old-town, rank: 9, style: casual, cuisine: {en: Vietnamese, zh: 越南菜}, meals: [lunch, dinner], minutes: 45,
     price: 100000, diets: [vegetarian],
     dishes: [{en: cao lau, zh: 高楼面}, {en: vegetable plate, zh: 蔬菜套餐}],
     why: {en: "The town's specialities, made without meat.", zh: "把会安名菜都做成了素的。"}}
  - {id: soul-kitchen, name: {en: Soul Kitchen, zh: Soul Kitchen 海滩餐厅},
     lat: 15.9145, lon: 108.3392, area: beach, rank: 10, style: restaurant, cuisine: {en: Western, zh: 西餐}, meals: [lunch, dinner, drink],
     price: 260000,
     dishes: [{en: seafood, zh: 海鲜}, {en: beer, zh: 啤酒}],
     why: {en: "Grilled fish and daybeds on a lawn above the beach.", zh: "海滩边的草坪上有躺榻，可吃烤鱼。"}}
  - {id: reaching-out-teahouse, name: {en: Reaching Out Teahouse, zh: Reaching Out 静默茶馆},
     lat: 15.8770, lon: 108.3272, area: old-town, rank: 11, style: cafe, cuisine: {en: Café, zh: 咖啡馆}, meals: [snack], minutes: 45,
     price: 110000,
     dishes: [{en: tea, zh: 茶}, {en: coffee, zh: 咖啡}],
     why: {en: "A silent teahouse run by deaf staff; order with wooden blocks.", zh: "听障员工经营的安静茶馆，用木牌点单。"}}
  - {id: mango-mango, name: {en: Mango Mango, zh: Mango Mango 餐厅},
     lat: 15.8760, lon: 108.3258, area: river, rank: 12, style: fine, cuisine: {en: Vietnamese, zh: 越南菜}, meals: [dinner], minutes: 110,
     price: 650000,
     dishes: [{en: seafood, zh: 海鲜}, {en: cocktails, zh: 鸡尾酒}],
     why: {en: "Inventive cooking on a balcony facing the Japanese bridge.", zh: "在正对日本桥的阳台上吃创意越南菜。"}}
  - {id: white-marble-wine-bar, name: {en: White Marble Wine Bar, zh: White Marble 葡萄酒吧},
     lat: 15.8763, lon: 108.3287, area: old-town, rank: 13, style: bar, cuisine: {en: Bar, zh: 酒吧}, meals: [drink],
     price: 220000,
     dishes: [{en: wine, zh: 葡萄酒}],
     why: {en: "Wine by the glass in a wooden corner house.", zh: "街角木楼里，可按杯点葡萄酒。"}}
  - {id: the-fisherman-vegan-restaurant, name: {en: "The Fisherman Vegan Restaurant", zh: "The Fisherman Vegan Restaurant"},
     lat: 15.9147, lon: 108.3388, area: beach, rank: 14, style: casual, cuisine: {en: Vegan, zh: 纯素}, meals: [lunch, dinner],
     price: 160000, diets: [vegan],
     dishes: [{en: grain bowl, zh: 谷物碗}, {en: spring rolls, zh: 春卷}],
     why: {en: "Go for the vegan grain bowl or spring rolls.", zh: "来这里吃纯素的谷物碗或春卷。"}}
  - {id: quan-chay-dam, name: {en: "Quán Chay Đạm", zh: "Quán Chay Đạm"},
     lat: 15.8810, lon: 108.3275, area: old-town, rank: 15, style: street, cuisine: {en: Vietnamese, zh: 越南菜}, meals: [lunch, dinner],
     price: 40000, diets: [vegan],
     dishes: [{en: cao lau, zh: 高楼面}],
     why: {en: "Go for the vegan cao lau.", zh: "来这里吃纯素的高楼面。"}}
  - {id: babas-kitchen, name: {en: "Baba's Kitchen", zh: "Baba's Kitchen"},
     lat: 15.8790, lon: 108.3310, area: old-town, rank: 16, style: casual, cuisine: {en: Indian, zh: 印度菜}, meals: [lunch, dinner],
     price: 180000, diets: [vegetarian],
     dishes: [{en: vegetable curry, zh: 蔬菜咖喱}, {en: dosa, zh: 印度薄饼}],
     why: {en: "Go for the vegetarian vegetable curry or dosa.", zh: "来这里吃素食的蔬菜咖喱或印度薄饼。"}}
  - {id: baby-mustard, name: {en: Baby Mustard, zh: Baby Mustard 菜园餐厅},
     lat: 15.9030, lon: 108.3395, area: fields, rank: 17, style: restaurant, cuisine: {en: Vietnamese, zh: 越南菜}, meals: [lunch, dinner],
     price: 170000,
     dishes: [{en: banh xeo, zh: 越南煎饼}, {en: spring rolls, zh: 春卷}],
     why: {en: "A bamboo house in Trà Quế that cooks with herbs from its own plots.", zh: "茶桂村的竹屋餐厅，香草就从自家菜畦里摘。"}}
hotels:
  - {id: anantara-hoi-an, name: {en: Anantara Hoi An, zh: 会安安纳塔拉度假村},
     lat: 15.8772, lon: 108.3365, area: river, band: luxury,
     price: 6500000, themes: [romantic], amenities: [pool, spa, gym], check_out: "12:00",
     why: {en: "Riverside gardens, ten minutes' walk from the market.", zh: "河畔花园酒店，步行十分钟到市场。"}}
  - {id: la-siesta-hoi-an, name: {en: La Siesta Hoi An, zh: 会安午憩度假村},
     lat: 15.8800, lon: 108.3165, area: river, band: mid,
     price: 2900000, themes: [boutique, family], amenities: [pool, spa, gym], check_in: "14:00", check_out: "12:00",
     why: {en: "Several pools beside rice fields, west of the old town.", zh: "古城西侧稻田边，有好几座泳池。"}}
  - {id: hoi-an-historic-hotel, name: {en: Hoi An Historic Hotel, zh: 会安历史酒店},
     lat: 15.8805, lon: 108.3305, area: old-town, band: mid,
     price: 1700000, themes: [family], amenities: [pool, spa], check_in: "14:00", check_out: "12:00",
     why: {en: "Shady grounds on the very edge of the old town.", zh: "就在古城边上，庭院绿树成荫。"}}
  - {id: victoria-hoi-an, name: {en: Victoria Hoi An, zh: 会安维多利亚海滩度假村},
     lat: 15.8950, lon: 108.3700, area: beach, band: luxury,
     price: 4200000, themes: [beach, family], amenities: [pool, spa], check_in: "14:00", check_out: "12:00",
     why: {en: "Tiled houses between the river and the sea, with a town shuttle.", zh: "河海之间的瓦顶客房，有班车到古城。"}}
  - {id: vinh-hung-library-hotel, name: {en: Vinh Hung Library Hotel, zh: 永兴图书馆酒店},
     lat: 15.8795, lon: 108.3262, area: old-town, band: budget,
     price: 750000, themes: [boutique], amenities: [pool], check_in: "14:00", check_out: "12:00",
     why: {en: "Small rooms and a rooftop pool, near the covered bridge.", zh: "小客房带屋顶泳池，离日本桥不远。"}}
tours:
  - {name: {en: The old town and its lanterns, zh: 古城与灯笼}, suits: [slow],
     stops: [hoi-an-market, fujian-assembly-hall, hoi-an-ancient-town, com-ga-ba-buoi, tan-ky-house, reaching-out-teahouse, cantonese-assembly-hall, japanese-covered-bridge, morning-glory, lantern-boats, hoi-an-night-market]}
  - {name: {en: "Basket boats, herb gardens and the beach", zh: 簸箕船、菜园与海滩}, suits: [children],
     stops: [cam-thanh-coconut-forest, tra-que-vegetable-village, baby-mustard, an-bang-beach, soul-kitchen]}
  - {name: {en: Mỹ Sơn and the Memories Show, zh: 美山圣地与会安记忆},
     stops: [my-son-sanctuary, white-rose-restaurant, precious-heritage-museum, mi-quang-ong-hai, hoi-an-memories-show]}
  - {name: {en: The Chàm Islands, zh: 占婆岛},
     stops: [cham-islands, bale-well]}
  - {name: {en: A first stroll and a lantern boat, zh: 初逛古城与灯笼船}, length: half, suits: [children, slow],
     stops: [tan-ky-house, japanese-covered-bridge, morning-glory, lantern-boats, hoi-an-night-market]}
  - {name: {en: The market and a last banh mi, zh: 市场与法棍}, length: half, suits: [slow],
     stops: [hoi-an-market, quan-cong-temple, precious-heritage-museum, banh-mi-phuong]}
  - {name: {en: Noodles and the Memories Show, zh: 广南面与会安记忆}, length: evening, suits: [slow],
     stops: [mi-quang-ong-hai, hoi-an-memories-show]}
  - {name: {en: Potters and boatbuilders, zh: 陶艺村与木工村}, suits: [children],
     stops: [kim-bong-carpentry-village, thanh-ha-pottery-village, white-rose-restaurant, hoi-an-ancient-town, bale-well]}
  - {name: {en: River safari and water slides, zh: 坐船看动物与水上乐园}, suits: [children],
     stops: [vinwonders-nam-hoi-an, com-ga-ba-buoi]}
  - {name: {en: An Bàng Beach, zh: 安邦海滩}, length: half, suits: [children, slow],
     stops: [an-bang-beach, soul-kitchen]}
