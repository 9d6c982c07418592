format: 1
city:
  name: {en: Onna, zh: 恩纳, local: 恩納村}
  aliases: [Onna Village, Onna-son, 恩纳村]
  country: JP
  lat: 26.4700
  lon: 127.8300
  timezone: Asia/Tokyo
  currency: JPY
written: {by: model, date: 2026-12-29}
intro: {en: "Okinawa's resort coast, and the base for Churaumi Aquarium and the island's north.", zh: "冲绳的度假海岸，也是前往美丽海水族馆和本岛北部的落脚点。"}
known_for: [beach, family, nature, animals]
ideal_days: 3
getting_around: {en: "Hire a car in Naha. Route 58 follows the coast, and buses are slow and few.", zh: "在那霸租车，沿 58 号国道行驶。公交班次少且慢。"}
car: needed
advice:
  - {en: "Box jellyfish come inshore from June to October: swim inside the nets.", zh: "6 至 10 月近岸有箱形水母，请在防护网内游泳。"}
mealtimes: {lunch: "12:00", dinner: "18:30"}
costs: {meal: 1300, transit_day: 2000, room: {budget: 11000, mid: 28000, luxury: 80000}}
climate:
  high: [19, 20, 21, 24, 27, 29, 32, 32, 31, 28, 25, 21]
  low: [14, 14, 15, 18, 21, 25, 26, 26, 25, 22, 19, 15]
  wet_days: [10, 10, 11, 10, 11, 11, 9, 12, 11, 8, 8, 9]
  source: model-written
airports:
  - {code: OKA, name: {en: Naha Airport, zh: 那霸机场}, ride: {minutes: 80, fare: 1700, how: {en: Airport shuttle bus, zh: 机场巴士}}}
seasons:
  - {start: "03-20", end: "05-06", draw: good, note: {en: "Warm and fairly dry, as the beaches open.", zh: "温暖少雨，海滩陆续开放。"}}
  - {start: "05-10", end: "06-20", draw: poor, rooms: 0.9, note: {en: "The rainy season is humid and grey.", zh: "梅雨季潮湿多阴。"}}
  - {start: "07-15", end: "09-15", draw: neutral, rooms: 1.7, note: {en: "High summer is best for the sea, but dear, and typhoons can stop flights.", zh: "盛夏最适合玩海，但房价高，台风可能导致停飞。"}}
  - {start: "10-01", end: "10-31", draw: good, note: {en: "The sea is still warm and the crowds have gone.", zh: "海水仍暖，人潮已退。"}}
  - {start: "12-01", end: "02-28", draw: neutral, rooms: 0.75, note: {en: "Mild and windy, and too cool to swim.", zh: "温和多风，不适合下水。"}}
dishes:
  - {en: okinawa soba, zh: 冲绳面}
  - {en: agu pork, zh: 阿古猪}
  - {en: taco rice, zh: 塔可饭}
  - {en: sea grapes, zh: 海葡萄}
  - {en: shaved ice, zh: 刨冰}
taiwan_words: {菠萝: 鳳梨, 金枪鱼: 鮪魚, 意大利: 義大利, 冲绳面: 沖繩麵, 回转: 迴轉, 陶器之里: 陶器之里}
areas:
  - id: coast
    name: {en: Onna coast, zh: 恩纳海岸}
    stay: {en: "Beach resorts halfway between Naha and the aquarium.", zh: "海滩度假村集中，位于那霸和水族馆之间。"}
  - id: yomitan
    name: {en: Yomitan, zh: 读谷}
  - id: chatan
    name: {en: Chatan, zh: 北谷}
    stay: {en: "Shops and restaurants on foot, beside the sea.", zh: "就在海边，商店和餐厅都可步行到达。"}
  - id: nago
    name: {en: Nago, zh: 名护}
    stay: {en: "Cheaper rooms, and nearer the aquarium.", zh: "房价较低，离水族馆更近。"}
  - id: east
    name: {en: East coast, zh: 东海岸}
  - id: motobu
    name: {en: Motobu and Kouri, zh: 本部与古宇利岛}
    ride: {minutes: 70, fare: 1300, how: {en: "Car, or the airport shuttle bus", zh: 自驾，或乘机场巴士}}
  - id: yanbaru
    name: {en: Yanbaru, zh: 山原}
    ride: {minutes: 110, how: {en: "Car, up Route 58", zh: 沿 58 号国道自驾}}
sights:
  - {id: churaumi-aquarium, name: {en: Churaumi Aquarium, zh: 美丽海水族馆, local: 沖縄美ら海水族館}, aliases: [Okinawa Churaumi Aquarium, Churaumi, 冲绳美丽海水族馆, 美之海水族馆, 海洋博公园],
     lat: 26.6943, lon: 127.8779, area: motobu, tags: [animals, family, landmark], rank: 1, minutes: 180,
     hours: "08:30-18:30", price: 2180, indoor: true, last_entry: 60, step_free: "yes", then: bise-fukugi-road, fares: {free_under: 6, child: 710, child_under: 16},
     features: [{en: whale sharks, zh: 鲸鲨}, {en: dolphins, zh: 海豚}],
     why: {en: "A whale shark and manta rays glide behind a vast window.", zh: "鲸鲨和蝠鲼在巨大的观景窗后缓缓游过。"}}
  - {id: cape-manzamo, name: {en: Cape Manzamō, zh: 万座毛, local: 万座毛}, aliases: [Manzamo],
     lat: 26.5050, lon: 127.8503, area: coast, tags: [view, nature, landmark], rank: 2, minutes: 40,
     hours: "08:00-19:00", price: 100, best: sunset, step_free: "yes",
     why: {en: "A cliff shaped like an elephant's trunk, over clear reef water.", zh: "形如象鼻的海崖，崖下是清澈的珊瑚海。"}}
  - {id: kouri-island, name: {en: Kouri Island, zh: 古宇利岛, local: 古宇利島}, aliases: [Kouri Bridge, 古宇利大桥],
     lat: 26.6965, lon: 128.0195, area: motobu, tags: [beach, view], rank: 3, minutes: 90,
     hours: "24/7", price: 0, large: true, months: [4, 5, 6, 7, 8, 9, 10],
     why: {en: "Cross two kilometres of bridge over turquoise shallows to a beach.", zh: "驶过两公里长的跨海大桥，桥头就是沙滩。"}}
  - {id: american-village, name: {en: American Village, zh: 美国村, local: 美浜アメリカンビレッジ}, aliases: [Mihama, 美滨美国村],
     lat: 26.3160, lon: 127.7560, area: chatan, tags: [shopping, neighbourhood, nightlife], rank: 4, minutes: 120,
     hours: "11:00-21:00", price: 0, best: sunset, large: true,
     why: {en: "Brightly painted shops and a sea promenade, lit up after sunset.", zh: "色彩鲜艳的商店和海滨步道，日落后亮灯。"}}
  - {id: cape-maeda, name: {en: Cape Maeda, zh: 真荣田岬, local: 真栄田岬},
     lat: 26.4440, lon: 127.7725, area: coast, tags: [view, nature], rank: 5, minutes: 40,
     hours: "07:00-17:30", price: 0,
     why: {en: "Look down on reef fish from the headland above the Blue Cave.", zh: "站在青之洞窟上方的海岬，能看见水里的鱼群。"}}
  - {id: manza-beach, name: {en: Manza Beach, zh: 万座海滩, local: 万座ビーチ},
     lat: 26.5030, lon: 127.8585, area: coast, tags: [beach, family, sport], rank: 6, minutes: 180,
     hours: "09:00-17:00", months: [4, 5, 6, 7, 8, 9, 10],
     features: [{en: swimming, zh: 游泳}],
     why: {en: "A calm netted bay, with glass-bottomed boats for hire.", zh: "有防护网的平静海湾，可乘玻璃底船。"}}
  - {id: bise-fukugi-road, name: {en: Bise Fukugi Road, zh: 备濑福木林道, local: 備瀬のフクギ並木},
     lat: 26.7030, lon: 127.8805, area: motobu, tags: [nature, neighbourhood], rank: 7, minutes: 50,
     hours: "24/7", price: 0, large: true,
     why: {en: "Sandy village lanes run through tunnels of windbreak trees.", zh: "村中沙路穿行在防风福木搭成的绿色隧道里。"}}
  - {id: cape-zanpa, name: {en: Cape Zanpa, zh: 残波岬, local: 残波岬},
     lat: 26.4408, lon: 127.7135, area: yomitan, tags: [view, nature], rank: 8, minutes: 45,
     hours: "24/7", price: 0, best: sunset,
     why: {en: "A white lighthouse on two kilometres of wave-beaten cliff.", zh: "白色灯塔立在绵延两公里的断崖上。"},
     checked: {position: Wikivoyage}}
  - {id: nakijin-castle, name: {en: Nakijin Castle, zh: 今归仁城遗址, local: 今帰仁城},
     lat: 26.6913, lon: 127.9290, area: motobu, tags: [castle, history, view], rank: 9, minutes: 60,
     hours: "08:00-18:00", price: 1000, months: [1, 2], last_entry: 30, step_free: "no", peak: ["01-20", "02-08"],
     why: {en: "The northern kings' walls wind over a hill above the sea.", zh: "北山王的城墙在临海的山头蜿蜒。"}}
  - {id: ryukyu-mura, name: {en: Ryukyu Mura, zh: 琉球村, local: 琉球村},
     lat: 26.4295, lon: 127.7752, area: coast, tags: [culture, family, show], rank: 10, minutes: 100,
     hours: "09:30-17:00", price: 2000, last_entry: 60,
     why: {en: "Old island houses, with drum dances and craft workshops.", zh: "迁建的老民居里，有太鼓舞和手工体验。"}}
  - {id: busena-marine-park, name: {en: Busena Marine Park, zh: 部濑名海中公园, local: ブセナ海中公園},
     lat: 26.5400, lon: 127.9340, area: nago, tags: [animals, boat, family], rank: 11, minutes: 80,
     hours: "09:00-17:30", price: 2100,
     why: {en: "See the reef dry, from an undersea tower and a glass-bottomed boat.", zh: "在海中展望塔和玻璃底船上看鱼，不必下水。"}}
  - {id: yachimun-no-sato, name: {en: Yachimun no Sato, zh: 读谷陶器之里, local: やちむんの里},
     lat: 26.4075, lon: 127.7540, area: yomitan, tags: [art, shopping], rank: 12, minutes: 70,
     hours: "10:00-17:00", price: 0, large: true, then: zakimi-castle,
     why: {en: "Potters' studios gather round red-tiled climbing kilns.", zh: "一间间陶坊围着红瓦登窑。"}}
  - {id: zakimi-castle, name: {en: Zakimi Castle, zh: 座喜味城遗址, local: 座喜味城},
     lat: 26.4083, lon: 127.7420, area: yomitan, tags: [castle, history, view], rank: 13, minutes: 40,
     hours: "24/7", price: 0,
     why: {en: "Walk the top of curving 15th-century walls, through stone arches.", zh: "穿过石拱门，登上十五世纪的弧形城墙。"}}
  - {id: moon-beach, name: {en: Moon Beach, zh: 月亮海滩, local: ムーンビーチ},
     lat: 26.4510, lon: 127.8030, area: coast, tags: [beach, family], rank: 14, minutes: 150,
     hours: "09:00-17:00", months: [4, 5, 6, 7, 8, 9, 10],
     why: {en: "A palm-backed crescent of shallow water, run by its hotel.", zh: "椰树环绕的月牙形浅滩，由酒店管理。"}}
  - {id: nirai-beach, name: {en: Nirai Beach, zh: Nirai 海滩, local: ニライビーチ},
     lat: 26.4135, lon: 127.7140, area: yomitan, tags: [beach, nature], rank: 15, minutes: 150,
     hours: "09:00-17:00", price: 0, months: [4, 5, 6, 7, 8, 9, 10],
     why: {en: "A natural beach with rock pools, best for swimming at high tide.", zh: "有潮池的天然沙滩，涨潮时最适合游泳。"}}
  - {id: emerald-beach, name: {en: Emerald Beach, zh: 翡翠海滩, local: エメラルドビーチ},
     lat: 26.699, lon: 127.8775, area: motobu, tags: [beach, family], rank: 16, minutes: 90,
     price: 0, months: [4, 5, 6, 7, 8, 9, 10],
     why: {en: "White coral sand inside a lagoon, a short walk from the aquarium.", zh: "礁湖里的白色珊瑚沙滩，从水族馆步行可到。"},
     tip: {en: "Swimming is allowed from April to October.", zh: "4 至 10 月可下水。"}}
  - {id: nago-pineapple-park, name: {en: Nago Pineapple Park, zh: 名护菠萝园, local: ナゴパイナップルパーク},
     lat: 26.6165, lon: 127.9697, area: nago, tags: [family, garden, food], rank: 17, minutes: 70,
     hours: "10:00-18:00",
     why: {en: "Ride a self-driving cart through pineapple fields, then taste them.", zh: "坐自动小车穿过菠萝田，再品尝菠萝点心。"}}
  - {id: katsuren-castle, name: {en: Katsuren Castle, zh: 胜连城遗址, local: 勝連城},
     lat: 26.3305, lon: 127.8790, area: east, tags: [castle, history, view], rank: 18, minutes: 60,
     hours: "09:00-18:00", price: 600, strenuous: true, then: kaichu-road,
     why: {en: "Steep terraces of wall, with sea on both sides.", zh: "层层城垣陡峭而上，两侧都是海。"}}
  - {id: kaichu-road, name: {en: Kaichū Road, zh: 海中道路, local: 海中道路},
     lat: 26.3320, lon: 127.9260, area: east, tags: [view, nature], rank: 19, minutes: 45,
     hours: "24/7", price: 0, large: true,
     why: {en: "A five-kilometre causeway runs over the shallows to small islands.", zh: "五公里长的公路贴着浅海通往小岛。"}}
  - {id: cape-hedo, name: {en: Cape Hedo, zh: 边户岬, local: 辺戸岬},
     lat: 26.8725, lon: 128.2650, area: yanbaru, tags: [view, nature], rank: 20, minutes: 45,
     hours: "24/7", price: 0,
     why: {en: "The island's wild northern tip, where two seas meet.", zh: "本岛最北端的荒野海岬，两片海在此交汇。"},
     checked: {position: Wikivoyage}}
  - {id: daisekirinzan, name: {en: Daisekirinzan, zh: 大石林山, local: 大石林山}, aliases: [ASMUI],
     lat: 26.8610, lon: 128.2550, area: yanbaru, tags: [hiking, nature], rank: 21, minutes: 120,
     hours: "09:30-17:30",
     why: {en: "Short trails through sacred karst rocks and giant banyans.", zh: "几条短步道穿过神圣的石林和巨大的榕树。"}}
  - {id: junglia, name: {en: Junglia Okinawa, zh: Junglia 冲绳丛林乐园, local: ジャングリア沖縄}, aliases: [Junglia],
     lat: 26.642, lon: 127.973, area: nago, tags: [theme-park, family], rank: 22, minutes: 360,
     on_request: true, large: true, best: morning,
     why: {en: "A forest theme park of 2025, with a dinosaur safari and zip lines.", zh: "2025 年开业的森林主题乐园，有恐龙越野车和高空滑索。"},
     tip: {en: "Most of it is outdoors, and hours vary by day.", zh: "项目多在户外，营业时间每天不同。"}}
  - {id: blue-cave-snorkelling, name: {en: Blue Cave Snorkelling, zh: 青之洞窟浮潜, local: 青の洞窟}, aliases: [Blue Cave, 青之洞窟, 蓝洞],
     lat: 26.4435, lon: 127.7740, area: coast, tags: [sport, nature], rank: 23, minutes: 150,
     hours: "08:00-17:00", price: 5000, on_request: true, strenuous: true, best: morning, book_days: 5,
     features: [{en: snorkelling, zh: 浮潜}, {en: diving, zh: 潜水}],
     why: {en: "Swim with a guide into a sea cave that glows blue.", zh: "跟着教练游进泛着蓝光的海蚀洞。"},
     tip: {en: "A north wind often closes it, above all in winter.", zh: "刮北风时常会关闭，冬季尤甚。"},
     checked: {position: Wikipedia}}
  - {id: neo-park, name: {en: Neo Park Okinawa, zh: 名护自然动植物公园, local: ネオパークオキナワ},
     lat: 26.6110, lon: 127.9915, area: nago, rank: 24, tags: [animals, family], minutes: 100,
     hours: "09:30-17:30", last_entry: 30, large: true,
     why: {en: "Walk among ibises, flamingos and lemurs, or circle them on a little train.", zh: "走进红鹮、火烈鸟和狐猴中间，也可坐小火车绕园一周。"}}
eateries:
  - {id: nakamura-soba, name: {en: Nakamura Soba, zh: 中村冲绳面, local: なかむらそば},
     lat: 26.5065, lon: 127.8690, area: coast, rank: 1, style: casual, cuisine: {en: Okinawan, zh: 冲绳菜}, meals: [lunch], minutes: 45,
     price: 1100, diets: [no-beef, no-spice],
     dishes: [{en: okinawa soba, zh: 冲绳面}],
     why: {en: "Noodles kneaded with sea lettuce, with a view of the water.", zh: "面里揉入石莼，窗外就是海。"}}
  - {id: kishimoto-shokudo, name: {en: Kishimoto Shokudō, zh: 岸本食堂, local: きしもと食堂},
     lat: 26.6603, lon: 127.8958, area: motobu, rank: 2, style: casual, cuisine: {en: Okinawan, zh: 冲绳菜}, meals: [lunch], minutes: 45,
     hours: "Th-Tu 11:00-17:00", price: 1000, diets: [no-beef, no-spice],
     dishes: [{en: okinawa soba, zh: 冲绳面}],
     why: {en: "Wood-ash noodles in bonito broth, served since 1905.", zh: "1905 年开业，木灰水制面配柴鱼汤。"}}
  - {id: onna-no-eki, name: {en: Onna no Eki, zh: 恩纳休息站, local: おんなの駅 なかゆくい市場},
     lat: 26.4362, lon: 127.7945, area: coast, rank: 3, style: street, cuisine: {en: Okinawan, zh: 冲绳菜}, meals: [lunch, snack], minutes: 40,
     hours: "10:00-19:00", price: 1000,
     dishes: [{en: shaved ice, zh: 刨冰}, {en: sea grapes, zh: 海葡萄}, {en: okinawan doughnuts, zh: 冲绳开口笑}],
     why: {en: "Farm-market stalls, known for shaved ice heaped with mango.", zh: "农产市场里的小吃摊，芒果刨冰最有名。"}}
  - {id: ufuya, name: {en: Ufuya, zh: 百年古家 大家, local: 百年古家 大家},
     lat: 26.6210, lon: 127.9635, area: nago, rank: 4, style: restaurant, cuisine: {en: Okinawan, zh: 冲绳菜}, meals: [lunch, dinner],
     hours: "11:00-16:00,18:00-21:00", price: 3000, diets: [no-beef, no-spice],
     dishes: [{en: agu pork, zh: 阿古猪}, {en: okinawa soba, zh: 冲绳面}],
     why: {en: "Noodles by day and pork hotpot by night, in old houses by a waterfall.", zh: "瀑布旁的老宅，中午吃面，晚上吃阿古猪涮锅。"}}
  - {id: ryukyu-no-ushi-onna, name: {en: Ryukyu no Ushi Onna, zh: 琉球之牛 恩纳店, local: 琉球の牛 恩納},
     lat: 26.4470, lon: 127.8045, area: coast, rank: 5, style: restaurant, cuisine: {en: Japanese, zh: 日本料理}, meals: [lunch, dinner], minutes: 80,
     price: 7000, diets: [no-spice], book_days: 7,
     dishes: [{en: yakiniku, zh: 日式烤肉}, {en: wagyu, zh: 和牛}],
     why: {en: "Grill Okinawan wagyu at the table; queues are long.", zh: "自己动手烤冲绳和牛，常排长队。"}}
  - {id: seaside-drive-in, name: {en: Seaside Drive-In, zh: 海滨汽车餐厅, local: シーサイドドライブイン},
     lat: 26.4425, lon: 127.8030, area: coast, rank: 6, style: casual, cuisine: {en: American, zh: 美式}, meals: [breakfast, lunch, dinner], minutes: 45,
     price: 1300, diets: [no-spice],
     dishes: [{en: soup, zh: 浓汤}, {en: sandwiches, zh: 三明治}],
     why: {en: "Creamy soup and sandwiches in a seafront diner of 1967.", zh: "1967 年开业的海边餐厅，招牌是浓汤和三明治。"}}
  - {id: king-tacos-kin, name: {en: King Tacos Kin, zh: King Tacos 金武本店, local: キングタコス 金武本店},
     lat: 26.4535, lon: 127.9170, area: east, rank: 7, style: casual, cuisine: {en: Okinawan, zh: 冲绳菜}, meals: [lunch, dinner], minutes: 45,
     hours: "10:30-21:00", price: 1000,
     dishes: [{en: taco rice, zh: 塔可饭}],
     why: {en: "Huge plates of taco rice in the town that invented it.", zh: "在塔可饭的发源地吃一大盘。"}}
  - {id: hama-no-ya, name: {en: Hama no Ya, zh: 滨之家海鲜, local: 海鮮料理 浜の家},
     lat: 26.4370, lon: 127.7930, area: coast, rank: 8, style: casual, cuisine: {en: Okinawan, zh: 冲绳菜}, meals: [lunch, dinner], minutes: 45,
     price: 2200, diets: [no-pork, no-beef, no-spice],
     dishes: [{en: grilled fish, zh: 烤鱼}, {en: sashimi, zh: 刺身}],
     why: {en: "Whole reef fish fried in garlic butter.", zh: "整条海鱼用蒜香黄油煎烤。"}}
  - {id: gourmet-kaiten-sushi-ichiba, name: {en: Gourmet Kaiten Sushi Ichiba, zh: 美食回转寿司市场, local: グルメ回転寿司市場 美浜店},
     lat: 26.3190, lon: 127.7575, area: chatan, rank: 9, style: casual, cuisine: {en: Japanese, zh: 日本料理}, meals: [lunch, dinner], minutes: 45,
     hours: "11:00-22:00", price: 2500, diets: [no-pork, no-beef, no-spice],
     dishes: [{en: sushi, zh: 寿司}],
     why: {en: "Conveyor-belt sushi with local fish, by American Village.", zh: "美国村旁的回转寿司，有本地鱼。"}}
  - {id: bollywood-dreams, name: {en: Bollywood Dreams, zh: 宝莱坞之梦, local: ボリウッドドリームズ},
     lat: 26.3165, lon: 127.7545, area: chatan, rank: 10, style: restaurant, cuisine: {en: Indian, zh: 印度菜}, meals: [lunch, dinner],
     price: 2000, diets: [vegetarian],
     dishes: [{en: vegetable curry, zh: 蔬菜咖喱}],
     why: {en: "Vegetable curries and naan on Depot Island.", zh: "Depot Island 里的蔬菜咖喱和烤饼。"}}
  - {id: kajinho, name: {en: Kajinhō, zh: 花人逢, local: 花人逢},
     lat: 26.6685, lon: 127.9010, area: motobu, rank: 11, style: cafe, cuisine: {en: Italian, zh: 意大利菜}, meals: [lunch, snack], minutes: 45,
     hours: "Th-Mo 11:30-19:00", price: 1700,
     dishes: [{en: pizza, zh: 披萨}],
     why: {en: "Pizza on the porch of a hilltop house, facing Ie Island.", zh: "坐在山顶老屋的廊下吃披萨，远望伊江岛。"}}
  - {id: chatan-harbor-brewery, name: {en: Chatan Harbor Brewery, zh: 北谷港啤酒坊, local: チャタンハーバーブルワリー},
     lat: 26.3195, lon: 127.7525, area: chatan, rank: 12, style: bar, cuisine: {en: American, zh: 美式}, meals: [dinner, drink],
     hours: "17:00-22:00", price: 3000,
     dishes: [{en: beer, zh: 啤酒}, {en: steak, zh: 牛排}],
     why: {en: "House-brewed beer on a terrace by the marina.", zh: "在游艇码头旁的露台喝自酿啤酒。"}}
  - {id: shiroux, name: {en: Shiroux, zh: Shiroux 餐厅, local: ハレクラニ沖縄 シルー},
     lat: 26.5260, lon: 127.9200, area: coast, rank: 13, style: fine, cuisine: {en: French, zh: 法国菜}, meals: [dinner], minutes: 110,
     price: 22000, book_days: 14,
     dishes: [{en: tasting menu, zh: 主厨套餐}],
     why: {en: "A tasting menu of island produce at the Halekulani.", zh: "海丽客兰尼酒店内，以岛产食材入馔的套餐。"}}
  - {id: yuiyui-kunigami, name: {en: Yuiyui Kunigami Roadside Station, zh: 国头休息站餐厅, local: 道の駅 ゆいゆい国頭},
     lat: 26.7320, lon: 128.1695, area: yanbaru, rank: 14, minutes: 45, price: 1200, meals: [lunch],
     style: casual, cuisine: {en: Okinawan, zh: 冲绳菜}, dishes: [{en: okinawa soba, zh: 冲绳面}],
     why: {en: "Noodles with the local boar-cross pork, at the last big stop on the road north.", zh: "北上途中最后一个大休息站，吃配当地杂交野猪肉的冲绳面。"}}
  - {id: hanaori-soba, name: {en: Hanaui Soba, zh: 花织冲绳面, local: 花織そば},
     lat: 26.4120, lon: 127.7225, area: yomitan, rank: 15, minutes: 45, price: 1000, meals: [lunch],
     style: casual, cuisine: {en: Okinawan, zh: 冲绳菜}, dishes: [{en: okinawa soba, zh: 冲绳面}],
     why: {en: "Big bowls of pork-rib noodles, on the road to Cape Zanpa.", zh: "去残波岬的路上，吃大碗的排骨冲绳面。"}}
hotels:
  - {id: hotel-monterey-okinawa, name: {en: Hotel Monterey Okinawa, zh: 冲绳蒙特利水疗度假酒店, local: ホテルモントレ沖縄},
     lat: 26.4560, lon: 127.8075, area: coast, band: mid,
     price: 34000, themes: [beach, family, view], amenities: [pool, spa, parking, lift], check_in: "14:00",
     why: {en: "Every room faces the sea, above Tiger Beach and a wave pool.", zh: "全海景客房，楼下是老虎海滩和造浪池。"}}
  - {id: rizzan-sea-park-hotel, name: {en: Rizzan Sea-Park Hotel, zh: 丽山海景皇宫度假酒店, local: リザンシーパークホテル谷茶ベイ},
     lat: 26.4660, lon: 127.8250, area: coast, band: mid,
     price: 23000, themes: [beach, family], amenities: [pool, parking, lift, laundry], check_in: "14:00",
     why: {en: "A very large family hotel on a long natural beach.", zh: "天然长滩上的大型亲子酒店。"}}
  - {id: halekulani-okinawa, name: {en: Halekulani Okinawa, zh: 冲绳海丽客兰尼, local: ハレクラニ沖縄},
     lat: 26.5262, lon: 127.9203, area: coast, band: luxury,
     price: 95000, themes: [beach, romantic], amenities: [pool, spa, gym, parking, lift], check_out: "12:00",
     why: {en: "Five pools along a protected stretch of coast.", zh: "五座泳池沿着受保护的海岸排开。"}}
  - {id: vessel-hotel-campana, name: {en: Vessel Hotel Campana, zh: 冲绳坎帕纳船舶酒店, local: ベッセルホテルカンパーナ沖縄},
     lat: 26.3148, lon: 127.7555, area: chatan, band: mid,
     price: 22000, themes: [family, view], amenities: [parking, lift, laundry], check_in: "14:00",
     why: {en: "In American Village, with a bath that looks out to sea.", zh: "位于美国村内，有海景大浴场。"}}
  - {id: route-inn-nago, name: {en: Route Inn Nago, zh: 名护露樱酒店, local: ホテルルートイン名護},
     lat: 26.5810, lon: 127.9850, area: nago, band: budget,
     price: 13000, themes: [business], amenities: [breakfast, parking, lift, laundry], check_out: "10:00",
     why: {en: "Plain rooms with breakfast, on the road to the north.", zh: "北上途中的简单客房，含早餐。"}}
tours:
  - {name: {en: "Churaumi, Nakijin and Kouri Island", zh: 美丽海、今归仁与古宇利岛},
     stops: [churaumi-aquarium, bise-fukugi-road, kishimoto-shokudo, nakijin-castle, kouri-island, ufuya]}
  - {name: {en: Yomitan's capes and American Village, zh: 读谷海岬与美国村},
     stops: [cape-maeda, ryukyu-mura, hanaori-soba, cape-zanpa, zakimi-castle, american-village, gourmet-kaiten-sushi-ichiba]}
  - {name: {en: "The reef, the beach and Manzamō", zh: 珊瑚礁、海滩与万座毛}, suits: [children, slow],
     stops: [busena-marine-park, nakamura-soba, manza-beach, cape-manzamo, ryukyu-no-ushi-onna]}
  - {name: {en: North to Cape Hedo, zh: 北上边户岬},
     stops: [cape-hedo, daisekirinzan, yuiyui-kunigami, ufuya]}
  - {name: {en: A first afternoon on Moon Beach, zh: 初到月亮海滩的午后}, length: half, suits: [children, slow],
     stops: [moon-beach, hama-no-ya]}
  - {name: {en: A last morning among the potters, zh: 陶器之里的上午}, length: half,
     stops: [yachimun-no-sato, zakimi-castle, hanaori-soba]}
  - {name: {en: Sunset at American Village, zh: 美国村的日落}, length: evening, suits: [slow],
     stops: [american-village, chatan-harbor-brewery]}
  - {name: {en: Whale sharks and Emerald Beach, zh: 鲸鲨与翡翠海滩}, suits: [children],
     stops: [kouri-island, kajinho, churaumi-aquarium, emerald-beach, ufuya]}
  - {name: {en: Birds and pineapples in Nago, zh: 名护的飞鸟与菠萝}, suits: [children],
     stops: [neo-park, nago-pineapple-park, ufuya, busena-marine-park, seaside-drive-in]}
  - {name: {en: Katsuren Castle and the sea road, zh: 胜连城与海中道路},
     stops: [katsuren-castle, kaichu-road, king-tacos-kin, cape-manzamo]}
  - {name: {en: "Pottery, a wild beach and Cape Zanpa", zh: 陶器、天然海滩与残波岬},
     stops: [yachimun-no-sato, hanaori-soba, nirai-beach, cape-zanpa, hama-no-ya]}
