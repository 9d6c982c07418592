# What was read of a file, and what was not used.
heading: {en: "What I read", zh: "读到的内容"}
dated: {en: "{days:day|days}, from {start:full} to {end:full}.", zh: "共 {days} 天，{start:full}至{end:full}。"}
undated: {en: "{days:day|days}, without dates.", zh: "共 {days} 天，没有日期。"}
cities: {en: " In {cities}.", zh: "城市：{cities}。"}
saved: {en: "{count:saved place|saved places}, of which I can place {known} on a map.", zh: "{count} 个收藏地点，其中 {known} 个能确定位置。"}
party: {en: "A party of {count}.", zh: "同行 {count} 人。"}
budget: {en: "A budget of {budget}.", zh: "预算 {budget}。"}
bed: {en: "{name}, {nights:night|nights}", zh: "{name}，{nights} 晚"}
booked: {en: "booked", zh: "已预订"}
unverified:
  en: "A language model read this from a picture or PDF, and I could not verify it. Compare the dates and times with yours."
  zh: "以上内容由语言模型从图片或 PDF 读出，无法核对。请对照原件确认日期和时间。"
more: {en: "{count} more", zh: "另外 {count} 项"}
unused_sheet: {en: "Sheets not used: {names}.", zh: "未使用的工作表：{names}。"}
unused_column: {en: "Columns not used: {names}.", zh: "未使用的列：{names}。", hant: "未使用的欄：{names}。"}
unused_line: {en: "Lines that I put on no day: {names}.", zh: "没有归入任何一天的内容：{names}。"}
unused_section: {en: "Sections that I put on no day: {names}.", zh: "没有归入任何一天的章节：{names}。"}
unused_table: {en: "Tables not used: {names}.", zh: "未使用的表格：{names}。"}
unused_file: {en: "Files not used: {names}.", zh: "未使用的文件：{names}。"}
unused_event: {en: "Entries not used: {names}.", zh: "未使用的条目：{names}。"}
unused_cancelled: {en: "Cancelled, so not used: {names}.", zh: "已取消，因此未使用：{names}。"}
unused_link: {en: "Links that hold no name or position: {names}.", zh: "不含名称或位置的链接：{names}。"}
unused_unfounded:
  en: "The language model gave these, but they are not in your text, so I left them out: {names}."
  zh: "语言模型给出了以下内容，但原文里没有，已略去：{names}。"
