# What is wrong with a file that someone brought.
too_large: {en: "The file is larger than the limit of 1 MB. Send only the plan or the request.", zh: "文件超过 1 MB 的上限。请只保留行程或需求部分。"}
empty: {en: "The file is empty.", zh: "文件是空的。"}
not_text: {en: "The file is not text in any encoding that I know. Save it as UTF-8.", zh: "文件不是可识别的文本。请另存为 UTF-8 编码。"}
other_kind:
  en: "I cannot read {kind} files here. Paste the text, or save a plan as .xlsx, CSV or text and a request as JSON, YAML or TOML."
  zh: "这里无法读取 {kind} 文件。请直接粘贴文字，或把行程另存为 .xlsx、CSV 或文本，把需求另存为 JSON、YAML 或 TOML。"
not_a_workbook:
  en: "The file is a zip archive but not a sound Excel workbook. Save it again as .xlsx or CSV, or paste its text."
  zh: "这是压缩文件，但不是完好的 Excel 工作簿。请另存为 .xlsx 或 CSV，或直接粘贴文字。"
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
