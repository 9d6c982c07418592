# What is wrong with a file that someone brought.
too_large: {en: "The file is larger than the limit of {megabytes} MB. Send only the plan or the request.", zh: "文件超过 {megabytes} MB 的上限。请只保留行程或需求部分。"}
empty: {en: "The file is empty.", zh: "文件是空的。"}
not_text: {en: "The file is not text in any encoding that I know. Save it as UTF-8.", zh: "文件不是可识别的文本。请另存为 UTF-8 编码。"}
other_kind:
  en: "I cannot read {kind} files here. Paste the text, or save a plan as .xlsx, .docx, CSV or text and a request as JSON, YAML or TOML."
  zh: "这里无法读取 {kind} 文件。请直接粘贴文字，或把行程另存为 .xlsx、.docx、CSV 或文本，把需求另存为 JSON、YAML 或 TOML。"
needs_model:
  en: "Only a language model can read a {kind} file. Set one up (with trip-agent check, add --model), or paste the text."
  zh: "{kind} 文件需要语言模型才能读取。请先配置模型（trip-agent check 需加 --model），或直接粘贴文字。"
bad_archive:
  en: "The file is a zip archive, but not a sound workbook, Word file, KMZ or Takeout of saved places. Save it again, or paste its text."
  zh: "这是压缩文件，但不是完好的工作簿、Word 文件、KMZ 或 Takeout 收藏地点。请重新保存，或直接粘贴文字。"
own_page: {en: "This is a trip's web page. Send the .json file that was saved beside it.", zh: "这是行程的网页。请改发和它一起保存的 .json 文件。"}
too_many_cells: {en: "A sheet has more than the limit of {rows} rows or {columns} columns.", zh: "工作表超过 {rows} 行或 {columns} 列的上限。"}
too_many_places: {en: "The file has more than the limit of {limit} places. Send one list at a time.", zh: "文件里的地点超过 {limit} 个的上限。请每次只发一份清单。"}
too_many_events:
  en: "The calendar has more than the limit of {limit} events. Export only the trip's calendar."
  zh: "日历里的事件超过 {limit} 个的上限。请只导出这次旅行的日历。"
too_many_files: {en: "That is more than the limit of {limit} files at once.", zh: "一次最多只能处理 {limit} 个文件。"}
short_links:
  en: "A short map link holds no name or position. Open it, and paste the long address or the place's name."
  zh: "地图短链接里没有名称和位置。请先打开，再粘贴完整网址或地点名称。"
all_cancelled: {en: "Everything in the file is cancelled: {names}.", zh: "文件里的项目都已取消：{names}。"}
no_reservation:
  en: "The message holds no booking in a form that I can read exactly, and no days. With a language model I can read any confirmation."
  zh: "邮件里没有可直接识别的预订信息，也没有逐日行程。配置语言模型后可以读取任何确认信。"
unfolds:
  en: "The file unfolds to far more than any trip needs, so I stopped reading. Save the plain values in a new file."
  zh: "文件展开后远大于任何行程所需，已停止读取。请把内容另存到新文件。"
syntax: {en: "The file is not valid {format} ({problem}). Mend that and try again.", zh: "文件不是有效的 {format}（{problem}）。请改正后重试。"}
no_such_date: {en: "I cannot read “{value}” as a date. Write it as year-month-day.", zh: "无法把“{value}”识别为日期。请写成“年-月-日”。"}
date_either_way:
  en: "“{value}” could be {one:full} or {other:full}. Write it as year-month-day, such as {iso}."
  zh: "“{value}”可能是{one:full}，也可能是{other:full}。请写成“年-月-日”，例如 {iso}。"
too_many_days: {en: "The plan has more than the limit of {limit} days. Check it in parts.", zh: "行程超过 {limit} 天的上限。请分段检查。"}
too_many_lines: {en: "The plan has more than the limit of {limit} lines. Check it in parts.", zh: "行程超过 {limit} 行的上限。请分段检查。"}
too_wordy: {en: "The plan's days hold more than {limit} characters. Check it in parts.", zh: "行程正文超过 {limit} 个字符。请分段检查。"}
day_too_wordy:
  en: "One day of the plan holds more than {limit} characters. Begin each day on a line of its own, with “Day 2” or its date."
  zh: "行程中有一天超过 {limit} 个字符。请让每一天另起一行，以“第2天”或日期开头。"
no_plan:
  en: "I found no day-by-day plan. Begin each day with “Day 1” or its date, or give a table a header with Date and Place."
  zh: "没有找到逐日行程。请用“第1天”或日期作为每天的开头；表格请加上含“日期”和“景点”的表头。"
no_request:
  en: "I found no request in the file. It needs fields such as “locations”, “days” and “interests”."
  zh: "文件里没有找到旅行需求。需要有 locations（目的地）、days（天数）、interests（兴趣）等字段。"
value: {en: "I cannot read “{value}” as “{key}”. Write it like this: {example}", zh: "无法识别“{key}”的值“{value}”。请参考这种写法：{example}"}
twice: {en: "“{one}” and “{other}” mean the same and disagree. Keep one.", zh: "“{one}”和“{other}”含义相同，值却不同。请只保留一个。"}
no_field: {en: "“{key}” has no field “{field}”. Its fields are {fields}.", zh: "“{key}”没有“{field}”这个字段。可用的字段有：{fields}。"}
missing: {en: "“{key}” needs “{field}”.", zh: "“{key}”缺少“{field}”。"}
too_many: {en: "“{key}” has more than the limit of {limit} entries.", zh: "“{key}”超过 {limit} 项的上限。"}
entry: {en: "“{key}” cannot be used: {problem}.", zh: "“{key}”无法使用：{problem}。"}
