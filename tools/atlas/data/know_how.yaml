# What travellers ask that no plan or guide settles. Model-written, December 2026.
#
# `always`     a note for everyone, in English and Chinese
# `by_country` notes, each for the countries listed; `otherwise` is for the rest, and for no country at all
# `country`    the note of `countries.yaml` that bears on the topic
# `guide`      a pattern that finds, by their English, the lines of a city's guide that bear on it
tipping:
  by_country:
    JP KR CN TW: ["You need not tip in restaurants, taxis or hotels; smarter places may add a service charge.", "餐厅、出租车和酒店都不用给小费，高档场所可能另收服务费。"]
    HK MO SG MY: ["Tips are not expected: restaurants usually add 10% for service.", "不用另给小费，餐厅通常已加收一成服务费。"]
    TH VN ID: ["Tips are optional. People leave small change at restaurants, and a little more for a massage, a guide or a driver.", "小费不强制。餐厅留些零钱即可，按摩师、导游和司机习惯给一点。"]
    US CA: ["Tips are expected: 18 to 20% at a restaurant table, about 15% in a taxi, and a dollar or two a drink or a bag.", "要给小费：餐厅 18% 至 20%，出租车约 15%，每杯酒或每件行李一两美元。"]
    MX AE MA TR: ["Tips are customary: about 10% in restaurants, and small change for porters and drivers.", "习惯给小费：餐厅约 10%，行李员和司机给些零钱。"]
    GB IE: ["Leave 10 to 12.5% at a restaurant table unless service is on the bill. Nobody tips at a pub's bar.", "账单未含服务费时，餐厅给 10% 至 12.5%；酒吧吧台不用给。"]
    FR IT ES PT GR NL CH: ["A tip is not expected. Round up, or leave a few coins for good service.", "不必给小费，服务好可以凑个整或留些零钱。"]
    DE AT CZ PL HU: ["It is usual to round up by 5 to 10% as you pay, unless service is on the bill.", "账单未含服务费时，习惯在结账时凑整，多给 5% 至 10%。"]
    AU NZ IS DK NO SE FI: ["Tips are not expected.", "不用给小费。"]
  otherwise: ["Tips run from none in East Asia, through rounding up in Europe, to about 20% in North America. Look for a service charge on the bill first.", "东亚一般不给小费，欧洲凑整即可，北美约 20%。先看账单是否已含服务费。"]
pay:
  country: pay
  guide: \bcash\b
  otherwise: ["Carry two cards and a little local cash. At a till or a cash machine, choose to be charged in the local currency.", "带两张卡和少量当地现金。刷卡或取现时选择按当地货币结算。"]
exchange:
  country: pay
  always: ["A bank's cash machine or your own bank usually beats an airport counter. Change a little for the first day, and always choose to be charged in the local currency.", "出发前在银行换，或到当地用银行的ATM取现，通常比机场柜台划算。先备一点头一天用的，刷卡时选择按当地货币结算。"]
transit:
  country: transit
  otherwise: ["Transit cards seldom work outside their own city or country. Many networks take a contactless bank card.", "交通卡一般只能在发行的城市或国家使用，不少地方可以直接刷感应式银行卡。"]
plugs:
  country: plugs
  always: ["You need an adapter unless your plugs are of a type used there. Phone and laptop chargers nearly all take 100 to 240 V; check a hair dryer.", "插头型号与当地不同就要带转换头。手机和电脑的充电器基本都支持 100 至 240 V，吹风机要先确认。"]
emergency:
  country: emergency
  otherwise: ["112 reaches the emergency services across Europe, and 911 in North America.", "欧洲的紧急电话是 112，北美是 911。"]
entry:
  country: entry
  by_country:
    FR IT ES PT GR NL DE AT CZ CH IS DK PL HU BE NO SE FI HR: ["This is in the Schengen area. Passports of mainland China and India, among others, need a Schengen visa, from the country where you stay longest (or enter first, if the stays are equal). Those of the US, UK, Canada, Australia, Japan, Hong Kong and Taiwan usually get 90 days without one, but may need an online authorisation.", "这里属于申根区。中国大陆、印度等护照需要申根签证，向停留最久的国家申请（天数相同则找首个入境国）；香港、台湾、美国、英国等护照通常可免签停留 90 天，但可能要先在网上申请许可。"]
    US CA GB AU NZ: ["Nearly every visitor needs either a visa or an online travel authorisation before boarding.", "几乎所有访客都要在登机前办好签证或电子旅行许可。"]
    TH SG MY: ["Short visits have lately been visa-free for most passports, mainland China's included, with an online arrival card to fill in first.", "近来多数护照（包括中国大陆护照）短期旅游免签，但要提前在网上填写入境卡。"]
    JP KR: ["Short visits have lately been visa-free for most Western passports and those of Hong Kong and Taiwan. Mainland Chinese and Indian passports generally need a visa.", "近来欧美多数国家及香港、台湾护照短期旅游免签；中国大陆和印度护照一般需要签证。"]
  otherwise: ["Visa rules depend on your passport and change often, so check the destination's official site before you book. A mainland Chinese passport has lately needed none for Thailand, Singapore, Malaysia, the UAE or Jeju.", "签证规定因护照而异且常有变动，预订前请查目的地的官方网站。以中国大陆护照为例，近来泰国、新加坡、马来西亚、阿联酋和济州岛免签。"]
passport:
  country: entry
  always: ["Many countries want six months left on a passport when you arrive, and the Schengen area three months after you leave; airlines refuse boarding otherwise. If yours is near that, renew it before you book, and check the rule for your destination and dates.", "很多国家要求入境时护照还有六个月以上有效期，申根区要求离境后还有三个月，不够可能无法登机。接近期限的话建议先换发再预订，并按目的地和日期核实规定。"]
lost:
  country: emergency
  always: ["For a lost passport, get a police report and ask your consulate for an emergency document. Freeze lost cards and phones at once, and keep the report for your insurer.", "护照丢了先报警取得证明，再到使领馆办临时证件；银行卡和手机卡立即挂失，报案证明留着理赔用。"]
lost_bag:
  always: ["Report it at the airline's baggage desk, before leaving the airport if you can, and keep the reference and the bag tag. Keep receipts for essentials and claim in writing within 21 days (7 for damage). On most international flights a bag counts as lost after 21 days, and the airline owes compensation up to a limit; your insurance or card may add to it.", "尽量在离开机场前到航空公司的行李柜台登记，留好查询号和行李牌。购买必需品的收据要保留，延误在 21 天内、损坏在 7 天内书面索赔。多数国际航班超过 21 天算遗失，航空公司须在限额内赔偿，保险或信用卡可能另有理赔。"]
renewal:
  always: ["Apply to your own passport office, and allow several weeks, more before summer; most have a faster service for a fee. In mainland China any city's entry and exit office will do, wherever you are registered.", "向本地的护照签发机关申请，留出几周时间，暑假前更久，多数可以加急。中国大陆已全国通办，可以异地申请或换发，带身份证和旧护照到任一出入境窗口即可。"]
passes:
  by_country:
    JP: ["Since its price rose, the nationwide JR Pass pays only for a lot of long rides in a week or two. For Tokyo, Kyoto and Osaka, single tickets usually cost less; a regional pass can pay.", "全国版 JR Pass 涨价后，只有一两周内多次坐长途新干线才划算。只走东京、京都、大阪，一般单买更便宜；区域周游券可能合算。"]
    CH: ["The Swiss Travel Pass covers most trains, boats, buses and museums, and discounts most mountain lifts. The Half Fare Card costs much less and halves nearly every fare, so it often wins unless you ride far every day.", "瑞士通票包含大部分火车、游船、公交车和博物馆，多数登山缆车打折；半价卡便宜得多，几乎所有车票半价。除非每天都坐长途，半价卡往往更划算。"]
    FR IT ES DE AT NL CZ HU PL PT: ["A Eurail or Interrail pass buys freedom; tickets booked early are often cheaper. With a pass, seats must be reserved for a fee on night trains and on fast ones in France, Italy, Spain and Poland, and are mostly optional in Germany, Austria and Czechia.", "欧洲铁路通票胜在灵活，提前买单程票往往更便宜。持通票坐夜车和法国、意大利、西班牙、波兰的高速列车须另付费订座，德国、奥地利、捷克大多不强制。"]
water:
  guide: tap water
  by_country:
    JP KR SG GB IE FR IT ES PT NL DE AT CZ CH IS DK PL HU US CA AU NZ NO SE FI BE HR: ["Tap water is safe to drink, unless a sign says otherwise.", "除非另有标示，自来水可以直接喝。"]
    CN TW HK MO: ["People boil or filter tap water before drinking it; hotels have kettles or bottles.", "自来水要烧开或过滤后再喝，酒店一般备有水壶或瓶装水。"]
    TH VN ID MY MX MA TR IN EG KH PH: ["Do not drink the tap water: use bottled or filtered.", "自来水不要直接喝，请喝瓶装水或过滤水。"]
    GR AE: ["Tap water is treated in the big cities, but elsewhere, and on islands, people drink bottled.", "大城市的自来水经过处理，其他地方和海岛上一般喝瓶装水。"]
  otherwise: ["Tap water is safe in most of Europe, North America, Japan and Australia. Elsewhere drink bottled unless told otherwise.", "欧洲大部、北美、日本和澳大利亚的自来水可以喝，其他地方不确定就喝瓶装水。"]
safety:
  country: emergency
  guide: pickpocket|scam|\btouts?\b|theft|thieves|snatch|after dark|unlicensed|overcharg|harass
  by_country:
    JP KR TW SG HK MO CN IS CH DK AE AT: ["Street crime against visitors is rare, and busy districts are generally fine at night.", "针对游客的街头犯罪很少，热闹的街区晚上一般也安全。"]
    FR IT ES PT GR NL CZ GB DE HU PL IE: ["Violence against visitors is rare; the usual trouble is pickpockets and phone snatching, on transport and at the big sights.", "针对游客的暴力事件少见，主要是交通工具上和热门景点的扒手、抢手机。"]
    MA TR: ["Most trouble is touts, false guides and overcharging, and women alone often get unwanted attention. Busy lanes are generally fine in the evening; avoid empty ones late.", "常见的是拉客、假导游和宰客，独行女性常被搭讪。晚上热闹的街巷一般没问题，深夜避开冷清的小巷。"]
    TH VN ID MY: ["The main risks are traffic, scooter hire, bag snatching and overcharging.", "主要风险是交通、租摩托车、飞车抢包和宰客。"]
    US MX: ["Safety changes from one neighbourhood to the next, so ask your hotel, and leave nothing in a parked car.", "治安因街区而异，可先问问酒店；车里不要留东西。"]
  always: ["At night keep to lit, busy streets and take a licensed or app-booked car. I have no current reports, so read your government's travel advice.", "夜里走明亮人多的路，坐正规或网约的车。我没有实时消息，出发前请看官方的旅行提醒。"]
taxis:
  guide: \btaxis?\b|\bUber\b|\bGrab\b|\bDiDi\b
  by_country:
    TH VN ID MY SG: ["Grab is the usual app for a car, and shows the fare first.", "叫车一般用 Grab，会先显示车费。"]
    CN: ["DiDi is the usual app for a car; it also runs inside Alipay and WeChat.", "叫车一般用滴滴，支付宝和微信里也能用。"]
    KR: ["Kakao T is the usual app, and taxis are metered.", "叫车一般用 Kakao T，出租车按表计费。"]
    JP: ["Taxis are metered and dear; the GO and Uber apps call them in the big cities.", "出租车按表计费，价格较高；大城市可用 GO 或 Uber 叫车。"]
    US CA GB AU MX FR PT NL PL CZ AE TW HK: ["Uber works in the big cities.", "大城市可以用 Uber。"]
  otherwise: ["Take taxis from an official rank or an app, and have the meter on or the fare agreed first.", "在正规候车点或用软件叫车，上车前确认打表或谈好价钱。"]
internet:
  by_country:
    CN: ["Google, WhatsApp and Instagram are blocked on local networks, but usually work on a foreign SIM or eSIM that is roaming.", "当地网络无法使用 Google、WhatsApp 和 Instagram，境外 SIM 卡或 eSIM 漫游通常可以。"]
  always: ["An eSIM is a data plan that you download to your phone, with no card to swap. One bought before you leave is usually simplest, if your phone is unlocked and takes one. Otherwise buy a SIM at the airport or use a roaming pack; a pocket wifi suits a group.", "手机支持的话，出发前买 eSIM 最省事；也可以买当地电话卡或开漫游流量包，人多可以租随身 WiFi。"]
apps:
  country: transit
  always: ["Before you go, install a map with the city saved offline, a translator, your airline's app and the local ride app.", "出发前装好可离线的地图、翻译软件、航空公司和当地叫车的应用。"]
tax_refund:
  always: ["Where visitors can reclaim sales tax, show your passport in the shop and ask for the form; there is usually a minimum spend. Keep the goods unused, and have them validated at the airport before checking your bags. Rules differ and change, so ask the shop.", "可以退税的地方，购物时出示护照并索取退税单，通常有最低消费。商品不要拆用，托运前先在机场办核验。各地规定不同且会调整，请向商家确认。"]
customs:
  always: ["Meat, fresh fruit, plants and seeds are barred at most borders, and alcohol, tobacco, medicines and cash are limited to personal amounts. Sealed sweets and biscuits usually pass. Check the customs site of the country that you enter, and declare if in doubt.", "肉制品、新鲜水果、植物和种子多数地方禁止入境，烟酒、药品、保健品和现金有自用限额；密封的糖果饼干一般可以。请查入境地海关的规定，拿不准就申报。"]
jet_lag:
  always: ["Take up local time as you land: get daylight, eat at local hours and stay up until evening, with one nap of 20 minutes at most. Drink water, and go easy on alcohol and late coffee. Allow about a day for each hour or two of difference, and keep the first day light.", "落地就按当地时间作息：多晒太阳，按点吃饭，撑到晚上再睡，小睡不超过 20 分钟。多喝水，少喝酒，下午以后别喝咖啡。每一两个小时的时差约需一天适应，第一天排松一点。"]
power_bank:
  always: ["Power banks go in hand luggage, never in a checked bag. Up to 100 Wh (about 27,000 mAh, so 20,000 is fine) is normally allowed, and 100 to 160 Wh needs the airline's consent. The rating must be legible, flights within mainland China need the CCC mark, and many airlines forbid using one on board, so check with yours.", "充电宝不能托运，只能随身带。100 Wh 以内（约 27000 毫安时，两万毫安没问题）一般可以，100 至 160 Wh 要航空公司同意。容量标识须清晰，中国大陆境内航班还要有 3C 标志；不少航空公司禁止在机上使用，请再向航空公司确认。"]
liquids:
  always: ["In hand luggage, liquids and gels normally go in containers of 100 ml or less, in one clear litre bag; medicine and baby food are excepted. Larger bottles and blades go in the hold, and spare batteries and vapes in the cabin. Check with your airport.", "随身行李里的液体和膏状物一般每瓶不超过 100 毫升，装进一个一升的透明袋，药品和婴儿食品除外。大瓶液体和刀具要托运，备用电池和电子烟要随身带。请以机场规定为准。"]
baggage:
  always: ["Economy fares typically allow a cabin bag of about 55 × 40 × 20 cm and 7 to 10 kg, and a checked one of 20 to 23 kg. Budget airlines charge for either, least when booked ahead. Your ticket has the real allowance.", "经济舱一般可带一件约 55×40×20 厘米、7 至 10 公斤的登机箱，托运 20 至 23 公斤。廉价航空要另外付费，提前买最便宜。请以机票上的额度为准。"]
left_luggage:
  guide: locker|luggage
  always: ["Hotels nearly always hold bags free before check-in and after check-out, and big stations usually have lockers or a counter.", "酒店一般都能在入住前和退房后免费寄存行李，大车站通常也有储物柜或寄存处。"]
packing_light:
  always: ["Pack a week's clothes at most, in layers that go together, and wear the bulkiest shoes. Keep documents, medicine, chargers and one change of clothes in your hand luggage. A backpack is better on stairs and cobbles, and a wheeled case everywhere else.", "衣服最多带一周的，选能叠穿互搭的，最占地方的鞋穿在脚上。证件、药品、充电器和一套换洗衣物随身带。台阶和石板路多用背包，其余用拉杆箱更省力。"]
airport_early:
  always: ["The usual advice is to be at the airport two hours before a domestic or short flight and three before a long international one, and earlier on holidays. Bag drop often shuts an hour before departure.", "一般国内航班提前两小时到机场，国际航班提前三小时，节假日再早一些。托运柜台通常在起飞前一小时左右关闭。"]
layover:
  always: ["A layover is a short wait between flights, usually under 24 hours; a stopover is a longer break in the journey, often of days. On one ticket allow about 90 minutes to connect, or two to three hours with passport control, and bags normally go through. To leave the airport you want six hours or more, and the right to enter the country.", "转机（layover）一般指 24 小时以内的中转，超过则算中途停留（stopover）。联程票至少留 90 分钟，要过边检留两三个小时，行李通常直挂。想出机场最好有六小时以上，并且符合入境条件。"]
jargon:
  always: ["A red-eye is a flight that leaves late at night and lands early, cheap but tiring. A matinee is an afternoon show, usually at 2 or 3 pm. Half board is breakfast and dinner, and all-inclusive adds lunch and drinks. An open jaw flies into one city and home from another, a codeshare is flown by a partner airline, and shoulder season lies between high and low.", "红眼航班指深夜起飞、清晨抵达的航班，便宜但累。廉航票价低，行李、选座和餐食另外收费。代码共享是由合作的航空公司实际执飞。一泊二食含住宿、晚餐和早餐，素泊则只有住宿。"]
seat:
  always: ["Window for sleep and the view, aisle for your legs and the loo: so window on a short or night flight, and aisle on a long day one. Nobody argues for the middle.", "靠窗好睡觉、能看风景，靠过道方便伸腿和上洗手间：短途和夜航选窗，白天的长途选过道。"]
flying:
  always: ["For a long or nervous flight: sit over the wing, where it is steadiest, drink water, walk about every couple of hours and bring earplugs and something absorbing. Turbulence is normal; keep your belt on. Swallowing, or a feed for a baby, eases the ears on the way down.", "长途或怕坐飞机的话：选机翼附近的座位最平稳，多喝水，每两小时起来走走，带上耳塞和能分心的东西。颠簸是正常的，系好安全带即可。降落时做吞咽动作、给宝宝喂奶能缓解耳压。"]
motion_sickness:
  always: ["Sit where it moves least (the front of a bus, the middle of a boat, over the wing), look at the horizon and eat lightly. Tablets work best taken half an hour to an hour before; ask a pharmacist.", "坐在最稳的位置（车的前排、船的中部、机翼旁），看远处，别吃太饱。晕车药一般提前半小时到一小时吃，请先问药师。"]
fares:
  always: ["Fares are typically lowest one to three months ahead for short flights and two to six for long ones, midweek and outside holidays; for a peak holiday, book as soon as you can. Set a price alert and compare with bags included. No weekday is reliably cheapest to buy on, and I cannot predict prices.", "机票一般短途提前一至三个月、长途提前二至六个月较便宜，周中和非节假日更低；旺季越早订越好。可以设降价提醒，比价时算上行李费。星期几下单并没有可靠的规律，我也无法预测价格。"]
delays:
  always: ["If a flight is cancelled or badly delayed, the airline normally must rebook or refund you. Get the reason in writing and keep receipts: flights from the EU and UK may earn compensation, and insurance may pay. Changing or cancelling of your own accord depends on the fare's terms.", "航班取消或严重延误，航空公司一般须改签或退款。请索取延误证明并保留收据：从欧盟和英国起飞的航班可能有赔偿，保险也可能理赔。自己要退改则看票的条款。"]
insurance:
  always: ["Going abroad, medical cover with evacuation is worth having, and a Schengen visa requires it. Cover for delay, cancellation and bags pays off most with prepaid bookings, connections, budget airlines or storm seasons. Buy it when you book, see what your card covers already, and read the exclusions.", "出境建议买含医疗和救援的保险，申根签证则是必须。延误、取消和行李这类不便险，在预付款多、要转机、坐廉航或遇台风季时最值得。订好行程就买，先看信用卡是否已附带，并留意免责条款。"]
health:
  guide: mosquito|dengue|malaria|vaccin|medicine
  always: ["Ask a doctor or travel clinic four to eight weeks ahead about vaccines and mosquito-borne illness such as Zika and dengue; I have no current health notices. Carry medicines in their packets with the prescription, in hand luggage, and check that they are legal there. Painkillers, plasters, stomach remedies and repellent cover most mishaps.", "疫苗以及寨卡、登革热等蚊媒疾病，请提前四到八周咨询医生或旅行门诊，我没有最新的疫情资料。药品连同原包装和处方随身带，并确认当地允许入境。常备止痛药、肠胃药、创可贴和防蚊液。"]
pregnancy:
  always: ["In pregnancy, ask your doctor before booking, and check current Zika advice for the destination. The middle months are usually easiest; many airlines want a letter from 28 weeks and stop carrying at about 36.", "孕期出行请先问医生，并查看目的地最新的寨卡疫情提醒。孕中期通常最合适；不少航空公司 28 周起要医生证明，约 36 周后不承运。"]
altitude:
  guide: altitude|oxygen|\d,\d00 m
  always: ["Altitude sickness is common above about 2,500 m. Go up gradually, rest on the first day, drink water and skip alcohol, and go down if a headache or breathlessness worsens. With a heart or lung condition, or in pregnancy, ask a doctor first.", "海拔约 2500 米以上容易有高原反应。慢慢升高，第一天多休息，多喝水、不喝酒；头痛或气短加重就下撤。有心肺疾病、高血压或怀孕请先问医生。"]
wildlife:
  guide: jellyfish|\bbears?\b|monkey|snake|shark|mosquito|stinger
  by_country:
    AU: ["In the tropical north, stinging jellyfish are about from November to May: swim inside the nets or in a stinger suit, and heed crocodile signs.", "北部热带海域 11 月至 5 月有毒水母：请在防护网内游泳或穿防护服，并留意鳄鱼警示。"]
  always: ["Mosquitoes bite all year in the tropics, and elsewhere in the warm months, so take repellent. Heed local signs and lifeguards, and never feed wild animals.", "热带地区全年有蚊子，其他地方主要在暖和的月份，记得带防蚊液。留意当地的警示和救生员的提醒，不要喂野生动物。"]
quakes:
  guide: earthquake
  always: ["I have no live reports, and earthquakes cannot be forecast: check the local weather agency before you go. In one, drop, take cover and hold on; on the coast, then head for high ground.", "我没有实时资料，地震也无法预测，出发前请查当地气象部门的消息。遇到时趴下、掩护、稳住；在海边则随后往高处走。"]
storms:
  guide: typhoon|hurricane|monsoon|cyclone|flood
  always: ["Typhoons in East Asia come mostly from July to October, and Atlantic hurricanes from August to October. I have no live warnings: watch the local weather service in the week before, and book what can be cancelled.", "东亚的台风多在 7 至 10 月，大西洋的飓风多在 8 至 10 月。我没有实时预警，出发前一周请留意当地气象部门，并尽量订可取消的。"]
dress:
  guide: shoulders|knees|dress|headscarf|sarong|\bmodest
  always: ["In churches, temples and mosques, the Vatican included, cover shoulders and knees; mosques also ask women to cover their hair. Elsewhere ordinary clothes do, except at the smartest restaurants.", "进教堂、寺庙和清真寺（包括梵蒂冈）要遮住肩膀和膝盖，清真寺还要求女士包头巾。其他地方穿便装即可，高级餐厅除外。"]
etiquette:
  by_country:
    JP: ["Keep quiet on trains, queue, take your shoes off where others do and carry your rubbish. Wash before entering a bath; many refuse tattoos, though a private one will not.", "电车上保持安静，排队，该脱鞋时脱鞋，垃圾随身带走。泡汤前先洗净身体；不少浴场谢绝纹身，包场的私汤则不限。"]
    TH: ["Never slight the king or a Buddha image, take your shoes off at temples, and do not touch heads or point your feet at people. Vapes are illegal.", "不要对王室和佛像不敬，进寺庙脱鞋，不摸别人的头、不用脚指人。电子烟属违法。"]
    AE MA TR MY ID: ["Dress modestly away from the beach, ask before photographing people, and be discreet with alcohol, and with food by day in Ramadan.", "海滩以外衣着保守些，拍人先征得同意，饮酒要低调，斋月白天避免当众吃喝。"]
    SG: ["Littering, eating on the metro and smoking outside marked areas are fined, and vapes are illegal.", "乱丢垃圾、在地铁饮食、在指定区域外吸烟都会被罚款，电子烟属违法。"]
  guide: '^(?!\d)'
  otherwise: ["Greet people before asking for something, cover up in places of worship, ask before photographing anyone, and watch your bag in crowds.", "开口前先打招呼，进宗教场所注意衣着，拍人先征得同意，人多处看好随身物品。"]
english:
  by_country:
    GB IE US CA AU NZ SG: ["English is spoken everywhere.", "当地通用英语。"]
    NL DK IS SE NO FI DE AT CH PT GR MY AE HK: ["English is widely understood where visitors go.", "游客常去的地方英语基本能通。"]
    FR IT ES CZ PL HU TH VN ID TR MA MX MO TW: ["English usually does at hotels and the main sights, and less so elsewhere.", "酒店和主要景点一般能用英语，其他地方不一定。"]
    JP KR: ["Stations and sights have signs in English and often Chinese, but many people speak little of either. Visitors manage well with a translation app.", "车站和景点有英文标识，也常有中文，但很多人不太会说外语；配合翻译软件，自由行问题不大。"]
    CN: ["Little English is spoken outside big hotels, though metros are signed in it.", "大酒店以外英语不太通，地铁有英文标识。"]
  always: ["A translation app with the language saved offline covers menus and most else.", "提前下载好翻译软件的离线包，看菜单、问路基本够用。"]
driving:
  guide: \bdriv(e|ing)\b|hire car|parking|licence
  by_country:
    JP GB IE AU NZ TH MY ID SG HK MO IN ZA: ["Traffic keeps to the left.", "当地靠左行驶。"]
lodging_kind:
  always: ["A hotel is easier for short stays, late arrivals and leaving bags; a flat pays off for groups, families and longer stays, once cleaning fees are counted; a hostel is cheapest and most sociable alone. Compare the final price with the hotel's own site, and prefer free cancellation.", "住得短、到得晚或要寄存行李，酒店更省心；人多、带孩子或住得久，民宿公寓更划算（记得算上清洁费）；一个人住青旅最省钱也容易交朋友。比价时看最终价和官网价，尽量选可免费取消的。"]
tour_or_not:
  always: ["Going on your own is freer, and easy wherever transport is good. A group tour saves effort with frail travellers or remote places, but check for shopping stops. Many people do both: their own trip, with a day tour or two.", "交通方便的地方，自由行更自在；带行动不便的长辈或去偏远地区，跟团更省心，但要留意购物点。折中的办法是自由行加一两个当地一日游。"]
ski_gear:
  always: ["For a first or occasional trip, rent skis, boots, helmet and outer clothes at the resort, and buy only gloves, goggles, socks and base layers. Buying pays once you go every year.", "初学或偶尔去，雪板、雪鞋、头盔和雪服在雪场租更划算，手套、雪镜、袜子和贴身衣物自己买。每年都滑再考虑买。"]
child_fares:
  by_country:
    CN: ["On trains one child under 6 rides free with each adult, without a seat; from 6 to 13 they need a child's ticket, and from 14 the full fare.", "火车按年龄算：每位成人可免费带一名未满 6 周岁、不占座的儿童；6 至 13 周岁买儿童票，满 14 周岁买全价票。"]
    JP: ["On trains children under 6 ride free without a seat of their own, and those of 6 to 11 pay half.", "火车未满 6 岁不占座免费，6 至 11 岁半价。"]
  otherwise: ["Trains often carry small children free: in mainland China under 6 without a seat, with a child's ticket from 6 to 13 and the full fare from 14.", "以中国大陆的火车为例：每位成人可免费带一名未满 6 周岁、不占座的儿童；6 至 13 周岁买儿童票，满 14 周岁买全价票。"]
  always: ["On planes, under-twos can sit on a lap for a small fare, and older children need a seat.", "飞机未满 2 岁可买不占座的婴儿票，2 岁起要有座位。"]
days_off:
  always: ["Days off are announced year by year, and I do not hold the notice. Mainland China usually gets seven or eight at Spring Festival and National Day, five at May Day and up to three at the other festivals, with some weekends worked in exchange.", "放假和调休每年由官方公布，我没有当年的通知。中国大陆通常春节和国庆七八天，五一五天，元旦、清明、端午和中秋最多三天。"]
rail:
  by_country:
    CN: ["Train tickets go on sale 15 days ahead on 12306, by name, and your ID or passport is the ticket. Holidays sell out in minutes, so join the waiting list. Be at the station 30 to 45 minutes early for security.", "火车票提前 15 天在 12306 实名开售，凭证件进站；节假日很快售罄，可以候补。提前 30 至 45 分钟到站安检。"]
    JP: ["Shinkansen seats can be reserved a month ahead, but outside holidays you can buy on the day. Very large cases need a seat with luggage space.", "新干线提前一个月开放订位，非节假日当天买也行；特大行李要订附行李位的座位。"]
    FR IT ES DE GB AT: ["Fast trains are cheapest booked weeks ahead on the railway's own site; regional ones cost about the same on the day.", "高速列车提前几周在铁路官网买最便宜，区域列车当天买价格差不多。"]
  otherwise: ["Book fast and night trains ahead on the railway's own site, above all for holidays; local ones can be bought on the day. In mainland China sales open 15 days ahead on 12306.", "高铁和夜车建议提前在铁路官网订，节假日尤其要早；中国大陆的火车票提前 15 天在 12306 开售。短途车当天买即可。"]
bargaining:
  by_country:
    MA TR TH VN ID CN MY MX AE IN EG: ["Bargaining is usual at souvenir markets, but not in shops with marked prices or for food. Ask at a few stalls first, and keep it friendly.", "纪念品市场可以讲价，明码标价的商店和餐饮不讲价。先多问几家，态度客气些。"]
  otherwise: ["Marked prices are normally fixed; people bargain only at flea and souvenir markets.", "明码标价的一般不讲价，跳蚤市场和纪念品摊位可以试试。"]
solo:
  always: ["Travelling alone is easiest in a city with good transport. Arrive by daylight, stay somewhere central, share your plan with someone at home and keep a spare card apart. Walking tours and counter seats are the easy ways to company.", "一个人旅行，选交通方便的城市最轻松。尽量白天抵达，住在市中心，把行程告诉家人，备用卡分开放。想有人作伴可以参加步行导览或住青旅。"]
pets:
  always: ["A pet crossing a border usually needs a microchip, a rabies vaccination and a health certificate, which can take months. Each airline, railway and hotel has its own rules, so ask them first.", "宠物出境一般需要芯片、狂犬疫苗和健康证明，可能要准备几个月。航空公司、铁路和酒店的规定各不相同，请先逐一确认。"]
saving:
  always: ["The dates and the bed decide most of the cost: go outside holidays, stay a few stops from the centre, make lunch the main meal and use public transport. Give me a budget and I will plan within it.", "花费主要取决于日期和住宿：避开节假日，住得离市中心几站地，正餐放在中午，多坐公共交通。告诉我预算，我可以照着排。"]
aurora:
  guide: aurora|northern lights
  always: ["The northern lights need a dark, clear sky far to the north, so the season is September to early April, and they are never certain. From May to mid-August the nights there are too bright.", "极光要在高纬度、天黑且晴朗时才看得到，季节是 9 月到 4 月初，而且无法保证。5 月到 8 月中旬夜里太亮，看不到。"]
blossom: {guide: 'blossom|bloom|flower|tulip|lavender|sakura'}
foliage: {guide: 'foliage|maple|autumn (leaves|colour)|ginkgo|leaves turn'}
snow: {guide: '\bsnow|\bski|\bic[ey]\b'}
sea: {guide: '\bsea\b|\bswim|currents|jellyfish'}
crowds: {guide: 'crowd|\bbusy|busiest|queue|packed|quiet'}
air: {guide: 'catkin|pollen|smog|haze|\bdust|smoke|sandstorm|pollution'}
