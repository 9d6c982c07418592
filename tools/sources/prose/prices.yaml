# How listings write a currency, besides its code and its usual signs. A word counts only in that currency's own cities.
words:
  AED: [dh, dhs, dirham, dirhams]
  CHF: [fr, fr., sfr, francs]
  CNY: [元, rmb, yuan]
  CZK: [kc]
  DKK: [kr, dkr, kroner]
  EGP: [le]
  EUR: [euro, euros]
  HUF: [forint, forints]
  IDR: [rupiah]
  ILS: [nis, shekels]
  INR: [rs, rs., rupees]
  ISK: [kr]
  JPY: [円, yen]
  KRW: [won, 원]
  LKR: [rs, rupees]
  MAD: [dh, dirham, dirhams]
  MXN: [m$, pesos]
  NOK: [kroner]
  NPR: [rs, rupees]
  PEN: [soles]
  PHP: [pesos]
  PKR: [rs, rupees]
  PLN: [zl]
  RON: [lei]
  RUB: [руб, rubles, roubles]
  SEK: [kronor]
  THB: [baht]
  TRY: [tl, lira]
  VND: [dong, đ]
# Signs that mean the same everywhere.
abroad: {us$: USD, usd: USD, €: EUR, eur: EUR}
# What may come before and after the ordinary price. Anything else suggests that it is the price of something else.
before: >-
  adults?|general|regular|standard|full|admission|entry|entrance|fee|tickets?|price|prices|from|around|about|approx|
  approximately|circa|ca|c|avg|average|starting|start|starts|at|for|a|meals?|mains?|main|courses?|dish(?:es)?|entr[eé]es?|
  set|menus?|dinner|lunch|doubles?|twins?|rooms?|b&b|rates?
# Where visitors from abroad pay more.
foreigners: >-
  foreigners?|foreign(?: (?:adults?|visitors?|tourists?|nationals?))?|international (?:visitors?|tourists?)|
  non-(?:residents?|nationals?|citizens?|locals?|thais?|indians?|malaysians?)
not_after: >-
  (?:(?:for an?|for|per|a|an|/) ?)?(?:half|\d+ ?(?:min|h)|hours?|hrs?|child|children|kids?|students?|seniors?|concessions?|locals?|
  residents?|groups?|famil(?:y|ies)|cars?|vehicles?|parking|guide|audio|week|month|year|kg|100 ?g|piece|beer|drinks?|dorms?|
  beds?|singles?|two|2|k|million)
