# Why a source gave no answer, and what stands in for it.
note: {en: "{problem} {instead}", zh: "{problem}{instead}"}
problems: {en: "{first} {rest}", zh: "{first}{rest}"}

"off": {en: "{service} is not in use.", zh: "未使用 {service}。"}
anonymous:
  en: "{service} was not asked, since this server's terms need a contact: set TRIP_CONTACT to your e-mail or web address."
  zh: "这台服务器的条款要求提供联系方式，因此未查询 {service}：请把 TRIP_CONTACT 设为你的邮箱或网址。"
unreachable: {en: "{service} could not be reached.", zh: "无法连接 {service}。"}
slow: {en: "{service} did not answer in time.", zh: "{service} 未能及时响应。"}
forbidden: {en: "{service} refused the request.", zh: "{service} 拒绝了请求。"}
not_enabled:
  en: "{service} is not allowed for this key: enable it, with billing, in the Google Cloud console, and check the key's restrictions."
  zh: "这个密钥不能使用 {service}：请在 Google Cloud 控制台启用它和结算功能，并检查密钥的限制。"
limit: {en: "{service} says that its usage limit is reached.", zh: "{service} 的用量已达上限。"}
busy: {en: "{service} was not asked, to keep within its limit of requests.", zh: "为遵守请求次数的限制，未查询 {service}。"}
busy_anonymous:
  en: "{service} was not asked about everything, since it allows few requests until you set TRIP_CONTACT."
  zh: "未设置 TRIP_CONTACT 时请求次数有限，部分内容没有向 {service} 查询。"
down: {en: "{service} is having trouble.", zh: "{service} 暂时出现故障。"}
rejected: {en: "{service} could not take this search.", zh: "{service} 无法处理这次查询。"}
malformed: {en: "{service} sent a reply that could not be read.", zh: "{service} 的回复无法读取。"}
empty: {en: "{service} found nothing.", zh: "{service} 没有查到结果。"}
google_maps_api_key:
  en: "Google refused GOOGLE_MAPS_API_KEY: copy the key again from Credentials in the Google Cloud console, or unset it."
  zh: "Google 拒绝了 GOOGLE_MAPS_API_KEY：请到 Google Cloud 控制台的凭据页重新复制密钥，或取消这项设置。"
serpapi_api_key:
  en: "SerpApi refused SERPAPI_API_KEY: copy the key again from serpapi.com/manage-api-key, or unset it."
  zh: "SerpApi 拒绝了 SERPAPI_API_KEY：请到 serpapi.com/manage-api-key 重新复制密钥，或取消这项设置。"

without_wikivoyage: {en: "Places come from other sources, and fewer have hours or prices.", zh: "地点改用其他来源，开放时间和价格会比较少。"}
without_wikidata: {en: "Sights are ranked more roughly, and may lack Chinese names.", zh: "景点排序会比较粗略，也可能没有中文名称。"}
without_wikipedia: {en: "Some well-known sights may be missing.", zh: "可能会遗漏一些知名景点。"}
without_commons: {en: "There are no photos.", zh: "因此没有照片。"}
without_valhalla: {en: "Walks and drives that it did not time are estimates.", zh: "未查到的步行和车程时间均为估算。"}
without_motis: {en: "Trains and local rides that it did not give are estimates.", zh: "未查到的车次和市内交通时间均为估算。"}
without_photon: {en: "Places that you named may be missing.", zh: "你提到的地点可能找不到。"}
without_open_meteo: {en: "Any weather shown is typical for the season, not a forecast.", zh: "所列天气是往年同期的情况，不是预报。"}
without_open_meteo_archive: {en: "Typical weather comes from the guides, where they have it.", zh: "往年天气改用指南中的资料（如有）。"}
without_frankfurter: {en: "The bundled exchange rates are used.", zh: "改用内置的汇率。"}
without_google_places: {en: "Places and hours come from the guides and open sources.", zh: "地点和开放时间改用指南和公开资料。"}
without_google_routes: {en: "Journey times that it did not give are estimates.", zh: "未查到的路程时间均为估算。"}
without_google_maps: {en: "Open sources and estimates stand in for it.", zh: "改用公开资料和估算。"}
without_google_maps_api_key: {en: "Places come from the guides and open sources, and journey times are estimates.", zh: "地点改用指南和公开资料，路程时间为估算。"}
without_serpapi: {en: "Fares and room prices that it did not give are estimates.", zh: "未查到的机票和房价均为估算。"}
without_serpapi_api_key: {en: "Fares and room prices are estimates.", zh: "机票和房价均为估算。"}

no_transit:
  en: "Google has no public transport times for {country}, so those are estimates."
  zh: "Google 没有{country}的公共交通时间，这部分为估算。"
no_streets:
  en: "Google has no walking or driving routes for {country}, so those times are estimates."
  zh: "Google 没有{country}的步行和驾车路线，这部分时间为估算。"
no_coverage:
  en: "Google's map of {country} is out of date and offset, so it is not used there."
  zh: "Google 的{country}地图资料过旧且有偏移，因此在当地不使用。"
no_routes:
  en: "Google found no routes here, so journey times are estimates."
  zh: "Google 没有查到当地的路线，路程时间为估算。"
no_departures:
  en: "The timetable has nothing from {start} to {end} on that date, so the times are typical ones."
  zh: "时刻表中没有当天从{start}到{end}的班次，所列为一般所需的时间。"
part_of_day:
  en: "Only part of that day's timetable from {start} to {end} could be searched, so there may be later departures."
  zh: "当天从{start}到{end}的时刻表只查到一部分，可能还有更晚的班次。"
timetable_repeated:
  en: "The timetable for that date is not out yet, so some departures repeat the present one. Confirm them when you book."
  zh: "当天的时刻表尚未公布，部分班次沿用现行时刻，订票时请再确认。"
transit_horizon:
  en: "Google's timetables reach 100 days ahead, so later public transport times are those of the same weekday and hour in an earlier week."
  zh: "Google 的时刻表只到100天后，更晚的公共交通时间取自较早一周的同一天同一时段。"
walking:
  en: "Google's walking routes are in beta, and may lack clear pavements or footpaths."
  zh: "Google 的步行路线仍是测试版，部分路段可能没有人行道。"
old_listing:
  en: "This entry dates from {year}, so check that it is still there and what it now costs."
  zh: "这条资料更新于{year}年，请确认是否仍在营业以及现在的价格。"
closed:
  en: "Google Maps lists {names} as closed."
  zh: "Google 地图显示{names}已停业或暂停开放。"
rates_mixed:
  en: "Frankfurter has no rate for {codes}, so the bundled one of {date} is used."
  zh: "Frankfurter 没有 {codes} 的汇率，改用 {date} 的内置汇率。"
