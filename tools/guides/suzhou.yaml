format: 1
city:
  name: {en: Suzhou, zh: 苏州}
  aliases: [Soochow, 苏州市, 姑苏]
  country: CN
  lat: 31.3120
  lon: 120.6200
  timezone: Asia/Shanghai
  currency: CNY
written: {by: model, date: 2026-12-25}
intro: {en: "Scholars' gardens behind white walls, in a moated town of canals, silk and noodles.", zh: "粉墙里藏着文人园林，护城河内是水巷、丝绸和一碗汤面。"}
known_for: [garden, history, boat, culture]
ideal_days: 2
getting_around: {en: "Walk the old town and use the metro for longer hops, paying with Alipay. Taxis crawl near the gardens.", zh: "古城内适合步行，远一点坐地铁，可刷乘车码；园林周边打车很堵。"}
mealtimes: {lunch: "11:30", dinner: "17:45"}
costs: {meal: 40, transit_day: 15, room: {budget: 280, mid: 650, luxury: 1600}}
climate:                           # Shanghai, 80 km east
  high: [9, 10, 15, 21, 26, 28, 33, 32, 28, 23, 18, 11]
  low: [2, 4, 7, 12, 18, 22, 26, 26, 22, 16, 11, 4]
  wet_days: [7, 8, 9, 8, 8, 10, 10, 10, 8, 5, 7, 6]
  source: DWD CLIMAT reports
airports:
  - code: SHA
    name: {en: Shanghai Hongqiao Airport, zh: 上海虹桥国际机场}
    ride: {minutes: 90, fare: 45, how: {en: "Fast train from Hongqiao Station, then metro", zh: "虹桥站乘高铁，再转地铁"}}
  - code: PVG
    name: {en: Shanghai Pudong Airport, zh: 上海浦东国际机场}
    ride: {minutes: 160, fare: 70, how: {en: "Airport Link Line to Hongqiao, then fast train", zh: "市域机场线到虹桥，再换高铁"}}
  - code: WUX
    name: {en: Wuxi Shuofang Airport, zh: 无锡硕放机场}
    ride: {minutes: 55, fare: 130, how: {en: "Taxi", zh: "出租车"}}
stations:
  - {name: {en: Suzhou Station, zh: 苏州站}, lat: 31.3320, lon: 120.6065}
  - {name: {en: Suzhou North Station, zh: 苏州北站}, lat: 31.4235, lon: 120.6390}
seasons:
  - {start: "03-15", end: "05-15", draw: good,
     rooms: 1.15, note: {en: "Magnolia, wisteria and peonies flower in the gardens.", zh: "园林里玉兰、紫藤、牡丹次第开放。"}}
  - {start: "06-15", end: "07-10", draw: poor,
     note: {en: "The plum rains: humid, with frequent downpours.", zh: "梅雨季，潮湿多雨。"}}
  - {start: "07-11", end: "08-31", draw: poor,
     note: {en: "Very hot and crowded, though the lotus is out.", zh: "酷热且人多，不过荷花正盛。"}}
  - {start: "10-01", end: "10-07", draw: poor,
     rooms: 1.7, note: {en: "National Day week overwhelms the small gardens.", zh: "国庆假期，园林里十分拥挤。"}}
  - {start: "10-10", end: "11-30", draw: good,
     note: {en: "Osmanthus, hairy crab and, at the end, red maples.", zh: "桂花香、蟹正肥，十一月底枫叶转红。"}}
  - {start: "05-01", end: "05-05", draw: neutral, rooms: 1.7, note: {en: "Over the May Day holiday garden tickets and rooms sell out early.", zh: "五一假期，园林门票和酒店都要早订。"}}
dishes:
  - {en: squirrel fish, zh: 松鼠鳜鱼}
  - {en: suzhou noodles, zh: 苏式汤面, hant: 蘇式湯麵}
  - {en: pan-fried buns, zh: 生煎}
  - {en: river shrimp, zh: 清炒虾仁}
  - {en: sizzling eel, zh: 响油鳝糊}
areas:
  - id: pingjiang
    name: {en: Pingjiang Road and the northern gardens, zh: 平江路·拙政园}
    stay: {en: "Canal lanes, close enough to reach the gardens at opening time.", zh: "住在水巷边，能赶上园林开门。"}
  - id: guanqian
    name: {en: Guanqian Street, zh: 观前街}
  - id: south
    name: {en: Shiquan Street and Panmen, zh: 十全街·盘门}
    stay: {en: "Smaller gardens and cafés, with fewer tour groups.", zh: "小园林和咖啡馆多，旅行团少。"}
  - id: shantang
    name: {en: Shantang and Tiger Hill, zh: 山塘·虎丘}
  - id: lake
    name: {en: Jinji Lake, zh: 金鸡湖}
    stay: {en: "Modern towers and malls by the water, on metro line 1.", zh: "湖边的新城和商场，在地铁1号线上。"}
  - id: tongli
    name: {en: Tongli water town, zh: 同里}
    ride: {minutes: 70, fare: 9, how: {en: "Metro line 4, then bus", zh: "地铁4号线转公交"}}
sights:
  - {id: humble-administrators-garden, name: {en: Humble Administrator's Garden, zh: 拙政园}, aliases: [Zhuozheng Yuan, Zhuozheng Garden],
     lat: 31.3255, lon: 120.6250, area: pingjiang, tags: [garden, history, landmark], rank: 1, minutes: 130,
     hours: "Mar-Oct 07:30-17:30; Nov-Feb 07:30-17:00", price: 80, last_entry: 30, best: morning, book_days: 3, months: [4, 6, 7],
     features: [{en: classical garden, zh: 园林}], then: suzhou-museum, fares: {free_under: 6, child: 40, child_under: 18},
     step_free: partly,
     why: {en: "The largest of the classical gardens: islands, lotus ponds and pavilions begun in 1509.", zh: "苏州最大的古典园林，始建于1509年，亭榭绕着荷池。"},
     tip: {en: "Book the first slot with your passport and go straight to the central pond.", zh: "实名预约最早的时段，进门直奔中园。"}}
  - {id: pingjiang-road, name: {en: Pingjiang Road, zh: 平江路}, aliases: [Pingjiang Street, 平江路历史街区],
     lat: 31.3165, lon: 120.6295, area: pingjiang, tags: [neighbourhood, food, boat], rank: 2, minutes: 100,
     hours: "09:00-22:00", price: 0, large: true,
     features: [{en: canals, zh: 水巷}],
     why: {en: "A canal street on its Song-dynasty line; the side lanes are still lived in.", zh: "河街并行，仍是宋代格局；支巷里还住着人家。"}}
  - {id: suzhou-museum, name: {en: Suzhou Museum, zh: 苏州博物馆}, aliases: [苏博],
     lat: 31.3250, lon: 120.6235, area: pingjiang, tags: [museum, architecture, art], rank: 3, minutes: 100,
     hours: "Tu-Su,PH 09:00-17:00", price: 0, last_entry: 60, indoor: true, book_days: 7, site: "https://www.szmuseum.com",
     step_free: "yes",
     why: {en: "I. M. Pei's white-and-grey reply to the gardens, holding a celadon lotus bowl.", zh: "贝聿铭设计的粉墙黛瓦，镇馆之宝是秘色瓷莲花碗。"},
     tip: {en: "Reserve online as soon as your date opens, and choose the main building, not the West branch.", zh: "放票后尽早预约，注意选本馆而不是西馆。"}}
  - {id: tiger-hill, name: {en: Tiger Hill, zh: 虎丘}, aliases: [Huqiu, Yunyan Pagoda, 虎丘塔, 云岩寺塔],
     lat: 31.3365, lon: 120.5765, area: shantang, tags: [history, park, landmark], rank: 4, minutes: 120,
     hours: "07:30-17:30", price: 70, last_entry: 30, large: true,
     fares: {free_under: 6, child: 35, child_under: 18}, step_free: "no",
     why: {en: "A leaning pagoda of 961 above the pool where a king's swords are said to lie.", zh: "961年建成的斜塔下，是相传埋着吴王宝剑的剑池。"}}
  - {id: shantang-street, name: {en: Shantang Street, zh: 山塘街}, aliases: [Shantang, 七里山塘],
     lat: 31.3195, lon: 120.5975, area: shantang, tags: [neighbourhood, boat, nightlife], rank: 5, minutes: 90,
     hours: "09:00-22:00", price: 0, large: true, best: sunset,
     features: [{en: night view, zh: 夜景}, {en: canals, zh: 水巷}],
     why: {en: "Red lanterns reflected in a canal dug by the poet Bai Juyi.", zh: "白居易开凿的山塘河，入夜红灯笼倒映水中。"}}
  - {id: lingering-garden, name: {en: Lingering Garden, zh: 留园}, aliases: [Liuyuan, Liu Garden],
     lat: 31.3175, lon: 120.5880, area: shantang, tags: [garden, architecture], rank: 6, minutes: 90,
     hours: "Mar-Oct 07:30-17:30; Nov-Feb 07:30-17:00", price: 55, last_entry: 30,
     features: [{en: classical garden, zh: 园林}], then: xiyuan-temple, fares: {free_under: 6, child: 27.5, child_under: 18},
     why: {en: "Winding corridors frame one view after another, ending at a 6.5-metre lake rock.", zh: "曲廊一步一景，尽头是6.5米高的冠云峰。"}}
  - {id: lion-grove-garden, name: {en: Lion Grove Garden, zh: 狮子林}, aliases: [Shizilin, Lion Forest Garden],
     lat: 31.3232, lon: 120.6250, area: pingjiang, tags: [garden, family], rank: 7, minutes: 70,
     hours: "Mar-Oct 07:30-17:30; Nov-Feb 07:30-17:00", price: 40, last_entry: 30,
     features: [{en: classical garden, zh: 园林}], fares: {free_under: 6, child: 20, child_under: 18}, step_free: "no",
     why: {en: "A fourteenth-century maze of rock tunnels that children love getting lost in.", zh: "元代的假山迷宫，孩子最爱在里面钻。"}}
  - {id: master-of-the-nets-garden, name: {en: Master of the Nets Garden, zh: 网师园}, aliases: [Wangshi Yuan, Master of Nets Garden],
     lat: 31.3003, lon: 120.6295, area: south, tags: [garden], rank: 8, minutes: 60,
     hours: "Mar-Oct 07:30-17:30; Nov-Feb 07:30-17:00", price: 40, last_entry: 30,
     features: [{en: classical garden, zh: 园林}], fares: {free_under: 6, child: 20, child_under: 18},
     why: {en: "A whole landscape fitted round one small pond; in the warm months it reopens at night with opera.", zh: "一方小池容下整座山水，春至秋另有带昆曲表演的夜花园。"}}
  - {id: hanshan-temple, name: {en: Hanshan Temple, zh: 寒山寺}, aliases: [Cold Mountain Temple],
     lat: 31.3125, lon: 120.5645, area: shantang, tags: [temple, history], rank: 9, minutes: 60,
     hours: "08:00-16:30", price: 20,
     why: {en: "The canal-side temple whose midnight bell rings in a poem every Chinese child learns.", zh: "《枫桥夜泊》里传出夜半钟声的古寺。"},
     checked: {position: Wikipedia}}
  - {id: panmen-gate, name: {en: Panmen Gate, zh: 盘门}, aliases: [Pan Gate, Panmen, 盘门景区],
     lat: 31.2895, lon: 120.6125, area: south, tags: [history, garden, view], rank: 10, minutes: 80,
     hours: "08:30-17:00", price: 40, large: true,
     why: {en: "A twin land-and-water city gate, with a Song pagoda and a high arched bridge.", zh: "水陆并列的古城门，旁边是瑞光塔和吴门桥。"},
     checked: {position: Wikipedia}}
  - {id: tongli-old-town, name: {en: Tongli Old Town, zh: 同里古镇}, aliases: [Tongli, Water town, 同里],
     lat: 31.1600, lon: 120.7180, area: tongli, tags: [neighbourhood, boat, history], rank: 11, minutes: 160,
     hours: "08:00-17:15", price: 100, large: true,
     features: [{en: water town, zh: 水乡古镇}], then: retreat-and-reflection-garden,
     why: {en: "Seven islands joined by stone bridges, with merchants' houses to wander through.", zh: "石桥连起七座小岛，可以逛几处深宅大院。"}}
  - {id: jinji-lake, name: {en: Jinji Lake, zh: 金鸡湖}, aliases: [Gate of the Orient, 东方之门],
     lat: 31.3170, lon: 120.6790, area: lake, tags: [view, architecture, shopping], rank: 12, minutes: 80,
     hours: "24/7", price: 0, large: true, best: sunset,
     features: [{en: night view, zh: 夜景}],
     why: {en: "A lakefront walk under the trouser-shaped Gate of the Orient.", zh: "在东方之门脚下沿湖散步，看新城亮灯。"}}
  - {id: moat-night-cruise, name: {en: Moat night cruise, zh: 古运河夜游}, aliases: [环古城河, 夜游护城河],
     lat: 31.2940, lon: 120.6075, area: south, tags: [boat, nightlife], rank: 13, minutes: 70,
     hours: "18:30-20:45", price: 120, best: evening,
     features: [{en: night view, zh: 夜景}, {en: river cruise, zh: 游船}],
     why: {en: "Float past floodlit gates and bridges, often with a ballad singer on board.", zh: "坐船经过亮灯的城门和古桥，船上常有评弹。"}}
  - {id: canglang-pavilion, name: {en: Canglang Pavilion, zh: 沧浪亭}, aliases: [Surging Waves Pavilion],
     lat: 31.2970, lon: 120.6215, area: south, tags: [garden], rank: 14, minutes: 55,
     hours: "07:30-17:00", price: 20, last_entry: 30,
     why: {en: "The oldest of the gardens, with over a hundred lattice windows, each different.", zh: "苏州现存最古老的园林，一百多扇漏窗各不相同。"}}
  - {id: couples-retreat-garden, name: {en: Couple's Retreat Garden, zh: 耦园}, aliases: [Ou Garden, Ouyuan],
     lat: 31.3185, lon: 120.6345, area: pingjiang, tags: [garden], rank: 15, minutes: 55,
     hours: "07:30-17:00", price: 25, last_entry: 30,
     why: {en: "A quiet garden with water on three sides, made for a husband and wife.", zh: "三面临水的安静园子，是一对夫妇的归隐之所。"}}
  - {id: pingtan-at-pipa-yu-teahouse, name: {en: Pingtan at Pipa Yu teahouse, zh: 琵琶语评弹茶馆}, aliases: [Pingtan, 评弹, 琵琶语],
     lat: 31.3180, lon: 120.6290, area: pingjiang, tags: [show, culture], rank: 16, minutes: 60,
     hours: "13:00-21:00", indoor: true,
     features: [{en: pingtan, zh: 评弹}, {en: teahouse, zh: 茶馆}],
     why: {en: "Ballads in the soft Suzhou dialect, sung to lute over a cup of green tea.", zh: "喝着碧螺春，听琵琶三弦伴着吴侬软语。"}}
  - {id: guanqian-street, name: {en: Guanqian Street, zh: 观前街}, aliases: [Xuanmiao Temple, 玄妙观],
     lat: 31.3135, lon: 120.6215, area: guanqian, tags: [shopping, food, temple], rank: 17, minutes: 60,
     hours: "10:00-22:00", price: 0, large: true,
     step_free: "yes", best: afternoon,
     why: {en: "Old sweet shops and tea merchants, in front of a Song-dynasty Taoist hall.", zh: "玄妙观前的商业街，采芝斋、黄天源等老字号都在这里。"}}
  - {id: xiyuan-temple, name: {en: Xiyuan Temple, zh: 西园寺}, aliases: [West Garden Temple],
     lat: 31.3166, lon: 120.5830, area: shantang, tags: [temple], rank: 18, minutes: 60,
     hours: "08:00-17:00", price: 5,
     why: {en: "Five hundred gilded arhats, a turtle pond and many cats.", zh: "有五百罗汉、放生池和许多猫。"}}
  - {id: garden-of-cultivation, name: {en: Garden of Cultivation, zh: 艺圃}, aliases: [Yipu],
     lat: 31.3152, lon: 120.6045, area: guanqian, tags: [garden], rank: 19, minutes: 50,
     hours: "07:30-17:00", price: 10, last_entry: 30,
     why: {en: "A plain Ming garden down an alley, where neighbours drink tea over the pond.", zh: "藏在小巷里的明代园林，街坊们在水榭里喝茶。"}}
  - {id: suzhou-silk-museum, name: {en: Suzhou Silk Museum, zh: 苏州丝绸博物馆}, aliases: [Silk Museum, 丝绸博物馆],
     lat: 31.3255, lon: 120.6130, area: pingjiang, tags: [museum, family, culture], rank: 20, minutes: 60,
     hours: "Tu-Su,PH 09:00-17:00", price: 0, last_entry: 60, indoor: true,
     features: [{en: silk, zh: 丝绸}],
     why: {en: "Live silkworms and weavers at Song-brocade looms.", zh: "能看到活的蚕和现场织造的宋锦。"}}
  - {id: shiquan-street, name: {en: Shiquan Street, zh: 十全街},
     lat: 31.3012, lon: 120.6260, area: south, tags: [nightlife, shopping, food], rank: 21, minutes: 60,
     hours: "11:00-23:00", price: 0, large: true, best: afternoon,
     why: {en: "Plane trees, small boutiques and bars that stay open after the old town sleeps.", zh: "梧桐树下的小店和酒吧，古城入睡后还亮着灯。"}}
  - {id: retreat-and-reflection-garden, name: {en: Retreat and Reflection Garden, zh: 退思园}, aliases: [Tuisi Garden],
     lat: 31.1610, lon: 120.7160, area: tongli, tags: [garden], rank: 22, minutes: 50,
     hours: "08:00-17:15",
     why: {en: "A dismissed official's garden that seems to float on its pond; the town ticket covers it.", zh: "罢官归乡者建的贴水园林，含在古镇门票内。"}}
  - {id: eslite, name: {en: Eslite Suzhou, zh: 苏州诚品书店},
     lat: 31.3235, lon: 120.7085, area: lake, tags: [shopping], rank: 23, minutes: 75, hours: "10:00-22:00", price: 0,
     indoor: true, features: [{en: bookshop, zh: 书店}],
     why: {en: "The Taiwanese bookseller's lakeside store, at the top of a grand staircase.", zh: "金鸡湖畔的诚品，沿大台阶走上去就是书店。"}}
  - {id: kunqu-night, name: {en: Night garden at the Master of the Nets, zh: 网师园夜花园},
     lat: 31.3000, lon: 120.6290, area: south, tags: [show, garden], rank: 24, minutes: 90,
     hours: "Mar 15-Nov 15 19:30-22:00", on_request: true, best: evening, book_days: 3,
     features: [{en: Kunqu opera, zh: 昆曲}],
     why: {en: "Move from hall to hall for short scenes of Kunqu opera, flute and storytelling.", zh: "在一座座厅堂间移步，听昆曲、笛箫和评弹选段。"}}
  - {id: hanfu, name: {en: Hanfu rental on Pingjiang Road, zh: 平江路汉服体验},
     lat: 31.3190, lon: 120.6285, area: pingjiang, tags: [culture], rank: 25, minutes: 90, hours: "09:00-18:00", price: 200,
     on_request: true, best: morning, large: true,
     features: [{en: hanfu, zh: 汉服}, {en: qipao, zh: 旗袍}, {en: costume photos, zh: 古装写真}],
     why: {en: "Shops along the canal do robes or a qipao, with hair, for a day in the gardens.", zh: "沿河店铺提供汉服、旗袍和妆发，可以穿去逛园林。"}}
eateries:
  - {id: song-he-lou, name: {en: Song He Lou, zh: "松鹤楼（观前店）"},
     lat: 31.3129, lon: 120.6215, area: guanqian, diets: [no-spice, no-beef], rank: 1, minutes: 80,
     hours: "11:00-13:30,17:00-20:30", price: 175,
     style: restaurant, cuisine: {en: Suzhou, zh: 苏帮菜}, dishes: [{en: squirrel fish, zh: 松鼠鳜鱼}],
     why: {en: "Sweet-and-sour squirrel-shaped mandarin fish, from a house of the Qianlong era.", zh: "乾隆年间的老店，招牌是松鼠鳜鱼。"}}
  - {id: tong-de-xing, name: {en: Tong De Xing, zh: "同得兴（十全街店）"},
     lat: 31.3011, lon: 120.6276, area: south, diets: [no-spice, no-beef], rank: 2, minutes: 40,
     hours: "07:00-13:00", price: 55, meals: [breakfast, lunch],
     style: casual, cuisine: {en: Suzhou, zh: 苏帮菜}, dishes: [{en: suzhou noodles, zh: 苏式汤面, hant: 蘇式湯麵}],
     why: {en: "Fine noodles in clear broth; in summer, order the Fengzhen pork.", zh: "细面清汤，夏天要点枫镇大肉面。"}}
  - {id: yaba-shengjian, name: {en: Yaba Shengjian, zh: "哑巴生煎（临顿路店）"},
     lat: 31.3172, lon: 120.6243, area: pingjiang, diets: [no-spice, no-beef, no-seafood], rank: 3, minutes: 30,
     hours: "07:00-19:00", price: 25,
     style: casual, cuisine: {en: Suzhou, zh: 苏帮菜}, meals: [breakfast, lunch, dinner],
     dishes: [{en: pan-fried buns, zh: 生煎}],
     why: {en: "Crisp-bottomed pork buns with a sweetish broth inside.", zh: "底脆汁甜的鲜肉生煎。"}}
  - {id: de-yue-lou, name: {en: De Yue Lou, zh: "得月楼（观前店）"},
     lat: 31.3125, lon: 120.6213, area: guanqian, diets: [no-spice, no-beef], rank: 4, minutes: 80,
     hours: "11:00-14:00,17:00-21:00", price: 155,
     style: restaurant, cuisine: {en: Suzhou, zh: 苏帮菜}, dishes: [{en: river shrimp, zh: 清炒虾仁}, {en: cherry pork, zh: 樱桃肉}],
     why: {en: "River shrimp, cherry-red pork and pastries shaped like animals.", zh: "清炒虾仁、樱桃肉和苏式船点。"}}
  - {id: wumen-renjia, name: {en: Wumen Renjia, zh: 吴门人家},
     lat: 31.3239, lon: 120.6256, area: pingjiang, diets: [no-spice, no-beef], rank: 5, minutes: 70,
     hours: "11:00-13:30,17:00-20:00", price: 110,
     style: restaurant, cuisine: {en: Suzhou, zh: 苏帮菜}, dishes: [{en: eight-treasure duck, zh: 八宝鸭}],
     why: {en: "Old Suzhou recipes, such as eight-treasure duck, in a hall by the Lion Grove.", zh: "狮子林旁的老宅，做八宝鸭等传统苏帮菜。"}}
  - {id: xiyuan-temple-noodle-hall, name: {en: Xiyuan Temple noodle hall, zh: 西园寺素面}, aliases: [西园寺素食],
     lat: 31.3166, lon: 120.5832, area: shantang, diets: [vegetarian, no-spice], rank: 6, minutes: 35,
     hours: "08:00-14:00", price: 20, meals: [lunch],
     style: casual, cuisine: {en: Vegetarian, zh: 素食}, dishes: [{en: vegetarian noodles, zh: 素面}],
     why: {en: "Mushroom noodles in a sweet brown broth, inside the temple.", zh: "寺里的观音面，菌菇浇头，汤头偏甜。"}}
  - {id: xin-ju-feng, name: {en: Xin Ju Feng, zh: "新聚丰（太监弄店）"},
     lat: 31.3127, lon: 120.6219, area: guanqian, diets: [no-spice, no-beef], rank: 7, minutes: 80,
     hours: "11:00-13:30,17:00-20:30", price: 190,
     style: restaurant, cuisine: {en: Suzhou, zh: 苏帮菜}, dishes: [{en: river shrimp, zh: 清炒虾仁}, {en: date cake, zh: 枣泥拉糕}],
     why: {en: "Where older locals go for hand-peeled shrimp and date-paste cake.", zh: "老苏州爱去，点手剥虾仁和枣泥拉糕。"}}
  - {id: xiehe, name: {en: Xiehe, zh: 协和菜馆},
     lat: 31.3017, lon: 120.6282, area: south, diets: [no-spice, no-beef], rank: 8,
     hours: "11:00-13:30,17:00-20:30", price: 100,
     style: casual, cuisine: {en: Suzhou, zh: 苏帮菜},
     dishes: [{en: sizzling eel, zh: 响油鳝糊}, {en: braised pork belly, zh: 酱方}],
     why: {en: "Sizzling eel and braised pork in a plain family dining room.", zh: "朴素的家常馆子，点响油鳝糊和酱方。"}}
  - {id: wei-ji-noodles, name: {en: Wei Ji Noodles, zh: 伟记奥面馆},
     lat: 31.3207, lon: 120.6259, area: pingjiang, diets: [no-spice, no-beef], rank: 9, minutes: 30,
     hours: "06:30-13:30", price: 25, meals: [breakfast, lunch],
     style: casual, cuisine: {en: Suzhou, zh: 苏帮菜}, dishes: [{en: suzhou noodles, zh: 苏式汤面, hant: 蘇式湯麵}],
     why: {en: "Red-broth noodles with slow-cooked pork or fried fish.", zh: "红汤奥灶面，加焖肉或爆鱼。"}}
  - {id: rong-yang-lou, name: {en: Rong Yang Lou, zh: 荣阳楼},
     lat: 31.3226, lon: 120.5946, area: shantang, diets: [no-spice, no-beef, no-seafood], rank: 10, minutes: 30,
     hours: "06:30-13:30", price: 18, meals: [breakfast, snack],
     style: street, cuisine: {en: Suzhou, zh: 苏帮菜}, dishes: [{en: fried rice balls, zh: 油氽团子}],
     why: {en: "Fried sticky-rice balls filled with pork, on the market end of Shantang Street.", zh: "山塘街老街段，吃鲜肉油氽团子。"}}
  - {id: hanshan-temple-noodle-hall, name: {en: Hanshan Temple noodle hall, zh: 寒山寺素斋馆},
     lat: 31.3125, lon: 120.5648, area: shantang, diets: [vegetarian, no-spice], rank: 11, minutes: 35,
     hours: "10:30-13:30", price: 25, meals: [lunch],
     style: casual, cuisine: {en: Vegetarian, zh: 素食}, dishes: [{en: vegetarian noodles, zh: 素面}],
     why: {en: "Meat-free noodles with gluten and mushrooms, for temple visitors.", zh: "寺里的素面，浇头有面筋和香菇。"}}
  - {id: huang-tian-yuan, name: {en: Huang Tian Yuan, zh: "黄天源（观前街总店）"},
     lat: 31.3140, lon: 120.6220, area: guanqian, rank: 12, minutes: 25, hours: "07:30-19:00", price: 25,
     meals: [breakfast, snack], style: casual, cuisine: {en: Suzhou, zh: 苏帮菜}, dishes: [{en: rice cakes, zh: 糕团}],
     why: {en: "Soft, sweet rice cakes that change with the season, from a shop founded in 1821.", zh: "1821年创立的糕团店，花样随时令更换。"}}
  - {id: song-he-lou-shantang, name: {en: "Song He Lou (Shantang)", zh: "松鹤楼（山塘街店）"},
     lat: 31.3190, lon: 120.5985, area: shantang, rank: 13, minutes: 75, price: 160, meals: [lunch, dinner], diets: [no-spice, no-beef],
     style: restaurant, cuisine: {en: Suzhou, zh: 苏帮菜}, dishes: [{en: squirrel fish, zh: 松鼠鳜鱼}, {en: river shrimp, zh: 清炒虾仁}],
     why: {en: "The old house's canal branch, for squirrel fish as the lanterns come on.", zh: "老字号开在山塘河边的分店，灯笼亮起时吃松鼠鳜鱼。"}}
  - {id: tongli-kitchens, name: {en: Tongli canalside kitchens, zh: 同里临河小馆},
     lat: 31.1605, lon: 120.7165, area: tongli, rank: 14, minutes: 55, price: 75, meals: [lunch, dinner], diets: [no-spice, no-beef],
     style: casual, cuisine: {en: Suzhou, zh: 苏帮菜}, dishes: [{en: braised pork knuckle, zh: 状元蹄}, {en: steamed white fish, zh: 清蒸白鱼}],
     why: {en: "Braised knuckle and lake fish at tables along the water, near the Three Bridges.", zh: "三桥附近的河边餐桌，吃状元蹄和太湖白鱼。"}}
hotels:
  - {id: scholars-hotel-pingjiangfu, name: {en: Scholars Hotel Pingjiangfu, zh: 苏州书香府邸平江府},
     lat: 31.3214, lon: 120.6290, area: pingjiang, band: mid, themes: [traditional, romantic],
     price: 720, check_out: "12:00",
     amenities: [parking],
     why: {en: "Built around a small Qing garden, ten minutes' walk from the big ones.", zh: "酒店里就有一座清代小园，步行十分钟到拙政园。"}}
  - {id: pan-pacific-suzhou, name: {en: Pan Pacific Suzhou, zh: 苏州吴宫泛太平洋酒店},
     lat: 31.2926, lon: 120.6129, area: south, band: mid, themes: [family, traditional],
     price: 620, check_out: "12:00",
     amenities: [pool, gym, parking],
     why: {en: "Tiered roofs, a pool and gardens that open on to Panmen.", zh: "层叠的中式屋顶，有泳池，花园连着盘门景区。"}}
  - {id: park-hyatt-suzhou, name: {en: Park Hyatt Suzhou, zh: 苏州柏悦酒店},
     lat: 31.3158, lon: 120.7151, area: lake, band: luxury, themes: [design, romantic],
     price: 1800, check_out: "12:00",
     amenities: [pool, gym, spa, lift, cot], step_free: "yes",
     why: {en: "A low, calm house by the lake, laid out like a Suzhou mansion.", zh: "湖边安静的低层酒店，按苏式宅院布局。"}}
  - {id: citigo-hotel-guanqian-pingjiang, name: {en: CitiGO Hotel Guanqian Pingjiang, zh: 苏州观前平江CitiGO欢阁酒店},
     lat: 31.3102, lon: 120.6309, area: pingjiang, band: budget, themes: [design],
     price: 320, check_out: "12:00",
     amenities: [lift, laundry],
     why: {en: "Small, smart rooms at the south end of Pingjiang Road, by the metro.", zh: "平江路南口的小巧客房，靠近地铁站。"}}
tours:
  - {name: {en: "The great garden, the museum and Pingjiang Road", zh: "拙政园、苏博与平江路"},
     stops: [humble-administrators-garden, suzhou-museum, wumen-renjia, lion-grove-garden, pingjiang-road, de-yue-lou]}
  - {name: {en: "Tiger Hill to the lanterns of Shantang", zh: "从虎丘到山塘灯火"},
     stops: [tiger-hill, hanshan-temple, hanshan-temple-noodle-hall, lingering-garden, shantang-street, song-he-lou-shantang]}
  - {name: {en: "Small gardens of the south and Panmen", zh: "城南小园与盘门"},
     stops: [master-of-the-nets-garden, tong-de-xing, shiquan-street, canglang-pavilion, panmen-gate, xiehe]}
  - {name: {en: "Tongli water town", zh: "同里水乡"}, suits: [slow],
     stops: [tongli-old-town, tongli-kitchens, retreat-and-reflection-garden, song-he-lou]}
  - {name: {en: "A quiet garden, canals and ballads", zh: "耦园、水巷与评弹"}, length: half, suits: [slow],
     stops: [couples-retreat-garden, pingjiang-road, pingtan-at-pipa-yu-teahouse, wumen-renjia]}
  - {name: {en: "Two gardens and a bowl of noodles", zh: "两座小园与一碗汤面"}, length: half, suits: [slow],
     stops: [canglang-pavilion, master-of-the-nets-garden, tong-de-xing]}
  - {name: {en: "Books and sunset at Jinji Lake", zh: "诚品与金鸡湖日落"}, length: half,
     stops: [eslite, jinji-lake, xin-ju-feng]}
  - {name: {en: "The moat by night", zh: "夜游护城河"}, length: evening, suits: [children, slow],
     stops: [xiehe, moat-night-cruise]}
  - {name: {en: "Shantang lanterns", zh: "山塘夜色"}, length: evening, suits: [slow],
     stops: [shantang-street, song-he-lou-shantang]}
  - {name: {en: "Silkworms, a rock maze and canal boats", zh: "看蚕、钻假山、坐小船"}, suits: [children],
     stops: [suzhou-silk-museum, lion-grove-garden, yaba-shengjian, pingjiang-road, guanqian-street, de-yue-lou]}
  - {name: {en: "Temple noodles and tea in a Ming garden", zh: "留园、西园素面与艺圃"}, suits: [slow],
     stops: [lingering-garden, xiyuan-temple, xiyuan-temple-noodle-hall, garden-of-cultivation, guanqian-street, xin-ju-feng]}
