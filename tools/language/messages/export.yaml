# Writing a plan to files, and opening one again.
cannot_write: {en: "I cannot write to {folder}: {cause}. Choose another folder.", zh: "无法写入 {folder}：{cause}。请换一个文件夹。"}
not_a_folder: {en: "{folder} is a file, or lies inside one. Name a folder.", zh: "{folder} 不是文件夹，请指定一个文件夹。"}
too_large:
  en: "This saved trip is over {megabytes} MB, which is more than any plan takes. Export it again."
  zh: "这份行程文件超过 {megabytes} MB，不是正常的行程大小。请重新导出。"
not_json:
  en: "This saved trip is cut short or broken at line {line}. Mend that line, or export it again."
  zh: "这份行程文件在第 {line} 行中断或损坏。请修正该行，或重新导出。"
newer:
  en: "This trip was saved in format {found}, and this version of trip-agent reads format {known}. Upgrade trip-agent to open it."
  zh: "这份行程的格式版本是 {found}，当前的 trip-agent 只能读取版本 {known}。请升级后再打开。"
encoding:
  en: "This saved trip is not in UTF-8 or UTF-16, so its names cannot be read. Save it as UTF-8."
  zh: "这份行程文件不是 UTF-8 或 UTF-16 编码，无法读取其中的名称。请另存为 UTF-8。"
damaged:
  en: "This saved trip is damaged at {field} ({cause}). Mend that field, or export it again."
  zh: "这份行程文件的 {field} 有误（{cause}）。请修正该项，或重新导出。"
empty: {en: "This saved trip has no days or no cities. Export it again.", zh: "这份行程文件里没有日程或城市。请重新导出。"}
book: {en: "Book {place} for {date}", zh: "预订：{place}，{date}"}
sells_out: {en: "It tends to sell out: book by this date.", zh: "经常售罄，请在这一天之前预订。"}
days: {en: "Days {first} to {last}", zh: "第 {first}～{last} 天"}
when: {en: "{date}, {time}", zh: "{date}{time}"}
google_pins:
  en: "Places from Google Maps are listed by name without a position, as Google allows them on its own maps only."
  zh: "来自 Google 地图的地点只列名称，不含坐标，因为 Google 只允许在它自己的地图上显示。"
saved: {en: "Saved:", zh: "已保存："}
where_disk: {en: "Open a file from that folder, or send it to your phone.", zh: "到上面的文件夹里打开，或发到手机上。"}
where_chat: {en: "In the web chat they are in the side panel's Artifacts tab: click one to open or download it.", zh: "在网页对话里，文件在侧栏的 Artifacts 标签页，点一下即可打开或下载。"}
private: {en: "Your booking references and notes are in {names}; to share the trip, use the text or the map.", zh: "{names}里有你的预订号和备注；分享行程请用文字版或地图。"}
no_format: {en: "There is no “{name}” export. {advice}", zh: "没有“{name}”这种导出格式。{advice}"}
colon: {en: ": ", zh: "："}
formats: {en: "I can make: {names}.", zh: "可以导出：{names}。"}
instead_page: {en: "Ask for the page, then print it or save it as a PDF from your browser.", zh: "可以导出网页，再用浏览器打印或存为 PDF。"}
instead_kml: {en: "The nearest is KML, which most map apps import.", zh: "最接近的是 KML，多数地图应用都能导入。"}
instead_markdown: {en: "The nearest is Markdown, which Google Docs and Notion import.", zh: "最接近的是 Markdown，可导入 Google 文档或 Notion。"}
name_page: {en: the web page, zh: 网页}
name_calendar: {en: the calendar, zh: 日历}
name_kml: {en: map pins (KML), zh: 地图标记（KML）}
name_csv: {en: the spreadsheet, zh: 表格}
name_markdown: {en: Markdown, zh: Markdown}
name_text: {en: text for a chat, zh: 文字版}
name_json: {en: JSON, zh: JSON}
name_map: {en: the route picture, zh: 路线图}
name_expenses: {en: the expenses, zh: 账单}
for_page: {en: "for your phone. Open it in a browser; it works offline, and prints.", zh: "手机上用。用浏览器打开，离线可看，也能打印。"}
for_calendar: {en: "for your calendar. Open it, or in Google Calendar choose Settings, then Import.", zh: "导入日历。直接打开，或在 Google 日历的“设置”里选“导入”。"}
for_kml: {en: "pins for a map. Open it in Organic Maps, or in Google My Maps choose Create, then Import.", zh: "地图标记。用 Organic Maps 打开，或在 Google“我的地图”里新建地图后选“导入”。"}
for_csv: {en: "for Excel or Sheets. Its Cost column adds up to the total.", zh: "用 Excel 打开。“费用”一列相加即为总价。"}
for_markdown: {en: "the whole plan, for a notes app.", zh: "完整行程，可放进笔记应用。"}
for_text: {en: "a short message a day, to paste into a chat.", zh: "每天一段文字，可贴到微信或 LINE。"}
for_json: {en: "to open this trip here again. Attach it to a message.", zh: "下次附上它，就能重新打开这趟行程。"}
for_map: {en: "the route as a picture.", zh: "路线图片。"}
for_expenses: {en: "what was spent and by whom, for Excel or Sheets.", zh: "谁花了多少的账单，用 Excel 打开。"}
