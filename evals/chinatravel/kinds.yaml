# ChinaTravel's categories, in a guide's words.
tags:
  游乐园/体育娱乐: [theme-park, family]
  公园: [park, nature]
  历史古迹: [history, culture]
  博物馆/纪念馆: [museum, history]
  图书馆/纪念馆: [museum]
  人文景观: [culture, landmark]
  自然风光: [nature, view]
  商业街区: [shopping, neighbourhood]
  文化旅游区: [culture]
  美术馆/艺术馆: [art, museum]
  红色景点: [history]
  园林: [garden, culture]
  大学校园: [architecture]
indoor: [博物馆/纪念馆, 图书馆/纪念馆, 美术馆/艺术馆]
diets:
  素食: [vegetarian]
  清真菜: [halal]
meals:
  面包甜点: [breakfast, snack]
  咖啡店: [breakfast, snack, drink]
  酒吧/酒馆: [drink]
  茶馆/茶室: [snack, drink]
