# Sums of money and what they are for. `vocabulary.py` explains the notation.
# Lower-case meanings are signs that several currencies share; `tools.language.money.currency_code` settles them.
currency:
  dollar: \$ | dollars? | bucks
  yen-sign: ¥
  yuan: 元 | 块钱? | 圆
  peso: pesos?
  krone: kr | kron(e|er|a|or) | 克朗
  rupee: rupees? | rs\.?
  USD: usd | us ?\$ | u\.?s\.? dollars? | american dollars? | 美元 | 美金 | 美刀 | 刀
  EUR: eur | € | euros? | 欧元 | 欧(?!洲)
  GBP: gbp | £ | (british )?pounds?( sterling)? | quid | sterling | 英镑 | 镑
  JPY: jpy | jp¥ | (japanese )?yen | 日元 | 日币 | 日圆 | 円
  CNY: cny | rmb | cn¥ | (chinese )?yuan | renminbi | kuai | (元|块钱?)?人民币
  TWD: twd | ntd | nt ?\$? | (new )?taiwan(ese)? dollars? | (元|块钱?)?新?台币
  HKD: hkd | hk ?\$ | (hong kong|hk) dollars? | (元|块|蚊)?港[币元纸] | 蚊
  MOP: 澳门[元币]
  SGD: sgd | sg?\$ | singapore dollars? | 新币 | 新加坡[元币] | 新元
  AUD: aud | au?\$ | (australian|aussie) dollars? | 澳[元币]
  CAD: cad | ca?\$ | canadian dollars? | 加[元币]
  NZD: nzd | nz\$ | new zealand dollars? | 纽[元币] | 新西兰元
  KRW: krw | ₩ | (korean )?won(?!') | 韩[元币圆]
  THB: thb | ฿ | (thai )?baht | 泰铢 | 泰币
  MYR: myr | rm | ringgit | 马币 | 令吉 | 林吉特
  INR: inr | ₹ | indian rupees? | (印度)?卢比
  IDR: idr | rupiah | 印尼盾
  VND: vnd | ₫ | dong | 越南盾
  PHP: php | ₱ | philippine pesos? | 菲律宾比索
  CHF: chf | (swiss )?francs? | 瑞士法郎 | 瑞郎
  AED: aed | dirhams? | 迪拉姆
  TRY: ₺ | (turkish )?lira | (土耳其)?里拉
  CZK: czk | (czech )?korun[ay] | czech crowns? | 捷克克朗
  SEK: sek | swedish kron(a|or) | 瑞典克朗
  NOK: nok | norwegian kroner? | 挪威克朗
  DKK: dkk | danish kroner? | 丹麦克朗
  PLN: pln | zloty
  HUF: huf | forints?
  MXN: mxn | mexican pesos? | 墨西哥比索
  BRL: brl | r\$ | reais
  ZAR: zar | rand
  ILS: ils | ₪ | shekels?
  RUB: ₽ | ro?ubles? | 卢布
sum_range: "[-~] | (down |up )?to | and | or | [降提改加减]?[高低]?[到至]"
sum_tail: 多 | 来
budget_word: budget(ed)? | buget | budjet | spend(ing)? | afford | costs? | price | cap | limit | max(imum)? | under | below | up to |
  (no|not) more than | less than | at most | within | tops | all in | total | each | pp | per (person|head|day|night) | a (night|day|head) |
  预算 | 经费 | 花费? | 费用 | 消费 | 开销 | 开支 | 旅费 | 资金 | 价[格位] | 房[费价] | 人均 | 每人 | 每晚 | 一晚 | 每天 | 不要?超过? | 别超过? | 以?内 | 以下 | 控制在 | 封顶 | 上限 | 最多 | 左右 | 总共 | 一共 | realistic | more like it | 总共抓 | 压在
spent_on:
  trip: (in )?total | overall | altogether | all in(clusive)? | (for )?everything | (whole|entire) trip | 总(?=预算|费用|花费|共|计|价|的) | 一共 | 全部 | 整体 | 全程 | ^总$
  hotel: hotels? | rooms? | accomm?odations? | lodging | hostels? | 酒店 | 饭店 | 旅馆 | 民宿 | 住宿 | 房[费价间] | 住的
  food: food | meals? | eating | dining | restaurants? | 吃饭 | 餐[饮费] | 伙食 | 饭钱 | 吃的 | 吃喝 | 每餐 | 每顿
  other: flights? | airfares? | tickets? | transport(ation)? | shopping | souvenirs? | activities | 机票 | 车票 | 门票 | 交通 | 购物 | 景点
to_sum: >-
  ((budget|spend(ing)?|costs?|price|cap|limit|max(imum)?|under|below|up|to|no|not|more|less|than|at|most|within|is|are|of|about|around|roughly|should|must|be|set|now|for|the|only|please|:|~)\s?){0,6} |
  (预算|费用?|花费?|价[格位钱]|的话|的|希望|最好|尽量|大[概约]|不要?能?[超高][过于]?|别超过?|控制|最多|一共|总共|共|上限|[提降改调加减砍压涨缩][高低]?[到成]|还是|[在是约为要就只有计:\s]){0,7}
spent_tail: (max |tops )?(for|on) (the |a |our |my )?<spent_on:on> | <spent_on:on>(?= budget) | (return )?<spent_on:on>(?= to\b) | (in )?<whole:on> | (左右|以内)?(的|用于|用来|用在)<spent_on:on>
whole: total | overall | altogether | all in
rate:
  person: each | (per|a|/|for each) (person|head|adult|travell?er|pax) | pp | p/p | apiece | 人均 | 每个?人 | (?<!我)[一1单]个?人 | / ?人 | 每位
  day: (per|a|/|each) day | daily | pd | 每[天日] | 一天 | 日均 | / ?天
  night: (per|a|/|each) (night|room) | nightly | pn | [每一]个?[晚夜]上? | [每一]间房? | / ?[晚夜间]
  meal: (per|a|/|each) meal | [每一][餐顿]
rate_lead: <rate:rate>( (budget|spend|is|of|about|around|under|max)){0,4} | <rate:rate>(预算|的|大[概约]|不要?能?超过?|别超过?|控制|价格|花费?|费用|住宿|酒店|房[费价]|最多|希望|[在是约为要]|还是|[提降改调加减砍压涨缩][高低]?[到成]){0,5}
rate_tail: (max |tops |or less |budget )?<rate:rate>(?! ?[去从到在玩出]) | (左右|以内|以下)<rate:rate>(?![去从到在玩出])
paid_flights: (flights?|plane tickets?|airfares?|air tickets?)( to [a-z\x00]+)?( and (the )?(hotels?|accommodation))?( (are|is|were|have|has|been|all|already)){0,4} (paid( for)?|booked|sorted|covered|bought|excluded|not included|separate|extra|aside) |
    <not_counting> (the |our |my )?((hotels?|accommodation) (and|or) )?(flights?( home)?|airfares?|plane tickets?) |
    <not_counting>(往返|来回)?((酒店|住宿|饭店)[和跟与、]?)?(机票|大交通|机酒|机加酒) | (机票|机酒)[和跟与、]?(酒店|住宿|饭店)?都?(已经?)?都?([买订付定刷][好了过完]{1,2}|另[算计外]|除外|自理|不算) | 机票已[买订付购]
paid_hotels: (hotel|accommodation)'s( (all|already))? (paid( for)?|booked|sorted) | no (hotel|accommodation) (needed|required) | (do not|don'?t|won'?t) need an? (hotel|place to stay) | 不(用|需要)[订住]?(酒店|饭店|住宿) | 住(朋友|亲戚|同学)家 |
    (hotels?|accommodations?)( and (the )?flights?)?( (are|is|were|have|has|been|all|already)){0,4} (paid( for)?|booked|sorted|covered|excluded|not included|separate) |
    <not_counting> (the |our |my )?((flights?|airfares?) (and|or) )?(hotels?|accommodation) |
    <not_counting>((机票[和跟与、]?)?(酒店|住宿|饭店)|机加?酒) | (酒店|住宿|饭店|机酒)[和跟与、]?(机票)?都?(已经?)?都?([订付定][好了过完]{1,2}|另[算计外]|除外|不算) |
  (住的|住宿|酒店|饭店)(地方)?就?不用(管|安排|排|考虑)了? | (staying|crashing) (with|at) (a |my |our )?(friends?|family|relatives|sister|brother|cousin|parents)('s( place)?)?(,? so no hotel( needed)?)?(?! in)
not_counting: excl(uding|\.)? | not (including|counting|incl\.?) | (does not|doesn'?t) (include|cover) | plus | on top of | (already )?(paid for|booked|bought) |
  already (have|got) | 不含 | 不包[括含]? | 不算 | 除去 | 扣除 | 已经?[买订付][好了]{0,2} | (do not|don'?t|no need to) (count|include)
all_included: (including|incl\.?|includes|with) (the )?(flights?|hotels?|everything)( and (hotels?|flights?))? | (?<!不)(包[括含]|含)(往返|来回)?(机票|机酒|住宿|酒店|交通)([和跟与、]?(住宿|酒店|机票))?
no_limit: money'?s (no|not an) (object|issue) | (no|unlimited|any) budget( limit)? | (money|budget|cost|price) is(n'?t| not| no) (an? )?(object|issue|problem|concern) | 预算(不限|无上限|充足|无所谓|没有?上限|不是问题) | 不差钱 | 不限预算 |
  money'?s not (really )?(an? )?(object|issue|problem) | 唔使悭 | (money|cost|price|expense) no (object|issue) |
  (forget|drop|lift|remove|scrap|ignore)( about)? (the|our|my) budget( limit| cap)?(?! (to|by)) | (取消|不用管|去掉)预算(限制)? | (money|budget|cost|price)( is|'s)(n'?t| not) (really|much of) (an? )?(object|issue|problem|concern)
in_currency: in <currency:name> | (用|以|按|单位是?)<currency:name>(计算?|算)? | (?<=\()<currency:name>
# Between something already paid for and what it cost, which is no budget.
paid_link: ' ?(\(|at|for|,? ?((they|it) )?cost( us| me)?|,? ?(一共|总共)?花了|一人|每人|共)? ?'
paid_tail: for (both|them|the pair|the two) | return
settled: paid | booked | bought | [买订付刷]
for_one_thing: (for|on) (an?|the|one|some) (?!(whole |entire )?(trip|holiday|week|lot|two|three|four|family|both|\d|\x00))[a-z]+ | 的?(买|用来买|的票)
