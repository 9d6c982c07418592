# The columns of the spreadsheet, and the kinds of row.
day: {en: Day, zh: 第几天}
date: {en: Date, zh: 日期}
start: {en: Start, zh: 开始时间}
end: {en: End, zh: 结束时间}
city: {en: City, zh: 城市}
kind: {en: Type, zh: 类型}
name: {en: Name, zh: 名称}
local_name: {en: Local name, zh: 当地名称}
getting_there: {en: Getting there, zh: 交通}
hours: {en: Open, zh: 开放时间}
cost: {en: Cost, zh: 费用}
currency: {en: Currency, zh: 币种, hant: 幣別}
notes: {en: Notes, zh: 备注}
source: {en: Source, zh: 来源}
latitude: {en: Latitude, zh: 纬度}
longitude: {en: Longitude, zh: 经度}
map: {en: Map, zh: 地图}
trip: {en: Trip id, zh: 行程编号}
price: {en: Local price, zh: 当地价格}
details: {en: Details, zh: 说明}
address: {en: Address, zh: 地址}
reference: {en: Reference, zh: 预订号, hant: 訂位代號}
paid: {en: Paid, zh: 已付}
number: {en: "No.", zh: 编号}
what: {en: For, zh: 项目}
paid_by: {en: Paid by, zh: 付款人}
shared_by: {en: Shared by, zh: 分摊人}
amount: {en: Amount, zh: 金额}
spent: {en: "Spent ({currency})", zh: "支出（{currency}）"}
kind_cost: {en: Other cost, zh: 其他费用}
kind_spare: {en: Spare, zh: 备选}
kind_credit: {en: Credit, zh: 资料来源}
kind_visit: {en: Visit, zh: 游览}
kind_meal: {en: Meal, zh: 用餐}
kind_transport: {en: Journey, zh: 城际交通}
kind_lodging: {en: Hotel, zh: 住宿}
kind_free: {en: Free time, zh: 自由活动}
book_by: {en: "Book by {date}.", zh: "请在{date:short}前预订。"}
