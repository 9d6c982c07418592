
// During the trip the page opens at today, under a card of what is on and what is next.
// Times are shown as the plan wrote them, so the phone's own zone does not matter.

const card = document.querySelector("#now"), MINUTE = 60_000, COUNTDOWN_MINUTES = 90;
const stops = [...document.querySelectorAll(".stop")].map((item) => {
  const { name, who, end, leave } = item.dataset;
  return { item, name, who: JSON.parse(who), start: item.querySelector("time").dateTime, end, leave };
}).sort((a, b) => Date.parse(a.start) - Date.parse(b.start));
const clockOf = (instant) => instant.slice(11, 16);

function isToday({ dataset }) {
  try {
    return dataset.date === new Date().toLocaleDateString("sv", { timeZone: dataset.zone });
  } catch {
    return false; // A zone newer than the browser.
  }
}

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children.filter(Boolean));
  return made;
}

// One stop, or one for each part of a party that has split.
function firstForEach(ahead) {
  const found = [];
  for (const stop of ahead) {
    if (!stop.who.length) return found.length ? found : [stop];
    if (!found.some((other) => other.who.some((name) => stop.who.includes(name)))) found.push(stop);
  }
  return found;
}

function leaving(stop) {
  if (!stop.leave) return "";
  const minutes = Math.ceil((Date.parse(stop.leave) - Date.now()) / MINUTE);
  const { late, soon, leave } = card.dataset;
  const words = minutes <= 0 ? late : minutes <= COUNTDOWN_MINUTES ? soon : leave;
  return words.replace("%t", clockOf(stop.leave)).replace("%m", minutes);
}

function cardRow(label, stop, when, ...more) {
  const name = Object.assign(element("a", "name", stop.name), { href: `#${stop.item.id}` });
  const copies = [...stop.item.querySelectorAll(".marks, .holding")].map((part) => part.cloneNode(true));
  return element("div", "row", element("p", "eyebrow", element("b", "", label), ` · ${when}`), name, ...more, ...copies);
}

function nextRow(stop, today) {
  const day = stop.item.closest(".day"), before = stop.item.previousElementSibling;
  const when = `${day === today ? "" : day.dataset.label} ${clockOf(stop.start)}`.trim();
  const way = before?.matches(".hop") && element("div", "hop", before.firstElementChild.cloneNode(true));
  return cardRow(card.dataset.next, stop, when, stop.leave && element("p", "leave", leaving(stop)), way);
}

function refresh() {
  const now = Date.now();
  const current = stops.filter(({ start, end }) => Date.parse(start) <= now && now < Date.parse(end));
  const next = firstForEach(stops.filter(({ start }) => Date.parse(start) > now));
  // Across the date line two days can both be today, and on a journey neither.
  const days = [...document.querySelectorAll(".day")].filter(isToday);
  const busy = [...current, ...next].map(({ item }) => item.closest(".day"));
  const today = days.find((day) => busy.includes(day)) ?? days[0] ?? (current.length ? busy[0] : undefined);
  for (const stop of stops) {
    stop.item.classList.toggle("past", Boolean(today) && Date.parse(stop.end) <= now);
    stop.item.classList.toggle("current", current.includes(stop));
  }
  card.hidden = document.querySelector(".to-now").hidden = !today || !busy.length;
  card.replaceChildren(
    ...current.map((stop) => cardRow(card.dataset.now, stop, card.dataset.until.replace("%t", clockOf(stop.end)))),
    ...next.map((stop) => nextRow(stop, today)),
  );
  today?.querySelector("header").append(card);
  return today;
}

const openAt = refresh();
if (!location.hash) openAt?.scrollIntoView();
setInterval(refresh, MINUTE / 2);
document.addEventListener("visibilitychange", refresh);
