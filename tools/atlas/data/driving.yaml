# What driving is like, by country. Model-written estimates, December 2026; a field that a country lacks is `usual`.
#
# `winding`   road km for each km as the crow flies
# `kmh`       average speeds: on local roads, and on the open road beyond them
# `hire`      a small car for a day, with basic insurance, in US dollars
# `fuel`      US dollars a km, with any tax by distance; `tolls` likewise, on the open road only
# `rules`     what a visiting driver must know, in English and Chinese
usual:
  winding: 1.25
  kmh: [50, 90]
  hire: 55
  fuel: 0.11
  tolls: 0.03
  rules: ["Ask the hire firm whether your licence needs an international permit.", "请向租车公司确认驾照是否需要国际驾照或翻译件。"]
# Towns that no visitor may drive into.
car_free: [Zermatt, Wengen, Mürren, Saas-Fee]
countries:
  IS:
    winding: 1.2
    kmh: [72, 90]
    hire: 95
    fuel: 0.18
    tolls: 0
    rules: ["Headlights stay on all day. Many bridges have one lane, wind can tear off an open door, and basic insurance leaves out gravel and ash.", "全天须开车灯。不少桥梁只有单车道，强风会吹坏车门；基本保险不含碎石和火山灰损伤。"]
  JP:
    winding: 1.3
    kmh: [45, 75]
    hire: 50
    fuel: 0.07
    tolls: 0.16
    rules: ["Traffic keeps left. You need a 1949 Geneva permit, or a Japanese translation of a licence from Taiwan or a few European countries; mainland Chinese licences are not accepted.", "靠左行驶。须持 1949 年日内瓦公约国际驾照，或台湾及少数欧洲国家驾照的日文译本；中国大陆驾照不能使用。"]
  KR:
    kmh: [45, 80]
    hire: 45
    fuel: 0.09
    tolls: 0.04
    rules: ["You need an international permit; mainland Chinese licences are not accepted. Navigate with Naver or Kakao Map.", "须持国际驾照，中国大陆驾照不能使用。导航请用 Naver 或 Kakao 地图。"]
  TW: {winding: 1.35, kmh: [45, 70], hire: 65, fuel: 0.07, tolls: 0.04}
  CN:
    kmh: [45, 90]
    hire: 35
    fuel: 0.09
    tolls: 0.08
    rules: ["Foreign licences and international permits are not valid: you need a Chinese licence or a temporary permit.", "须持中国大陆驾照或临时驾驶许可，境外驾照和国际驾照无效。"]
  TH:
    winding: 1.35
    kmh: [40, 75]
    hire: 32
    fuel: 0.08
    tolls: 0
    rules: &left ["Traffic keeps left. Carry an international permit with your licence.", "靠左行驶。请随身携带驾照和国际驾照。"]
  MY: {hire: 35, fuel: 0.05, rules: *left}
  ID: {winding: 1.35, kmh: [28, 45], hire: 28, fuel: 0.06, tolls: 0, rules: *left}
  VN:
    kmh: [35, 60]
    hire: 45
    fuel: 0.07
    rules: ["Few firms hire cars without a driver, and only 1968 Vienna permits are valid.", "很少有不带司机的租车，且只承认 1968 年维也纳公约国际驾照。"]
  GR: {winding: 1.4, kmh: [45, 85], hire: 50, fuel: 0.14, tolls: 0.07}
  IT:
    winding: 1.2
    kmh: [50, 105]
    hire: 60
    fuel: 0.13
    tolls: 0.09
    rules: ["Cameras fine every car that enters an old town's ZTL zone. A licence from outside the EU needs an international permit or a translation.", "驶入老城 ZTL 限行区会被拍照罚款。非欧盟驾照须配国际驾照或翻译件。"]
  FR: {kmh: [55, 105], hire: 60, fuel: 0.13, tolls: 0.11}
  ES: {kmh: [55, 105], hire: 45, fuel: 0.11, tolls: 0.02}
  PT: {kmh: [55, 105], hire: 45, fuel: 0.13, tolls: 0.09}
  DE: {kmh: [55, 105], hire: 60, fuel: 0.13, tolls: 0}
  CH:
    winding: 1.45
    kmh: [55, 75]
    hire: 85
    fuel: 0.14
    tolls: 0
    rules: ["Motorways need a vignette, which Swiss hire cars have. High passes are shut from about October to June, and Zermatt, Wengen and Mürren take no cars.", "上高速须有通行贴，瑞士租的车已含。高山山口约 10 月至次年 6 月封闭；采尔马特、翁根和米伦禁止汽车进入。"]
  GB: {kmh: [50, 90], hire: 55, fuel: 0.13, tolls: 0, rules: &keep_left ["Traffic keeps left. A licence that is not in English should have an international permit or a translation with it.", "靠左行驶。非英文驾照请配国际驾照或翻译件。"]}
  IE: {hire: 60, fuel: 0.13, rules: *keep_left}
  AU: {kmh: [55, 95], hire: 50, fuel: 0.1, tolls: 0.01, rules: *keep_left}
  NZ: {winding: 1.4, kmh: [60, 80], hire: 55, fuel: 0.12, tolls: 0, rules: *keep_left}
  US: {winding: 1.2, kmh: [50, 100], hire: 70, fuel: 0.08, tolls: 0.01}
  CA: {kmh: [55, 95], hire: 60, fuel: 0.09, tolls: 0}
