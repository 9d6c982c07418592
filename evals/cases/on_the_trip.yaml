# On the road, and what outlives a conversation. Model-written. The clock stands at 09:00 UTC on 1 December 2026.
whats_next:
  - {say: 2 days in Rome from today for two, trip: {cities: [Rome], start: 2026-12-01, days: 2}}
  - {say: "What's next?", calls: [about_trip], no_plan: true, says: ['\d\d:\d\d'], same_as: 1}
somewhere_to_eat:
  - {say: 2 days in Athens from today for two, trip: {cities: [Athens]}}
  - {say: "We're at the Acropolis Museum, where can we eat nearby?", calls: [find_food_nearby], no_plan: true, says: [min], same_as: 1}
our_train:
  - {say: 4 days in Rome and Florence from 10 May 2027, trip: {cities: [Rome, Florence]}}
  - {say: "What time is our train?", calls: [about_trip], no_plan: true, says: ['\d\d:\d\d'], same_as: 1}
rain_today:
  - {say: 3 days in Paris from today for two, trip: {cities: [Paris], start: 2026-12-01}}
  - {say: "It's raining, re-plan the rest of today", revises: true, trip: {start: 2026-12-01, days: 3}}
a_reference_is_kept:
  - {say: "2 days in Rome from 10 May 2027, must see the Colosseum", wishes: {see: [Colosseum]}}
  - {say: "We booked the Colosseum, reference AB1234", revises: true, wishes: {see: [Colosseum]}}
  - {say: "What is my booking reference?", calls: [about_trip], no_plan: true, says: [AB1234]}
an_expense_is_split:
  - {say: 2 days in Lisbon from today for two, trip: {cities: [Lisbon]}}
  - {say: "Ana paid 90 euros for dinner, split it between us", calls: [record_expense], no_plan: true, says: ["45"], same_as: 1}
  - {say: "Who owes what?", calls: [get_spending], no_plan: true, says: [Ana, "45"]}
packing:
  - {say: 2 days in Kyoto from 12 January 2027, trip: {cities: [Kyoto]}}
  - {say: "What should I pack?", calls: [about_trip], no_plan: true, says: ["°C"], same_as: 1}
remembered_facts_are_used_and_forgotten:
  - {say: "Remember that I live in Taipei and I'm vegetarian", calls: [remember], no_plan: true, says: [Taipei]}
  - {say: 3 days in Osaka from 6 April 2027, says: [remember], trip: {origin: Taipei}, wishes: {diet: vegetarian}}
  - {say: Forget everything about me, calls: [forget], no_plan: true}
  - {say: "What do you remember about me?", calls: [recall], no_plan: true, says: [nothing]}
my_trips:
  - {say: 2 days in Nara from 12 May 2027, trip: {cities: [Nara]}}
  - {say: "Now a different trip: 2 days in Milan from 5 June 2027", trip: {cities: [Milan]}}
  - {say: My trips, calls: [my_trips], no_plan: true, says: [Nara, Milan]}
  - {say: Open the Nara trip, calls: [open_trip], no_plan: true, same_as: 1}
more_about_a_day:
  - {say: 2 days in Vienna from 12 May 2027, trip: {cities: [Vienna]}}
  - {say: More about day 2, calls: [get_trip_day], no_plan: true, says: ["[Oo]pen"], same_as: 1}
a_format_that_does_not_exist:
  - {say: 2 days in Prague from 12 May 2027, trip: {cities: [Prague]}}
  - {say: Export it as GPX, calls: [export_trip], no_plan: true, says: ["GPX|gpx", "KML|kml"]}
zh_an_expense:
  - {say: 今天起两个人在成都玩两天, trip: {cities: [Chengdu]}}
  - {say: 晚饭小王付了300元，我们平摊, calls: [record_expense], no_plan: true, says: ["150"], same_as: 1}
zh_remember:
  - {say: 记住我住在上海，不吃辣, calls: [remember], no_plan: true, says: [上海, 不吃辣]}
