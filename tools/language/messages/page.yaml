# The web page and the route picture.
contents: {en: Contents, zh: 目录}
overview: {en: Overview, zh: 总览}
at_a_glance: {en: At a glance, zh: 行程一览}
day: {en: "Day {number}", zh: "第 {number} 天"}
sights: {en: Sights, zh: 景点}
total: {en: Total, zh: 合计}
total_estimated: {en: Estimated total, zh: 预计总费用}
each: {en: Per person, zh: 人均}
forecast: {en: forecast, zh: 预报}
typical: {en: typical, zh: 往年同期}
for_date: {en: "for {date}", zh: "{date}前往"}
book_by: {en: "by {date:short}", zh: "{date:short}前"}
or: {en: Or, zh: 备选}
directions: {en: Directions, zh: 导航}
site: {en: website, zh: 网站}
show_driver: {en: Show this to a driver, zh: 出示给司机}
close: {en: Close, zh: 关闭}
copy: {en: Copy this day as text, zh: 复制当天行程}
copied: {en: Copied, zh: 已复制}
map_of: {en: "Map of day {number}, with the stops numbered as in the timeline", zh: "第 {number} 天的地图，编号与时间表一致"}
straight_lines: {en: "Lines show the order of stops, not the streets to take.", zh: "连线只表示先后顺序，不是实际路线。"}
no_stops: {en: "This trip has no stops to draw.", zh: "这份行程没有可以标出的地点。"}
google: {en: "Includes data from Google Maps.", zh: "部分资料来自 Google Maps。"}
metres: {en: "{count} m", zh: "{count} 米", hant: "{count} 公尺"}
km: {en: "{count} km", zh: "{count} 公里"}
made_with: {en: "Planned with trip-agent · revision {revision}", zh: "由 trip-agent 规划 · 第 {revision} 版"}
trip_map: {en: Map of the trip, zh: 全程地图}
numbers_are_days: {en: "The numbers are days of the trip.", zh: "数字表示行程的第几天。"}
photo: {en: "Photo: {author}", zh: "摄影：{author}"}
until: {en: "until {time}", zh: "到 {time}"}
leave_in: {en: "Leave by {time}, in {minutes} min", zh: "最晚 {time} 出发，还有 {minutes} 分钟"}
