# What people call each format, in Simplified Chinese where it is Chinese.
called:
  page: [page, web page, webpage, website, html, htm, 网页, 页面]
  calendar: [calendar, ics, ical, icalendar, google calendar, apple calendar, outlook, 日历, 行事历]
  kml: [kml, kmz, pins, map pins, google maps, my maps, google my maps, organic maps, google earth, 地图标记, 谷歌地图]
  csv: [csv, excel, xlsx, xls, spreadsheet, sheet, sheets, google sheets, table, 表格, 电子表格, 试算表]
  markdown: [markdown, md, notion, obsidian]
  text: [text, txt, plain text, message, whatsapp, line, wechat, 文字, 文字版, 文本, 纯文本, 微信]
  json: [json, backup, 备份]
  map: [map, svg, picture, image, route picture, route map, 图片, 地图, 路线图]
  expenses: [expenses, expense, spending, 账单, 帐单, 支出, 记账, 开销]
# Formats that do not exist, under the nearest that does.
nearest:
  page: [pdf, print, epub, png, jpg, jpeg, 打印, 列印]
  kml: [gpx, geojson, shapefile]
  markdown: [word, doc, docx, rtf, odt, google docs, 文档]
