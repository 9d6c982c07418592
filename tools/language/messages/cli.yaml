# The command line.
what_to_plan:
  en: "Give either the trip in words or --request FILE, as in: trip-agent plan \"3 days in Kyoto\". With --trip, give the change in words."
  zh: "请用文字描述行程，或使用 --request 文件，二者选一，例如：trip-agent plan \"京都三天\"。使用 --trip 时请用文字说明修改。"
unreadable: {en: "{path} cannot be read: {reason}.", zh: "无法读取 {path}：{reason}。"}
too_large: {en: "{path} is larger than the limit of {megabytes} MB.", zh: "{path} 超过了 {megabytes} MB 的上限。"}
not_a_trip:
  en: "{path} is not a trip saved by trip-agent. To make one from another plan, run: trip-agent check FILE --fix --out DIR"
  zh: "{path} 不是 trip-agent 保存的行程。要从其他行程生成，请运行：trip-agent check 文件 --fix --out 目录"
use_guide: {en: "To plan with it, set TRIP_GUIDES={folder}", zh: "设置 TRIP_GUIDES={folder} 即可使用。"}
bad_env: {en: "{path} cannot be read as text. Save it as UTF-8.", zh: "无法按文本读取 {path}，请另存为 UTF-8。"}
bad_setting: {en: "The setting {name} cannot be used: {problem}.", zh: "设置 {name} 无法使用：{problem}。"}
crashed:
  en: "trip-agent met an error that it did not expect ({kind}). Please report it with the command that you ran."
  zh: "trip-agent 遇到了意外的错误（{kind}）。请连同运行的命令一起反馈。"
model_rules:
  en: "Needs no key. Set GOOGLE_API_KEY to use Gemini, which understands more."
  zh: "无需密钥。设置 GOOGLE_API_KEY 可改用理解力更强的 Gemini。"
model_ok: {en: "It answers.", zh: "可以正常响应。"}
model_key:
  en: "the key is missing or was refused; check GOOGLE_API_KEY (from https://aistudio.google.com/apikey) or OPENAI_API_KEY"
  zh: "密钥缺失或被拒绝，请检查 GOOGLE_API_KEY（https://aistudio.google.com/apikey）或 OPENAI_API_KEY"
model_failed: {en: "Rules will stand in: {reason}.", zh: "将由内置规则代替：{reason}。"}
no_such_trip: {en: "No trip has the id {trip}.", zh: "没有编号为 {trip} 的行程。"}
no_model: {en: "--model needs a language model: set GOOGLE_API_KEY.", zh: "--model 需要语言模型，请设置 GOOGLE_API_KEY。"}
