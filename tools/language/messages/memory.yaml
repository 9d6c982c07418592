# What is remembered between conversations.
home: {en: "you live in {city}", zh: "住在{city}"}
likes: {en: "you like {things}", zh: "喜欢{things}"}
dislikes: {en: "no {things:or}", zh: "不喜欢{things}"}
walks_less: {en: "less walking", zh: "少走路"}
note: {en: "“{note}”", zh: "“{note}”"}
separator: {en: "; ", zh: "；"}
kept: {en: "I will remember this for new trips: {facts}.", zh: "记住了，以后规划时会用上：{facts}。"}
known: {en: "I remember: {facts}. Say “forget” with any of it, or “forget everything”.", zh: "我记得：{facts}。可以说“忘掉”其中一项，或“全部忘掉”。"}
forgotten: {en: "Forgotten. I still remember: {facts}.", zh: "已忘掉。还记得：{facts}。"}
nothing: {en: "I now keep nothing about you. Say “remember that…” and I will.", zh: "现在没有记着你的任何信息。想让我记住，可以说“记住……”。"}
all_forgotten: {en: "I have forgotten all that I knew about you, and your saved trips.", zh: "已忘掉你的所有信息和保存的行程。"}
trips_forgotten: {en: "I have forgotten your saved trips.", zh: "已删除保存的行程。"}
not_known: {en: "I remember nothing like “{what}”.", zh: "没有记着“{what}”。"}
too_many: {en: "I keep at most {most} notes about you. Have me forget one first.", zh: "最多记 {most} 条备注，请先让我忘掉一条。"}
used: {en: "I used what you asked me to remember: {facts}.", zh: "已用上你让我记住的：{facts}。"}
trips: {en: "Your trips, the latest first:", zh: "你的行程，最近的在前："}
trip: {en: "{title}: {cities}, {days:day|days} from {start:full}", zh: "{title}：{cities}，{start:full}起 {days} 天"}
reopen: {en: "Say “open” with a trip's name or city to carry on with it.", zh: "说“打开”加上行程名或城市，就可以接着改。"}
no_trips: {en: "You have no saved trips yet. Each one that I plan is saved.", zh: "还没有保存的行程。每次规划后都会自动保存。"}
no_such_trip: {en: "You have no saved trip like “{name}”. Say “my trips” for the list.", zh: "没有叫“{name}”的行程。说“我的行程”可以看列表。"}
