# The traveller's own journeys, events, beds, lists and limits. `vocabulary.py` explains the notation.
leg_mode:
  flight: flights? | fly(ing)? | (air)?plane | red eye | 飞机 | 航班 | 班机 | 机票 | 飞
  train: (bullet |high speed |night |sleeper |overnight )?trains? | sleeper | nightjet | shinkansen | eurostar | frecciarossa | italo | amtrak | tgv | ktx | (?<=by\s)rail |
    (夜间?|卧铺)?(火车|列车)票? | 高铁票? | 动车 | 新干线 | 欧洲之星 | 台铁 | [软硬动]卧 | 卧铺 | 夜车
  bus: (night |overnight )?(bus|coach) | flixbus | (夜间|夜行|长途)?(大巴|巴士|客运)
  ferry: (night |overnight )?ferr(y|ies) | (?<=by\s)(boat|ship) | 渡轮 | 轮渡 | 渡船 | 夜船 | (?<=[坐搭乘])船
  car: <whole_way_by_car> | (?<=by\s)car | drive | driving(?! <at_that_time>) | 开车
at_that_time: then(?! [a-z]) | during | while | at that time | in (that|those) | for (then|that)
whole_way_by_car: self driv(e|ing) | road ?trip | (rent|hir)(e|ing)? a car | (rental|hire|own) car | (?<=by\s)car | driving(?! <at_that_time>) | ((?<=we'll\s)|(?<=will\s)|(?<=i'll\s))drive(?! (from|to|up|down|over)) | (租车)?自驾游? | 租车 | (自己|全程)开车 | (?<=出发)开车 |
  ((?<=have\s)|(?<=got\s)|(?<=with\s))(a|our|the) car | (rent|hir)(e|ing)? an? (suv|van|camper ?van|motorhome|rv) | car (hire|rental) | campervan | 开车玩 | 租[辆台个部]车 | (?<![一-鿿])开车<stop> | (?<=a\s)rental | 取车 | 开的?电车 |
  (rent|hir)(e|ing)? an? (4x4|4wd|jeep)
driving:
  car: behind the wheel | in the car | on the road | 车程 | 驾驶 | (?<=[多天])开
overnight_ride: (night|overnight) (train|bus|coach|ferry|boat) | sleeper | nightjet | overnight(?! in| at| stay) | 夜[间行]?(火车|列车|车|船|巴士|大巴) | 卧铺 | [软硬动]卧 | 夕发朝至
# Without a way of travelling, what shows that a clause is about a journey.
leg_word: leav(e|ing) | depart | set off | (arrive|get|be) (in|to|at) \x00+ (by|before) | reach | 前(要|得|必须)?(赶?到|抵达) | 后再?(离开|出发去|去)
leg_bound: by | before | after | until | no (earlier|later) | [前后]
leg_detail: [clock, leg_number]
leg_number: (?<![a-z\d])[a-z]{1,2}\s?\d{2,4}(?![\d:])
leg_link: to | - | -> | → | (by [a-z]+ )?to | 出发[去到] | (自驾|开车|[坐搭乘]坐?[一-鿿]{1,4})?(去|到|至|飞[往去到]?|前往|回)
leg_from: from | leav(e|es|ing) | depart(s|ing)? | out of | 从 | 由 | 离开
leg_to: to | (leave|leaves|leaving|depart|departs|set off) for | (arriv|land)[a-z]* (in|at) | (get|gets|be) in | reach | [去到往回飞] | 抵达
between: between( them| the two| cities)? | 之间
leg_time_lead:
  arrive_by: (arriv[a-z]*|get|be|reach|land)( (there|in|to|at))?( \x00+)? (by|before|no later than)
  after: after | (not|nothing) (leav[a-z]* )?(before|until) | no earlier than | (can'?t|cannot|don'?t want to) leave( \x00+)? (before|until|till)
  arrive: (arriv[a-z]*|land[a-z]*|gets? in|getting in|gets? there)( (in|at|to|into) \x00+| \x00+)?( at| around)?
leg_time_tail:
  arrive_by: "[之以]?前(要|得|必须|一定要)?(赶?到|抵达)"
  after: "[之以]?后 | at the earliest | or later"
  arrive: 到达 | 抵达 | 落地 | 到(?![\d一-鿿]{1,3}[点:])
leaving_later:
  "12:00": afternoon | 下午
  "15:00": later(?= (train|flight|bus|ferry)) | 晚一?[点些]的?(?=高铁|火车|车|航班|班机|飞机)
  arrive_by 12:00: (earlier|early|morning)(?= (train|flight|bus|ferry) to) | (早一?[点些]|上午|早上)的(?=(高铁|火车|车|航班|班机|飞机)[去到])
  "18:00": evening | after work | 晚上 | 傍晚 | 下班后
our_own: our | my | we'?re on | i'?m on | 我们?的 | [点分半\d]的 | 买了 | 订了 | 票
going_back: home(ward)? | return | (flight|fly|flying|train|plane) (back|out) | [回返]程 | 回[国家] | 飞?回(?!\x00) | 返回
landing_or_leaving: land(s|ing)? | arriv(e|es|ing|al)(?! by| before) | gets? in | <last_day> | <first_day> | 落地 | 抵达 | [到走]<stop> | 离开
leg_words: [day_part, leg_mode, overnight_ride, leaving_later, leg_filler, booked, going_back, between]
leg_filler: at the earliest | or later | (a )?(later|earlier) | can'?t | cannot | leav(e|es|ing) | depart(s|ing|ure)? | arriv(e|es|ing) | gets? in | reach | (not )?before | until | no (earlier|later) than | [之以]?[前后] | 赶?到 | 起飞 | 发车 | 买[好了]+ | 票 | 那?[班趟]

bound:
  at_most: at most | max(imum)?( of)? | (no|not) (more|longer|further) than | (more|longer|further) than | (n'?t|not|no)( [a-z]+){0,3} over | up to | only | just | limit(ed)? | cap | under | below | less than | tops |
    (is|are|will be|would be|'s) (plenty|enough) | (can|could) manage | 最多 | 至多 | 顶多 | (不[要能想]?|别)(超过?|多于) | 以[内下] | 之内 | 控制在 | 只 | 就(够|行|好|可以)了? | 足够了? | 上限 |
    at the (very )?most
  at_least: at least | minimum( of)? | 至少 | 最少
per_day: (a|per|each|every|in a|in one|in any|on any) day | daily | /day | 每[天日] | 一天
size:
  km: <amount:n> (km|kms|k|kilomet(re|er)s?|公里|千米)
  miles: <amount:n> (miles?|英里)
  steps: <figure:n> (steps|步)
  hours: <amount:n> (hours?'?|hrs?|h|个?小时|个?钟头)
  count: (?<![第周期拜每])<count:n>(?! (<counted>|<month>)|[\d:.]|st|nd|rd|th) | (?<![第每])(一(?=两)|两(?=三))?<count:n> [个座次顿家间处场]
amount: \d{1,3}(\.\d)? | <count>
# The measure of each size, and what one unit is in that measure.
size_units: {km: [walk_km, 1], miles: [walk_km, 1.609], steps: [walk_km, 0.0007], hours: [minutes, 60], count: [count, 1]}
walking:
  walk_km: walk(s|ing)? | on foot | 步行 | 走路? | 步数
any_sight: sights? | things? | attractions? | stops? | places | activities | 景点 | 地方 |
  outings? | visits | 个点
counts: "([a-z]+ )? | 的"
limit_filler: meals? | visits? | rides? | journeys? | legs? | trip | per trip | in total | (do|does|ca)n'?t | limit | manage | 开 | 车程
with_amenity: (with|has|have|and|needs?|must have)( an?)? <amenity:amenity> | [带有含要]<amenity:amenity>的?
amenity:
  pool: (swimming )?pool | 游?泳池
  gym: gym | 健身房
  parking: parking | 停车[场位]?
  kitchen: kitchen(ette)? | 厨房
  laundry: laundry | washing machine | 洗衣[机房]
  lift: lift | elevator | 电梯
  cot: cot | crib | 婴儿床
  breakfast: breakfast( included)? | 早餐
  private-onsen: private onsen | 私汤 | 私人温泉

only_these: (only|just) (these|those)( <count>)?( places| sights| spots| stops)? | (and )?nothing (else|more)(?! (heavy|planned|on|that|in)) | (do not|don'?t) add (anything|any other|other|more)( else| sights| places)? | no (other|extra) (sights|places|stops) |
  只(想|要)?(去|看|排|安排)?这[些几两三四五六七八九十\d]个?(地方|景点)? | 就这[些几]个?(地方|景点)? | (其他|其它|别的)的?(景点|地方)?都?(不[要用]|别|不)再?([加排去]|安排)了? | (不[要用]|别)再?(加|安排|排)(其他|其它|别的)的?(景点|地方)?
list_lead: <list_word>[^:\n.;]{0,60}[:\n] | (only|just) (these|those)[^:\n.;]{0,30}[:\n] | 只[一-鿿]{0,3}这[^:\n.;]{0,12}[:\n]
list_word: (my |our |a |the )?(saved |wish ?|bucket )?list | (saved|pinned|starred|bookmarked)( places| spots)? | (these|the following) (places|spots|sights) | (小红书)?收藏了?的? | 清单 | 想去的(地方|景点) | 这些(地方|景点) | 种草了?的?
not_a_place: ^\W*(i|we|can|could|please|and (i|we|please)|budget|from|no|don'?t) | 帮我 | 预算 | 不[要想] | 出发 | <count> 月
by_area: (group|sort|cluster|arrange)( them| these| it)?( by (area|neighbou?rhood|location))? | into days | fit (them|these) in | 顺路
if_time: maybe | perhaps | optional(ly)? | if (there('s| is)|we have|i have|we('ve)? got) (enough |any |spare )?(time|room) | (but )?(only )?if (time|it|they) (allows|permits|fits?) | time permitting | if we can( fit it in)? | nice to have |
  (如果|要是)?还?有(时间|空)(的话)? | (如果|要是)?(时间(够|允许|充裕)|来得及)(的话)? | 可[去看逛吃]可不[去看逛吃] | 备选
twice: twice | two times | [去看逛玩]?两[次趟遍]
once_more: again | twice | (a )?second (time|visit) | once more | one more time | (go|come|head) back to | revisit | another visit | 再([去看逛玩来排]|安排)?一[次趟遍] | 两[次趟] | 二刷 | 重游
last_night: (the |our |my )?(last|final) night | 最后一?[晚夜]
happening: (an?|the|our) <described_event:what> | <event_word:what> | ([看听有]|参加)一?场?<event_word:what>
described_event: ([a-z]+\s){0,2}<event_word>
event_word: concert | gig | show(?! (me|us|the)) | match | game | opera(?! house) | ballet | musical | recital | performance | class | workshop | tasting | tour | cruise | 演唱会 | 音乐[会剧] | 演出 | 球赛 | 比赛 | [歌话]剧 | 表演 | 脱口秀
of_an_evening: concert | gig | show | opera | ballet | musical | evening | night | 演唱会 | 音乐 | 剧 | 晚
which_night: <last_night> | (the |our |my )?<ordinal> night | <weekday> night | (the )?night of (the <nth>|<day> <month>|<month> <day>) | 第<count>天?晚上? | (<weekday>|(<han_day>月)?<han_day>[号日])那?天?晚上? | <one_night>
bed_word: [hotel_word, plain_theme, bed_lead, sleeping]
sleeping: sleep
bed_lead: (stay|staying|sleep|sleeping|put us|night) (at|in|near|by) | (switch|change|move)( hotels?)? to | [改换]?住[在到]?
venue_lead: at | 在
venue_end: [clock, date, trip_day, name_end, venue_verb]
venue_verb: 听 | 有 | 参加
at_table: table | reservation | restaurant | 订位 | 位子 | 餐厅 | 订了位
one_night: (for )?(just )?(one|a|1) (night|of (the|our) (\x00+ )?nights) | (其中)?有?一个?晚上?

reference: (booking |confirmation |reservation |order |ticket )?(ref(erence)?\.?|confirmation|conf|pnr|code|(booking|order|reservation) (number|no\.?|id))( (number|no\.?|code))?( is| was)? ?[:#]? ?<code:code> |
  (订单|预[订约定]|确认|订位|参考|取票)(编号|号码?|代[码号]|码)[是为]? ?:? ?<code:code>
code: (?=[a-z-]*\d)[a-z\d][a-z\d-]{2,30} | (?!number|please)[a-z]{6}(?=\W*$|,)
paid_lead: paid( a total of)? | cost( us| me)? | for | came to | (一共|总共)?(花|付)了 | 一?共
is_booked: booked | bought | reserved | (have|got) (the |our )?tickets | confirmed | [订买约定][好到]了? | 已经?(预?[订约]|买)了? | [订买]了

# On the day.
mishap:
  overslept: overslept | slept (in|late|through( the| our)? alarm) | (just|only just) (woke|got) up | (woke|got) up( really| too)? late | 睡过头?了 | 起(晚|迟)了 | [刚才](起床?|睡醒|醒)
  raining: raining( hard| heavily)? | pouring( down| with rain)? | chucking it( down)? | bucketing( down)? | started to rain | rain(y|ing)? today | downpour | 下起?[大暴]?雨了? | 雨[很好太]大
  tired: (?<!be\s)(tired(?! of)|exhausted|knackered|shattered|wiped( out)?|worn out) | (my|our) (feet|legs) (hurt|ache|are (killing (me|us)|sore|dead)) | [好太很]累了? | 累[了死坏]了? | 走不动了 | [脚腿]好?[酸疼痛]
delayed: (running )?late | delay(ed)?( by| of)? | 晚点了? | 延[误迟]了? | 误点了?
spell:
  half: half an hour | 半个?(小时|钟头)
  one-and-a-half: (an|one) hour and a half | 一个半(小时|钟头)
  hours: (an|<amount:n>) (hours?|hrs?|h) | <amount:n> 个?(小时|钟头)
  minutes: <count:n> (min(ute)?s?|分钟)
from_now: in <spell> | <spell> from now | <spell>[之以]?后
spell_minutes: {half: 30, one-and-a-half: 90, hours: 60, minutes: 1}
fate_lead:
  at: (we'?re|we are|i'?m|i am)( still| now| currently)? (at|in|near|outside)( the)? | 我们?(现在)?还?在 | 现在还?在
  done: (already|just|ve) (did|done|saw|seen|visited|been to|went to)( the)? | (we|i) (did|saw|visited|went to)( the)? | 已经(去|看|逛|玩)[过了完]了? | 刚(去|看|逛)[过了完]
  missed: missed( the)? | (giving|gave) up on( the)? | skipped( the)? | (did|could)(n'?t| not) (get to|make it to|see|do|manage|visit)( the)? | never (got|made it) to( the)? | 没(来得及|赶上|能)?[去看逛]成? | 错过了 | 没赶上
  closed: could(n'?t| not) get (in ?to|tickets (for|to))( the)?
fate_tail:
  closed: (is|are|'s|was|turned out to be)( all| completely)? (closed|shut|sold out|on strike|fully booked) | (今天)?(临时|居然|竟然)?(关门|关闭|闭馆|没开门?|不开[门放]?|休馆|罢工|没票|的?门?票(卖|售)[完光罄])了?
  done: (is|are) done | (我们)?(昨天|今天|刚才|上午|早上)?(已经|提前)*[去看逛玩][过完]了
  missed: (今天|上午|早上)?(没(来得及|能)?[去看逛]成?|没赶上)
time_is: it'?s( now| already)? | it is( now| already)? | 现在(已经|都|是)* | 都
replan: running( about)?( [a-z\d]+){0,3} (late|behind)( schedule)? | behind schedule | re ?(plan|do|jig|work|arrange|schedule)( the rest of)? (today|the day|this afternoon) | 重新?(安排|排|规划)一?下?今天 | 今天(剩下的)?(行程)?重新?(安排|排)
after_a_mishap: (push|move|shift|bump) (what(ever)?|anything( good)?|everything|the things) we (miss(ed)?|skip(ped)?)( to (tomorrow|another day|later))? | what (should|can|do|shall) (we|i) do( now| instead)? | (what now|now what) |
  (for )?(the )?rest of (today|the day) | today | this (morning|afternoon) | yesterday | re ?(plan|do|jig|work|arrange|schedule) | fix | adjust | indoors? | inside | (take it )?easy | easier | lighter | slow down | cut [a-z\s]{0,12}short | outside |
  怎么办 | 今天 | 剩下的 | 接下来 | (重新?|调整)(安排|排|规划)?一?下? | [换改]成?室内的? | 轻松一?[点些]? | 少[排走去]一?[点些] | 外面 | 没去成?的[挪改移放]到明天 |
  今天?[上下]午 | 不想再?[逛走玩]了 |
  (fit|squeeze|do|move) (it|that|them)( in| to| on)* (another day|later|tomorrow) | 改天再?去

lifting:
  ended: no longer | any ?more | (not|n'?t)(?= (actually |really )?<diet>) | 不再 | 不(?=.{1,6}了)
  allowed: (is|are|'s)( actually| now)? (fine|ok|okay|allowed|no problem) | (do not|don'?t) mind | (happy|fine|ok) (to|with) | (we|i) can (eat|take|do|walk) | 也?(可以|能|行|没问题|没关系)(?=[坐吃打去了啦]|<stop>) | 不介意
  removed: (forget|scrap|drop|remove|lift|ignore|cancel|never ?mind)(?=.{0,40}\b(limit|cap|rule|restriction|requirement|thing|wish|diet|bit)s?\b) | forget | lift | ignore | no (more )?(?=[a-z]+ (limit|cap)) | (取消|去掉|解除|不用管?|不要|不需要)(?=.{0,10}(限制|要求|上限)) | (限制|要求|上限)(取消|去掉|不要) | 不用(管|考虑) |
    不用再?(限|只?[吃找挑选])
# For each way of lifting: the vocabulary that names a wish, and the field that holds it.
liftable:
  ended: {diet: diets, nap: busy, walks_less: walks_less}
  allowed: {foodstuff: diets, transport: avoid_modes, interest: dislikes, early_starts: day_start, long_walks: walks_less}
  removed: {diet: diets, foodstuff: diets, transport: avoid_modes, interest: dislikes, early_starts: day_start, long_walks: walks_less, nap: busy, walks_less: walks_less}
early_starts: (early|late) (starts?|mornings?) | start(ing)? early | 早起 | 早一?点出[门发]
long_walks: walk(s|ing)? | 走路 | 步行 | 多走

occasion:
  honeymoon: honeymoon(ers)? | newlyweds | 蜜月 | honeymooning | just (got )?married | 婚假 | 新婚
  anniversary: anniversary | (golden|silver) wedding | 纪念日 | 周年
  birthday: birthday | (my|our|his|her) \d0th(?! (wedding )?anniversary) | 生日 | 庆生 | b'?day | turn(s|ing)? \d0 | (?<=for\s)(my|his|her) (1[368]th|21st) | 大寿 | 过寿
  celebration: celebrat(e|ing|ion) | 庆祝 | proposing | proposal | 求婚
mobility:
  wheelchair: wheelchair | mobility scooter | 轮椅
  pushchair: pushchair | stroller | pram | buggy | 婴儿车 | 推车
straight: straight | right | just | directly | 紧?接着 | 直接
if_time_after: ",? ?((and|or) [^,.;]{1,40}? )?(too |as well )?(is |would be )?(a )?<if_time><stop>"
if_time_alone: (^|(?<=[,.;]))\s?(and |but )?<if_time>,
kind_of_bed: [themed_hotel, plain_theme]
arriving: arriv(e|es|ing) | gets? in(to)? | land(s|ing)?
more_than: (more|longer|further) than
not_at_all: no | not | never | nothing | avoid | (do|does|ca|wo)n'?t | cannot
limit_words: [driving, walking, leg_mode, interest, thing, any_sight, limit_filler, not_at_all]
bed_before: <bed_lead>( the)? | (near|close to)( the)?
drop_the_rest: (drop|skip|cut|lose|remove) the (rest|others) | (其[他它余]|别|剩下)的?都?(去掉|删掉?|不[去看要]了?|不用了?)

# A ride in town that the traveller knows, and a day on which the bags stay with them.
hop_mode:
  walk: walk(ing)? | on foot | 步行 | 走路 | 走过去
  taxi: taxi | cab | uber | by car | drive | 打车 | 打的 | 出租车 | 计程车 | 开车
  transit: (shuttle )?bus | shuttle | metro | subway | tube | tram | train | ferry | 地铁 | 捷运 | 公[交车]车? | 巴士 | 接驳车 | 班车 | 电车
hop_filler: ride | away | door to door | free | 距?离 | 只[要需]
a_ceiling: at most | max(imum)? | within | under | less than | should | must | want | need | 最多 | [以之]内 | 想 | 希望
bags: (our |my |the )?(bags?|luggage|suitcases?|backpacks?)
with_bags: (keep|carry|take|bring|have)(ing)? <bags>( along)? with (us|me) | carry(ing)? <bags> | straight[a-z\s\x00]{0,30} with <bags> |
  (no need to|(do ?n'?t|do not|won'?t) (need to |want to |have to )?) ?((go|come|head) back to the hotel (for|to (get|collect|pick up)) <bags>|(drop|leave|collect|pick up|store)( off)? <bags>( off)?( at the hotel)?( first)?) |
  [带拖背]着行李箱?(直接)? | 行李箱?(我们?)?(会|都)?(随身[带携][着带]?|自己[带背拿]着?) | (不[用必想要]?|别)再?先?([回去](酒店|饭店))?([拿取放寄]|寄[存放])行李
bag_side:
  first: drop | leave(?= <bags>) | store | arriv(e|ing|al) | land(ing)? | from the (airport|station) | [放寄]存?(?=行李) | 落地 | 下[飞车]机?
  last: back | collect | pick up | check(ing)? out | to the (airport|station) | [拿取](?=行李) | 退房后? | 去(机场|车站)
driving_from: driv(e|ing)( (up|down|over|in))? from | 出发(自驾|开车) | (自驾|开车)([过上下]去|前往)
