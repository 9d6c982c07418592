# What a kind of sight calls for, by its first tag, and where that is so. Model-written. Each key is in messages/pack.yaml.
- {key: cover_up, tags: [church], countries: [IT, VA, GR, ES, PT, MT, RU, IL]}
- {key: cover_up, tags: [temple], countries: [TH, KH, LA, MM, LK, ID, IN, NP, MY, SG]}
- {key: cover_up, tags: [palace], countries: [TH, KH]}
- {key: mosque, tags: [mosque]}
- {key: socks, tags: [temple], countries: [JP], unless_named: [Shrine, Taisha]}
- {key: swim, tags: [beach], warmer_than: 23}
- {key: hot_spring, tags: [hot-spring]}
- {key: trail, tags: [hiking]}
