# Hello, thank you, excuse me, how much and goodbye, by language, with the countries that use it. Model-written.
ja: {in: JP, say: [こんにちは (konnichiwa), ありがとうございます (arigatō gozaimasu), すみません (sumimasen), いくらですか (ikura desu ka), さようなら (sayōnara)]}
ko: {in: KR, say: [안녕하세요 (annyeonghaseyo), 감사합니다 (gamsahamnida), 실례합니다 (sillyehamnida), 얼마예요 (eolmayeyo), 안녕히 계세요 (annyeonghi gyeseyo)]}
zh: {in: CN TW, say: [你好 (nǐ hǎo), 谢谢 (xièxie), 不好意思 (bù hǎoyìsi), 多少钱 (duōshao qián), 再见 (zàijiàn)]}
yue: {in: HK MO, say: [你好 (nei hou), 唔該 (m goi), 唔好意思 (m hou yi si), 幾多錢 (gei do chin), 拜拜 (baai baai)]}
th: {in: TH, say: [sawatdee khrap/kha, khop khun khrap/kha, kho thot, tao rai, la kon]}
vi: {in: VN, say: [xin chào, cảm ơn, xin lỗi, bao nhiêu tiền, tạm biệt]}
id: {in: ID, say: [halo, terima kasih, permisi, berapa harganya, sampai jumpa]}
ms: {in: MY, say: [helo, terima kasih, maafkan saya, berapa harganya, jumpa lagi]}
fr: {in: FR, say: [bonjour, merci, excusez-moi, c'est combien, au revoir]}
it: {in: IT, say: [buongiorno, grazie, mi scusi, quanto costa, arrivederci]}
es: {in: ES MX, say: [hola, gracias, perdón, cuánto cuesta, adiós]}
pt: {in: PT BR, say: [olá, obrigado (♂) / obrigada (♀), com licença, quanto custa, adeus]}
de: {in: DE AT CH, say: [guten Tag, danke, Entschuldigung, was kostet das, auf Wiedersehen]}
nl: {in: NL, say: [hallo, dank u wel, pardon, hoeveel kost het, tot ziens]}
el: {in: GR, say: [yia sas, efcharistó, signómi, póso káni, adío]}
tr: {in: TR, say: [merhaba, teşekkürler, affedersiniz, ne kadar, hoşça kalın]}
ar: {in: MA AE EG, say: [as-salamu alaykum, shukran, afwan, bikam, ma'a salama]}
cs: {in: CZ, say: [dobrý den, děkuji, promiňte, kolik to stojí, na shledanou]}
pl: {in: PL, say: [dzień dobry, dziękuję, przepraszam, ile to kosztuje, do widzenia]}
hu: {in: HU, say: [jó napot, köszönöm, elnézést, mennyibe kerül, viszontlátásra]}
da: {in: DK, say: [hej, tak, undskyld, hvad koster det, farvel]}
is: {in: IS, say: [halló, takk, afsakið, hvað kostar þetta, bless]}
