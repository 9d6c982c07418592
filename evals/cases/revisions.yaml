# Changes to a trip. Model-written. `keeps` lists the days that must stay as they were, and `same_as` an earlier turn.
drop_a_sight:
  - {say: "3 days in Paris from 3 March 2027, with the Louvre on day 1", wishes: {on_days: {Louvre: [1]}}}
  - {say: Drop the Louvre, revises: true, trip: {cities: [Paris], start: 2027-03-03, days: 3}, wishes: {never: [Louvre]}, keeps: [2, 3]}
add_a_sight_on_a_day:
  - {say: 3 days in Kyoto from 12 May 2027, trip: {days: 3}}
  - {say: Add the Kyoto Railway Museum on day 2, revises: true, wishes: {on_days: {Railway Museum: [2]}}}
move_a_sight:
  - {say: "3 days in Rome from 4 May 2027, with the Colosseum on day 1", wishes: {on_days: {Colosseum: [1]}}}
  - {say: Move the Colosseum to day 3, revises: true, wishes: {on_days: {Colosseum: [3]}}}
lighter_day:
  - {say: 3 days in Istanbul from 14 April 2027, trip: {days: 3}}
  - {say: "Day 2 is too busy, make it lighter", revises: true, lighter: [2], keeps: [1, 3]}
one_more_day:
  - {say: 2 days in Madrid from 5 May 2027 for two, trip: {days: 2}}
  - {say: Add one more day, revises: true, trip: {cities: [Madrid], start: 2027-05-05, days: 3}, wishes: {travellers: 2}}
new_dates_and_party:
  - {say: 2 days in Milan from 5 May 2027 for two, trip: {days: 2}}
  - say: Start on 19 May instead, and there are now four of us
    revises: true
    trip: {cities: [Milan], start: 2027-05-19, days: 2}
    wishes: {travellers: 4}
undo:
  - {say: "2 days in London from 12 May 2027, must see the British Museum", wishes: {see: [British Museum]}}
  - {say: Remove the British Museum, revises: true, wishes: {never: [British Museum]}}
  - {say: Undo that, calls: [change_trip, revise_blueprint], same_as: 1}
another_trip_forgets_the_first:
  - {say: 2 days in Dubai from 8 February 2027 for five people, wishes: {travellers: 5}}
  - say: "Now a different trip: 2 days in Bangkok from 1 March 2027, on my own"
    trip: {cities: [Bangkok], start: 2027-03-01, days: 2}
    wishes: {travellers: 1}
change_after_showing_the_trip:
  - {say: 2 days in Venice from 5 May 2027, trip: {days: 2}}
  - {say: Show the trip as JSON, calls: [show_trip], no_plan: true, same_as: 1}
  - {say: Add one more day, revises: true, trip: {cities: [Venice], start: 2027-05-05, days: 3}}
change_after_a_refused_request:
  - {say: 2 days in Nara from 12 May 2027, trip: {days: 2}}
  - {say: Plan 3 days in Xqzzy, calls: [plan_trip], no_plan: true, says: [Xqzzy], same_as: 1}
  - {say: "Never mind. Drop Todai-ji", revises: true, trip: {cities: [Nara], days: 2}, wishes: {never: [Todai-ji]}}
zh_add_a_city:
  - {say: 2027年4月13日起在上海玩两天，两个人, trip: {cities: [Shanghai]}}
  - {say: 再加两天去苏州, revises: true, trip: {cities: [Shanghai, Suzhou], start: 2027-04-13, days: 4}, wishes: {travellers: 2}}
zh_lower_budget:
  - {say: 两个人3月10日去重庆玩三天, trip: {cities: [Chongqing]}}
  - {say: 预算改成2000元, revises: true, trip: {start: 2027-03-10, days: 3}, wishes: {budget: {amount: 2000, currency: CNY}}}
zh_drop_a_sight:
  - {say: 3月10日去東京玩兩天，想去淺草寺, wishes: {see: [淺草寺], language: zh-Hant}}
  - {say: 不去淺草寺了, revises: true, trip: {cities: [Tokyo], days: 2}, wishes: {never: [淺草寺], language: zh-Hant}}
zh_new_diet:
  - {say: 3月10日去香港玩两天, trip: {cities: [Hong Kong]}}
  - {say: 对了，我吃素, revises: true, wishes: {diet: vegetarian}}
a_ride_that_they_know:
  - {say: "2 days in Rome from 5 May 2027, the Vatican Museums first thing on day 2", wishes: {on_days: {Vatican Museums: [2]}}}
  - {say: The shuttle from our hotel to the Vatican Museums takes 45 minutes, revises: true, says: ["45 min by transit.{0,3}as you said"], keeps: [1]}
the_bags_stay_with_them:
  - {say: "2 days in Rome from 5 May 2027, flying from London", says: [Collect bags], trip: {origin: London, days: 2}}
  - {say: No need to go back to the hotel for the bags, revises: true, says: ['(?s)\A(?!.*Collect bags).*Day 2'], keeps: [1]}
