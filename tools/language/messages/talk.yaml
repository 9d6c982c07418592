# Small talk, and questions about the planner itself, without a language model.
hello:
  en: "Hello! I'm here, and ready to plan. Tell me where you would like to go and for how long, or ask me for ideas."
  zh: "你好，我在！想去哪里、玩几天，告诉我就能排行程；还没想好的话，我也可以推荐。"
how_are_you:
  en: "All well here, thanks for asking! I'm a program, so every day is a planning day. Is there a trip on your mind?"
  zh: "我挺好的，谢谢关心！我是程序，不用吃饭也不放假，随时都能排行程。最近想去哪里走走吗？"
new_year: {en: "Happy New Year to you too! May it take you somewhere good.", zh: "新年快乐！祝你新的一年平安顺利，想去的地方都能去成。"}
good_wishes: {en: "Thank you, and the same to you!", zh: "谢谢，也祝你一切顺心！"}
offer: {en: "Whenever you want a trip planned, or some ideas, just say.", zh: "想排行程或找点旅行灵感，随时告诉我。"}
offer_change: {en: "The plan is as it was; tell me if you would like anything changed.", zh: "行程保持不变，想改什么随时告诉我。"}
thanks: {en: "Glad to help.", zh: "不客气。"}
bye: {en: "Goodbye for now, and safe travels!", zh: "再见，祝旅途愉快！"}
later: {en: "Of course, take your time.", zh: "好的，不着急，慢慢考虑。"}
excited: {en: "That's lovely to hear. I hope it is a wonderful trip!", zh: "真替你开心，祝玩得尽兴！"}
weary:
  en: "That sounds wearing, and I'm sorry. I hope you get a proper rest soon."
  zh: "辛苦了，听起来真的不容易。希望你能早点歇一歇，对自己好一点。"
slip: {en: "No harm done!", zh: "没关系！"}
laugh: {en: "Glad to raise a smile.", zh: "哈哈，开心就好。"}
test: {en: "It works: I can read you.", zh: "收到，我能看到你的消息。"}
complaint:
  en: "I'm sorry that I missed the mark. Tell me one thing that is wrong, such as “day 2 is too busy”, and I will put it right."
  zh: "抱歉没做好。告诉我具体哪里不合适，比如“第二天太赶”，我来改。"
browsing: {en: "No trip needed: look around as you like.", zh: "没问题，随便看看、随便问。"}

identity:
  en: "I'm not a person: I'm trip-agent, an automated trip planner, working now from built-in rules and model-written city guides. I can plan a trip day by day, change it and answer travel questions."
  zh: "我不是真人，是自动排行程的程序 trip-agent，目前靠内置规则和模型撰写的城市指南工作。我能按天排行程、修改行程，也能回答旅行问题。"
favourite:
  en: "I'm a program, so I have never been anywhere, and get no holidays: all those guides and no passport! Tell me what you enjoy and when you are free, and I will pick somewhere for you."
  zh: "我是程序，哪儿都没去过，也不放假，攻略看了一堆却没有护照！说说你喜欢什么、什么时候有空，我帮你挑一个地方。"
joke:
  en: "I told my suitcase there would be no holiday this year. Now I'm dealing with emotional baggage."
  zh: "我跟行李箱说今年不出去玩了，它到现在还想不开——因为我把密码忘了。"
languages:
  en: "I read English and Chinese, Simplified or Traditional, and everyday written Cantonese; I answer in English or standard Chinese. Please type, as I cannot hear speech."
  zh: "可以用中文（简体、繁体都行）或英文，日常的广东话打字我也大致看得懂，会用书面中文回答。语音我听不了，请打字。"
off_topic:
  en: "That is outside what I do, I'm afraid: I only plan trips and answer travel questions. If a break would help afterwards, I can plan that."
  zh: "抱歉，这个我帮不上：我只会排行程和回答旅行问题。等你忙完想出去走走，随时找我。"
charge: {en: "I charge nothing and take no commission. The prices in a plan are what you would pay others.", zh: "我不收费，也不拿佣金。行程里的价格是你付给商家的估算。"}
sources:
  en: "Places, hours and prices come from model-written city guides, and from live sources when those can be reached. Prices are mostly estimates rather than quotes, so confirm hours and fares before you book."
  zh: "地点、开放时间和价格来自模型撰写的城市指南，能联网时也会查实时来源。价格大多是估算而不是报价，预订前请再确认时间和票价。"
privacy:
  en: "I keep this conversation, your trips and whatever you ask me to remember. Say “what do you remember?” to see your preferences, or “forget everything” to clear them."
  zh: "我会保留这段对话、你的行程，以及你让我记住的事。说“你记得什么”可以查看偏好，说“忘掉所有”可以清除。"
changes:
  en: "Yes, you can change anything at any time: say “skip the museum”, “make it 5 days” or “undo”. Say “export the page” for a copy to keep or share."
  zh: "随时都能改，比如说“不去博物馆”“改成五天”或“改回去”。想保存或分享，说“导出网页”。"
needs:
  en: "Tell me where you are going, when and for how long, and who is coming. A budget, your tastes and any must-sees help, but can wait. For example: “3 days in Kyoto from 5 April, two of us, we love gardens”."
  zh: "告诉我去哪里、哪天出发、玩几天、几个人就可以。预算、喜好和一定要去的地方有就说，之后再补也行。比如：“4月5日起两个人去京都玩三天，喜欢庭园”。"
booking:
  en: "I cannot book or pay for anything. I plan the trip, suggest hotels and journeys, and tell you what to book and when. Once you have booked, tell me and I will plan around it."
  zh: "我不能代订或付款，只能排行程、推荐酒店和交通，并提醒你哪些要提前订。订好后告诉我，我会照着安排。"
skills:
  en: "I plan a trip day by day, with times, meals, a hotel and costs, and change it as you ask. I also suggest where to go, check a plan that you paste, and answer questions on weather, local time, sums, currency, travel times and opening hours. I cannot book or pay for anything. Try “3 days in Kyoto from 5 April, two of us”."
  zh: "我能按天排行程，包括时间、餐厅、酒店和费用，也能按你的要求修改；还能推荐目的地、检查你贴上的行程，回答天气、当地时间、计算、汇率、路程和开放时间。我不能代订或付款。可以试试：“4月5日起两个人去京都玩三天”。"
here: {en: "Hello, I'm here.", zh: "你好，我在。"}
difference:
  en: "I fit a plan to your own dates, party and budget, check it against opening hours and travel times, and redo it when you change something. I have no fresh reviews or photos, so other people's posts are still better for those."
  zh: "我是按你的日期、人数和预算现排的，会核对开放时间和路程，改一处就整体重算。但我没有最新的点评和照片，这些还是看别人的分享更好。"
dinner:
  en: "I can't taste a thing, so toss a coin: you will know what you want while it is in the air. For where to eat on a trip, I am more use."
  zh: "我尝不出味道，建议抛个硬币：抛起来的那一刻你就知道想吃哪个了。要是问旅行时去哪吃，我更在行。"
