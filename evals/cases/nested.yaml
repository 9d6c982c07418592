# Questions in which one call's result is the next call's argument. Model-written.
# `feeds: [f, g]` requires a call of g, after f has answered, with a value from f's answer.
sum_then_currency:
  - say: Convert 3 * 14500 yen to US dollars
    calls: [calculate, convert_currency]
    feeds: [calculate, convert_currency]
    no_plan: true
    says: ['\$|USD|dollars']
currency_then_sum:
  - say: Convert 900 euros to pounds and then divide the result by 4
    calls: [convert_currency, calculate]
    feeds: [convert_currency, calculate]
    no_plan: true
written_as_functions:
  - say: convert_currency(calculate("120 + 85"), "EUR", "TWD")
    calls: [calculate, convert_currency]
    feeds: [calculate, convert_currency]
    no_plan: true
three_deep:
  - say: calculate(calculate(calculate(2 + 3) * 4) - 7)
    calls: [calculate]
    no_plan: true
    says: ['\b13\b']
two_inner_calls:
  - say: What is 100 euros plus 5000 yen, in US dollars?
    calls: [convert_currency, calculate]
    feeds: [convert_currency, calculate]
    no_plan: true
fare_in_another_currency:
  - say: How much is the train from Tokyo to Kyoto on 5 April 2027, in euros?
    calls: [search_trains, convert_currency]
    feeds: [search_trains, convert_currency]
    no_plan: true
    says: ["€|EUR|euros"]
trip_total_in_another_currency:
  - {say: 2 days in Osaka from 6 April 2027 for two, trip: {cities: [Osaka]}}
  - {say: "What is the trip's total in Australian dollars?", calls: [convert_currency], no_plan: true, says: ['A\$|AUD|Australian'], same_as: 1}
weather_on_a_day_of_the_trip:
  - {say: 3 days in Athens from 10 May 2027, trip: {cities: [Athens]}}
  - {say: "What will the weather be on day 2?", no_plan: true, says: ["°|degrees", "11(th)? May|May 11|05-11"]}
zh_sum_then_currency:
  - say: 先算 680 乘以 4，再把这么多港币换成人民币
    calls: [calculate, convert_currency]
    feeds: [calculate, convert_currency]
    no_plan: true
zh_currency_then_sum:
  - say: 把300美元換成台幣，再除以3
    calls: [convert_currency, calculate]
    feeds: [convert_currency, calculate]
    no_plan: true
zh_plan_and_question:
  - say: 帮我规划4月8日起南京两日游。另外，巴黎现在几点？
    calls: [plan_trip, draft_blueprint, write_reply, get_current_time]
    says: ['巴黎.*(10:00|10 ?点)']
    trip: {cities: [Nanjing], start: 2027-04-08, days: 2}
