# By the country that one starts from, for suggesting where to go. Model-written, December 2026.
# `visa_free` has the countries and cities that its passport has lately entered with no visa, where those are few.
# `hard` has the countries that take a special permit, which are suggested only when they are asked for.
CN: {visa_free: [TH, SG, MY, AE, MA, Jeju], hard: [TW]}
TW: {hard: [CN]}
IN: {visa_free: [TH, MY, MO]}
