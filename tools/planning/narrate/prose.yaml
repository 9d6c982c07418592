# Patterns by which a model's sentence is set against the plan. Chinese is matched in Simplified script.

# A sentence with one of these offers another way or speaks of booking, and so claims nothing about the plan's own times.
aside: >-
  \b(?:if|unless|instead|otherwise|rather|swap|switch|move[ds]?|could|or|not|no|was|were|from|book\w*|reserv\w*|sale|sells?|release\w*|tickets?|open\w*|clos\w*|last|until|before|after|by|than|tomorrow|yesterday|already|save[ds]?|skip\w*|drop\w*|time)\b|\w\.[a-z]{2,}\b|时间|如果|若|要是|否则|或|改|换|挪|移|不|没|原|预约|预订|订|票|开门|开放|开园|关门|闭|停止|之?前|之?后|比|明天|昨天|已经|留到
total: (?<!\{)\b(?:total|all[- ]in|altogether|whole trip)\b|合计|总共|总计|总花费|全程
besides: \b(?:on top|extra|outside|beyond|plus|add\w*|not|leaves? out|exclud\w*)\b|n't|另|不含|之外|以外|没算|未计
day: \bday (\d+)\b|第\s*(\d+|[二三四五六七八九]?十[一二三四五六七八九]?|[一二三四五六七八九])\s*[天日]
money: (?:[$€£¥￥₩]|\b[A-Z]{3} ?)(\d[\d,]*)|(\d[\d,]*) ?(?:[A-Z]{3}\b|euros|dollars|yen|[日欧美港韩]?元)
link: https?:|www\.|@
and: \band\b|[和与再及]
setting_off: \b(?:leave|head|set off|back|return|depart)\b|出发|动身|出门|前往|回|离开
unverified: \bunverified\b|未经?核实
