format: 1
city:
  name: {en: Furano, zh: 富良野, local: 富良野}
  aliases: [富良野市]
  country: JP
  lat: 43.3440
  lon: 142.3880
  timezone: Asia/Tokyo
  currency: JPY
written: {by: model, date: 2026-12-29}
intro: {en: "Flower farms and rolling fields below the Tokachi volcanoes, with powder snow in winter.", zh: "十胜岳火山脚下的花田和起伏丘陵，冬天则有粉雪。"}
known_for: [garden, nature, view, family, sport]
ideal_days: 2
getting_around: {en: "Sights are far apart, so drive or hire a taxi by the hour. Local trains link Furano, Biei and Asahikawa.", zh: "景点分散，宜自驾或按小时包车。富良野、美瑛和旭川之间有普通列车。"}
car: needed
advice:
  - {en: "Roads are snowbound from November to April.", zh: "11 月至次年 4 月路面积雪。"}
  - {en: "Lavender flowers only from late June to early August. The fields are private farms: never step into them.", zh: "薰衣草花期仅在 6 月下旬至 8 月初。田地都是私人农场，切勿踏入。"}
mealtimes: {lunch: "12:00", dinner: "18:00"}
costs: {meal: 1300, transit_day: 2500, room: {budget: 11000, mid: 24000, luxury: 55000}}
climate:
  high: [-4, -2, 3, 11, 19, 23, 26, 26, 22, 15, 6, -1]
  low: [-14, -14, -8, 0, 6, 12, 16, 17, 11, 4, -2, -10]
  wet_days: [14, 12, 12, 10, 10, 9, 10, 10, 12, 14, 17, 17]
  source: model-written
airports:
  - {code: AKJ, name: {en: Asahikawa Airport, zh: 旭川机场}, serves: domestic, ride: {minutes: 65, fare: 900, how: {en: Lavender bus, zh: 薰衣草号巴士}}}
  - {code: CTS, name: {en: New Chitose Airport, zh: 新千岁机场}, ride: {minutes: 140, how: {en: Hire car, zh: 自驾}}}
stations:
  - {name: {en: Furano Station, zh: 富良野站, local: 富良野駅}, lat: 43.3473, lon: 142.3913}
seasons:
  - {start: "07-01", end: "08-05", draw: good, rooms: 1.6, note: {en: "Lavender peaks in mid-July, and roads jam by mid-morning.", zh: "薰衣草 7 月中旬最盛，上午起就会堵车。"}}
  - {start: "08-06", end: "10-10", draw: good, note: {en: "Striped flower beds last into autumn, with fewer people.", zh: "彩色花田开到入秋，游客较少。"}}
  - {start: "12-20", end: "02-28", draw: good, rooms: 1.5, note: {en: "Dry powder snow, and cold down to minus twenty.", zh: "粉雪季，气温可低至零下二十度。"}}
  - {start: "04-01", end: "05-15", draw: poor, rooms: 0.7, note: {en: "Between snow and flowers, the fields are bare.", zh: "雪已化、花未开，田野光秃。"}}
  - {start: "10-25", end: "11-30", draw: poor, rooms: 0.7, note: {en: "The gardens have closed and the ski lifts have not opened.", zh: "花园已关，雪场未开。"}}
dishes:
  - {en: omelette curry, zh: 蛋包咖喱}
  - {en: melon, zh: 哈密瓜}
  - {en: ice cream, zh: 冰淇淋}
  - {en: pizza, zh: 披萨}
  - {en: curry udon, zh: 咖喱乌冬}
taiwan_words: {意大利: 義大利}
areas:
  - id: town
    name: {en: Furano town, zh: 富良野市区}
    stay: {en: "By the station and most of the restaurants.", zh: "靠近车站和多数餐厅。"}
  - id: kitanomine
    name: {en: Kitanomine, zh: 北之峰}
    stay: {en: "At the foot of the ski lifts, among woods.", zh: "就在雪场缆车脚下，四周是树林。"}
  - id: nakafurano
    name: {en: Nakafurano and Kamifurano, zh: 中富良野与上富良野}
  - id: biei
    name: {en: Biei, zh: 美瑛}
    ride: {minutes: 45, fare: 750, how: {en: "Car, or local train and bus", zh: 自驾，或普通列车转公交}}
  - id: asahikawa
    name: {en: Asahikawa, zh: 旭川}
    ride: {minutes: 80, fare: 1800, how: {en: "Car, or local train and bus", zh: 自驾，或普通列车转公交}}
sights:
  - {id: farm-tomita, name: {en: Farm Tomita, zh: 富田农场, local: ファーム富田},
     lat: 43.4185, lon: 142.4270, area: nakafurano, tags: [garden, landmark, view], rank: 1, minutes: 100,
     hours: "09:00-17:00", price: 0, best: morning, months: [6, 7, 8, 9],
     features: [{en: lavender, zh: 薰衣草}],
     why: {en: "Lavender and rainbow stripes of flowers run up the hillside.", zh: "薰衣草和彩虹般的花带铺上山坡。"},
     tip: {en: "From late autumn to spring only the greenhouse and a few shops open.", zh: "深秋至春季只开放温室和少数商店。"}}
  - {id: shirogane-blue-pond, name: {en: Shirogane Blue Pond, zh: 白金青池, local: 青い池}, aliases: [Blue Pond, 青池, 美瑛青池],
     lat: 43.4935, lon: 142.6140, area: biei, tags: [nature, view], rank: 2, minutes: 45,
     price: 0, months: [5, 6, 7, 8, 9, 10], then: shirahige-falls,
     why: {en: "Dead larches stand in milky blue water; in winter it is frozen and floodlit.", zh: "枯松立在乳蓝色的池水中；冬季封冻，夜间点灯。"},
     tip: {en: "Parking is charged.", zh: "停车收费。"},
     checked: {position: Wikipedia}}
  - {id: shikisai-no-oka, name: {en: Shikisai-no-oka, zh: 四季彩之丘, local: 四季彩の丘},
     lat: 43.5290, lon: 142.4650, area: biei, tags: [garden, view, family], rank: 3, minutes: 80,
     hours: "09:00-17:00", price: 500, months: [6, 7, 8, 9],
     why: {en: "Bands of flowers roll over the hills, with snow rafting in winter.", zh: "花带顺着丘陵起伏，冬天可玩雪上漂流。"},
     checked: {position: Wikivoyage}}
  - {id: ningle-terrace, name: {en: Ningle Terrace, zh: 森林精灵露台, local: ニングルテラス},
     lat: 43.3235, lon: 142.3570, area: kitanomine, tags: [shopping, nature], rank: 4, minutes: 50,
     hours: "12:00-20:45", price: 0, best: evening,
     why: {en: "Craft cabins glow along a boardwalk in the woods.", zh: "林间栈道旁，一座座手作小木屋亮着灯。"},
     checked: {position: Wikivoyage}}
  - {id: asahiyama-zoo, name: {en: Asahiyama Zoo, zh: 旭山动物园, local: 旭川市旭山動物園},
     lat: 43.7683, lon: 142.4800, area: asahikawa, tags: [animals, family], rank: 5, minutes: 180,
     hours: "10:30-15:30; May 01-Oct 15 09:30-17:15; Apr 08-28 off; Nov 04-10 off; Dec 30-Jan 01 off", price: 1000, fares: {free_under: 16},
     features: [{en: penguins, zh: 企鹅}],
     why: {en: "Seals swim up a glass tube, and penguins parade in the snow.", zh: "海豹游过玻璃圆柱，企鹅在雪地里列队散步。"}}
  - {id: patchwork-road, name: {en: Patchwork Road, zh: 拼布之路, local: パッチワークの路}, aliases: [Biei, 美瑛],
     lat: 43.6090, lon: 142.4440, area: biei, tags: [view, nature], rank: 6, minutes: 80,
     hours: sunrise-sunset, price: 0, large: true, months: [6, 7, 8, 9],
     why: {en: "Lanes wind through many-coloured fields and famous lone trees.", zh: "小路穿过色块般的农田，途经几棵有名的孤树。"}}
  - {id: shirahige-falls, name: {en: Shirahige Falls, zh: 白须瀑布, local: 白ひげの滝},
     lat: 43.4745, lon: 142.6392, area: biei, tags: [nature, view], rank: 7, minutes: 25,
     hours: "24/7", price: 0,
     features: [{en: waterfalls, zh: 瀑布}],
     why: {en: "Spring water threads from a cliff into a blue river.", zh: "泉水从崖壁间丝丝渗出，落进蓝色的河里。"},
     checked: {position: Wikipedia}}
  - {id: furano-cheese-factory, name: {en: Furano Cheese Factory, zh: 富良野奶酪工坊, local: 富良野チーズ工房},
     lat: 43.3230, lon: 142.3750, area: town, tags: [food, family], rank: 8, minutes: 60,
     hours: "09:00-16:00; Apr-Oct 09:00-17:00; Dec 31-Jan 03 off", price: 0, indoor: true,
     why: {en: "Taste squid-ink cheese, or book a butter-making session.", zh: "尝尝墨鱼汁奶酪，也可预约做黄油。"}}
  - {id: hinode-park, name: {en: Hinode Park, zh: 日之出公园, local: 日の出公園},
     lat: 43.4620, lon: 142.4820, area: nakafurano, tags: [garden, view], rank: 9, minutes: 45,
     hours: "24/7", price: 0, best: sunset, months: [7],
     features: [{en: lavender, zh: 薰衣草}], peak: ["07-01", "07-25"],
     why: {en: "A lavender hill with the whole valley and range in view.", zh: "薰衣草山丘上，盆地和群山尽收眼底。"}}
  - {id: furano-marche, name: {en: Furano Marché, zh: 富良野市集, local: フラノマルシェ},
     lat: 43.3425, lon: 142.3870, area: town, tags: [market, food, shopping], rank: 10, minutes: 45,
     hours: "10:00-18:00", price: 0, indoor: true, step_free: "yes",
     why: {en: "Local vegetables, sweets and takeaway counters in one place.", zh: "本地蔬果、甜点和小吃摊集中在一处。"}}
  - {id: furano-winery, name: {en: Furano Winery, zh: 富良野酒庄, local: ふらのワイン工場},
     lat: 43.3630, lon: 142.3740, area: town, tags: [food, view], rank: 11, for_adults: true, minutes: 40,
     hours: "09:00-17:00", price: 0, indoor: true,
     features: [{en: wine tasting, zh: 品酒}],
     why: {en: "The town's own cellar, on a hill above the vines.", zh: "市营酒庄建在葡萄园上方的山坡。"}}
  - {id: kaze-no-garden, name: {en: Kaze no Garden, zh: 风之花园, local: 風のガーデン},
     lat: 43.3200, lon: 142.3590, area: kitanomine, tags: [garden], rank: 12, minutes: 60,
     hours: "May 01-Oct 10 08:00-16:00", price: 1000, months: [6, 7, 8, 9],
     why: {en: "An English-style garden planted for a television drama.", zh: "为电视剧而建的英式花园。"}}
  - {id: tokachidake-bogakudai, name: {en: Tokachidake Bōgakudai, zh: 十胜岳望岳台, local: 十勝岳望岳台},
     lat: 43.4470, lon: 142.6500, area: biei, tags: [view, nature, hiking], rank: 13, minutes: 45,
     hours: "May-Oct 06:00-18:00", price: 0, months: [7, 8, 9, 10], no_food: true,
     why: {en: "Stand on bare lava beneath a smoking volcano.", zh: "站在裸露的熔岩坡上，仰望冒烟的火山。"}}
  - {id: takushinkan, name: {en: Takushinkan, zh: 拓真馆, local: 拓真館},
     lat: 43.5300, lon: 142.4890, area: biei, tags: [museum, art], rank: 14, minutes: 40,
     price: 0, indoor: true,
     why: {en: "The photographs that made Biei's hills famous, in an old school.", zh: "旧校舍里，展出让美瑛丘陵成名的摄影作品。"},
     checked: {position: Wikivoyage},
     tip: {en: "It keeps short hours in winter and shuts for part of it.", zh: "冬季缩短开放时间，并有一段休馆期。"}}
  - {id: fukiage-onsen-hakuginso, name: {en: Fukiage Onsen Hakuginsō, zh: 吹上温泉白银庄, local: 吹上温泉保養センター 白銀荘},
     lat: 43.4320, lon: 142.6420, area: nakafurano, tags: [hot-spring, nature], rank: 15, minutes: 90,
     hours: "10:00-21:00",
     why: {en: "Open-air rock pools, a thousand metres up the volcano.", zh: "海拔约一千米的火山腰上，有露天岩石温泉。"}}
  - {id: flower-land-kamifurano, name: {en: Flower Land Kamifurano, zh: 上富良野花卉乐园, local: フラワーランドかみふらの},
     lat: 43.4790, lon: 142.4440, area: nakafurano, tags: [garden, family], rank: 16, minutes: 50,
     hours: "Jun-Sep 09:00-17:00", months: [7, 8],
     why: {en: "Tour wide flower fields in a tractor-drawn wagon.", zh: "坐拖拉机拉的车，逛大片花田。"}}
  - {id: goto-sumio-museum, name: {en: Gotō Sumio Museum, zh: 后藤纯男美术馆, local: 後藤純男美術館},
     lat: 43.4540, lon: 142.4930, area: nakafurano, tags: [museum, art], rank: 17, minutes: 60,
     hours: "10:00-16:00", indoor: true,
     why: {en: "Wall-sized Japanese landscapes in mineral pigment and gold.", zh: "用矿物颜料和金箔绘成的巨幅日本画。"}}
  - {id: rollercoaster-road, name: {en: Rollercoaster Road, zh: 云霄飞车之路, local: ジェットコースターの路},
     lat: 43.5200, lon: 142.4180, area: nakafurano, tags: [view], rank: 18, minutes: 20,
     hours: "24/7", price: 0, large: true,
     why: {en: "A dead-straight road plunges and climbs through the fields.", zh: "笔直的公路在田野间大起大落。"}}
  - {id: furano-jam-garden, name: {en: Furano Jam Garden, zh: 富良野果酱园, local: ふらのジャム園},
     lat: 43.3130, lon: 142.5570, area: town, tags: [family, food], rank: 19, minutes: 60, months: [5, 6, 7, 8, 9, 10],
     price: 0, indoor: true,
     why: {en: "Dozens of farm jams, and an Anpanman shop, out at Rokugō.", zh: "麓乡的农园有几十种果酱，还有面包超人商店。"}}
  - {id: furano-ski-resort, name: {en: Furano Ski Resort, zh: 富良野滑雪场, local: 富良野スキー場},
     lat: 43.3250, lon: 142.3520, area: kitanomine, tags: [sport, view], rank: 20, minutes: 300, on_request: true,
     hours: "Dec-Mar 08:30-16:00", strenuous: true, large: true, months: [12, 1, 2, 3],
     features: [{en: skiing, zh: 滑雪}],
     why: {en: "Long groomed runs and light snow, in two linked zones.", zh: "两片相连的雪区，雪道长，雪质轻。"}}
  - {id: ueno-farm, name: {en: Ueno Farm, zh: 上野农场, local: 上野ファーム},
     lat: 43.8080, lon: 142.4850, area: asahikawa, rank: 21, tags: [garden], minutes: 70,
     hours: "Apr 25-Oct 15 10:00-17:00", price: 1000, months: [6, 7, 8, 9],
     why: {en: "Long borders of northern perennials on a former rice farm, near the zoo.", zh: "动物园附近的旧稻作农场，种满了北国的宿根花卉。"}}
eateries:
  - {id: yuiga-doxon, name: {en: Yuiga Doxon, zh: 唯我独尊, local: 唯我独尊},
     lat: 43.3455, lon: 142.3915, area: town, rank: 1, style: casual, cuisine: {en: Japanese, zh: 日本料理}, meals: [lunch, dinner], minutes: 45,
     hours: "Tu-Su 11:00-20:30", price: 1700,
     dishes: [{en: omelette curry, zh: 蛋包咖喱}],
     why: {en: "Dark curry with house-smoked sausage, in a ramshackle cabin.", zh: "小木屋里的黑咖喱，配自制烟熏香肠。"}}
  - {id: kumagera, name: {en: Kumagera, zh: 熊啄木鸟, local: くまげら},
     lat: 43.3452, lon: 142.3895, area: town, rank: 2, style: restaurant, cuisine: {en: Japanese, zh: 日本料理}, meals: [lunch, dinner],
     hours: "11:30-21:00", price: 3000, diets: [no-spice],
     dishes: [{en: wagyu, zh: 和牛}, {en: hotpot, zh: 火锅}],
     why: {en: "Rare beef on rice, or a miso hotpot of duck and venison.", zh: "点和牛盖饭，或鸭肉鹿肉味噌山贼锅。"}}
  - {id: masaya, name: {en: Masaya, zh: Masaya 铁板烧, local: てっぱん・お好み焼 まさ屋},
     lat: 43.3450, lon: 142.3885, area: town, rank: 3, style: casual, cuisine: {en: Japanese, zh: 日本料理}, meals: [lunch, dinner], minutes: 45,
     price: 1800,
     dishes: [{en: omelette curry, zh: 蛋包咖喱}],
     why: {en: "Omelette curry and pork ribs, cooked on the griddle before you.", zh: "在面前的铁板上现做蛋包咖喱和猪肋排。"},
     checked: {position: Wikivoyage}}
  - {id: tomita-melon-house, name: {en: Tomita Melon House, zh: 富田哈密瓜工房, local: とみたメロンハウス},
     lat: 43.4170, lon: 142.4285, area: nakafurano, rank: 4, style: cafe, cuisine: {en: Café, zh: 咖啡馆}, meals: [snack], minutes: 30,
     hours: "Jun-Sep 09:00-17:00", price: 900,
     dishes: [{en: melon, zh: 哈密瓜}, {en: ice cream, zh: 冰淇淋}],
     why: {en: "Cut melon and melon bread, next to the lavender.", zh: "薰衣草田旁，吃现切哈密瓜和哈密瓜面包。"}}
  - {id: cheese-factory-pizzeria, name: {en: Cheese Factory Pizzeria, zh: 奶酪工坊披萨屋, local: ピッツァ工房},
     lat: 43.3231, lon: 142.3752, area: town, rank: 5, style: casual, cuisine: {en: Italian, zh: 意大利菜}, meals: [lunch], minutes: 45,
     hours: "10:30-15:30", price: 1500, diets: [vegetarian, no-spice],
     dishes: [{en: pizza, zh: 披萨}, {en: ice cream, zh: 冰淇淋}],
     why: {en: "A margherita made with the dairy's own mozzarella.", zh: "用工坊自制马苏里拉烤的玛格丽特披萨。"}}
  - {id: junpei, name: {en: Junpei, zh: 纯平炸虾饭, local: 洋食とcafé じゅんぺい},
     lat: 43.5900, lon: 142.4740, area: biei, rank: 6, style: casual, cuisine: {en: Japanese, zh: 日本料理}, meals: [lunch], minutes: 45,
     hours: "Tu-Su 11:00-15:00", price: 1700, diets: [no-beef, no-spice],
     dishes: [{en: fried prawns, zh: 炸虾}],
     why: {en: "Big breaded prawns on rice; it often sells out.", zh: "大只炸虾盖饭，常提早卖完。"}}
  - {id: daimaru, name: {en: Daimaru, zh: Daimaru 咖喱乌冬, local: ファミリーレストラン だいまる},
     lat: 43.5895, lon: 142.4680, area: biei, rank: 7, style: casual, cuisine: {en: Japanese, zh: 日本料理}, meals: [lunch, dinner], minutes: 45,
     price: 1200,
     dishes: [{en: curry udon, zh: 咖喱乌冬}],
     why: {en: "Biei wheat noodles to dip in curry, with a glass of local milk.", zh: "美瑛小麦做的乌冬蘸咖喱，配一杯本地牛奶。"}}
  - {id: asperges, name: {en: Asperges, zh: Asperges 餐厅, local: アスペルジュ},
     lat: 43.5925, lon: 142.4630, area: biei, rank: 8, style: fine, cuisine: {en: French, zh: 法国菜}, meals: [lunch, dinner], minutes: 110,
     hours: "Apr-Oct Th-Tu 11:00-14:30,17:00-20:00", price: 6000, book_days: 14,
     dishes: [{en: tasting menu, zh: 主厨套餐}],
     why: {en: "French menus built on Biei's vegetables.", zh: "以美瑛蔬菜为主角的法式套餐。"}}
  - {id: furano-delice, name: {en: Furano Delice, zh: Furano Delice 甜品, local: 菓子工房フラノデリス},
     lat: 43.3380, lon: 142.3610, area: kitanomine, rank: 9, style: cafe, cuisine: {en: Café, zh: 咖啡馆}, meals: [snack], minutes: 45,
     price: 900,
     dishes: [{en: pudding, zh: 布丁}, {en: cake, zh: 蛋糕}],
     why: {en: "Milk pudding in little bottles, with a mountain view.", zh: "看着群山，吃装在小奶瓶里的布丁。"},
     checked: {position: Wikivoyage}}
  - {id: mori-no-tokei, name: {en: Mori no Tokei, zh: 森之时计咖啡馆, local: 珈琲 森の時計},
     lat: 43.3222, lon: 142.3560, area: kitanomine, rank: 10, style: cafe, cuisine: {en: Café, zh: 咖啡馆}, meals: [snack], minutes: 45,
     hours: "12:00-20:00", price: 1300,
     dishes: [{en: coffee, zh: 咖啡}, {en: cake, zh: 蛋糕}],
     why: {en: "Grind your own beans at a counter in the forest.", zh: "在森林里的吧台前，自己动手磨咖啡豆。"}}
  - {id: asahikawa-ramen-village, name: {en: Asahikawa Ramen Village, zh: 旭川拉面村, local: あさひかわラーメン村},
     lat: 43.7920, lon: 142.4180, area: asahikawa, rank: 11, style: casual, cuisine: {en: Japanese, zh: 日本料理}, meals: [lunch, dinner], minutes: 45,
     hours: "11:00-20:00", price: 1100, diets: [no-beef, no-spice],
     dishes: [{en: ramen, zh: 拉面}],
     why: {en: "The city's soy-broth ramen shops, side by side near the zoo.", zh: "动物园附近，旭川酱油拉面名店一字排开。"}}
  - {id: sohs-bar, name: {en: Soh's Bar, zh: Soh's 酒吧, local: Soh's BAR},
     lat: 43.3228, lon: 142.3565, area: kitanomine, rank: 12, style: bar, cuisine: {en: Bar, zh: 酒吧}, meals: [drink],
     hours: "19:00-23:00", price: 2500,
     dishes: [{en: cocktails, zh: 鸡尾酒}],
     why: {en: "A stone-walled bar in the woods, where smoking is allowed.", zh: "林中的石墙酒吧，店内可吸烟。"}}
  - {id: furano-marche-food-counters, name: {en: Furano Marché Food Counters, zh: 富良野市集小吃区, local: フラノマルシェ フラディッシュ},
     lat: 43.3426, lon: 142.3872, area: town, rank: 13, style: street, cuisine: {en: Japanese, zh: 日本料理}, meals: [lunch], minutes: 40,
     hours: "10:00-17:00", price: 900,
     dishes: [{en: ice cream, zh: 冰淇淋}, {en: dumplings, zh: 饺子}],
     why: {en: "Quick dumplings, buns and gelato made from local produce.", zh: "用本地食材做的饺子、面包和冰淇淋。"}}
  - {id: farm-tomita-cafe, name: {en: Café René at Farm Tomita, zh: 富田农场 René 咖啡馆, local: カフェ ルネ},
     lat: 43.4180, lon: 142.4278, area: nakafurano, rank: 14, minutes: 40, price: 1100, meals: [lunch, snack],
     style: cafe, cuisine: {en: Café, zh: 咖啡馆}, dishes: [{en: vegetable curry, zh: 蔬菜咖喱}, {en: ice cream, zh: 冰淇淋}],
     why: {en: "Vegetable curry and lavender ice cream beside the flower beds.", zh: "在花田边吃蔬菜咖喱和薰衣草冰淇淋。"}}
hotels:
  - {id: shin-furano-prince-hotel, name: {en: Shin Furano Prince Hotel, zh: 新富良野王子大酒店, local: 新富良野プリンスホテル},
     lat: 43.3245, lon: 142.3545, area: kitanomine, band: mid,
     price: 30000, themes: [family, hot-spring, view], amenities: [onsen, parking, lift],
     why: {en: "Ski from the door, and walk to Ningle Terrace.", zh: "出门即可滑雪，步行可到森林精灵露台。"}}
  - {id: la-vista-furano-hills, name: {en: La Vista Furano Hills, zh: 富良野 La Vista 酒店, local: ラビスタ富良野ヒルズ},
     lat: 43.3462, lon: 142.3900, area: town, band: mid,
     price: 25000, themes: [hot-spring], amenities: [onsen, private-onsen, parking, lift, laundry],
     why: {en: "Top-floor baths, three minutes from the station.", zh: "顶楼有温泉，离车站三分钟。"}}
  - {id: furano-natulux-hotel, name: {en: Furano Natulux Hotel, zh: 富良野自然森林酒店, local: 富良野ナチュラクスホテル},
     lat: 43.3468, lon: 142.3905, area: town, band: mid,
     price: 20000, themes: [design], amenities: [parking, lift],
     why: {en: "Small, calm rooms facing the station.", zh: "车站对面，客房小巧素净。"}}
  - {id: fenix-furano, name: {en: Fenix Furano, zh: Fenix 富良野公寓酒店},
     lat: 43.3420, lon: 142.3620, area: kitanomine, band: luxury,
     price: 55000, themes: [family, design], amenities: [kitchen, laundry, lift],
     why: {en: "Apartments across the road from the gondola.", zh: "公寓式客房，过马路就是缆车站。"}}
  - {id: hostel-tomar, name: {en: Hostel Tomar, zh: Tomar 青年旅舍},
     lat: 43.3445, lon: 142.3865, area: town, band: budget,
     price: 11000, themes: [hostel], amenities: [kitchen, laundry, lift],
     why: {en: "Private rooms and bunks in the middle of town.", zh: "市中心的旅舍，有单间和床位。"}}
tours:
  - {name: {en: "Lavender, cheese and Ningle Terrace", zh: 薰衣草、奶酪与森林精灵露台},
     stops: [farm-tomita, tomita-melon-house, furano-marche, masaya, furano-cheese-factory, kaze-no-garden, ningle-terrace, kumagera]}
  - {name: {en: Biei's hills and the Blue Pond, zh: 美瑛丘陵与青池},
     stops: [patchwork-road, junpei, shikisai-no-oka, shirogane-blue-pond, shirahige-falls, hinode-park, yuiga-doxon]}
  - {name: {en: Asahiyama Zoo, zh: 旭山动物园}, suits: [children],
     stops: [asahiyama-zoo, asahikawa-ramen-village, ueno-farm]}
  - {name: {en: A first afternoon in the woods, zh: 初到森林的午后}, length: half, suits: [slow],
     stops: [furano-cheese-factory, mori-no-tokei, ningle-terrace, kumagera]}
  - {name: {en: A last morning of wine and produce, zh: 酒庄与市集的上午}, length: half, suits: [slow],
     stops: [furano-winery, furano-marche, yuiga-doxon]}
  - {name: {en: Ningle Terrace by lamplight, zh: 灯下的森林精灵露台}, length: evening,
     stops: [masaya, ningle-terrace, sohs-bar]}
  - {name: {en: "Flower wagons, melon and cheese", zh: 花田拖车、哈密瓜与奶酪}, suits: [children, slow],
     stops: [flower-land-kamifurano, farm-tomita, farm-tomita-cafe, tomita-melon-house, furano-cheese-factory, ningle-terrace, masaya]}
  - {name: {en: The volcano and its hot spring, zh: 火山与山中温泉},
     stops: [patchwork-road, daimaru, shirogane-blue-pond, shirahige-falls, tokachidake-bogakudai, fukiage-onsen-hakuginso, kumagera]}
