rates:
# Rounded from the open currency-api data set (CC0).
  date: "2026-09-29"
  source: currency-api
  # Units per US dollar, to three figures.
  per_usd: {
    USD: 1, CAD: 1.42, MXN: 18, BRL: 5.22, ARS: 1530, CLP: 968, COP: 3370, PEN: 3.42, CRC: 455, DOP: 57.7,
    EUR: 0.88, GBP: 0.755, CHF: 0.833, DKK: 6.58, SEK: 9.98, NOK: 9.55, ISK: 121, PLN: 3.85, CZK: 21.5, HUF: 323,
    RON: 4.65, RSD: 103, ALL: 81, BAM: 1.72, RUB: 84.5, UAH: 44.9, TRY: 49, GEL: 2.6, AMD: 364,
    CNY: 6.71, HKD: 7.84, MOP: 8.08, TWD: 31.9, JPY: 157, KRW: 1360, MNT: 3600, SGD: 1.28, MYR: 4.08, THB: 33.6,
    VND: 25900, IDR: 18000, PHP: 62.5, KHR: 4060, LAK: 22500, INR: 96.1, LKR: 331, NPR: 154, MVR: 15.5, PKR: 277,
    BDT: 123, KZT: 441, UZS: 11800, AED: 3.67, QAR: 3.64, SAR: 3.75, OMR: 0.385, JOD: 0.709, ILS: 3.07,
    EGP: 52.1, MAD: 9.65, TND: 2.97, ZAR: 16.4, KES: 130, TZS: 2640, NGN: 1330, MUR: 47.6,
    AUD: 1.42, NZD: 1.77, FJD: 2.24, XPF: 105,
  }

# Model-written estimates in US dollars: a plain meal, a day's transit, and a double room in each band.
levels:
  - {meal: 33, transit_day: 13, room: {budget: 125, mid: 240, luxury: 560},
     countries: [CH, IS, "NO", US, MC, LI, MV, SC, PF, BS, BM]}
  - {meal: 23, transit_day: 10, room: {budget: 90, mid: 170, luxury: 420},
     countries: [GB, IE, FR, BE, NL, LU, DE, AT, IT, DK, SE, FI, CA, AU, NZ, SG, IL, AE, QA, GU, PR]}
  - {meal: 16, transit_day: 7, room: {budget: 60, mid: 125, luxury: 320},
     countries: [ES, PT, GR, HR, SI, MT, CY, CZ, EE, HK, MO, SA, OM, KW, BH, CR, UY, FJ, MU, JM]}
  - {meal: 11, transit_day: 6, room: {budget: 50, mid: 100, luxury: 290},
     countries: [JP, KR, PL, HU, SK, LV, LT, RO, TR, MX, CL, AR, JO]}
  - {meal: 8, transit_day: 4, room: {budget: 32, mid: 72, luxury: 200},
     countries: [CN, TW, RU, BR, ZA, MA, RS, BG, GE, AL, PE, CO]}
  - {meal: 5, transit_day: 4, room: {budget: 20, mid: 52, luxury: 170},
     countries: [TH, VN, MY, ID, PH, KH, LA, MM, IN, NP, LK, BD, PK, EG, UZ, MN, BO, TN]}
elsewhere: {meal: 11, transit_day: 6, room: {budget: 40, mid: 90, luxury: 230}}

# Model-written: where low-cost airlines set the fares, as a share of the usual fare for the distance. A flight counts if
# it joins two of the `countries`, or one of them and one under `and_to`.
cheap_skies:
  - {level: 0.7, countries: [GB, IE, FR, BE, NL, LU, DE, AT, CH, IT, ES, PT, GR, HR, SI, MT, CY, CZ, SK, PL, HU, RO, BG, DK, SE,
                             "NO", FI, EE, LV, LT], and_to: [TR, MA]}
  - {level: 0.7, countries: [TH, VN, MY, SG, ID, PH, KH, IN, LK], and_to: [CN, HK, MO, TW, KR, JP, AU, AE]}
  - {level: 0.8, countries: [CN]}

# Model-written: a taxi or hailed car in US dollars, to start and for each kilometre, with some time in traffic.
taxis:
  - {start: 1.2, km: 0.5, countries: [TH, VN, MY, ID, PH, KH, IN, LK, EG, MA]}
  - {start: 1.8, km: 0.45, countries: [CN]}
  - {start: 3, km: 0.75, countries: [TW, KR, SG, AE, TR, MX]}
  - {start: 3.5, km: 1.2, countries: [HK, MO, PT, GR, CZ, PL, HU]}
  - {start: 4.5, km: 1.7, countries: [ES, IT, FR, AT, IE, CA, AU, NZ]}
  - {start: 5, km: 2.6, countries: [JP, GB, DE, NL, BE, DK, SE, FI, US]}
  - {start: 7, km: 4, countries: [CH, IS, "NO"]}
