# What the agents say themselves.
read: {en: "Read the request.", zh: "已读取需求。"}
drafted: {en: "Drafted {days:day|days}: {cities}.", zh: "已拟定 {days} 天的路线：{cities}。"}
looked_up: {en: "Ran {count:look-up|look-ups}.", zh: "已完成 {count} 项查询。"}
looked_up_again: {en: "Ran {count:look-up|look-ups} and reused {reused}.", zh: "新查询 {count} 项，沿用 {reused} 项。"}
scheduled: {en: "Scheduled and checked {sights:sight|sights} and {meals:meal|meals}.", zh: "已排好并检查 {sights} 个景点、{meals} 顿饭。"}
mended: {en: "Reworked the days that had problems.", zh: "已调整有问题的几天。"}
sent_back: {en: "Found {count:problem|problems} for the planner.", zh: "发现 {count} 个问题，交回调整。"}
closed_for_good: {en: "A source lists {place} as closed, so it is not in the plan.", zh: "资料显示{place}已停业，没有排入行程。"}
not_scheduled: {en: "Could not schedule it.", zh: "没能排出行程。"}
step_failed:
  en: "Something went wrong while planning, and nothing was changed. Please try again."
  zh: "规划时出了问题，原有内容没有改动。请再试一次。"
interrupted: {en: "That request was interrupted and dropped.", zh: "这个请求已中断，不再处理。"}
rest_unanswered: {en: "If you asked anything else, please ask it again.", zh: "如果还问了别的，请再问一次。"}
bad_arguments: {en: "That could not be used as given ({problems}).", zh: "这些内容无法使用（{problems}）。"}
tool_failed: {en: "{tool} failed unexpectedly ({kind}). Please try again.", zh: "{tool} 意外出错（{kind}），请再试一次。"}
abilities:
  en: "I plan trips that can be done: try “3 days in Kyoto from 5 April, two of us”. I also check a plan that you paste, and answer questions on weather, local time, sums, currency, flights, hotels, travel times and opening hours. Anything else needs a language model: set GOOGLE_API_KEY."
  zh: "我可以规划真正走得通的行程，比如“4月5日起两个人去京都玩三天”；也能检查你贴上的行程，回答天气、当地时间、计算、汇率、机票、酒店、路程和开放时间。其他问题需要语言模型，请设置 GOOGLE_API_KEY。"
cannot_edit:
  en: "I did not understand that, so the plan is as it was. I can add, drop, move or replace a place or meal, lighten a day, change the hotel, dates, length, party, budget or cities, undo, export, and answer questions on weather, time, sums and money. Anything else needs a language model: set GOOGLE_API_KEY."
  zh: "这句话我没看懂，行程保持不变。我可以增删、移动或替换景点和餐厅，让某天轻松些，更改酒店、日期、天数、人数、预算或城市，撤销、导出，也能回答天气、时间、计算和汇率。其他需求需要语言模型，请设置 GOOGLE_API_KEY。"
stood_in: {en: "Note: {reason}, so the built-in rules finished the job.", zh: "说明：{reason}，已由内置规则接手完成。"}
other_model: {en: "Note: {reason}, so {model} answered.", zh: "说明：{reason}，已改由 {model} 回答。"}
model_daily_quota: {en: "the language model's quota for today is spent", zh: "语言模型今天的配额已用完"}
model_busy: {en: "the language model's service is busy or returned an error", zh: "语言模型服务繁忙或返回了错误"}
model_quota: {en: "the language model is over its quota (429)", zh: "语言模型超出配额（429）"}
model_key: {en: "the language model's key is missing or was refused (run trip-agent doctor)", zh: "语言模型的密钥缺失或被拒绝（可运行 trip-agent doctor）"}
model_not_found: {en: "the language model was not found (check TRIP_MODEL)", zh: "找不到这个语言模型（请检查 TRIP_MODEL）"}
model_region: {en: "the language model is not offered in this region", zh: "语言模型不支持当前所在地区"}
model_refused: {en: "the language model's service returned an error", zh: "语言模型服务返回了错误"}
model_unreachable: {en: "the language model did not answer", zh: "语言模型没有响应"}
model_unusable: {en: "the language model's reply could not be used", zh: "语言模型的回复无法使用"}
model_stuck: {en: "the language model did not finish a step", zh: "语言模型没能完成某一步"}
unknown_model:
  en: "TRIP_MODEL is “{name}”. Use rules, a Gemini model such as gemini-flash-latest, or openai/NAME with OPENAI_BASE_URL."
  zh: "TRIP_MODEL 是“{name}”。请改为 rules、Gemini 模型（如 gemini-flash-latest），或 openai/名称 并设置 OPENAI_BASE_URL。"
no_openai:
  en: "An openai/ model needs the extra: pip install 'trip-agent[openai]'."
  zh: "使用 openai/ 模型需要先安装：pip install 'trip-agent[openai]'。"
day_cost:
  en: "Day {number} costs about {cost} for {travellers:traveller|travellers}, in tickets, meals and travel."
  zh: "第 {number} 天的门票、餐饮和交通约 {cost}（{travellers} 人）。"
day_cost_each:
  en: "Day {number} costs about {cost} each, in tickets, meals and travel."
  zh: "第 {number} 天的门票、餐饮和交通人均约 {cost}。"
days_cost: {en: "Together these days cost about {cost}, without the hotel.", zh: "这几天合计约 {cost}，不含住宿。"}
days_cost_each: {en: "Together these days cost about {cost} each, without the hotel.", zh: "这几天人均合计约 {cost}，不含住宿。"}
night_cost: {en: " That night at {hotel} is about {cost} more.", zh: "当晚住{hotel}，另需约 {cost}。"}
in_plan: {en: "{place} is on day {number}, {date}, at {time}. {why}", zh: "{place}排在第 {number} 天，{date}{time}。{why}"}
no_hotel: {en: "This trip has no night in a hotel.", zh: "这趟行程不需要住酒店。"}
offer_fix: {en: "Say “fix it” for a version that works.", zh: "说“修正”，我就排一份走得通的版本。"}
nothing_to_check:
  en: "Paste or attach the plan, with a line such as “Day 1: …” for each day."
  zh: "请贴上或附上行程，每天以“第1天：……”这样的一行开头。"
trip_is_checked:
  en: "No new file came with that, and the current trip has passed every check. Tell me what you would like changed."
  zh: "没有收到新的文件，当前行程也已通过检查。想改哪里，直接告诉我就好。"
too_many_files: {en: "I read at most {most} files at once.", zh: "一次最多读 {most} 个文件。"}
path_refused:
  en: "In chat I open plan files only from the working folder and the exports folder, not {path}. Attach it, or use trip-agent check."
  zh: "对话中只能打开工作文件夹和导出文件夹里的行程文件，不能打开 {path}。请改为附上文件，或使用 trip-agent check。"
