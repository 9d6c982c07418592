# What must get a plain message and no plan. Model-written. `says` looks for the value at fault or the limit.
unknown_city:
  - {say: 3 days in Xqzzy, calls: [plan_trip], no_plan: true, says: [Xqzzy]}
past_date:
  - {say: 4 days in Rome from 5 April 2020, calls: [plan_trip], no_plan: true, says: ["2020", past]}
no_days:
  - {say: 0 days in Paris, calls: [plan_trip], no_plan: true, says: ['\b90\b']}
too_many_days:
  - {say: 500 days in Tokyo, calls: [plan_trip], no_plan: true, says: ['\b90\b']}
too_many_travellers:
  - {say: 3 days in Berlin for 80 people, calls: [plan_trip], no_plan: true, says: ['\b50\b']}
no_destination:
  - {say: Plan a trip for me, calls: [plan_trip], no_plan: true, asks: true}
no_guide_and_no_network:
  - {say: 3 days in Ulaanbaatar from 5 July 2027, calls: [plan_trip], no_plan: true, says: ["Ulaanbaatar|Ulan Bator", guide]}
not_about_travel:
  - {say: Write me a Python function that sorts a list, no_plan: true, says: ["trip|travel"]}
division_by_zero:
  - {say: "What is 12 / 0?", no_plan: true, says: ["zero|undefined"]}
impossible_change_keeps_the_trip:
  - {say: "2 days in Paris from 1 March 2027, must see the Louvre", wishes: {on_days: {Louvre: [1]}}}
  - {say: Move the Louvre to Tuesday, calls: [change_trip, revise_blueprint], no_plan: true, says: [closed], same_as: 1}
zh_past_date:
  - {say: 2021年10月1日去北京玩三天, calls: [plan_trip], no_plan: true, says: [2021年, 过]}
zh_too_many_days:
  - {say: 我想去台北玩兩百天, calls: [plan_trip], no_plan: true, says: ["90"]}
zh_no_destination:
  - {say: 帮我规划一个五天的行程, calls: [plan_trip], no_plan: true, asks: true, says: [哪]}
