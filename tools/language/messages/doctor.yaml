# The state of each travel service.
ok: {en: "Working.", zh: "正常。"}
not_paris: {en: "Answering, though it found no way across Paris, which is where it is tried.", zh: "有响应，但在用于测试的巴黎没有查到路线。"}
offline: {en: "Not tried, because TRIP_OFFLINE is set.", zh: "已设置 TRIP_OFFLINE，未作检查。"}
no_google_maps_api_key:
  en: "Set GOOGLE_MAPS_API_KEY for Google's hours, ratings and journey times."
  zh: "设置 GOOGLE_MAPS_API_KEY 后可使用 Google 的开放时间、评分和路程时间。"
no_serpapi_api_key:
  en: "Set SERPAPI_API_KEY for real flights and hotel rooms."
  zh: "设置 SERPAPI_API_KEY 后可查询真实的航班和酒店房间。"
no_motis:
  en: "Set TRIP_MOTIS_URL for real trains, buses and ferries: your own MOTIS server, or https://api.transitous.org if you meet its terms."
  zh: "设置 TRIP_MOTIS_URL 后可查询真实的火车、巴士和渡轮班次：填自己的 MOTIS 服务器，或在符合其条款时填 https://api.transitous.org。"
anonymous:
  en: "Working, at {limit} requests a minute. Set TRIP_CONTACT to your e-mail or web address, as Wikimedia asks, for more."
  zh: "正常，但每分钟限 {limit} 次请求。按维基媒体的要求把 TRIP_CONTACT 设为你的邮箱或网址，即可提高上限。"
matrix_only:
  en: "Routes is not enabled for this key, so the older Distance Matrix API gives the journey times."
  zh: "这个密钥未启用 Routes，路程时间改由旧版 Distance Matrix API 提供。"
searches_left: {en: "Working, with {left:search|searches} left.", zh: "正常，还可查询 {left} 次。"}
check_address:
  en: "{problem} Check the network and any proxy, and {setting} if you have set it."
  zh: "{problem}请检查网络和代理；如果设置过 {setting}，也请核对。"
check_account: {en: "{problem} Check the account's plan and quota.", zh: "{problem}请检查账户的方案和配额。"}
set_contact:
  en: "{problem} Set TRIP_CONTACT to your e-mail or web address, and try again in a minute."
  zh: "{problem}请把 TRIP_CONTACT 设为你的邮箱或网址，一分钟后再试。"
wait: {en: "{problem} Try again later.", zh: "{problem}请稍后再试。"}
