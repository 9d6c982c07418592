# Plans and lists that are pasted into the chat. Model-written.
a_plan_is_checked_then_mended_for_four:
  - say: "Can you check this?\nDay 1, 2027-05-03, Paris\n10:00 Musée d'Orsay\nDay 2, 2027-05-04, Paris\n10:00 Louvre"
    calls: [check_plan]
    no_plan: true
    says: [closed]
  - say: Fix it for 4 people
    calls: [check_plan]
    trip: {cities: [Paris], start: 2027-05-03, days: 2}
    wishes: {travellers: 4, on_days: {Louvre: [1], Orsay: [2]}}
  - {say: "Please fix the plan, the hotel is too expensive", revises: true, wishes: {travellers: 4}}
saved_places_become_a_trip:
  - say: "My saved places:\n- Colosseum\n- Pantheon\n- Trevi Fountain\n- Borghese Gallery\n- Piazza Navona"
    calls: [check_plan]
    trip: {cities: [Rome]}
    wishes: {see: [Colosseum, Pantheon, Trevi, Borghese Gallery, Navona]}
