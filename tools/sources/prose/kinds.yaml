# What a place is, from words in its name, class or description. The first row that matches wins.
# `words` is a regular expression for whole words in lower case; `minutes` is a usual length of visit.
kinds:
  - {words: 'theme parks?|amusement parks?|water ?parks?|disneyland|legoland', tags: [theme-park, family], minutes: 360, large: true}
  - {words: 'aquariums?|oceanarium', tags: [animals, family], minutes: 120, indoor: true}
  - {words: 'zoos?|zoological|safari park|wildlife park|bird park', tags: [animals, family], minutes: 180, large: true}
  - {words: "science (?:museum|cent(?:re|er))|museum of (?:science|natural history)|natural history|planetarium|children's museum|technology museum", tags: [museum, science, family], minutes: 120, indoor: true}
  - {words: 'open-air museum|folk village', tags: [history, museum], minutes: 120, large: true}
  - {words: 'art museums?|museum of (?:\w+ )?arts?|art galler(?:y|ies)|galler(?:y|ies)|arts? cent(?:re|er)|design museum|kunsthalle|pinacoteca', tags: [museum, art], minutes: 100, indoor: true}
  - {words: 'history museum|historical museum|archaeological museum|war museum|museum of (?:\w+ )?history', tags: [museum, history], minutes: 90, indoor: true}
  - {words: 'museums?|museo|museu|mus[eé]e|muzeum|exhibition (?:space|hall)|exhibitions', tags: [museum, culture], minutes: 80, indoor: true}
  - {words: 'observation (?:deck|tower|platform)|viewing (?:deck|platform)|viewpoints?|lookout|observatory|scenic spot|miradouro|mirador|belvedere|cable car|funicular|ferris wheel', tags: [view], minutes: 50, best: sunset}
  - {words: 'night markets?', tags: [market, food], minutes: 90, best: evening, large: true}
  - {words: 'markets?|marketplace|market hall|bazaar|souk|souq|mercado|mercato', tags: [market, food], minutes: 60, best: morning}
  - {words: 'palaces?|palazzo|palacio|palais|ch[aâ]teau', tags: [palace, history, architecture], minutes: 90, indoor: true}
  - {words: 'castles?|fortress|forts?|fortification|citadel|castello|castelo|castillo|kremlin|city walls?', tags: [castle, history], minutes: 90}
  - {words: 'cathedrals?|basilicas?|abbey|duomo|minster', tags: [church, architecture, history], minutes: 45, indoor: true}
  - {words: 'church(?:es)?|chapels?|convent', tags: [church, architecture], minutes: 25, indoor: true}
  - {words: 'mosques?|masjid|madrasa', tags: [mosque, architecture], minutes: 35, indoor: true}
  - {words: 'temples?|shrines?|pagodas?|wat|stupa|jinja|gurdwara', tags: [temple, culture], minutes: 45}
  - {words: 'monaster(?:y|ies)|synagogues?|place of worship', tags: [culture, history], minutes: 45}
  - {words: 'ruins?|archaeological|amphitheat(?:re|er)|roman theat(?:re|er)|necropolis|catacombs?|pyramid', tags: [history], minutes: 75}
  - {words: 'botanic(?:al)?|gardens?|arboretum|jardin|jardim', tags: [garden, nature], minutes: 60, large: true}
  - {words: 'hot springs?|onsen|thermal baths?|hammam|public bath', tags: [hot-spring], minutes: 120, best: afternoon}
  - {words: 'beach(?:es)?|praia|playa', tags: [beach, nature], minutes: 120, large: true}
  - {words: 'national park|nature reserve|hiking|trails?|mountain|volcano|peak', tags: [hiking, nature], minutes: 150, large: true}
  - {words: 'waterfalls?|caves?|lake|lagoon|gorge', tags: [nature], minutes: 75, large: true}
  - {words: 'parks?|parque|parc|common|greenway', tags: [park, nature], minutes: 50, large: true}
  - {words: 'old town|old city|historic district|chinatown|promenade|waterfront|boardwalk', tags: [neighbourhood, history], minutes: 75, large: true}
  - {words: 'shopping|mall|department store', tags: [shopping], minutes: 75, indoor: true}
  - {words: 'historic house|house museum|mansion|villa|mausoleum|tomb|birthplace', tags: [history, architecture], minutes: 50}
  - {words: 'librar(?:y|ies)|city hall|town hall|parliament|capitol|opera house', tags: [architecture, culture], minutes: 30}
  - {words: 'towers?|lighthouse', tags: [landmark, view], minutes: 45}
  - {words: 'monuments?|memorials?|statues?|sculpture|fountains?|obelisk|gate|arch|bridges?|crossing', tags: [landmark], minutes: 20}
  - {words: 'squares?|plaza|piazza|pra[cç]a', tags: [landmark, neighbourhood], minutes: 25}
  - {words: 'neighbou?rhood|quarter|suburb|street|pedestrian', tags: [neighbourhood], minutes: 60, large: true}
  - {words: 'cemeter(?:y|ies)|burying ground', tags: [history], minutes: 40}
  - {words: 'tourist attraction|attraction|landmark|historic(?:al)?', tags: [landmark], minutes: 45}

# Worth nothing without a ticket, a lesson or a date, so not something to drop in on.
needs_an_occasion: >-
  theat(?:re|er)s?|cinemas?|concerts?|stadium|arena|festivals?|events?|carnival|parade|marathon|karaoke|casino|golf|
  gym|fitness|bowling|class(?:es)?|courses?|school|rentals?|tours?|football|baseball|hockey|club|annual(?:ly)?|every year
# Classes of well-known things that lie in a city and are not sights.
never_a_sight: >-
  station|stop|airport|hotel|hospital|universit(?:y|ies)|college|school|company|business|embassy|settlement|municipality|
  (?:city|town)(?! (?:hall|gate|walls?|square|museum|park))|village|ward|commune|parish(?! church)|diocese|stadium|
  arena|battle|siege|attack|disaster|treaty|former|destroyed|
  demolished|road|highway|railway|metro|office|residential|business park|industrial park|market town|stock|prison
not_a_meal: >-
  supermarkets?|grocer(?:y|ies)|convenience stores?|self-catering|ice[ -]cream|gelato|gelateria|shaved ice|desserts?|
  baker(?:y|ies)|patisseries?|chocolates?|sweets|do(?:ugh)?nuts
a_cafe: 'caf[eé]s?|coffee|tea|teahouses?|espresso|juices?'
not_a_bar: 'night ?clubs?|clubs?|discos?|discotheques?|karaoke|casinos?|strip|hostess|liquor stores?|off-licen[cs]e'
# Agencies and pitches, which have no room to book.
not_a_hotel: 'camps?|camping|camp(?:site|ground)s?|caravans?|rentals|lettings?|agency|portfolio|booking service|real estate'
# What a visitor can learn in an afternoon.
a_class: 'cook(?:ing|ery)|culinary|pottery|ceramics?|calligraphy|batik|weaving|tea ceremony|workshops?|surf(?:ing)?|meditation'
shut: >-
  (?:permanently|temporarily|currently|now) closed|closed (?:down|permanently|indefinitely|until|since)|
  closed for (?:major )?(?:renovation|restoration|refurbishment|reconstruction|repair)s?|closed to the public|not open to the public
diets: {vegan: vegan, vegetarian: vegetarian, halal: halal, kosher: kosher}
hotel_themes:
  hostel: 'hostels?|backpackers?|dorms?|dormitory|capsules?'
  boutique: boutique
  hot-spring: 'onsen|hot springs?'
  traditional: 'ryokan|riad|hanok|machiya|haveli'
  beach: 'beachfront|beach resort'
